// ghost_sounds.h: each ghost's voice, by which it is found before it is seen, and its cries.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

void ghost_sounds_tick(SoundQueue *queue);

// Answers an event that is about a ghost.
void ghost_sounds_event(SoundQueue *queue, const Event *event);
