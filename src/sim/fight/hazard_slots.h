// hazard_slots.h: what every kind of hazard does with its slot in the World.
#pragma once

#include "sim/context.h"
#include "sim/fight/hazard_queries.h"

static inline Hazard *hazard_free_slot(const Sim *sim) {
    for (int i = 0; i < MAX_HAZARDS; i++)
        if (sim->world->hazards[i].shown.kind == HAZARD_NONE) return &sim->world->hazards[i];
    return NULL;
}

static inline const Player *hazard_player(const Sim *sim, const Hazard *hazard) {
    return hazard->player ? &sim->world->players[hazard->player - 1] : NULL;
}

static inline void hazard_report(const Sim *sim, EventKind kind, const Hazard *hazard) {
    const HazardSnapshot *shown = &hazard->shown;
    emit_by(sim, hazard_player(sim, hazard),
            (Event){kind, (uint32_t)shown->prop, shown->kind, shown->at_m});
}

static inline void hazard_enter(Hazard *hazard, HazardPhase phase, float seconds) {
    hazard->shown.phase = phase;
    hazard->shown.progress = 0;
    hazard->timer = timer_for_s(seconds);
}
