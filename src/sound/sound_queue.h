// sound_queue.h: where the parts of the soundscape put their sounds. It applies the mix table,
// distance and walls, holds cues that are due later, and keeps the loudest when there are too many.
#pragma once

#include "base/rng.h"
#include "sim/snapshot.h"
#include "sound/sounds.h"

enum { MAX_WAITING_CUES = 2 * MAX_CUES };

typedef struct {
    Emission emission;
    int32_t wait_ticks;
} WaitingCue;

typedef struct {
    const Level *level;       // NULL in the menus
    const Snapshot *snapshot; // valid only during a tick
    Rng rng;
    Vec3 ear_m;
    float din; // the gains of the latest cues, summed and dying away
    uint32_t cue_count, voice_count;
    WaitingCue cues[MAX_WAITING_CUES];
    Emission voices[MAX_VOICES];
} SoundQueue;

// A wish for a sound. Zero means the usual for each field.
typedef struct {
    SoundId sound;
    const Vec2 *at_m; // NULL for the player's own sounds; ignored by a sound that has no reach
    float height_m;   // above the ground
    float level_db;   // added to the table's
    float semitones;
    float muffling; // at least this much
    float delay_s;
    uint32_t owner;
    const char *own_sound; // as in Emission
    float offset_s;        //
} SoundRequest;

// Moves the ear, counts down the waiting cues, and forgets the voices: they are asked for anew.
void sound_queue_begin_tick(SoundQueue *queue, const Snapshot *snapshot);

void sound_queue_cue(SoundQueue *queue, SoundRequest request);

// `share`, from 0 to 1, fades it.
void sound_queue_voice(SoundQueue *queue, SoundRequest request, float share);

// Hands over the voices and the cues that are due.
void sound_queue_fill_scene(SoundQueue *queue, SoundScene *scene);
