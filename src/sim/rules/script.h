// script.h: the events that a level scripts, and the lamps that they put out. Lines of text,
// sounds, flying books and lightning change no rule: the view takes those from EVENT_SCRIPT.
#pragma once

#include "sim/context.h"

void scripts_step(const Sim *sim);
