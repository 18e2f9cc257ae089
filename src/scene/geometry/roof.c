#include "scene/geometry/roof.h"

enum { WIDEST_DOORWAY = 3 };
#define OPEN_WALL_HEIGHT_M 3.0f
#define COURSE_M 0.5f // walls rise by whole courses, so that their tops are level on rolling sand

float roof_height_m(const Roof *roof, Vec2 at_m) {
    if (roof->rise_m == 0) return roof->spring_m;
    float across = ((roof->spans_x ? at_m.x : at_m.y) - roof->centre_m) / roof->half_span_m;
    return roof->spring_m + roof->rise_m * sqrtf(saturate(1 - across * across));
}

Vec3 roof_outward(const Roof *roof, Vec3 at_m) {
    if (roof->rise_m == 0) return (Vec3){0, 1, 0};
    float across = ((roof->spans_x ? at_m.x : at_m.z) - roof->centre_m) /
                   (roof->half_span_m * roof->half_span_m);
    float up = (at_m.y - roof->spring_m) / (roof->rise_m * roof->rise_m);
    return vec3_normalize(roof->spans_x ? (Vec3){across, up, 0} : (Vec3){0, up, across});
}

static Roof room_roof(const Level *level, const Cell *cell) {
    const Room *room = &level->rooms.items[cell->room];
    Vec2 size_m = vec2_sub(room->area_m.max, room->area_m.min),
         centre_m = box2_centre(room->area_m);
    if (room->roof != ROOF_VAULT || !cell_is_roofed(cell) || size_m.x < 1 || size_m.y < 1)
        return (Roof){.spring_m = cell->ceiling_m};
    bool spans_x = size_m.x < size_m.y;
    float half_span_m = (spans_x ? size_m.x : size_m.y) / 2;
    // Leave most of the wall upright, for windows and pictures.
    float height_m = cell->ceiling_m - level_cell_at(level, centre_m)->floor_m;
    float rise_m = clamp(0.55f * (height_m - 2.9f), 0.4f, min_float(0.7f * half_span_m, 2.4f));
    return (Roof){cell->ceiling_m - rise_m, rise_m, spans_x, spans_x ? centre_m.x : centre_m.y,
                  half_span_m};
}

static bool is_wall(const Level *level, int x, int y) {
    return level_cell(level, x, y)->kind == CELL_WALL;
}

// Looks for a gap that starts at (x, y) and runs by (dx, dy): floor between two jambs, with a way
// through, that opens out on at least one side. Gives its width in cells, or 0.
static int doorway_width(const Level *level, int x, int y, int dx, int dy, float *ceiling_m) {
    if (!is_wall(level, x - dx, y - dy)) return 0;
    int width = 0;
    for (; !is_wall(level, x + width * dx, y + width * dy); width++) {
        int at_x = x + width * dx, at_y = y + width * dy;
        if (width == WIDEST_DOORWAY) return 0;
        for (int through = -1; through <= 1; through++) {
            const Cell *cell = level_cell(level, at_x + through * dy, at_y + through * dx);
            if (cell->kind != CELL_FLOOR) return 0;
            if (through != 0) *ceiling_m = min_float(*ceiling_m, cell->ceiling_m);
        }
    }
    int open_corners = 0;
    for (int side = -1; side <= 1; side += 2) {
        int open = !is_wall(level, x - dx + side * dy, y - dy + side * dx) +
                   !is_wall(level, x + width * dx + side * dy, y + width * dy + side * dx);
        if (open == 2) return width;
        open_corners += open;
    }
    // A door in a room's corner; anything wider is a corridor passing its side doors.
    return open_corners == 2 && width < WIDEST_DOORWAY ? width : 0;
}

static void plan_doorway(Roof *roofs, const Level *level, int x, int y, bool spans_x) {
    int dx = spans_x, dy = !spans_x;
    float ceiling_m = LEVEL_SKY_M;
    int width = doorway_width(level, x, y, dx, dy, &ceiling_m);
    float spring_m = level_cell(level, x, y)->floor_m + LEVEL_DOOR_HEIGHT_M;
    float rise_m = min_float(0.2f + 0.25f * width, ceiling_m - spring_m - 0.35f);
    if (ceiling_m > LEVEL_SKY_M / 2 || rise_m < 0.1f) return;
    for (int i = 0; i < width; i++)
        roofs[(y + i * dy) * level->width + x + i * dx] =
            (Roof){spring_m, rise_m, spans_x, (spans_x ? x : y) + width / 2.0f, width / 2.0f, true};
}

const Roof *roofs_create(Arena *arena, const Level *level) {
    Roof *roofs = ARENA_NEW(arena, Roof, (size_t)level->width * level->height);
    for (int i = 0; i < level->width * level->height; i++)
        roofs[i] = room_roof(level, &level->cells[i]);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            plan_doorway(roofs, level, x, y, true);
            plan_doorway(roofs, level, x, y, false);
        }
    }
    return roofs;
}

bool wall_meets_sky(const Level *level, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (!cell_is_roofed(level_cell(level, x + i % 3 - 1, y + i / 3 - 1))) return true;
    return false;
}

float wall_top_m(const Level *level, int x, int y) {
    // A cave's roof is rough, so a wall goes on up into it.
    float top_m = -LEVEL_SKY_M, into_roof_m = level_has_landscape(level) ? 1 : 0;
    for (int i = 0; i < 9; i++) {
        int near_x = x + i % 3 - 1, near_y = y + i / 3 - 1;
        if (!is_on_map(level, near_x, near_y)) continue;
        const Cell *near = level_cell(level, near_x, near_y);
        top_m = max_float(top_m, cell_is_roofed(near) ? near->ceiling_m + into_roof_m
                                                      : near->floor_m + OPEN_WALL_HEIGHT_M);
    }
    return ceilf(top_m / COURSE_M) * COURSE_M;
}
