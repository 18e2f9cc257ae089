// Loads the stage in small steps, so that the window keeps answering meanwhile.
#include "view/stage/stage.h"

#include "view/light/bake.h"
#include "view/stage/building.h"
#include "view/stage/cliffs.h"
#include "view/stage/furnish.h"

struct StageLoader {
    Stage *stage;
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
    bool indoors = level->theme == THEME_LIBRARY && !wall_meets_sky(level, x, y);
    return indoors ? LEVEL_SKY_M : wall_top_m(level, x, y) - 0.1f;
}

static void plan(StageLoader *loader, uint32_t unused) {
    (void)unused;
    Stage *stage = loader->stage;
    const Level *level = stage->level;
    Builder *builder = &loader->builder;
    int cell_count = level->width * level->height;
    stage->opaque_to_m = ARENA_NEW(stage->arena, float, cell_count);
    for (int i = 0; i < cell_count; i++)
        stage->opaque_to_m[i] = cell_opaque_to_m(level, i % level->width, i / level->width);
    builder->roofs = roofs_plan(builder->scratch, level);
    loader->cliffs = cliffs_plan(builder);
    terrain_create(&stage->terrain, stage->arena, stage->assets, level);
    if (terrain_exists(&stage->terrain)) {
        int width_m = stage->terrain.patches_across * PATCH_SIDE_M;
        int depth_m = stage->terrain.patches_down * PATCH_SIDE_M;
        stage->terrain_light_px_per_m =
            min_float(6, (float)WIDEST_TERRAIN_LIGHT_PX / max_int(width_m, depth_m));
        stage->terrain_tint_row = (int)(depth_m * stage->terrain_light_px_per_m) + 2;
        loader->first_chart_row = stage->terrain_tint_row + depth_m + 2;
        loader->margin_chunks = 1;
    }
    loader->chunks_across =
        (level->width + CHUNK_SIDE - 1) / CHUNK_SIDE + 2 * loader->margin_chunks;
    loader->chunks_down = (level->height + CHUNK_SIDE - 1) / CHUNK_SIDE + 2 * loader->margin_chunks;
}

static void build_chunk(StageLoader *loader, uint32_t chunk) {
    const Level *level = loader->stage->level;
    int first_x = ((int)chunk % loader->chunks_across - loader->margin_chunks) * CHUNK_SIDE;
    int first_y = ((int)chunk / loader->chunks_across - loader->margin_chunks) * CHUNK_SIDE;
    for (int y = first_y; y < first_y + CHUNK_SIDE; y++) {
        for (int x = first_x; x < first_x + CHUNK_SIDE; x++) {
            build_cell(&loader->builder, x, y);
            if (level_cell(level, x, y)->kind == CELL_SHELF) furnish_shelf(loader->stage, x, y);
        }
    }
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        int x = floor_to_int(thing->place.at_m.x) - first_x,
            y = floor_to_int(thing->place.at_m.y) - first_y;
        if (thing->kind == THING_DOOR && x >= 0 && y >= 0 && x < CHUNK_SIDE && y < CHUNK_SIDE)
            build_over_door(&loader->builder, thing);
    }
    cliffs_build_chunk(loader->cliffs, &loader->builder, first_x, first_y);
    builder_end_chunk(&loader->builder);
}

static void place_prop(StageLoader *loader, uint32_t index) {
    furnish_prop(loader->stage, &loader->stage->level->props.items[index]);
}

static void place_wall(StageLoader *loader, uint32_t index) {
    furnish_wall(loader->stage, &loader->stage->level->walls.items[index]);
}

// Gives each furnishing a light for every vertex while they last, and counts all of the stage's.
// Shelves come first in the list and can best do without, so it starts from the end.
static uint32_t share_out_lights(Stage *stage) {
    uint32_t built = stage->built.vertices.count, given = 0;
    for (uint32_t i = stage->furnishings.count; i-- > 0;) {
        Furnishing *furnishing = &stage->furnishings.items[i];
        uint32_t wanted = furnishing->rigid->mesh.vertices.count;
        bool fits = wanted <= MAX_FURNITURE_LIGHTS - given;
        furnishing->first_light = fits ? (int32_t)(built + given) : -1;
        if (fits) given += wanted;
    }
    return built + given;
}

// The mesh grew in the scratch arena; now that its size is known it moves out.
static void prepare_light(StageLoader *loader, uint32_t unused) {
    (void)unused;
    Stage *stage = loader->stage;
    Mesh *mesh = &stage->built;
    mesh_settle(mesh, stage->arena);
    uint32_t light_count = share_out_lights(stage);
    stage->baked =
        (BakedLight){resource_new_id(),
                     {ARENA_NEW(stage->arena, VertexLight, light_count), light_count, light_count}};
    stage->lightmap = texture_blank(stage->arena, LIGHTMAP_WIDTH_PX,
                                    builder_place_charts(&loader->builder, loader->first_chart_row),
                                    TEXTURE_RGBA8);
    lighting_begin(&stage->lighting, stage->arena, stage->level);
    for (uint32_t i = 0; i < stage->pieces.count; i++) {
        const Draw *draw = &stage->pieces.items[i].draw;
        if (stage->pieces.items[i].occludes)
            occluders_add(&stage->lighting.occluders, mesh, draw->first_index, draw->index_count,
                          &draw->transform);
    }
}

static void add_occluder(StageLoader *loader, uint32_t index) {
    const Furnishing *furnishing = &loader->stage->furnishings.items[index];
    const Mesh *mesh = &furnishing->rigid->mesh;
    // A rug would only shadow itself and the floor's edge beside it.
    bool flat = box3_size(furnishing->rigid->bounds_m).y < 0.2f;
    if (!furnishing->recessed && !furnishing->holds_light && !flat)
        occluders_add(&loader->stage->lighting.occluders, mesh, 0,
                      furnishing->rigid->own_index_count, &furnishing->transform);
}

static void finish_lighting(StageLoader *loader, uint32_t unused) {
    (void)unused;
    lighting_finish(&loader->stage->lighting, loader->stage->arena, loader->builder.scratch);
    loader->stage->lighting.memo = ARENA_NEW(loader->builder.scratch, RayMemo, 1);
}

static void light_charts(StageLoader *loader, uint32_t step) {
    const Builder *builder = &loader->builder;
    for (uint32_t i = step * CHARTS_PER_STEP;
         i < (step + 1) * CHARTS_PER_STEP && i < builder->charts.count; i++)
        bake_chart(loader->stage, &builder->charts.items[i]);
}

static void light_terrain(StageLoader *loader, uint32_t patch) {
    bake_terrain_patch(loader->stage, (int)patch);
}

static void light_built(StageLoader *loader, uint32_t step) {
    bake_built_vertices(loader->stage, step * VERTICES_PER_STEP, VERTICES_PER_STEP);
}

static void light_furnishing(StageLoader *loader, uint32_t index) {
    bake_furnishing(loader->stage, &loader->stage->furnishings.items[index]);
}

static void forget_rays(StageLoader *loader, uint32_t unused) {
    (void)unused;
    loader->stage->lighting.memo = NULL;
}

typedef struct {
    void (*step)(StageLoader *loader, uint32_t index);
    uint32_t step_count;
    float share; // of the whole load's time, roughly
} Phase;

StageLoader *stage_begin(Stage *stage, Arena *arena, Arena *scratch, Assets *assets,
                         const Level *level) {
    *stage =
        (Stage){.arena = arena, .assets = assets, .level = level, .built.id = resource_new_id()};
    StageLoader *loader = ARENA_NEW(scratch, StageLoader, 1);
    loader->stage = stage;
    loader->builder = (Builder){.stage = stage, .level = level, .scratch = scratch};
    return loader;
}

float stage_load_step(StageLoader *loader) {
    const Stage *stage = loader->stage;
    // Each count is known by the time that its phase comes.
    const Phase phases[] = {
        {plan, 1, 0.02f},
        {build_chunk, (uint32_t)(loader->chunks_across * loader->chunks_down), 0.2f},
        {place_prop, stage->level->props.count, 0.2f},
        {place_wall, stage->level->walls.count, 0.01f},
        {prepare_light, 1, 0.01f},
        {add_occluder, stage->furnishings.count, 0.04f},
        {finish_lighting, 1, 0.02f},
        {light_charts, loader->builder.charts.count / CHARTS_PER_STEP + 1, 0.15f},
        {light_terrain, (uint32_t)(stage->terrain.patches_across * stage->terrain.patches_down),
         0.1f},
        {light_built, stage->built.vertices.count / VERTICES_PER_STEP + 1, 0.05f},
        {light_furnishing, stage->furnishings.count, 0.19f},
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
