// The default renderer: lamps, moon and flashlight in one pass over the world. Above low quality a
// shadow map is drawn before it, and bloom and anti-aliasing follow.
#include "render/renderer.h"

enum { BLOOM_HEIGHT_PX = 90 }; // fixed, so that the glow is as wide at 4K as at 720p

static bool draw_shadow_map(Renderer *renderer, const Scene *scene) {
    int side_px = renderer->options.quality == QUALITY_HIGH ? 1024 : 512;
    Target *map = &renderer->layers[LAYER_SHADOW];
    bind_gl_texture(&renderer->resources, UNIT_SHADOW, 0);
    if (!target_prepare(map, &renderer->resources, TARGET_SHADOW, side_px, side_px)) return false;
    bind_frame(renderer, scene, &scene->spotlight.camera);
    glClear(GL_DEPTH_BUFFER_BIT);
    // Push the depths back by their slope, or a surface would shadow itself in stripes.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(renderer->options.quality == QUALITY_HIGH ? 4.5f : 2, 24);
    draw_solids(renderer, scene, &scene->casters, PASS_DEPTH);
    for (uint32_t i = 0; i < scene->ghost_count; i++)
        if (scene->ghosts[i].opacity > 0.5f) draw_ghost_depth(renderer, &scene->ghosts[i]);
    glDisable(GL_POLYGON_OFFSET_FILL);
    return true;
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

static bool draw_world_to_texture(Renderer *renderer, const Scene *scene) {
    bool multisampled = renderer->options.quality == QUALITY_HIGH;
    TargetKind kind = multisampled ? TARGET_COLOUR : TARGET_COLOUR_DEPTH;
    if (!prepare_layer(renderer, scene, LAYER_WORLD, kind) ||
        (multisampled && !prepare_layer(renderer, scene, LAYER_MULTISAMPLED, TARGET_MULTISAMPLED)))
        return false;
    draw_world(renderer, scene);
    if (!multisampled) return true;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->layers[LAYER_WORLD].framebuffer);
    const Target *world = &renderer->layers[LAYER_WORLD];
    glBlitFramebuffer(0, 0, world->width_px, world->height_px, 0, 0, world->width_px,
                      world->height_px, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return true;
}

// Leaves the picture's bright parts, blurred, in LAYER_BLOOM. The blur has no fine detail left, and
// so is worked out at half the size.
static bool draw_bloom(Renderer *renderer, const Scene *scene) {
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
        if (!target_prepare(&renderer->layers[passes[i].to], &renderer->resources, TARGET_COLOUR,
                            passes[i].size * width_px, passes[i].size * BLOOM_HEIGHT_PX))
            return false;
        bind_gl_texture(&renderer->resources, UNIT_ALBEDO,
                        renderer->layers[passes[i].from].texture);
        draw_full_screen(renderer, passes[i].program, passes[i].steps);
    }
    return true;
}

static bool draw_world_stretched(Renderer *renderer, const Scene *scene) {
    if (!draw_world_to_texture(renderer, scene)) return false;
    bind_output(renderer, scene);
    const Target *small = &renderer->layers[LAYER_WORLD], *output = &renderer->layers[LAYER_OUTPUT];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, small->framebuffer);
    glBlitFramebuffer(0, 0, small->width_px, small->height_px, 0, 0, output->width_px,
                      output->height_px, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    return true;
}

static bool draw_world_finished(Renderer *renderer, const Scene *scene) {
    if (!draw_shadow_map(renderer, scene) || !draw_world_to_texture(renderer, scene) ||
        !draw_bloom(renderer, scene))
        return false;
    bind_output(renderer, scene);
    const Target *world = &renderer->layers[LAYER_WORLD];
    bind_gl_texture(&renderer->resources, UNIT_ALBEDO, world->texture);
    bind_gl_texture(&renderer->resources, UNIT_EXTRA, renderer->layers[LAYER_BLOOM].texture);
    if (world->width_px == renderer->layers[LAYER_OUTPUT].width_px)
        use_sampler(renderer, UNIT_ALBEDO, SAMPLER_NEAREST);
    draw_full_screen(renderer, PROGRAM_FINISH, (Vec2){world->width_px, world->height_px});
    use_sampler(renderer, UNIT_ALBEDO, SAMPLER_OWN);
    return true;
}

bool render_forward(Renderer *renderer, const Scene *scene) {
    if (renderer->options.quality != QUALITY_LOW) {
        if (!draw_world_finished(renderer, scene)) return false;
    } else if (renderer->scale == 1 || !draw_world_stretched(renderer, scene)) {
        bind_output(renderer, scene);
        draw_world(renderer, scene);
    }
    draw_overlay(renderer, scene);
    return true;
}
