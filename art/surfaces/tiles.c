// Square tiles: the marble of the halls, and the lino and ceiling of the back rooms.
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

static bool is_dark_square(Vec2 uv, float count) {
    return wrap_int(floor_to_int(uv.x * count) + floor_to_int(uv.y * count), 2);
}

static Texel marble(Vec2 uv) {
    Piece slab = courses(uv, 4, 4, 0, 0);
    bool dark = is_dark_square(uv, 4);
    Vec2 at = {slab.offset.x + variation(slab.seed, 0), slab.offset.y + variation(slab.seed, 1)};
    float slant = (slab.offset.x * (slab.seed & 1 ? 1.0f : -1.0f) + slab.offset.y * 0.7f) * 7;
    float vein = fabsf(fract(slant + 0.5f * billows(at, 6, 6, 4, 1)) - 0.5f);
    float thread = fabsf(billows(at, 7, 7, 3, 2)), strength = 0.65f + 0.45f * waves(at, 9, 9, 3);
    float veining = 0.6f * smoothstep(0.035f, 0, vein) + 0.3f * smoothstep(0.25f, 0, vein) +
                    0.25f * smoothstep(0.04f, 0, thread);
    Vec3 color = dark ? tint(rgb(0x48606A), 0xA4BCB8, veining * strength * 0.7f)
                      : tint(rgb(0xDCD2BC), 0x94887C, veining * strength);
    color = shade(color, 0.03f * variation(slab.seed, 2));

    Vec2 corner = from_node(uv, 4, 4);
    float keystone = (fabsf(corner.x) + fabsf(corner.y) - 0.13f) * 0.18f;
    color = vec3_lerp(color, tint(rgb(0xA06A48), 0xD0A878, veining), inside(keystone, 0.001f));
    float inset = keystone < 0 ? -keystone : min_float(keystone, piece_inset(slab, 0));
    float face = smoothstep(0, 0.0025f, inset);
    return (Texel){tint(color, 0x585048, 0.5f * (1 - face)), 0.0015f * face};
}

static Texel lino(Vec2 uv) {
    Piece square = courses(uv, 6, 6, 0, 0);
    bool dark = is_dark_square(uv, 6);
    Vec2 rolled = dark ? uv : (Vec2){uv.y, uv.x};
    float streaks = waves(rolled, 22, 150, square.seed), inset = piece_inset(square, 0.004f);
    float scuffs = smoothstep(0.03f, 0, fabsf(waves(uv, 5, 7, 1))) *
                   smoothstep(0.4f, 0.7f, waves(uv, 13, 13, 2));
    Vec3 color = rgb(dark ? 0x7C9C88 : 0xC8C0A0);
    color = tint(color, dark ? 0xC8D0B0 : 0x8C8468, 0.5f * smoothstep(0.35f, 0.8f, streaks));
    color = shade(color, 0.03f * variation(square.seed, 0) + 0.02f * streaks - 0.13f * scuffs -
                             0.07f * smoothstep(0.014f, 0, inset));
    float face = smoothstep(0, 0.002f, inset);
    return (Texel){shade(color, -0.2f * (1 - face)), 0.001f * (face + waves(uv, 14, 14, 3))};
}

static Texel ceiling_tiles(Vec2 uv) {
    Piece tile = courses(uv, 4, 4, 0, 0);
    float inset = piece_inset(tile, 0), bar = inside(inset - 0.008f, 0.0015f);
    Vec2 at = tile.offset, hole = from_node(at, 56, 56);
    float holes = smoothstep(0.24f, 0.1f, vec2_length(hole)) * smoothstep(0.04f, 0.045f, inset) *
                  smoothstep(0.047f, 0.052f, vec2_length(at));
    float pressed = min_float(outline(inset - 0.028f, 0.002f), rosette(at, 8, 0.042f, 0.008f));
    Vec3 color = shade(rgb(0xC8C2B0), 0.035f * variation(tile.seed, 0) - 0.14f * holes +
                                          0.015f * daubs(uv, 14, 14, 1));
    color = tint(color, 0xA08C68, 0.35f * smoothstep(0.03f, 0.005f, inset));
    return (Texel){tint(color, 0x9CA0A0, bar),
                   0.005f * bar - 0.001f * holes + 0.002f * inside(pressed, 0.003f)};
}

int main(void) {
    bake_surface("marble", 2, marble);
    bake_surface("lino", 2, lino);
    bake_surface("ceiling_tiles", 2, ceiling_tiles);
}
