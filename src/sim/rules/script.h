// script.h: the events that a level scripts, and the lamps that they put out. Lines of text,
// sounds, apparitions, what is thrown and lightning change no rule: the view takes those from
// EVENT_SCRIPT.
#pragma once

#include "sim/context.h"

// Takes away the props that are yet to appear.
void scripts_start(const Sim *sim);
void scripts_step(const Sim *sim);
