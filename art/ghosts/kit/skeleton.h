// skeleton.h: bones that carry a figure's vertices. Figures are made in metres with y up, the front
// toward +z and their left toward +x. At rest every bone has those same axes.
#pragma once

#include "base/vec.h"

enum { MAX_BONES = 48, NO_BONE = -1 };

typedef struct {
    Vec3 x, y, z, origin;
} Transform;

// A bone comes after its parent. `twin` is its mirror image, or itself if it is on the middle line.
typedef struct {
    int parent, twin;
    Vec3 pivot_m;
} Bone;

// A bone's departure from rest, as its parent sees it. Zero is rest.
typedef struct {
    Vec3 shift_m;
    Vec3 turn_deg; // x tips the top forward, y turns the front to the left, z tips the top right
    Vec3 swell;    // 0.5 is half as large again
} Motion;

typedef struct {
    Bone bones[MAX_BONES];
    Transform posed[MAX_BONES]; // from rest to the current pose
    float corkscrew_m; // bends the whole posed figure into an upright spiral of this radius
} Skeleton;

// The share that each bone has in a vertex. They add up to 1.
typedef struct {
    float of[MAX_BONES];
} Weights;

static inline Vec3 mirror_x(Vec3 v) { return (Vec3){-v.x, v.y, v.z}; }
// The direction of what is left of `v` at right angles to the unit vector `axis`.
static inline Vec3 square_to(Vec3 v, Vec3 axis) {
    return vec3_normalize(vec3_add_scaled(v, axis, -vec3_dot(v, axis)));
}

Vec3 turned(Vec3 v, Vec3 turn_deg);

// Adds a bone on the middle line.
void skeleton_add(Skeleton *skeleton, int bone, int parent, Vec3 pivot_m);
// Adds a left bone, and its mirror image with the next number.
void skeleton_add_pair(Skeleton *skeleton, int left, int parent, Vec3 pivot_m);

Weights weights_on(int bone);
Weights weights_mix(Weights from, Weights to, float t);

// Each of these needs the bone's parent to be posed already.
void skeleton_move(Skeleton *skeleton, int bone, Motion motion);
// Puts the pivot at `at_m`, with the bone's x along `along` and its y as near as can be to `up`.
void skeleton_place(Skeleton *skeleton, int bone, Vec3 at_m, Vec3 along, Vec3 up, float size);
// Poses `upper` and `lower` to join the body to `end`, which is posed already. The joint bends
// toward `bend`, and the limb stretches like rubber if it must. Both must have the same parent.
// `shift_m` moves the place where the limb leaves the body.
void skeleton_reach(Skeleton *skeleton, int upper, int lower, int end, Vec3 bend, Vec3 shift_m);

Vec3 skeleton_carry(const Skeleton *skeleton, Vec3 rest_m, const Weights *weights);
