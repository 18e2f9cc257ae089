// Puts finds and keys away in the furniture.
#include "generate/play/passes.h"

#define SEARCH_S 8.0f
#define AROUND_M 5.0f // of a thing that lies in no nook

// The sim picks among the pieces that it can get to, so one is enough to be sure of.
static bool has_furniture(Draft *draft, Box2 area_m) {
    for (uint32_t id = 1; draft_select(draft, id); id++)
        if (draft_is(draft, "prop") && box2_contains(area_m, draft_place(draft)) &&
            use_kind(draft_get(draft, "kind")) == USE_SEARCH && !draft_get(draft, "elevation") &&
            ground_is_reached(draft, draft_place(draft), 1.2f))
            return true;
    return false;
}

static bool add_furniture(Draft *draft, Box2 area_m, Vec2 near_m) {
    Vec2 at_m;
    return clearing_near(draft, area_m, near_m, 0.55f, &at_m) &&
           PUT(frame_facing(draft, at_m, box2_centre(area_m)), draft->kit->container,
               .fit = FIT_ANYWHERE);
}

static Box2 area_around(const Draft *draft, Vec2 at_m) {
    for (uint32_t i = 0; i < draft->nooks.count; i++)
        if (box2_contains(draft->nooks.items[i].area_m, at_m)) return draft->nooks.items[i].area_m;
    return draft_clip(draft, box2_around(at_m, (Vec2){AROUND_M, AROUND_M}));
}

float stashes_fill(Draft *draft) {
    float added_s = 0;
    bool one_is_in_view = false;
    for (uint32_t id = 1; draft_select(draft, id); id++) {
        if ((!draft_is(draft, "item") && !draft_is(draft, "key")) || draft_get(draft, "when"))
            continue;
        Vec2 at_m = draft_place(draft);
        Box2 area_m = area_around(draft, at_m);
        // What is behind a fence, or out on a pier, has been earned already.
        if (!ground_is_reached(draft, at_m, 1) || draft_tile(draft, at_m) == TILE_DECK) continue;
        // The first shows what a find looks like.
        bool shows = !one_is_in_view && draft_is(draft, "item") && !draft_get(draft, "required") &&
                     box2_contains(draft->nooks.items[START_NOOK].area_m, at_m);
        one_is_in_view |= shows;
        if (shows || !(has_furniture(draft, area_m) || add_furniture(draft, area_m, at_m)))
            continue;
        draft_select(draft, id);
        draft_reshape(draft, area_m);
        draft_set(draft, "hidden", "true");
        added_s += SEARCH_S;
    }
    return added_s;
}
