#include "scene/geometry/terrain.h"

#include "level/machines.h"
#include "scene/geometry/roof.h"

#define TEXEL_M (1.0f / TERRAIN_TEXELS_PER_M)
#define SKIRT_M 0.3f
#define UNDER_FLOOR_M 0.1f
#define SANDBAR_SHIFT_A_TICK 0.01f

typedef struct {
    float height_m, slope_x, slope_z, dug;
} Texel;

typedef struct {
    int min_x, min_y, max_x, max_y; // both ends included
} TexelBox;

static int texel_index(const Terrain *terrain, int x, int y) {
    return clamp_int(y, 0, terrain->texture.height - 1) * terrain->texture.width +
           clamp_int(x, 0, terrain->texture.width - 1);
}

static Vec2 texel_place(int x, int y) {
    return (Vec2){x * TEXEL_M - TERRAIN_MARGIN_M, y * TEXEL_M - TERRAIN_MARGIN_M};
}

static int nearest_texel(float metres) {
    return floor_to_int((metres + TERRAIN_MARGIN_M) * TERRAIN_TEXELS_PER_M + 0.5f);
}

static void reshape(Terrain *terrain, TexelBox box) {
    Digging diggings[MAX_HOLES];
    uint32_t count = 0;
    Box2 area_m = {texel_place(box.min_x, box.min_y), texel_place(box.max_x, box.max_y)};
    for (uint32_t i = 0; i < terrain->hole_count; i++) {
        const Hole *hole = &terrain->holes[i];
        if (vec2_distance(box2_nearest(area_m, hole->at_m), hole->at_m) < HOLE_REACH_M)
            diggings[count++] =
                (Digging){hole->at_m, hole_heap_at(hole), hole_share(terrain->shown_strokes[i])};
    }
    Texel *texels = terrain->texture.pixels;
    for (int y = box.min_y; y <= box.max_y; y++) {
        for (int x = box.min_x; x <= box.max_x; x++) {
            int index = texel_index(terrain, x, y);
            DugSand sand =
                count > 0 ? dug_sand_at(texel_place(x, y), diggings, count) : (DugSand){0};
            float ground_m = terrain->undug_m[index];
            for (uint32_t i = 0; i < terrain->sandbars.count; i++)
                ground_m =
                    sandbar_ground_m(&terrain->sandbars.items[i], texel_place(x, y), ground_m);
            texels[index] = (Texel){ground_m + sand.raised_m, .dug = sand.dug};
        }
    }
    for (int y = box.min_y; y <= box.max_y; y++) {
        for (int x = box.min_x; x <= box.max_x; x++) {
            Texel *texel = &texels[texel_index(terrain, x, y)];
            texel->slope_x = (texels[texel_index(terrain, x + 1, y)].height_m -
                              texels[texel_index(terrain, x - 1, y)].height_m) /
                             (2 * TEXEL_M);
            texel->slope_z = (texels[texel_index(terrain, x, y + 1)].height_m -
                              texels[texel_index(terrain, x, y - 1)].height_m) /
                             (2 * TEXEL_M);
        }
    }
}

static TexelBox texels_within(const Terrain *terrain, Box2 area_m) {
    int last_x = terrain->texture.width - 1, last_y = terrain->texture.height - 1;
    return (TexelBox){clamp_int(nearest_texel(area_m.min.x), 0, last_x),
                      clamp_int(nearest_texel(area_m.min.y), 0, last_y),
                      clamp_int(nearest_texel(area_m.max.x), 0, last_x),
                      clamp_int(nearest_texel(area_m.max.y), 0, last_y)};
}

// Rows pile up until the view hands the texture to the renderer, which may be several ticks on.
static void reshape_within(Terrain *terrain, Box2 area_m) {
    TexelBox box = texels_within(terrain, area_m);
    reshape(terrain, box);
    terrain->first_stale_row = min_int(terrain->first_stale_row, box.min_y);
    terrain->last_stale_row = max_int(terrain->last_stale_row, box.max_y);
}

static void reshape_around(Terrain *terrain, Vec2 at_m) {
    reshape_within(terrain, box2_around(at_m, (Vec2){HOLE_REACH_M, HOLE_REACH_M}));
}

static void follow_sandbars(Terrain *terrain, const Snapshot *snapshot, bool at_once) {
    for (uint32_t i = 0; i < terrain->sandbars.count; i++) {
        Sandbar *bar = &terrain->sandbars.items[i];
        float goal = snapshot->parts[bar->part].on;
        if (bar->heaped == goal) continue;
        bar->heaped = approach(bar->heaped, goal, at_once ? 1 : SANDBAR_SHIFT_A_TICK);
        reshape_within(terrain, bar->area_m);
    }
}

void terrain_follow_holes(Terrain *terrain, const Snapshot *snapshot, bool at_once) {
    if (!terrain_exists(terrain)) return;
    follow_sandbars(terrain, snapshot, at_once);
    // A new run has fewer holes: fill the old ones in.
    while (terrain->hole_count > snapshot->hole_count) {
        uint32_t last = --terrain->hole_count;
        terrain->shown_strokes[last] = 0;
        reshape_around(terrain, terrain->holes[last].at_m);
    }
    for (uint32_t i = 0; i < snapshot->hole_count; i++) {
        Hole hole = snapshot->holes[i], was = terrain->holes[i];
        float *shown = &terrain->shown_strokes[i];
        bool moved = i < terrain->hole_count && vec2_distance(hole.at_m, was.at_m) > 0;
        if (*shown == hole.strokes && !moved) continue;
        *shown = approach(*shown, hole.strokes,
                          at_once                 ? CHEST_STROKES
                          : hole.strokes < *shown ? 0.02f
                                                  : 0.125f);
        terrain->holes[i] = hole;
        terrain->hole_count = i >= terrain->hole_count ? i + 1 : terrain->hole_count;
        if (moved) reshape_around(terrain, was.at_m);
        reshape_around(terrain, hole.at_m);
    }
}

const Texture *terrain_publish(Terrain *terrain) {
    Texture *texture = &terrain->texture;
    if (terrain->first_stale_row <= terrain->last_stale_row) {
        texture->revision++;
        texture->changed_first_row = terrain->first_stale_row;
        texture->changed_row_count = terrain->last_stale_row - terrain->first_stale_row + 1;
    }
    terrain->first_stale_row = texture->height;
    terrain->last_stale_row = -1;
    return texture;
}

float terrain_dug_m(const Terrain *terrain, Vec2 at_m) {
    if (!terrain_exists(terrain) || level_cell_at(terrain->level, at_m)->kind != CELL_SAND)
        return 0;
    Vec2 at = vec2_scale(vec2_sub(at_m, texel_place(0, 0)), TERRAIN_TEXELS_PER_M);
    int x = floor_to_int(at.x), y = floor_to_int(at.y);
    float dug_m[4];
    for (int i = 0; i < 4; i++) {
        int index = texel_index(terrain, x + i % 2, y + i / 2);
        dug_m[i] =
            ((const Texel *)terrain->texture.pixels)[index].height_m - terrain->undug_m[index];
    }
    return lerp(lerp(dug_m[0], dug_m[1], at.x - x), lerp(dug_m[2], dug_m[3], at.x - x), at.y - y);
}

static bool is_natural(const Cell *cell) {
    return cell->kind == CELL_SAND || cell->kind == CELL_WATER || cell->kind == CELL_ROCK;
}

// A building's terrain is level with its floors, so it is pressed down under each that it touches.
static float undug_height_m(const Level *level, Vec2 at_m) {
    float height_m = level_terrain_m(level, at_m);
    for (int i = 0; i < 4 && !level_has_landscape(level); i++) {
        Vec2 aside_m = {i % 2 ? TEXEL_M / 2 : -TEXEL_M / 2, i / 2 ? TEXEL_M / 2 : -TEXEL_M / 2};
        const Cell *cell = level_cell_at(level, vec2_add(at_m, aside_m));
        if (cell_is_built(cell)) height_m = min_float(height_m, cell->floor_m - UNDER_FLOOR_M);
    }
    return height_m;
}

static Patch measure_patch(const Terrain *terrain, int across, int down) {
    const Level *level = terrain->level;
    enum { TEXELS = PATCH_SIDE_M * TERRAIN_TEXELS_PER_M };
    Box3 bounds_m = BOX3_EMPTY;
    bool under_rock = true, shows_indoors = false;
    for (int y = down * TEXELS; y <= (down + 1) * TEXELS; y++)
        for (int x = across * TEXELS; x <= (across + 1) * TEXELS; x++)
            bounds_m =
                box3_with(bounds_m, vec3_from_map(texel_place(x, y),
                                                  terrain->undug_m[texel_index(terrain, x, y)]));
    for (int y = (int)bounds_m.min.z - 1; y <= (int)bounds_m.max.z; y++) {
        for (int x = (int)bounds_m.min.x - 1; x <= (int)bounds_m.max.x; x++) {
            const Cell *nearest = level_cell(level, clamp_int(x, 0, level->width - 1),
                                             clamp_int(y, 0, level->height - 1));
            under_rock &= nearest->kind == CELL_ROCK;
            shows_indoors |= is_natural(level_cell(level, x, y));
        }
    }
    for (uint32_t i = 0; i < terrain->sandbars.count; i++) {
        const Sandbar *bar = &terrain->sandbars.items[i];
        if (!box2_overlap(bar->area_m,
                          (Box2){vec3_to_map(bounds_m.min), vec3_to_map(bounds_m.max)}))
            continue;
        bounds_m.min.y = min_float(bounds_m.min.y, SANDBAR_SCOURED_M);
        bounds_m.max.y = max_float(bounds_m.max.y, max_float(bar->span.back_m, bar->span.front_m));
    }
    Patch patch = {bounds_m, bounds_m.min.y, .hidden = !shows_indoors};
    if (level_has_sea(level)) {
        patch.hidden = under_rock || bounds_m.max.y < -0.45f;
        patch.tidal = !under_rock && bounds_m.min.y < level_highest_sea_m(level) + 0.2f;
    }
    patch.bounds_m.min.y -= hole_share(CHEST_STROKES) * HOLE_DEPTH_M + SKIRT_M + 0.1f;
    patch.bounds_m.max.y =
        max_float(bounds_m.max.y + 1.5f * HEAP_HEIGHT_M, level_highest_sea_m(level) + 0.2f);
    return patch;
}

void terrain_create(Terrain *terrain, Arena *arena, Assets *assets, const Level *level) {
    bool wanted = level_has_landscape(level);
    for (int i = 0; i < level->width * level->height; i++)
        wanted |= is_natural(&level->cells[i]) || !cell_is_roofed(&level->cells[i]);
    if (!wanted) return;
    terrain->level = level;
    terrain->patches_across =
        (level->width + 2 * TERRAIN_MARGIN_M + PATCH_SIDE_M - 1) / PATCH_SIDE_M;
    terrain->patches_down =
        (level->height + 2 * TERRAIN_MARGIN_M + PATCH_SIDE_M - 1) / PATCH_SIDE_M;
    int width = terrain->patches_across * PATCH_SIDE_M * TERRAIN_TEXELS_PER_M + 1;
    int height = terrain->patches_down * PATCH_SIDE_M * TERRAIN_TEXELS_PER_M + 1;
    terrain->texture = texture_blank(arena, assets_new_id(assets), width, height, TEXTURE_FLOAT4);
    terrain->undug_m = ARENA_NEW(arena, float, (size_t)height *width);
    for (int i = 0; i < width * height; i++)
        terrain->undug_m[i] = undug_height_m(level, texel_place(i % width, i / width));
    for (uint32_t i = 0; i < level->parts.count; i++) {
        if (!level->parts.items[i].spans) continue;
        Span span = level_span(level, &level->parts.items[i]);
        if (span.kind == SPAN_SANDBAR) *ARRAY_PUSH(arena, &terrain->sandbars) = sandbar_of(i, span);
    }
    reshape(terrain, (TexelBox){0, 0, width - 1, height - 1});
    terrain_publish(terrain);

    terrain->material = assets_surface(assets, SURFACES[SURFACE_SAND].name, SHADING_TERRAIN);
    for (int detail = 0; detail < PATCH_DETAILS; detail++) {
        int side_m = detail < QUARTER_DETAILS ? PATCH_SIDE_M / 2 : PATCH_SIDE_M;
        terrain->details[detail] = patch_mesh(arena, assets_new_id(assets), side_m,
                                              side_m * TERRAIN_TEXELS_PER_M >> detail, SKIRT_M);
    }
    terrain->sea_patch = patch_mesh(arena, assets_new_id(assets), PATCH_SIDE_M, 2, 0);
    terrain->open_sea =
        !level_has_sea(level)
            ? pools_mesh(arena, assets_new_id(assets), level)
            : open_sea_mesh(arena, assets_new_id(assets),
                            (Box2){texel_place(0, 0), texel_place(width - 1, height - 1)});
    terrain->patches =
        ARENA_NEW(arena, Patch, (size_t)terrain->patches_across * terrain->patches_down);
    for (int i = 0; i < terrain->patches_across * terrain->patches_down; i++)
        terrain->patches[i] =
            measure_patch(terrain, i % terrain->patches_across, i / terrain->patches_across);
}
