// gate_rules.h: what a gate makes of its inputs, for the sim and the checker alike. In a set of
// inputs, bit 0 is the first.
#pragma once

#include "level/level.h"

// Whether it is on, when so many of its inputs count: those that are on, or of a sequence, had.
static inline bool gate_is_on(const Part *gate, int step) {
    if (gate->mode == GATE_ANY) return step > 0;
    return step == (gate->mode == GATE_NONE ? 0 : gate_input_count(gate));
}

// How far GATE_IN_ORDER has got when the inputs `risen` come on. One that is out of turn may still
// be the first of a fresh try.
static inline int gate_order_step(int step, unsigned risen) {
    if (!risen) return step;
    return risen >> step & 1 ? step + 1 : (int)(risen & 1);
}
