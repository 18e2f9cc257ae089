// event_sounds.h: the sound of each thing that can happen in a tick.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

void event_sounds_play(SoundQueue *queue, const Event *event);
