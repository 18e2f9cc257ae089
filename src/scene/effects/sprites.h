// sprites.h: small translucent quads. Their shapes are the squares of art/effects/sprites.svg.
#pragma once

#include "scene/scene.h"

typedef enum {
    SPRITE_GLOW,
    SPRITE_STAR,
    SPRITE_RING,
    SPRITE_SHARD,
    SPRITE_SQUARE,
    SPRITE_PUFF,
    SPRITE_SHAFT, // brightest at its top
    SPRITE_FOOTPRINT,
    SPRITE_CLOD,
    SPRITE_PAW,
    SPRITE_EYE, // its outer corner is on the right
    SPRITE_GRIN,
    SPRITE_CHEVRON,
    SPRITE_FLAME,
} Sprite;

// A colour as it should look on the screen. Light is added to what is behind; paint covers it.
Rgba8 sprite_light(Vec3 colour, float strength);
Rgba8 sprite_paint(Vec3 colour, float opacity);

// `across` and `up` reach from its middle to its edges.
void sprite_quad(Scene *scene, Sprite sprite, Vec3 at_m, Vec3 across, Vec3 up, Rgba8 colour);
void sprite_facing_eye(Scene *scene, Sprite sprite, Vec3 at_m, float radius_m, float turn_rad,
                       Rgba8 colour);
void sprite_lying(Scene *scene, Sprite sprite, Vec3 at_m, float radius_m, Rgba8 colour);
void sprite_line(Scene *scene, Vec3 from_m, Vec3 to_m, float half_width_m, Rgba8 colour);

// One end of a piece of ribbon: a band of light that is bright along its middle and has no edge.
typedef struct {
    Vec3 at_m, across_m; // the second reaches from its middle to its side
    Rgba8 colour;
} RibbonEnd;
void sprite_ribbon(Scene *scene, RibbonEnd from, RibbonEnd to);

// A glow round a light. It is drawn a little nearer the eye, so that no wall behind cuts it off.
void sprite_halo(Scene *scene, Vec3 at_m, float radius_m, Rgba8 colour);
