// Loads the geometry in small steps, so that the window keeps answering meanwhile.
#include "scene/geometry/geometry_loader.h"

#include "level/barriers.h"
#include "scene/geometry/building.h"
#include "scene/geometry/cliffs.h"
#include "scene/geometry/prop_instances.h"
#include "scene/lighting/bake.h"

struct GeometryLoader {
    LevelGeometry *geometry;
    Builder builder;
    const Cliffs *cliffs;
    int margin_chunks, chunks_across, chunks_down;
    int first_chart_row; // of the light map, below the terrain's rows
    uint32_t phase, done;
};

enum { CHARTS_PER_STEP = 32, VERTICES_PER_STEP = 2048, WIDEST_TERRAIN_LIGHT_PX = 600 };
enum { MAX_FURNITURE_LIGHTS = 1 << 22 };

static float cell_opaque_to_m(const Level *level, int x, int y) {
    const Cell *cell = level_cell(level, x, y);
    if (cell->kind == CELL_SHELF) return cell->floor_m + LEVEL_SHELF_HEIGHT_M - 0.1f;
    if (cell->kind != CELL_WALL) return -LEVEL_SKY_M;
    // A cave's roof can be seen from outside, above any wall that it rests on.
    bool indoors = !level_has_landscape(level) && !wall_meets_sky(level, x, y);
    return indoors ? LEVEL_SKY_M : wall_top_m(level, x, y) - 0.1f;
}

static void prepare(GeometryLoader *loader, uint32_t unused) {
    (void)unused;
    LevelGeometry *geometry = loader->geometry;
    const Level *level = geometry->level;
    Builder *builder = &loader->builder;
    int cell_count = level->width * level->height;
    geometry->opaque_to_m = ARENA_NEW(geometry->arena, float, cell_count);
    for (int i = 0; i < cell_count; i++)
        geometry->opaque_to_m[i] = cell_opaque_to_m(level, i % level->width, i / level->width);
    builder->roofs = roofs_create(builder->scratch, level);
    loader->cliffs = cliffs_create(builder);
    terrain_create(&geometry->terrain, geometry->arena, geometry->assets, level);
    if (terrain_exists(&geometry->terrain)) {
        int width_m = geometry->terrain.patches_across * PATCH_SIDE_M;
        int depth_m = geometry->terrain.patches_down * PATCH_SIDE_M;
        geometry->terrain_light_px_per_m =
            min_float(6, (float)WIDEST_TERRAIN_LIGHT_PX / max_int(width_m, depth_m));
        geometry->terrain_tint_row = (int)(depth_m * geometry->terrain_light_px_per_m) + 2;
        loader->first_chart_row = geometry->terrain_tint_row + depth_m + 2;
        loader->margin_chunks = 1;
    }
    loader->chunks_across =
        (level->width + CHUNK_SIDE - 1) / CHUNK_SIDE + 2 * loader->margin_chunks;
    loader->chunks_down = (level->height + CHUNK_SIDE - 1) / CHUNK_SIDE + 2 * loader->margin_chunks;
}

static bool is_in_chunk(Vec2 at_m, int first_x, int first_y) {
    int x = floor_to_int(at_m.x) - first_x, y = floor_to_int(at_m.y) - first_y;
    return x >= 0 && y >= 0 && x < CHUNK_SIDE && y < CHUNK_SIDE;
}

static void build_chunk(GeometryLoader *loader, uint32_t chunk) {
    const Level *level = loader->geometry->level;
    int first_x = ((int)chunk % loader->chunks_across - loader->margin_chunks) * CHUNK_SIDE;
    int first_y = ((int)chunk / loader->chunks_across - loader->margin_chunks) * CHUNK_SIDE;
    for (int y = first_y; y < first_y + CHUNK_SIDE; y++) {
        for (int x = first_x; x < first_x + CHUNK_SIDE; x++) {
            build_cell(&loader->builder, x, y);
            if (level_cell(level, x, y)->kind == CELL_SHELF) instance_shelf(loader->geometry, x, y);
        }
    }
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing->kind == THING_DOOR && is_in_chunk(thing->place.at_m, first_x, first_y))
            build_over_door(&loader->builder, thing->place, thing->width_m);
    }
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (barrier_fills_doorway(level, part) && is_in_chunk(part->place.at_m, first_x, first_y))
            build_over_door(&loader->builder, part->place, 2 * part->half_size_m.x);
    }
    cliffs_build_chunk(loader->cliffs, &loader->builder, first_x, first_y);
    builder_end_chunk(&loader->builder);
}

static void place_prop(GeometryLoader *loader, uint32_t index) {
    instance_prop(loader->geometry, &loader->geometry->level->props.items[index]);
}

static void place_wall(GeometryLoader *loader, uint32_t index) {
    instance_wall(loader->geometry, &loader->geometry->level->walls.items[index]);
}

// Gives each prop instance a light for every vertex while they last, and counts all of the
// geometry's. Shelves come first in the list and can best do without, so it starts from the end.
static uint32_t share_out_lights(LevelGeometry *geometry) {
    uint32_t built = geometry->built.vertices.count, given = 0;
    for (uint32_t i = geometry->instances.count; i-- > 0;) {
        PropInstance *instance = &geometry->instances.items[i];
        uint32_t wanted = instance->node_model->mesh.vertices.count;
        bool fits = wanted <= MAX_FURNITURE_LIGHTS - given;
        instance->first_light = fits ? (int32_t)(built + given) : -1;
        if (fits) given += wanted;
    }
    return built + given;
}

// The mesh grew in the scratch arena; now that its size is known it moves out.
static void prepare_light(GeometryLoader *loader, uint32_t unused) {
    (void)unused;
    LevelGeometry *geometry = loader->geometry;
    Mesh *mesh = &geometry->built;
    mesh_settle(mesh, geometry->arena);
    uint32_t light_count = share_out_lights(geometry);
    geometry->baked = (BakedLight){
        assets_new_id(geometry->assets),
        {ARENA_NEW(geometry->arena, VertexLight, light_count), light_count, light_count}};
    geometry->lightmap = texture_blank(
        geometry->arena, assets_new_id(geometry->assets), LIGHTMAP_WIDTH_PX,
        builder_place_charts(&loader->builder, loader->first_chart_row), TEXTURE_RGBA8);
    lighting_begin(&geometry->lighting, geometry->arena, geometry->level);
    for (uint32_t i = 0; i < geometry->pieces.count; i++) {
        const Draw *draw = &geometry->pieces.items[i].draw;
        if (geometry->pieces.items[i].occludes)
            occluders_add(&geometry->lighting.occluders, mesh, draw->first_index, draw->index_count,
                          &draw->transform);
    }
}

static void add_occluder(GeometryLoader *loader, uint32_t index) {
    const PropInstance *instance = &loader->geometry->instances.items[index];
    const Mesh *mesh = &instance->node_model->mesh;
    // A rug would only shadow itself and the floor's edge beside it.
    bool flat = box3_size(instance->node_model->bounds_m).y < 0.2f;
    bool transient =
        instance->prop && loader->geometry->level->props.items[instance->prop - 1].transient;
    if (!instance->recessed && !instance->holds_light && !flat && !transient)
        occluders_add(&loader->geometry->lighting.occluders, mesh, 0,
                      instance->node_model->own_index_count, &instance->transform);
}

static void finish_lighting(GeometryLoader *loader, uint32_t unused) {
    (void)unused;
    LevelGeometry *geometry = loader->geometry;
    lighting_finish(&geometry->lighting, geometry->arena, loader->builder.scratch);
    geometry->lighting.memo = ARENA_NEW(loader->builder.scratch, RayMemo, 1);
    geometry->layers =
        layers_create(geometry->arena, &geometry->lighting, &geometry->lightmap, &geometry->baked);
}

static void light_charts(GeometryLoader *loader, uint32_t step) {
    const Builder *builder = &loader->builder;
    for (uint32_t i = step * CHARTS_PER_STEP;
         i < (step + 1) * CHARTS_PER_STEP && i < builder->charts.count; i++)
        bake_chart(loader->geometry, &builder->charts.items[i]);
}

static void light_terrain(GeometryLoader *loader, uint32_t patch) {
    bake_terrain_patch(loader->geometry, (int)patch);
}

static void light_built(GeometryLoader *loader, uint32_t step) {
    bake_built_vertices(loader->geometry, step * VERTICES_PER_STEP, VERTICES_PER_STEP);
}

static void light_instance(GeometryLoader *loader, uint32_t index) {
    bake_instance(loader->geometry, &loader->geometry->instances.items[index]);
}

static void forget_rays(GeometryLoader *loader, uint32_t unused) {
    (void)unused;
    loader->geometry->lighting.memo = NULL;
}

typedef struct {
    void (*step)(GeometryLoader *loader, uint32_t index);
    uint32_t step_count;
    float share; // of the whole load's time, roughly
} Phase;

GeometryLoader *level_geometry_begin(LevelGeometry *geometry, Arena *arena, Arena *scratch,
                                     Assets *assets, const Level *level) {
    *geometry = (LevelGeometry){
        .arena = arena, .assets = assets, .level = level, .built.id = assets_new_id(assets)};
    GeometryLoader *loader = ARENA_NEW(scratch, GeometryLoader, 1);
    loader->geometry = geometry;
    loader->builder = (Builder){.geometry = geometry, .level = level, .scratch = scratch};
    return loader;
}

float level_geometry_load_step(GeometryLoader *loader) {
    const LevelGeometry *geometry = loader->geometry;
    // Each count is known by the time that its phase comes.
    const Phase phases[] = {
        {prepare, 1, 0.02f},
        {build_chunk, (uint32_t)(loader->chunks_across * loader->chunks_down), 0.2f},
        {place_prop, geometry->level->props.count, 0.2f},
        {place_wall, geometry->level->walls.count, 0.01f},
        {prepare_light, 1, 0.01f},
        {add_occluder, geometry->instances.count, 0.04f},
        {finish_lighting, 1, 0.02f},
        {light_charts, loader->builder.charts.count / CHARTS_PER_STEP + 1, 0.15f},
        {light_terrain,
         (uint32_t)(geometry->terrain.patches_across * geometry->terrain.patches_down), 0.1f},
        {light_built, geometry->built.vertices.count / VERTICES_PER_STEP + 1, 0.05f},
        {light_instance, geometry->instances.count, 0.19f},
        {forget_rays, 1, 0},
    };
    while (loader->phase < COUNT_OF(phases) && loader->done >= phases[loader->phase].step_count) {
        loader->phase++;
        loader->done = 0;
    }
    if (loader->phase >= COUNT_OF(phases)) return 1;
    const Phase *phase = &phases[loader->phase];
    phase->step(loader, loader->done++);
    float share = phase->share * loader->done / phase->step_count;
    for (uint32_t i = 0; i < loader->phase; i++) share += phases[i].share;
    return share;
}
