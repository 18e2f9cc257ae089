#include "view/show/scenery.h"

#include "base/noise.h"
#include "view/show/sprites.h"

#define PICTURE_FRAMES_PER_S 6.0f

// Pieces of building, furnishings and patches of terrain are numbered in one run, in that order.
static uint32_t patch_count(const Stage *stage) {
    return (uint32_t)(stage->terrain.patches_across * stage->terrain.patches_down);
}

static uint32_t part_count(const Stage *stage) {
    return stage->pieces.count + stage->furnishings.count + patch_count(stage);
}

static Box3 part_bounds(const Stage *stage, uint32_t part) {
    if (part < stage->pieces.count) return stage->pieces.items[part].bounds_m;
    part -= stage->pieces.count;
    if (part < stage->furnishings.count) return stage->furnishings.items[part].bounds_m;
    return stage->terrain.patches[part - stage->furnishings.count].bounds_m;
}

Scenery scenery_create(Arena *arena, const Stage *stage, uint32_t *most_draws) {
    uint32_t count = part_count(stage);
    *most_draws = FACETS_MOST_DRAWS + 4 * patch_count(stage);
    for (uint32_t i = 0; i < stage->furnishings.count; i++)
        *most_draws += stage->furnishings.items[i].rigid->pieces.count;
    Scenery scenery = {ARENA_NEW(arena, uint32_t, count),
                       ARENA_NEW(arena, uint32_t, stage->pieces.count),
                       ARENA_NEW(arena, uint8_t, count),
                       ARENA_NEW(arena, uint8_t, count),
                       facets_create(arena, stage),
                       {ARENA_NEW(arena, Draw, patch_count(stage) + 1), 0, patch_count(stage) + 1}};
    if (terrain_exists(&stage->terrain))
        scenery.outdoors =
            (Outdoors){.light_px_per_m = stage->terrain_light_px_per_m,
                       .tint_row = stage->terrain_tint_row,
                       .toward_moon = TOWARD_MOON,
                       .moon = assets_plain_image(stage->assets, "textures/moon.png"),
                       .clouds = assets_tiling_image(stage->assets, "textures/clouds.png"),
                       .ripples = assets_tiling_image(stage->assets, "textures/water_normal.png"),
                       .foam = assets_tiling_image(stage->assets, "textures/foam.png")};
    return scenery;
}

static float flame_level(float time_s, Vec3 at_m) {
    return 0.75f + 0.5f * noise2((Vec2){time_s * 6, at_m.x * 3 + at_m.z * 7}, 31);
}

static void show_furnishing(const Moment *moment, const Furnishing *furnishing, int seen_by) {
    const Air *air = &moment->scene->air;
    Vec3 at_m = box3_centre(furnishing->bounds_m);
    // Each keeps its own time, or all the palms would sway as one.
    float time_s = moment->time_s + at_m.x * 1.7f + at_m.z * 2.3f + 100;
    RigidPose pose = {
        .look = {.transform = furnishing->transform,
                 .first_light = furnishing->first_light,
                 .light = furnishing->light,
                 .glow = {air->lamps[furnishing->lamp_group],
                          1 - 0.55f * air->overcast + 6 * air->lightning,
                          flame_level(moment->time_s, at_m)},
                 .frame = fmodf(time_s * PICTURE_FRAMES_PER_S, FLIP_BOOK_SIDE * FLIP_BOOK_SIDE)},
        .time_s = time_s,
        .canvas = furnishing->canvas,
        .lettering = furnishing->lettering};
    moment_add(moment, seen_by, furnishing->bounds_m, furnishing->rigid, pose);
}

static Draw whole_mesh(const Mesh *mesh, Vec3 at_m) {
    return (Draw){.transform = glms_translate_make(to_glm(at_m)),
                  .mesh = mesh,
                  .index_count = mesh->indices.count,
                  .first_light = -1};
}

static float distance_on_map_m(const Moment *moment, Box3 box) {
    Vec2 eye_m = vec3_to_map(moment->scene->camera.at_m);
    return vec2_distance(box2_nearest((Box2){vec3_to_map(box.min), vec3_to_map(box.max)}, eye_m),
                         eye_m);
}

// The coarsest sheet that will do. None is chosen by where the holes are, so they cost nothing.
static int sand_detail(const Moment *moment, Box3 box_m) {
    static const float FROM_M[PATCH_DETAILS] = {0, 2.4f, 6, 14, 28};
    float reach_m = distance_on_map_m(moment, box_m) * clamp(moment_error_m(moment, 400), 0.55f, 1);
    int detail = PATCH_DETAILS - 1;
    while (detail > 0 && reach_m < FROM_M[detail]) detail--;
    return detail;
}

static void show_sand(const Moment *moment, Box3 box_m, int detail) {
    const Terrain *terrain = &moment->stage->terrain;
    Draw draw = whole_mesh(&terrain->details[detail], (Vec3){box_m.min.x, 0, box_m.min.z});
    draw.material = terrain->material;
    draw.out_of_beam = !moment_in_beam(moment, box_m);
    pack_direction(draw.light.toward, TOWARD_MOON);
    draw_list_push(&moment->scene->solids, draw);
}

static void show_patch(Scenery *scenery, const Moment *moment, const Patch *patch) {
    Box3 box_m = patch->bounds_m;
    if (patch->tidal && patch->lowest_m < moment->now->sea_level_m + 0.2f)
        draw_list_push(&scenery->sea, whole_mesh(&moment->stage->terrain.sea_patch,
                                                 (Vec3){box_m.min.x, 0, box_m.min.z}));
    if (patch->hidden) return;
    int detail = sand_detail(moment, box_m);
    if (detail >= QUARTER_DETAILS) show_sand(moment, box_m, detail);
    // The nearest quarter comes first, or the skirts of the others would be shaded for nothing.
    Vec3 middle_m = box3_centre(box_m), eye_m = moment->scene->camera.at_m;
    int nearest = (eye_m.x > middle_m.x) + 2 * (eye_m.z > middle_m.z);
    for (int i = 0; i < 4 && detail < QUARTER_DETAILS; i++) {
        Box3 quarter_m = box_m;
        *((i ^ nearest) & 1 ? &quarter_m.min.x : &quarter_m.max.x) = middle_m.x;
        *((i ^ nearest) & 2 ? &quarter_m.min.z : &quarter_m.max.z) = middle_m.z;
        if (sight_sees(moment->eye, quarter_m))
            show_sand(moment, quarter_m,
                      min_int(sand_detail(moment, quarter_m), QUARTER_DETAILS - 1));
    }
}

// Gives how many are seen. A counting sort by whole metres keeps ties in a fixed order, whichever
// other parts have been culled.
static uint32_t sort_by_distance(Scenery *scenery, const Moment *moment) {
    uint32_t starts[UINT8_MAX + 2] = {0}, count = part_count(moment->stage);
    for (uint32_t part = 0; part < count; part++) {
        Box3 box_m = part_bounds(moment->stage, part);
        scenery->seen_by[part] = (uint8_t)moment_sees(moment, box_m);
        if (!scenery->seen_by[part]) continue;
        scenery->distances_m[part] =
            (uint8_t)min_float(distance_on_map_m(moment, box_m), UINT8_MAX);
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
void scenery_show(Scenery *scenery, const Moment *moment) {
    const Stage *stage = moment->stage;
    uint32_t count = sort_by_distance(scenery, moment), piece_count = 0;
    uint32_t first_patch = stage->pieces.count + stage->furnishings.count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = scenery->by_distance[i];
        if (part < stage->pieces.count)
            scenery->pieces[piece_count++] = part;
        else if (part < first_patch)
            show_furnishing(moment, &stage->furnishings.items[part - stage->pieces.count],
                            scenery->seen_by[part]);
    }
    facets_show(&scenery->facets, moment, scenery->pieces, piece_count, scenery->seen_by);
    scenery->sea.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = scenery->by_distance[i];
        if (part >= first_patch && scenery->seen_by[part] & SEEN_BY_EYE)
            show_patch(scenery, moment, &stage->terrain.patches[part - first_patch]);
    }
    if (!terrain_exists(&stage->terrain)) return;
    draw_list_push(&scenery->sea, whole_mesh(&stage->terrain.open_sea, (Vec3){0, 0, 0}));
    Outdoors *outdoors = &moment->scene->outdoors;
    *outdoors = scenery->outdoors;
    outdoors->terrain = terrain_publish(&moment->stage->terrain);
    outdoors->sea = scenery->sea;
    outdoors->sea_level_m =
        lerp(moment->before->sea_level_m, moment->now->sea_level_m, moment->blend);
}

// A sheet of light from each column of panes, turned about the moon's ray to face the eye.
static void show_moon_shafts(const Moment *moment, const Lamp *window) {
    Scene *scene = moment->scene;
    Vec2 half_m = window->half_pane_m;
    float floor_m = level_ground_m(moment->level,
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
            (0.7f + 0.6f * noise2((Vec2){moment->time_s * 0.3f, top_m.x + top_m.z * 3}, 32));
        sprite_quad(scene, SPRITE_SHAFT, middle_m,
                    vec3_scale(vec3_normalize(across), half_m.x * 0.7f),
                    vec3_scale(window->shine, -length_m / 2),
                    sprite_light((Vec3){0.55f, 0.72f, 1}, strength));
    }
}

void scenery_show_glows(const Moment *moment) {
    Scene *scene = moment->scene;
    const Lighting *lighting = &moment->stage->lighting;
    for (uint32_t i = 0; i < lighting->lamps.count; i++) {
        const Lamp *lamp = &lighting->lamps.items[i];
        bool window = lamp->light.kind == LIGHT_WINDOW;
        float radius_m = window ? 5 * lamp->half_pane_m.y
                                : 0.25f + 0.75f * sqrtf(min_float(lamp->light.strength, 3));
        Vec3 reach = {2 * radius_m, 2 * radius_m, 2 * radius_m};
        if (!sight_sees(moment->eye,
                        (Box3){vec3_sub(lamp->at_m, reach), vec3_add(lamp->at_m, reach)}))
            continue;
        if (window) {
            show_moon_shafts(moment, lamp);
        } else if (lamp->visible) {
            float near = smoothstep(0.5f, 2.5f, vec3_distance(lamp->at_m, scene->camera.at_m));
            sprite_halo(scene, lamp->at_m, radius_m,
                        sprite_light(lamp->light.colour,
                                     0.22f * near * scene->air.lamps[lamp->light.group]));
        }
    }
}
