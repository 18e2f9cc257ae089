// Materials that have pictures get a cell each, in a grid. Below it, the rest get a swatch each.
#include "assets/formats/atlas.h"

#include <string.h>

#include "assets/formats/model_picture.h"
#include "base/table.h"
#include "os/log.h"

enum { GRID_PX = 2048, MARGIN_PX = 4, SWATCH_PX = 4, LEAST_WIDTH_PX = 256 };

// A cell holds just what its material uses of the pictures, however often they repeat in that.
typedef struct {
    Image diffuse, emissive; // white where it has none
    bool pictured;
    Box2 uvs;
    int left, top, width, height; // within the margin
} Cell;

typedef struct {
    Arena *arena;
    int most_px;
    Table paths;
    ARRAY(Image) images; // numbered as the paths are
} Pictures;

static Image picture_or_white(Pictures *pictures, const ModelPicture *picture) {
    static const uint8_t WHITE[] = {255, 255, 255, 255};
    Image image = {1, 1, (uint8_t *)WHITE}, whole;
    if (!picture) return image;
    uint32_t number = table_number(&pictures->paths, picture->path, strlen(picture->path));
    if (number < pictures->images.count) return pictures->images.items[number];
    Arena scratch = {0};
    Error error = {0};
    if (model_picture_decode(&scratch, picture, &whole, &error))
        image = image_repeated(pictures->arena, &whole, 1, pictures->most_px);
    else
        warn("%s", error.message);
    arena_free(&scratch);
    return *ARRAY_PUSH(pictures->arena, &pictures->images) = image;
}

// Each vertex's material: that of the last run to use it.
static uint32_t *find_materials(Arena *arena, const Model *model) {
    uint32_t *materials = ARENA_NEW(arena, uint32_t, model->vertices.count);
    for (const ModelRun *run = model->runs.items; run < model->runs.items + model->runs.count;
         run++)
        for (uint32_t i = 0; i < run->index_count; i++)
            materials[model->indices.items[run->first_index + i]] = run->material;
    return materials;
}

// Widens a range to whole pixels, so that they are copied as they are, and gives how many.
static float snap(float *low, float *high, int side_px) {
    float first = floorf(*low * (float)side_px),
          count = max_float(ceilf(*high * (float)side_px) - first, 1);
    *low = first / (float)side_px;
    *high = (first + count) / (float)side_px;
    return count;
}

static void size_cell(Arena *arena, Cell *cell, int most_px) {
    int width = max_int(cell->diffuse.width, cell->emissive.width);
    int height = max_int(cell->diffuse.height, cell->emissive.height);
    float across = snap(&cell->uvs.min.x, &cell->uvs.max.x, width);
    float down = snap(&cell->uvs.min.y, &cell->uvs.max.y, height);
    cell->width = (int)min_float(across, (float)most_px);
    cell->height = (int)min_float(down, (float)most_px);
    float shrink = (float)most_px / max_float(across, down);
    if (shrink >= 1) return;
    int side_px = max_int((int)(shrink * (float)max_int(width, height)), 1);
    cell->diffuse = image_repeated(arena, &cell->diffuse, 1, side_px);
    cell->emissive = image_repeated(arena, &cell->emissive, 1, side_px);
}

static uint8_t to_byte(float value) { return (uint8_t)(saturate(value) * UINT8_MAX + 0.5f); }

static void paint_cell(const Image *atlas, const Cell *cell, const ModelMaterial *material,
                       int margin_px) {
    const float diffuse[] = {material->diffuse.x, material->diffuse.y, material->diffuse.z};
    const float emissive[] = {material->emissive.x, material->emissive.y, material->emissive.z};
    for (int y = -margin_px; y < cell->height + margin_px; y++) {
        for (int x = -margin_px; x < cell->width + margin_px; x++) {
            Vec2 uv = {
                lerp(cell->uvs.min.x, cell->uvs.max.x, ((float)x + 0.5f) / (float)cell->width),
                lerp(cell->uvs.min.y, cell->uvs.max.y, ((float)y + 0.5f) / (float)cell->height)};
            const uint8_t *paint = image_pixel_at(&cell->diffuse, uv),
                          *glow = image_pixel_at(&cell->emissive, uv);
            uint8_t *to = atlas->rgba + 4 * ((size_t)(cell->top + y) * (size_t)atlas->width +
                                             (size_t)(cell->left + x));
            for (int c = 0; c < 3; c++) {
                float light = diffuse[c] * (float)(paint[c] * paint[c]) +
                              emissive[c] * (float)(glow[c] * glow[c]);
                to[c] = to_byte(sqrtf(max_float(light, 0)) / UINT8_MAX);
            }
            float opacity = material->opacity * (float)paint[3] / UINT8_MAX;
            to[3] = to_byte(material->alpha_cutoff > 0 ? (float)(opacity >= material->alpha_cutoff)
                                                       : opacity);
        }
    }
}

// Gives the size of the whole.
static Image lay_out(Cell *cells, uint32_t count, int columns) {
    int across = 0, down = 0, pictured = 0, plain = 0;
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        if (!cell->pictured) continue;
        across = max_int(across, cell->width + 2 * MARGIN_PX);
        down = max_int(down, cell->height + 2 * MARGIN_PX);
    }
    Image atlas = {max_int(columns * across, LEAST_WIDTH_PX)};
    for (Cell *cell = cells; cell < cells + count; cell++) {
        if (!cell->pictured) continue;
        cell->left = pictured % columns * across + MARGIN_PX;
        cell->top = pictured++ / columns * down + MARGIN_PX;
        atlas.height = cell->top - MARGIN_PX + down;
    }
    int strip_top = atlas.height, in_a_row = atlas.width / SWATCH_PX;
    for (Cell *cell = cells; cell < cells + count; cell++) {
        if (cell->pictured) continue;
        cell->width = cell->height = SWATCH_PX;
        cell->left = plain % in_a_row * SWATCH_PX;
        cell->top = strip_top + plain++ / in_a_row * SWATCH_PX;
        atlas.height = cell->top + SWATCH_PX;
    }
    return atlas;
}

static float share_between(float low, float high, float value) {
    return high > low ? (value - low) / (high - low) : 0.5f;
}

static Vec2 place_in_atlas(const Image *atlas, const Cell *cell, Vec2 uv) {
    Vec2 share = {0.5f, 0.5f};
    if (cell->pictured)
        share = (Vec2){share_between(cell->uvs.min.x, cell->uvs.max.x, uv.x),
                       share_between(cell->uvs.min.y, cell->uvs.max.y, uv.y)};
    return (Vec2){((float)cell->left + share.x * (float)cell->width) / (float)atlas->width,
                  ((float)cell->top + share.y * (float)cell->height) / (float)atlas->height};
}

Image atlas_make(Arena *arena, Model *model) {
    Arena scratch = {0};
    const ModelMaterial *materials = model->materials.items;
    const uint32_t *material_of = find_materials(&scratch, model);
    Cell *cells = ARENA_NEW(&scratch, Cell, model->materials.count);
    int pictured = 0, columns = 1;
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        const ModelMaterial *material = &materials[material_of[i]];
        Cell *cell = &cells[material_of[i]];
        Vec2 uv = model->vertices.items[i].uv;
        if (!material->diffuse_map && !material->emissive_map) continue;
        cell->uvs = cell->pictured ? box2_with(cell->uvs, uv) : (Box2){uv, uv};
        pictured += !cell->pictured;
        cell->pictured = true;
    }
    while (columns * columns < pictured) columns++;
    Pictures pictures = {&scratch, GRID_PX / columns, {&scratch}};
    for (uint32_t i = 0; i < model->materials.count; i++) {
        cells[i].diffuse =
            picture_or_white(&pictures, cells[i].pictured ? materials[i].diffuse_map : NULL);
        cells[i].emissive =
            picture_or_white(&pictures, cells[i].pictured ? materials[i].emissive_map : NULL);
        if (cells[i].pictured) size_cell(&scratch, &cells[i], pictures.most_px);
    }
    Image atlas = lay_out(cells, model->materials.count, columns);
    atlas.rgba = arena_alloc(arena, (size_t)atlas.width * (size_t)atlas.height, 4);
    for (uint32_t i = 0; i < model->materials.count; i++)
        paint_cell(&atlas, &cells[i], &materials[i], cells[i].pictured ? MARGIN_PX : 0);
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        Vec2 *uv = &model->vertices.items[i].uv;
        *uv = place_in_atlas(&atlas, &cells[material_of[i]], *uv);
    }
    arena_free(&scratch);
    return atlas;
}
