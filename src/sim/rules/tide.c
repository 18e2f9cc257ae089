#include "sim/rules/tide.h"

float tide_sea_level_m(const Sim *sim) {
    if (sim->world->options.no_tide || sim->level->time_limit_s <= 0) return 0;
    return sim->level->tide_m * timer_progress(sim->world->time_limit);
}

void tide_step(const Sim *sim) {
    World *world = sim->world;
    bool time_is_up = timer_tick(&world->time_limit);
    if (sim->level->tide_m <= 0 || world->options.no_tide || world->outcome != OUTCOME_PLAYING)
        return;
    for (size_t i = 0; i < COUNT_OF(TUNING.tide_warnings_s); i++)
        if (world->time_limit.left_ticks == TUNING.tide_warnings_s[i] * TICKS_PER_S)
            emit_to_all(sim, EVENT_TIDE_WARNING, TUNING.tide_warnings_s[i]);
    if (!time_is_up) return;
    world->outcome = OUTCOME_TIDE;
    emit_to_all(sim, EVENT_TIDE_IN, 0);
}
