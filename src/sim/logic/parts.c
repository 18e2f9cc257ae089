#include "sim/logic/parts.h"

void part_set(const Sim *sim, uint32_t index, bool on) {
    PartSnapshot *shown = &sim->world->parts[index].shown;
    if (shown->on == on) return;
    shown->on = on;
    emit_at_part(sim, on ? EVENT_PART_ON : EVENT_PART_OFF, index, 0);
}

static bool is_worked_by_hand(const Level *level, Signal signal) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        PartKind kind = level->parts.items[i].kind;
        if (level->parts.items[i].sends == signal &&
            (kind == PART_SWITCH || kind == PART_LAMP || kind == PART_PLATE ||
             kind == PART_SOCKET || kind == PART_DIG || kind == PART_SENSOR))
            return true;
    }
    return false;
}

bool gate_is_puzzle(const Level *level, const Part *gate) {
    if (gate->kind != PART_GATE || gate_input_count(gate) < 2) return false;
    if (gate->mode != GATE_ALL) return gate_is_sequence(gate);
    int by_hand = 0;
    for (int i = 0; i < gate_input_count(gate); i++)
        by_hand += is_worked_by_hand(level, gate->inputs[i]);
    return by_hand >= 2;
}

void puzzle_solved(const Sim *sim, uint32_t index) {
    const Level *level = sim->level;
    WorldPart *part = &sim->world->parts[index];
    if (part->solved) return;
    part->solved = true;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *gate = &level->parts.items[i];
        if (gate_has_input(gate, level->parts.items[index].sends) && gate_is_puzzle(level, gate))
            return;
    }
    emit_by(sim, nearest_player(sim, part->shown.at_m),
            (Event){EVENT_PUZZLE_SOLVED, index, 0, part->shown.at_m});
}
