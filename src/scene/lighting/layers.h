// layers.h: lamps that go on and off one by one, with no new bake. Each is left out of the baked
// light, and what it would add to each patch of texels or vertices is kept apart as a layer, one
// byte a sample. When its level changes, the patches that it reaches are stale, and are summed
// again from their layers: those in sight at once, the rest a few each frame. So the shaders know
// nothing of it, a frame in which no lamp changes costs nothing, and the result never depends on
// what came before.
#pragma once

#include "scene/cull.h"
#include "scene/lighting/lighting.h"
#include "scene/node_model.h"

typedef struct {
    uint32_t source;  // in Lighting.sources
    uint8_t *amounts; // as pack_light gives them
} LightLayer;

typedef enum {
    PATCH_AMOUNTS,  // a rectangle of the light map
    PATCH_TINTS,    // one of its rectangles that hold the lamps' colour on the sand
    PATCH_VERTICES, // a run of VertexLight
} LightPatchKind;

typedef struct {
    LightPatchKind kind;
    Box3 bounds_m;
    int x_px, y_px, width, height; // a run of vertices is one row
    VertexLight *lights;
    int32_t first_light;     // where those are in the BakedLight; below 0 when they are not
    const NodeModel *copies; // whose coarser copies follow them; or NULL
    const void *base;        // without any layer: texels for PATCH_AMOUNTS, else VertexLight
    const LightLayer *layers;
    uint32_t layer_count;
    bool stale;
} LightPatch;

typedef ARRAY(uint32_t) PatchNumbers;

typedef struct {
    Lighting *lighting;
    Texture *lightmap;
    BakedLight *baked;
    ARRAY(LightPatch) patches;
    PatchNumbers *reached; // for each source
    PatchNumbers stale;
    bool *changed_rows;   // the light map's
    int64_t samples_left; // once this many have been tried, further patches get no layers
    bool changing;        // a level has been set since the last refresh
} LightLayers;

LightLayers layers_create(Arena *arena, Lighting *lighting, Texture *lightmap, BakedLight *baked);

// The patch, and all that it points to, must last as long as the arena.
void layers_add(LightLayers *layers, Arena *arena, LightPatch patch);

// 0 is out and 1 is lit; a flare is more.
void layers_set_level(LightLayers *layers, uint32_t source, float level);

// Once a frame. Raises the revisions of the light map and the baked light where it changes them.
void layers_refresh(LightLayers *layers, Sight *eye);

// Gives a model's coarser copies the light of its own vertices, and counts all of them.
static inline uint32_t light_coarser_copies(const NodeModel *model, VertexLight *lights) {
    for (uint32_t i = model->own_vertex_count; i < model->mesh.vertices.count; i++)
        lights[i] = lights[model->origins[i - model->own_vertex_count]];
    return model->mesh.vertices.count;
}
