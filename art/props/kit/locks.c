#include "props/kit/locks.h"

Material lock_paint(int lock) {
    static const Material PAINTS[] = {
        {"lock_brass", {0.85f, 0.52f, 0.1f}, 0.9f, {0.28f, 0.15f, 0.02f}},
        {"lock_silver", {0.62f, 0.72f, 0.85f}, 0.9f, {0.13f, 0.19f, 0.28f}},
        // A deeper red is lost against dark wood, to those who see no colour.
        {"lock_ruby", {0.9f, 0.11f, 0.15f}, 0.9f, {0.55f, 0.06f, 0.085f}},
    };
    return PAINTS[lock - 1];
}

int lock_outline(int lock, float radius_m, Vec2 out_m[LOCK_MAX_POINTS]) {
    // The fewer its corners, the further they must reach for a shape to look as large.
    static const struct {
        int corners;
        float first_deg, reach;
    } SHAPES[] = {{LOCK_MAX_POINTS, 0, 1}, {3, 90, 1.3f}, {4, 45, 1.22f}};
    int corners = SHAPES[lock - 1].corners;
    float first_deg = SHAPES[lock - 1].first_deg, reach_m = radius_m * SHAPES[lock - 1].reach;
    return arc(out_m, corners, (Vec2){0, 0}, (Vec2){reach_m, reach_m}, first_deg,
               first_deg + 360 - 360.0f / corners);
}

void lock_band(int lock, float radius_m, float width_m) {
    Vec2 path_m[LOCK_MAX_POINTS];
    int count = lock_outline(lock, radius_m, path_m);
    float half_m = width_m / 2;
    MIRROR_Z {
        smooth(30);
        moulding(true, path_m, count,
                 POINTS({half_m, 0}, {half_m / 2, half_m}, {-half_m / 2, half_m}, {-half_m, 0}));
    }
}

void lock_plate(int lock, float depth_m) {
    Vec2 outline_m[LOCK_MAX_POINTS];
    GROUP {
        paint(IRON);
        extrude(depth_m - 0.03f, 0, outline_m, lock_outline(lock, 0.29f, outline_m));
        paint(lock_paint(lock));
        smooth(25);
        extrude(depth_m, 0.022f, outline_m, lock_outline(lock, 0.24f, outline_m));
        paint(INK);
        MIRROR_Z
            AT(0, 0.035f, depth_m / 2 + 0.003f) {
                disc(10, 0.048f);
                FLAT({-0.015f, -0.03f}, {0.015f, -0.03f}, {0.04f, -0.14f}, {-0.04f, -0.14f});
            }
    }
}
