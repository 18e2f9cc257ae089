#include "generate/play/passes.h"

#include "content/ghosts/ghost_info.h"

enum { MOST_TRAPS = 40, PLAIN_GHOSTS = 2 };

// A find that takes searching for is worth two that lie about, so there are fewer. The builder put
// those that make each key needed first.
static void thin_finds(Draft *draft) {
    int left = clamp_int(draft->side / 14 + 3, 7, 12);
    for (uint32_t id = 1; draft_select(draft, id); id++)
        left -= draft_is(draft, "buried") && !draft_get(draft, "required") &&
                draft_get(draft, "contains");
    for (uint32_t id = 1; draft_select(draft, id); id++) {
        if (!draft_is(draft, "item") || draft_get(draft, "required")) continue;
        bool fenced_in = !ground_is_reached(draft, draft_place(draft), 1);
        if (--left < 0 && !fenced_in) draft_remove(draft);
    }
}

// No two levels have quite the same crew: it is dealt from all that the menace has brought in.
static void deal_crew(Draft *draft, const Menace *menace) {
    int shares[GHOST_KIND_COUNT] = {0}, in_deck = 0;
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) in_deck += menace->ghost_shares[kind];
    for (int dealt = PLAIN_GHOSTS; dealt < menace->ghosts && in_deck > 0; dealt++) {
        int card = draft_below(draft, (size_t)in_deck--);
        GhostKind kind = 0;
        while ((card -= menace->ghost_shares[kind] - shares[kind]) >= 0) kind++;
        shares[kind]++;
    }
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        const char *property = ghost_info(kind)->share.property;
        if (property) draft_setting(draft, property, draft_number(draft, (float)shares[kind]));
    }
}

// Something to shove, beside the way through each nook.
static void set_traps(Draft *draft) {
    for (uint32_t i = 0; i < draft->nooks.count && i < MOST_TRAPS; i++) {
        Box2 area_m = draft->nooks.items[i].area_m;
        Vec2 at_m;
        if (!draft_chance(draft, 0.6f) ||
            !clearing_near(draft, area_m, box2_centre(area_m), 0.5f, &at_m))
            continue;
        piece_put(frame_facing(draft, at_m, box2_centre(area_m)),
                  (Piece){draft->kit->trap, .turn_deg = 90, .fit = FIT_ANYWHERE});
    }
}

bool passes_run(Draft *draft, const Menace *menace) {
    draft->prop_limit = LEVEL_MAX_PROPS - 64;
    thin_finds(draft);
    float added_s = puzzles_add(draft, menace);
    if (added_s == 0) return false;
    secrets_add(draft);
    added_s += stashes_fill(draft);
    added_s += directions_add(draft);
    added_s += lamps_put_out(draft);
    set_traps(draft);
    deal_crew(draft, menace);
    menace_allow_time(menace, draft, draft->brisk_s + added_s);
    return true;
}
