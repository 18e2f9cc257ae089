// audio.h: plays SoundScenes through OpenAL, which no other module uses. Nothing here can fail:
// with no device it says so in one line and is silent until there is one, and a sound whose file is
// missing or broken is named once and left out.
#pragma once

#include <stddef.h>

#include "assets/mods/search_path.h"
#include "sound/sound_scene.h"

enum { AUDIO_RATE_HZ = 44100 };

typedef enum {
    HEADPHONES_AUTO, // if the system says that they are plugged in
    HEADPHONES_ON,   // HRTF: sounds come from behind and above too
    HEADPHONES_OFF,  // plain panning, for speakers
    HEADPHONES_COUNT
} Headphones;

typedef struct {
    Headphones headphones;
    bool loopback;   // no device: the mix is fetched with audio_render
    bool no_effects; // as in plain OpenAL: no reverb or limiter, and walls only make sounds quieter
    int rate_hz;     // to mix at; 0 leaves it to the device
    const SearchPath *search; // finds the sounds; must outlive the Audio
} AudioDesc;

typedef struct {
    float master, music, effects; // as on a slider, 0 to 1; all begin at 1
} Volumes;

typedef struct Audio Audio;

// Never NULL, and quick: the sounds are decoded a few at a time by the first calls of audio_play.
// Only one may be open at a time.
Audio *audio_open(const AudioDesc *desc);
void audio_close(Audio *audio);

// For when their files have changed. The device stays open, since a phone would not let a new one
// sound until it was touched.
void audio_reload_sounds(Audio *audio);

// False when it is running silently.
bool audio_has_device(const Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);
void audio_set_headphones(Audio *audio, Headphones headphones);

// Call once a frame, on loading screens too, with the time since the last call. It also notices
// that the device has gone or that the system prefers another, and moves to the one there is.
void audio_play(Audio *audio, const SoundScene *scene, float elapsed_s);

// Mixes the next frames of a loopback device, left and right in turn. Otherwise gives silence.
void audio_render(Audio *audio, float *stereo, size_t frame_count);
