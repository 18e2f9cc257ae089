// scene.h: one finished frame as plain data. It is all that the renderer is told, so what is on
// screen can be tested without OpenGL. Colours are linear unless they are an Rgba8.
#pragma once

#include "scene/camera.h"
#include "scene/mesh.h"
#include "scene/overlay.h"

enum { SCENE_MAX_GHOSTS = 200, SCENE_MAX_GLOWS = 4, SCENE_MAX_SPRITES = 6144 };

typedef enum {
    SHADING_PLAIN,    // the vertices' colour and light
    SHADING_TEXTURED, // times a texture
    SHADING_PICTURE,  // times two frames of a flip-book, blended
    SHADING_SHEER,    // a texture, with pixels left out where it is clear; it casts no shadow
    SHADING_CARVED,   // a texture and a normal map
    SHADING_BUILT,    // those, and the light map
    SHADING_TERRAIN,  // those, on a patch that the terrain's heights lift into shape
    SHADING_COUNT
} Shading;

typedef struct {
    Shading shading;
    const Texture *albedo, *normals;
    float opacity; // of SHADING_SHEER; it multiplies the texture's alpha
    float cutoff;  // if above 0, what is less opaque than this is left out, and no more
    const Texture
        *emission; // multiplies the glow of any that is textured, sheer or carved; or NULL
} Material;

typedef struct {
    mat4s transform;
    const Mesh *mesh;
    uint32_t first_index, index_count;
    Material material;
    int32_t first_light; // of its vertex 0 in Scene.baked; below 0, `light` serves for all
    VertexLight light;
    float glow[GLOW_KIND_COUNT];
    float shine;      // a collectable's own light, 0 to 1
    float frame;      // of a flip-book
    bool distant;     // far enough that cheaper lighting will pass
    bool out_of_beam; // the flashlight surely misses it
    bool held;        // in the player's hand, and so in front of all else
} Draw;

typedef struct {
    Draw *items;
    uint32_t count, capacity;
} DrawList;

static inline void draw_list_push(DrawList *list, Draw draw) {
    if (list->count < list->capacity) list->items[list->count++] = draw;
}

typedef struct {
    mat4s transform;
    const MorphMesh *mesh;
    const Texture *skin;
    uint32_t from_frame, to_frame;
    float blend;
    Vec3 hue;
    float opacity;
    float burn;   // how hard the beam is on it now, 0 to 1
    float damage; // how far it has cracked, 0 to 1
    bool alive;   // solid: `hue` is the light that falls on it, and clear parts of its skin shine
} GhostDraw;

typedef struct {
    Vec3 at_m;
    Vec2 uv;
    Rgba8 colour; // alpha multiplied in, so one with no alpha adds light
} SpriteVertex;

// A light that moves, and casts no shadow.
typedef struct {
    Vec3 at_m, colour;
    float radius_m;
} Glow;

typedef struct {
    Camera camera;
    Vec3 colour;
    float haze; // how much of the beam the air catches
    const Texture *pattern;
} Spotlight;

typedef struct {
    Vec3 shade, moonlight; // the night's colour where it is dim, and where it is bright
    float lamps[LAMP_GROUP_COUNT];
    float lightning, overcast;
    Vec3 fog;
    float fog_per_m;
    float mist, mist_floor_m;
    const Texture *mist_pattern;
} Air;

enum { TERRAIN_TEXELS_PER_M = 8, TERRAIN_MARGIN_M = 8 };

// Sand, sea and sky; absent when `terrain` is NULL.
typedef struct {
    // Height, slope along x, slope along z, and how dug over it is. It starts at the margin's
    // corner, with texels on the grid's points.
    const Texture *terrain;
    float light_px_per_m; // the terrain's light fills the top left of the light map
    int tint_row;         // below which is its lamps' colour, at one texel a metre
    float sea_level_m;
    Vec3 toward_moon;
    const Texture *moon, *clouds, *ripples, *foam;
    DrawList sea;
} Outdoors;

typedef struct {
    uint32_t drawn, culled, triangles;
} CullCounts;

// What a renderer can do without. Zeroed, it asks for everything.
typedef struct {
    bool no_casters;
    float error_px;  // how far a coarser model may stray from the true one
    float distant_m; // from here on, props may be lit at their vertices; 0 is never
} SceneNeeds;

typedef struct {
    int width_px, height_px;
    bool has_world; // without one, the overlay is drawn on black
    float time_s;
    float exposure; // multiplies all light before tone mapping
    bool outlines;  // round whatever shines, and round ghosts over half opaque
    Camera camera;
    Spotlight spotlight;
    Air air;
    Outdoors outdoors;
    uint32_t glow_count, ghost_count, sprite_count;
    Glow glows[SCENE_MAX_GLOWS];
    const Texture *lightmap;
    const BakedLight *baked;
    DrawList solids;                    // what the eye can see; what hides most comes first
    DrawList casters;                   // what the flashlight can
    GhostDraw ghosts[SCENE_MAX_GHOSTS]; // farthest first
    const Texture *sprite_sheet;
    SpriteVertex sprites[SCENE_MAX_SPRITES][4];
    // The first ones are drawn before the ghosts, and show through. Some of those are so faint and
    // smooth that they need no filtering.
    uint32_t behind_sprite_count, first_soft_sprite, end_soft_sprite;
    CullCounts counts;
    Overlay overlay;
} Scene;

// Empties the scene for a new frame.
void scene_begin(Scene *scene, int width_px, int height_px);

// Where a point of the world is in the window. False when it is behind the camera.
bool scene_project(const Scene *scene, Vec3 at_m, Vec2 *out_px);
