// Brick and dressed stone.
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"

typedef struct {
    uint32_t warm, cool, mortar;
    float joint, bevel, corner; // fractions of the tile
    float relief_m;
} Stonework;

static Texel laid(Vec2 uv, Piece stone, const Stonework *work) {
    // Each stone is cut from a different part of the same noise.
    Vec2 quarry = {uv.x + variation(stone.seed, 0), uv.y + variation(stone.seed, 1)};
    float chips = smoothstep(0.3f, 0.8f, waves(quarry, 34, 34, 1)) * work->bevel * 0.7f;
    float inset = piece_inset(stone, work->corner) - work->joint - chips;
    float face = smoothstep(-0.001f, 0.002f, inset), crown = saturate(inset / work->bevel);
    float layers = daubs(quarry, 9, 13, 2), pits = specks(quarry, 64, 0.09f, 3);
    float tilt = vec2_dot(stone.offset, (Vec2){variation(stone.seed, 2), variation(stone.seed, 3)});

    Vec3 color = tint(rgb(work->warm), work->cool, 0.5f + 0.5f * variation(stone.seed, 4));
    color = shade(color, 0.06f * variation(stone.seed, 5) + 0.035f * layers - 0.05f * pits -
                             0.1f * smoothstep(work->bevel * 4, 0, inset) -
                             0.04f * stone.offset.y / stone.half_size.y);
    float height = crown * (2 - crown) + face * (0.16f * layers - 0.13f * pits + 4 * tilt);
    return (Texel){tint(color, work->mortar, 1 - face),
                   work->relief_m * height + 0.0003f * waves(uv, 150, 150, 4)};
}

static Texel brick(Vec2 uv) {
    static const Stonework work = {0xBC6C48, 0x92524A, 0xA89A88, 0.003f, 0.006f, 0.012f, 0.007f};
    return laid(uv, courses(wobble(uv, 11, 0.003f, 5), 16, 6, 0.5f, 0.08f), &work);
}

static Texel ashlar(Vec2 uv) {
    static const Stonework work = {0xC0B092, 0xA4A094, 0x7C7468, 0.0012f, 0.008f, 0.01f, 0.012f};
    return laid(uv, courses(wobble(uv, 8, 0.003f, 6), 8, 4, 0.5f, 0.2f), &work);
}

enum { PAVING_SIDE = 6 };

// Each letter is one flag. No joint runs right across, even where the tile meets its neighbour.
static const char PAVING[PAVING_SIDE][PAVING_SIDE + 1] = {
    "AABBCC", "AADEEP", "FHHEEF", "GHHIJJ", "KLLIMM", "KNBBCC",
};

static char flag_at(int x, int y) {
    return PAVING[wrap_int(y, PAVING_SIDE)][wrap_int(x, PAVING_SIDE)];
}

static Texel flagstone(Vec2 uv) {
    static const Stonework work = {0xA49C8C, 0x868E96, 0x565A50, 0.003f, 0.011f, 0.024f, 0.013f};
    Vec2 at = vec2_scale(wobble(uv, 7, 0.007f, 7), PAVING_SIDE);
    int x = floor_to_int(at.x), y = floor_to_int(at.y);
    char flag = flag_at(x, y);
    Vec2 low = {(float)(x - (flag_at(x - 1, y) == flag)), (float)(y - (flag_at(x, y - 1) == flag))};
    Vec2 high = {(float)(x + 1 + (flag_at(x + 1, y) == flag)),
                 (float)(y + 1 + (flag_at(x, y + 1) == flag))};
    Piece stone = {.offset =
                       vec2_scale(vec2_sub(at, vec2_lerp(low, high, 0.5f)), 1.0f / PAVING_SIDE),
                   .half_size = vec2_scale(vec2_sub(high, low), 0.5f / PAVING_SIDE),
                   .seed = (uint32_t)flag};
    return laid(uv, stone, &work);
}

int main(void) {
    bake_surface("brick", 2, brick);
    bake_surface("ashlar", 3, ashlar);
    bake_surface("flagstone", 3, flagstone);
}
