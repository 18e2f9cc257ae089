// Fills the uniform block of shaders/frame.glsl, which says what each field means.
#include "render/renderer.h"

typedef struct {
    Vec3 xyz;
    float w;
} Vec4;

typedef struct {
    mat4s view_projection, to_spot;
    Vec4 eye_and_time, eye_in_spot;
    Vec4 ray_forward, ray_right, ray_up;
    Vec4 spot_colour_and_haze, spot_lens;
    Vec4 shade_and_lightning, moonlight, lamps, fog, mist;
    Vec4 toward_moon_and_sea, terrain_scale, lightmap_scale;
    Vec4 glow_places[SCENE_MAX_GLOWS], glow_colours[SCENE_MAX_GLOWS];
} FrameBlock;
_Static_assert(sizeof(FrameBlock) <= FRAME_BLOCK_MAX_BYTES, "the driver's probe binds that much");

static void describe_spotlight(FrameBlock *block, const Scene *scene) {
    const Spotlight *spot = &scene->spotlight;
    const Camera *lamp = &spot->camera;
    block->to_spot =
        glms_mat4_inv(transform_from_axes(lamp->at_m, lamp->right, lamp->up, lamp->forward));
    block->eye_in_spot = (Vec4){transform_point(&block->to_spot, scene->camera.at_m), 0};
    block->spot_colour_and_haze = (Vec4){spot->colour, spot->haze};
    float depth_scale = lamp->far_m / (lamp->far_m - lamp->near_m);
    block->spot_lens = (Vec4){
        {1 / lamp->tan_half_angle.y, depth_scale, -depth_scale * lamp->near_m}, 1 / lamp->far_m};
}

static FrameBlock describe_world(const Scene *scene, const Camera *viewer) {
    const Camera *eye = &scene->camera;
    const Air *air = &scene->air;
    const Outdoors *outdoors = &scene->outdoors;
    FrameBlock block = {
        .view_projection = viewer->view_projection,
        .eye_and_time = {eye->at_m, scene->time_s},
        .ray_forward = {eye->forward},
        .ray_right = {vec3_scale(eye->right, eye->tan_half_angle.x)},
        .ray_up = {vec3_scale(eye->up, eye->tan_half_angle.y)},
        .shade_and_lightning = {air->shade, air->lightning},
        .moonlight = {air->moonlight, air->overcast},
        .lamps = {{air->lamps[0], air->lamps[1], air->lamps[2]}, scene->exposure},
        .fog = {air->fog, air->fog_per_m},
        .mist = {{air->mist, air->mist_floor_m, (float)scene->height_px / (float)scene->width_px}},
        .toward_moon_and_sea = {outdoors->toward_moon, outdoors->sea_level_m},
    };
    describe_spotlight(&block, scene);
    if (scene->lightmap)
        block.lightmap_scale = (Vec4){{1.0f / scene->lightmap->width,
                                       1.0f / scene->lightmap->height, outdoors->light_px_per_m},
                                      (float)outdoors->tint_row};
    if (outdoors->terrain)
        block.terrain_scale = (Vec4){{1.0f / outdoors->terrain->width,
                                      1.0f / outdoors->terrain->height, TERRAIN_TEXELS_PER_M},
                                     TERRAIN_MARGIN_M};
    for (uint32_t i = 0; i < scene->glow_count; i++) {
        const Glow *glow = &scene->glows[i];
        block.glow_places[i] = (Vec4){glow->at_m, 1 / (glow->radius_m * glow->radius_m)};
        block.glow_colours[i] = (Vec4){glow->colour};
    }
    return block;
}

void bind_frame(Renderer *renderer, const Scene *scene, const Camera *viewer) {
    FrameBlock block = viewer ? describe_world(scene, viewer) : (FrameBlock){0};
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK_BINDING, renderer->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    if (!viewer) return;
    bind_texture(&renderer->resources, UNIT_LIGHTMAP, scene->lightmap);
    bind_texture(&renderer->resources, UNIT_SPOT, scene->spotlight.pattern);
    use_sampler(renderer, UNIT_SPOT, SAMPLER_NEAREST);
    bind_texture(&renderer->resources, UNIT_MIST, scene->air.mist_pattern);
    bind_texture(&renderer->resources, UNIT_TERRAIN, scene->outdoors.terrain);
}
