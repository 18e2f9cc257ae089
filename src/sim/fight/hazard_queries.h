// hazard_queries.h: what anyone could know of hazards and traps from the level and a snapshot. The
// rules, the picture, the sound and the bots share it.
#pragma once

#include "sim/snapshot.h"

// How far round it each one strikes.
#define THROWN_STRIKE_M 1.1f
#define KEG_BLAST_M 2.4f    // of a ghost's keg, for a player
#define POWDER_BLAST_M 3.2f // of any keg, for ghosts
#define ROLL_STRIKE_M 1.3f
#define DROP_STRIKE_M 2.2f
#define BELL_DAZE_M 9.0f
#define MOONLIGHT_HALF_WIDTH_M 1.4f
#define SLAM_BLAST_M 3.0f

#define BRITTLE_M 4.5f // from beneath a chandelier, of a ghost that makes its chain so
#define ROLL_RANGE_M 14.0f
#define MOONLIGHT_RANGE_M 6.0f

// The ground round `goal_m` that a player had better leave; 0 for a hazard that cannot hurt one.
static inline float hazard_danger_m(const HazardSnapshot *hazard) {
    if (hazard->kind == HAZARD_THROWN) return THROWN_STRIKE_M;
    return hazard->kind == HAZARD_KEG && !hazard->lit ? KEG_BLAST_M : 0;
}

// Does it stand on the floor, with nothing on it and no part of the level's logic about it? Only
// such a prop may leave its place. This looks through the whole level.
bool prop_is_loose(const Level *level, uint32_t prop);

// Is a trap spent, or at work, or resting?
bool prop_is_sprung(const Snapshot *now, uint32_t prop);

// 1 + the index of a chandelier near the player that a beam would now bring down, or 0.
int32_t brittle_chandelier(const Level *level, const Snapshot *now);

bool prop_is_powder(const Prop *prop);

// Is the place within the strip that runs from one point to another?
bool is_in_strip(Vec2 at_m, Vec2 from_m, Vec2 to_m, float half_width_m);
