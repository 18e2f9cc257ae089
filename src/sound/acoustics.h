// acoustics.h: what a level's shape does to sound. All of it is worked out from the cells, so a
// generated level or a player's own needs no marking up.
#pragma once

#include "sim/snapshot.h"
#include "sound/sound_scene.h"

// 0 with a clear line between the two places, up to 1 through walls, shelves and closed doors.
float acoustics_muffling(const Level *level, const Snapshot *snapshot, Vec2 ear_m, Vec2 source_m);

typedef struct {
    Reverb reverb;
    float sky, cave; // each 0 to 1: how much of the space around is open air, or roofed with rock
} Surroundings;

Surroundings acoustics_surroundings(const Level *level, Vec2 ear_m);

// Where the sea seems to be: as far off as its nearest edge, toward the bulk of the nearer water.
// False when there is none within `reach_m`.
bool acoustics_find_sea(const Level *level, float sea_level_m, Vec2 ear_m, float reach_m,
                        Vec2 *out_m);
