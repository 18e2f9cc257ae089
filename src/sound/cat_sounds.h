// cat_sounds.h: what the cat keeps up: a purr while it sits, and its bell while it leads.
#pragma once

#include "sound/sound_queue.h"

void cat_sounds_tick(SoundQueue *queue);
