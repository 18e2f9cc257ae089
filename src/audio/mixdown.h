// mixdown.h: a run's sound as samples, with no device and as fast as the machine can go. It uses
// the same soundscape and the same mixer as play does.
#pragma once

#include "audio/audio.h"
#include "base/timer.h"
#include "sound/soundscape.h"

enum { MIXDOWN_TICK_FRAMES = AUDIO_RATE_HZ / TICKS_PER_S };

typedef struct {
    Soundscape *soundscape;
    Audio *audio;
    float stereo[2 * MIXDOWN_TICK_FRAMES]; // the last tick; beyond -1 or 1 it would clip
} Mixdown;

// The level must outlive the mixdown. `desc.loopback` is taken as set.
void mixdown_start(Mixdown *mixdown, AudioDesc desc, const Level *level, const Snapshot *first);
void mixdown_tick(Mixdown *mixdown, const Snapshot *snapshot, const Events *events);
void mixdown_end(Mixdown *mixdown);
