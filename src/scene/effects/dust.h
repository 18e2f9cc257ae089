// dust.h: the motes that hang in the beam. They have no mass and feel no gravity: a wind that is a
// sine of time carries them along two axes. Each is a small flat quad that turns 90 degrees a
// second, so it winks out whenever it is edge-on.
#pragma once

#include "base/rng.h"
#include "scene/actors/draw_context.h"

enum { DUST_MOTES = 1800 };
#define DUST_TURN_RAD_S (90 * RAD_PER_DEG)

typedef struct {
    Vec3 at_m; // within a box that repeats through the whole world
    float turn_rad, gust;
} Mote;

typedef struct {
    Mote motes[DUST_MOTES];
    Vec2 wind_m_s;
} Dust;

void dust_start(Dust *dust);
void dust_tick(Dust *dust, float time_s);
void dust_draw(const Dust *dust, const DrawContext *context);
