// senders.h: how a part of light's says that it is on.
#pragma once

#include "sim/context.h"

static inline void part_set(const Sim *sim, uint32_t index, bool on) {
    PartSnapshot *shown = &sim->world->parts[index].shown;
    if (shown->on != on) emit(sim, on ? EVENT_PART_ON : EVENT_PART_OFF, index, 0, shown->at_m);
    shown->on = on;
}

static inline void puzzle_solved(const Sim *sim, uint32_t index) {
    WorldPart *part = &sim->world->parts[index];
    if (!part->memory) emit(sim, EVENT_PUZZLE_SOLVED, index, 0, part->shown.at_m);
    part->memory = 1;
}
