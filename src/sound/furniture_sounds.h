// furniture_sounds.h: searching, what furniture says when it is used, its tells, and loads.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

void furniture_sounds_event(SoundQueue *queue, const Event *event);
void furniture_sounds_tick(SoundQueue *queue);
