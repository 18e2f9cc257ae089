// channels.h: the pool of OpenAL sources that play a scene's cues and voices. OpenAL cuts a stopped
// source dead, which clicks, so nothing here is stopped or paused until it has faded out.
#pragma once

#include "audio/bank.h"
#include "audio/effects.h"

// Beyond MAX_SOUNDING the least important sound gives way; the rest are for it to fade out on.
enum { CHANNEL_COUNT = 64, MAX_SOUNDING = 48 };

typedef enum { CHANNEL_FREE, CHANNEL_PLAYING, CHANNEL_PAUSED, CHANNEL_FADING } ChannelState;

typedef struct {
    ALuint source;
    ChannelState state;
    bool loops, stereo;
    Emission wanted;
    float gain, pitch, muffling; // as they are now, gliding toward what is wanted
    float age_s, silent_s;
} Channel;

typedef struct {
    Channel items[CHANNEL_COUNT];
    int count; // fewer where the device has fewer sources
    Bank bank;
    Effects effects;
    Rng rng;
    uint32_t run;
    float music_gain, effects_gain;
} Channels;

// `channels` starts zeroed, except that its effects may be open; closing closes them too.
void channels_open(Channels *channels);
void channels_close(Channels *channels);

void channels_play(Channels *channels, const SoundScene *scene, float elapsed_s);
