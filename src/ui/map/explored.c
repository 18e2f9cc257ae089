#include "ui/map/explored.h"

#include "level/barriers.h"

enum { RAY_COUNT = 144, TICKS_PER_SWEEP = 12, STEP_COUNT = 40, MAX_NEAR_DOORS = 16 };
#define STEP_M 0.35f

Explored explored_start(Arena *arena, const Level *level) {
    return (Explored){level,
                      ARENA_NEW(arena, bool, (size_t)(level->width * level->height)),
                      {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}}};
}

static bool is_on_map(const Level *level, int x, int y) {
    return x >= 0 && y >= 0 && x < level->width && y < level->height;
}

bool explored_cell(const Explored *explored, int x, int y) {
    return is_on_map(explored->level, x, y) && explored->seen[y * explored->level->width + x];
}

static void see(Explored *explored, int x, int y) {
    if (!is_on_map(explored->level, x, y)) return;
    explored->seen[y * explored->level->width + x] = true;
    explored->bounds_m = box2_with(explored->bounds_m, (Vec2){(float)x, (float)y});
    explored->bounds_m = box2_with(explored->bounds_m, (Vec2){(float)x + 1, (float)y + 1});
}

// With the solid cells round it, so that a wall met at a glancing angle has no gaps.
static void see_open_cell(Explored *explored, int x, int y) {
    see(explored, x, y);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (cell_blocks_sight(level_cell(explored->level, x + dx, y + dy)))
                see(explored, x + dx, y + dy);
}

typedef struct {
    Segment lines_m[MAX_NEAR_DOORS];
    int count;
} Doors;

static Doors closed_doors_near(const Level *level, const Snapshot *now) {
    Doors doors = {0};
    for (uint32_t i = 0; i < now->thing_count && doors.count < MAX_NEAR_DOORS; i++) {
        const Thing *door = &level->things.items[i];
        if (door->kind != THING_DOOR || now->things[i].progress > 0.5f ||
            vec2_distance(door->place.at_m, snapshot_player(now)->at_m) >
                STEP_COUNT * STEP_M + door->width_m)
            continue;
        Vec2 across = yaw_to_direction(door->place.yaw_rad + PI / 2);
        float reach_m = door->width_m / 2 + 0.1f;
        doors.lines_m[doors.count++] =
            (Segment){vec2_add_scaled(door->place.at_m, across, -reach_m),
                      vec2_add_scaled(door->place.at_m, across, reach_m)};
    }
    for (uint32_t i = 0; i < now->part_count && doors.count < MAX_NEAR_DOORS; i++) {
        const Part *part = &level->parts.items[i];
        const PartSnapshot *shown = &now->parts[i];
        bool shut = part->kind == PART_MOVER || (part->kind == PART_BARRIER && !shown->on);
        if (shut && part->blocks_sight &&
            vec2_distance(shown->at_m, snapshot_player(now)->at_m) <
                STEP_COUNT * STEP_M + part->half_size_m.x)
            doors.lines_m[doors.count++] = barrier_line(part, shown->at_m);
    }
    return doors;
}

static void look_along(Explored *explored, const Doors *doors, Vec2 from_m, Vec2 direction) {
    for (int step = 0; step < STEP_COUNT; step++) {
        int x = floor_to_int(from_m.x), y = floor_to_int(from_m.y);
        if (cell_blocks_sight(level_cell(explored->level, x, y))) return;
        if (!explored_cell(explored, x, y)) see_open_cell(explored, x, y);
        Segment stride = {from_m, vec2_add_scaled(from_m, direction, STEP_M)};
        for (int i = 0; i < doors->count; i++)
            if (segments_intersect(stride, doors->lines_m[i], NULL) != SEGMENTS_DISJOINT) return;
        from_m = stride.b;
    }
}

void explored_tick(Explored *explored, const Snapshot *now) {
    Doors doors = closed_doors_near(explored->level, now);
    // A few rays a tick, but all of them on the first, so that the map is never blank.
    int stride = now->tick == 0 ? 1 : TICKS_PER_SWEEP;
    for (int ray = now->tick % stride; ray < RAY_COUNT; ray += stride)
        look_along(explored, &doors, snapshot_player(now)->at_m,
                   yaw_to_direction(TAU * (float)ray / RAY_COUNT));
}
