#include "scene/actors/debug.h"

#include "scene/effects/sprites.h"

enum { GRID_REACH = 9 };

static void line_on_ground(const DrawContext *context, Vec2 from_m, Vec2 to_m, float height_m,
                           float half_width_m, Vec3 colour) {
    sprite_line(context->scene,
                vec3_from_map(from_m, level_ground_m(context->level, from_m) + height_m),
                vec3_from_map(to_m, level_ground_m(context->level, to_m) + height_m), half_width_m,
                sprite_paint(colour, 0.9f));
}

static void post(const DrawContext *context, Vec2 at_m, float height_m, float half_width_m,
                 Vec3 colour) {
    Vec3 foot_m = vec3_from_map(at_m, level_ground_m(context->level, at_m));
    sprite_line(context->scene, foot_m, vec3_add(foot_m, (Vec3){0, height_m, 0}), half_width_m,
                sprite_paint(colour, 0.9f));
}

// The grid takes the colour of its sector.
static void draw_grid(const DrawContext *context) {
    static const Vec3 SECTOR_COLOURS[4] = {
        {0.3f, 0.8f, 1}, {1, 0.6f, 0.2f}, {0.8f, 0.5f, 1}, {0.5f, 1, 0.4f}};
    const Level *level = context->level;
    Vec2 middle_m = {level->width / 2.0f, level->height / 2.0f};
    int eye_x = floor_to_int(context->scene->camera.at_m.x),
        eye_y = floor_to_int(context->scene->camera.at_m.z);
    for (int y = eye_y - GRID_REACH; y <= eye_y + GRID_REACH; y++) {
        for (int x = eye_x - GRID_REACH; x <= eye_x + GRID_REACH; x++) {
            if (!cell_is_walkable(level_cell(level, x, y))) continue;
            Vec3 colour = SECTOR_COLOURS[(x + 0.5f >= middle_m.x) + 2 * (y + 0.5f >= middle_m.y)];
            line_on_ground(context, (Vec2){x, y}, (Vec2){x + 0.999f, y}, 0.04f, 0.007f, colour);
            line_on_ground(context, (Vec2){x, y}, (Vec2){x, y + 0.999f}, 0.04f, 0.007f, colour);
        }
    }
    const Vec3 white = {1, 1, 1};
    for (int x = 0; x < level->width; x++)
        post(context, (Vec2){x + 0.5f, middle_m.y}, 1, 0.015f, white);
    for (int y = 0; y < level->height; y++)
        post(context, (Vec2){middle_m.x, y + 0.5f}, 1, 0.015f, white);
}

void debug_draw(const DebugSnapshot *debug, const DrawContext *context) {
    draw_grid(context);
    for (uint32_t i = 0; i < debug->buried_count; i++)
        post(context, debug->buried_m[i], 4, 0.04f, (Vec3){1, 0.2f, 0.6f});
    for (uint32_t i = 0; i < debug->box_count; i++) {
        Box2 box = debug->boxes_m[i];
        const Vec2 corners[4] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        for (int side = 0; side < 4; side++) {
            line_on_ground(context, corners[side], corners[(side + 1) % 4], 0.4f, 0.01f,
                           (Vec3){1, 1, 0.3f});
            post(context, corners[side], 0.4f, 0.01f, (Vec3){1, 1, 0.3f});
        }
    }
}
