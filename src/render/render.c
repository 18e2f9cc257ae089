#include "render/renderer.h"

#include <string.h>

const char *const RENDERER_NAMES[RENDERER_KIND_COUNT] = {"default", "classic"};
const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};

static const char *const QUALITY_DEFINES[QUALITY_COUNT] = {
    [QUALITY_LOW] = "",
    [QUALITY_MEDIUM] = "DETAIL SMOOTH_EDGES",
    [QUALITY_HIGH] = "DETAIL SOFT_SHADOWS",
};

static const char *const SHADING_DEFINES[SHADING_COUNT] = {
    [SHADING_PLAIN] = "",
    [SHADING_TEXTURED] = "TEXTURED",
    [SHADING_PICTURE] = "TEXTURED PICTURE",
    [SHADING_SHEER] = "TEXTURED SHEER",
    [SHADING_CARVED] = "TEXTURED CARVED",
    [SHADING_BUILT] = "TEXTURED CARVED LIGHTMAPPED",
    [SHADING_TERRAIN] = "TEXTURED CARVED LIGHTMAPPED TERRAIN",
};

static const char *const PASS_SHADERS[PASS_COUNT] = {"surface.frag", "depth.frag",
                                                     "classic_spot.frag"};

static const char *const PROGRAM_SHADERS[PROGRAM_COUNT][2] = {
    [PROGRAM_DISTANT] = {"surface.vert", "distant.frag"},
    [PROGRAM_OVERLAY] = {"overlay.vert", "overlay.frag"},
    [PROGRAM_SPRITE] = {"sprite.vert", "sprite.frag"},
    [PROGRAM_GHOST] = {"ghost.vert", "ghost.frag"},
    [PROGRAM_GHOST_DEPTH] = {"ghost.vert", "depth.frag"},
    [PROGRAM_OUTLINE] = {"surface.vert", "outline.frag"},
    [PROGRAM_GHOST_OUTLINE] = {"ghost.vert", "outline.frag"},
    [PROGRAM_SKY] = {"screen.vert", "sky.frag"},
    [PROGRAM_SEA] = {"sea.vert", "sea.frag"},
    [PROGRAM_BLOOM_GATHER] = {"screen.vert", "bloom_gather.frag"},
    [PROGRAM_BLOOM_BLUR] = {"screen.vert", "bloom_blur.frag"},
    [PROGRAM_FINISH] = {"screen.vert", "finish.frag"},
    [PROGRAM_FLOOR] = {"screen.vert", "floor.frag"},
    [PROGRAM_COMBINE] = {"screen.vert", "classic_combine.frag"},
};

static bool build_programs(Renderer *renderer, Error *error) {
    bool classic = renderer->options.kind == RENDERER_CLASSIC;
    const char *common = classic ? "CLASSIC" : QUALITY_DEFINES[renderer->options.quality];
    for (int pass = 0; pass < (classic ? PASS_COUNT : PASS_SPOT); pass++) {
        for (int shading = 0; shading < SHADING_COUNT; shading++) {
            // Without colour, all that matters of a material is whether it moves the vertices.
            if (pass != PASS_COLOUR && shading != SHADING_PLAIN && shading != SHADING_TERRAIN)
                continue;
            program_build(&renderer->surfaces[pass][shading], "surface.vert", PASS_SHADERS[pass],
                          arena_format(&renderer->arena, "%s %s", common, SHADING_DEFINES[shading]),
                          error);
        }
    }
    for (int name = 0; name < PROGRAM_COUNT; name++)
        program_build(&renderer->programs[name], PROGRAM_SHADERS[name][0], PROGRAM_SHADERS[name][1],
                      name == PROGRAM_DISTANT                                    ? "DISTANT"
                      : name == PROGRAM_OUTLINE || name == PROGRAM_GHOST_OUTLINE ? "OUTLINE"
                                                                                 : common,
                      error);
    return !error_is_set(error);
}

bool render_is_software(void) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; name && i < COUNT_OF(SOFTWARE); i++)
        if (strstr(name, SOFTWARE[i])) return true;
    return false;
}

void render_set_scale(Renderer *renderer, float scale) { renderer->scale = clamp(scale, 0.1f, 1); }

Renderer *render_create(RenderOptions options, Error *error) {
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->arena = arena;
    renderer->options = options;
    if (options.kind == RENDERER_DEFAULT && options.quality == QUALITY_HIGH)
        renderer->resources.filtering =
            render_is_software() ? FILTER_BETWEEN_MIPMAPS : FILTER_ANISOTROPIC;
    renderer->scale = 1;
    glGenBuffers(1, &renderer->frame_block);
    quads_create(renderer);
    if (build_programs(renderer, error)) return renderer;
    render_destroy(renderer);
    return NULL;
}

void render_destroy(Renderer *renderer) {
    if (!renderer) return;
    glUseProgram(0);
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (int shading = 0; shading < SHADING_COUNT; shading++)
            glDeleteProgram(renderer->surfaces[pass][shading].id);
    for (int name = 0; name < PROGRAM_COUNT; name++) glDeleteProgram(renderer->programs[name].id);
    for (int layer = 0; layer < LAYER_COUNT; layer++) target_destroy(&renderer->layers[layer]);
    glDeleteBuffers(1, &renderer->frame_block);
    glDeleteSync(renderer->last_frame);
    quads_destroy(renderer);
    resources_forget(&renderer->resources);
    arena_free(&renderer->arena);
}

void render_forget_resources(Renderer *renderer) { resources_forget(&renderer->resources); }

bool prepare_layer(Renderer *renderer, const Scene *scene, Layer layer, TargetKind kind) {
    bool scaled = layer != LAYER_OUTPUT && renderer->options.kind == RENDERER_DEFAULT;
    float scale = scaled ? renderer->scale : 1;
    return target_prepare(&renderer->layers[layer], &renderer->resources, kind,
                          max_int((int)(scale * (float)scene->width_px + 0.5f), 1),
                          max_int((int)(scale * (float)scene->height_px + 0.5f), 1));
}

void bind_output(Renderer *renderer, const Scene *scene) {
    if (renderer->options.off_screen) {
        prepare_layer(renderer, scene, LAYER_OUTPUT, TARGET_COLOUR_DEPTH);
        return;
    }
    Target *window = &renderer->layers[LAYER_OUTPUT];
    *window = (Target){.width_px = scene->width_px, .height_px = scene->height_px};
    target_bind(window);
}

// A driver that does not wait for a display queues frames without bound: they show late, and the
// next upload has to wait for them all. So wait for the frame before, which leaves it one to work
// on.
static void keep_pace_with_driver(Renderer *renderer) {
    const GLuint64 most_ns = 2000000000; // a driver that has hung should not take the keyboard too
    GLsync this_frame = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (renderer->last_frame)
        glClientWaitSync(renderer->last_frame, GL_SYNC_FLUSH_COMMANDS_BIT, most_ns);
    glDeleteSync(renderer->last_frame);
    renderer->last_frame = this_frame;
}

void render_frame(Renderer *renderer, const Scene *scene) {
    // Another renderer may have used this context since the last frame.
    memset(renderer->resources.bound, 0, sizeof renderer->resources.bound);
    glClearColor(0, 0, 0, 1);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    if (!scene->has_world) {
        bind_output(renderer, scene);
        bind_frame(renderer, scene, NULL);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_overlay(renderer, scene);
    } else if (renderer->options.kind == RENDERER_CLASSIC) {
        render_classic(renderer, scene);
    } else {
        render_forward(renderer, scene);
    }
    keep_pace_with_driver(renderer);
}

SceneNeeds render_needs(const Renderer *renderer) {
    RenderOptions options = renderer->options;
    return (SceneNeeds){.no_casters =
                            options.kind == RENDERER_CLASSIC || options.quality == QUALITY_LOW};
}

void render_floor(Renderer *renderer, const Scene *scene, const Texture *texture) {
    memset(renderer->resources.bound, 0, sizeof renderer->resources.bound);
    bind_output(renderer, scene);
    bind_texture(&renderer->resources, UNIT_ALBEDO, texture);
    draw_full_screen(renderer, PROGRAM_FLOOR, (Vec2){0, 0});
}

void render_finish(void) { glFinish(); }

Image render_read_pixels(Renderer *renderer, Arena *arena) {
    const Target *output = &renderer->layers[LAYER_OUTPUT];
    Image image = {output->width_px, output->height_px, NULL};
    size_t row_bytes = (size_t)image.width * 4;
    image.rgba = arena_alloc(arena, image.height, row_bytes);
    uint8_t *spare_row = arena_alloc(arena, 1, row_bytes);
    target_bind(output);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba);
    // OpenGL's first row is the bottom one.
    for (int top = 0, bottom = image.height - 1; top < bottom; top++, bottom--) {
        memcpy(spare_row, image.rgba + top * row_bytes, row_bytes);
        memcpy(image.rgba + top * row_bytes, image.rgba + bottom * row_bytes, row_bytes);
        memcpy(image.rgba + bottom * row_bytes, spare_row, row_bytes);
    }
    for (size_t i = 3; i < image.height * row_bytes; i += 4) image.rgba[i] = 255;
    return image;
}
