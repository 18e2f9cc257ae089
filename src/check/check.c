// Puts into words whatever the player cannot get to, and finds out why.
#include "check/check.h"

#include "check/least_time.h"
#include "check/logic/build.h"
#include "check/logic/prove.h"
#include "check/reachability.h"

enum { KEY_SET_COUNT = SPOT_LOCKS + 1 };

typedef struct {
    Arena *arena, *scratch;
    const Level *level;
    Problems problems;
    Reachability *reach;
    Reachability *given[KEY_SET_COUNT]; // the same again, given a shovel and a set of keys
} Checker;

static const char *label(Checker *checker, const Thing *thing) {
    Vec2 at_m = thing->buried ? box2_centre(thing->area_m) : thing->place.at_m;
    return arena_format(checker->scratch, "object %u (%s%s) at (%.1f, %.1f)", thing->id,
                        thing->buried ? "buried " : "", THING_NAMES[thing->kind], at_m.x, at_m.y);
}

static void add(Checker *checker, ProblemKind kind, const Thing *thing, const char *cause) {
    const char *message = arena_format(checker->arena, "%s %s", label(checker, thing), cause);
    *ARRAY_PUSH(checker->arena, &checker->problems) = (Problem){kind, thing->id, message};
}

static void check_there_is_one(Checker *checker, ThingKind kind) {
    const Level *level = checker->level;
    const Thing *first = level_find_thing(level, kind);
    if (!first) {
        const char *message = arena_format(
            checker->arena, "the level needs an object of class '%s'", THING_NAMES[kind]);
        *ARRAY_PUSH(checker->arena, &checker->problems) = (Problem){PROBLEM_MISSING, 0, message};
        return;
    }
    for (const Thing *other = first + 1; other < level->things.items + level->things.count; other++)
        if (other->kind == kind)
            add(checker, PROBLEM_REPEATED, other,
                arena_format(checker->scratch, "is one too many, after object %u", first->id));
}

static bool is_locked_door(const Thing *thing) {
    return thing->kind == THING_DOOR && thing->lock && !thing->open;
}

static bool has_key_to(const Level *level, int lock) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_KEY && level->things.items[i].lock == lock)
            return true;
    return false;
}

static Reachability *reach_given(Checker *checker, unsigned keys) {
    keys |= checker->reach->keys;
    if (!checker->given[keys]) {
        Reachability *reach = checker->given[keys] = ARENA_NEW(checker->scratch, Reachability, 1);
        *reach = *checker->reach;
        reach->keys = keys;
        reach->has_shovel = true;
        reachability_spread(reach);
    }
    return checker->given[keys];
}

// Of the doors with one of these locks, the nearest to a thing.
static const Thing *nearest_door(const Level *level, const Thing *thing, unsigned locks) {
    const Thing *nearest = NULL;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *door = &level->things.items[i];
        float distance_m = vec2_distance(door->place.at_m, thing->place.at_m);
        if (!is_locked_door(door) || !(lock_bit(door->lock) & locks) || distance_m >= least_m)
            continue;
        least_m = distance_m;
        nearest = door;
    }
    return nearest;
}

// For a thing that more keys would get to. The first set that does has no key to spare, because
// all its subsets are smaller numbers.
static void blame_a_door(Checker *checker, uint32_t index) {
    const Thing *thing = &checker->level->things.items[index];
    unsigned lacking = 0;
    while (!reach_given(checker, lacking)->got_to[index]) lacking++;
    bool own = thing->kind == THING_KEY && lacking & lock_bit(thing->lock);
    const Thing *door = nearest_door(checker->level, thing, own ? lock_bit(thing->lock) : lacking);
    add(checker, own ? PROBLEM_OWN_DOOR : PROBLEM_LOCKED_IN, thing,
        arena_format(checker->scratch, "is behind lock %d, as on %s, %s", door->lock,
                     label(checker, door),
                     own ? "which is the lock that it opens" : "whose key cannot be had first"));
}

static void blame_the_way(Checker *checker, uint32_t index) {
    const Thing *thing = &checker->level->things.items[index];
    Reachability *reach = reach_given(checker, SPOT_LOCKS);
    Vec2 at_m = thing->place.at_m;
    const char *what =
        thing_kind_is_boss(thing->kind) ? "cannot be woken and fought" : "is out of reach";
    if (thing->buried && reachability_find_undug(reach, index, &at_m))
        what =
            arena_format(checker->scratch, "may lie at (%.1f, %.1f), out of reach", at_m.x, at_m.y);
    Vec2 nearest_m = reachability_nearest(reach, at_m);
    add(checker, PROBLEM_OUT_OF_REACH, thing,
        arena_format(checker->scratch,
                     "%s: it is walled in, or beyond too narrow a gap or too high a step; the "
                     "player gets no nearer than (%.1f, %.1f)",
                     what, nearest_m.x, nearest_m.y));
}

static void check_thing(Checker *checker, uint32_t index) {
    const Thing *thing = &checker->level->things.items[index];
    if (is_locked_door(thing) && !has_key_to(checker->level, thing->lock))
        add(checker, PROBLEM_NO_KEY, thing,
            arena_format(checker->scratch, "has lock %d, and no key does", thing->lock));
    if (thing->kind == THING_DOOR || checker->reach->got_to[index]) return;

    if (thing->buried && !checker->reach->hiding[index].has_sand)
        add(checker, PROBLEM_NO_SAND, thing, "has no sand in its area with room to stand on");
    else if (!reach_given(checker, SPOT_LOCKS)->got_to[index])
        blame_the_way(checker, index);
    else if (thing->buried && !checker->reach->has_shovel)
        add(checker, PROBLEM_NO_SHOVEL, thing, "needs a shovel, and none can be had first");
    else
        blame_a_door(checker, index);
}

static void check_reach(Checker *checker) {
    checker->reach = reachability_begin(checker->scratch, checker->level);
    if (!checker->reach) {
        add(checker, PROBLEM_CRAMPED, level_find_thing(checker->level, THING_START),
            "leaves the player no room to walk away");
        return;
    }
    reachability_finish(checker->reach);
    for (uint32_t i = 0; i < checker->level->things.count; i++) check_thing(checker, i);
}

static void check_tide(Checker *checker) {
    const Level *level = checker->level;
    float least_s = level_least_time_s(level);
    if (least_s <= (float)level->time_limit_s) return;
    add(checker, PROBLEM_TIDE, level_find_thing(level, THING_EXIT),
        arena_format(checker->scratch,
                     "cannot be reached in time: the tide ends the level after %d s, and doing all "
                     "that is required takes at least %.1f s, even at a sprint; raise timeLimit",
                     level->time_limit_s, floorf(10 * least_s) / 10));
}

Problems level_check(Arena *arena, const Level *level) {
    Arena scratch = {0};
    Checker checker = {arena, &scratch, level};
    check_there_is_one(&checker, THING_START);
    check_there_is_one(&checker, THING_EXIT);
    if (level_find_thing(level, THING_START)) check_reach(&checker);
    if (checker.problems.count == 0 && level_needs_graph(level))
        checker.problems = logic_prove(arena, checker.reach);
    if (checker.problems.count == 0 && level->tide_m > 0) check_tide(&checker);
    arena_free(&scratch);
    return checker.problems;
}
