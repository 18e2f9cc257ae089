// Rugs. Their patterns are flat shapes, each layer a hair above the last.
#include "props/kit/joinery.h"

#define PILE_M 0.008f
#define LAYER_M 0.002f

static const Vec3 MADDER = {0.3f, 0.035f, 0.035f}, INDIGO = {0.045f, 0.075f, 0.2f};
static const Vec3 SAFFRON = {0.55f, 0.33f, 0.08f}, IVORY = {0.55f, 0.47f, 0.32f};
static const Vec3 PINE_GREEN = {0.04f, 0.16f, 0.11f};

// From here on, shapes drawn in (x, y) lie on top of the rug.
static void lay_flat(void) {
    paint((Material){"wool", {1, 1, 1}, 0});
    move(0, PILE_M, 0);
    turn_x(-90);
}

static void next_layer(Vec3 dye) {
    move(0, 0, LAYER_M);
    tint(dye);
}

static void lozenge(float half_width_m, float half_length_m) {
    FLAT({half_width_m, 0}, {0, half_length_m}, {-half_width_m, 0}, {0, -half_length_m});
}

static void medallion(float radius_m, Vec3 ground) {
    GROUP {
        next_layer(SAFFRON);
        flat_star(8, radius_m, radius_m * 0.74f);
        next_layer(ground);
        flat_star(8, radius_m * 0.88f, radius_m * 0.65f);
        next_layer(IVORY);
        AROUND_Z(8)
            AT(0, radius_m * 0.42f, 0) lozenge(radius_m * 0.085f, radius_m * 0.26f);
        tint(SAFFRON);
        disc(8, radius_m * 0.12f);
    }
}

// A stripe of the border, between two distances from the rug's edge.
static void stripe(Vec2 half_m, float from_m, float to_m, Vec3 dye) {
    tint(dye);
    AT(0, -half_m.y, 0) frame(2 * half_m.x, 2 * half_m.y, POINTS({-from_m, 0}, {-to_m, 0}));
}

static void lozenges_along(float length_m, float size_m) {
    int count = (int)(length_m / (size_m * 3.2f));
    ROW(count, length_m / (float)count, 0, 0) {
        tint(copy_index() % 2 ? IVORY : SAFFRON);
        lozenge(size_m * 1.3f, size_m * (copy_index() % 2 ? 0.6f : 1));
    }
}

static void bordered_rug(Vec2 half_m, float border_m, Vec3 border, Vec3 field) {
    Vec2 inner_m = {half_m.x - border_m, half_m.y - border_m};
    lay_flat();
    tint(field);
    AT(0, 0, -PILE_M)
        TURNED(90, 0, 0) box(2 * inner_m.x, PILE_M, 2 * inner_m.y, 0);
    span(1);
    tint(border);
    AT(0, -half_m.y, 0) frame(2 * half_m.x, 2 * half_m.y, POINTS({0.01f, -PILE_M}, {0, 0}));
    stripe(half_m, 0, 0.04f, SAFFRON);
    stripe(half_m, 0.04f, border_m - 0.035f, border);
    stripe(half_m, border_m - 0.035f, border_m, IVORY);
    AROUND_Z(2)
        MIRROR_X {
            next_layer(border);
            AT(inner_m.x, inner_m.y, 0) {
                resize(border_m * 1.4f);
                FLAT({0, 0}, {-1, 0}, {-0.7f, -0.25f}, {-0.65f, -0.65f}, {-0.25f, -0.7f}, {0, -1});
                next_layer(SAFFRON);
                AT(-0.33f, -0.33f, 0)
                    TURNED(0, 0, -45) lozenge(0.11f, 0.25f);
            }
        }
    AROUND_Z(2) {
        float size_m = border_m * 0.27f;
        move(0, 0, LAYER_M);
        AT(0, half_m.y - border_m / 2, 0) lozenges_along(2 * inner_m.x, size_m);
        AT(half_m.x - border_m / 2, 0, 0)
            TURNED(0, 0, 90) lozenges_along(2 * half_m.y - 0.1f, size_m);
    }
}

static void fringe(float width_m) {
    int tassels = (int)(width_m / 0.09f);
    tint(IVORY);
    ROW(tassels, width_m / (float)tassels, 0, 0) {
        turn_z(random_between(-14, 14));
        FLAT({0, -0.02f}, {0.03f, 0.11f}, {-0.03f, 0.11f});
    }
}

static void rug_long(void) {
    bordered_rug((Vec2){0.7f, 1.9f}, 0.24f, INDIGO, MADDER);
    ROW(3, 0, 1, 0) medallion(0.38f, copy_index() == 1 ? PINE_GREEN : INDIGO);
    AROUND_Z(2)
        AT(0, 1.9f, -0.003f) fringe(1.4f);
}

static void rug_large(void) {
    bordered_rug((Vec2){1.9f, 1.5f}, 0.36f, MADDER, INDIGO);
    GROUP {
        stretch(1.2f, 1, 1);
        medallion(0.8f, MADDER);
    }
    MIRROR_X
        AT(1.24f, 0, 0) {
            next_layer(IVORY);
            flat_star(4, 0.19f, 0.08f);
        }
    turn_z(90);
    AROUND_Z(2)
        AT(0, 1.9f, -0.003f) fringe(3);
}

static void round_stripe(float outer_m, float inner_m, Vec3 dye) {
    tint(dye);
    TURNED(90, 0, 0) LATHE(24, {outer_m, 0}, {inner_m, 0});
}

static void rug_round(void) {
    lay_flat();
    tint(MADDER);
    TURNED(90, 0, 0) LATHE(24, {1.31f, -PILE_M}, {1.3f, 0});
    round_stripe(1.3f, 1.25f, SAFFRON);
    round_stripe(1.25f, 1, MADDER);
    round_stripe(1, 0.96f, IVORY);
    round_stripe(0.96f, 0, PINE_GREEN);
    medallion(0.72f, MADDER);
    AROUND_Z(24) {
        next_layer(copy_index() % 2 ? IVORY : SAFFRON);
        AT(0, 1.115f, 0) lozenge(0.1f, copy_index() % 2 ? 0.05f : 0.09f);
    }
}

int main(void) {
    BAKE(rug_round, ON_FLOOR);
    BAKE(rug_long, ON_FLOOR);
    BAKE(rug_large, ON_FLOOR);
}
