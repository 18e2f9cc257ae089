// renderer.h: what the files of this folder share. Both renderers are made of the same passes over
// the same meshes and materials: forward.c and classic.c only put them in a different order.
#pragma once

#include "render/driver.h"
#include "render/render.h"
#include "render/target.h"

// What a pass over the solids writes.
typedef enum {
    PASS_COLOUR, // for the classic renderer, without the flashlight
    PASS_UNLIT,  // stands in for that where the flashlight misses, if the renderer is thrifty
    PASS_DEPTH,
    PASS_SPOT, // the flashlight on a white world
    PASS_COUNT
} Pass;

// Without colour, all that matters of a material is whether it moves the vertices.
static inline Shading shading_in_pass(Shading shading, Pass pass) {
    return pass <= PASS_UNLIT || shading == SHADING_TERRAIN ? shading : SHADING_PLAIN;
}

typedef enum {
    PROGRAM_OVERLAY,
    PROGRAM_OVERLAY_TEXT,
    PROGRAM_OVERLAY_FILL,
    PROGRAM_SPRITE,
    PROGRAM_DISTANT,
    PROGRAM_GHOST,
    PROGRAM_CREATURE,
    PROGRAM_TINTED_GHOST,
    PROGRAM_TINTED_CREATURE,
    PROGRAM_GHOST_DEPTH,
    PROGRAM_OUTLINE,
    PROGRAM_GHOST_OUTLINE,
    PROGRAM_SKY,
    PROGRAM_MOON,
    PROGRAM_SEA,
    PROGRAM_HAZE,
    PROGRAM_BLOOM_GATHER,
    PROGRAM_BLOOM_BLUR,
    PROGRAM_FINISH,
    PROGRAM_COMBINE,
    PROGRAM_FLOOR,
    PROGRAM_COUNT
} ProgramName;

typedef enum {
    LAYER_OUTPUT, // the window, unless drawing off screen
    LAYER_WORLD,
    LAYER_MULTISAMPLED,
    LAYER_SHADOW,
    LAYER_BRIGHT,
    LAYER_BLOOM,
    LAYER_BLOOM_SPARE,
    LAYER_SPOT,
    LAYER_HUD,
    LAYER_COUNT
} Layer;

// Cheaper filters, which stand in for a texture's own where little is lost by it.
typedef enum { SAMPLER_OWN, SAMPLER_NEAREST, SAMPLER_ONE_MIPMAP, SAMPLER_COUNT } Sampler;

// A buffer of quads that is filled anew each frame.
typedef struct {
    GLuint array, vertices;
} QuadStream;

// All that one kind and quality draw with. A program that they do not use has the id 0.
typedef struct {
    RendererKind kind;
    Quality quality;
    Program surfaces[PASS_COUNT][SHADING_COUNT];
    Program emissive[PASS_UNLIT + 1][SHADING_COUNT];
    Program named[PROGRAM_COUNT];
    bool late_build_failed;
} ProgramSet;

struct Renderer {
    Arena arena;
    RenderOptions options;
    float scale;
    Driver driver;
    Quality best_quality; // lowered when the driver refuses a target
    bool thrifty;         // classic, or a software rasteriser below high quality
    uint32_t unsent_indices;
    GLuint samplers[SAMPLER_COUNT];
    Resources resources;
    ProgramSet programs, next_programs; // the next are built a few at a time
    Target layers[LAYER_COUNT];
    GLuint frame_block, quad_indices, empty_array;
    QuadStream overlay, sprites;
    GLsync last_frame;
};

static inline bool is_thrifty(const Driver *driver, RendererKind kind, Quality quality) {
    return kind == RENDERER_CLASSIC || (driver->software && quality != QUALITY_HIGH);
}

// Has an effect only where the renderer is thrifty.
void use_sampler(const Renderer *renderer, Unit unit, Sampler sampler);

// programs.c
// Builds at most `most` of the programs that the set still lacks. True once it has them all.
bool programs_build(ProgramSet *set, const Driver *driver, int most, Error *error);
// Only mods need these, so each is built when it is first asked for. They give the usual program if
// that fails.
const Program *programs_emissive(Renderer *renderer, Pass pass, Shading shading);
const Program *programs_tinted(Renderer *renderer, ProgramName usual);
void programs_destroy(ProgramSet *set);

// Binds a layer at the size that the world is drawn at. False if the driver refuses it.
bool prepare_layer(Renderer *renderer, const Scene *scene, Layer layer, TargetKind kind);
void bind_output(Renderer *renderer, const Scene *scene);

// frame_block.c: the uniforms of shaders/frame.glsl, and the textures that last the whole frame.
// `viewer` is the eye's camera, or the flashlight's for its shadow map.
void bind_frame(Renderer *renderer, const Scene *scene, const Camera *viewer);

// world.c
void draw_solids(Renderer *renderer, const Scene *scene, const DrawList *list, Pass pass);
void draw_ghost_depth(Renderer *renderer, const GhostDraw *ghost);
// The beam in the air, where the renderer is thrifty and so has left it out of the solids.
void draw_haze(Renderer *renderer, const Scene *scene);
// All that comes after the solids: sky, sea, ghosts and sprites.
void draw_translucent(Renderer *renderer, const Scene *scene);

// quads.c
void quads_create(Renderer *renderer);
void quads_destroy(Renderer *renderer);
void draw_sprites(Renderer *renderer, const Scene *scene, uint32_t first, uint32_t end,
                  Sampler sampler);
void draw_overlay(Renderer *renderer, const Scene *scene);
// `steps` is for screen.vert.
void draw_full_screen(Renderer *renderer, ProgramName name, Vec2 steps);

// A whole frame, overlay included. False, and unfinished, if the driver refuses a layer.
bool render_forward(Renderer *renderer, const Scene *scene);
bool render_classic(Renderer *renderer, const Scene *scene);
