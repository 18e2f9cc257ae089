// boss.h: what every boss shares: waking, phases, and keeping the exit shut.
#pragma once

#include "sim/ghosts/behaviour.h"

static inline int32_t boss_phase(const Sim *sim, const Ghost *boss) {
    return sim->world->fights[boss->kind].phase;
}

// Raises each boss whose time has come, once a player is near its place and in sight of it.
void bosses_wake(const Sim *sim);

// Begins the next phase once this one's share of its health is gone. True on that tick.
bool boss_advance_phase(const Sim *sim, const Ghost *boss);

// Empties its slot for good.
void boss_defeat(const Sim *sim, Ghost *boss);

// Has the boss of this place still to wait for the required finds?
bool boss_awaits_finds(const Sim *sim, ThingKind place);

bool boss_is_up(const Sim *sim);
bool boss_fights_alone(const Sim *sim);
bool bosses_are_beaten(const Sim *sim); // all that the level has
