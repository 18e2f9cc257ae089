#include "scene/lighting/bake.h"

#include <string.h>

#include "scene/lighting/fill.h"

// One more sample than there are texels on every side, so that blurring needs no neighbour.
enum { PADDED_SIDE = MAX_CHART_SIDE_PX + 2, MAX_PADDED = PADDED_SIDE * PADDED_SIDE };
enum { MAX_PATCH_LAYERS = 64 };

static const Vec3 UP = {0, 1, 0};

// Where light is sampled.
typedef struct {
    Vec3 at_m, normal;
} Site;

static Box3 bounds_of(const Site *sites, int count) {
    Box3 box_m = BOX3_EMPTY;
    for (int i = 0; i < count; i++) box_m = box3_with(box_m, sites[i].at_m);
    return box_m;
}

// Writes one source's layer of a patch, from what it gives at each site.
typedef void LayerFn(const LightPatch *patch, const float *amounts, const void *with, uint8_t *out);

static bool is_dark(const uint8_t *amounts, int count) {
    for (int i = 0; i < count; i++)
        if (amounts[i] > 1) return false;
    return true;
}

// Gives the patch a layer for each source that lights it. `toward`, unless NULL, has a sum for each
// site.
static void find_layers(LevelGeometry *geometry, LightPatch *patch, const Site *sites, int count,
                        Vec3 *toward, LayerFn *store, const void *with) {
    const Lighting *lighting = &geometry->lighting;
    CellBox cells = cell_box_union(cells_near(lighting->level, patch->bounds_m.min, 1),
                                   cells_near(lighting->level, patch->bounds_m.max, 1));
    LightLayer layers[MAX_PATCH_LAYERS];
    int size = patch->width * patch->height;
    Arena scratch = {.block_bytes = 8 * (size_t)count + 256};
    float *amounts = NULL;
    uint8_t *packed = NULL;
    for (uint32_t i = 0; i < lighting->sources.count && patch->layer_count < MAX_PATCH_LAYERS;
         i++) {
        const LightSource *source = &lighting->sources.items[i];
        if (geometry->layers.samples_left <= 0 || !source_may_light(lighting, source, cells))
            continue;
        if (!amounts) amounts = ARENA_NEW(&scratch, float, count);
        if (!packed) packed = ARENA_NEW(&scratch, uint8_t, size);
        geometry->layers.samples_left -= count;
        for (int site = 0; site < count; site++)
            amounts[site] =
                lighting_from_source(lighting, source, sites[site].at_m, sites[site].normal,
                                     toward ? &toward[site] : &(Vec3){0});
        store(patch, amounts, with, packed);
        if (!is_dark(packed, size))
            layers[patch->layer_count++] =
                (LightLayer){i, arena_copy(geometry->arena, packed, size, 1)};
    }
    arena_free(&scratch);
    if (patch->layer_count > 0)
        patch->layers = arena_copy(geometry->arena, layers, patch->layer_count, sizeof *layers);
}

// Direct light has its own shadows, so the brighter a spot is the less a corner dims it.
static float in_corner(float amount, float openness) {
    return amount * lerp(openness, 1, 0.5f * saturate(amount));
}

// Blurring takes the voxels' steps out of the shadows' edges. `out` has `stride` bytes a texel.
static void pack_blurred(const float *padded, int width, int y, float blur, uint8_t *out,
                         int stride) {
    const float *above = padded + (size_t)y * (width + 2), *row = above + width + 2,
                *below = row + width + 2;
    for (int x = 0; x < width; x++, out += stride) {
        float sum = above[x] + 2 * above[x + 1] + above[x + 2] +
                    2 * (row[x] + 2 * row[x + 1] + row[x + 2]) + below[x] + 2 * below[x + 1] +
                    below[x + 2];
        *out = pack_light(lerp(row[x + 1], sum / 16, blur));
    }
}

static void store_texel_layer(const LightPatch *patch, const float *amounts, const void *with,
                              uint8_t *out) {
    const float *openness = with;
    float dimmed[MAX_PADDED];
    for (int i = 0; i < (patch->width + 2) * (patch->height + 2); i++)
        dimmed[i] = in_corner(amounts[i], openness[i]);
    for (int y = 0; y < patch->height; y++)
        pack_blurred(dimmed, patch->width, y, 1, out + (size_t)y * patch->width, 1);
}

// The sites are in rows, with the padding.
static void bake_texels(LevelGeometry *geometry, const Chart *chart, const Site *sites,
                        float night_blur) {
    int width = chart->width_px, height = chart->height_px, count = (width + 2) * (height + 2);
    float amounts[CHANNEL_COUNT][MAX_PADDED], openness[MAX_PADDED];
    for (int i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it allows a chart of negative size
        LightSample sample = lighting_at(&geometry->lighting, sites[i].at_m, sites[i].normal);
        openness[i] = lighting_openness(&geometry->lighting, sites[i].at_m, sites[i].normal);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            amounts[channel][i] = in_corner(sample.amount[channel], openness[i]);
    }
    for (int y = 0; y < height; y++)
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            pack_blurred(amounts[channel], width, y, channel == CHANNEL_NIGHT ? night_blur : 1,
                         texture_texel(&geometry->lightmap, chart->x_px, chart->y_px + y) + channel,
                         4);

    LightPatch patch = {PATCH_AMOUNTS, bounds_of(sites, count), chart->x_px, chart->y_px, width,
                        height};
    // The sand's light is also that of its holes and heaps, and of the sea above it.
    patch.bounds_m.min.y -= 1;
    patch.bounds_m.max.y += 1 + geometry->level->tide_m;
    find_layers(geometry, &patch, sites, count, NULL, store_texel_layer, openness);
    if (patch.layer_count == 0) return;
    uint8_t *base = arena_alloc(geometry->arena, (size_t)width * height, 4);
    for (int y = 0; y < height; y++)
        memcpy(base + (size_t)4 * y * width,
               texture_texel(&geometry->lightmap, chart->x_px, chart->y_px + y), (size_t)4 * width);
    patch.base = base;
    layers_add(&geometry->layers, geometry->arena, patch);
}

static void store_vertex_layer(const LightPatch *patch, const float *amounts, const void *with,
                               uint8_t *out) {
    (void)with;
    for (int i = 0; i < patch->width * patch->height; i++) out[i] = pack_light(amounts[i]);
}

// Bumps and highlights lean toward every lamp, lit or not: in the dark that does not show.
static void bake_vertices(LevelGeometry *geometry, LightPatch patch, const Site *sites,
                          VertexLight *out) {
    int count = patch.width * patch.height;
    Arena scratch = {.block_bytes = count * sizeof(Vec3) + 256};
    Vec3 *toward = ARENA_NEW(&scratch, Vec3, count);
    for (int i = 0; i < count; i++) {
        LightSample sample = lighting_at(&geometry->lighting, sites[i].at_m, sites[i].normal);
        out[i] = light_to_vertex(sample);
        toward[i] = sample.toward;
    }
    find_layers(geometry, &patch, sites, count, toward, store_vertex_layer, NULL);
    for (int i = 0; i < count; i++) {
        if (patch.layer_count > 0) pack_direction(out[i].toward, vec3_normalize(toward[i]));
        // One light for a whole model leaves the shader to shade each vertex by its normal.
        if (patch.first_light < 0) out[i].toward[3] = INT8_MAX;
    }
    arena_free(&scratch);
    if (patch.layer_count == 0) return;
    patch.base = arena_copy(geometry->arena, out, count, sizeof *out);
    layers_add(&geometry->layers, geometry->arena, patch);
}

static Vec3 between_corners(const Vec3 corners[4], Vec2 share) {
    return vec3_lerp(vec3_lerp(corners[0], corners[1], share.x),
                     vec3_lerp(corners[3], corners[2], share.x), share.y);
}

void bake_chart(LevelGeometry *geometry, const Chart *chart) {
    Site sites[MAX_PADDED], *site = sites;
    for (int y = -1; y <= chart->height_px; y++) {
        for (int x = -1; x <= chart->width_px; x++) {
            Vec2 share = {(float)x / (chart->width_px - 1), (float)y / (chart->height_px - 1)};
            *site++ = (Site){between_corners(chart->corners_m, share),
                             between_corners(chart->normals, share)};
        }
    }
    bake_texels(geometry, chart, sites, 0.25f); // little, to keep the bars in a window's shape
}

// The sand is lit as if it were level; the shader adds its slopes, which digging changes.
static Vec3 on_sand(const LevelGeometry *geometry, float x_m, float y_m) {
    Vec2 at_m = {x_m - TERRAIN_MARGIN_M, y_m - TERRAIN_MARGIN_M};
    float height_m = level_terrain_m(geometry->level, at_m);
    // The sea takes its light from the same texels.
    return vec3_from_map(at_m, level_has_sea(geometry->level) ? max_float(height_m, 0) : height_m);
}

static void bake_terrain_tints(LevelGeometry *geometry, int x_m, int y_m) {
    enum { SIDE = PATCH_SIDE_M + 1 };
    Site sites[SIDE * SIDE];
    VertexLight lights[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            sites[y * SIDE + x] = (Site){on_sand(geometry, x_m + x, y_m + y), UP};
    LightPatch patch = {PATCH_TINTS, bounds_of(sites, SIDE * SIDE),
                        x_m,         geometry->terrain_tint_row + y_m,
                        SIDE,        SIDE};
    bake_vertices(geometry, patch, sites, lights);
    for (int i = 0; i < SIDE * SIDE; i++)
        memcpy(texture_texel(&geometry->lightmap, patch.x_px + i % SIDE, patch.y_px + i / SIDE),
               lights[i].tint, sizeof lights[i].tint);
}

void bake_terrain_patch(LevelGeometry *geometry, int patch) {
    int x_m = patch % geometry->terrain.patches_across * PATCH_SIDE_M;
    int y_m = patch / geometry->terrain.patches_across * PATCH_SIDE_M;
    float px_per_m = geometry->terrain_light_px_per_m;
    Chart chart = {.x_px = (int)(x_m * px_per_m), .y_px = (int)(y_m * px_per_m)};
    chart.width_px = (int)((x_m + PATCH_SIDE_M) * px_per_m) - chart.x_px + 1;
    chart.height_px = (int)((y_m + PATCH_SIDE_M) * px_per_m) - chart.y_px + 1;
    Site sites[MAX_PADDED], *site = sites;
    for (int y = -1; y <= chart.height_px; y++)
        for (int x = -1; x <= chart.width_px; x++)
            *site++ = (Site){
                on_sand(geometry, (chart.x_px + x) / px_per_m, (chart.y_px + y) / px_per_m), UP};
    bake_texels(geometry, &chart, sites, 1);
    bake_terrain_tints(geometry, x_m, y_m);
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

// Short runs lie close together, and so few lamps reach each.
void bake_built_vertices(LevelGeometry *geometry, uint32_t first, uint32_t count) {
    enum { RUN = 128 };
    uint32_t end = (uint32_t)min_int((int)(first + count), (int)geometry->built.vertices.count);
    for (; first < end; first += RUN) {
        LightPatch patch = {PATCH_VERTICES,
                            BOX3_EMPTY,
                            .width = min_int(RUN, (int)(end - first)),
                            .height = 1,
                            .lights = &geometry->baked.lights.items[first],
                            .first_light = (int32_t)first};
        Site sites[RUN];
        for (int i = 0; i < patch.width; i++) {
            const Vertex *vertex = &geometry->built.vertices.items[first + i];
            sites[i] = (Site){drawn_out(geometry->level, vertex->position_m),
                              unpack_direction(vertex->normal)};
            patch.bounds_m = box3_with(patch.bounds_m, vertex->position_m);
        }
        bake_vertices(geometry, patch, sites, patch.lights);
    }
}

// One light for a whole model: at the middle of a shelf's face, or just above anything else.
static Site site_of_whole(const PropInstance *instance) {
    Site site = {box3_centre(instance->bounds_m)};
    if (instance->recessed) {
        site.normal = transform_direction(&instance->transform, (Vec3){0, 0, 1});
        site.at_m = vec3_add_scaled(site.at_m, site.normal, 0.2f);
    } else {
        site.at_m.y = instance->bounds_m.max.y + 0.1f;
    }
    return site;
}

static Site site_of_vertex(const PropInstance *instance, const Vertex *vertex) {
    Vec3 local_m = vertex->position_m, normal = unpack_direction(vertex->normal);
    if (instance->recessed) {
        local_m = (Vec3){local_m.x * 0.9f, local_m.y, 0.08f};
        normal.z += 0.6f;
    }
    return (Site){transform_point(&instance->transform, local_m),
                  vec3_normalize(transform_direction(&instance->transform, normal))};
}

void bake_instance(LevelGeometry *geometry, PropInstance *instance) {
    LightPatch patch = {
        PATCH_VERTICES, instance->bounds_m,         .width = 1,
        .height = 1,    .lights = &instance->light, .first_light = instance->first_light};
    if (instance->first_light < 0) {
        Site site = site_of_whole(instance);
        bake_vertices(geometry, patch, &site, patch.lights);
        return;
    }
    const NodeModel *model = patch.copies = instance->node_model;
    patch.width = (int)model->own_vertex_count;
    patch.lights = &geometry->baked.lights.items[instance->first_light];
    Arena scratch = {.block_bytes = patch.width * sizeof(Site) + 256};
    Site *sites = ARENA_NEW(&scratch, Site, patch.width);
    for (int i = 0; i < patch.width; i++)
        sites[i] = site_of_vertex(instance, &model->mesh.vertices.items[i]);
    bake_vertices(geometry, patch, sites, patch.lights);
    light_coarser_copies(model, patch.lights);
    arena_free(&scratch);
}
