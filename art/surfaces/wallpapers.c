// Three block-printed wallpapers, and the plaster that is left where there is none.
#include "base/arena.h"
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

static void print(Vec3 *paper, uint32_t color, float shape) {
    *paper = tint(*paper, color, inside(shape, 0.005f));
}

// Ink stands proud of the paper, which is hung in widths of half a metre.
static Texel hung(Vec2 uv, Vec3 paper) {
    float seam = inside(fabsf(from_node(uv, 4, 1).x) - 0.002f, 0.004f);
    float tone = 0.025f * waves(uv, 150, 12, 1) + 0.025f * daubs(uv, 12, 5, 2) - 0.04f * seam;
    return (Texel){shade(paper, tone), 0.003f * paper.y + 0.0006f * waves(uv, 22, 8, 3)};
}

// The offset from the nearest motif of a half-drop repeat, in widths of it, with y up.
static Vec2 half_drop(Vec2 uv, float across, float down) {
    Vec2 at = from_node(uv, across, down);
    if (cosf(TAU * at.x) + cosf(TAU * at.y) < 0)
        at = (Vec2){at.x - copysignf(0.5f, at.x), at.y - copysignf(0.5f, at.y)};
    return (Vec2){at.x, -at.y * across / down};
}

static float palmette(Vec2 at) {
    static const Leaf fronds[] = {
        {{0, -0.06f}, {0, 0.44f}, 0.052f, 0},
        {{0.015f, -0.06f}, {0.16f, 0.29f}, 0.034f, 0.04f},
        {{0.025f, -0.08f}, {0.27f, 0.14f}, 0.036f, 0.06f},
        {{0.03f, -0.1f}, {0.33f, -0.03f}, 0.03f, 0.06f},
        {{0, -0.17f}, {0, -0.47f}, 0.034f, 0},
        {{0.01f, -0.18f}, {0.1f, -0.34f}, 0.02f, -0.025f},
    };
    at = mirrored(at);
    float shape = leaves(at, fronds, COUNT_OF(fronds));
    shape = max_float(shape, -leaf(at, (Leaf){{0, 0.1f}, {0, 0.35f}, 0.017f, 0}));
    shape =
        min_float(shape, scroll(at, (Vec2){0.14f, -0.175f}, (Vec2){0.04f, -0.135f}, -1.6f, 0.011f));
    return min_float(shape, disc(at, 0, -0.13f, 0.03f));
}

static Texel damask(Vec2 uv) {
    Vec2 at = half_drop(uv, 3, 2), node = from_node(uv, 3, 2);
    // Two waves that touch make the onion-shaped frame.
    float slope = 0.25f * TAU / 1.5f * sinf(TAU * node.y);
    float frame = (fabsf(node.x) - 0.25f - 0.25f * cosf(TAU * node.y)) / sqrtf(1 + slope * slope);
    Vec3 paper = rgb(frame < 0 ? 0x44745E : 0x406E5A);
    print(&paper, 0x345C4E, outline(frame, 0.028f));
    print(&paper, 0x7C9C6C, outline(outline(frame, 0.028f), 0.005f));
    Vec2 along_frame = {(fract(node.y * 22) - 0.5f) * 1.5f / 22, frame};
    print(&paper, 0xA8A868, disc(along_frame, 0, 0, 0.011f));
    print(&paper, 0x345C4E, palmette(vec2_add(at, (Vec2){-0.007f, 0.01f})));
    print(&paper, 0x7AA47A, palmette(at));
    print(&paper, 0xC0B070, disc(at, 0, -0.13f, 0.026f));
    return hung(uv, paper);
}

static float lily(Vec2 at) {
    static const Leaf petals[] = {
        {{0, -0.04f}, {0, 0.25f}, 0.046f, 0},
        {{0.02f, -0.04f}, {0.17f, 0.05f}, 0.027f, 0.065f},
        {{0, -0.07f}, {0, -0.21f}, 0.022f, 0},
        {{0.012f, -0.07f}, {0.09f, -0.14f}, 0.014f, -0.025f},
        {{-0.07f, -0.055f}, {0.07f, -0.055f}, 0.014f, 0},
    };
    return leaves(mirrored(at), petals, COUNT_OF(petals));
}

static Texel stripes(Vec2 uv) {
    Vec2 at = from_node(uv, 4, 4);
    float from_stripe = 0.5f - fabsf(at.x);
    Vec3 paper = rgb(0x9A4246);
    print(&paper, 0x7A303C, from_stripe - 0.17f);
    print(&paper, 0xC4925C, outline(from_stripe - 0.17f, 0.008f));
    print(&paper, 0xB06054, outline(from_stripe - 0.215f, 0.005f));
    Vec2 laurel = {from_stripe, 1 / 6.0f - fract(uv.y * 24) / 6};
    print(&paper, 0xA45450, leaf(laurel, (Leaf){{0, 0}, {0.115f, 0.15f}, 0.027f, -0.015f}));
    print(&paper, 0xA45450, from_stripe - 0.006f);

    Vec2 motif = {at.x, -from_node((Vec2){0, uv.y + floorf(uv.x * 4 + 0.5f) / 8}, 1, 4).y};
    print(&paper, 0x7A303C, lily(vec2_add(motif, (Vec2){-0.008f, 0.012f})));
    print(&paper, 0xCC9462, lily(motif));
    print(&paper, 0xBA7058, star((Vec2){motif.x, 0.5f - fabsf(motif.y)}, 4, 0.06f, 0.42f));
    return hung(uv, paper);
}

static Texel night_sky(Vec2 uv) {
    // Scallops: each row of discs is overlapped by the row below.
    int row = floor_to_int(uv.y * 8) + 1;
    Vec2 at = {from_node((Vec2){uv.x + (float)row / 8, 0}, 4, 1).x, (float)row / 2 - uv.y * 4};
    bool in_row_above = vec2_length(at) > 0.5f;
    if (in_row_above) at = (Vec2){at.x - copysignf(0.5f, at.x), at.y - 0.5f};
    bool has_moon = wrap_int(row, 2) == in_row_above;
    float radius = vec2_length(at);
    Vec3 paper = vec3_lerp(rgb(0x41588A), rgb(0x5470A0), smoothstep(-0.35f, 0.4f, at.y));
    print(&paper, 0x86A0C0, outline(radius - 0.485f, 0.009f));
    Vec2 on_rim = {(fract(atan2f(at.x, at.y) / TAU * 36) - 0.5f) * 0.075f, radius - 0.43f};
    print(&paper, 0x7C98BC, disc(on_rim, 0, 0, 0.012f));
    float moon = max_float(disc(at, 0, 0.13f, 0.15f), -disc(at, 0.065f, 0.165f, 0.125f));
    print(&paper, has_moon ? 0xCCBC84 : 0x9CB2CA,
          has_moon ? moon : star((Vec2){at.x, at.y - 0.13f}, 8, 0.14f, 0.4f));
    print(&paper, 0x94AAC4, star((Vec2){fabsf(at.x) - 0.27f, at.y - 0.15f}, 4, 0.045f, 0.4f));
    print(&paper, 0x7C98BC, star((Vec2){at.x, at.y + 0.14f}, 4, 0.05f, 0.4f));
    return hung(uv, paper);
}

static Texel plaster(Vec2 uv) {
    Cell sweep = cells(wobble(uv, 9, 0.03f, 1), 9, 11, 2);
    float lift =
        vec2_dot(sweep.offset, (Vec2){variation(sweep.seed, 0), variation(sweep.seed, 1)}) *
        smoothstep(0, 0.12f, sweep.inset);
    float crack = smoothstep(0.009f, 0, cells(wobble(uv, 30, 0.006f, 3), 4, 3, 4).inset) *
                  smoothstep(0.2f, 0.6f, waves(uv, 5, 5, 5));
    float pits = specks(uv, 70, 0.06f, 6);
    Vec3 color = shade(rgb(0xC4B8A0), 0.035f * lift + 0.018f * daubs(uv, 14, 14, 7) - 0.1f * crack);
    return (Texel){color, 0.005f * lift - 0.002f * crack - 0.001f * pits +
                              0.0003f * waves(uv, 110, 110, 8)};
}

int main(void) {
    bake_surface("wallpaper_green", 2, damask);
    bake_surface("wallpaper_red", 2, stripes);
    bake_surface("wallpaper_blue", 2, night_sky);
    bake_surface("plaster", 3, plaster);
}
