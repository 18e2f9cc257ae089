#include "scene/geometry/digging.h"

#include "base/noise.h"
#include "base/trig.h"

#define HEAP_RADIUS_M 0.72f

Vec2 hole_heap_at(const Hole *hole) {
    return vec2_add_scaled(hole->at_m, yaw_to_direction(hole->yaw_rad + 1.25f), 1.15f);
}

DugSand dug_sand_at(Vec2 at_m, const Digging *diggings, uint32_t count) {
    float dent = 0, heaped = 0, cleared = 0;
    for (uint32_t i = 0; i < count; i++) {
        Digging digging = diggings[i];
        float size = 0.62f + 0.38f * digging.share;
        float from_hole = vec2_distance(at_m, digging.hole_m) / (HOLE_RADIUS_M * size);
        float from_heap = vec2_distance(at_m, digging.heap_m) / (HEAP_RADIUS_M * size);
        if (from_hole > 1.7f && from_heap > 1.2f) continue;
        float ragged = 0.88f + 0.24f * noise2(vec2_scale(at_m, 3.1f), 21);
        from_hole *= ragged;
        dent = max_float(dent, digging.share * smoothstep(1, 0.4f, from_hole));
        cleared =
            max_float(cleared, smoothstep(1.05f, 0.7f, from_hole) * saturate(digging.share * 3));
        float lip = 0.22f * smoothstep(0.45f, 0, fabsf(from_hole - 1.05f));
        heaped += digging.share * (smoothstep(1, 0, from_heap * ragged) + lip);
    }
    heaped = min_float(heaped, 1 + 0.1f * heaped) * (1 - cleared);
    float clods = (noise2(vec2_scale(at_m, 5.3f), 22) - 0.5f) * saturate(4 * (heaped + dent));
    return (DugSand){min_float(heaped, 1.4f) * HEAP_HEIGHT_M - dent * HOLE_DEPTH_M + 0.06f * clods,
                     heaped - dent};
}
