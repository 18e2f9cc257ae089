// ghost_sounds.h: each ghost's voice, by which it is found before it is seen, and its cries.
#pragma once

#include "sim/events.h"
#include "view/sound/stage.h"

void ghost_sounds_tick(Stage *stage);

// Answers an EVENT_GHOST_... or EVENT_CAPTAIN_... event.
void ghost_sounds_event(Stage *stage, const Event *event);
