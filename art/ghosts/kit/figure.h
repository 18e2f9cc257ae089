// figure.h: a character at rest, as a set of parts. A part is a stack of closed rings of points,
// like a pot, with a painter and a rectangle of the skin to itself. Parts may sink into each other:
// the game draws only a ghost's nearest surface.
#pragma once

#include "base/arena.h"
#include "ghosts/kit/skeleton.h"
#include "surfaces/kit/color.h"

// The place on a part that a painter is asked about.
typedef struct {
    Vec3 at_m, normal;
    float around, along; // 0 to 1: round a ring, and from the first ring to the last
    const void *detail;  // the part's own
} Spot;

typedef struct {
    Vec3 color;
    float solidity; // 0 is invisible
    float glow;     // 1 keeps off all painted shadow
} Paint;

typedef struct {
    int rings, sides;
    Paint (*paint)(Spot spot);
    const void *detail;
    int width_px, height_px; // of its rectangle of skin: around and along
    bool paired;             // made on the left, and mirrored with the same paint on the right
} PartDesc;

typedef struct {
    Vec3 at_m;
    Weights weights;
} Point;

typedef struct {
    PartDesc desc;
    uint32_t *vertices; // [ring * sides + side]
    uint32_t first_skin_point;
    int left_px, top_px;
} Part;

typedef struct {
    uint32_t vertices[3], skin_points[3]; // counter-clockwise from outside
} Triangle;

typedef struct {
    Arena arena;
    Skeleton skeleton;
    ARRAY(Point) vertices;
    ARRAY(Triangle) triangles;
    ARRAY(Part) parts;
    uint32_t skin_point_count; // rings * (sides + 1) for each part
} Figure;

// `points` is [ring * sides + side]. Seen from before the first ring, rings run counter-clockwise.
// Points that coincide are welded, which is how an end is closed.
void figure_add(Figure *figure, PartDesc desc, const Point *points);

// One colour all over, which turns to `lit` where it faces up and forward.
typedef struct {
    uint32_t color, lit;
    float solidity, glow;
} Dye;

// `dye` must last until the figure is saved.
PartDesc dyed(int rings, int sides, const Dye *dye);
PartDesc dyed_pair(int rings, int sides, const Dye *dye);

// A unit normal for each vertex, given where they all are.
Vec3 *figure_normals(Figure *figure, const Vec3 *positions);
