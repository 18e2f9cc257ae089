// level_geometry.h: all of a level that stands still, made ready to draw when the level loads: the
// building or the cliffs as one mesh in chunks, the props as instances, and the light baked on
// both. None of it is stored in the level, so a player's map looks as good as one of ours.
#pragma once

#include "scene/assets.h"
#include "scene/geometry/terrain.h"
#include "scene/lighting/layers.h"
#include "scene/node_model.h"

enum { CHUNK_SIDE = 6 }; // in cells
enum { PIECE_BATCH_COUNT = 2 * (SURFACE_COUNT + 1 + LEVEL_MAX_SURFACES) };

// The triangles of one chunk that share a material.
typedef struct {
    Draw draw;
    Box3 bounds_m;
    int batch;     // the same for the same material; trim, which stands in front, comes first
    bool occludes; // its shadow comes from its triangles, and not from its cells
} BuiltPiece;

typedef struct {
    const NodeModel *board;
    const char *text;
    const Texture *texture;
} Sign;

// A prop, the face of a shelf or a length of fence.
typedef struct {
    mat4s transform;
    const NodeModel *node_model;
    const Texture *canvas, *lettering;
    Box3 bounds_m;
    int32_t first_light; // in the geometry's `baked`; or -1, and `light` serves every vertex
    VertexLight light;
    uint8_t lamp_group;
    bool recessed;    // set back into a solid cell, so lit as if it were at the cell's face
    bool holds_light; // so small a thing round a lamp must not shadow it
    uint32_t prop;    // 1 + its index in Level.props, or 0
} PropInstance;

typedef struct {
    Arena *arena;
    Assets *assets;
    const Level *level;
    Mesh built;
    ARRAY(BuiltPiece) pieces;
    ARRAY(PropInstance) instances;
    ARRAY(Sign) signs;
    ARRAY(const Texture *) crops; // of mods' pictures, to the canvases that show them
    float *opaque_to_m; // for each cell, the height up to which it surely hides what is behind it
    Terrain terrain;    // zeroed where there is no sand or sea
    Lighting lighting;
    Texture lightmap;
    float terrain_light_px_per_m;
    int terrain_tint_row;
    BakedLight baked; // for the built mesh's vertices, then each prop instance's
    LightLayers layers;
} LevelGeometry;
