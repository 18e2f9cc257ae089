// md2.h: a model that is animated by storing every vertex in every frame, read from Quake II's MD2
// format. Positions stay in the file's own units and axes: z is up and the front is toward +x.
#pragma once

#include "base/box.h"
#include "base/bytes.h"

enum {
    MD2_MAX_TRIANGLES = 1 << 18,
    MD2_MAX_POINTS = 1 << 23, // vertices times frames
};

#define MD2_UNITS_PER_M 32.0f

// A run of frames whose names differ only in their final digits: "attack01", "attack02", ...
typedef struct {
    char name[17];
    uint32_t first_frame, frame_count;
    uint32_t take; // the 2 of attack21 or attack201; 0 where frames are numbered from 0 or 1
} Md2Animation;

typedef struct {
    Vec3 position, normal; // the normal is computed from the triangles around it
} Md2Point;

// A distinct pairing of a vertex with a texture coordinate, which is what a GPU calls a vertex.
typedef struct {
    uint32_t vertex;
    Vec2 uv; // (0, 0) is the skin's top left
} Md2Corner;

typedef struct {
    uint32_t frame_count, vertex_count, triangle_count;
    Md2Point *points; // [frame * vertex_count + vertex]
    ARRAY(Md2Corner) corners;
    uint32_t *indices; // three corners a triangle, counter-clockwise from outside
    ARRAY(Md2Animation) animations;
    const char *skin; // the first skin's name as the file has it, or ""
    Box3 bounds;      // of frame 0
} Md2;

// `file` names the bytes in messages.
bool md2_decode(Arena *arena, const char *file, Bytes bytes, Md2 *out, Error *error);

// A copy of a file that md2_decode has accepted.
Bytes md2_without_skin_names(Arena *arena, Bytes bytes);

// By its name alone, or with its take, as "attack2".
bool md2_animation_is_called(const Md2Animation *animation, const char *name);

// Fills in the normals of one frame's points, which must be zero.
void md2_compute_normals(const Md2 *model, Md2Point *points);

// The first word in a name that says what its animation is for, as in "my_ghost_Walk"; or NULL.
const char *md2_known_word(const char *name);

// The animation of that name or meaning, as "run" for "move"; or NULL.
const Md2Animation *md2_own_animation(const Md2 *model, const char *name);

// Never NULL: where the model lacks that animation, the nearest one that it has.
const Md2Animation *md2_animation(const Md2 *model, const char *name);
