// ghost_poses.h: a ghost that is hooked, slammed or tripped. These only squash, stretch and turn
// whatever clip is playing, so they suit any model.
#pragma once

#include "scene/actors/draw_context.h"

// How far a ghost is swung above its place.
float ghost_pose_lift_m(const GhostSnapshot *ghost, float blend);

// `standing` is the ghost's transform in any other state.
mat4s ghost_pose_in_fight(mat4s standing, const GhostSnapshot *ghost, const DrawContext *context);

// Like a skittle, as `gone` goes from 0 to 1.
mat4s ghost_pose_bowled(mat4s standing, const GhostSnapshot *ghost, float gone);
