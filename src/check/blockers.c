#include "check/blockers.h"

#include "check/reachability.h"

enum { MOST_EXPLAINED = 4 };

// With every key, and the first `count` props walked through.
static bool is_reached_without(const Level *level, uint32_t thing, uint32_t count) {
    Arena scratch = {0};
    Level cleared = *level;
    cleared.props.items =
        arena_copy(&scratch, level->props.items, level->props.count, sizeof(Prop));
    for (uint32_t i = 0; i < count; i++) cleared.props.items[i].shape = SHAPE_NONE;
    Reachability *reach = reachability_begin(&scratch, &cleared);
    if (reach) {
        reach->keys = SPOT_LOCKS;
        reach->has_shovel = true;
        reachability_spread(reach);
    }
    bool reached = reach && reach->got_to[thing];
    arena_free(&scratch);
    return reached;
}

// By bisection: the prop whose going opens a way, once those before it have gone.
static const Prop *find_blocker(const Level *level, uint32_t thing) {
    uint32_t too_few = 0, enough = level->props.count;
    if (enough == 0 || !is_reached_without(level, thing, enough)) return NULL;
    while (enough - too_few > 1) {
        uint32_t middle = too_few + (enough - too_few) / 2;
        *(is_reached_without(level, thing, middle) ? &enough : &too_few) = middle;
    }
    return &level->props.items[enough - 1];
}

void check_name_blockers(Arena *arena, const Level *level, Problems *problems) {
    int explained = 0;
    for (uint32_t i = 0; i < problems->count && explained < MOST_EXPLAINED; i++) {
        Problem *problem = &problems->items[i];
        if (problem->kind != PROBLEM_OUT_OF_REACH) continue;
        uint32_t thing = 0;
        while (thing < level->things.count && level->things.items[thing].id != problem->object)
            thing++;
        if (thing == level->things.count || is_reached_without(level, thing, 0)) continue;
        explained++;
        const Prop *prop = find_blocker(level, thing);
        if (prop)
            problem->message = arena_format(
                arena, "%s. Object %u (%s) at (%.1f, %.1f) is in the way", problem->message,
                prop->id, prop->model, prop->place.at_m.x, prop->place.at_m.y);
    }
}
