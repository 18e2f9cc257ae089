// Leaves a few lamps for the player to light, wherever there is something to find: so the dark says
// where to look. The other lamps there are turned low, so that those few make the difference.
#include "base/number.h"
#include "generate/play/passes.h"

#define LEAST_STRENGTH 0.45f // of a lamp that is worth lighting
#define TURNED_LOW 0.4f
#define M2_PER_LAMP 45.0f
#define LIGHTING_S 2.0f
enum { MOST_IN_A_NOOK = 3, MOST_GIFTS = 3 };

static const char *const SIGNALS[MOST_GIFTS] = {"first lamps", "second lamps", "third lamps"};

// Of the selected object; 0 unless it is a lamp that is still as the builder left it.
static float strength_in(Draft *draft, Box2 area_m) {
    if (!draft_is(draft, "prop") || draft_get(draft, "lit")) return 0;
    const PropInfo *info = prop_info(draft_get(draft, "kind"));
    Box2 walls_m = box2_grown(area_m, 0.1f);
    if (info->light.kind != LIGHT_LAMP || !box2_contains(walls_m, draft_place(draft))) return 0;
    double strength = info->light.strength;
    if (draft_get(draft, "strength")) number_parse(draft_get(draft, "strength"), &strength);
    return (float)strength;
}

// A screen, a fire or a landmark's glow is not something that one would think to light.
static bool can_be_lit(Draft *draft) {
    for (const char *const *kind = draft->kit->lamps; *kind; kind++)
        if (draft_has(draft, "kind", *kind)) return true;
    return false;
}

// The strong one that is farthest from those chosen; or 0.
static uint32_t choose(Draft *draft, Box2 area_m, const Vec2 *chosen_m, int count) {
    uint32_t best = 0;
    float best_score = 0;
    for (uint32_t id = 1; draft_select(draft, id); id++) {
        float strength = strength_in(draft, area_m), apart_m = 8;
        if (strength < LEAST_STRENGTH || !can_be_lit(draft)) continue;
        // One that hangs over a shelf is seen from aisles that the beam cannot reach it from.
        if (draft_tile(draft, draft_place(draft)) == TILE_SHELF) continue;
        for (int i = 0; i < count; i++)
            apart_m = min_float(apart_m, vec2_distance(chosen_m[i], draft_place(draft)));
        if (apart_m < 2 || strength * apart_m <= best_score) continue;
        best_score = strength * apart_m;
        best = id;
    }
    return best;
}

// Gives how many it put out, and the last of them.
static int darken(Draft *draft, Box2 area_m, uint32_t *last) {
    Vec2 size_m = vec2_sub(area_m.max, area_m.min), chosen_m[MOST_IN_A_NOOK];
    int wanted = clamp_int(floor_to_int(size_m.x * size_m.y / M2_PER_LAMP), 1, MOST_IN_A_NOOK);
    int count = 0;
    for (uint32_t id; count < wanted && (id = choose(draft, area_m, chosen_m, count)); count++) {
        draft_select(draft, *last = id);
        chosen_m[count] = draft_place(draft);
        float radius_m = prop_info(draft_get(draft, "kind"))->light.radius_m;
        draft_set_number(draft, "strength", 1.35f * strength_in(draft, area_m));
        draft_set_number(draft, "radius", max_float(1.2f * radius_m, 8));
        draft_set(draft, "lit", "false");
    }
    for (uint32_t id = 1; count > 0 && draft_select(draft, id); id++) {
        float strength = strength_in(draft, area_m);
        if (strength == 0 || !can_be_lit(draft)) continue;
        if (prop_info(draft_get(draft, "kind"))->mount == MOUNT_CEILING) {
            draft_remove(draft);
            continue;
        }
        draft_set_number(draft, "strength", min_float(TURNED_LOW * strength, 0.3f));
        draft_set(draft, "lit", "true");
    }
    return count;
}

// A room gives it up for all its lamps; out of doors, one is enough.
static bool add_gift(Draft *draft, const Nook *nook, uint32_t lamp, int number) {
    Vec2 at_m;
    if (!finds_place(draft, box2_grown(nook->area_m, -1), &at_m)) return false;
    draft_select(draft, nook->room_id ? nook->room_id : lamp);
    draft_set(draft, "sends", SIGNALS[number]);
    reward_add(draft, at_m, draft->kit->prizes[number % 2], SIGNALS[number], false);
    return true;
}

float lamps_put_out(Draft *draft) {
    int lamps = 0, gifts = 0;
    for (uint32_t i = 0; i < draft->nooks.count; i++) {
        const Nook *nook = &draft->nooks.items[i];
        if (i != START_NOOK && nook->room_id && !area_holds_a_need(draft, nook->area_m)) continue;
        uint32_t last = 0;
        int count = darken(draft, nook->area_m, &last);
        lamps += count;
        if (count > 0 && gifts < MOST_GIFTS && (i == START_NOOK || draft_chance(draft, 0.25f)))
            gifts += add_gift(draft, nook, last, gifts);
    }
    return LIGHTING_S * (float)lamps;
}
