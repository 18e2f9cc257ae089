// A machine's `memory` is whether its signal has been on; a shot's, whether it was a tick ago.
#include "sim/logic/machines.h"

#include "level/machines.h"
#include "sim/fight/blow.h"
#include "sim/fight/hazard_queries.h"
#include "sim/logic/parts.h"

#define BOWLS_OVER_M 1.3f
#define CRUSH_S 3.0f // of beam, as for any trap

static void run_toward(const Sim *sim, uint32_t index, float goal) {
    PartSnapshot *shown = &sim->world->parts[index].shown;
    bool runs = shown->progress < goal;
    if (runs && !shown->step) emit_at_part(sim, EVENT_PART_MOVED, index, 1);
    shown->step = runs;
    if (!runs) return;
    float duration_s = max_float(sim->level->parts.items[index].duration_s, TICK_S);
    shown->progress = approach(shown->progress, goal, TICK_S / duration_s);
    if (shown->progress == 1) part_set(sim, index, true);
}

// How far the gate that sends a signal has got.
static float share_of_gate(const Sim *sim, Signal signal) {
    for (uint32_t i = 0; signal && i < sim->world->part_count; i++) {
        const Part *gate = &sim->level->parts.items[i];
        if (gate->kind == PART_GATE && gate->sends == signal && gate->mode != GATE_NONE)
            return (float)sim->world->parts[i].shown.step / (float)gate_input_count(gate);
    }
    return 0;
}

static void fly(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    run_toward(sim, index, 1);
    shown->at_m = vec2_lerp(part->place.at_m, part->to_m, shown->progress);
    Blow blow = {KILLED_BY_TRAP, nearest_player(sim, part->place.at_m), CRUSH_S, 2, 9};
    bool lands = shown->progress == 1;
    blow_strike_around(sim, shown->at_m, lands ? POWDER_BLAST_M : BOWLS_OVER_M, blow);
    if (!lands) return;
    emit(sim, EVENT_HAZARD_BURST, 0, HAZARD_KEG, shown->at_m);
    *shown = (PartSnapshot){true, .at_m = part->place.at_m, .yaw_rad = shown->yaw_rad};
}

void machine_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    bool signalled = signal_is_on(sim, part->when);
    if (part->mode == MACHINE_SHOT) {
        if (now->shown.step || (signalled && !now->memory)) fly(sim, index);
        now->memory = signalled;
        return;
    }
    now->memory |= signalled;
    if (part->mode == MACHINE_HOIST) {
        run_toward(sim, index, now->memory ? 1 : HOIST_UP * share_of_gate(sim, part->when));
    } else {
        run_toward(sim, index, (float)now->memory);
        sim->world->flood_m = part->height_m * smoothstep(0, 1, now->shown.progress);
    }
}
