// Oak: floors, wall panels, the coffered ceiling and plain trim.
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"
#include "surfaces/kit/wood.h"

static Texel parquet(Vec2 uv) {
    Piece block = herringbone(uv, 12, 4);
    Texel texel = oak(vec2_scale(block.offset, 1.25f), 0xB88650, block.seed, 0.085f);
    float inset = piece_inset(block, 0.003f), face = smoothstep(0, 0.0028f, inset);
    // The two directions of grain catch the light differently.
    float sheen = block.seed & 1 ? 0.05f : -0.05f;
    texel.color = shade(texel.color, sheen - 0.1f * smoothstep(0.016f, 0, inset));
    texel.color = tint(texel.color, 0x4A2C1C, 0.6f * (1 - face));
    texel.height_m += 0.002f * face + 0.012f * block.offset.y * variation(block.seed, 7);
    return texel;
}

static Texel planks(Vec2 uv) {
    uv.y += 0.0016f * waves(uv, 6, 8, 1);
    Piece board = courses(uv, 8, 1, 0.375f, 0.06f);
    float knot = vec2_length((Vec2){(board.offset.x - 0.35f * variation(board.seed, 8)) * 0.45f,
                                    board.offset.y - 0.025f * variation(board.seed, 9)});
    Vec2 grain = {board.offset.x, board.offset.y + 0.03f * smoothstep(0.04f, 0, knot)};
    Texel texel = oak(grain, 0xA8865E, board.seed, 0.08f);
    float inset = piece_inset(board, 0.008f), face = smoothstep(0.001f, 0.005f, inset);
    float crack = smoothstep(0.68f, 0.85f, waves(grain, 4, 90, board.seed));
    Vec2 from_corner = {board.half_size.x - fabsf(board.offset.x), fabsf(board.offset.y)};
    float nail = disc(from_corner, 0.026f, 0.03f, 0.0055f);
    texel.color = tint(texel.color, 0xB5AA98, 0.2f + 0.14f * daubs(uv, 4, 24, 2));
    texel.color = shade(texel.color, -0.2f * smoothstep(0.012f, 0.004f, knot) - 0.2f * crack -
                                         0.14f * smoothstep(0.03f, 0, inset));
    texel.color = tint(texel.color, 0x6A4028, 0.4f * smoothstep(0.012f, 0, nail));
    texel.color = tint(texel.color, 0x45424C, inside(nail, 0.001f));
    texel.color = tint(texel.color, 0x382820, 0.8f * (1 - face));
    texel.height_m =
        texel.height_m * 2 + 0.005f * face - 0.0015f * crack + 0.002f * inside(nail, 0.003f);
    return texel;
}

static float bead(float at, float middle, float radius) {
    return sqrtf(max_float(0, radius * radius - (at - middle) * (at - middle)));
}

static Vec2 turned(Vec2 uv) { return (Vec2){uv.y, uv.x}; }

static Texel panelling(Vec2 uv) {
    const float frame_width = 0.1f;
    Piece panel = {.offset = {uv.x - 0.5f, uv.y - 0.5f}, .half_size = {0.5f, 0.5f}};
    float inset = piece_inset(panel, 0) - frame_width;
    float from_stile = 0.5f - fabsf(panel.offset.x) - frame_width;
    bool on_rail = inset < 0.035f && from_stile > max_float(inset, 0) + 1e-4f;
    Texel texel = on_rail          ? oak(uv, 0x91623A, 1, 0.02f)
                  : inset < 0.035f ? oak(turned(uv), 0x91623A, 2, 0.02f)
                                   : oak(vec2_scale(turned(uv), 0.6f), 0xA57243, 5, 0.02f);
    // The field has its corners scooped out, as a joiner with a week to spare would do it.
    Vec2 corner = {fabsf(panel.offset.x), fabsf(panel.offset.y)};
    float field = min_float(inset - 0.105f, disc(corner, 0.305f, 0.305f, 0.07f));
    float moulding = 0.016f * smoothstep(0.04f, 0, inset) + 0.6f * bead(inset, 0.012f, 0.011f);
    float raised = 0.008f * smoothstep(-0.07f, 0, field) * smoothstep(0.04f, 0.06f, inset) +
                   0.005f * smoothstep(0, 0.005f, field);
    float joint = inset < 0 ? inside(outline(from_stile, 0.001f), 0.002f) : 0;
    float peg = inside(outline(disc(corner, 0.45f, 0.45f, 0.01f), 0.001f), 0.002f);
    texel.height_m = texel.height_m / 2 + moulding + raised - 0.0015f * (joint + peg);
    texel.color = shade(texel.color, 0.08f * smoothstep(0, 0.2f, field) -
                                         0.26f * smoothstep(0.04f, 0, fabsf(inset - 0.042f)));
    return texel;
}

static Texel coffers(Vec2 uv) {
    Piece coffer = courses(uv, 2, 2, 0, 0);
    Vec2 at = coffer.offset;
    float inset = piece_inset(coffer, 0);
    Texel texel = oak(fabsf(at.x) > fabsf(at.y) ? turned(uv) : uv, 0x9A6C42, 4, 0);
    float along = fabsf(at.x) > fabsf(at.y) ? at.y : at.x;
    float dentil = smoothstep(0.2f, 0.32f, fabsf(fract(along * 40) - 0.5f)) *
                   inside(outline(inset - 0.064f, 0.007f), 0.002f);
    float sunk = smoothstep(0.092f, 0.096f, inset);
    texel.height_m += 0.008f * dentil - 0.012f * smoothstep(0.036f, 0.042f, inset) -
                      0.012f * smoothstep(0.048f, 0.056f, inset) -
                      0.02f * smoothstep(0.072f, 0.096f, inset);
    texel.color = shade(texel.color, 0.1f * dentil - 0.2f * smoothstep(0.036f, 0.09f, inset));
    Vec3 paint =
        shade(rgb(0x4F7484), 0.03f * daubs(uv, 12, 12, 3) - 0.3f * smoothstep(0.14f, 0.09f, inset));
    texel.color = vec3_lerp(texel.color, paint, sunk);

    Vec2 corner = {fabsf(at.x) - 0.112f, fabsf(at.y) - 0.112f};
    float flower = max_float(rosette(at, 8, 0.088f, 0.019f), -disc(at, 0, 0, 0.024f));
    float gilt =
        min_float(min_float(flower, disc(at, 0, 0, 0.018f)), star(corner, 4, 0.022f, 0.4f));
    gilt = min_float(gilt, rosette(vec2_scale(from_node(uv, 2, 2), 0.5f), 4, 0.032f, 0.011f));
    gilt = min_float(gilt, outline(inset - 0.087f, 0.003f));
    texel.color = tint(texel.color, 0xD2AC5E, inside(gilt, 0.0015f));
    texel.height_m += 0.008f * smoothstep(0.002f, -0.01f, gilt);
    return texel;
}

static Texel trim(Vec2 uv) { return oak(uv, 0x96663A, 11, 0); }

int main(void) {
    bake_surface("parquet", 2, parquet);
    bake_surface("planks", 2, planks);
    bake_surface("panelling", 1, panelling);
    bake_surface("coffers", 2, coffers);
    bake_surface("trim", 1, trim);
}
