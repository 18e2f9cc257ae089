// boss.h: what every boss shares: waking, phases, the fall, and keeping the exit shut.
#pragma once

#include "sim/ghosts/behaviour.h"

// Raises each boss whose time has come, once a player is near its place and in sight of it.
void bosses_wake(const Sim *sim);

// These two are a boss's GhostBehaviour: they go by the tactic of its phase.
bool boss_act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s);
bool boss_is_guarded(const Sim *sim, const Ghost *boss);

// The health at which it can be hooked; less than zero where it cannot.
float boss_hook_health(const Sim *sim, const Ghost *boss);

// Its health is gone. It begins a scene of its own, and bursts at the end of that. False for one
// that must be hooked first, and holds on.
bool boss_fall(const Sim *sim, Ghost *boss, KillHow how, const Player *player);

// The latest to have begun: 0 before it rises, and BOSS_FALLEN from its fall on.
int32_t boss_phase_reached(const Sim *sim, GhostKind kind);

// Nothing can hurt a player while a boss falls, nor after it if only the way out is left.
bool boss_truce_holds(const Sim *sim);

// Has the boss of this place still to wait for the required finds?
bool boss_awaits_finds(const Sim *sim, ThingKind place);

bool boss_is_up(const Sim *sim);
bool boss_fights_alone(const Sim *sim);
bool bosses_are_beaten(const Sim *sim); // all that the level has
