// Three woven carpets. Each design has four or nine repeats to the tile.
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

static void dye(Vec3 *wool, uint32_t color, float shape) {
    *wool = tint(*wool, color, inside(shape, 0.005f));
}

// Lighter wool stands a little proud, and each batch of dye leaves a faint band.
static Texel woven(Vec2 uv, Vec3 wool) {
    float tufts = waves(uv, 200, 200, 1), bands = waves(uv, 5, 70, 2);
    return (Texel){shade(wool, 0.06f * tufts + 0.025f * bands + 0.02f * daubs(uv, 9, 9, 3)),
                   0.0006f * tufts + 0.003f * wool.y};
}

static Vec2 between_nodes(Vec2 at) { return (Vec2){0.5f - fabsf(at.x), 0.5f - fabsf(at.y)}; }

static Texel medallions(Vec2 uv) {
    const uint32_t ground = 0x963238, deep = 0x702434, gold = 0xC8924E, ink = 0x3E4062;
    Vec2 at = from_node(wobble(uv, 90, 0.0009f, 4), 2, 2), corner = between_nodes(at);
    Vec2 wedge = kaleidoscope(at, 8);
    float medallion = min_float(disc(wedge, 0.225f, 0, 0.105f), disc(at, 0, 0, 0.24f));
    Vec3 wool = rgb(ground);
    dye(&wool, 0xAE4C42, outline(medallion - 0.045f, 0.008f));
    dye(&wool, deep, medallion);
    dye(&wool, gold, outline(medallion, 0.007f));
    dye(&wool, 0xB85C48, leaf(wedge, (Leaf){{0.17f, 0}, {0.3f, 0}, 0.026f, 0}));
    dye(&wool, 0xB85C48, leaf(wedge, (Leaf){{0.19f, 0.015f}, {0.25f, 0.07f}, 0.013f, -0.01f}));
    dye(&wool, gold, star(at, 8, 0.18f, 0.76f));
    dye(&wool, ink, star(at, 8, 0.162f, 0.76f));
    dye(&wool, gold, rosette(at, 8, 0.115f, 0.021f));
    dye(&wool, ground, disc(at, 0, 0, 0.03f));

    Vec2 arm = kaleidoscope(corner, 4);
    dye(&wool, ink, star(corner, 4, 0.16f, 0.62f));
    dye(&wool, gold, outline(star(corner, 4, 0.16f, 0.62f), 0.005f));
    dye(&wool, 0xC87858, rosette(corner, 4, 0.1f, 0.026f));
    dye(&wool, 0xBE6C4C, leaf(arm, (Leaf){{0.17f, 0}, {0.35f, 0}, 0.022f, 0}));
    dye(&wool, 0xBE6C4C, scroll(arm, (Vec2){0.19f, 0.075f}, (Vec2){0.165f, 0.01f}, 1.6f, 0.007f));
    dye(&wool, gold, star((Vec2){arm.x - 0.5f, arm.y}, 4, 0.055f, 0.5f));
    return woven(uv, wool);
}

static Texel trellis(Vec2 uv) {
    static const Leaf sprig[] = {{{0.07f, 0}, {0.3f, 0}, 0.034f, 0},
                                 {{0.09f, 0.01f}, {0.2f, 0.11f}, 0.022f, -0.022f}};
    Vec2 at = from_node(wobble(uv, 90, 0.0009f, 4), 3, 3), corner = between_nodes(at);
    float diagonal = (fabsf(at.x) + fabsf(at.y) - 0.5f) * sqrtf(0.5f);
    Vec3 wool = rgb(diagonal < 0 ? 0x3F7058 : 0x376250);
    dye(&wool, 0x2B4E46, outline(diagonal, 0.042f));
    dye(&wool, 0x8E9860, outline(outline(diagonal, 0.042f), 0.006f));
    Vec2 on_band = {fract((fabsf(at.x) - fabsf(at.y)) * 7) - 0.5f, diagonal * 10};
    dye(&wool, 0x709468, disc(on_band, 0, 0, 0.17f) / 10);
    dye(&wool, 0x69966A, leaves(kaleidoscope(at, 4), sprig, 2));
    dye(&wool, 0xC8AC68, rosette(at, 8, 0.09f, 0.02f));
    dye(&wool, 0x4F8060, rosette(corner, 8, 0.27f, 0.04f));
    dye(&wool, 0xA85848, rosette(corner, 4, 0.14f, 0.045f));
    dye(&wool, 0xC8AC68, disc(corner, 0, 0, 0.03f));
    Vec2 crossing = {min_float(fabsf(at.x), fabsf(at.y)), min_float(corner.x, corner.y)};
    dye(&wool, 0x2B4E46, disc(crossing, 0, 0, 0.085f));
    dye(&wool, 0xBCA464, star(crossing, 4, 0.072f, 0.5f));
    return woven(uv, wool);
}

static Texel compass_roses(Vec2 uv) {
    const uint32_t pale = 0x7C9AB8, gold = 0xC8AE74, deep = 0x324474;
    Vec2 at = from_node(wobble(uv, 90, 0.0009f, 4), 2, 2), corner = between_nodes(at);
    float radius = vec2_length(at), turn = atan2f(at.y, at.x) / TAU;
    Vec3 wool = rgb(0x435C90);
    dye(&wool, deep, radius - 0.43f);
    dye(&wool, 0x435C90, radius - 0.32f);
    dye(&wool, pale, outline(outline(radius - 0.375f, 0.058f), 0.005f));
    Vec2 on_ring = {(fract(turn * 20) - 0.5f) * 0.118f, radius - 0.375f};
    dye(&wool, 0x6484AC, scroll(on_ring, (Vec2){0, 0}, (Vec2){-0.035f, -0.045f}, 1.5f, 0.007f));
    dye(&wool, 0x5874A2, outline(radius - 0.19f, 0.012f));
    dye(&wool, pale, star((Vec2){at.x + at.y, at.x - at.y}, 4, 0.31f, 0.3f));
    dye(&wool, fract(turn * 4) < 0.5f ? gold : 0x9C8458, star(at, 4, 0.3f, 0.24f));
    dye(&wool, deep, radius - 0.028f);
    dye(&wool, 0x6484AC, rosette(corner, 8, 0.19f, 0.03f));
    dye(&wool, gold, rosette(corner, 4, 0.08f, 0.025f));
    return woven(uv, wool);
}

int main(void) {
    bake_surface("carpet_red", 2, medallions);
    bake_surface("carpet_green", 2, trellis);
    bake_surface("carpet_blue", 2, compass_roses);
}
