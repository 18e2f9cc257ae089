#include "level/import/snap.h"

#include "base/trig.h"

enum { MAX_DOORWAY_CELLS = 2, MAX_GATE_POSTS = 32 };
#define MIN_GATEWAY_M 0.8f
#define MAX_GATEWAY_M 3.0f
#define SAME_WAY 0.99f // the cosine of 8 degrees

static bool is_any_way(Vec2 facing) { return facing.x == 0 && facing.y == 0; }

bool snap_find_wall(const Level *level, Vec2 at_m, float reach_m, Vec2 facing, WallFace *out) {
    static const Vec2 OUTWARD[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int reach = floor_to_int(reach_m) + 1, at_x = floor_to_int(at_m.x), at_y = floor_to_int(at_m.y);
    bool found = false;
    for (int y = at_y - reach; y <= at_y + reach; y++) {
        for (int x = at_x - reach; x <= at_x + reach; x++) {
            if (cell_blocks_sight(level_cell(level, x, y))) continue;
            for (size_t i = 0; i < COUNT_OF(OUTWARD); i++) {
                Vec2 outward = OUTWARD[i], side = vec2_right(outward);
                if (!cell_blocks_sight(level_cell(level, x - (int)outward.x, y - (int)outward.y)))
                    continue;
                if (!is_any_way(facing) && vec2_dot(facing, outward) < SAME_WAY) continue;
                Vec2 middle_m = vec2_add_scaled((Vec2){x + 0.5f, y + 0.5f}, outward, -0.5f);
                float along_m = clamp(vec2_dot(vec2_sub(at_m, middle_m), side), -0.5f, 0.5f);
                Vec2 nearest_m = vec2_add_scaled(middle_m, side, along_m);
                float distance_m = vec2_distance(at_m, nearest_m);
                if (distance_m > reach_m || (found && distance_m >= out->distance_m)) continue;
                *out = (WallFace){nearest_m, outward, distance_m};
                found = true;
            }
        }
    }
    return found;
}

// How many walkable cells follow (x, y) in one direction, counting no further than `most`.
static int open_run(const Level *level, int x, int y, int step_x, int step_y, int most) {
    int count = 0;
    while (count < most &&
           cell_is_walkable(level_cell(level, x + (count + 1) * step_x, y + (count + 1) * step_y)))
        count++;
    return count;
}

bool snap_find_doorway(const Level *level, Vec2 at_m, Vec2 facing, Gap *out) {
    // A point that was snapped to the grid lies between cells, so try all that it touches.
    static const Vec2 NUDGES_M[] = {
        {0.01f, 0.01f}, {-0.01f, 0.01f}, {0.01f, -0.01f}, {-0.01f, -0.01f}};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(NUDGES_M); i++) {
        int x = floor_to_int(at_m.x + NUDGES_M[i].x), y = floor_to_int(at_m.y + NUDGES_M[i].y);
        for (int down = 0; down < 2 && cell_is_walkable(level_cell(level, x, y)); down++) {
            Vec2 span = {!down, down}, through = {down, !down};
            int before = open_run(level, x, y, -!down, -down, MAX_DOORWAY_CELLS);
            int after = open_run(level, x, y, !down, down, MAX_DOORWAY_CELLS);
            float width_m = (float)(before + 1 + after);
            if (width_m > MAX_DOORWAY_CELLS || (found && width_m >= out->width_m)) continue;
            if (!is_any_way(facing) && fabsf(vec2_dot(facing, through)) < SAME_WAY) continue;
            Vec2 centre_m =
                vec2_add_scaled((Vec2){x + 0.5f, y + 0.5f}, span, (float)(after - before) / 2);
            *out = (Gap){centre_m, through, width_m};
            found = true;
        }
    }
    return found;
}

typedef struct {
    Vec2 at_m;
    uint32_t wall;
} Post;

bool snap_find_gateway(const Level *level, Vec2 at_m, Gap *out) {
    Post posts[MAX_GATE_POSTS];
    int count = 0;
    for (uint32_t i = 0; i < 2 * level->walls.count && count < MAX_GATE_POSTS; i++) {
        Segment line_m = level->walls.items[i / 2].line_m;
        Post post = {i % 2 ? line_m.b : line_m.a, i / 2};
        if (vec2_distance(post.at_m, at_m) < MAX_GATEWAY_M) posts[count++] = post;
    }
    bool found = false;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            Vec2 a_m = posts[j].at_m, b_m = posts[i].at_m, centre_m = vec2_lerp(a_m, b_m, 0.5f);
            float width_m = vec2_distance(a_m, b_m), off_m = vec2_distance(centre_m, at_m);
            if (posts[i].wall == posts[j].wall || width_m < MIN_GATEWAY_M ||
                width_m > MAX_GATEWAY_M || off_m > width_m / 2)
                continue;
            if (found && off_m >= vec2_distance(out->centre_m, at_m)) continue;
            *out = (Gap){centre_m, vec2_right(vec2_normalize(vec2_sub(b_m, a_m))), width_m};
            found = true;
        }
    }
    return found;
}

float snap_find_open_yaw(const Level *level, Vec2 at_m) {
    enum { VIEW_HALF_METRES = 40 };
    float best_rad = 0;
    int most_open = -1;
    for (int point = 0; point < 8; point++) {
        float yaw_rad = angle_wrap((float)point * TAU / 8);
        int open = 0;
        for (int ray = -2; ray <= 2; ray++) {
            Vec2 step_m = vec2_scale(yaw_to_direction(yaw_rad + 0.2f * (float)ray), 0.5f);
            for (int n = 1; n <= VIEW_HALF_METRES; n++, open++)
                if (!cell_is_walkable(
                        level_cell_at(level, vec2_add_scaled(at_m, step_m, (float)n))))
                    break;
        }
        if (open <= most_open) continue;
        most_open = open;
        best_rad = yaw_rad;
    }
    return best_rad;
}
