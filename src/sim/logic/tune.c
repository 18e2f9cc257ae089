// The gate's timer runs through a rest, and then through a beat for each note.
#include "sim/logic/tune.h"

#include "level/staging.h"

#define AUDIENCE_M 7.0f
#define FIRST_REST_S 1.0f
#define REST_S 3.5f
#define THINKING_S 6.0f // after a player's own note

static bool has_audience(const Sim *sim, const Part *key) {
    const Player *player = nearest_player(sim, key->place.at_m);
    return (!key->when || signal_is_on(sim, key->when)) &&
           vec2_distance(player->at_m, key->place.at_m) < AUDIENCE_M &&
           space_line_is_clear(sim->space, player->at_m, key->place.at_m, BLOCKS_SIGHT);
}

void tune_step(const Sim *sim, uint32_t index, bool touched) {
    const Level *level = sim->level;
    const Part *part = &level->parts.items[index];
    WorldPart *gate = &sim->world->parts[index];
    int32_t beat_ticks = max_int(timer_for_s(part->duration_s).left_ticks, 1);
    int32_t tune_ticks = gate_input_count(part) * beat_ticks;
    gate->shown.progress = 0;
    if (touched) {
        gate->timer = timer_started(tune_ticks + SECONDS_TO_TICKS(THINKING_S));
    } else if (timer_done(gate->timer)) {
        int32_t first = gate_switch(level, part, 0);
        if (first >= 0 && has_audience(sim, &level->parts.items[first]))
            gate->timer = timer_started(
                tune_ticks + SECONDS_TO_TICKS(gate->timer.total_ticks ? REST_S : FIRST_REST_S));
    }
    timer_tick(&gate->timer);
    int32_t played_ticks = tune_ticks - gate->timer.left_ticks;
    if (timer_done(gate->timer) || played_ticks < 0) return;
    int note = played_ticks / beat_ticks;
    gate->shown.progress = (float)(note + 1) / (float)gate_input_count(part);
    int32_t key = gate_switch(level, part, note);
    if (played_ticks % beat_ticks || key < 0) return;
    const Part *struck = &level->parts.items[key];
    emit(sim, EVENT_PROP_STIRRED, struck->subject, 1, struck->place.at_m);
}
