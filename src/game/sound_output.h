// sound_output.h: the soundscape, and the device that it is played on if there is one.
#pragma once

#include "profile/settings/settings.h"
#include "sound/soundscape.h"

typedef struct {
    Soundscape *soundscape;
    SoundScene scene;   // of the latest frame
    Audio *audio;       // NULL until it is connected
    uint64_t mod_stamp; // of the mod's sounds that the device has
} SoundOutput;

void sound_output_open(SoundOutput *output);
void sound_output_close(SoundOutput *output);

// Does nothing if it is connected already.
void sound_output_connect(SoundOutput *output, AudioDesc desc, const Settings *settings);
void sound_output_apply(SoundOutput *output, const Settings *settings);

// After another mod has been entered, or its files have changed.
void sound_output_follow_mod(SoundOutput *output, const SearchPath *search);

void sound_output_frame(SoundOutput *output, const SoundFrame *hearing, float elapsed_s);

// Between frames, so that the music does not run dry.
void sound_output_feed(SoundOutput *output);
