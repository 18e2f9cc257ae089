// atmosphere.h: the night's colour, fog and mist, lightning, and how brightly each group of lamps
// is burning.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    float lamps[LAMP_GROUP_COUNT];
    float calm_lamps[LAMP_GROUP_COUNT]; // the same without flashes
    float since_lightning_s;
    float mist_floor_m;
    float sheltered; // 1 under a roof, 0 under the sky
    const Texture *mist_pattern;
} Atmosphere;

Atmosphere atmosphere_start(const LevelGeometry *geometry, const Snapshot *first);
void atmosphere_tick(Atmosphere *atmosphere, const TickContext *tick);
Air atmosphere_air(const Atmosphere *atmosphere, const DrawContext *context);
