// beam_path.h: where a beam goes among mirrors. These are pure functions of a level, what stands in
// it and how its parts are turned, so the sim, the checker and the bots agree.
//
// A mirror is silvered on both faces, and sends a beam on from its middle as a real one would. A
// beam that would pass close by a mirror or a sensor is drawn onto it, so that a puzzle asks for
// the right idea and not for the last degree.
#pragma once

#include "level/lamps.h"
#include "sim/space/space.h"

enum { MAX_BOUNCES = 7 };
#define BEAM_LEG_M 24.0f // the most that it goes in a straight line, once it is on its way
#define BEAM_LEG_RADIUS_M 0.3f

typedef struct {
    const Level *level;
    const Space *space;
    const PartSnapshot *parts; // one for each of the level's; only a mirror's `yaw_rad` is read
} Optics;

typedef struct {
    uint32_t count;
    BeamLeg legs[MAX_BOUNCES + 1];
} BeamPath;

// Something for a beam to fall on: an upright post.
typedef struct {
    Vec2 at_m;
    float radius_m, foot_m, top_m;
} BeamTarget;

BeamTarget optic_target(const Part *part);
BeamTarget lamp_target(const Prop *prop);

// How a mirror stands after so many turns.
float mirror_yaw_rad(const Part *mirror, int32_t step);

// A player's cone of light. Its radius grows by `spread` a metre.
typedef struct {
    float reach_m, spread;
} BeamCone;

// How far a target is from the middle of a player's cone of light, as a share of the most that
// still touches it; above 1 when it is missed or hidden.
float beam_cone_miss(const Space *space, Vec3 eye_m, Vec3 look, BeamCone cone, BeamTarget target);

// Of the PART_BEAM with this index, as if it shone. The first leg has no bounces.
void beam_path_of_part(Optics optics, uint32_t part, BeamPath *out);

// Of a flashlight at `from_m` that is aimed at this mirror, from the mirror on. That it reaches the
// mirror is for the caller to know.
void beam_path_off_mirror(Optics optics, uint32_t mirror, Vec2 from_m, BeamPath *out);

// A leg lights what it passes, at any height.
bool beam_leg_touches(const Space *space, const BeamLeg *leg, Vec2 at_m, float radius_m);

// Does it end on the mirror or sensor with this index, or bounce off it?
bool beam_path_reaches(const BeamPath *path, uint32_t part);
