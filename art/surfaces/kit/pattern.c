#include "surfaces/kit/pattern.h"

static uint32_t seed_at(int x, int y, uint32_t salt) {
    Rng rng = rng_at(x, y, salt);
    return rng_next(&rng);
}

// Two numbers from -1 to 1 out of one seed.
static Vec2 seed_pair(uint32_t seed) {
    return (Vec2){(float)(seed & 0xFFFF) / 32768 - 1, (float)(seed >> 16) / 32768 - 1};
}

float variation(uint32_t seed, uint32_t which) { return seed_pair(seed_at((int)which, 0, seed)).x; }

static float slope_from(int x, int y, uint32_t salt, float offset_x, float offset_y) {
    return vec2_dot(seed_pair(seed_at(x, y, salt)), (Vec2){offset_x, offset_y});
}

float waves(Vec2 uv, int across, int down, uint32_t salt) {
    float u = fract(uv.x) * (float)across, v = fract(uv.y) * (float)down;
    int left = min_int((int)u, across - 1), top = min_int((int)v, down - 1);
    int right = left + 1 < across ? left + 1 : 0, bottom = top + 1 < down ? top + 1 : 0;
    float x = u - (float)left, y = v - (float)top, blend = x * x * (3 - 2 * x);
    float upper =
        lerp(slope_from(left, top, salt, x, y), slope_from(right, top, salt, x - 1, y), blend);
    float lower = lerp(slope_from(left, bottom, salt, x, y - 1),
                       slope_from(right, bottom, salt, x - 1, y - 1), blend);
    return 1.9f * lerp(upper, lower, y * y * (3 - 2 * y));
}

float billows(Vec2 uv, int across, int down, int layers, uint32_t salt) {
    float sum = 0;
    for (int i = 0; i < layers; i++) {
        // Shifted, or every layer would be zero at the same points.
        uv = vec2_add(uv, (Vec2){0.137f, 0.291f});
        sum += waves(uv, across << i, down << i, salt + (uint32_t)i * 101) / (float)(1 << i);
    }
    return sum * 0.8f;
}

Vec2 wobble(Vec2 uv, int features, float amount, uint32_t salt) {
    Vec2 push = {waves(uv, features, features, salt), waves(uv, features, features, salt + 7)};
    return vec2_add_scaled(uv, push, amount);
}

float daubs(Vec2 uv, int across, int down, uint32_t salt) {
    float level = billows(uv, across, down, 3, salt) * 3;
    return ((float)floor_to_int(level) + smoothstep(0.35f, 0.65f, fract(level))) / 2;
}

float specks(Vec2 uv, int cells, float share, uint32_t salt) {
    Vec2 at = vec2_scale((Vec2){fract(uv.x), fract(uv.y)}, (float)cells);
    uint32_t seed = seed_at((int)at.x, (int)at.y, salt);
    if (variation(seed, 0) > share * 2 - 1) return 0;
    Vec2 middle = vec2_add_scaled((Vec2){0.5f, 0.5f}, seed_pair(seed), 0.25f);
    float radius = 0.17f + 0.07f * variation(seed, 1);
    return smoothstep(radius, radius / 2, vec2_distance((Vec2){fract(at.x), fract(at.y)}, middle));
}

float piece_inset(Piece piece, float corner_radius) {
    float x = fabsf(piece.offset.x) - piece.half_size.x + corner_radius;
    float y = fabsf(piece.offset.y) - piece.half_size.y + corner_radius;
    float outside = vec2_length((Vec2){max_float(x, 0), max_float(y, 0)});
    return corner_radius - outside - min_float(max_float(x, y), 0);
}

static float joint(int index, int row, int per_row, float jitter) {
    return (float)index + jitter * seed_pair(seed_at(wrap_int(index, per_row), row, 5)).x;
}

Piece courses(Vec2 uv, int rows, int per_row, float stagger, float jitter) {
    float down = uv.y * (float)rows;
    int row = wrap_int(floor_to_int(down), rows);
    float along = uv.x * (float)per_row + stagger * (float)row;
    int index = floor_to_int(along) - 1;
    while (along >= joint(index + 1, row, per_row, jitter)) index++;
    float from = joint(index, row, per_row, jitter), to = joint(index + 1, row, per_row, jitter);
    return (Piece){
        .offset = {(along - (from + to) / 2) / (float)per_row, (fract(down) - 0.5f) / (float)rows},
        .half_size = {(to - from) / 2 / (float)per_row, 0.5f / (float)rows},
        .seed = seed_at(wrap_int(index, per_row), row, 9),
    };
}

Piece herringbone(Vec2 uv, int pitch, int length) {
    float a = (uv.x + uv.y) * (float)pitch, b = (uv.x - uv.y) * (float)pitch;
    int i = floor_to_int(a), j = floor_to_int(b), phase = wrap_int(i - j, 2 * length);
    bool along_a = phase < length;
    int steps_in = along_a ? phase : 2 * length - 1 - phase;
    if (along_a)
        i -= steps_in;
    else
        j -= steps_in;
    float along = (float)steps_in + fract(along_a ? a : b), across = fract(along_a ? b : a);
    float width = sqrtf(0.5f) / (float)pitch, half_length = (float)length / 2;
    return (Piece){
        .offset = {(along - half_length) * width, (across - 0.5f) * width},
        .half_size = {half_length * width, width / 2},
        // The lowest bit says which way the block lies.
        .seed = seed_at(wrap_int(i + j, 2 * pitch), wrap_int(i - j, 2 * pitch), 3) << 1 | along_a,
    };
}

Cell cells(Vec2 uv, int across, int down, uint32_t salt) {
    Vec2 at = {uv.x * (float)across, uv.y * (float)down}, offsets[9];
    Cell cell = {.offset = {9, 9}, .inset = 9};
    for (int i = 0; i < 9; i++) {
        int x = floor_to_int(at.x) + i % 3 - 1, y = floor_to_int(at.y) + i / 3 - 1;
        uint32_t seed = seed_at(wrap_int(x, across), wrap_int(y, down), salt);
        Vec2 middle = {(float)x + 0.5f, (float)y + 0.5f};
        offsets[i] = vec2_sub(at, vec2_add_scaled(middle, seed_pair(seed), 0.38f));
        if (vec2_dot(offsets[i], offsets[i]) >= vec2_dot(cell.offset, cell.offset)) continue;
        cell.offset = offsets[i];
        cell.seed = seed;
    }
    for (int i = 0; i < 9; i++) {
        float apart = vec2_distance(offsets[i], cell.offset);
        float excess = vec2_dot(offsets[i], offsets[i]) - vec2_dot(cell.offset, cell.offset);
        if (apart > 0) cell.inset = min_float(cell.inset, excess / (2 * apart));
    }
    return cell;
}
