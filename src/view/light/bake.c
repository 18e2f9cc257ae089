#include "view/light/bake.h"

#include <string.h>

enum { PADDED_SIDE = MAX_CHART_SIDE_PX + 2 };

static const Vec3 UP = {0, 1, 0};

// One more sample than there are texels on every side, so that blurring needs no neighbour.
typedef struct {
    float amount[PADDED_SIDE][PADDED_SIDE][CHANNEL_COUNT];
} Samples;

static uint8_t *lightmap_texel(Stage *stage, int x, int y) {
    return (uint8_t *)stage->lightmap.pixels + 4 * ((size_t)y * LIGHTMAP_WIDTH_PX + x);
}

static void take_sample(const Stage *stage, Vec3 at_m, Vec3 normal, float amount[CHANNEL_COUNT]) {
    LightSample sample = lighting_at(&stage->lighting, at_m, normal);
    float openness = lighting_openness(&stage->lighting, at_m, normal);
    // Direct light has its own shadows, so the brighter a spot is the less a corner dims it.
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        amount[channel] =
            sample.amount[channel] * lerp(openness, 1, 0.5f * saturate(sample.amount[channel]));
}

// Blurring takes the voxels' steps out of the shadows' edges.
static void store_blurred(Stage *stage, const Samples *samples, const Chart *chart,
                          float night_blur) {
    for (int y = 0; y < chart->height_px; y++) {
        for (int x = 0; x < chart->width_px; x++) {
            uint8_t *texel = lightmap_texel(stage, chart->x_px + x, chart->y_px + y);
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

void bake_chart(Stage *stage, const Chart *chart) {
    Samples samples;
    for (int y = -1; y <= chart->height_px; y++) {
        for (int x = -1; x <= chart->width_px; x++) {
            Vec2 share = {(float)x / (chart->width_px - 1), (float)y / (chart->height_px - 1)};
            take_sample(stage, between_corners(chart->corners_m, share),
                        between_corners(chart->normals, share), samples.amount[y + 1][x + 1]);
        }
    }
    store_blurred(stage, &samples, chart, 0.25f); // little, to keep the bars in a window's shape
}

// The sand is lit as if it were level; the shader adds its slopes, which digging changes.
static Vec3 on_sand(const Stage *stage, float x_m, float y_m) {
    Vec2 at_m = {x_m - TERRAIN_MARGIN_M, y_m - TERRAIN_MARGIN_M};
    float height_m = level_terrain_m(stage->level, at_m);
    // The sea takes its light from the same texels.
    return vec3_from_map(at_m,
                         stage->level->theme == THEME_BEACH ? max_float(height_m, 0) : height_m);
}

void bake_terrain_patch(Stage *stage, int patch) {
    int x_m = patch % stage->terrain.patches_across * PATCH_SIDE_M;
    int y_m = patch / stage->terrain.patches_across * PATCH_SIDE_M;
    float px_per_m = stage->terrain_light_px_per_m;
    Chart chart = {.x_px = (int)(x_m * px_per_m), .y_px = (int)(y_m * px_per_m)};
    chart.width_px = (int)((x_m + PATCH_SIDE_M) * px_per_m) - chart.x_px + 1;
    chart.height_px = (int)((y_m + PATCH_SIDE_M) * px_per_m) - chart.y_px + 1;
    Samples samples;
    for (int y = -1; y <= chart.height_px; y++)
        for (int x = -1; x <= chart.width_px; x++)
            take_sample(stage,
                        on_sand(stage, (chart.x_px + x) / px_per_m, (chart.y_px + y) / px_per_m),
                        UP, samples.amount[y + 1][x + 1]);
    store_blurred(stage, &samples, &chart, 1);

    for (int y = y_m; y <= y_m + PATCH_SIDE_M; y++) {
        for (int x = x_m; x <= x_m + PATCH_SIDE_M; x++) {
            VertexLight light =
                light_to_vertex(lighting_at(&stage->lighting, on_sand(stage, x, y), UP));
            memcpy(lightmap_texel(stage, x, stage->terrain_tint_row + y), light.tint,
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

void bake_built_vertices(Stage *stage, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count && i < stage->built.vertices.count; i++) {
        const Vertex *vertex = &stage->built.vertices.items[i];
        Vec3 at_m = drawn_out(stage->level, vertex->position_m);
        stage->baked.lights.items[i] =
            light_to_vertex(lighting_at(&stage->lighting, at_m, unpack_direction(vertex->normal)));
    }
}

// One light for a whole model: at the middle of a shelf's face, or just above anything else.
static VertexLight light_as_a_whole(const Stage *stage, const Furnishing *furnishing) {
    Vec3 at_m = box3_centre(furnishing->bounds_m), normal = {0, 0, 0};
    if (furnishing->recessed) {
        normal = transform_direction(&furnishing->transform, (Vec3){0, 0, 1});
        at_m = vec3_add_scaled(at_m, normal, 0.2f);
    } else {
        at_m.y = furnishing->bounds_m.max.y + 0.1f;
    }
    VertexLight light = light_to_vertex(lighting_at(&stage->lighting, at_m, normal));
    light.toward[3] = 127; // the shader shades each vertex by its normal
    return light;
}

void bake_furnishing(Stage *stage, Furnishing *furnishing) {
    if (furnishing->first_light < 0) {
        furnishing->light = light_as_a_whole(stage, furnishing);
        return;
    }
    const Rigid *rigid = furnishing->rigid;
    const Mesh *mesh = &rigid->mesh;
    VertexLight *lights = &stage->baked.lights.items[furnishing->first_light];
    for (uint32_t i = 0; i < rigid->own_vertex_count; i++) {
        Vec3 local_m = mesh->vertices.items[i].position_m;
        Vec3 normal = unpack_direction(mesh->vertices.items[i].normal);
        if (furnishing->recessed) {
            local_m = (Vec3){local_m.x * 0.9f, local_m.y, 0.08f};
            normal.z += 0.6f;
        }
        lights[i] = light_to_vertex(
            lighting_at(&stage->lighting, transform_point(&furnishing->transform, local_m),
                        vec3_normalize(transform_direction(&furnishing->transform, normal))));
    }
    for (uint32_t i = rigid->own_vertex_count; i < mesh->vertices.count; i++)
        lights[i] = lights[rigid->origins[i - rigid->own_vertex_count]];
}
