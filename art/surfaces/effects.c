// Textures for light, air, water and sky.
#include "base/arena.h"
#include "surfaces/kit/bake.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

static Vec2 from_middle(Vec2 uv) { return (Vec2){uv.x * 2 - 1, uv.y * 2 - 1}; }
static float bell(float offset, float width) { return expf(-offset * offset / (width * width)); }

static void put(float *out, Vec3 color) {
    out[0] = color.x;
    out[1] = color.y;
    out[2] = color.z;
}

static float beam(float radius) {
    float hot = 0.42f * bell(radius, 0.27f), body = 0.3f * smoothstep(0.64f, 0.5f, radius);
    float rings = 0.08f * bell(radius - 0.52f, 0.035f) - 0.05f * bell(radius - 0.42f, 0.05f) +
                  0.04f * bell(radius - 0.31f, 0.03f) + 0.05f * bell(radius - 0.76f, 0.03f);
    return hot + body + rings + 0.28f * smoothstep(0.96f, 0.62f, radius);
}

static void spotlight(Vec2 uv, float *out) {
    Vec2 at = from_middle(wobble(uv, 4, 0.005f, 1));
    float radius = vec2_length(at), turn = atan2f(at.y, at.x) / TAU;
    float flaws = 0.035f * waves((Vec2){turn, radius}, 34, 2, 2) * smoothstep(0.2f, 0.6f, radius) +
                  0.03f * billows(uv, 8, 8, 2, 3) * smoothstep(0, 0.3f, radius);
    // The lens bends blue most, which leaves a warm fringe on each ring.
    Vec3 light = {beam(radius), beam(radius * 1.008f), beam(radius * 1.022f)};
    light = vec3_scale(light, 1 + flaws);
    // More contrast gives the pool of light an edge, and brings out the lens's rings.
    float contrast = 0.4f + 0.85f * smoothstep(0.25f, 0.6f, light.y) * light.y;
    put(out, vec3_scale(light, contrast / 1.3f));
    // The shader squares it, and gives back the 1.3.
    for (int c = 0; c < 3; c++) out[c] = radius < 0.97f ? sqrtf(saturate(out[c])) : 0;
}

static void mist(Vec2 uv, float *out) {
    out[0] = 0.5f + 0.5f * billows(wobble(uv, 4, 0.07f, 1), 3, 4, 4, 2);
}

static void clouds(Vec2 uv, float *out) {
    Vec2 at = wobble(uv, 8, 0.012f, 1);
    float puffs = 0.3f * fabsf(waves(at, 9, 9, 2)) + 0.16f * fabsf(waves(at, 19, 19, 3)) +
                  0.07f * fabsf(waves(at, 40, 40, 4));
    out[0] = 0.37f + 0.5f * billows(at, 3, 4, 2, 5) + puffs;
}

static float swell(Vec2 uv) {
    Vec2 at = wobble(uv, 4, 0.03f, 1);
    float crests = waves(at, 4, 7, 2);
    return 0.02f * (billows(at, 5, 9, 3, 3) * 0.7f - sqrtf(crests * crests + 0.03f));
}

static void water_normal(Vec2 uv, float *out) {
    float step = 1.0f / EFFECT_SIDE_PX, here = swell(uv);
    put(out, normal_color((swell((Vec2){uv.x + step, uv.y}) - here) / step,
                          (swell((Vec2){uv.x, uv.y + step}) - here) / step));
}

// Bright along the walls between bubbles, whose corners are filled in to leave them round.
static float lace(Vec2 uv, int count, uint32_t salt) {
    Cell bubble = cells(uv, count, count, salt);
    return smoothstep(0.2f, -0.04f, bubble.inset - 0.3f * (vec2_length(bubble.offset) - 0.42f));
}

static void foam(Vec2 uv, float *out) {
    Vec2 at = wobble(uv, 9, 0.022f, 1);
    float coarse = lace(at, 6, 2);
    out[0] = coarse * 0.7f + lace(at, 17, 3) * (0.22f + 0.1f * coarse) + 0.08f * waves(uv, 7, 7, 4);
}

static void moon(Vec2 uv, float *out) {
    static const Vec3 craters[] = {{0.42f, 0.5f, 0.17f},    {-0.12f, 0.68f, 0.1f},
                                   {-0.62f, 0.3f, 0.12f},   {0.68f, -0.08f, 0.09f},
                                   {0.1f, 0.22f, 0.07f},    {-0.3f, -0.68f, 0.08f},
                                   {0.36f, -0.62f, 0.055f}, {-0.33f, 0.45f, 0.05f}};
    Vec2 at = from_middle(uv);
    float radius = vec2_length(at);
    // Markings crowd together toward the limb, as on a ball.
    Vec2 ball = vec2_scale(at, 1 + 0.22f * radius * radius * radius);
    float seas = billows(vec2_scale(ball, 0.25f), 6, 6, 4, 12) - 0.25f * ball.y;
    Vec3 color = tint(rgb(0xFCF8E8), 0xBCC4D0,
                      0.4f * smoothstep(0, 0.1f, seas) + 0.35f * smoothstep(0.22f, 0.34f, seas));
    for (size_t i = 0; i < COUNT_OF(craters); i++) {
        Vec3 c = craters[i];
        float bowl = disc(ball, c.x, c.y, c.z), floor = disc(ball, c.x - 0.025f, c.y + 0.02f, c.z);
        color = tint(color, 0xFFFFF4, 0.7f * bell(bowl - 0.012f, 0.02f));
        color = tint(color, 0xA8B2C4, inside(bowl, 0.01f) * (0.75f - 0.4f * inside(floor, 0.015f)));
    }
    put(out, shade(color, -0.12f * smoothstep(0.6f, 1, radius)));
    out[3] = inside(radius - 0.97f, 0.012f);
}

int main(void) {
    bake_effect("spotlight", 3, spotlight);
    bake_effect("mist", 1, mist);
    bake_effect("clouds", 1, clouds);
    bake_effect("water_normal", 3, water_normal);
    bake_effect("foam", 1, foam);
    bake_effect("moon", 4, moon);
}
