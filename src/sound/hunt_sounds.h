// hunt_sounds.h: chests, beacons, and what the tide does to the ways.
#pragma once

#include "sim/events.h"
#include "sound/sound_queue.h"

// Of a place that is spanned.
Footstep span_footstep(const Level *level, Vec2 at_m);

// Passes over events that are none of its business.
void hunt_sounds_tick(SoundQueue *queue);
void hunt_sounds_event(SoundQueue *queue, const Event *event);
