// lighting.h: how much of the level's fixed light reaches a point. The light map, the props'
// vertices and whatever moves all ask this one function, and so agree with each other.
//
// The answer is four amounts rather than a colour: the night, and each group of lamps. The shader
// weighs them anew every frame, which is how a group flickers or dies without a new bake.
#pragma once

#include "scene/lighting/cell_box.h"
#include "scene/lighting/occluders.h"

enum { CHANNEL_NIGHT, CHANNEL_COUNT = 1 + LAMP_GROUP_COUNT };

#define TOWARD_MOON ((Vec3){0.362f, 0.36f, 0.86f}) // low in the south, a little east

typedef struct {
    float amount[CHANNEL_COUNT];
    Vec3 tint, toward; // sums, weighted by amount
} LightSample;

typedef struct {
    Light light;
    Vec3 at_m;
    uint32_t prop;  // its index in Level.props
    int32_t source; // its index in Lighting.sources, or -1 when it is baked in for good
    bool visible;   // it is within its model, and so has a halo
    // Windows only: its axes, the size of its glass, and the way the moon shines through it.
    Vec3 front, across, shine;
    Vec2 half_pane_m;
} Lamp;

// Light whose level changes in play (see layers.h): a lamp that starts dead or can fall, or the
// warmth of a room whose lamps are all lit.
enum { MAX_LIGHT_SOURCES = 1024 };
typedef struct {
    int32_t lamp; // its index in Lighting.lamps, or -1 for a room's warmth
    uint32_t room;
    int channel;
    Vec3 colour;
    float level; // 0 while the level loads
    CellBox cells;
    float *fill; // for each of those: its part of Lighting.fill, at a level of 1
} LightSource;

// The lamps that reach a square of cells. Where more do than it holds, it keeps the brightest, so a
// sample's cost has a limit however many lamps a level has.
enum { LAMP_TILE_SIDE = 2, MAX_LAMPS_PER_TILE = 32 };
typedef struct {
    uint32_t count;
    uint16_t lamps[MAX_LAMPS_PER_TILE];
} LampTile;

// Shadows are no finer than a voxel, so all the rays from one voxel to one lamp share an answer.
enum { RAY_MEMO_BITS = 15 };
typedef struct {
    uint64_t questions[1 << RAY_MEMO_BITS];
    bool blocked[1 << RAY_MEMO_BITS];
} RayMemo;

typedef struct {
    const Level *level;
    Occluders occluders;
    ARRAY(Lamp) lamps;
    ARRAY(LightSource) sources;
    int16_t *source_of_prop; // for each of the level's, as in Lamp
    int tiles_across;
    LampTile *tiles;
    LightSample *fill;                  // for each cell: light that comes from no one place
    LightSample *fixed_fill;            // the same without the sources
    uint8_t *floor_shade, *upper_shade; // for each column of voxels: how hemmed in it is
    RayMemo *memo; // while baking; else NULL, so that no frame depends on those before it
} Lighting;

// Add any furniture to `occluders` between these two calls.
void lighting_begin(Lighting *lighting, Arena *arena, const Level *level);
void lighting_finish(Lighting *lighting, Arena *arena, Arena *scratch);

// On a surface that faces along `normal`, or with a zero normal, on something small in the air.
LightSample lighting_at(const Lighting *lighting, Vec3 at_m, Vec3 normal);

// What one source would add to that at a level of 1. Its part is added to `*toward`.
float lighting_from_source(const Lighting *lighting, const LightSource *source, Vec3 at_m,
                           Vec3 normal, Vec3 *toward);

void lighting_set_level(Lighting *lighting, uint32_t source, float level);

// The share of light left at a point of floor, wall or ceiling, where corners and furniture crowd.
float lighting_openness(const Lighting *lighting, Vec3 at_m, Vec3 normal);

// The part that needs no rays: good enough for a speck of dust.
LightSample lighting_fill(const Lighting *lighting, Vec2 at_m);

VertexLight light_to_vertex(LightSample sample);
