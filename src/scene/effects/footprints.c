#include "scene/effects/footprints.h"

#include "scene/effects/sprites.h"

#define PACE_M 0.62f

void footprints_tick(Footprints *footprints, const TickContext *tick) {
    Vec2 at_m = snapshot_player(tick->now)->at_m, stride = vec2_sub(at_m, footprints->last_m);
    if (vec2_length(stride) < PACE_M) return;
    footprints->last_m = at_m;
    if (vec2_length(stride) > 2 * PACE_M || level_cell_at(tick->level, at_m)->kind != CELL_SAND)
        return;
    Vec2 heading = vec2_normalize(stride);
    uint32_t index = footprints->count++ % MAX_FOOTPRINTS;
    footprints->prints[index].at_m =
        vec2_add_scaled(at_m, vec2_right(heading), index % 2 ? 0.12f : -0.12f);
    footprints->prints[index].heading = heading;
}

// From a print's middle to a point beside it, following the slope.
static Vec3 along_ground(const Level *level, Vec3 from_m, Vec2 offset_m) {
    return vec3_from_map(offset_m, level_terrain_m(level, vec2_add(vec3_to_map(from_m), offset_m)) -
                                       from_m.y);
}

void footprints_draw(const Footprints *footprints, const DrawContext *context) {
    Scene *scene = context->scene;
    for (uint32_t i = 0; i < footprints->count && i < MAX_FOOTPRINTS; i++) {
        Vec2 place_m = footprints->prints[i].at_m, heading = footprints->prints[i].heading;
        float distance_m = vec2_distance(place_m, vec3_to_map(scene->camera.at_m));
        if (distance_m > 16 || fabsf(terrain_dug_m(&context->geometry->terrain, place_m)) > 0.02f)
            continue;
        Vec3 at_m = vec3_from_map(place_m, level_terrain_m(context->level, place_m));
        float opacity = 0.34f * smoothstep(16, 9, distance_m) *
                        smoothstep(0.1f, 0.17f, at_m.y - context->now->sea_level_m);
        Vec3 across = along_ground(context->level, at_m,
                                   vec2_scale(vec2_right(heading), i % 2 ? 0.16f : -0.16f));
        Vec3 ahead = along_ground(context->level, at_m, vec2_scale(heading, 0.16f));
        at_m.y += 0.012f;
        sprite_quad(scene, SPRITE_FOOTPRINT, at_m, across, ahead,
                    sprite_paint((Vec3){0.05f, 0.05f, 0.1f}, opacity));
    }
}
