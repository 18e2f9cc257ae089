#include "scene/geometry/prop_instances.h"

#include <stdio.h>
#include <string.h>

#include "assets/mods/mods.h"
#include "base/error.h"
#include "base/rng.h"
#include "os/log.h"
#include "scene/geometry/building.h"
#include "text/lettering.h"

enum { SHELF_VARIETIES = 6, LETTERING_WIDTH_PX = 512 };
enum { MAX_SIGNS = 256 };   // each takes up to a megabyte
#define LARGEST_LAMP_M 3.2f // a lit prop wider than this is a building, and casts shadows

static void add(LevelGeometry *geometry, const char *model, PropInstance instance) {
    instance.node_model = model[0] ? assets_node_model(geometry->assets, model) : NULL;
    if (!instance.node_model) return;
    instance.bounds_m = transform_box(&instance.transform, instance.node_model->reach_m);
    *ARRAY_PUSH(geometry->arena, &geometry->instances) = instance;
}

static const Texture *letter_sign(LevelGeometry *geometry, const NodeModel *sign,
                                  const char *text) {
    int width_px = LETTERING_WIDTH_PX, height_px = (int)(width_px / sign->lettering_aspect);
    Arena scratch = {0};
    uint8_t *coverage = arena_alloc(&scratch, width_px, height_px);
    // Fonts are opened for each sign, so that a load given up half way leaves nothing behind.
    Fonts *fonts = fonts_create();
    lettering_draw(assets_catalogue(geometry->assets), fonts, text, coverage, width_px, height_px);
    fonts_destroy(fonts);
    Texture *texture = ARENA_NEW(geometry->arena, Texture, 1);
    *texture = texture_blank(geometry->arena, assets_new_id(geometry->assets), width_px, height_px,
                             TEXTURE_RGBA8);
    texture->mipmapped = true;
    // On a pale board the ink is black and bold, or the flashlight would glare it away.
    Vec3 ground = sign->lettering_ground;
    bool pale = ground.y > 0.2f;
    Vec3 ink = pale ? (Vec3){0.002f, 0.001f, 0.002f} : (Vec3){1, 0.8f, 0.4f};
    uint8_t *pixel = texture->pixels;
    for (int i = 0; i < width_px * height_px; i++, pixel += 4)
        pack_albedo(
            pixel,
            vec3_lerp(ground, ink, pale ? sqrtf(coverage[i] / 255.0f) : coverage[i] / 255.0f), 1);
    arena_free(&scratch);
    return texture;
}

// Signs that say the same share a texture. Past the limit a sign is left blank.
static const Texture *find_or_letter_sign(LevelGeometry *geometry, const NodeModel *board,
                                          const char *text) {
    for (uint32_t i = 0; i < geometry->signs.count; i++) {
        const Sign *sign = &geometry->signs.items[i];
        if (sign->board == board && strcmp(sign->text, text) == 0) return sign->texture;
    }
    if (geometry->signs.count == MAX_SIGNS) return NULL;
    Sign sign = {board, text, letter_sign(geometry, board, text)};
    *ARRAY_PUSH(geometry->arena, &geometry->signs) = sign;
    if (geometry->signs.count == MAX_SIGNS) warn("only %d different signs are lettered", MAX_SIGNS);
    return sign.texture;
}

// The game's own pictures are painted for their frames. A mod's still one is of any shape.
static const Texture *fit_to_canvas(LevelGeometry *geometry, const Texture *picture, float aspect) {
    if (!picture || !picture->is_one_frame || aspect == 0 ||
        !mod_holding(assets_search_path(geometry->assets), picture->path))
        return picture;
    Texture wanted = texture_cropped(picture, aspect);
    for (uint32_t i = 0; i < geometry->crops.count; i++) {
        const Texture *crop = geometry->crops.items[i];
        if (crop->file.data == wanted.file.data && crop->crop_width == wanted.crop_width &&
            crop->crop_height == wanted.crop_height)
            return crop;
    }
    wanted.id = assets_new_id(geometry->assets);
    return *ARRAY_PUSH(geometry->arena, &geometry->crops) =
               arena_copy(geometry->arena, &wanted, 1, sizeof wanted);
}

void instance_prop(LevelGeometry *geometry, const Prop *prop) {
    const NodeModel *node_model =
        prop->model[0] ? assets_node_model(geometry->assets, prop->model) : NULL;
    if (!node_model) return;
    PropInstance instance = {.transform = transform_placed(prop->place),
                             .lamp_group = prop->light.group,
                             .holds_light =
                                 prop->light.kind != LIGHT_NONE &&
                                 2 * prop->half_size_m.x < LARGEST_LAMP_M * prop->place.scale};
    instance.prop = (uint32_t)(prop - geometry->level->props.items) + 1;
    if (prop->picture[0]) {
        char name[128];
        snprintf(name, sizeof name, "pictures/%s.png", prop->picture);
        instance.canvas = fit_to_canvas(geometry, assets_image(geometry->assets, name),
                                        node_model->canvas_aspect);
    }
    if (node_model->lettering_aspect > 0)
        instance.lettering = find_or_letter_sign(geometry, node_model, prop->text);
    add(geometry, prop->model, instance);
}

void instance_wall(LevelGeometry *geometry, const Wall *wall) {
    Segment line = wall->line_m;
    int lengths = max_int((int)(vec2_distance(line.a, line.b) + 0.5f), 1);
    Vec3 front = vec3_from_map(vec2_right(vec2_normalize(vec2_sub(line.b, line.a))), 0);
    // The ground is felt for a little to each side, as a railing may stand on the edge of a step.
    Vec2 aside = vec2_scale(vec3_to_map(front), 0.1f);
    for (int i = 0; i < lengths; i++) {
        Vec3 ends[2];
        for (int end = 0; end < 2; end++) {
            Vec2 at_m = vec2_lerp(line.a, line.b, (float)(i + end) / lengths);
            Vec2 felt_m = vec2_lerp(line.a, line.b, (i + (end ? 0.98f : 0.02f)) / lengths);
            ends[end] = vec3_from_map(
                at_m, max_float(level_ground_m(geometry->level, vec2_add(felt_m, aside)),
                                level_ground_m(geometry->level, vec2_sub(felt_m, aside))));
        }
        // Sheared, not tilted, so that the posts stay upright on a slope.
        add(geometry, wall->model,
            (PropInstance){transform_from_axes(vec3_lerp(ends[0], ends[1], 0.5f),
                                               vec3_sub(ends[1], ends[0]), (Vec3){0, 1, 0},
                                               front)});
    }
}

// How many shelf cells lie in a line through this one, up to a few each way.
static int run_length(const Level *level, int x, int y, int dx, int dy) {
    int length = 1;
    for (int way = -1; way <= 1; way += 2)
        for (int i = 1;
             i <= 4 && level_cell(level, x + way * i * dx, y + way * i * dy)->kind == CELL_SHELF;
             i++)
            length++;
    return length;
}

void instance_shelf(LevelGeometry *geometry, int x, int y) {
    const Level *level = geometry->level;
    // The books face across the run. A lone cell has them on two opposite sides.
    int run_x = run_length(level, x, y, 1, 0), run_y = run_length(level, x, y, 0, 1);
    bool backs_on_side_wall = level_cell(level, x - 1, y)->kind == CELL_WALL ||
                              level_cell(level, x + 1, y)->kind == CELL_WALL;
    bool books_face_x = run_x == run_y ? backs_on_side_wall : run_y > run_x;
    for (int side = 0; side < 4; side++) {
        Edge edge = cell_edge(level, x, y, side);
        if (cell_blocks_sight(edge.beyond)) continue;
        // Neighbours differ: the variety steps along the run, with a random skip.
        Rng rng = rng_at(x / 3, y / 3, (uint32_t)side);
        char model[16] = "shelf_end";
        if (books_face_x == (edge.dx != 0))
            snprintf(model, sizeof model, "shelf_%u",
                     1 + ((uint32_t)(x + y) + rng_below(&rng, SHELF_VARIETIES)) % SHELF_VARIETIES);
        Vec3 front = {edge.dx, 0, edge.dy};
        Vec3 at_m = vec3_from_map(vec2_lerp(edge.left_m, edge.right_m, 0.5f), edge.cell->floor_m);
        add(geometry, model,
            (PropInstance){
                transform_from_axes(at_m, (Vec3){front.z, 0, -front.x}, (Vec3){0, 1, 0}, front),
                .recessed = true});
    }
}
