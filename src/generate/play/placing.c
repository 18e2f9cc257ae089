#include "generate/play/passes.h"

#define PASSING_ROOM_M 0.35f
enum { TRIES = 150 };

bool clearing_fits(Draft *draft, Vec2 at_m, float radius_m) {
    return ground_is_reached(draft, at_m, 0.2f) &&
           ground_is_free(patch_of_disc(draft, at_m, radius_m), GROUND_WAY | GROUND_CROWDED) &&
           ground_is_free(patch_of_disc(draft, at_m, radius_m + PASSING_ROOM_M), GROUND_TAKEN) &&
           finds_distance_m(draft, at_m) > radius_m + 0.8f;
}

bool clearing_near(Draft *draft, Box2 area_m, Vec2 wanted_m, float radius_m, Vec2 *out_m) {
    float least_m = FLT_MAX;
    for (int i = 0; i < TRIES; i++) {
        // The tries spread out from the place, so that a large area is not searched thinly.
        float reach_m = 1 + 9 * (float)i / TRIES;
        Vec2 at_m = draft_within(draft, box2_around(wanted_m, (Vec2){reach_m, reach_m}));
        if (vec2_distance(at_m, wanted_m) >= least_m || !box2_contains(area_m, at_m) ||
            !clearing_fits(draft, at_m, radius_m))
            continue;
        least_m = vec2_distance(at_m, wanted_m);
        *out_m = at_m;
    }
    return least_m < FLT_MAX;
}

uint32_t object_stand(Frame frame, const char *class_name, float radius_m) {
    ground_block(patch_of_disc(frame.draft, frame.at_m, radius_m));
    uint32_t id = draft_point(frame.draft, class_name, frame.at_m);
    draft_set_angle(frame.draft, frame.yaw_deg);
    return id;
}

void reward_add(Draft *draft, Vec2 at_m, const char *kind, const char *signal, bool required) {
    draft_point(draft, "item", at_m);
    finds_describe(draft, kind, 2, required);
    draft_set(draft, "when", signal);
    finds_note(draft, at_m);
}

bool area_holds_a_need(Draft *draft, Box2 area_m) {
    for (uint32_t id = 1; draft_select(draft, id); id++) {
        bool needed = draft_is(draft, "key") || draft_is(draft, "exit") ||
                      (draft_is(draft, "item") && !draft_get(draft, "required"));
        if (needed && box2_contains(area_m, draft_place(draft))) return true;
    }
    return false;
}

void footprints_lay(Draft *draft, Vec2 from_m, Vec2 to_m, uint32_t goal_id) {
    Vec2 way = vec2_normalize(vec2_sub(to_m, from_m));
    Patch walk = patch_of_line(draft, from_m, vec2_add_scaled(to_m, way, -1), 0.2f);
    if (!ground_is_free(walk, GROUND_TAKEN)) return;
    draft_point(draft, "ink", from_m);
    draft_set(draft, "mode", "footprints");
    draft_set_number(draft, "to", (float)goal_id);
}
