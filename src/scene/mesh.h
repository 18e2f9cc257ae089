// mesh.h: geometry in the form that the renderer uploads. Like a Texture, each has an id by which
// the renderer finds its copy. Vertices never change after they have first been drawn.
#pragma once

#include "base/arena.h"
#include "base/box.h"
#include "scene/overlay.h"

// Which of a draw's three glow levels lights a vertex from within.
typedef enum { GLOW_LAMP, GLOW_MOON, GLOW_FLAME, GLOW_KIND_COUNT } GlowKind;

// Light and glow are stored as sqrt(value / LIGHT_RANGE), which spends the bytes on the dark.
#define LIGHT_RANGE 4.0f

typedef struct {
    Vec3 position_m;
    Vec2 uv;
    int8_t normal[4], tangent[4]; // the tangent points along u
    uint8_t albedo[4];            // the square root of it; then gloss
    uint8_t glow[4];              // then GlowKind
    uint16_t lightmap_px[2];
} Vertex;

typedef ARRAY(Vertex) Vertices;

typedef struct {
    uint32_t id;
    uint32_t revision; // raise it after changing the indices
    Vertices vertices;
    ARRAY(uint32_t) indices;
} Mesh;

// Moves a mesh that has finished growing to the arena where it will stay, leaving its slack behind.
static inline void mesh_settle(Mesh *mesh, Arena *arena) {
    mesh->vertices.items =
        arena_copy(arena, mesh->vertices.items, mesh->vertices.count, sizeof(Vertex));
    mesh->indices.items =
        arena_copy(arena, mesh->indices.items, mesh->indices.count, sizeof(uint32_t));
    mesh->vertices.capacity = mesh->vertices.count;
    mesh->indices.capacity = mesh->indices.count;
}

// The light that reaches one vertex, kept apart from the mesh so that a hundred chairs can share
// one mesh and each have its own. The light map holds `amount` in the same form.
typedef struct {
    uint8_t amount[4]; // the night (sky and moon), then each lamp group
    uint8_t tint[4];   // the lamps' colour here
    int8_t toward[4];  // where most of it comes from; then 127 if it is yet to be shaded by that
} VertexLight;

typedef struct {
    uint32_t first, end;
} LightRun;

enum { MAX_CHANGED_RUNS = 512 };

typedef struct {
    uint32_t id;
    ARRAY(VertexLight) lights;
    uint32_t revision; // raise it after changing the lights
    uint32_t changed_count;
    LightRun changed[MAX_CHANGED_RUNS]; // by the latest revision alone
} BakedLight;

typedef struct {
    Vec3 position_m;
    int8_t normal[4];
} MorphPoint;

// Every frame of an MD2 model. The vertex shader blends two of them.
typedef struct {
    uint32_t id;
    uint32_t vertex_count, frame_count, index_count;
    MorphPoint *points; // [frame * vertex_count + vertex]
    Vec2 *uvs;
    Rgba8 *tints; // multiply the skin; or NULL
    uint32_t *indices;
} MorphMesh;

static inline uint8_t pack_unit(float value) { return (uint8_t)(saturate(value) * 255 + 0.5f); }
static inline uint8_t pack_root(float value) { return pack_unit(sqrtf(max_float(value, 0))); }
static inline uint8_t pack_light(float value) { return pack_root(value / LIGHT_RANGE); }

static inline void pack_direction(int8_t out[4], Vec3 direction) {
    out[0] = (int8_t)(direction.x * 127);
    out[1] = (int8_t)(direction.y * 127);
    out[2] = (int8_t)(direction.z * 127);
}

static inline Vec3 unpack_direction(const int8_t packed[4]) {
    return vec3_scale((Vec3){packed[0], packed[1], packed[2]}, 1.0f / 127);
}

static inline void pack_albedo(uint8_t out[4], Vec3 colour, float gloss) {
    out[0] = pack_root(colour.x);
    out[1] = pack_root(colour.y);
    out[2] = pack_root(colour.z);
    out[3] = pack_unit(gloss);
}
