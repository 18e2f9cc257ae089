// sculpt.h: ways to shape a part.
#pragma once

#include "ghosts/kit/figure.h"

// Any shape: `point_at` is asked for every ring, with `around` from 0 to 1.
void sculpt_rings(Figure *figure, PartDesc desc,
                  Point (*point_at)(int ring, float around, const void *detail));

// A station along a tube. Radii of zero close it to a point.
typedef struct {
    Vec3 at_m;
    float wide_m, thick_m;
    int bone;
} Knot;

// A smooth tube through the knots, which starts out wide in the direction `wide`; `around` begins
// there too. With `desc.rings` left at zero there is one ring a knot.
void sculpt_tube(Figure *figure, PartDesc desc, Vec3 wide, const Knot *knots, int count);

#define SCULPT_TUBE(figure, desc, wide, ...)                                                       \
    sculpt_tube(figure, desc, wide, (Knot[]){__VA_ARGS__}, COUNT_OF(((Knot[]){__VA_ARGS__})))

static const Vec3 SIDEWAYS = {1, 0, 0}, UPWARD = {0, 1, 0}, FORWARD = {0, 0, 1};

// An ellipsoid whose first ring is at its front, before it is turned.
typedef struct {
    Vec3 at_m, radii_m, turn_deg;
    int bone;
} Blob;

void sculpt_blob(Figure *figure, PartDesc desc, Blob blob);

// Ellipsoids pressed together into one mass, all of which can be seen from `middle_m`. Each lump
// that is off the middle line has a mirror image.
typedef struct {
    Vec3 middle_m;
    const Blob *lumps;
    int count;
} Clay;

// The surface in a direction from the middle, lifted off it by `lift_m`.
Vec3 clay_toward(const Clay *clay, Vec3 direction, float lift_m);
// The surface that is seen at (x, y) from the front, brought forward by `lift_m`.
Vec3 clay_front(const Clay *clay, float x_m, float y_m, float lift_m);
