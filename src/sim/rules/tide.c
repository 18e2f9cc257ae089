// The time limit. In a level with a tide it ends the run; elsewhere it only sets the bonus.
#include "sim/world.h"

float tide_sea_level_m(const World *world, const Level *level) {
    if (world->options.no_tide || level->time_limit_s <= 0) return 0;
    return level->tide_m * timer_progress(world->time_limit);
}

void tide_step(const Sim *sim) {
    World *world = sim->world;
    bool time_is_up = timer_tick(&world->time_limit);
    if (sim->level->tide_m <= 0 || world->options.no_tide || world->outcome != OUTCOME_PLAYING)
        return;
    for (size_t i = 0; i < COUNT_OF(TUNING.tide_warnings_s); i++)
        if (world->time_limit.left_ticks == TUNING.tide_warnings_s[i] * TICKS_PER_S)
            emit_at_player(sim, EVENT_TIDE_WARNING, TUNING.tide_warnings_s[i]);
    if (!time_is_up) return;
    world->outcome = OUTCOME_TIDE;
    emit_at_player(sim, EVENT_TIDE_IN, 0);
}
