#include "render/renderer.h"

#include <limits.h>
#include <string.h>

#include "os/log.h"

const char *const RENDERER_NAMES[RENDERER_KIND_COUNT] = {"default", "classic"};
const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};

const char *render_driver_name(void) { return driver_name(); }

bool render_is_software(void) { return driver_probe().software; }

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

static void destroy_layers(Renderer *renderer) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) target_destroy(&renderer->layers[layer]);
}

// Meshes and textures stay uploaded.
static void use_next_programs(Renderer *renderer) {
    programs_destroy(&renderer->programs);
    renderer->programs = renderer->next_programs;
    renderer->next_programs = (ProgramSet){0};
    RendererKind kind = renderer->options.kind = renderer->programs.kind;
    Quality quality = renderer->options.quality = renderer->programs.quality;
    renderer->thrifty = is_thrifty(&renderer->driver, kind, quality);
    renderer->resources.filtering = kind == RENDERER_CLASSIC || quality != QUALITY_HIGH
                                        ? FILTER_ONE_MIPMAP
                                    : renderer->driver.anisotropic ? FILTER_ANISOTROPIC
                                                                   : FILTER_BETWEEN_MIPMAPS;
    destroy_layers(renderer);
}

static bool switch_programs(Renderer *renderer, RendererKind kind, Quality quality,
                            int most_programs, Error *error) {
    ProgramSet *next = &renderer->next_programs;
    if (next->kind != kind || next->quality != quality) {
        programs_destroy(next);
        *next = (ProgramSet){kind, quality};
    }
    bool built = programs_build(next, &renderer->driver, most_programs, error);
    if (built) use_next_programs(renderer);
    if (error_is_set(error)) programs_destroy(next);
    return built;
}

bool render_change_quality(Renderer *renderer, Quality quality, int most_programs, Error *error) {
    quality = (Quality)min_int(quality, renderer->best_quality);
    return quality == renderer->options.quality ||
           switch_programs(renderer, renderer->options.kind, quality, most_programs, error);
}

Renderer *render_create(RenderOptions options, Error *error) {
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->arena = arena;
    renderer->options = options;
    renderer->driver = driver_probe();
    renderer->resources.max_texture_px = renderer->driver.max_texture_px;
    renderer->best_quality = QUALITY_HIGH;
    renderer->scale = 1;
    renderer->samplers[SAMPLER_NEAREST] = sampler_create(GL_NEAREST, GL_NEAREST);
    renderer->samplers[SAMPLER_ONE_MIPMAP] = sampler_create(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
    glGenBuffers(1, &renderer->frame_block);
    quads_create(renderer);
    if (switch_programs(renderer, options.kind, options.quality, INT_MAX, error)) return renderer;
    render_destroy(renderer);
    return NULL;
}

void render_destroy(Renderer *renderer) {
    if (!renderer) return;
    programs_destroy(&renderer->programs);
    programs_destroy(&renderer->next_programs);
    glDeleteSamplers(SAMPLER_COUNT, renderer->samplers);
    destroy_layers(renderer);
    glDeleteBuffers(1, &renderer->frame_block);
    glDeleteSync(renderer->last_frame);
    quads_destroy(renderer);
    resources_forget(&renderer->resources);
    arena_free(&renderer->arena);
}

void render_forget_resources(Renderer *renderer) { resources_forget(&renderer->resources); }

bool prepare_layer(Renderer *renderer, const Scene *scene, Layer layer, TargetKind kind) {
    bool scaled = layer != LAYER_OUTPUT && renderer->options.kind == RENDERER_DEFAULT;
    float most =
        (float)renderer->driver.max_target_px / (float)max_int(scene->width_px, scene->height_px);
    float scale = min_float(scaled ? renderer->scale : 1, most);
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

static bool draw_frame(Renderer *renderer, const Scene *scene) {
    // Another renderer may have used this context since the last frame.
    memset(renderer->resources.bound, 0, sizeof renderer->resources.bound);
    glClearColor(0, 0, 0, 1);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    if (scene->has_world)
        return renderer->options.kind == RENDERER_CLASSIC ? render_classic(renderer, scene)
                                                          : render_forward(renderer, scene);
    bind_output(renderer, scene);
    bind_frame(renderer, scene, NULL);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_overlay(renderer, scene);
    return true;
}

// Each quality needs fewer layers than the one above it, and low can do with none.
static bool lower_quality(Renderer *renderer) {
    RenderOptions options = renderer->options;
    Quality lower = options.kind == RENDERER_CLASSIC ? QUALITY_LOW : options.quality - 1;
    if (!switch_programs(renderer, RENDERER_DEFAULT, lower, INT_MAX, &(Error){0})) return false;
    renderer->best_quality = lower;
    warn("the graphics driver refuses a framebuffer, so the quality is %s", QUALITY_NAMES[lower]);
    return true;
}

void render_frame(Renderer *renderer, const Scene *scene) {
    while (!draw_frame(renderer, scene) && lower_quality(renderer)) continue;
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
