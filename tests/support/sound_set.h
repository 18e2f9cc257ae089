// sound_set.h: a small level and a snapshot that a test arranges by hand, with no sim behind them.
#pragma once

#include "sim/events.h"
#include "sim/snapshot.h"

// The player stands at SET_MIDDLE_M and faces east, so north (less y) is on the left.
enum { SET_SIDE = 41 };
#define SET_MIDDLE_M ((Vec2){20.5f, 20.5f})

typedef struct {
    Arena arena;
    Level level;
    Snapshot snapshot;
    Events events;
} SoundSet;

// One open square: a parquet hall in the library, or dry sand under the sky on the beach.
SoundSet *sound_set_new(Theme theme);
void sound_set_free(SoundSet *set);

// Both corners are included.
void sound_set_fill(SoundSet *set, int left, int top, int right, int bottom, Cell cell);

// A wandering deckhand, so far east and south of the player.
GhostSnapshot *sound_set_add_ghost(SoundSet *set, float east_m, float south_m);

// Gives its index.
uint32_t sound_set_add_thing(SoundSet *set, Thing thing);

// It happens a step ahead of the player.
void sound_set_add_event(SoundSet *set, EventKind kind, uint32_t id, int32_t value);
