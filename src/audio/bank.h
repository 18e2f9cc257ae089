// bank.h: every take of every sound, decoded into OpenAL's buffers. The work is spread over the
// first frames; a sound that is wanted before its turn is decoded on the spot.
#pragma once

#include "assets/mods/search_path.h"
#include "audio/openal.h"
#include "base/arena.h"
#include "base/rng.h"
#include "sound/sounds.h"

enum { MAX_TAKES = 8 };

typedef struct {
    ALuint buffer;
    uint32_t frame_count, rate_hz;
    bool stereo;
} Take;

typedef struct {
    Take takes[MAX_TAKES];
    uint32_t count, last_picked;
    uint32_t files_read; // including broken ones
    bool complete;
    bool missed; // it was wanted before it had been downloaded
} Takes;

typedef struct {
    const char *name;
    Takes takes;
} OwnSound;

// Zeroed is empty and ready.
typedef struct {
    const SearchPath *search;
    Takes sounds[SOUND_COUNT];
    Arena arena;
    ARRAY(OwnSound) own_sounds; // that mods add, loaded when they are first wanted
    SoundId next_to_load;
    bool passed_over; // some that were still to be downloaded
} Bank;

// A few milliseconds of decoding, until there is none left.
void bank_load_step(Bank *bank);

// Any take but the last one picked. NULL when the sound has no usable file.
const Take *bank_pick(Bank *bank, SoundId sound, Rng *rng);
const Take *bank_pick_own(Bank *bank, const char *name, Rng *rng);

// No source may still hold one of its buffers.
void bank_free(Bank *bank);
