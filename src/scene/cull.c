#include "scene/cull.h"

#include <string.h>

#define STEP_M 0.25f
#define FARTHEST_BLOCK_M 60.0f // out to here a wedge is narrower than a cell
#define WALL_SLACK_M 0.05f
// Books are set back within their shelf's own cell: so much behind its face is still drawn.
#define SCREEN_SLACK_M 0.75f
#define BESIDE_EYE_M 0.3f
enum { QUARTER = SIGHT_WEDGES / 4 };

// Wedges divide the sides of a diamond evenly, and not a circle, which spares an arctangent for
// every corner of every box. This gives 0 to SIGHT_WEDGES, counter-clockwise from +x.
static float bearing_of(Vec2 direction) {
    float share = direction.y / (fabsf(direction.x) + fabsf(direction.y));
    return QUARTER * (direction.x < 0 ? 2 - share : share < 0 ? 4 + share : share);
}

static Vec2 direction_of(int bearing) {
    float share = (float)(bearing % QUARTER) / QUARTER;
    Vec2 direction = vec2_normalize((Vec2){1 - share, share});
    for (int turns = bearing / QUARTER; turns > 0; turns--)
        direction = (Vec2){-direction.y, direction.x};
    return direction;
}

// The lowest of the cells that the line across a wedge may pass through.
static float opaque_across_m(const Sight *sight, Vec2 left_m, Vec2 right_m) {
    int width = sight->level->width, height = sight->level->height;
    float lowest_m = LEVEL_SKY_M;
    for (int i = 0; i < 4 && lowest_m > -LEVEL_SKY_M; i++) {
        int x = floor_to_int(i % 2 ? left_m.x : right_m.x),
            y = floor_to_int(i / 2 ? left_m.y : right_m.y);
        if (x < 0 || y < 0 || x >= width || y >= height) return -LEVEL_SKY_M;
        lowest_m = min_float(lowest_m, sight->opaque_to_m[y * width + x]);
    }
    return lowest_m;
}

static Wedge trace_wedge(const Sight *sight, int bearing) {
    Wedge wedge = {FLT_MAX, FLT_MAX, 0};
    Vec2 from_m = vec3_to_map(sight->eye_m), left = direction_of(bearing),
         right = direction_of(bearing + 1);
    for (int step = 1; step * STEP_M < FARTHEST_BLOCK_M; step++) {
        float out_m = step * STEP_M;
        float top_m = opaque_across_m(sight, vec2_add_scaled(from_m, left, out_m),
                                      vec2_add_scaled(from_m, right, out_m));
        if (top_m >= LEVEL_SKY_M) {
            wedge.wall_m = out_m + WALL_SLACK_M;
            break;
        }
        if (top_m > sight->eye_m.y && wedge.screen_m == FLT_MAX) {
            wedge.screen_m = out_m + SCREEN_SLACK_M;
            wedge.screen_slope = (top_m - sight->eye_m.y) / out_m;
        }
    }
    return wedge;
}

// From inside a wall its faces are not drawn, and it hides nothing.
static bool is_walled_in(const Sight *sight) {
    Vec2 at_m = vec3_to_map(sight->eye_m);
    return level_cell_at(sight->level, at_m)->kind == CELL_WALL ||
           opaque_across_m(sight, at_m, at_m) > sight->eye_m.y;
}

void sight_look(Sight *sight, const Camera *camera, const Level *level, const float *opaque_to_m) {
    sight->sees_all = false;
    sight->eye_m = camera->at_m;
    sight->level = level;
    sight->opaque_to_m = opaque_to_m;
    sight->walled_in = is_walled_in(sight);
    glms_frustum_planes(camera->view_projection, sight->planes);
    memset(sight->wedges, 0, sizeof sight->wedges);
}

bool sight_frames(const Sight *sight, Box3 box) {
    for (int i = 0; i < 6; i++) {
        const vec4s *plane = &sight->planes[i];
        // Only the corner farthest along the plane's normal needs testing.
        Vec3 corner = {plane->x > 0 ? box.max.x : box.min.x, plane->y > 0 ? box.max.y : box.min.y,
                       plane->z > 0 ? box.max.z : box.min.z};
        if (vec3_dot(corner, (Vec3){plane->x, plane->y, plane->z}) + plane->w < -0.01f)
            return false;
    }
    return true;
}

static bool some_wedge_reaches(Sight *sight, Box3 box) {
    Vec2 eye_m = vec3_to_map(sight->eye_m);
    Box2 prepare = {vec2_sub(vec3_to_map(box.min), eye_m), vec2_sub(vec3_to_map(box.max), eye_m)};
    float near_m = vec2_length(box2_nearest(prepare, (Vec2){0, 0}));
    if (near_m < BESIDE_EYE_M) return true;

    bool spans_zero = prepare.min.x > 0 && prepare.min.y < 0 && prepare.max.y >= 0;
    float least = FLT_MAX, most = -FLT_MAX;
    for (int i = 0; i < 4; i++) {
        Vec2 corner = {i % 2 ? prepare.max.x : prepare.min.x,
                       i / 2 ? prepare.max.y : prepare.min.y};
        float bearing = bearing_of(corner) + (spans_zero && corner.y < 0 ? 0 : SIGHT_WEDGES);
        least = min_float(least, bearing);
        most = max_float(most, bearing);
    }
    float top_slope = (box.max.y - sight->eye_m.y) / near_m;
    for (int i = (int)(least - 0.5f); i <= (int)(most + 0.5f); i++) {
        Wedge *wedge = &sight->wedges[i % SIGHT_WEDGES];
        if (wedge->wall_m == 0) *wedge = trace_wedge(sight, i % SIGHT_WEDGES);
        if (near_m < wedge->wall_m && (near_m < wedge->screen_m || top_slope > wedge->screen_slope))
            return true;
    }
    return false;
}

bool sight_sees(Sight *sight, Box3 box_m) {
    return sight->sees_all ||
           (sight_frames(sight, box_m) && (sight->walled_in || some_wedge_reaches(sight, box_m)));
}
