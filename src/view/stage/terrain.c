#include "view/stage/terrain.h"

#include <stdio.h>
#include <string.h>

#include "base/noise.h"
#include "base/trig.h"
#include "view/stage/roof.h"

#define TEXEL_M (1.0f / TERRAIN_TEXELS_PER_M)
#define HEAP_HEIGHT_M 0.42f
#define HEAP_RADIUS_M 0.72f
#define HOLE_REACH_M 2.1f // nothing farther from a hole's middle is changed by it
#define SKIRT_M 0.3f
#define UNDER_FLOOR_M 0.1f
#define POOL_SURFACE_M 0.8f // above its bed
#define HORIZON_M 600.0f

typedef struct {
    float height_m, slope_x, slope_z, dug;
} Texel;

typedef struct {
    int min_x, min_y, max_x, max_y; // both ends included
} TexelBox;

Material surface_material(Assets *assets, const char *name, Shading shading) {
    char albedo[96], normals[96];
    snprintf(albedo, sizeof albedo, "textures/%s.png", name);
    snprintf(normals, sizeof normals, "textures/%s_normal.png", name);
    return (Material){shading, assets_tiling_image(assets, albedo),
                      assets_tiling_image(assets, normals)};
}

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

Vec2 hole_heap_at(const Hole *hole) {
    return vec2_add_scaled(hole->at_m, yaw_to_direction(hole->yaw_rad + 1.25f), 1.15f);
}

typedef struct {
    Vec2 hole_m, heap_m;
    float share; // of a full hole
} Digging;

// Overlapping holes merge into the deepest of them, heaps pile up to a limit, and a hole cuts
// through any heap.
static void dig_texel(Texel *texel, Vec2 at_m, const Digging *diggings, uint32_t count) {
    float dent = 0, heaped = 0, cleared = 0;
    for (uint32_t i = 0; i < count; i++) {
        Digging digging = diggings[i];
        float size = 0.62f + 0.38f * digging.share;
        float from_hole = vec2_distance(at_m, digging.hole_m) / (HOLE_RADIUS_M * size);
        float from_heap = vec2_distance(at_m, digging.heap_m) / (HEAP_RADIUS_M * size);
        if (from_hole > 1.7f && from_heap > 1.2f) continue;
        float ragged = 0.88f + 0.24f * noise2(vec2_scale(at_m, 3.1f), 21);
        from_hole *= ragged;
        dent = max_float(dent, digging.share * smoothstep(1, 0.4f, from_hole));
        cleared =
            max_float(cleared, smoothstep(1.05f, 0.7f, from_hole) * saturate(digging.share * 3));
        float lip = 0.22f * smoothstep(0.45f, 0, fabsf(from_hole - 1.05f));
        heaped += digging.share * (smoothstep(1, 0, from_heap * ragged) + lip);
    }
    heaped = min_float(heaped, 1 + 0.1f * heaped) * (1 - cleared);
    float clods = (noise2(vec2_scale(at_m, 5.3f), 22) - 0.5f) * saturate(4 * (heaped + dent));
    texel->height_m +=
        min_float(heaped, 1.4f) * HEAP_HEIGHT_M - dent * HOLE_DEPTH_M + 0.06f * clods;
    texel->dug = heaped - dent;
}

static void reshape(Terrain *terrain, TexelBox box) {
    Digging diggings[MAX_HOLES];
    uint32_t count = 0;
    Box2 area_m = {texel_place(box.min_x, box.min_y), texel_place(box.max_x, box.max_y)};
    for (uint32_t i = 0; i < terrain->hole_count; i++) {
        const Hole *hole = &terrain->holes[i];
        if (vec2_distance(box2_nearest(area_m, hole->at_m), hole->at_m) < HOLE_REACH_M)
            diggings[count++] = (Digging){hole->at_m, hole_heap_at(hole),
                                          terrain->shown_strokes[i] / HOLE_FULL_STROKES};
    }
    Texel *texels = terrain->texture.pixels;
    for (int y = box.min_y; y <= box.max_y; y++) {
        for (int x = box.min_x; x <= box.max_x; x++) {
            int index = texel_index(terrain, x, y);
            texels[index] = (Texel){.height_m = terrain->undug_m[index]};
            if (count > 0) dig_texel(&texels[index], texel_place(x, y), diggings, count);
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

static TexelBox texels_around(const Terrain *terrain, Vec2 at_m) {
    int last_x = terrain->texture.width - 1, last_y = terrain->texture.height - 1;
    return (TexelBox){clamp_int(nearest_texel(at_m.x - HOLE_REACH_M), 0, last_x),
                      clamp_int(nearest_texel(at_m.y - HOLE_REACH_M), 0, last_y),
                      clamp_int(nearest_texel(at_m.x + HOLE_REACH_M), 0, last_x),
                      clamp_int(nearest_texel(at_m.y + HOLE_REACH_M), 0, last_y)};
}

// Rows pile up until the view hands the texture to the renderer, which may be several ticks on.
static void reshape_around(Terrain *terrain, Vec2 at_m) {
    TexelBox box = texels_around(terrain, at_m);
    reshape(terrain, box);
    terrain->first_stale_row = min_int(terrain->first_stale_row, box.min_y);
    terrain->last_stale_row = max_int(terrain->last_stale_row, box.max_y);
}

void terrain_follow_holes(Terrain *terrain, const Snapshot *snapshot, bool at_once) {
    if (!terrain_exists(terrain)) return;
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
        *shown = approach(*shown, hole.strokes, at_once ? HOLE_FULL_STROKES : 0.125f);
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
    int index = texel_index(terrain, nearest_texel(at_m.x), nearest_texel(at_m.y));
    return ((const Texel *)terrain->texture.pixels)[index].height_m - terrain->undug_m[index];
}

// Joins up a square grid of vertices that starts at `first`.
static void add_quads(Arena *arena, Mesh *mesh, uint32_t first, uint32_t side) {
    for (uint32_t y = 0; y + 1 < side; y++) {
        for (uint32_t x = 0; x + 1 < side; x++) {
            uint32_t corner = first + y * side + x;
            const uint32_t corners[6] = {corner, corner + side,     corner + side + 1,
                                         corner, corner + side + 1, corner + 1};
            for (int i = 0; i < 6; i++) *ARRAY_PUSH(arena, &mesh->indices) = corners[i];
        }
    }
}

// A flat grid. Its outermost ring hangs straight down as a skirt, which hides the cracks beside a
// patch of another fineness.
static Mesh patch_mesh(Arena *arena, int steps, float skirt_m) {
    Mesh mesh = {.id = resource_new_id()};
    int ring = skirt_m > 0;
    for (int y = -ring; y <= steps + ring; y++) {
        for (int x = -ring; x <= steps + ring; x++) {
            int inner_x = clamp_int(x, 0, steps), inner_y = clamp_int(y, 0, steps);
            *ARRAY_PUSH(arena, &mesh.vertices) =
                (Vertex){.position_m = {(float)inner_x * PATCH_SIDE_M / steps,
                                        inner_x == x && inner_y == y ? 0 : -skirt_m,
                                        (float)inner_y * PATCH_SIDE_M / steps},
                         .normal = {0, 127, 0},
                         .tangent = {127, 0, 0},
                         .albedo = {255, 255, 255, 20}};
        }
    }
    add_quads(arena, &mesh, 0, (uint32_t)(steps + 1 + 2 * ring));
    return mesh;
}

// Eight large squares round the patches.
static Mesh open_sea_mesh(Arena *arena, Box2 inner_m) {
    Mesh mesh = {.id = resource_new_id()};
    const float xs[4] = {inner_m.min.x - HORIZON_M, inner_m.min.x, inner_m.max.x,
                         inner_m.max.x + HORIZON_M};
    const float zs[4] = {inner_m.min.y - HORIZON_M, inner_m.min.y, inner_m.max.y,
                         inner_m.max.y + HORIZON_M};
    for (int i = 0; i < 16; i++)
        *ARRAY_PUSH(arena, &mesh.vertices) = (Vertex){.position_m = {xs[i % 4], 0, zs[i / 4]}};
    add_quads(arena, &mesh, 0, 4);
    // The last square takes the place of the middle one.
    mesh.indices.count -= 6;
    memcpy(&mesh.indices.items[24], &mesh.indices.items[48], 6 * sizeof(uint32_t));
    return mesh;
}

// A library has no sea, which would lie at the height of its floors: only a square on each water
// cell.
static Mesh pools_mesh(Arena *arena, const Level *level) {
    Mesh mesh = {.id = resource_new_id()};
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->cells[i].kind != CELL_WATER) continue;
        uint32_t first = mesh.vertices.count;
        for (int corner = 0; corner < 4; corner++) {
            int x = i % level->width + corner % 2, y = i / level->width + corner / 2;
            *ARRAY_PUSH(arena, &mesh.vertices) =
                (Vertex){.position_m = {x, level->cells[i].terrain_m + POOL_SURFACE_M, y}};
        }
        add_quads(arena, &mesh, first, 2);
    }
    return mesh;
}

static bool is_natural(const Cell *cell) {
    return cell->kind == CELL_SAND || cell->kind == CELL_WATER || cell->kind == CELL_ROCK;
}

// A library's terrain is level with its floors, so it is pressed down under each that it touches.
static float undug_height_m(const Level *level, Vec2 at_m) {
    float height_m = level_terrain_m(level, at_m);
    for (int i = 0; i < 4 && level->theme == THEME_LIBRARY; i++) {
        Vec2 aside_m = {i % 2 ? TEXEL_M / 2 : -TEXEL_M / 2, i / 2 ? TEXEL_M / 2 : -TEXEL_M / 2};
        const Cell *cell = level_cell_at(level, vec2_add(at_m, aside_m));
        if (cell_is_built(cell)) height_m = min_float(height_m, cell->floor_m - UNDER_FLOOR_M);
    }
    return height_m;
}

static Patch survey_patch(const Terrain *terrain, int across, int down) {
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
    Patch patch = {bounds_m, .hidden = !shows_indoors};
    if (level->theme == THEME_BEACH) {
        patch.hidden = under_rock || bounds_m.max.y < -0.45f;
        patch.tidal = !under_rock && bounds_m.min.y < level->tide_m + 0.2f;
    }
    patch.bounds_m.min.y -= HOLE_DEPTH_M + SKIRT_M + 0.1f;
    patch.bounds_m.max.y = max_float(bounds_m.max.y + 1.5f * HEAP_HEIGHT_M, level->tide_m + 0.2f);
    return patch;
}

void terrain_create(Terrain *terrain, Arena *arena, Assets *assets, const Level *level) {
    bool wanted = level->theme == THEME_BEACH;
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
    terrain->texture = texture_blank(arena, width, height, TEXTURE_FLOAT4);
    terrain->undug_m = ARENA_NEW(arena, float, (size_t)width *height);
    for (int i = 0; i < width * height; i++)
        terrain->undug_m[i] = undug_height_m(level, texel_place(i % width, i / width));
    reshape(terrain, (TexelBox){0, 0, width - 1, height - 1});
    terrain_publish(terrain);

    terrain->material = surface_material(assets, SURFACES[SURFACE_SAND].name, SHADING_TERRAIN);
    for (int detail = 0; detail < PATCH_DETAILS; detail++)
        terrain->details[detail] =
            patch_mesh(arena, PATCH_SIDE_M * TERRAIN_TEXELS_PER_M >> detail, SKIRT_M);
    terrain->sea_patch = patch_mesh(arena, 2, 0);
    terrain->open_sea =
        level->theme == THEME_LIBRARY
            ? pools_mesh(arena, level)
            : open_sea_mesh(arena, (Box2){texel_place(0, 0), texel_place(width - 1, height - 1)});
    terrain->patches =
        ARENA_NEW(arena, Patch, (size_t)terrain->patches_across * terrain->patches_down);
    for (int i = 0; i < terrain->patches_across * terrain->patches_down; i++)
        terrain->patches[i] =
            survey_patch(terrain, i % terrain->patches_across, i / terrain->patches_across);
}
