#include "sim/sim.h"

#include <string.h>

#include "sim/ghosts.h"

size_t sim_world_bytes(void) { return sizeof(World); }

void sim_start(World *world, const Level *level, SimOptions options) {
    memset(world, 0, sizeof *world);
    world->options = options;
    world->rng = (Rng){options.seed};
    world->time_limit = timer_for_s((float)level->time_limit_s);
    world->script_count = level->events.count;
    space_build(&world->space, level);
    flow_map_build(&world->flow_map, &world->space);
    walk_map_build(&world->walk_map, &world->space, level);

    Events unheard = {0};
    const Sim sim = {world, level, &unheard};
    player_start(&sim);
    things_start(&sim);
    things_bury(&sim);
    walk_map_flood(&world->walk_map, &world->space, world->player.at_m, 0);
    lairs_start(&sim);
    director_start(&sim);
    spawn_start(&sim);
    cat_start(&sim);
    flow_spread(&world->chase, &world->flow_map, &world->space, world->player.at_m);
    world->ambush = world->chase;
}

void sim_add_crowd(World *world, const Level *level, uint32_t ghost_count) {
    Events unheard = {0};
    spawn_crowd(&(Sim){world, level, &unheard}, ghost_count);
}

void sim_step(World *world, const Level *level, Command command, Events *events) {
    events->count = 0;
    if (world->outcome != OUTCOME_PLAYING) return;
    world->tick++;
    world->previous_command = world->command;
    world->command = command;

    const Sim sim = {world, level, events};
    score_step(world);
    player_step(&sim);
    flashlight_step(&sim);
    dig_step(&sim);
    detector_step(&sim);
    things_step(&sim);
    director_step(&sim);
    spawn_step(&sim);
    ghosts_step(&sim);
    mate_wake(&sim);
    captain_wake(&sim);
    cat_step(&sim);
    scripts_step(&sim);
    tide_step(&sim);
    if (world->outcome == OUTCOME_WON) score_finish(&sim);
}
