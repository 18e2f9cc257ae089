// switches.h: props that a level has wired to a signal. These take the index of a prop, and do
// nothing for one that has no PART_SWITCH.
#pragma once

#include "sim/context.h"

// Before the players' steps.
void switches_step(const Sim *sim);

// True, with an event to say so, while it has no power.
bool switch_refuses(const Sim *sim, const Player *player, uint32_t prop);

void switch_work(const Sim *sim, uint32_t prop);

// It works once, and has.
bool switch_is_spent(const Sim *sim, uint32_t prop);

// It waits for a signal that is off.
bool switch_is_dead(const Sim *sim, uint32_t prop);
