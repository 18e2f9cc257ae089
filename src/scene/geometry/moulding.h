// moulding.h: the small shapes that trim is made of, lit at their corners alone.
#pragma once

#include "scene/geometry/builder.h"

// A cross-section, drawn upward: x is out from the line that it follows, and y is up.
typedef struct {
    int count;
    Vec2 points_m[8];
} Profile;

typedef struct {
    const Profile *profile;
    int finish;
    Vec3 from_m, to_m;     // left to right, seen from the front
    Vec3 out_from, out_to; // the profile's x at each end; slanted and longer for a mitre
    Vec3 up_from, up_to;   // its y
} Moulding;

void builder_add_moulding(Builder *builder, const Moulding *moulding);

// An eight-sided upright: a square post with its corners cut.
void builder_add_post(Builder *builder, int finish, Vec2 at_m, float half_width_m, float bottom_m,
                      float top_m);
