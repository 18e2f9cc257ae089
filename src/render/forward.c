// The default renderer: lamps, moon and flashlight in one pass over the world. Above low quality a
// shadow map is drawn before it, and bloom and anti-aliasing follow.
#include "render/renderer.h"

enum { BLOOM_HEIGHT_PX = 90 }; // fixed, so that the glow is as wide at 4K as at 720p

static void draw_shadow_map(Renderer *renderer, const Scene *scene) {
    int side_px = renderer->options.quality == QUALITY_HIGH ? 1024 : 512;
    Target *map = &renderer->layers[LAYER_SHADOW];
    bind_gl_texture(&renderer->resources, UNIT_SHADOW, 0);
    target_prepare(map, &renderer->resources, TARGET_SHADOW, side_px, side_px);
    bind_frame(renderer, scene, &scene->spotlight.camera);
    glClear(GL_DEPTH_BUFFER_BIT);
    // Push the depths back by their slope, or a surface would shadow itself in stripes.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(renderer->options.quality == QUALITY_HIGH ? 4.5f : 2, 24);
    draw_solids(renderer, scene, &scene->casters, PASS_DEPTH);
    for (uint32_t i = 0; i < scene->ghost_count; i++)
        if (scene->ghosts[i].opacity > 0.5f) draw_ghost_depth(renderer, &scene->ghosts[i]);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_world(Renderer *renderer, const Scene *scene) {
    bind_frame(renderer, scene, &scene->camera);
    bind_gl_texture(&renderer->resources, UNIT_SHADOW, renderer->layers[LAYER_SHADOW].texture);
    Vec3 fog = scene->air.fog;
    glClearColor(sqrtf(fog.x), sqrtf(fog.y), sqrtf(fog.z), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_solids(renderer, scene, &scene->solids, PASS_COLOUR);
    draw_translucent(renderer, scene);
}

static void draw_world_to_texture(Renderer *renderer, const Scene *scene) {
    bool multisampled = renderer->options.quality == QUALITY_HIGH;
    prepare_layer(renderer, scene, LAYER_WORLD, multisampled ? TARGET_COLOUR : TARGET_COLOUR_DEPTH);
    if (multisampled) prepare_layer(renderer, scene, LAYER_MULTISAMPLED, TARGET_MULTISAMPLED);
    draw_world(renderer, scene);
    if (!multisampled) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->layers[LAYER_WORLD].framebuffer);
    const Target *world = &renderer->layers[LAYER_WORLD];
    glBlitFramebuffer(0, 0, world->width_px, world->height_px, 0, 0, world->width_px,
                      world->height_px, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// Leaves the picture's bright parts, blurred, in LAYER_BLOOM. The blur has no fine detail left, and
// so is worked out at half the size.
static void draw_bloom(Renderer *renderer, const Scene *scene) {
    int width_px = clamp_int(BLOOM_HEIGHT_PX * scene->width_px / scene->height_px, 1, 512);
    const struct {
        Layer from, to;
        ProgramName program;
        int size;
        Vec2 steps;
    } passes[] = {
        {LAYER_WORLD, LAYER_BRIGHT, PROGRAM_BLOOM_GATHER, 2, {2 * width_px, 2 * BLOOM_HEIGHT_PX}},
        {LAYER_BRIGHT, LAYER_BLOOM_SPARE, PROGRAM_BLOOM_BLUR, 1, {width_px, FLT_MAX}},
        {LAYER_BLOOM_SPARE, LAYER_BLOOM, PROGRAM_BLOOM_BLUR, 1, {FLT_MAX, BLOOM_HEIGHT_PX}}};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        target_prepare(&renderer->layers[passes[i].to], &renderer->resources, TARGET_COLOUR,
                       passes[i].size * width_px, passes[i].size * BLOOM_HEIGHT_PX);
        bind_gl_texture(&renderer->resources, UNIT_ALBEDO,
                        renderer->layers[passes[i].from].texture);
        draw_full_screen(renderer, passes[i].program, passes[i].steps);
    }
}

static void draw_world_stretched(Renderer *renderer, const Scene *scene) {
    Target *small = &renderer->layers[LAYER_WORLD];
    prepare_layer(renderer, scene, LAYER_WORLD, TARGET_COLOUR_DEPTH);
    draw_world(renderer, scene);
    bind_output(renderer, scene);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, small->framebuffer);
    glBlitFramebuffer(0, 0, small->width_px, small->height_px, 0, 0, scene->width_px,
                      scene->height_px, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void render_forward(Renderer *renderer, const Scene *scene) {
    const Target *world = &renderer->layers[LAYER_WORLD];
    if (renderer->options.quality == QUALITY_LOW && renderer->scale < 1) {
        draw_world_stretched(renderer, scene);
    } else if (renderer->options.quality == QUALITY_LOW) {
        bind_output(renderer, scene);
        draw_world(renderer, scene);
    } else {
        draw_shadow_map(renderer, scene);
        draw_world_to_texture(renderer, scene);
        draw_bloom(renderer, scene);
        bind_output(renderer, scene);
        bind_gl_texture(&renderer->resources, UNIT_ALBEDO, renderer->layers[LAYER_WORLD].texture);
        bind_gl_texture(&renderer->resources, UNIT_EXTRA, renderer->layers[LAYER_BLOOM].texture);
        if (renderer->scale == 1) use_sampler(renderer, UNIT_ALBEDO, SAMPLER_NEAREST);
        draw_full_screen(renderer, PROGRAM_FINISH, (Vec2){world->width_px, world->height_px});
        use_sampler(renderer, UNIT_ALBEDO, SAMPLER_OWN);
    }
    draw_overlay(renderer, scene);
}
