#include "sim/space/space.h"

#include <string.h>

#include "base/trig.h"
#include "sim/space/part_space.h"

_Static_assert((int)MAX_OBJECTS <= GRID_MAX_OBJECTS, "the grid must have room for a full level");
_Static_assert((int)LEVEL_MAX_SIDE <= GRID_MAX_SIDE, "the grid must cover the largest level");

#define WALL_HALF_THICKNESS_M 0.06f
#define HEADROOM_M 1.9f // the player walks under a prop that is hung higher

enum { BLOCKS_ALL = BLOCKS_BODY | BLOCKS_SIGHT | BLOCKS_GHOST | BLOCKS_REACH };

static const SpaceCell *cell_at(const Space *space, int x, int y) {
    static const SpaceCell OUTSIDE = {.blocks = BLOCKS_ALL};
    if (x < 0 || y < 0 || x >= space->grid.width || y >= space->grid.height) return &OUTSIDE;
    return &space->cells[y * space->grid.width + x];
}

static float standing_height_m(const Cell *cell) {
    if (cell->spanned) return cell->span_m;
    return cell->kind == CELL_SAND ? cell->terrain_m : cell->floor_m;
}

static bool is_ledge(const Cell *a, const Cell *b) {
    return cell_is_walkable(a) && cell_is_walkable(b) && !a->floats && !b->floats &&
           fabsf(standing_height_m(a) - standing_height_m(b)) > LEVEL_MAX_STEP_M;
}

static void build_cells(Space *space, const Level *level) {
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const Cell *cell = level_cell(level, x, y);
            uint8_t blocks = cell_is_walkable(cell) ? 0 : BLOCKS_BODY;
            space->cells[y * level->width + x] = (SpaceCell){
                .blocks = cell_blocks_sight(cell) ? BLOCKS_ALL : blocks,
                .ledge_east = is_ledge(cell, level_cell(level, x + 1, y)),
                .ledge_south = is_ledge(cell, level_cell(level, x, y + 1)),
            };
        }
    }
}

static void add_fixed(Space *space, uint32_t id, Object object) {
    space_place(space, id, object, 0);
    GridSpan span = space->grid.objects[id].span;
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            space->cells[y * space->grid.width + x].holds |= object.blocks;
}

Footprint prop_footprint(const Prop *prop) {
    Vec2 at_m = prop->place.at_m, half_m = prop->half_size_m;
    if (prop->shape == SHAPE_ROUND) return footprint_round(at_m, max_float(half_m.x, half_m.y));
    return (Footprint){at_m, vec2_right(yaw_to_direction(prop->place.yaw_rad)), half_m, 0};
}

static uint8_t prop_blocks(const Level *level, const Prop *prop) {
    if (prop->shape == SHAPE_NONE ||
        prop->place.base_m - level_ground_m(level, prop->place.at_m) > HEADROOM_M)
        return 0;
    return prop->blocks_sight ? BLOCKS_ALL : BLOCKS_BODY;
}

static Footprint door_footprint(const Thing *door) {
    Vec2 across = vec2_right(yaw_to_direction(door->place.yaw_rad));
    return (Footprint){door->place.at_m, across, {door->width_m / 2, 0}, WALL_HALF_THICKNESS_M};
}

static void add_part(Space *space, const Level *level, uint32_t index) {
    const Part *part = &level->parts.items[index];
    uint32_t id = FIRST_PART_OBJECT + index;
    if (part_is_obstacle(part)) {
        // It is listed in the grid once, for wherever it may go.
        add_fixed(space, id, (Object){part_sweep(part), OBJECT_BARRIER, BLOCKS_ALL});
        space_set_part(space, level, index, &(PartSnapshot){.at_m = part->place.at_m});
    } else if (part_has_stand(level, part)) {
        Footprint stand = footprint_round(part->place.at_m, PART_STAND_RADIUS_M);
        add_fixed(space, id, (Object){stand, OBJECT_SCENERY, BLOCKS_BODY});
    }
}

void space_build(Space *space, const Level *level) {
    grid_clear(&space->grid, level->width, level->height);
    memset(space->objects, 0, sizeof space->objects);
    build_cells(space, level);
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        Object object = {prop_footprint(prop), OBJECT_SCENERY, prop_blocks(level, prop)};
        if (object.blocks) add_fixed(space, FIRST_PROP_OBJECT + i, object);
        // What can be used is looked for in the grid, whether it blocks or not.
        if (prop->use) space_place(space, FIRST_PROP_OBJECT + i, object, 0);
    }
    for (uint32_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        Footprint footprint = footprint_along(wall->line_m, WALL_HALF_THICKNESS_M);
        uint8_t blocks = wall->blocks_sight ? BLOCKS_ALL : BLOCKS_BODY | BLOCKS_REACH;
        add_fixed(space, FIRST_WALL_OBJECT + i, (Object){footprint, OBJECT_SCENERY, blocks});
    }
    for (uint32_t i = 0; i < level->parts.count; i++) add_part(space, level, i);
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (thing->kind != THING_DOOR) continue;
        add_fixed(space, FIRST_THING_OBJECT + i,
                  (Object){door_footprint(thing), OBJECT_DOOR, BLOCKS_ALL});
        space_set_door(space, i, thing->open ? 1 : 0);
    }
}

void space_place(Space *space, uint32_t id, Object object, float reach_m) {
    space->objects[id] = object;
    object.footprint.margin_m += reach_m;
    grid_place(&space->grid, id, footprint_box(&object.footprint));
}

void space_set_door(Space *space, uint32_t thing, float openness) {
    space->objects[FIRST_THING_OBJECT + thing].blocks =
        openness < 0.5f ? BLOCKS_ALL & ~BLOCKS_GHOST : 0;
}

void space_set_prop(Space *space, const Level *level, uint32_t prop, bool present) {
    space->objects[FIRST_PROP_OBJECT + prop].blocks =
        present ? prop_blocks(level, &level->props.items[prop]) : 0;
}

uint8_t space_part_blocks(const Part *part) {
    return BLOCKS_BODY | (part->spans ? 0 : BLOCKS_REACH) | (part->blocks_sight ? BLOCKS_SIGHT : 0);
}

void space_set_part(Space *space, const Level *level, uint32_t index, const PartSnapshot *shown) {
    const Part *part = &level->parts.items[index];
    if (!part_is_obstacle(part)) return;
    Object *object = &space->objects[FIRST_PART_OBJECT + index];
    object->footprint = part_footprint(part, shown->at_m);
    object->blocks = part_blocks(part, shown) ? space_part_blocks(part) : 0;
}

static void add_ledge(Obstacles *out, Vec2 from_m, Vec2 to_m) {
    Footprint ledge = footprint_along((Segment){from_m, to_m}, 0);
    obstacles_add(out, &ledge);
}

void space_cell_obstacles(const Space *space, Box2 area_m, unsigned blocks, Obstacles *out) {
    out->area_m = area_m;
    out->count = 0;
    for (int y = floor_to_int(area_m.min.y); y <= floor_to_int(area_m.max.y); y++) {
        for (int x = floor_to_int(area_m.min.x); x <= floor_to_int(area_m.max.x); x++) {
            const SpaceCell *cell = cell_at(space, x, y);
            Vec2 end_m = {(float)x + 1, (float)y + 1};
            if (cell->blocks & blocks)
                obstacles_add(out,
                              &(Footprint){{end_m.x - 0.5f, end_m.y - 0.5f}, {1, 0}, {0.5f, 0.5f}});
            if (!(blocks & BLOCKS_BODY)) continue;
            if (cell->ledge_east) add_ledge(out, (Vec2){end_m.x, (float)y}, end_m);
            if (cell->ledge_south) add_ledge(out, (Vec2){(float)x, end_m.y}, end_m);
        }
    }
}

void space_fixed_obstacles(const Space *space, Box2 area_m, unsigned blocks, Obstacles *out) {
    space_cell_obstacles(space, area_m, blocks, out);
    GridSearch search = grid_search(&space->grid, area_m);
    for (uint32_t id; grid_next(&search, &id);) {
        const Object *object = &space->objects[id];
        if (object->kind == OBJECT_SCENERY && object->blocks & blocks)
            obstacles_add(out, &object->footprint);
    }
}

static bool objects_cut(const Space *space, int x, int y, Segment line_m, unsigned blocks) {
    Box2 cell_m = {{(float)x, (float)y}, {(float)x + 0.999f, (float)y + 0.999f}};
    GridSearch search = grid_search(&space->grid, cell_m);
    for (uint32_t id; grid_next(&search, &id);) {
        const Object *object = &space->objects[id];
        if (object->blocks & blocks && footprint_cuts(&object->footprint, line_m)) return true;
    }
    return false;
}

bool space_line_is_clear(const Space *space, Vec2 from_m, Vec2 to_m, unsigned blocks) {
    int x = floor_to_int(from_m.x), y = floor_to_int(from_m.y);
    int last_x = floor_to_int(to_m.x), last_y = floor_to_int(to_m.y);
    int step_x = last_x > x ? 1 : -1, step_y = last_y > y ? 1 : -1;
    for (;;) {
        const SpaceCell *cell = cell_at(space, x, y);
        if (cell->holds & blocks && objects_cut(space, x, y, (Segment){from_m, to_m}, blocks))
            return false;
        if (x == last_x && y == last_y) return true;
        if (cell->blocks & blocks) return false;
        // The side of the line that the cell's far corner lies on says which edge it leaves by. It
        // never steps diagonally, so nothing is seen between two walls that meet at a corner.
        Vec2 corner = {(float)(x + (step_x > 0)), (float)(y + (step_y > 0))};
        float side = vec2_cross(vec2_sub(to_m, from_m), vec2_sub(corner, from_m));
        if (y == last_y || (x != last_x && side * (float)(step_x * step_y) > 0))
            x += step_x;
        else
            y += step_y;
    }
}

bool space_can_reach(const Space *space, Vec2 from_m, Vec2 to_m, float reach_m) {
    return vec2_distance(from_m, to_m) <= reach_m &&
           space_line_is_clear(space, from_m, to_m, BLOCKS_REACH);
}

bool space_can_dig(const Space *space, const Level *level, Vec2 from_m, Vec2 at_m) {
    if (level_cell_at(level, at_m)->kind != CELL_SAND) return false;
    Obstacles obstacles;
    space_fixed_obstacles(space, box2_around(at_m, (Vec2){0.1f, 0.1f}), BLOCKS_BODY, &obstacles);
    return obstacles_distance(&obstacles, at_m, NULL) >= 0 &&
           space_line_is_clear(space, from_m, at_m, BLOCKS_REACH);
}
