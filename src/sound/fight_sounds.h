// fight_sounds.h: the line, the slam, traps and what ghosts throw.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

void fight_sounds_event(SoundQueue *queue, const Event *event);
void fight_sounds_tick(SoundQueue *queue);
