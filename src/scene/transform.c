#include "scene/transform.h"

#include "base/trig.h"

Box3 transform_box(const mat4s *m, Box3 box) {
    Box3 moved = BOX3_EMPTY;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 at = {corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                   corner & 4 ? box.max.z : box.min.z};
        moved = box3_with(moved, transform_point(m, at));
    }
    return moved;
}

mat4s transform_from_axes(Vec3 origin, Vec3 x, Vec3 y, Vec3 z) {
    return (mat4s){.raw = {{x.x, x.y, x.z, 0},
                           {y.x, y.y, y.z, 0},
                           {z.x, z.y, z.z, 0},
                           {origin.x, origin.y, origin.z, 1}}};
}

mat4s transform_standing(Vec3 at_m, float yaw_rad, float scale) {
    Vec2 front = vec2_scale(yaw_to_direction(yaw_rad), scale);
    return transform_from_axes(at_m, (Vec3){front.y, 0, -front.x}, (Vec3){0, scale, 0},
                               vec3_from_map(front, 0));
}

mat4s transform_turned(mat4s m, Vec3 pivot, Vec3 axis, float angle_rad) {
    return glms_rotate_at(m, to_glm(pivot), angle_rad, to_glm(axis));
}
