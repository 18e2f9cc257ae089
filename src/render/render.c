#include "render/renderer.h"

#include <string.h>

const char *const RENDERER_NAMES[RENDERER_KIND_COUNT] = {"default", "classic"};
const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};

const char *render_driver_name(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "";
}

bool driver_is_named(const char *word) { return strstr(render_driver_name(), word) != NULL; }

bool render_is_software(void) {
    return driver_is_named("llvmpipe") || driver_is_named("softpipe") ||
           driver_is_named("SwiftShader") || driver_is_named("Software");
}

void render_set_scale(Renderer *renderer, float scale) { renderer->scale = clamp(scale, 0.1f, 1); }

static GLuint sampler_create(GLint shrink, GLint stretch) {
    GLuint sampler;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrink);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, stretch);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

void use_sampler(const Renderer *renderer, Unit unit, Sampler sampler) {
    glBindSampler(unit, renderer->thrifty ? renderer->samplers[sampler] : 0);
}

Renderer *render_create(RenderOptions options, Error *error) {
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->arena = arena;
    renderer->options = options;
    if (options.kind == RENDERER_DEFAULT && options.quality == QUALITY_HIGH)
        renderer->resources.filtering =
            render_is_software() ? FILTER_BETWEEN_MIPMAPS : FILTER_ANISOTROPIC;
    renderer->scale = 1;
    renderer->software = render_is_software();
    renderer->thrifty =
        options.kind == RENDERER_CLASSIC || (renderer->software && options.quality != QUALITY_HIGH);
    renderer->samplers[SAMPLER_NEAREST] = sampler_create(GL_NEAREST, GL_NEAREST);
    renderer->samplers[SAMPLER_ONE_MIPMAP] = sampler_create(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
    glGenBuffers(1, &renderer->frame_block);
    quads_create(renderer);
    if (programs_build(renderer, error)) return renderer;
    render_destroy(renderer);
    return NULL;
}

void render_destroy(Renderer *renderer) {
    if (!renderer) return;
    programs_destroy(renderer);
    glDeleteSamplers(SAMPLER_COUNT, renderer->samplers);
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
    static const SceneNeeds NEEDS[QUALITY_COUNT] = {
        [QUALITY_LOW] = {.no_casters = true, .error_px = 1.5f, .distant_m = 4},
        [QUALITY_MEDIUM] = {.error_px = 1.2f, .distant_m = 12},
        [QUALITY_HIGH] = {.error_px = 0.4f},
    };
    if (options.kind == RENDERER_CLASSIC) return NEEDS[QUALITY_LOW];
    SceneNeeds needs = NEEDS[options.quality];
    needs.error_px /= sqrtf(renderer->scale);
    return needs;
}

void render_floor(Renderer *renderer, const Scene *scene, const Texture *texture) {
    memset(renderer->resources.bound, 0, sizeof renderer->resources.bound);
    bind_output(renderer, scene);
    bind_texture(&renderer->resources, UNIT_ALBEDO, texture);
    draw_full_screen(renderer, PROGRAM_FLOOR, (Vec2){1, 1});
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
