#include "view/cull.h"

#define WEDGE_RAD (TAU / SIGHT_WEDGES)
#define STEP_M 0.4f
#define FARTHEST_BLOCK_M 60.0f // out to here a wedge is narrower than a cell
// Faces, and the books set back behind them, lie within their own cell: so much is still drawn.
#define SLACK_M 0.75f

// The lowest of the cells that the line across a wedge may pass through.
static float opaque_across_m(const Level *level, const float *opaque_to_m, Vec2 left_m,
                             Vec2 right_m) {
    float lowest_m = LEVEL_SKY_M;
    for (int i = 0; i < 4; i++) {
        int x = floor_to_int(i % 2 ? left_m.x : right_m.x),
            y = floor_to_int(i / 2 ? left_m.y : right_m.y);
        if (x < 0 || y < 0 || x >= level->width || y >= level->height) return -LEVEL_SKY_M;
        lowest_m = min_float(lowest_m, opaque_to_m[y * level->width + x]);
    }
    return lowest_m;
}

static Wedge trace_wedge(Vec3 eye_m, Vec2 left, Vec2 right, const Level *level,
                         const float *opaque_to_m) {
    Wedge wedge = {FLT_MAX, FLT_MAX, 0};
    Vec2 from_m = vec3_to_map(eye_m);
    for (int step = 1; step * STEP_M < FARTHEST_BLOCK_M; step++) {
        float out_m = step * STEP_M;
        float top_m = opaque_across_m(level, opaque_to_m, vec2_add_scaled(from_m, left, out_m),
                                      vec2_add_scaled(from_m, right, out_m));
        if (top_m >= LEVEL_SKY_M) {
            wedge.wall_m = out_m + SLACK_M;
            break;
        }
        if (top_m > eye_m.y && wedge.screen_m == FLT_MAX) {
            wedge.screen_m = out_m + SLACK_M;
            wedge.screen_slope = (top_m - eye_m.y) / out_m;
        }
    }
    return wedge;
}

void sight_look(Sight *sight, const Camera *camera, const Level *level, const float *opaque_to_m) {
    sight->sees_all = false;
    sight->eye_m = camera->at_m;
    glms_frustum_planes(camera->view_projection, sight->planes);
    // From inside a wall its faces are not drawn, and it hides nothing.
    Vec2 at_m = vec3_to_map(camera->at_m);
    bool walled_in = level_cell_at(level, at_m)->kind == CELL_WALL ||
                     opaque_across_m(level, opaque_to_m, at_m, at_m) > camera->at_m.y;
    Vec2 left = {1, 0};
    for (int i = 0; i < SIGHT_WEDGES; i++) {
        Vec2 right = {cosf((i + 1) * WEDGE_RAD), sinf((i + 1) * WEDGE_RAD)};
        sight->wedges[i] = walled_in ? (Wedge){FLT_MAX, FLT_MAX, 0}
                                     : trace_wedge(camera->at_m, left, right, level, opaque_to_m);
        left = right;
    }
}

static bool frustum_holds(const Sight *sight, Box3 box) {
    for (int i = 0; i < 6; i++) {
        vec4s plane = sight->planes[i];
        // Only the corner farthest along the plane's normal needs testing.
        Vec3 corner = {plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                       plane.z > 0 ? box.max.z : box.min.z};
        if (vec3_dot(corner, (Vec3){plane.x, plane.y, plane.z}) + plane.w < -0.01f) return false;
    }
    return true;
}

static bool some_wedge_reaches(const Sight *sight, Box3 box) {
    Vec2 eye_m = vec3_to_map(sight->eye_m);
    Box2 plan = {vec3_to_map(box.min), vec3_to_map(box.max)};
    float near_m = vec2_distance(box2_nearest(plan, eye_m), eye_m);
    if (near_m < SLACK_M) return true;

    Vec2 middle = vec2_sub(box2_centre(plan), eye_m);
    float least_rad = 0, most_rad = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 corner = vec2_sub(
            (Vec2){i % 2 ? plan.max.x : plan.min.x, i / 2 ? plan.max.y : plan.min.y}, eye_m);
        float aside_rad = atan2f(vec2_cross(middle, corner), vec2_dot(middle, corner));
        least_rad = min_float(least_rad, aside_rad);
        most_rad = max_float(most_rad, aside_rad);
    }
    float middle_rad = atan2f(middle.y, middle.x) + 2 * TAU;
    float top_slope = (box.max.y - sight->eye_m.y) / near_m;
    int last = (int)((middle_rad + most_rad) / WEDGE_RAD) + 1;
    for (int i = (int)((middle_rad + least_rad) / WEDGE_RAD) - 1; i <= last; i++) {
        const Wedge *wedge = &sight->wedges[i % SIGHT_WEDGES];
        if (near_m < wedge->wall_m && (near_m < wedge->screen_m || top_slope > wedge->screen_slope))
            return true;
    }
    return false;
}

bool sight_sees(const Sight *sight, Box3 box_m) {
    return sight->sees_all || (frustum_holds(sight, box_m) && some_wedge_reaches(sight, box_m));
}
