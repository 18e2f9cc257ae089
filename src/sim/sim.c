#include "sim/sim.h"

#include <string.h>

#include "level/tide_marks.h"
#include "sim/fight/hazard.h"
#include "sim/fight/traps.h"
#include "sim/ghosts/boss.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/lair.h"
#include "sim/ghosts/named.h"
#include "sim/ghosts/spawn.h"
#include "sim/ghosts/state_machine.h"
#include "sim/hash.h"
#include "sim/hunt/landmarks.h"
#include "sim/light/lamps.h"
#include "sim/light/optics.h"
#include "sim/logic/logic.h"
#include "sim/player/player.h"
#include "sim/rules/cat.h"
#include "sim/rules/props.h"
#include "sim/rules/score.h"
#include "sim/rules/script.h"
#include "sim/rules/things.h"
#include "sim/rules/tide.h"
#include "sim/space/barred.h"
#include "sim/space/objects.h"
#include "sim/use/switches.h"

Sim *sim_create(Arena *arena) {
    Sim *sim = ARENA_NEW(arena, Sim, 1);
    sim->world = ARENA_NEW(arena, World, 1);
    sim->space = ARENA_NEW(arena, Space, 1);
    sim->walk_map = ARENA_NEW(arena, WalkMap, 1);
    sim->paths = ARENA_NEW(arena, PathFinder, 1);
    sim->flow_map = ARENA_NEW(arena, FlowMap, 1);
    sim->flow_cache = ARENA_NEW(arena, FlowCache, 1);
    sim->lamp_map = ARENA_NEW(arena, LampMap, 1);
    return sim;
}

static void flood_from_start(const Sim *sim) {
    walk_map_clear_reached(sim->walk_map);
    if (sim->start_spot >= 0)
        walk_map_flood_spot(sim->walk_map, sim->start_spot, sim->world->keys | SPOT_BARRED);
}

static void build_caches(Sim *sim) {
    space_build(sim->space, sim->level);
    lamp_map_build(sim->lamp_map, sim->space, sim->level);
    objects_start(sim);
    flow_map_build(sim->flow_map, sim->space);
    flow_cache_clear(sim->flow_cache);
    walk_map_build(sim->walk_map, sim->space, sim->level);
    Vec2 start_m = level_find_thing(sim->level, THING_START)->place.at_m;
    sim->start_spot = walk_map_nearest(sim->walk_map, sim->space, start_m, 0);
    lairs_list(sim);
    landmarks_list(sim);
    sim->highest_tide_mark_m = tide_highest_mark_m(sim->level);
    chandeliers_list(sim);
}

void sim_start(Sim *sim, const Level *level, SimOptions options) {
    World *world = sim->world;
    memset(world, 0, sizeof *world);
    world->options = options;
    world->rng = (Rng){options.seed};
    world->time_limit = timer_for_s((float)level->time_limit_s);
    world->script_count = level->events.count;
    world->part_count = level->parts.count;
    for (uint32_t i = 0; i < world->part_count; i++) {
        Placement place = level->parts.items[i].place;
        world->parts[i].shown = (PartSnapshot){.at_m = place.at_m, .yaw_rad = place.yaw_rad};
    }
    sim->level = level;
    sim->ghosts = world->ghosts;
    sim->events = NULL;
    build_caches(sim);

    players_start(sim);
    props_start(sim);
    scripts_start(sim);
    things_start(sim);
    logic_start(sim);
    objects_sync(sim);
    walk_map_bar_parts(sim->walk_map, sim->space, level);
    flood_from_start(sim);
    score_start(sim);
    director_start(sim);
    spawn_start(sim);
    named_start(sim);
    cat_start(sim);
}

void sim_add_crowd(Sim *sim, Arena *arena, uint32_t ghost_count) {
    _Static_assert(SIM_MAX_CROWD + LEVEL_MAX_GHOSTS <= MAX_GHOST_OBJECTS, "a crowd needs room");
    Ghost *crowd = ARENA_NEW(arena, Ghost, MAX_GHOST_OBJECTS);
    sim->ghosts = memcpy(crowd, sim->world->ghosts, sizeof sim->world->ghosts);
    spawn_crowd(sim, ghost_count < SIM_MAX_CROWD ? ghost_count : SIM_MAX_CROWD);
}

void sim_step(Sim *sim, const Command *commands, Events *events) {
    World *world = sim->world;
    events->count = 0;
    if (world->outcome != OUTCOME_PLAYING) return;
    world->tick++;
    sim->events = events;

    score_step(world);
    switches_step(sim);
    for (uint32_t i = 0; i < world->player_count; i++)
        player_step(sim, &world->players[i], commands[i]);
    optics_step(sim);
    lamps_step(sim);
    things_step(sim);
    director_step(sim);
    spawn_step(sim);
    ghosts_step(sim);
    hazards_step(sim);
    bosses_wake(sim);
    landmarks_step(sim);
    cat_step(sim);
    logic_step(sim);
    scripts_step(sim);
    tide_step(sim);
    if (world->outcome == OUTCOME_WON) score_finish(sim);
    sim->events = NULL;
}

uint64_t sim_hash(const Sim *sim) { return hash_world(sim->world, sim->ghosts); }

size_t sim_world_bytes(void) { return sizeof(World); }

void sim_save(const Sim *sim, World *out) { *out = *sim->world; }

// Flow fields need nothing here: they are looked up by their goals.
void sim_restore(Sim *sim, const World *saved) {
    bool same_keys = sim->world->keys == saved->keys;
    *sim->world = *saved;
    objects_sync(sim);
    if (!same_keys) flood_from_start(sim);
}
