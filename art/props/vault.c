// The rare books vault: what is kept there, and what it is kept in.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

// Nothing on a prop is see-through, so a pair of glints stands for each pane of glass.
static void glints(void) {
    paint((Material){"glint", {0.5f, 0.62f, 0.7f}, 1});
    stroke((Vec2){0, 0.12f}, (Vec2){0.13f, 0.3f}, 0.012f);
    stroke((Vec2){0.02f, 0.2f}, (Vec2){0.08f, 0.283f}, 0.006f);
}

static void display_case(void) {
    paint(MAHOGANY);
    MIRROR_X
        MIRROR_Z
            AT(0.5f, 0, 0.27f) turned_leg(0.76f, 0.06f);
    AT(0, 0.75f, 0) box(1.2f, 0.16f, 0.72f, 0.025f);
    AT(0, 0.2f, 0) box(1, 0.035f, 0.54f, 0.01f);
    paint(PLUM);
    AT(0, 0.9f, 0) cushion(1.06f, 0.05f, 0.58f);
    AT(0, 1.04f, 0)
        TURNED(26, 0, 0) {
            AT(0, -0.14f, 0) box(0.44f, 0.14f, 0.3f, 0);
            open_book(0.26f, 0.36f, OXBLOOD.colour);
            paint(GOLD);
            AT(-0.2f, 0.052f, -0.09f)
                TURNED(-90, 0, 6) panel(0.07f, 0.07f);
        }
    paint(BRASS);
    AT(0, 0.79f, 0.36f) raised_panel(0.26f, 0.08f, 0.008f);
    hinged_part("glass", (Vec3){0, 0.91f, -0.31f}, X_AXIS, -42);
    MIRROR_X
        MIRROR_Z {
            rod(4, (Vec3){0.55f, 0.9f, 0.31f}, (Vec3){0.55f, 1.3f, 0.31f}, 0.02f);
            rod(4, (Vec3){0.55f, 1.3f, 0.31f}, (Vec3){0.36f, 1.42f, 0}, 0.016f);
            AT(0.55f, 1.31f, 0.31f) ball(5, 0.034f);
        }
    MIRROR_X
        rod(4, (Vec3){0.55f, 1.3f, -0.31f}, (Vec3){0.55f, 1.3f, 0.31f}, 0.016f);
    MIRROR_Z
        rod(4, (Vec3){-0.55f, 1.3f, 0.31f}, (Vec3){0.55f, 1.3f, 0.31f}, 0.016f);
    rod(4, (Vec3){-0.37f, 1.42f, 0}, (Vec3){0.37f, 1.42f, 0}, 0.024f);
    AROUND_Y(2) {
        AT(-0.5f, 0.95f, 0.31f) glints();
        AT(0.55f, 0.95f, 0.25f)
            TURNED(0, 90, 0) glints();
    }
    paint(BULB);
    rod(4, (Vec3){-0.25f, 1.39f, 0}, (Vec3){0.25f, 1.39f, 0}, 0.018f);
}

static void safe(void) {
    const Material enamel = {"safe_green", {0.06f, 0.17f, 0.13f}, 0.65f};
    paint(BRASS);
    MIRROR_X
        MIRROR_Z
            AT(0.36f, 0, 0.29f) bun_foot(0.15f, 0.09f);
    paint(enamel);
    AT(0, 0.13f, -0.02f) box(0.94f, 1.22f, 0.78f, 0.06f);
    AT(0, 0.28f, 0.37f) dark_opening(0.64f, 0.92f);
    paint(STEEL);
    AT(0, 0.72f, 0.372f)
        ROW(2, 0, 0.3f, 0) raised_panel(0.64f, 0.03f, 0.008f);
    paint(BRASS);
    MIRROR_X
        AT(0.472f, 0.3f, -0.02f)
            TURNED(0, 90, 0) frame(0.48f, 0.88f, POINTS({0.016f, 0}, {0, 0}));
    AT(-0.37f, 0.64f, 0.41f)
        ROW(2, 0, 0.6f, 0) cylinder(6, 0.04f, 0.2f, 0.012f);
    hinged_part("door", (Vec3){-0.37f, 0, 0.41f}, Y_AXIS, -105);
    paint(enamel);
    AT(0, 0.24f, 0.38f) box(0.72f, 1, 0.07f, 0.022f);
    paint(BRASS);
    move(0, 0.74f, 0.418f);
    AT(0, -0.42f, 0) frame(0.56f, 0.84f, POINTS({0.016f, 0}, {0, 0}));
    AROUND_Z(2)
        MIRROR_X
            AT(0.225f, 0.365f, 0) flat_star(4, 0.042f, 0.016f);
    AT(0, -0.12f, 0)
        TURNED(90, 0, 0) {
            turn_y(20);
            cone(6, 0.055f, 0.04f, 0.1f);
            move(0, 0.07f, 0);
            ring(12, 4, 0.16f, 0.02f);
            AROUND_Y(5) TUBE(4, 1, {0, 0, 0, 0.014f}, {0, 0, 0.23f, 0.02f});
        }
    // The dial is trying numbers by itself.
    AT(0, 0.24f, 0) {
        swinging_part("dial", Z_AXIS, 110, 9);
        paint(SILVER);
        TURNED(90, 0, 0)
            LATHE(10, {0.1f, 0}, {0.095f, 0.02f}, {0.04f, 0.02f}, {0.035f, 0.06f}, {0, 0.06f});
        paint(INK);
        AROUND_Z(10)
            AT(0, 0.055f, 0.023f) panel(copy_index() ? 0.008f : 0.02f, 0.03f);
    }
}

// One side of the hull, from the stern (u = 0) to the bow and from the keel (v = 0) to the rail.
static Vec3 hull_point(float u, float v) {
    float beam_m = 0.13f * sinf(PI * lerp(0.22f, 1, u)), sheer = (u - 0.55f) * (u - 0.55f);
    return (Vec3){lerp(-0.3f, 0.26f, u) * (1 + 0.4f * v), v * (0.17f + 0.32f * sheer),
                  beam_m * sinf(v * 2)};
}

static Vec3 deck_point(float u, float v) {
    Vec3 at_m = hull_point(u, 0.9f);
    at_m.z *= 1 - v;
    return at_m;
}

static Vec3 stern_point(float u, float v) {
    Vec3 at_m = hull_point(0, v);
    at_m.z *= u;
    return at_m;
}

static Vec3 wale_point(float u, float v) {
    return vec3_add(hull_point(u, lerp(0.86f, 1, v)), (Vec3){0, 0, 0.006f});
}

// A unit square that bellies toward the bow.
static Vec3 sail_point(float u, float v) {
    return (Vec3){0.3f * sinf(PI * lerp(0.25f, 1, v)) * (0.6f + 0.4f * sinf(u * PI)), v - 1,
                  (u - 0.5f) * (1 - 0.18f * v)};
}

static void mast(float height_m, float width_m) {
    paint(OAK);
    TUBE(4, 1, {0, 0, 0, 0.014f}, {0, height_m, 0, 0.007f});
    for (int tier = 0; tier < 2; tier++)
        AT(0.012f, height_m * (tier ? 0.86f : 0.58f), 0) {
            float spread_m = width_m * (tier ? 0.72f : 1);
            turn_y(-32);
            rod(3, (Vec3){0, 0, -spread_m * 0.48f}, (Vec3){0, 0, spread_m * 0.48f}, 0.007f);
            paint(LINEN);
            stretch(spread_m * 0.7f, height_m * (tier ? 0.25f : 0.33f), spread_m);
            sheet(2, 3, sail_point);
        }
    paint(OXBLOOD);
    AT(0, height_m, 0) {
        FLAT({0, 0}, {0, -0.05f}, {0.12f, -0.02f});
        two_sided();
    }
}

// The Marginalia.
static void ship(Vec3 heel_axis, float heel_deg) {
    move(0, 0.1f, 0);
    driven_part("ship", heel_axis, heel_deg);
    MIRROR_Z {
        paint(MAHOGANY);
        surface(7, 3, hull_point);
        surface(1, 3, stern_point);
        paint(PINE);
        surface(7, 1, deck_point);
        paint(BRASS);
        sheet(7, 1, wale_point);
        paint(INK);
        for (int port = 2; port < 5; port++) {
            Vec3 at_m = hull_point((float)port / 7, 0.67f);
            AT(at_m.x, at_m.y, at_m.z - 0.003f) stud(0.02f);
        }
    }
    paint(INK_BLUE);
    AT(-0.32f, 0.18f, 0) {
        box(0.18f, 0.12f, 0.16f, 0.01f);
        paint(GOLD);
        AROUND_Y(2)
            AT(0, 0.065f, 0.082f)
                ROW(3, 0.05f, 0, 0) panel(0.028f, 0.035f);
    }
    paint(OAK);
    rod(4, (Vec3){0.28f, 0.19f, 0}, (Vec3){0.56f, 0.31f, 0}, 0.011f);
    AT(-0.28f, 0.24f, 0) mast(0.42f, 0.22f);
    AT(-0.05f, 0.14f, 0) mast(0.71f, 0.38f);
    AT(0.19f, 0.15f, 0) mast(0.57f, 0.3f);
    paint(LINEN);
    GROUP {
        triangle((Vec3){0.33f, 0.29f, 0.03f}, (Vec3){0.55f, 0.32f, 0}, (Vec3){0.2f, 0.68f, 0});
        two_sided();
    }
}

static void model_ship(void) {
    paint(WALNUT);
    box(0.56f, 0.035f, 0.24f, 0.012f);
    paint(BRASS);
    MIRROR_X
        AT(0.15f, 0.03f, 0) turned_leg(0.1f, 0.022f);
    ship((Vec3){0.6f, 0, 1}, 20);
}

// The same as a barrier 4 m long, which goes down by the stern among painted waves.
static void sinking_ship(void) {
    Vec2 waves_m[2 + 8 * 3] = {{2, 0}, {-2, 0}};
    for (int i = 0; i < 8; i++) {
        float x_m = -2 + 0.5f * (float)i;
        waves_m[2 + 3 * i] = (Vec2){x_m, 0.12f};
        waves_m[3 + 3 * i] = (Vec2){x_m + 0.25f, 0.18f};
        waves_m[4 + 3 * i] = (Vec2){x_m + 0.45f, 0.4f};
    }
    paint(TEAL);
    MIRROR_Z
        AT(0, 0, 0.68f) extrude(0.04f, 0, waves_m, COUNT_OF(waves_m));
    sliding_part("sinking", Y_AXIS, -2.75f);
    move(-0.2f, -0.45f, 0);
    resize(4.4f);
    ship(Z_AXIS, 28);
}

int main(void) {
    BAKE(display_case, ON_FLOOR);
    BAKE(safe, ON_FLOOR);
    BAKE(model_ship, ON_FLOOR);
    BAKE(sinking_ship, IN_AIR);
}
