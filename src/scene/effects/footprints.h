// footprints.h: the trail that the player leaves in the sand, until the tide or a shovel takes it.
#pragma once

#include "scene/actors/draw_context.h"

enum { MAX_FOOTPRINTS = 400 };

typedef struct {
    uint32_t count; // ever made; the oldest are overwritten
    struct {
        Vec2 at_m, heading;
    } prints[MAX_FOOTPRINTS];
    Vec2 last_m;
} Footprints;

void footprints_tick(Footprints *footprints, const TickContext *tick);
void footprints_draw(const Footprints *footprints, const DrawContext *context);
