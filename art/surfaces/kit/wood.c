#include "surfaces/kit/wood.h"

#include "surfaces/kit/pattern.h"

Texel oak(Vec2 at, uint32_t color, uint32_t seed, float tone_spread) {
    at = vec2_add(at, (Vec2){variation(seed, 1), variation(seed, 2)});
    // Where the drift outruns the rings, they close into the arches of flat-sawn timber.
    float ring = fract(at.y * 44 + 1.9f * waves(at, 2, 13, seed) + 0.2f * waves(at, 14, 50, seed));
    float late_wood = smoothstep(0.35f, 0.85f, ring) * smoothstep(1, 0.85f, ring);
    float pores = waves(at, 14, 190, seed + 1), streaks = waves(at, 3, 40, seed + 2);
    Vec3 wood = tint(rgb(color), 0x8A4526, tone_spread * (1 + variation(seed, 3)));
    float tone = tone_spread * variation(seed, 4) + 0.06f * streaks + 0.035f * pores;
    return (Texel){shade(wood, tone + 0.04f - 0.14f * late_wood),
                   0.0002f * pores - 0.0003f * late_wood};
}
