// Mouldings, pilasters, beams and the casings of arches.
#include "scene/geometry/building.h"

#include "base/trig.h"

enum { BAY_CELLS = 3 }; // pilasters and beams stand on every third grid line

static const Profile SKIRTING = {3, {{0.05f, 0}, {0.05f, 0.13f}, {0, 0.18f}}};
static const Profile DADO_RAIL = {4, {{0, -0.06f}, {0.05f, -0.02f}, {0.05f, 0.02f}, {0, 0.05f}}};
static const Profile CORNICE = {
    5, {{0, -0.3f}, {0.05f, -0.27f}, {0.06f, -0.17f}, {0.19f, -0.05f}, {0.2f, 0.01f}}};
static const Profile NOSING = {3, {{0, -0.06f}, {0.035f, -0.03f}, {0, 0.004f}}};
static const Profile CASING = {4, {{0, -0.01f}, {0.08f, -0.01f}, {0.1f, 0.15f}, {0, 0.2f}}};
static const Profile LINTEL = {4, {{-0.05f, 0}, {0.04f, 0}, {0.06f, 0.08f}, {0, 0.11f}}};
static const Profile BEAM = {6,
                             {{-0.15f, 0.05f},
                              {-0.15f, -0.24f},
                              {-0.11f, -0.28f},
                              {0.11f, -0.28f},
                              {0.15f, -0.24f},
                              {0.15f, 0.05f}}};

static const Vec3 UP = {0, 1, 0};

typedef enum { TURN_INWARD = -1, TURN_NONE, TURN_OUTWARD } Turn;

// What the wall does at one end of an edge: `hand` is -1 for the left and 1 for the right.
static Turn wall_turn(const Level *level, const Edge *edge, int hand) {
    int x = edge->x - edge->dy * hand, y = edge->y + edge->dx * hand;
    if (level_cell(level, x, y)->kind == CELL_WALL) return TURN_INWARD;
    return level_cell(level, x + edge->dx, y + edge->dy)->kind == CELL_WALL ? TURN_NONE
                                                                            : TURN_OUTWARD;
}

static void run_along_wall(Builder *builder, const Edge *edge, const Profile *profile,
                           float height_m) {
    Vec2 rightward = vec2_sub(edge->right_m, edge->left_m);
    Vec2 left =
        vec2_add_scaled(edge->inward, rightward, -(float)wall_turn(builder->level, edge, -1));
    Vec2 right =
        vec2_add_scaled(edge->inward, rightward, (float)wall_turn(builder->level, edge, 1));
    builder_add_moulding(builder,
                         &(Moulding){profile, trim_finish(edge->room),
                                     vec3_from_map(edge->left_m, height_m),
                                     vec3_from_map(edge->right_m, height_m), vec3_from_map(left, 0),
                                     vec3_from_map(right, 0), UP, UP});
}

// Whether a window, picture or piece of furniture is where a pilaster would stand.
static bool is_taken(const Level *level, Vec2 at_m) {
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        float reach_m = prop->half_size_m.x + (prop->light.kind == LIGHT_WINDOW ? 0.65f : 0.2f);
        if (vec2_distance(prop->place.at_m, at_m) < reach_m) return true;
    }
    const Thing *exit = level_find_thing(level, THING_EXIT);
    return exit && vec2_distance(exit->place.at_m, at_m) < 1.4f;
}

static void add_pilaster(Builder *builder, int finish, Vec2 at_m, float half_width_m, float floor_m,
                         float top_m) {
    builder_add_post(builder, finish, at_m, half_width_m + 0.035f, floor_m, floor_m + 0.26f);
    builder_add_post(builder, finish, at_m, half_width_m, floor_m + 0.26f, top_m - 0.16f);
    builder_add_post(builder, finish, at_m, half_width_m + 0.045f, top_m - 0.16f, top_m);
}

// Each edge looks after the pilaster at its right end.
static void build_pilaster(Builder *builder, const Edge *edge, float top_m) {
    const Level *level = builder->level;
    int next_x = edge->x - edge->dy, next_y = edge->y + edge->dx;
    Turn turn = wall_turn(level, edge, 1);
    if (turn == TURN_INWARD || level_cell(level, next_x, next_y)->kind != CELL_FLOOR) return;
    int finish = trim_finish(edge->room);
    float floor_m = edge->cell->floor_m;
    if (turn == TURN_OUTWARD) {
        const Roof *round_corner = roof_over(builder, next_x + edge->dx, next_y + edge->dy);
        if (round_corner->doorway) return;
        Vec2 into_wall = vec2_sub(vec2_sub(edge->left_m, edge->right_m), edge->inward);
        add_pilaster(builder, finish, vec2_add_scaled(edge->right_m, into_wall, 0.06f), 0.14f,
                     floor_m, top_m);
        return;
    }
    int grid_line = (int)(edge->dy != 0 ? edge->right_m.x : edge->right_m.y);
    bool plain = edge->room->roof == ROOF_FLAT && !edge->room->wainscot;
    if (grid_line % BAY_CELLS != 0 || plain || is_taken(level, edge->right_m)) return;
    add_pilaster(builder, finish, vec2_add_scaled(edge->right_m, edge->inward, -0.08f), 0.18f,
                 floor_m, top_m - 0.27f);
}

// The point of a roof's curve that is `t` across the cell, on the line `along_m`.
static Vec3 on_curve(const Roof *roof, int cell_start, float t, float along_m) {
    Vec2 at_m = roof->spans_x ? (Vec2){cell_start + t, along_m} : (Vec2){along_m, cell_start + t};
    return vec3_from_map(at_m, roof_height_m(roof, at_m));
}

// Sweeps a profile across one cell along the roof's curve, with its x toward `out`.
static void follow_curve(Builder *builder, const Roof *roof, Moulding moulding, int cell_start,
                         float along_m) {
    int slices = roof->rise_m > 0 ? SLICES_PER_CURVED_CELL : 1;
    Vec3 rightward = vec3_cross(UP, moulding.out_from);
    bool reversed = rightward.x + rightward.z < 0;
    moulding.out_to = moulding.out_from;
    for (int slice = 0; slice < slices; slice++) {
        Vec3 ends[2];
        for (int end = 0; end < 2; end++)
            ends[end != reversed] =
                on_curve(roof, cell_start,
                         slices > 1 ? slice_at(roof, cell_start, slice + end) : end, along_m);
        moulding.from_m = ends[0];
        moulding.to_m = ends[1];
        moulding.up_from = roof_outward(roof, ends[0]);
        moulding.up_to = roof_outward(roof, ends[1]);
        builder_add_moulding(builder, &moulding);
    }
}

// The frame round an arch, on the face that looks out through `edge`.
static void build_casing(Builder *builder, const Roof *roof, const Edge *edge) {
    int finish = trim_finish(&builder->level->rooms.items[edge->beyond->room]);
    Vec2 outward = vec2_scale(edge->inward, -1);
    follow_curve(builder, roof, (Moulding){&CASING, finish, .out_from = vec3_from_map(outward, 0)},
                 roof->spans_x ? edge->x : edge->y,
                 roof->spans_x ? edge->left_m.y : edge->left_m.x);
    for (int hand = -1; hand <= 1; hand += 2) {
        if (wall_turn(builder->level, edge, hand) != TURN_INWARD) continue;
        Vec2 jamb_m = hand < 0 ? edge->left_m : edge->right_m;
        jamb_m = vec2_add_scaled(jamb_m, vec2_right(outward), 0.1f * hand);
        add_pilaster(builder, finish, jamb_m, 0.12f, edge->cell->floor_m, roof->spring_m + 0.02f);
    }
}

// A beam or a rib crosses the room's shorter way, along this cell's first edge.
static void build_beam(Builder *builder, int x, int y, const Room *room) {
    Roof roof = *roof_over(builder, x, y);
    Vec2 size_m = vec2_sub(room->area_m.max, room->area_m.min);
    roof.spans_x = size_m.x < size_m.y;
    int grid_line = roof.spans_x ? y : x;
    const Cell *cell = level_cell(builder->level, x, y);
    const Cell *other_side = level_cell(builder->level, x - !roof.spans_x, y - roof.spans_x);
    if (grid_line % BAY_CELLS != 0 || !cell_is_built(other_side) || other_side->room != cell->room)
        return;
    Vec3 out = roof.spans_x ? (Vec3){0, 0, 1} : (Vec3){1, 0, 0};
    follow_curve(builder, &roof, (Moulding){&BEAM, trim_finish(room), .out_from = out},
                 roof.spans_x ? x : y, (float)grid_line);
}

void build_trim(Builder *builder, int x, int y) {
    const Roof *roof = roof_over(builder, x, y);
    for (int side = 0; side < 4; side++) {
        Edge edge = cell_edge(builder->level, x, y, side);
        float floor_m = edge.cell->floor_m;
        bool bare = edge.cell->kind != CELL_SHELF;
        if (side == 0 && !roof->doorway && edge.room->roof != ROOF_FLAT)
            build_beam(builder, x, y, edge.room);
        if (edge.beyond->kind == CELL_WALL) {
            if (bare) run_along_wall(builder, &edge, &SKIRTING, floor_m);
            if (roof->doorway) continue;
            if (bare && edge.room->wainscot)
                run_along_wall(builder, &edge, &DADO_RAIL, floor_m + WAINSCOT_HEIGHT_M);
            if (roof->spring_m > floor_m + LEVEL_SHELF_HEIGHT_M + 0.2f)
                run_along_wall(builder, &edge, &CORNICE, roof->spring_m);
            if (bare) build_pilaster(builder, &edge, roof->spring_m);
            continue;
        }
        if (!cell_is_built(edge.beyond)) continue;
        const Roof *next = roof_over(builder, x + edge.dx, y + edge.dy);
        if (roof->doorway && !next->doorway && roof->spans_x == (edge.dy != 0))
            build_casing(builder, roof, &edge);
        // The cornice carries on above an arch.
        if (!roof->doorway && next->doorway &&
            roof->spring_m > next->spring_m + next->rise_m + 0.3f) {
            Vec3 out = vec3_from_map(edge.inward, 0);
            builder_add_moulding(builder, &(Moulding){&CORNICE, trim_finish(edge.room),
                                                      vec3_from_map(edge.left_m, roof->spring_m),
                                                      vec3_from_map(edge.right_m, roof->spring_m),
                                                      out, out, UP, UP});
        }
        if (edge.beyond->floor_m < floor_m - 0.05f) {
            Vec3 out = vec3_from_map(vec2_scale(edge.inward, -1), 0);
            builder_add_moulding(builder, &(Moulding){&NOSING, trim_finish(edge.room),
                                                      vec3_from_map(edge.right_m, floor_m),
                                                      vec3_from_map(edge.left_m, floor_m), out, out,
                                                      UP, UP});
        }
    }
}

void build_over_door(Builder *builder, Placement door, float width_m) {
    const Cell *cell = level_cell_at(builder->level, door.at_m);
    if (level_has_landscape(builder->level) || !cell_is_built(cell) || !cell_is_roofed(cell))
        return;
    const Roof *roof = &builder->roofs[cell - builder->level->cells];
    float bottom_m = door.base_m + LEVEL_DOOR_HEIGHT_M, top_m = roof->spring_m + roof->rise_m;
    for (int side = 0; side < 2 && top_m > bottom_m; side++) {
        Vec2 front = yaw_to_direction(door.yaw_rad + PI * side);
        Vec2 middle_m = vec2_add_scaled(door.at_m, front, 0.05f);
        Vec2 left_m = vec2_add_scaled(middle_m, vec2_right(front), width_m / 2);
        Vec2 right_m = vec2_add_scaled(middle_m, vec2_right(front), -width_m / 2);
        Facet panel = facet_upright(SURFACE_PANELLING, left_m, right_m, bottom_m, top_m);
        for (int i = 0; i < 4; i++) panel.uv_m[i].y = bottom_m - panel.corners_m[i].y;
        builder_add(builder, &panel);
        Vec3 out = vec3_from_map(front, 0);
        builder_add_moulding(builder,
                             &(Moulding){&LINTEL, FINISH_TRIM, vec3_from_map(left_m, bottom_m),
                                         vec3_from_map(right_m, bottom_m), out, out, UP, UP});
    }
}
