// overlay.h: the flat part of a Scene. The HUD and menus end up as textured quads in window
// pixels, drawn in order over the world, blended in sRGB as a drawing program would.
#pragma once

#include "base/vec.h"
#include "scene/texture.h"

enum { OVERLAY_MAX_QUADS = 8192 };

typedef struct {
    uint8_t r, g, b, a; // sRGB, alpha not multiplied in
} Rgba8;

typedef struct {
    Vec2 at_px, uv; // both from the top left
    Rgba8 colour;
} OverlayVertex;

typedef struct {
    uint32_t quad_count;
    OverlayVertex corners[OVERLAY_MAX_QUADS][4]; // in order round each quad
    const Texture *textures[OVERLAY_MAX_QUADS];  // NULL for plain colour
} Overlay;
