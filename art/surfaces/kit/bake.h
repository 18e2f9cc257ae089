// bake.h: turns a function of position into picture files in the working directory. Positions run
// from (0, 0) at the image's top left to (1, 1). A file that cannot be written ends the program.
#pragma once

#include "surfaces/kit/color.h"

enum { SURFACE_SIDE_PX = 512, EFFECT_SIDE_PX = 256 };

typedef struct {
    Vec3 color;
    float height_m;
} Texel;

// Writes NAME.jpg and NAME_normal.jpg for a square of `side_m`. Hollows are darkened and ridges
// lightened in the colour too, because low quality draws no normal maps.
void bake_surface(const char *name, float side_m, Texel (*texel_at)(Vec2 uv));

// Writes NAME.png with `channels` values a pixel, which `pixel_at` gives from 0 to 1.
void bake_effect(const char *name, int channels, void (*pixel_at)(Vec2 uv, float *out));

// The colour that stands for a slope in a normal map whose green points up the image.
Vec3 normal_color(float rise_rightward, float rise_downward);
