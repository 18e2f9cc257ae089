// The skin is where the distance to the limbs is zero. Wherever an edge of a grid passes through
// it, the middles of the four cells round that edge are drawn onto it and joined ("surface nets").
#include "props/kit/metaballs.h"

#include "base/box.h"
#include "props/kit/mesh_builder.h"

typedef struct {
    const Limb *limbs;
    int count;
    float cell_m, blend_m;
    Vec3 corner_m;
} Field;

static Vec3 centre_of(Knot knot) { return (Vec3){knot.x, knot.y, knot.z}; }

// Negative inside.
static float distance_m(const Field *lump, Vec3 at_m) {
    float nearest_m = 1e3f;
    for (const Limb *limb = lump->limbs; limb < lump->limbs + lump->count; limb++) {
        Vec3 along_m = vec3_sub(centre_of(limb->to_m), centre_of(limb->from_m));
        Vec3 offset_m = vec3_sub(at_m, centre_of(limb->from_m));
        float t = saturate(vec3_dot(offset_m, along_m) / vec3_dot(along_m, along_m));
        float limb_m = vec3_distance(offset_m, vec3_scale(along_m, t)) -
                       lerp(limb->from_m.radius, limb->to_m.radius, t);
        float shared = saturate(1 - fabsf(limb_m - nearest_m) / lump->blend_m);
        nearest_m = min_float(nearest_m, limb_m) - shared * shared * lump->blend_m / 4;
    }
    return nearest_m;
}

static Vec3 grid_point(const Field *lump, Vec3 cells) {
    return vec3_add_scaled(lump->corner_m, cells, lump->cell_m);
}

static Vec3 drawn_onto_skin(const Field *lump, Vec3 at_m) {
    float step_m = lump->cell_m / 20;
    for (int pass = 0; pass < 3; pass++) {
        float here_m = distance_m(lump, at_m);
        Vec3 outward = {distance_m(lump, vec3_add_scaled(at_m, X_AXIS, step_m)) - here_m,
                        distance_m(lump, vec3_add_scaled(at_m, Y_AXIS, step_m)) - here_m,
                        distance_m(lump, vec3_add_scaled(at_m, Z_AXIS, step_m)) - here_m};
        at_m = vec3_add_scaled(at_m, vec3_normalize(outward), -here_m);
    }
    return at_m;
}

// For the three edges that start at one point of the grid.
static void add_crossings(const Field *lump, Vec3 cells) {
    static const Vec2 AROUND[] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    const Vec3 axes[] = {X_AXIS, Y_AXIS, Z_AXIS};
    bool inside = distance_m(lump, grid_point(lump, cells)) < 0;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 end_m = grid_point(lump, vec3_add(cells, axes[axis]));
        if ((distance_m(lump, end_m) < 0) == inside) continue;
        Vec3 quad_m[4];
        for (int i = 0; i < 4; i++) {
            Vec3 middle = vec3_add_scaled(cells, axes[axis], 0.5f);
            middle = vec3_add_scaled(middle, axes[(axis + 1) % 3], AROUND[i].x);
            middle = vec3_add_scaled(middle, axes[(axis + 2) % 3], AROUND[i].y);
            quad_m[inside ? i : 3 - i] = drawn_onto_skin(lump, grid_point(lump, middle));
        }
        add_quad(quad_m[0], quad_m[1], quad_m[2], quad_m[3], false);
    }
}

void metaballs(float cell_m, float blend_m, const Limb *limbs, int count) {
    Box3 bounds_m = BOX3_EMPTY;
    float margin_m = 0;
    for (const Limb *limb = limbs; limb < limbs + count; limb++) {
        bounds_m = box3_with(box3_with(bounds_m, centre_of(limb->from_m)), centre_of(limb->to_m));
        margin_m = max_float(margin_m, max_float(limb->from_m.radius, limb->to_m.radius));
    }
    margin_m += blend_m + cell_m;
    Field lump = {limbs, count, cell_m, blend_m, vec3_sub(bounds_m.min, grey(margin_m))};
    Vec3 cells = vec3_scale(vec3_add(box3_size(bounds_m), grey(2 * margin_m)), 1 / cell_m);
    builder.shape++;
    GROUP {
        smooth(180);
        for (int z = 0; z < cells.z; z++)
            for (int y = 0; y < cells.y; y++)
                for (int x = 0; x < cells.x; x++) add_crossings(&lump, (Vec3){x, y, z});
    }
}
