#include "view/stage/furnish.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/rng.h"
#include "os/log.h"
#include "view/stage/building.h"
#include "view/ui/lettering.h"

enum { SHELF_VARIETIES = 6, LETTERING_WIDTH_PX = 512 };
enum { MAX_SIGNS = 256 };   // each takes up to a megabyte
#define LARGEST_LAMP_M 3.2f // a lit prop wider than this is a building, and casts shadows

static void add(Stage *stage, const char *model, Furnishing furnishing) {
    furnishing.rigid = model[0] ? assets_rigid(stage->assets, model) : NULL;
    if (!furnishing.rigid) return;
    furnishing.bounds_m = transform_box(&furnishing.transform, furnishing.rigid->reach_m);
    *ARRAY_PUSH(stage->arena, &stage->furnishings) = furnishing;
}

static const Texture *letter_sign(Stage *stage, const Rigid *sign, const char *text) {
    int width_px = LETTERING_WIDTH_PX, height_px = (int)(width_px / sign->lettering_aspect);
    Arena scratch = {0};
    uint8_t *coverage = arena_alloc(&scratch, width_px, height_px);
    // Fonts are opened for each sign, so that a load given up half way leaves nothing behind.
    Fonts *fonts = fonts_create();
    lettering_draw(fonts, text, coverage, width_px, height_px);
    fonts_destroy(fonts);
    Texture *texture = ARENA_NEW(stage->arena, Texture, 1);
    *texture = texture_blank(stage->arena, width_px, height_px, TEXTURE_RGBA8);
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
static const Texture *find_or_letter_sign(Stage *stage, const Rigid *board, const char *text) {
    for (uint32_t i = 0; i < stage->signs.count; i++) {
        const Sign *sign = &stage->signs.items[i];
        if (sign->board == board && strcmp(sign->text, text) == 0) return sign->texture;
    }
    if (stage->signs.count == MAX_SIGNS) return NULL;
    Sign sign = {board, text, letter_sign(stage, board, text)};
    *ARRAY_PUSH(stage->arena, &stage->signs) = sign;
    if (stage->signs.count == MAX_SIGNS) warn("only %d different signs are lettered", MAX_SIGNS);
    return sign.texture;
}

void furnish_prop(Stage *stage, const Prop *prop) {
    const Rigid *rigid = prop->model[0] ? assets_rigid(stage->assets, prop->model) : NULL;
    if (!rigid) return;
    Furnishing furnishing = {.transform = transform_placed(prop->place),
                             .lamp_group = prop->light.group,
                             .holds_light =
                                 prop->light.kind != LIGHT_NONE &&
                                 2 * prop->half_size_m.x < LARGEST_LAMP_M * prop->place.scale};
    if (prop->picture[0]) {
        char name[128];
        snprintf(name, sizeof name, "pictures/%s.png", prop->picture);
        furnishing.canvas = assets_image(stage->assets, name);
    }
    if (rigid->lettering_aspect > 0)
        furnishing.lettering = find_or_letter_sign(stage, rigid, prop->text);
    add(stage, prop->model, furnishing);
}

void furnish_wall(Stage *stage, const Wall *wall) {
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
                at_m, max_float(level_ground_m(stage->level, vec2_add(felt_m, aside)),
                                level_ground_m(stage->level, vec2_sub(felt_m, aside))));
        }
        // Sheared, not tilted, so that the posts stay upright on a slope.
        add(stage, wall->model,
            (Furnishing){transform_from_axes(vec3_lerp(ends[0], ends[1], 0.5f),
                                             vec3_sub(ends[1], ends[0]), (Vec3){0, 1, 0}, front)});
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

void furnish_shelf(Stage *stage, int x, int y) {
    const Level *level = stage->level;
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
        add(stage, model,
            (Furnishing){
                transform_from_axes(at_m, (Vec3){front.z, 0, -front.x}, (Vec3){0, 1, 0}, front),
                .recessed = true});
    }
}
