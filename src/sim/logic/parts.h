// parts.h: how any rule switches a part. A part is its index in Level.parts.
#pragma once

#include "sim/context.h"

// Emits EVENT_PART_ON or EVENT_PART_OFF if that is a change.
void part_set(const Sim *sim, uint32_t index, bool on);

static inline void emit_at_part(const Sim *sim, EventKind kind, uint32_t index, int32_t value) {
    emit(sim, kind, index, value, sim->world->parts[index].shown.at_m);
}

// Emits EVENT_PUZZLE_SOLVED once for a part, unless it is only a step toward a gate's puzzle.
void puzzle_solved(const Sim *sim, uint32_t index);

// Whether it asks a player to work something out, and does more than join wires.
bool gate_is_puzzle(const Level *level, const Part *gate);
