#include "generate/ground.h"

#include "base/trig.h"

// Half of the narrowest gap that the checker and the bots are sure to find.
#define ELBOW_ROOM_M 0.45f

static Vec2 ahead_of(Frame frame) {
    return yaw_to_direction(angle_wrap(frame.yaw_deg * RAD_PER_DEG));
}

Vec2 frame_point(Frame frame, float x_m, float y_m) {
    Vec2 ahead = ahead_of(frame);
    return vec2_add_scaled(vec2_add_scaled(frame.at_m, ahead, y_m), vec2_right(ahead), x_m);
}

Frame frame_at(Frame frame, float x_m, float y_m, float turn_deg) {
    return (Frame){frame.draft, frame_point(frame, x_m, y_m), frame.yaw_deg + turn_deg};
}

Frame frame_facing(Draft *draft, Vec2 at_m, Vec2 toward_m) {
    return (Frame){draft, at_m, direction_to_yaw(vec2_sub(toward_m, at_m)) / RAD_PER_DEG};
}

Patch patch_of_box(Draft *draft, Box2 area_m) {
    return (Patch){{draft, box2_centre(area_m), 90},
                   vec2_scale(vec2_sub(area_m.max, area_m.min), 0.5f)};
}

Patch patch_of_line(Draft *draft, Vec2 from_m, Vec2 to_m, float margin_m) {
    return (Patch){frame_facing(draft, vec2_lerp(from_m, to_m, 0.5f), to_m),
                   {0, vec2_distance(from_m, to_m) / 2},
                   margin_m};
}

static Vec2 spot_centre(int x, int y) { return vec2_scale(tile_centre(x, y), 1.0f / GROUND_PER_M); }

// NULL beyond the map.
static uint8_t *spot_at(const Draft *draft, int x, int y) {
    int side = draft->side * GROUND_PER_M;
    return x < 0 || y < 0 || x >= side || y >= side ? NULL : &draft->ground[y * side + x];
}

// Goes over the spots of a patch: for (Sweep s = sweep_begin(patch); sweep_next(&s);)
typedef struct {
    Patch patch;
    Vec2 ahead;
    int x, y, left, right, bottom;
} Sweep;

static Sweep sweep_begin(Patch patch) {
    Vec2 ahead = ahead_of(patch.frame), half_m = patch.half_m;
    Vec2 reach_m = {fabsf(ahead.x) * half_m.y + fabsf(ahead.y) * half_m.x + patch.margin_m,
                    fabsf(ahead.y) * half_m.y + fabsf(ahead.x) * half_m.x + patch.margin_m};
    Box2 box_m = box2_around(patch.frame.at_m, reach_m);
    int left = floor_to_int(box_m.min.x * GROUND_PER_M);
    return (Sweep){patch,
                   ahead,
                   .x = left - 1,
                   .y = floor_to_int(box_m.min.y * GROUND_PER_M),
                   .left = left,
                   .right = floor_to_int(box_m.max.x * GROUND_PER_M),
                   .bottom = floor_to_int(box_m.max.y * GROUND_PER_M)};
}

static bool sweep_next(Sweep *sweep) {
    const Patch *patch = &sweep->patch;
    for (;;) {
        if (++sweep->x > sweep->right) {
            sweep->x = sweep->left;
            if (++sweep->y > sweep->bottom) return false;
        }
        Vec2 from_m = vec2_sub(spot_centre(sweep->x, sweep->y), patch->frame.at_m);
        Vec2 outside_m = {max_float(fabsf(vec2_cross(sweep->ahead, from_m)) - patch->half_m.x, 0),
                          max_float(fabsf(vec2_dot(sweep->ahead, from_m)) - patch->half_m.y, 0)};
        if (vec2_dot(outside_m, outside_m) <= patch->margin_m * patch->margin_m) return true;
    }
}

void ground_mark(Patch patch, uint8_t flags) {
    for (Sweep sweep = sweep_begin(patch); sweep_next(&sweep);) {
        uint8_t *spot = spot_at(patch.frame.draft, sweep.x, sweep.y);
        if (spot) *spot |= flags;
    }
}

void ground_block(Patch patch) {
    ground_mark(patch, GROUND_TAKEN);
    patch.margin_m += ELBOW_ROOM_M;
    ground_mark(patch, GROUND_CROWDED);
}

bool ground_has(Patch patch, uint8_t flags) {
    for (Sweep sweep = sweep_begin(patch); sweep_next(&sweep);) {
        const uint8_t *spot = spot_at(patch.frame.draft, sweep.x, sweep.y);
        if (spot && *spot & flags) return true;
    }
    return false;
}

bool ground_is_free(Patch patch, uint8_t flags) {
    const Draft *draft = patch.frame.draft;
    for (Sweep sweep = sweep_begin(patch); sweep_next(&sweep);) {
        const uint8_t *spot = spot_at(draft, sweep.x, sweep.y);
        if (!spot || *spot & flags ||
            !tile_is_walkable(draft_tile(draft, spot_centre(sweep.x, sweep.y))))
            return false;
    }
    return true;
}

static bool has_elbow_room(const Draft *draft, Vec2 at_m) {
    for (int corner = 0; corner < 4; corner++) {
        Vec2 way = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        if (!tile_is_walkable(draft_tile(draft, vec2_add_scaled(at_m, way, ELBOW_ROOM_M))))
            return false;
    }
    return true;
}

void ground_flood(Draft *draft, Vec2 from_m) {
    static const int NEIGHBOURS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Arena scratch = {0};
    int side = draft->side * GROUND_PER_M, count = 1;
    int *queue = ARENA_NEW(&scratch, int, (size_t)side *(size_t)side + 1);
    queue[0] = floor_to_int(from_m.y * GROUND_PER_M) * side + floor_to_int(from_m.x * GROUND_PER_M);
    for (int next = 0; next < count; next++) {
        for (size_t i = 0; i < COUNT_OF(NEIGHBOURS); i++) {
            int x = queue[next] % side + NEIGHBOURS[i][0];
            int y = queue[next] / side + NEIGHBOURS[i][1];
            uint8_t *spot = spot_at(draft, x, y);
            if (!spot || *spot & (GROUND_REACHED | GROUND_CROWDED) ||
                !has_elbow_room(draft, spot_centre(x, y)))
                continue;
            *spot |= GROUND_REACHED;
            queue[count++] = y * side + x;
        }
    }
    arena_free(&scratch);
}

bool ground_is_reached(Draft *draft, Vec2 at_m, float within_m) {
    return ground_has(patch_of_disc(draft, at_m, within_m), GROUND_REACHED);
}
