// boss_fall.h: the scene of a beaten boss. It lies flat, gathers itself and is lifted into the air,
// where light breaks out of it and all that it hoarded pours down.
#pragma once

#include "scene/actors/draw_context.h"
#include "scene/effects/particles.h"

// Until this far through its fall it is still reeling.
#define BOSS_REELS_UNTIL 0.22f

void boss_fall_tick(Particles *particles, const TickContext *tick);
mat4s boss_fall_pose(mat4s standing, const GhostSnapshot *boss, float time_s);
Vec3 boss_fall_hue(Vec3 hue, const GhostSnapshot *boss);
void boss_fall_draw_rays(const DrawContext *context, const GhostSnapshot *boss, Vec3 heart_m);
