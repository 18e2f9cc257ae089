// scene.h: one finished frame as plain data.
#pragma once

#include "view/overlay.h"

typedef struct {
    uint32_t drawn, culled, triangles;
} CullCounts;

typedef struct {
    int width_px, height_px;
    bool has_world; // without one, the overlay is drawn on black
    CullCounts counts;
    Overlay overlay;
} Scene;

// Empties the scene for a new frame.
void scene_begin(Scene *scene, int width_px, int height_px);

// Where a point of the world is in the window. False when it is behind the camera.
bool scene_project(const Scene *scene, Vec3 at_m, Vec2 *out_px);
