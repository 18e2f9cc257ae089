// logic_sounds.h: a puzzle's steps, and the plates, barriers and movers of a level's logic.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

// For an event that names a part, and for EVENT_THING_APPEARED.
void logic_sounds_event(SoundQueue *queue, const Event *event);

// What is on the move, and the clock of a gate that is timed.
void logic_sounds_tick(SoundQueue *queue);
