// render.h: draws a Scene. This folder is the only one that calls OpenGL, and keeps to what
// OpenGL ES 3.0, WebGL 2 and OpenGL 3.3 core share. A context must be current for every call.
#pragma once

#include "assets/formats/image.h"
#include "base/error.h"
#include "scene/scene.h"

typedef enum { RENDERER_DEFAULT, RENDERER_CLASSIC, RENDERER_KIND_COUNT } RendererKind;
typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
extern const char *const RENDERER_NAMES[RENDERER_KIND_COUNT];
extern const char *const QUALITY_NAMES[QUALITY_COUNT];

typedef struct {
    RendererKind kind;
    Quality quality;
    bool off_screen; // draw into a texture, for render_read_pixels alone
} RenderOptions;

typedef struct Renderer Renderer;

// NULL when a shader is missing or the driver refuses it.
Renderer *render_create(RenderOptions options, Error *error);
void render_destroy(Renderer *renderer);

const char *render_driver_name(void);
bool render_is_software(void); // may have to draw to find out, so keep the answer

// Builds at most `most_programs` of what that quality needs, while the present one is still drawn
// with. True once the change is made; until then, call again. With the error set, it never will be.
// Where the driver has refused a framebuffer, the quality stays below the one that needed it.
bool render_change_quality(Renderer *renderer, Quality quality, int most_programs, Error *error);

// From the next frame on, the world is drawn at this share of the scene's width and height, and
// stretched. The overlay stays at full size. It is 1 to begin with; the classic renderer ignores
// it.
void render_set_scale(Renderer *renderer, float scale);

SceneNeeds render_needs(const Renderer *renderer);

void render_frame(Renderer *renderer, const Scene *scene);

// For benchmarks. The floor is one pass over a screen of the scene's size, with the texture tiled
// and filtered as a wall's is.
void render_floor(Renderer *renderer, const Scene *scene, const Texture *texture);
void render_finish(void); // waits until all that was asked for has been drawn

// Drops the copies of every mesh and texture; those still in use are uploaded again when drawn.
// Call it on leaving a level.
void render_forget_resources(Renderer *renderer);

// The frame just drawn.
Image render_read_pixels(Renderer *renderer, Arena *arena);
