// A gate's memory has a bit for each input that was on a tick ago, and above those a bit for each
// that it has had since its clock started.
#include "sim/logic/gates.h"

#include "sim/logic/gate_rules.h"
#include "sim/logic/parts.h"
#include "sim/logic/tune.h"

enum { INPUT_BITS = (1 << MAX_GATE_INPUTS) - 1 };

static int bit_count(unsigned bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

static int follow_order(const Sim *sim, uint32_t index, unsigned risen) {
    int before = sim->world->parts[index].shown.step, after = gate_order_step(before, risen);
    if (risen && after <= before) emit_at_part(sim, EVENT_PART_REFUSED, index, 0);
    return after;
}

static int race_clock(const Sim *sim, uint32_t index, unsigned risen) {
    WorldPart *gate = &sim->world->parts[index];
    if (timer_tick(&gate->timer)) {
        gate->memory &= INPUT_BITS;
        emit_at_part(sim, EVENT_PART_REFUSED, index, 0);
    }
    if (risen && timer_done(gate->timer))
        gate->timer = timer_for_s(max_float(sim->level->parts.items[index].duration_s, TICK_S));
    gate->memory |= (int32_t)(risen << MAX_GATE_INPUTS);
    gate->shown.progress = 1 - timer_progress(gate->timer);
    return bit_count((unsigned)gate->memory >> MAX_GATE_INPUTS);
}

void gate_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *gate = &sim->world->parts[index];
    if (gate->shown.on && gate_is_sequence(part)) return;
    int count = gate_input_count(part);
    unsigned on = 0;
    for (int i = 0; i < count; i++) on |= (unsigned)signal_is_on(sim, part->inputs[i]) << i;
    unsigned risen = on & ~(unsigned)gate->memory;
    gate->memory = (gate->memory & ~INPUT_BITS) | (int32_t)on;
    if (gate_plays(part)) tune_step(sim, index, risen);

    int step = part->mode == GATE_IN_ORDER ? follow_order(sim, index, risen)
               : part->mode == GATE_WITHIN ? race_clock(sim, index, risen)
                                           : bit_count(on);
    bool advanced = step > gate->shown.step;
    gate->shown.step = step;
    part_set(sim, index, gate_is_on(part, step));
    if (!advanced || !gate_is_puzzle(sim->level, part)) return;
    emit_at_part(sim, EVENT_GATE_STEPPED, index, step);
    if (gate->shown.on) puzzle_solved(sim, index);
}
