#include "view/show/ghost_looks.h"

#include <string.h>

#include "view/transform.h"

static const struct {
    const char *model;
    Vec3 hue;
    float heart_m;
} LOOKS[GHOST_KIND_COUNT] = {
    [GHOST_DECKHAND] = {"deckhand", {0.25f, 1, 0.75f}, 1.15f},
    [GHOST_CAPTAIN] = {"captain", {1, 0.55f, 0.2f}, 1.5f},
    [GHOST_THIEF] = {"thief", {0.72f, 0.45f, 1}, 1},
    [GHOST_LURKER] = {"lurker", {0.4f, 0.72f, 1}, 1.2f},
    [GHOST_BRUTE] = {"brute", {0.66f, 0.85f, 0.2f}, 1.35f},
    [GHOST_MATE] = {"mate", {1, 0.42f, 0.36f}, 1.4f},
};

const char *ghost_model_name(GhostKind kind) { return LOOKS[kind].model; }

GhostKind ghost_kind_of_model(const char *name) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (strcmp(LOOKS[kind].model, name) == 0) return kind;
    return GHOST_DECKHAND;
}

Vec3 ghost_hue(GhostKind kind) { return LOOKS[kind].hue; }

Vec3 ghost_screen_hue(GhostKind kind) {
    Vec3 hue = LOOKS[kind].hue;
    return (Vec3){sqrtf(hue.x), sqrtf(hue.y), sqrtf(hue.z)};
}

float ghost_heart_m(GhostKind kind) { return LOOKS[kind].heart_m; }

Vec3 thief_hand_m(const Level *level, Vec2 at_m, float yaw_rad) {
    mat4s thief = transform_standing(vec3_from_map(at_m, level_ground_m(level, at_m)), yaw_rad, 1);
    return transform_point(&thief, (Vec3){0.6f, 1.4f, 0.38f});
}
