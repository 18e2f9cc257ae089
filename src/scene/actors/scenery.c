#include "scene/actors/scenery.h"

#include "base/noise.h"
#include "scene/actors/lairs.h"
#include "scene/effects/sprites.h"
#include "scene/fight/stack_actors.h"
#include "scene/light/lamp_actors.h"

#define PICTURE_FRAMES_PER_S 6.0f

// Pieces of building, prop instances and patches of terrain are numbered in one run, in that order.
static uint32_t patch_count(const LevelGeometry *geometry) {
    return (uint32_t)(geometry->terrain.patches_across * geometry->terrain.patches_down);
}

static uint32_t part_count(const LevelGeometry *geometry) {
    return geometry->pieces.count + geometry->instances.count + patch_count(geometry);
}

static Box3 part_bounds(const LevelGeometry *geometry, uint32_t part) {
    if (part < geometry->pieces.count) return geometry->pieces.items[part].bounds_m;
    part -= geometry->pieces.count;
    if (part < geometry->instances.count) return geometry->instances.items[part].bounds_m;
    return geometry->terrain.patches[part - geometry->instances.count].bounds_m;
}

Scenery scenery_create(Arena *arena, const LevelGeometry *geometry, uint32_t *most_draws) {
    uint32_t count = part_count(geometry);
    *most_draws = FACETS_MOST_DRAWS + 4 * patch_count(geometry);
    for (uint32_t i = 0; i < geometry->instances.count; i++)
        *most_draws += geometry->instances.items[i].node_model->pieces.count;
    Scenery scenery = {
        ARENA_NEW(arena, uint32_t, count),
        ARENA_NEW(arena, uint32_t, geometry->pieces.count),
        ARENA_NEW(arena, uint8_t, count),
        ARENA_NEW(arena, uint8_t, count),
        facets_create(arena, geometry),
        {ARENA_NEW(arena, Draw, patch_count(geometry) + 1), 0, patch_count(geometry) + 1}};
    if (terrain_exists(&geometry->terrain))
        scenery.outdoors = (Outdoors){
            .light_px_per_m = geometry->terrain_light_px_per_m,
            .tint_row = geometry->terrain_tint_row,
            .toward_moon = TOWARD_MOON,
            .moon = assets_plain_image(geometry->assets, "textures/moon.png"),
            .clouds = assets_tiling_image(geometry->assets, "textures/clouds.png"),
            .ripples = assets_tiling_image(geometry->assets, "textures/water_normal.png"),
            .foam = assets_tiling_image(geometry->assets, "textures/foam.png")};
    return scenery;
}

static float flame_level(float time_s, Vec3 at_m) {
    return 0.75f + 0.5f * noise2((Vec2){time_s * 6, at_m.x * 3 + at_m.z * 7}, 31);
}

static void draw_instance(const Furniture *furniture, const DrawContext *context,
                          const PropInstance *instance, int seen_by) {
    if (instance->prop && context->now->props[instance->prop - 1] & PROP_GONE) return;
    const Air *air = &context->scene->air;
    Vec3 at_m = box3_centre(instance->bounds_m);
    // Each keeps its own time, or all the palms would sway as one.
    float time_s = context->time_s + at_m.x * 1.7f + at_m.z * 2.3f + 100;
    float lit = instance->prop ? lamp_glow(context, instance->prop - 1) : 1;
    NodeModelPose pose = {
        .look = {.transform = instance->transform,
                 .first_light = instance->first_light,
                 .light = instance->light,
                 .glow = {lit * air->lamps[instance->lamp_group],
                          1 - 0.55f * air->overcast + 6 * air->lightning,
                          lit > 0 ? lit * flame_level(context->time_s, at_m) : -1},
                 .frame = fmodf(time_s * PICTURE_FRAMES_PER_S, FLIP_BOOK_SIDE * FLIP_BOOK_SIDE)},
        .time_s = time_s,
        .canvas = instance->canvas,
        .lettering = instance->lettering};
    if (instance->prop) {
        uint32_t prop = instance->prop - 1;
        pose.look.transform = lair_breathing(context, prop, pose.look.transform);
        pose.look.transform = stack_trembling(context, prop, pose.look.transform);
        furniture_pose(furniture, context, prop, &pose);
        furniture_ransack(furniture, context, prop, instance->node_model, &pose);
    }
    context_add(context, seen_by, instance->bounds_m, instance->node_model, pose);
}

static Draw whole_mesh(const Mesh *mesh, Vec3 at_m) {
    return (Draw){.transform = glms_translate_make(to_glm(at_m)),
                  .mesh = mesh,
                  .index_count = mesh->indices.count,
                  .first_light = -1};
}

static float distance_on_map_m(const DrawContext *context, Box3 box) {
    Vec2 eye_m = vec3_to_map(context->scene->camera.at_m);
    return vec2_distance(box2_nearest((Box2){vec3_to_map(box.min), vec3_to_map(box.max)}, eye_m),
                         eye_m);
}

// The coarsest sheet that will do. None is chosen by where the holes are, so they cost nothing.
static int sand_detail(const DrawContext *context, Box3 box_m) {
    static const float FROM_M[PATCH_DETAILS] = {0, 2.4f, 6, 14, 28};
    float reach_m =
        distance_on_map_m(context, box_m) * clamp(context_error_m(context, 400), 0.55f, 1);
    int detail = PATCH_DETAILS - 1;
    while (detail > 0 && reach_m < FROM_M[detail]) detail--;
    return detail;
}

static void draw_sand(const DrawContext *context, Box3 box_m, int detail) {
    const Terrain *terrain = &context->geometry->terrain;
    Draw draw = whole_mesh(&terrain->details[detail], (Vec3){box_m.min.x, 0, box_m.min.z});
    draw.material = terrain->material;
    draw.out_of_beam = !context_in_beam(context, box_m);
    pack_direction(draw.light.toward, TOWARD_MOON);
    draw_list_push(&context->scene->solids, draw);
}

static void draw_patch(Scenery *scenery, const DrawContext *context, const Patch *patch) {
    Box3 box_m = patch->bounds_m;
    if (patch->tidal && patch->lowest_m < context->now->sea_level_m + 0.2f)
        draw_list_push(&scenery->sea, whole_mesh(&context->geometry->terrain.sea_patch,
                                                 (Vec3){box_m.min.x, 0, box_m.min.z}));
    if (patch->hidden) return;
    int detail = sand_detail(context, box_m);
    if (detail >= QUARTER_DETAILS) draw_sand(context, box_m, detail);
    // The nearest quarter comes first, or the skirts of the others would be shaded for nothing.
    Vec3 middle_m = box3_centre(box_m), eye_m = context->scene->camera.at_m;
    int nearest = (eye_m.x > middle_m.x) + 2 * (eye_m.z > middle_m.z);
    for (int i = 0; i < 4 && detail < QUARTER_DETAILS; i++) {
        Box3 quarter_m = box_m;
        *((i ^ nearest) & 1 ? &quarter_m.min.x : &quarter_m.max.x) = middle_m.x;
        *((i ^ nearest) & 2 ? &quarter_m.min.z : &quarter_m.max.z) = middle_m.z;
        if (sight_sees(context->eye, quarter_m))
            draw_sand(context, quarter_m,
                      min_int(sand_detail(context, quarter_m), QUARTER_DETAILS - 1));
    }
}

// Gives how many are seen. A counting sort by whole metres keeps ties in a fixed order, whichever
// other parts have been culled.
static uint32_t sort_by_distance(Scenery *scenery, const DrawContext *context) {
    uint32_t starts[UINT8_MAX + 2] = {0}, count = part_count(context->geometry);
    for (uint32_t part = 0; part < count; part++) {
        Box3 box_m = part_bounds(context->geometry, part);
        scenery->seen_by[part] = (uint8_t)context_sees(context, box_m);
        if (!scenery->seen_by[part]) continue;
        scenery->distances_m[part] =
            (uint8_t)min_float(distance_on_map_m(context, box_m), UINT8_MAX);
        starts[scenery->distances_m[part] + 1]++;
    }
    for (size_t i = 1; i < COUNT_OF(starts); i++) starts[i] += starts[i - 1];
    for (uint32_t part = 0; part < count; part++)
        if (scenery->seen_by[part])
            scenery->by_distance[starts[scenery->distances_m[part]]++] = part;
    return starts[UINT8_MAX + 1];
}

// Furniture, then the building, then sand: each is dearer to shade than the last and mostly lies
// behind it, so the depth test spares what matters. Within each, the nearest comes first.
void scenery_draw(Scenery *scenery, const Furniture *furniture, const DrawContext *context) {
    const LevelGeometry *geometry = context->geometry;
    uint32_t count = sort_by_distance(scenery, context), piece_count = 0;
    uint32_t first_patch = geometry->pieces.count + geometry->instances.count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = scenery->by_distance[i];
        if (part < geometry->pieces.count)
            scenery->pieces[piece_count++] = part;
        else if (part < first_patch)
            draw_instance(furniture, context,
                          &geometry->instances.items[part - geometry->pieces.count],
                          scenery->seen_by[part]);
    }
    chunks_draw(&scenery->facets, context, scenery->pieces, piece_count, scenery->seen_by);
    scenery->sea.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = scenery->by_distance[i];
        if (part >= first_patch && scenery->seen_by[part] & SEEN_BY_EYE)
            draw_patch(scenery, context, &geometry->terrain.patches[part - first_patch]);
    }
    if (!terrain_exists(&geometry->terrain)) return;
    draw_list_push(&scenery->sea, whole_mesh(&geometry->terrain.open_sea, (Vec3){0, 0, 0}));
    Outdoors *outdoors = &context->scene->outdoors;
    *outdoors = scenery->outdoors;
    outdoors->terrain = terrain_publish(&context->geometry->terrain);
    outdoors->sea = scenery->sea;
    outdoors->sea_level_m =
        lerp(context->before->sea_level_m, context->now->sea_level_m, context->blend);
}

// A sheet of light from each column of panes, turned about the moon's ray to face the eye.
static void draw_moon_shafts(const DrawContext *context, const Lamp *window) {
    Scene *scene = context->scene;
    Vec2 half_m = window->half_pane_m;
    float floor_m = level_ground_m(context->level,
                                   vec3_to_map(vec3_add_scaled(window->at_m, window->front, 0.5f)));
    for (int pane = 0; pane < 4; pane++) {
        Vec3 top_m =
            vec3_add_scaled(window->at_m, window->across, half_m.x * (pane % 2 ? 0.5f : -0.5f));
        top_m.y += half_m.y * (pane / 2 ? 0.55f : -0.3f);
        float length_m = (top_m.y - floor_m) / -window->shine.y;
        Vec3 middle_m = vec3_add_scaled(top_m, window->shine, length_m / 2 + 0.1f);
        Vec3 to_eye = vec3_sub(scene->camera.at_m, middle_m);
        Vec3 across = vec3_cross(window->shine, to_eye);
        // It thins as the eye comes into it or looks along it, where the sheet would show.
        float strength =
            0.075f * smoothstep(0.4f, 2, vec3_length(across)) * (1 + 3 * scene->air.lightning) *
            (0.7f + 0.6f * noise2((Vec2){context->time_s * 0.3f, top_m.x + top_m.z * 3}, 32));
        sprite_quad(scene, SPRITE_SHAFT, middle_m,
                    vec3_scale(vec3_normalize(across), half_m.x * 0.7f),
                    vec3_scale(window->shine, -length_m / 2),
                    context->level->dawn ? sprite_light((Vec3){1, 0.74f, 0.4f}, 2 * strength)
                                         : sprite_light((Vec3){0.55f, 0.72f, 1}, strength));
    }
}

void scenery_draw_glows(const DrawContext *context) {
    Scene *scene = context->scene;
    const Lighting *lighting = &context->geometry->lighting;
    for (uint32_t i = 0; i < lighting->lamps.count; i++) {
        const Lamp *lamp = &lighting->lamps.items[i];
        bool window = lamp->light.kind == LIGHT_WINDOW;
        float radius_m = window ? 5 * lamp->half_pane_m.y
                                : 0.25f + 0.75f * sqrtf(min_float(lamp->light.strength, 3));
        Vec3 reach = {2 * radius_m, 2 * radius_m, 2 * radius_m};
        if (!sight_sees(context->eye,
                        (Box3){vec3_sub(lamp->at_m, reach), vec3_add(lamp->at_m, reach)}))
            continue;
        if (window) {
            draw_moon_shafts(context, lamp);
        } else if (lamp->visible) {
            float near = smoothstep(0.5f, 2.5f, vec3_distance(lamp->at_m, scene->camera.at_m));
            float lit = lamp_glow(context, lamp->prop);
            sprite_halo(scene, lamp->at_m, radius_m,
                        sprite_light(lamp->light.colour,
                                     0.22f * near * lit * scene->air.lamps[lamp->light.group]));
        }
    }
}
