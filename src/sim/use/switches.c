// A pulse's `memory` is 1 for the tick that it is off between two uses, so that a bell which is
// rung twice sends twice.
#include "sim/use/switches.h"

#include "sim/logic/parts.h"
#include "sim/rules/props.h"

static void set(const Sim *sim, uint32_t index, bool on) {
    const Part *part = &sim->level->parts.items[index];
    if (sim->level->props.items[part->subject].use != USE_CURTAIN)
        prop_set(sim, part->subject, PROP_ON, on);
    part_set(sim, index, on);
}

static void start_pulse(const Sim *sim, uint32_t index) {
    WorldPart *now = &sim->world->parts[index];
    now->memory = 0;
    now->timer = timer_for_s(max_float(sim->level->parts.items[index].duration_s, 2 * TICK_S));
    now->shown.progress = 1;
    set(sim, index, true);
}

void switches_step(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->part_count; i++) {
        WorldPart *now = &sim->world->parts[i];
        if (sim->level->parts.items[i].kind != PART_SWITCH) continue;
        if (now->memory) {
            start_pulse(sim, i);
        } else if (!timer_done(now->timer)) {
            if (timer_tick(&now->timer)) set(sim, i, false);
            now->shown.progress = 1 - timer_progress(now->timer);
        }
    }
}

bool switch_is_dead(const Sim *sim, uint32_t prop) {
    int index = level_find_part(sim->level, PART_SWITCH, prop);
    Signal when = index < 0 ? 0 : sim->level->parts.items[index].when;
    return when && !signal_is_on(sim, when);
}

bool switch_refuses(const Sim *sim, const Player *player, uint32_t prop) {
    if (!switch_is_dead(sim, prop)) return false;
    int index = level_find_part(sim->level, PART_SWITCH, prop);
    const Part *part = &sim->level->parts.items[index];
    emit_by(sim, player, (Event){EVENT_PART_REFUSED, (uint32_t)index, 0, part->place.at_m});
    return true;
}

void switch_work(const Sim *sim, uint32_t prop) {
    int found = level_find_part(sim->level, PART_SWITCH, prop);
    if (found < 0) return;
    uint32_t index = (uint32_t)found;
    WorldPart *now = &sim->world->parts[index];
    SwitchMode mode = sim->level->parts.items[index].mode;
    if (mode != SWITCH_PULSE) {
        set(sim, index, mode == SWITCH_ONCE || !now->shown.on);
    } else if (now->shown.on) {
        now->memory = 1;
        set(sim, index, false);
    } else {
        start_pulse(sim, index);
    }
}

bool switch_is_spent(const Sim *sim, uint32_t prop) {
    int index = level_find_part(sim->level, PART_SWITCH, prop);
    return index >= 0 && sim->level->parts.items[index].mode == SWITCH_ONCE &&
           sim->world->parts[index].shown.on;
}
