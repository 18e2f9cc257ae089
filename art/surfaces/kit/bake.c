#include "surfaces/kit/bake.h"

#include <stb_image_write.h>
#include <stdlib.h>

#include "base/error.h"
#include "os/log.h"
#include "surfaces/kit/png.h"

enum { SIDE = SURFACE_SIDE_PX, AREA = SIDE * SIDE, CAVITY_RADIUS_PX = 4 };

static int wrapped(int x, int y) { return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1)); }

static float *blurred(Arena *arena, const float *values, int step_x, int step_y) {
    float *out = ARENA_NEW(arena, float, AREA);
    for (int i = 0; i < AREA; i++) {
        for (int k = -CAVITY_RADIUS_PX; k <= CAVITY_RADIUS_PX; k++)
            out[i] += values[wrapped(i % SIDE + k * step_x, i / SIDE + k * step_y)];
        out[i] /= 2 * CAVITY_RADIUS_PX + 1;
    }
    return out;
}

static void write_jpeg(const char *path, int quality, const uint8_t *pixels) {
    if (stbi_write_jpg(path, SIDE, SIDE, 3, pixels, quality)) return;
    warn("%s: cannot be written", path);
    exit(EXIT_FAILURE);
}

Vec3 normal_color(float rise_rightward, float rise_downward) {
    Vec3 normal = vec3_normalize((Vec3){-rise_rightward, rise_downward, 1});
    return vec3_add_scaled((Vec3){0.5f, 0.5f, 0.5f}, normal, 0.5f);
}

static Vec2 pixel_middle(int index, int side_px) {
    int x = index % side_px, y = index / side_px;
    return vec2_scale((Vec2){(float)x + 0.5f, (float)y + 0.5f}, 1 / (float)side_px);
}

void bake_surface(const char *name, float side_m, Texel (*texel_at)(Vec2 uv)) {
    Arena arena = {0};
    Vec3 *colors = ARENA_NEW(&arena, Vec3, AREA);
    float *heights_px = ARENA_NEW(&arena, float, AREA);
    for (int i = 0; i < AREA; i++) {
        Texel texel = texel_at(pixel_middle(i, SIDE));
        colors[i] = texel.color;
        heights_px[i] = texel.height_m * SIDE / side_m;
    }

    const float *around_px = blurred(&arena, blurred(&arena, heights_px, 1, 0), 0, 1);
    uint8_t *albedo = arena_alloc(&arena, AREA, 3), *normals = arena_alloc(&arena, AREA, 3);
    for (int i = 0; i < AREA; i++) {
        int x = i % SIDE, y = i / SIDE;
        float rightward = (heights_px[wrapped(x + 1, y)] - heights_px[wrapped(x - 1, y)]) / 2;
        float downward = (heights_px[wrapped(x, y + 1)] - heights_px[wrapped(x, y - 1)]) / 2;
        float cavity = clamp((heights_px[i] - around_px[i]) * 0.3f, -0.38f, 0.2f);
        float light_from_above = clamp(downward * 0.16f, -0.16f, 0.14f);
        color_put(albedo + 3 * i, shade(colors[i], cavity + light_from_above));
        color_put(normals + 3 * i, normal_color(rightward, downward));
    }
    write_jpeg(arena_format(&arena, "%s.jpg", name), 88, albedo);
    write_jpeg(arena_format(&arena, "%s_normal.jpg", name), 85, normals);
    arena_free(&arena);
}

void bake_effect(const char *name, int channels, void (*pixel_at)(Vec2 uv, float *out)) {
    Arena arena = {0};
    int area = EFFECT_SIDE_PX * EFFECT_SIDE_PX;
    uint8_t *pixels = arena_alloc(&arena, area, channels);
    for (int i = 0; i < area; i++) {
        float values[4] = {0};
        pixel_at(pixel_middle(i, EFFECT_SIDE_PX), values);
        for (int c = 0; c < channels; c++) pixels[i * channels + c] = color_byte(values[c]);
    }
    write_png(arena_format(&arena, "%s.png", name), EFFECT_SIDE_PX, channels, pixels);
    arena_free(&arena);
}
