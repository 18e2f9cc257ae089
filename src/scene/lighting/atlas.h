// atlas.h: shares out the light map among the facets that want a piece of it.
#pragma once

#include <stdint.h>

#include "base/vec.h"

// Every OpenGL ES 3.0 driver takes a texture of 2048 texels a side.
enum { LIGHTMAP_WIDTH_PX = 1024, MAX_LIGHTMAP_HEIGHT_PX = 2048, MAX_CHART_SIDE_PX = 64 };

// A rectangle of the light map, and the facet that it lights. Its outer texels lie on the facet's
// edges, so neighbours agree there and no seam shows.
typedef struct {
    Vec3 corners_m[4], normals[4];
    uint32_t first_vertex; // of the facet's four
    float px_per_m;        // what it would like
    int x_px, y_px, width_px, height_px;
} Chart;

// Places each chart at or below `top_px`, with `scale` times the texels a metre that it would like,
// or as many fewer as it takes to fit them all. Gives the light map's height.
int atlas_pack(Chart *charts, uint32_t count, int top_px, float scale);
