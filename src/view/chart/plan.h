// plan.h: the explored part of a level, painted in ink and wash on a clear ground.
#pragma once

#include "view/chart/explored.h"
#include "view/texture.h"

enum { PLAN_WIDTH_PX = 1200, PLAN_HEIGHT_PX = 600 };

typedef struct {
    Texture texture;
    uint8_t *grounds; // what lies under each pixel
    Box2 area_m;      // that the texture shows
} Plan;

Plan plan_create(Arena *arena);

// Frames what has been explored, and paints it afresh. This takes a frame or two.
void plan_paint(Plan *plan, const Explored *explored);
