// The tall windows. They differ only in the piece of Saltmarsh that is painted on the glass, so
// that a row of them does not show the same spire over and over.
#include "props/kit/joinery.h"

// The glass, which level/props_library.c must agree with.
#define HALF_WIDTH_M 0.7f
#define SILL_M 0.18f
#define CROWN_M 2.58f
#define SPRING_M (CROWN_M - HALF_WIDTH_M) // where the arch begins
#define GLASS_Z_M 0.03f

static const Material NIGHT = {"moon", {0.02f, 0.03f, 0.06f}, 0.8f, {0.6f, 0.85f, 1.4f}};

static Vec3 glass_point(float u, float v) {
    float top_m = SPRING_M + HALF_WIDTH_M * sinf(u * PI);
    return (Vec3){-HALF_WIDTH_M * cosf(u * PI), lerp(SILL_M, top_m, v), 0};
}

static Vec3 sky_tint(Vec3 at_m) {
    float height = smoothstep(0.3f, CROWN_M, at_m.y);
    return vec3_lerp((Vec3){0.3f, 0.42f, 0.46f}, (Vec3){0.05f, 0.085f, 0.24f}, height);
}

static void cloud(void) {
    FLAT({-0.3f, 0}, {0.32f, 0}, {0.24f, 0.05f}, {0.14f, 0.055f}, {0.09f, 0.12f}, {-0.01f, 0.14f},
         {-0.08f, 0.08f}, {-0.17f, 0.085f}, {-0.22f, 0.035f});
    gradient(0, (Vec3){0.19f, 0.27f, 0.37f}, 0.14f, (Vec3){0.42f, 0.5f, 0.55f});
}

// A hill behind the skyline, paler for being farther off.
static void far_hill(float left_m, float middle_m, float right_m) {
    AT(0, 0, -0.002f) {
        tint((Vec3){0.16f, 0.25f, 0.33f});
        FLAT({-0.7f, 0}, {0.7f, 0}, {0.7f, right_m}, {0.35f, lerp(right_m, middle_m, 0.7f)},
             {0, middle_m}, {-0.35f, lerp(left_m, middle_m, 0.7f)}, {-0.7f, left_m});
    }
}

static void silhouette(const Vec2 *outline_m, int count) {
    GROUP {
        flat(outline_m, count);
        gradient(0, (Vec3){0.1f, 0.16f, 0.22f}, 0.45f, (Vec3){0.035f, 0.06f, 0.13f});
    }
}
#define SILHOUETTE(...) silhouette(POINTS(__VA_ARGS__))

// Somebody is still up. The tint turns the glass's blue glow to amber.
static void lit_pane(float x_m, float y_m) {
    AT(x_m, y_m, 0.002f) {
        tint((Vec3){1, 0.45f, 0.06f});
        FLAT({-0.016f, 0}, {0.016f, 0}, {0.016f, 0.05f}, {-0.016f, 0.05f});
    }
}

static void church(void) {
    SILHOUETTE({-0.7f, 0}, {0.7f, 0}, {0.7f, 0.3f}, {0.56f, 0.44f}, {0.52f, 0.4f}, {0.52f, 0.5f},
               {0.47f, 0.5f}, {0.47f, 0.34f}, {0.38f, 0.24f}, {0.28f, 0.24f}, {0.28f, 0.46f},
               {0.21f, 0.82f}, {0.14f, 0.46f}, {0.14f, 0.2f}, {-0.08f, 0.2f}, {-0.24f, 0.38f},
               {-0.4f, 0.2f}, {-0.46f, 0.32f}, {-0.58f, 0.32f}, {-0.58f, 0.42f}, {-0.63f, 0.42f},
               {-0.63f, 0.32f}, {-0.7f, 0.32f});
    lit_pane(0.21f, 0.36f);
    lit_pane(-0.24f, 0.2f);
}

static void roofs(void) {
    far_hill(0.62f, 0.5f, 0.3f);
    SILHOUETTE({-0.7f, 0}, {0.7f, 0}, {0.7f, 0.24f}, {0.56f, 0.24f}, {0.4f, 0.46f}, {0.34f, 0.38f},
               {0.34f, 0.48f}, {0.29f, 0.48f}, {0.29f, 0.31f}, {0.22f, 0.22f}, {0.1f, 0.3f},
               {-0.12f, 0.3f}, {-0.16f, 0.2f}, {-0.2f, 0.2f}, {-0.2f, 0.36f}, {-0.36f, 0.54f},
               {-0.52f, 0.36f}, {-0.52f, 0.26f}, {-0.7f, 0.26f});
    lit_pane(0.42f, 0.24f);
    lit_pane(-0.36f, 0.34f);
    lit_pane(-0.28f, 0.16f);
}

static void moored_ship(void) {
    SILHOUETTE({-0.2f, 0}, {0.16f, 0}, {0.34f, 0.16f}, {0.16f, 0.1f}, {-0.14f, 0.1f},
               {-0.14f, 0.17f}, {-0.26f, 0.18f});
    SILHOUETTE({-0.012f, 0.1f}, {0.012f, 0.1f}, {0.008f, 0.62f}, {0.1f, 0.65f}, {-0.006f, 0.7f});
    SILHOUETTE({0.03f, 0.16f}, {0.28f, 0.17f}, {0.03f, 0.58f});
    SILHOUETTE({-0.2f, 0.22f}, {-0.03f, 0.18f}, {-0.03f, 0.52f}, {-0.14f, 0.46f});
    lit_pane(-0.19f, 0.1f);
}

static void harbour(void) {
    far_hill(0.26f, 0.26f, 0.26f); // the sea
    AT(-0.3f, 0.13f, 0) moored_ship();
    AT(0.3f, 0.23f, 0) {
        stretch(-0.45f, 0.45f, 1);
        moored_ship();
    }
    SILHOUETTE({0, 0}, {0.7f, 0}, {0.7f, 0.16f}, {0.14f, 0.14f}, {0.14f, 0.2f}, {0.1f, 0.2f},
               {0.1f, 0.12f}, {0, 0.12f});
}

static void mill(void) {
    far_hill(0.3f, 0.4f, 0.52f);
    SILHOUETTE({-0.7f, 0}, {0.7f, 0}, {0.7f, 0.16f}, {0.54f, 0.18f}, {0.48f, 0.46f}, {0.42f, 0.2f},
               {0.36f, 0.56f}, {0.28f, 0.19f}, {0, 0.22f}, {-0.22f, 0.3f}, {-0.26f, 0.6f},
               {-0.32f, 0.68f}, {-0.38f, 0.6f}, {-0.42f, 0.32f}, {-0.7f, 0.26f});
    lit_pane(-0.32f, 0.36f);
    AT(-0.32f, 0.6f, 0.002f)
        TURNED(0, 0, 35) {
            tint((Vec3){0.035f, 0.06f, 0.13f});
            AROUND_Z(4)
                FLAT({-0.008f, 0}, {0.012f, 0.06f}, {0.055f, 0.07f}, {0.06f, 0.26f},
                     {-0.008f, 0.26f});
        }
}

// The stars and clouds fall by the model's name, so each window has its own.
static void night_view(void (*skyline)(void)) {
    paint(NIGHT);
    GROUP {
        surface(10, 3, glass_point);
        stain(sky_tint);
    }
    move(0, 0, 0.004f);
    for (int i = 0; i < 7; i++) {
        float y_m = random_between(1.7f, i == 0 || i == 6 ? 2.15f : 2.4f);
        AT(0.16f * (i - 3) + 0.06f, y_m, 0) disc(4, i % 3 ? 0.012f : 0.02f);
    }
    float side = random_between(-1, 1) < 0 ? -1 : 1;
    for (int i = 0; i < 2; i++) {
        float y_m = random_between(1.1f, 1.25f) + 0.32f * i, size = random_between(0.6f, 1);
        AT(0.35f * (i ? side : -side), y_m, 0) {
            stretch(i ? size : -size, size, 1);
            cloud();
        }
    }
    AT(0, SILL_M, 0) skyline();
}

static Vec3 dawn_tint(Vec3 at_m) {
    Vec3 low =
        vec3_lerp((Vec3){1, 0.8f, 0.4f}, (Vec3){0.9f, 0.46f, 0.3f}, smoothstep(0.5f, 1.5f, at_m.y));
    return vec3_lerp(low, (Vec3){0.42f, 0.36f, 0.62f}, smoothstep(1.4f, CROWN_M, at_m.y));
}

static void dawn_view(void (*skyline)(void)) {
    paint((Material){"dawn", {0.06f, 0.04f, 0.03f}, 0.8f, {2.2f, 1.8f, 1.5f}});
    GROUP {
        surface(10, 6, glass_point);
        stain(dawn_tint);
    }
    AT(0, SILL_M, 0.004f) skyline();
}

static void glazing_bar(Vec2 from_m, Vec2 to_m, float half_width_m) {
    moulding(false, POINTS(from_m, to_m),
             POINTS({half_width_m, GLASS_Z_M}, {0, GLASS_Z_M + 2 * half_width_m},
                    {-half_width_m, GLASS_Z_M}));
}

// Hangs in pleats from the pole, and is gathered by a cord at a third of its height.
static Vec3 curtain_point(float u, float v) {
    float y_m = lerp(-0.1f, 2.76f, v), pleat = cosf(u * 4 * TAU);
    float swept = v > 1 / 3.0f ? sinf((v - 1 / 3.0f) * 1.5f * PI / 2) : (1 / 3.0f - v) * 0.9f;
    float inner_m = lerp(0.86f, 0.5f, swept), outer_m = lerp(1, 1.06f, swept);
    float z_m = u == 1 ? 0 : 0.25f + pleat * lerp(0.02f, 0.055f, swept);
    return (Vec3){lerp(inner_m, outer_m, min_float(u * 8 / 7, 1)), y_m, z_m};
}

// The pole draws out with it, so that it clears the glass.
static void curtain(void) {
    paint(BRASS);
    rod(4, (Vec3){0.98f, 2.76f, 0}, (Vec3){0.98f, 2.76f, 0.25f}, 0.02f);
    sliding_part("curtain", X_AXIS, 0.26f);
    rod(4, (Vec3){0.72f, 2.76f, 0.25f}, (Vec3){1.08f, 2.76f, 0.25f}, 0.018f);
    paint(OXBLOOD);
    smooth(80);
    sheet(8, 6, curtain_point);
    paint(OCHRE);
    AT(0.93f, 0.85f, 0.17f)
        TURNED(0, 0, 14) {
            stretch(0.8f, 1, 1.25f);
            LATHE(6, {0.11f, -0.03f}, {0.135f, 0}, {0.11f, 0.03f});
        }
    paint(BRASS);
    AT(1.1f, 2.76f, 0.25f) ball(6, 0.06f);
}

static void window_on(void (*view)(void (*)(void)), void (*skyline)(void)) {
    AT(0, 0, GLASS_Z_M) view(skyline);

    Vec2 opening_m[13] = {{HALF_WIDTH_M, SILL_M}, [12] = {-HALF_WIDTH_M, SILL_M}};
    arc(opening_m + 1, 11, (Vec2){0, SPRING_M}, (Vec2){HALF_WIDTH_M, HALF_WIDTH_M}, 0, 180);
    paint(WALNUT);
    smooth(30);
    span(0.9f);
    shade(1.3f);
    moulding(false, opening_m, 13,
             POINTS({0.17f, 0}, {0.15f, 0.15f}, {0.06f, 0.16f}, {-0.01f, GLASS_Z_M}));
    shade(1);
    glazing_bar((Vec2){0, SILL_M}, (Vec2){0, CROWN_M}, 0.035f);
    for (int bar = 1; bar < 4; bar++) {
        float y_m = lerp(SILL_M, CROWN_M, (float)bar / 4);
        glazing_bar((Vec2){-HALF_WIDTH_M, y_m}, (Vec2){HALF_WIDTH_M, y_m}, 0.024f);
    }
    AT(0, 0.1f, 0.1f) box(1.76f, 0.09f, 0.28f, 0.022f);
    raised_panel(1.56f, 0.12f, 0.05f);
    AT(0, CROWN_M - 0.04f, 0.1f)
        EXTRUDE(0.2f, 0.015f, {-0.06f, 0}, {0.06f, 0}, {0.1f, 0.2f}, {-0.1f, 0.2f});

    paint(BRASS);
    rod(5, (Vec3){-1.08f, 2.76f, 0.25f}, (Vec3){1.08f, 2.76f, 0.25f}, 0.026f);
    MIRROR_X
        curtain();
}

static void window(void) { window_on(night_view, church); }
static void window_roofs(void) { window_on(night_view, roofs); }
static void window_harbour(void) { window_on(night_view, harbour); }
static void window_mill(void) { window_on(night_view, mill); }
static void window_dawn(void) { window_on(dawn_view, church); }
static void window_dawn_harbour(void) { window_on(dawn_view, harbour); }

int main(void) {
    BAKE(window, ON_WALL);
    BAKE(window_roofs, ON_WALL);
    BAKE(window_harbour, ON_WALL);
    BAKE(window_mill, ON_WALL);
    BAKE(window_dawn, ON_WALL);
    BAKE(window_dawn_harbour, ON_WALL);
}
