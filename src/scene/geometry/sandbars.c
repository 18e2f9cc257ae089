#include "scene/geometry/sandbars.h"

#include "base/noise.h"

#define FLANK_M 2.4f // over which it falls away to the sea bed

Sandbar sandbar_of(uint32_t part, Span span) {
    float length_m = span.half_length_m + FLANK_M + 0.5f,
          width_m = span.half_width_m + FLANK_M + 0.5f;
    Vec2 along = {fabsf(span.along.x), fabsf(span.along.y)};
    Vec2 half_m = {along.x * length_m + along.y * width_m, along.y * length_m + along.x * width_m};
    return (Sandbar){part, span, box2_around(span.centre_m, half_m)};
}

float sandbar_ground_m(const Sandbar *bar, Vec2 at_m, float ground_m) {
    if (!box2_contains(bar->area_m, at_m)) return ground_m;
    float outside_m =
        span_outside_m(&bar->span, at_m) + 0.7f * (noise2(vec2_scale(at_m, 0.6f), 23) - 0.5f);
    float crest_m = max_float(span_height_m(&bar->span, at_m), ground_m);
    float heaped_m = lerp(ground_m, crest_m, smoothstep(FLANK_M, -0.5f, outside_m));
    float scoured_m =
        lerp(ground_m, min_float(ground_m, SANDBAR_SCOURED_M), smoothstep(0.5f, -0.9f, outside_m));
    return lerp(scoured_m, heaped_m, smoothstep(0, 1, bar->heaped));
}
