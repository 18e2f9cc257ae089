#include "generate/finds.h"

#define EASY_REACH_M 0.95f
#define APART_M 3.0f
#define LEAST_APART_M 1.0f
enum { GROUND_TRIES = 60 };

void finds_perch(Frame frame, float x_m, float y_m) {
    Patch patch = patch_of_disc(frame.draft, frame_point(frame, x_m, y_m), 0.2f);
    if (!ground_is_free(patch, 0)) return;
    ground_mark(patch, GROUND_LITTERED); // so that nothing is stood on it later
    *ARRAY_PUSH(frame.draft->arena, &frame.draft->perches_m) = patch.frame.at_m;
}

void finds_note(Draft *draft, Vec2 at_m) { *ARRAY_PUSH(draft->arena, &draft->things_m) = at_m; }

float finds_distance_m(const Draft *draft, Vec2 at_m) {
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < draft->things_m.count; i++)
        least_m = min_float(least_m, vec2_distance(at_m, draft->things_m.items[i]));
    return least_m;
}

float finds_emptiness(Draft *draft, Box2 area_m) {
    float crowd = 1;
    for (uint32_t i = 0; i < draft->things_m.count; i++)
        crowd += 3 * (float)box2_contains(area_m, draft->things_m.items[i]);
    float apart_m = finds_distance_m(draft, box2_centre(area_m)) + 5;
    return apart_m / crowd * draft_between(draft, 0.8f, 1.2f);
}

bool finds_place_on_ground(Draft *draft, Box2 area_m, Vec2 *out_m) {
    float best_m = LEAST_APART_M;
    for (int i = 0; i < GROUND_TRIES && best_m < APART_M; i++) {
        Vec2 at_m = draft_within(draft, area_m);
        float apart_m = finds_distance_m(draft, at_m);
        if (apart_m <= best_m || !ground_is_reached(draft, at_m, 0.2f) ||
            !ground_is_free(patch_of_disc(draft, at_m, 0.3f), GROUND_CROWDED | GROUND_LITTERED))
            continue;
        best_m = apart_m;
        *out_m = at_m;
    }
    if (best_m > LEAST_APART_M) finds_note(draft, *out_m);
    return best_m > LEAST_APART_M;
}

bool finds_place(Draft *draft, Box2 area_m, Vec2 *out_m) {
    size_t seen = 0;
    for (uint32_t i = 0; i < draft->perches_m.count; i++) {
        Vec2 at_m = draft->perches_m.items[i];
        if (box2_contains(area_m, at_m) && finds_distance_m(draft, at_m) >= APART_M &&
            ground_is_reached(draft, at_m, EASY_REACH_M) && draft_below(draft, ++seen) == 0)
            *out_m = at_m;
    }
    if (seen == 0) return finds_place_on_ground(draft, area_m, out_m);
    finds_note(draft, *out_m);
    return true;
}

float finds_tour_m(Draft *draft) {
    Places things = draft->things_m;
    bool *visited = ARENA_NEW(draft->arena, bool, things.count);
    float length_m = 0;
    for (uint32_t at = 0, left = things.count - 1; left > 0; left--) {
        visited[at] = true;
        Vec2 from_m = things.items[at];
        float least_m = FLT_MAX;
        for (uint32_t i = 0; i < things.count; i++) {
            if (visited[i] || vec2_distance(from_m, things.items[i]) >= least_m) continue;
            least_m = vec2_distance(from_m, things.items[i]);
            at = i;
        }
        length_m += least_m;
    }
    return length_m;
}

void finds_describe(Draft *draft, const char *kind, int tier, bool required) {
    draft_set(draft, "kind", kind);
    draft_set_number(draft, "tier", (float)tier);
    if (!required) draft_set(draft, "required", "false");
}

uint32_t finds_add_page(Draft *draft, Vec2 at_m, const Page *page) {
    uint32_t id = draft_point(draft, "clue", at_m);
    draft_set(draft, "title", page->title);
    draft_set(draft, "text", page->text);
    draft_set(draft, "sketch", page->sketch);
    return id;
}

static void describe_haunt(Draft *draft, const Haunt *haunt) {
    draft_set(draft, "action", haunt->action);
    draft_set(draft, "sound", haunt->sound);
    draft_set(draft, "text", haunt->text);
    if (haunt->duration_s > 0) draft_set_number(draft, "duration", haunt->duration_s);
}

void haunt_on_entering(Draft *draft, Box2 area_m, Vec2 at_m, const Haunt *haunt) {
    uint32_t target = draft_point(draft, "marker", at_m);
    draft_area(draft, "event", area_m);
    draft_set_number(draft, "target", (float)target);
    describe_haunt(draft, haunt);
}

void haunt_on_count(Draft *draft, const char *trigger, int count, Vec2 at_m, const Haunt *haunt) {
    draft_point(draft, "event", at_m);
    draft_set(draft, "trigger", trigger);
    draft_set_number(draft, "count", (float)count);
    draft_set_number(draft, "delay", 1.5f);
    describe_haunt(draft, haunt);
}
