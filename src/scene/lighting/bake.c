#include "scene/lighting/bake.h"

#include <string.h>

enum { PADDED_SIDE = MAX_CHART_SIDE_PX + 2 };

static const Vec3 UP = {0, 1, 0};

// One more sample than there are texels on every side, so that blurring needs no neighbour.
typedef struct {
    float amount[PADDED_SIDE][PADDED_SIDE][CHANNEL_COUNT];
} Samples;

static uint8_t *lightmap_texel(LevelGeometry *geometry, int x, int y) {
    return (uint8_t *)geometry->lightmap.pixels + 4 * ((size_t)y * LIGHTMAP_WIDTH_PX + x);
}

static void take_sample(const LevelGeometry *geometry, Vec3 at_m, Vec3 normal,
                        float amount[CHANNEL_COUNT]) {
    LightSample sample = lighting_at(&geometry->lighting, at_m, normal);
    float openness = lighting_openness(&geometry->lighting, at_m, normal);
    // Direct light has its own shadows, so the brighter a spot is the less a corner dims it.
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        amount[channel] =
            sample.amount[channel] * lerp(openness, 1, 0.5f * saturate(sample.amount[channel]));
}

// Blurring takes the voxels' steps out of the shadows' edges.
static void store_blurred(LevelGeometry *geometry, const Samples *samples, const Chart *chart,
                          float night_blur) {
    for (int y = 0; y < chart->height_px; y++) {
        for (int x = 0; x < chart->width_px; x++) {
            uint8_t *texel = lightmap_texel(geometry, chart->x_px + x, chart->y_px + y);
            for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
                float sum = 0;
                for (int i = 0; i < 9; i++)
                    sum += samples->amount[y + i / 3][x + i % 3][channel] * (i / 3 == 1 ? 2 : 1) *
                           (i % 3 == 1 ? 2 : 1);
                float sharp = samples->amount[y + 1][x + 1][channel];
                texel[channel] =
                    pack_light(lerp(sharp, sum / 16, channel == CHANNEL_NIGHT ? night_blur : 1));
            }
        }
    }
}

static Vec3 between_corners(const Vec3 corners[4], Vec2 share) {
    return vec3_lerp(vec3_lerp(corners[0], corners[1], share.x),
                     vec3_lerp(corners[3], corners[2], share.x), share.y);
}

void bake_chart(LevelGeometry *geometry, const Chart *chart) {
    Samples samples;
    for (int y = -1; y <= chart->height_px; y++) {
        for (int x = -1; x <= chart->width_px; x++) {
            Vec2 share = {(float)x / (chart->width_px - 1), (float)y / (chart->height_px - 1)};
            take_sample(geometry, between_corners(chart->corners_m, share),
                        between_corners(chart->normals, share), samples.amount[y + 1][x + 1]);
        }
    }
    store_blurred(geometry, &samples, chart, 0.25f); // little, to keep the bars in a window's shape
}

// The sand is lit as if it were level; the shader adds its slopes, which digging changes.
static Vec3 on_sand(const LevelGeometry *geometry, float x_m, float y_m) {
    Vec2 at_m = {x_m - TERRAIN_MARGIN_M, y_m - TERRAIN_MARGIN_M};
    float height_m = level_terrain_m(geometry->level, at_m);
    // The sea takes its light from the same texels.
    return vec3_from_map(at_m, level_has_sea(geometry->level) ? max_float(height_m, 0) : height_m);
}

void bake_terrain_patch(LevelGeometry *geometry, int patch) {
    int x_m = patch % geometry->terrain.patches_across * PATCH_SIDE_M;
    int y_m = patch / geometry->terrain.patches_across * PATCH_SIDE_M;
    float px_per_m = geometry->terrain_light_px_per_m;
    Chart chart = {.x_px = (int)(x_m * px_per_m), .y_px = (int)(y_m * px_per_m)};
    chart.width_px = (int)((x_m + PATCH_SIDE_M) * px_per_m) - chart.x_px + 1;
    chart.height_px = (int)((y_m + PATCH_SIDE_M) * px_per_m) - chart.y_px + 1;
    Samples samples;
    for (int y = -1; y <= chart.height_px; y++)
        for (int x = -1; x <= chart.width_px; x++)
            take_sample(geometry,
                        on_sand(geometry, (chart.x_px + x) / px_per_m, (chart.y_px + y) / px_per_m),
                        UP, samples.amount[y + 1][x + 1]);
    store_blurred(geometry, &samples, &chart, 1);

    for (int y = y_m; y <= y_m + PATCH_SIDE_M; y++) {
        for (int x = x_m; x <= x_m + PATCH_SIDE_M; x++) {
            VertexLight light =
                light_to_vertex(lighting_at(&geometry->lighting, on_sand(geometry, x, y), UP));
            memcpy(lightmap_texel(geometry, x, geometry->terrain_tint_row + y), light.tint,
                   sizeof light.tint);
        }
    }
}

static bool is_sunk(const Level *level, Vec3 at_m) {
    return cell_blocks_sight(level_cell_at(level, vec3_to_map(at_m)));
}

// A corner that is sunk in a wall or a shelf is lit as if it had been drawn out into the open.
static Vec3 drawn_out(const Level *level, Vec3 at_m) {
    if (!is_sunk(level, at_m)) return at_m;
    for (int i = 0; i < 4; i++) {
        Vec3 nudged_m = vec3_add(at_m, (Vec3){i % 2 ? 0.3f : -0.3f, 0, i / 2 ? 0.3f : -0.3f});
        if (!is_sunk(level, nudged_m)) return nudged_m;
    }
    return at_m;
}

void bake_built_vertices(LevelGeometry *geometry, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count && i < geometry->built.vertices.count; i++) {
        const Vertex *vertex = &geometry->built.vertices.items[i];
        Vec3 at_m = drawn_out(geometry->level, vertex->position_m);
        geometry->baked.lights.items[i] = light_to_vertex(
            lighting_at(&geometry->lighting, at_m, unpack_direction(vertex->normal)));
    }
}

// One light for a whole model: at the middle of a shelf's face, or just above anything else.
static VertexLight light_as_a_whole(const LevelGeometry *geometry, const PropInstance *instance) {
    Vec3 at_m = box3_centre(instance->bounds_m), normal = {0, 0, 0};
    if (instance->recessed) {
        normal = transform_direction(&instance->transform, (Vec3){0, 0, 1});
        at_m = vec3_add_scaled(at_m, normal, 0.2f);
    } else {
        at_m.y = instance->bounds_m.max.y + 0.1f;
    }
    VertexLight light = light_to_vertex(lighting_at(&geometry->lighting, at_m, normal));
    light.toward[3] = 127; // the shader shades each vertex by its normal
    return light;
}

void bake_instance(LevelGeometry *geometry, PropInstance *instance) {
    if (instance->first_light < 0) {
        instance->light = light_as_a_whole(geometry, instance);
        return;
    }
    const NodeModel *node_model = instance->node_model;
    const Mesh *mesh = &node_model->mesh;
    VertexLight *lights = &geometry->baked.lights.items[instance->first_light];
    for (uint32_t i = 0; i < node_model->own_vertex_count; i++) {
        Vec3 local_m = mesh->vertices.items[i].position_m;
        Vec3 normal = unpack_direction(mesh->vertices.items[i].normal);
        if (instance->recessed) {
            local_m = (Vec3){local_m.x * 0.9f, local_m.y, 0.08f};
            normal.z += 0.6f;
        }
        lights[i] = light_to_vertex(
            lighting_at(&geometry->lighting, transform_point(&instance->transform, local_m),
                        vec3_normalize(transform_direction(&instance->transform, normal))));
    }
    for (uint32_t i = node_model->own_vertex_count; i < mesh->vertices.count; i++)
        lights[i] = lights[node_model->origins[i - node_model->own_vertex_count]];
}
