// logic.h: a level's parts, and the signals between them. Each kind of part is switched by the rule
// that it belongs to. Once a tick, what is on becomes the signals, the gates settle in one pass,
// and what waits for a signal acts.
#pragma once

#include "sim/logic/parts.h"

// Leaves barriers and movers as the first signals would have them. It follows things_start.
void logic_start(const Sim *sim);
void logic_step(const Sim *sim);
