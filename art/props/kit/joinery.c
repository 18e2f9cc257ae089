#include "props/kit/joinery.h"

void turned_leg(float height_m, float radius_m) {
    GROUP {
        stretch(radius_m, height_m, radius_m);
        smooth(65);
        LATHE(6, {0.6f, 0}, {0.75f, 0.06f}, {0.45f, 0.13f}, {1.1f, 0.62f}, {0.55f, 0.76f},
              {1, 0.82f}, {1, 1});
    }
}

void bun_foot(float height_m, float radius_m) {
    GROUP {
        smooth(80);
        LATHE(6, {radius_m * 0.6f, 0}, {radius_m, height_m * 0.5f}, {radius_m * 0.7f, height_m});
    }
}

// A rounded square seen from above, with a domed top.
void cushion(float width_m, float height_m, float depth_m) {
    static const Vec2 PROFILE[] = {{0.9f, 0}, {1, 0.3f}, {1, 0.65f}, {0.84f, 0.92f}, {0, 1}};
    static const Vec2 PLAN[] = {{0.8f, 1},   {1, 0.8f},  {1, -0.8f}, {0.8f, -1}, {-0.8f, -1},
                                {-1, -0.8f}, {-1, 0.8f}, {-0.8f, 1}, {0.8f, 1}};
    Vec3 points_m[COUNT_OF(PROFILE) * COUNT_OF(PLAN)];
    for (size_t i = 0; i < COUNT_OF(points_m); i++) {
        Vec2 level = PROFILE[i / COUNT_OF(PLAN)], corner = PLAN[i % COUNT_OF(PLAN)];
        points_m[i] = (Vec3){corner.x * level.x * width_m / 2, level.y * height_m,
                             corner.y * level.x * depth_m / 2};
    }
    GROUP {
        smooth(80);
        patch(COUNT_OF(PLAN) - 1, COUNT_OF(PROFILE) - 1, points_m);
    }
}

void flame(float height_m) {
    GROUP {
        paint(FLAME);
        resize(height_m);
        smooth(100);
        LATHE(4, {0, 0}, {0.27f, 0.3f}, {0, 1});
        gradient(0.25f, grey(1), 1, (Vec3){0.8f, 0.4f, 0.2f});
    }
}

void candle(float height_m, float radius_m) {
    GROUP {
        paint(BONE);
        askew(3);
        smooth(75);
        LATHE(5, {radius_m, 0}, {radius_m * 0.9f, height_m * 0.8f}, {radius_m * 1.15f, height_m},
              {0, height_m * 0.97f});
        AT(0, height_m, 0) flame(radius_m * 4);
    }
}

void frame(float width_m, float height_m, const Vec2 *profile_m, int count) {
    float half_m = width_m / 2;
    moulding(true, POINTS({-half_m, 0}, {half_m, 0}, {half_m, height_m}, {-half_m, height_m}),
             profile_m, count);
}

void raised_panel(float width_m, float height_m, float depth_m) {
    float field_width_m = width_m - 2 * depth_m, field_height_m = height_m - 2 * depth_m;
    AT(0, depth_m, 0) {
        span(FLT_MAX);
        smooth(0);
        frame(field_width_m, field_height_m, POINTS({depth_m, 0}, {0, depth_m}));
        gradient(0, grey(1.1f), height_m, grey(1.6f));
        AT(0, 0, depth_m) panel(field_width_m, field_height_m);
    }
}

void stud(float radius_m) {
    TURNED(90, 0, 0) {
        smooth(80);
        LATHE(5, {radius_m, 0}, {0, radius_m * 0.8f});
    }
}

void drawer_front(float width_m, float height_m) {
    raised_panel(width_m, height_m, 0.016f);
    AT(0, height_m / 2, 0.016f)
        TURNED(90, 0, 0) {
            paint(BRASS);
            smooth(100);
            LATHE(5, {0.008f, 0}, {0.024f, 0.025f}, {0, 0.038f});
        }
}

void drawer(float width_m, float height_m, float travel_m) {
    dark_opening(width_m - 0.03f, height_m - 0.01f);
    GROUP {
        sliding_part("drawer", Z_AXIS, travel_m);
        drawer_front(width_m, height_m);
        span(FLT_MAX);
        AT(0, 0, -0.006f) box(width_m, height_m, 0.012f, 0);
        paint(PINE);
        float depth_m = 1.25f * travel_m; // it overshoots
        move(0, 0.01f, -depth_m / 2 - 0.01f);
        MIRROR_X
            AT(width_m / 2 - 0.025f, 0, 0) box(0.014f, height_m * 0.75f, depth_m, 0);
        shade(0.6f);
        box(width_m - 0.05f, 0.01f, depth_m, 0);
        paint(PAPER);
        AT(0, height_m * 0.3f, depth_m * 0.4f)
            TURNED(-80, 9, 0) panel(width_m * 0.55f, depth_m * 0.55f);
    }
}

void dark_opening(float width_m, float height_m) {
    AT(0, 0, 0.0015f) {
        paint(MATT);
        shade(0.015f);
        panel(width_m, height_m);
    }
}

void flat_star(int points, float radius_m, float waist_m) {
    float half_rad = PI / (float)points;
    Vec2 notch_m = {waist_m * sinf(half_rad), waist_m * cosf(half_rad)};
    AROUND_Z(points) FLAT({0, 0}, notch_m, {0, radius_m}, {-notch_m.x, notch_m.y});
}

void stroke(Vec2 from_m, Vec2 to_m, float width_m) {
    Vec2 aside_m = vec2_scale(vec2_right(vec2_normalize(vec2_sub(to_m, from_m))), width_m / 2);
    FLAT(vec2_add(from_m, aside_m), vec2_sub(from_m, aside_m), vec2_sub(to_m, aside_m),
         vec2_add(to_m, aside_m));
}

// Each link is a flat lozenge with a hole, at right angles to the last.
void chain(float length_m, int links) {
    float link_m = length_m / (float)links, wire_m = link_m * 0.14f;
    AT(0, -length_m / 2, 0)
        ROW(links, 0, link_m, 0) {
            turn_y(copy_index() % 2 ? 45 : -45);
            moulding(true,
                     POINTS({0, -link_m * 0.42f}, {wire_m, 0}, {0, link_m * 0.42f}, {-wire_m, 0}),
                     POINTS({wire_m, 0}, {0, 0}));
            two_sided();
        }
}
