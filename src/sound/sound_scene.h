// sound_scene.h: all that is to be heard in one frame, as plain data. The soundscape fills it and
// audio/ plays it, so what a player would hear can be tested with no sound library, and captions
// can be written from the same list.
#pragma once

#include <stdint.h>

#include "base/vec.h"
#include "content/themes/theme.h"

enum { MAX_CUES = 48, MAX_VOICES = 32, MUSIC_NAME_BYTES = 80 };

// One sound, and how it reaches the ear.
typedef struct {
    uint16_t sound; // SoundId
    bool placed;    // comes from `at_m`; otherwise it is the player's own, or all around
    Vec3 at_m;      // gives only the direction: `gain` already allows for distance
    float gain;     // 0 to 1, as an amplitude
    float pitch;    // 1 as recorded, 2 an octave up
    float muffling; // 0 in the open, 1 behind a thick wall; it takes away the treble
    float wet;      // 0 to 1: how much of it the room echoes
    // Names whoever makes the sound, or is 0. A cue cuts short an earlier one of the same owner, as
    // a gasp does a shout. A voice goes on for as long as each scene has its sound and owner.
    uint32_t owner;
    // The name of a sound that a mod adds, or NULL. It is played in place of `sound`, which then
    // gives only its mix. It lasts as long as the level.
    const char *own_sound;
    float offset_s; // where in a loop that keeps time it should be now; 0 for anywhere
} Emission;

typedef struct {
    float level;      // 0 dry to 1 drenched
    float decay_s;    // to fall by 60 dB
    float brightness; // 0 velvet to 1 bare stone
    float size_m;     // across the room; sets how late the echo starts
} Reverb;

typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_FIRST_OF_THEMES,
    MUSIC_COUNT = MUSIC_FIRST_OF_THEMES + THEME_COUNT
} Music;

#define MUSIC_OF_THEME(theme) ((Music)(MUSIC_FIRST_OF_THEMES + (theme)))

typedef struct {
    uint32_t run; // changes when a run begins or is left, which silences what the world was playing
    Vec3 ear_m;
    float yaw_rad, pitch_rad;
    uint32_t cue_count, voice_count;
    Emission cues[MAX_CUES];     // start now and play once
    Emission voices[MAX_VOICES]; // loop
    Reverb reverb;
    uint8_t music;                         // Music
    char own_music[MUSIC_NAME_BYTES];      // a level's, which plays in its theme's place; or empty
    float music_layers[MUSIC_LAYER_COUNT]; // 0 to 1
    bool paused; // the world's sounds wait where they are; the interface and the music go on
} SoundScene;
