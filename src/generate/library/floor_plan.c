// The grid of bays, and the rooms that are made of them.
#include "generate/library/floor_plan.h"

enum {
    HALLWAY_M = 4,
    NARROWEST_M = 8,
    WIDEST_M = 12,
    LEAST_PITCH_M = 11,
    MAX_ROOMS_ACROSS = 14, // more could not be furnished within a level's limit of scenery
    MAX_TRACKS = 2 * MAX_ROOMS_ACROSS,
    UNUSED = -1,
    COURT = -2,
};

// A row or a column of bays.
typedef struct {
    int from_m, width_m;
} Track;

typedef struct {
    Track tracks[MAX_TRACKS];
    int count;
} Axis;

// Laid out with the great hall's head to the north, and turned at the end.
typedef struct {
    Draft *draft;
    FloorPlan plan;
    Axis columns, rows;
    int rooms[MAX_TRACKS][MAX_TRACKS]; // by row and column
} Grid;

static bool is_hallway(Track track) { return track.width_m == HALLWAY_M; }

// A hallway follows the first `before_hallway` rooms, and every third after that.
static Axis divide(Draft *draft, int before_hallway) {
    int room_count = clamp_int((draft->side - 2) / LEAST_PITCH_M,
                               draft->side > 3 * (NARROWEST_M + 1) ? 3 : 2, MAX_ROOMS_ACROSS);
    int spare_m = draft->side - 1 - room_count * (NARROWEST_M + 1);
    Axis axis = {0};
    for (int i = 0; i < room_count; i++) {
        if (i >= before_hallway && (i - before_hallway) % 3 == 0 && spare_m > HALLWAY_M + 2) {
            axis.tracks[axis.count++].width_m = HALLWAY_M;
            spare_m -= HALLWAY_M + 1;
        }
        axis.tracks[axis.count++].width_m = NARROWEST_M;
    }
    for (int i = 0; i < 8 * room_count && spare_m >= 2; i++) {
        Track *track = &axis.tracks[draft_below(draft, (size_t)axis.count)];
        if (is_hallway(*track) || track->width_m == WIDEST_M) continue;
        track->width_m += 2;
        spare_m -= 2;
    }
    // What is left thickens the walls, which makes passages of the doorways.
    for (int i = 0, at_m = 1; i < axis.count; i++) {
        axis.tracks[i].from_m = at_m;
        int extra_m = spare_m / max_int(axis.count - 1 - i, 1);
        at_m += axis.tracks[i].width_m + 1 + extra_m;
        spare_m -= extra_m;
    }
    return axis;
}

static Box2 bay_area(const Grid *grid, int x, int y) {
    Track column = grid->columns.tracks[x], row = grid->rows.tracks[y];
    return (Box2){{(float)column.from_m, (float)row.from_m},
                  {(float)(column.from_m + column.width_m), (float)(row.from_m + row.width_m)}};
}

static int room_at(const Grid *grid, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < grid->columns.count && y < grid->rows.count;
    return inside ? grid->rooms[y][x] : UNUSED;
}

static bool is_free(const Grid *grid, int x, int y) {
    return x < grid->columns.count && y < grid->rows.count && grid->rooms[y][x] == UNUSED;
}

// Of the bays from (x, y) to (last_x, last_y).
static void add_room(Grid *grid, RoomShape shape, int x, int y, int last_x, int last_y) {
    for (int row = y; row <= last_y; row++)
        for (int column = x; column <= last_x; column++)
            grid->rooms[row][column] = (int)grid->plan.rooms.count;
    Box2 area_m = {bay_area(grid, x, y).min, bay_area(grid, last_x, last_y).max};
    *ARRAY_PUSH(grid->draft->arena, &grid->plan.rooms) = (PlanRoom){area_m, shape};
}

static void add_great_hall(Grid *grid) {
    int best = 0;
    float best_score = -FLT_MAX;
    for (int x = 0; x < grid->columns.count; x++) {
        float off_centre_m =
            fabsf(box2_centre(bay_area(grid, x, 0)).x - (float)grid->draft->side / 2);
        float score = (float)grid->columns.tracks[x].width_m - off_centre_m / 8;
        if (is_hallway(grid->columns.tracks[x]) || score <= best_score) continue;
        best_score = score;
        best = x;
    }
    add_room(grid, ROOM_LONG, best, 0, best, 1);
}

static void add_hallways(Grid *grid) {
    enum { LONGEST_BAYS = 4 };
    for (int y = 0; y < grid->rows.count; y++) {
        for (int x = 0; x < grid->columns.count; x++) {
            bool across = is_hallway(grid->rows.tracks[y]);
            if (!is_free(grid, x, y) || !(across || is_hallway(grid->columns.tracks[x]))) continue;
            int last_x = x, last_y = y;
            // One bay more rather than a stub.
            while (across && is_free(grid, last_x + 1, y) &&
                   (last_x - x + 1 < LONGEST_BAYS || last_x + 2 == grid->columns.count))
                last_x++;
            while (!across && is_free(grid, x, last_y + 1) &&
                   !is_hallway(grid->rows.tracks[last_y + 1]))
                last_y++;
            add_room(grid, ROOM_HALLWAY, x, y, last_x, last_y);
        }
    }
}

// Courts never touch, so they cannot cut the building in two.
static bool may_be_court(const Grid *grid, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (room_at(grid, x + i % 3 - 1, y + i / 3 - 1) == COURT) return false;
    return grid->columns.count * grid->rows.count > 9;
}

static void add_other_rooms(Grid *grid) {
    Draft *draft = grid->draft;
    bool roomy = grid->columns.count * grid->rows.count > 9;
    for (int y = 0; y < grid->rows.count; y++) {
        for (int x = 0; x < grid->columns.count; x++) {
            if (!is_free(grid, x, y)) continue;
            int down = draft_below(draft, 2), last_x = x + !down, last_y = y + down;
            if (may_be_court(grid, x, y) && draft_chance(draft, 0.25f))
                grid->rooms[y][x] = COURT;
            else if (roomy && is_free(grid, last_x, last_y) && draft_chance(draft, 0.25f))
                add_room(grid, ROOM_LONG, x, y, last_x, last_y);
            else
                add_room(grid, ROOM_PLAIN, x, y, x, y);
        }
    }
}

static void add_doorway(Grid *grid, int x, int y, Side side) {
    bool down = side == SIDE_SOUTH;
    int from = room_at(grid, x, y), to = room_at(grid, x + !down, y + down);
    if (from < 0 || to < 0 || from == to) return;
    Box2 near_m = bay_area(grid, x, y), far_m = bay_area(grid, x + !down, y + down);
    Vec2 middle_m = box2_centre(near_m);
    Box2 area_m = down ? (Box2){{middle_m.x - 1, near_m.max.y}, {middle_m.x + 1, far_m.min.y}}
                       : (Box2){{near_m.max.x, middle_m.y - 1}, {far_m.min.x, middle_m.y + 1}};
    *ARRAY_PUSH(grid->draft->arena, &grid->plan.doorways) = (Doorway){area_m, {from, to}, side};
}

static Box2 turned(Box2 area_m, int side_m) {
    return (Box2){{(float)side_m - area_m.max.y, area_m.min.x},
                  {(float)side_m - area_m.min.y, area_m.max.x}};
}

static void turn_clockwise(FloorPlan *plan, int side_m) {
    for (uint32_t i = 0; i < plan->rooms.count; i++) {
        PlanRoom *room = &plan->rooms.items[i];
        room->area_m = turned(room->area_m, side_m);
        room->head = (room->head + 1) % SIDE_COUNT;
    }
    for (uint32_t i = 0; i < plan->doorways.count; i++) {
        Doorway *doorway = &plan->doorways.items[i];
        doorway->area_m = turned(doorway->area_m, side_m);
        doorway->side = (doorway->side + 1) % SIDE_COUNT;
    }
}

FloorPlan plan_lay_out(Draft *draft) {
    Grid grid = {draft};
    grid.columns = divide(draft, 1 + draft_below(draft, 4));
    grid.rows = divide(draft, 2); // so the great hall's foot opens on a hallway
    for (int y = 0; y < MAX_TRACKS; y++)
        for (int x = 0; x < MAX_TRACKS; x++) grid.rooms[y][x] = UNUSED;
    add_great_hall(&grid);
    grid.plan.rooms.items[GREAT_HALL].head = SIDE_NORTH;
    add_hallways(&grid);
    add_other_rooms(&grid);
    for (int y = 0; y < grid.rows.count; y++) {
        for (int x = 0; x < grid.columns.count; x++) {
            add_doorway(&grid, x, y, SIDE_EAST);
            add_doorway(&grid, x, y, SIDE_SOUTH);
        }
    }
    for (int turns = draft_below(draft, SIDE_COUNT); turns > 0; turns--)
        turn_clockwise(&grid.plan, draft->side);
    return grid.plan;
}
