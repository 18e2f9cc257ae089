// Sand and cliff. Both cover a lot of ground, so neither has a mark that the eye could count.
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"

// A long windward slope and a short lee one, 0 to 1.
static float ripple(float phase) {
    float t = fract(phase);
    return smoothstep(-0.1f, 0.78f, t) * smoothstep(1.08f, 0.66f, t) - 0.09f * t;
}

static Texel sand(Vec2 uv) {
    float drift = 0.7f * waves(uv, 4, 3, 8) + 0.3f * waves(uv, 9, 5, 2);
    // Ripples fork where one spacing gives way to the other.
    float blend = smoothstep(-0.22f, 0.22f, waves(uv, 5, 6, 3));
    float crest =
        lerp(ripple(uv.y * 16 + uv.x * 3 + drift), ripple(uv.y * 19 + uv.x * 2 + drift), blend);
    float grains = waves(uv, 230, 230, 4), grit = specks(uv, 60, 0.035f, 5);
    Vec3 color = vec3_lerp(rgb(0xBFB8AA), rgb(0xD6D0C0), crest);
    color = tint(shade(color, 0.03f * grains), 0xF4EEE0, 0.7f * specks(uv, 110, 0.04f, 6));
    return (Texel){tint(color, 0x968C84, 0.5f * grit),
                   0.013f * crest + 0.0005f * grains + 0.002f * grit};
}

static Texel rock(Vec2 uv) {
    Vec2 folded = {uv.x, uv.y + 0.05f * billows(uv, 3, 4, 3, 1)};
    float depth = folded.y * 9 + 0.3f * sinf(TAU * 4 * folded.y);
    uint32_t bed = (uint32_t)wrap_int(floor_to_int(depth), 9);
    float in_bed = fract(depth);
    Cell block = cells(wobble(uv, 18, 0.008f, 2), 4, 2, bed), facet = cells(folded, 13, 20, 3);
    float ledge = smoothstep(0, 0.16f, in_bed) * smoothstep(1, 0.8f, in_bed);
    float solid = ledge * smoothstep(-0.01f, 0.05f, block.inset);
    Vec2 slope = {variation(facet.seed, 0), variation(facet.seed, 1)};
    float chisel = vec2_dot(facet.offset, slope) * smoothstep(0, 0.3f, facet.inset);
    float laminae = waves(folded, 5, 110, 4);

    Vec3 color = tint(rgb(0xA09484), 0x848894, 0.5f + 0.22f * variation(bed, 0));
    color = shade(color, 0.04f * variation(block.seed, 0) + 0.06f * slope.y + 0.035f * laminae +
                             0.14f * (0.5f - in_bed) - 0.16f * (1 - solid));
    return (Texel){color, solid * (0.03f + 0.012f * variation(block.seed, 1)) + 0.016f * chisel +
                              0.0016f * laminae};
}

int main(void) {
    bake_surface("sand", 3, sand);
    bake_surface("rock", 4, rock);
}
