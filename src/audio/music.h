// music.h: streams the music. Its layers are decoded and summed here, a block at a time, into a
// single source, so they cannot drift apart and only their compressed files are kept in memory.
#pragma once

#include "assets/formats/sound.h"
#include "assets/mods/search_path.h"
#include "audio/openal.h"
#include "sound/sound_scene.h"

// About three quarters of a second is queued: enough to ride out a slow frame, and little enough
// that the layers answer danger promptly.
enum { MUSIC_BLOCK_COUNT = 12, MUSIC_BLOCK_FRAMES = 2048 };

// The mean squares of a layer so far, over a few seconds.
typedef struct {
    float power, greatest_power;
    float heard; // from 0 to 1 over the first of those seconds
} Loudness;

typedef struct {
    ALuint source, buffers[MUSIC_BLOCK_COUNT];
    const SearchPath *search;
    Music playing;
    char own_music[MUSIC_NAME_BYTES]; // as the scene asked
    bool plays_own;                   // and it could be opened
    Loudness loudness[MUSIC_LAYER_COUNT];
    Arena files;
    SoundStream layers[MUSIC_LAYER_COUNT];
    float levels[MUSIC_LAYER_COUNT];      // as the last scene asked
    float layer_gains[MUSIC_LAYER_COUNT]; // at the end of the last block
    int rate_hz;                          // 0 with no layer open
    uint32_t blocks_queued, blocks_played;
    float fade, silent_s;
    bool lacks_layers; // that were still to be downloaded
    uint32_t run;      // the scene's, when the piece began
} MusicPlayer;

void music_open(MusicPlayer *player);
void music_close(MusicPlayer *player);

// One piece fades out before the next begins.
void music_play(MusicPlayer *player, const SoundScene *scene, float gain, float elapsed_s);

// Plays on as the last scene asked, while no new one comes.
void music_feed(MusicPlayer *player);
