#include "scene/actors/ghost_looks.h"

#include <string.h>

#include "scene/transform.h"

GhostKind ghost_kind_of_model(const char *name) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (strcmp(ghost_model_name(kind), name) == 0) return kind;
    return COMMON_GHOST_KIND;
}

Vec3 ghost_hue(GhostKind kind) { return ghost_info(kind)->look.hue; }

Vec3 ghost_screen_hue(GhostKind kind) {
    Vec3 hue = ghost_info(kind)->look.hue;
    return (Vec3){sqrtf(hue.x), sqrtf(hue.y), sqrtf(hue.z)};
}

float ghost_heart_m(GhostKind kind) { return ghost_info(kind)->look.heart_m; }

Vec3 ghost_hand_m(const Level *level, const GhostSnapshot *ghost, Vec2 at_m) {
    mat4s standing =
        transform_standing(vec3_from_map(at_m, level_ground_m(level, at_m)), ghost->yaw_rad, 1);
    return transform_point(&standing, ghost_info(ghost->kind)->look.hand_m);
}
