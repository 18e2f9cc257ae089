// builder.h: collects four-cornered facets into the geometry's mesh, a chunk at a time, and gives
// each large one a place in the light map.
#pragma once

#include "scene/geometry/level_geometry.h"
#include "scene/geometry/roof.h"
#include "scene/lighting/atlas.h"

// What a facet is made of: a surface, or this. The builder closes up the numbers of the level's own
// surfaces to follow it.
enum {
    FINISH_TRIM = SURFACE_COUNT,
    FIRST_OWN_FINISH,
    FINISH_COUNT = FIRST_OWN_FINISH + LEVEL_MAX_SURFACES
};

// A maze that fills the largest map would need gigabytes. Past the first count no more trim is
// built, and past the second nothing is.
enum { MAX_TRIMMED_VERTICES = 1 << 20, MAX_BUILT_VERTICES = 1 << 22 };

typedef struct {
    Vec3 corners_m[4]; // counter-clockwise from the front
    Vec3 normals[4], tangent;
    Vec2 uv_m[4];
    Vec3 colour;
    int finish;
    float light_px_per_m; // 0: lit at its corners alone
} Facet;

typedef struct {
    LevelGeometry *geometry;
    const Level *level;
    Arena *scratch;
    const Roof *roofs;
    // The open chunk's indices, by finish and then by whether the light map lights them.
    ARRAY(uint32_t) pending[FINISH_COUNT][2];
    float aspects[FINISH_COUNT]; // width over height of each picture; 0 until it is needed
    ARRAY(Chart) charts;
} Builder;

// A flat white facet whose texture is fixed to the world, so that it runs on into its neighbours'.
Facet facet_flat(int finish, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

// An upright facet from `left` to `right`, as seen from its front.
Facet facet_upright(int finish, Vec2 left_m, Vec2 right_m, float bottom_m, float top_m);

void builder_add(Builder *builder, const Facet *facet);

// Turns what was added since the last call into pieces.
void builder_end_chunk(Builder *builder);

// After the last chunk: places the charts from row `top_px` down, and tells their vertices where.
// Gives the light map's height.
int builder_place_charts(Builder *builder, int top_px);
