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

// Broad chisel marks over faint strata. Outlined blocks would read as masonry: the cliff's own
// mesh gives it its shape.
static Texel rock(Vec2 uv) {
    Vec2 folded = {uv.x, uv.y + 0.06f * billows(uv, 2, 3, 3, 1)};
    Cell slab = cells(wobble(folded, 9, 0.012f, 2), 4, 7, 3), chip = cells(folded, 13, 19, 4);
    Vec2 slab_slope = {variation(slab.seed, 0), variation(slab.seed, 1)};
    Vec2 chip_slope = {variation(chip.seed, 0), variation(chip.seed, 1)};
    float height_m = 0.07f * vec2_dot(slab.offset, slab_slope) * smoothstep(0, 0.22f, slab.inset) +
                     0.012f * vec2_dot(chip.offset, chip_slope) * smoothstep(0, 0.3f, chip.inset);
    float crack = smoothstep(0.03f, 0, slab.inset) * smoothstep(0.15f, 0.5f, waves(uv, 5, 5, 5));
    float strata = waves(folded, 1, 14, 6), laminae = waves(folded, 4, 90, 7);

    Vec3 color = tint(rgb(0xA89C8A), 0x8A8E98, 0.5f + 0.4f * strata);
    color = shade(color,
                  0.07f * slab_slope.y + 0.035f * chip_slope.y + 0.025f * laminae - 0.3f * crack);
    return (Texel){color, height_m + 0.001f * laminae - 0.01f * crack};
}

int main(void) {
    bake_surface("sand", 3, sand);
    bake_surface("rock", 4, rock);
}
