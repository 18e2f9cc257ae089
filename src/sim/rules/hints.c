#include "sim/rules/hints.h"

#include "sim/ghosts/boss.h"
#include "sim/rules/logic_hints.h"
#include "sim/space/reach.h"

#define STEP_SHOWN_M 1.8f

typedef enum {
    NEED_NONE,
    NEED_STEP_OUT, // a step of the level's logic, once the exit is open
    NEED_WAY_OUT,
    NEED_OPTIONAL,
    NEED_STEP,
    NEED_BOSS,
    NEED_FIRST
} Need;

static bool is_step(const Sim *sim, uint32_t hint) { return hint >= sim->world->thing_count; }

uint32_t hint_thing(const Sim *sim, uint32_t hint) {
    if (!is_step(sim, hint)) return hint;
    return (uint32_t)(level_find_thing(sim->level, THING_EXIT) - sim->level->things.items);
}

bool hint_is_done(const Sim *sim, const Player *player, uint32_t hint) {
    return is_step(sim, hint) && !logic_step_is_of_use(sim, player, hint - sim->world->thing_count);
}

static Vec2 place_of(const Sim *sim, uint32_t hint) {
    return is_step(sim, hint) ? logic_step_place(sim, hint - sim->world->thing_count)
                              : sim->world->things[hint].at_m;
}

// What it waits in to be found, or NULL.
static const Prop *furniture_of(const Sim *sim, uint32_t index) {
    const WorldThing *now = &sim->world->things[index];
    return now->state == THING_HIDDEN && now->stash ? &sim->level->props.items[now->stash - 1]
                                                    : NULL;
}

static Need need_of(const Sim *sim, const Player *player, uint32_t index) {
    if (is_step(sim, index)) {
        if (hint_is_done(sim, player, index)) return NEED_NONE;
        return sim->world->things[hint_thing(sim, index)].locked ? NEED_STEP : NEED_STEP_OUT;
    }
    const Thing *thing = &sim->level->things.items[index];
    const WorldThing *now = &sim->world->things[index];
    bool can_dig = thing->buried && now->state == THING_HIDDEN && !now->locked &&
                   has_tool(player, TOOL_SHOVEL);
    if (now->state != THING_PRESENT && !thing_waits_in_chest(now->state) && !can_dig &&
        !furniture_of(sim, index))
        return NEED_NONE;
    if (thing_kind_is_boss(thing->kind))
        return boss_awaits_finds(sim, thing->kind) ? NEED_NONE : NEED_BOSS;
    switch (thing->kind) {
    case THING_ITEM:
    case THING_TREASURE: return thing->required ? NEED_FIRST : NEED_OPTIONAL;
    case THING_KEY:
    case THING_SHOVEL:
    case THING_DETECTOR: return NEED_FIRST;
    case THING_EXIT: return now->locked ? NEED_NONE : NEED_WAY_OUT;
    default: return NEED_NONE;
    }
}

static float within_m(const Sim *sim, uint32_t index) {
    if (is_step(sim, index)) return STEP_SHOWN_M;
    const Prop *furniture = furniture_of(sim, index);
    if (furniture) return vec2_length(furniture->half_size_m) + USE_REACH_M;
    if (sim->world->things[index].state == THING_HIDDEN) return TUNING.cat.dig_hint_m;
    ThingKind kind = sim->level->things.items[index].kind;
    if (thing_kind_is_boss(kind)) return TUNING.boss.wake_m / 2;
    return kind == THING_EXIT ? TUNING.exit.reach_m : TUNING.player.reach_m;
}

// Is this a spot to show the thing from? What is buried is shown only roughly.
static bool shows(const Sim *sim, uint32_t index, int spot) {
    if (is_step(sim, index))
        return sim->walk_map->spots[spot] & SPOT_REACHED &&
               space_can_reach(sim->space, path_place(sim->walk_map, spot), place_of(sim, index),
                               STEP_SHOWN_M);
    const Prop *furniture = furniture_of(sim, index);
    if (furniture)
        return sim->walk_map->spots[spot] & SPOT_REACHED &&
               reach_prop(sim->space, furniture, path_place(sim->walk_map, spot));
    Vec2 at_m = sim->world->things[index].at_m;
    if (sim->world->things[index].state == THING_HIDDEN &&
        !(walk_map_spot(sim->walk_map, at_m) & SPOT_REACHED))
        return false;
    return sim->walk_map->spots[spot] & SPOT_REACHED &&
           space_can_reach(sim->space, path_place(sim->walk_map, spot), at_m, within_m(sim, index));
}

void hint_mark_goals(const Sim *sim, uint32_t hint) {
    float near_m = within_m(sim, hint);
    SpotSpan span =
        walk_map_span(sim->walk_map, box2_around(place_of(sim, hint), (Vec2){near_m, near_m}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (shows(sim, hint, y * sim->walk_map->width + x))
                path_add_goal(sim->paths, y * sim->walk_map->width + x);
}

bool hint_choose(const Sim *sim, const Player *player, uint32_t *hint) {
    World *world = sim->world;
    uint32_t count = world->thing_count + logic_step_count(sim->level);
    int from = walk_map_nearest(sim->walk_map, sim->space, player->at_m, world->keys);
    for (Need need = NEED_FIRST; need > NEED_NONE; need--) {
        for (uint32_t i = 0; i < count; i++)
            if (need_of(sim, player, i) == need) hint_mark_goals(sim, i);
        int goal = path_find(sim->paths, sim->walk_map, from, NULL);
        for (*hint = 0; goal >= 0 && *hint < count; ++*hint)
            if (need_of(sim, player, *hint) == need && shows(sim, *hint, goal)) return true;
    }
    return false;
}
