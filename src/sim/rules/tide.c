#include "sim/rules/tide.h"

#include "level/tide_marks.h"
#include "sim/ghosts/boss.h"
#include "sim/hash.h"
#include "sim/rules/surge.h"

float tide_risen_m(const Sim *sim) {
    if (sim->level->time_limit_s <= 0) return 0;
    float level_m = sim->level->tide_m * timer_progress(sim->world->time_limit);
    return sim->world->options.no_tide ? min_float(level_m, sim->highest_tide_mark_m) : level_m;
}

// What a wave has added is given back little by little, so the sea ends at the level's `tide_m`.
float tide_sea_level_m(const Sim *sim) {
    float risen_m = tide_risen_m(sim), tide_m = sim->level->tide_m;
    float level_m = risen_m + sim->world->flood_m;
    if (tide_m <= 0) return level_m;
    return level_m + min_float(surges_rise_m(sim), tide_m) * (1 - risen_m / tide_m);
}

static bool is_in_use(const World *world, const Hole *hole) {
    for (uint32_t i = 0; i < world->player_count; i++)
        if (vec2_distance(world->players[i].shovel.at_m, hole->at_m) < 2 * HOLE_RADIUS_M &&
            !timer_done(world->players[i].shovel.stroke))
            return true;
    for (uint32_t i = 0; i < world->thing_count; i++)
        if (world->things[i].state == THING_CHEST_SUNK &&
            vec2_distance(world->things[i].at_m, hole->at_m) < HOLE_RADIUS_M)
            return true;
    return false;
}

// Each hole has its turn once in `fill_s`, so a tick looks at only a few.
static void fill_holes(const Sim *sim) {
    World *world = sim->world;
    uint32_t period = (uint32_t)SECONDS_TO_TICKS(TUNING.tide.fill_s);
    for (uint32_t i = (uint32_t)world->tick % period; i < world->hole_count; i += period) {
        Hole *hole = &world->holes[i];
        float depth_m = tide_sea_level_m(sim) - level_ground_m(sim->level, hole->at_m);
        if (hole->strokes == 0 || depth_m < TUNING.tide.fill_depth_m || is_in_use(world, hole))
            continue;
        hole->strokes--;
        world->holes_hash = hash_hole(world->holes_hash, i, hole);
    }
}

static void warn_of_ways(const Sim *sim) {
    int32_t ticks_left = sim->world->time_limit.left_ticks;
    if (ticks_left == 0 || ticks_left % TICKS_PER_S != 0) return;
    for (uint32_t i = 0; i < sim->level->parts.count; i++) {
        const Part *part = &sim->level->parts.items[i];
        int32_t cut_ticks = tide_cuts_at_ticks_left(sim->level, part);
        for (size_t n = 0; cut_ticks >= 0 && n < COUNT_OF(TUNING.tide.way_warnings_s); n++)
            if ((ticks_left - cut_ticks) / TICKS_PER_S == TUNING.tide.way_warnings_s[n])
                emit(sim, EVENT_WAY_FLOODING, i, TUNING.tide.way_warnings_s[n], part->place.at_m);
    }
}

void tide_step(const Sim *sim) {
    World *world = sim->world;
    timer_tick(&world->time_limit);
    if (sim->level->tide_m <= 0 || world->outcome != OUTCOME_PLAYING) return;
    fill_holes(sim);
    warn_of_ways(sim);
    if (world->options.no_tide) return;
    for (size_t i = 0; i < COUNT_OF(TUNING.tide.warnings_s); i++)
        if (world->time_limit.left_ticks == TUNING.tide.warnings_s[i] * TICKS_PER_S)
            emit_to_all(sim, EVENT_TIDE_WARNING, TUNING.tide.warnings_s[i]);
    if (!timer_done(world->time_limit) || sim->level->time_limit_s <= 0 || boss_truce_holds(sim))
        return;
    world->outcome = OUTCOME_TIDE;
    emit_to_all(sim, EVENT_TIDE_IN, 0);
}
