// The fisherman's hut, the lighthouse, and smaller shelters.
#include "props/kit/boulder.h"
#include "props/kit/joinery.h"
#include "props/kit/ship.h"

static const Material THATCH = {"thatch", {0.55f, 0.4f, 0.17f}, 0};

#define HUT_HALF_M 2.0f
#define HUT_WALL_M 2.75f
#define DOORWAY_HEIGHT_M 2.3f

// Boards along x, some of which still have their paint.
static void boarding(float from_x_m, float to_x_m, float foot_m, int boards) {
    float width_m = (to_x_m - from_x_m) / boards;
    for (int board = 0; board < boards; board++)
        AT(from_x_m + (board + 0.5f) * width_m, foot_m, board % 2 * 0.025f) {
            bool painted = random_between(0, 1) < 0.3f;
            paint(DRIFTWOOD);
            rough_board(width_m * 1.07f, HUT_WALL_M + 0.2f - foot_m, 0.05f);
            gradient(0, DAMP_STAIN, 2, painted ? (Vec3){0.6f, 1.35f, 1.7f} : grey(1.3f));
        }
}

// Off some ship. From outside it shows the lamplight, and from inside the night.
static void porthole(void) {
    static const Material NIGHT = {"night_glass", {0.05f, 0.1f, 0.2f}, 0.9f, {0.05f, 0.1f, 0.25f}};
    MIRROR_Z
        AT(0, 0, 0.062f) {
            paint(copy_index() == 0 ? LANTERN_GLASS : NIGHT);
            disc(10, 0.29f);
            paint(BRASS);
            TURNED(90, 0, 0) LATHE(10, {0.37f, -0.05f}, {0.33f, 0.05f}, {0.27f, 0});
            paint(IRON);
            AROUND_Z(2)
                TURNED(0, 0, 90 * copy_index())
                    AT(0, -0.28f, 0.01f) panel(0.035f, 0.56f);
        }
}

// A bundle of straw that lies along +z from the origin, ridged and coming to a point.
static void tuft(float half_width_m, float length_m) {
    float w = half_width_m, end_m = length_m * 0.8f;
    const Vec3 points_m[] = {{w * 0.7f, 0, 0},
                             {0, 0.05f, 0},
                             {-w * 0.7f, 0, 0},
                             {w, 0.06f, end_m},
                             {0, 0.18f, end_m},
                             {-w, 0.06f, end_m},
                             {w / 3, 0, length_m * 0.95f},
                             {0, 0.02f, length_m},
                             {-w / 3, 0, length_m}};
    patch(2, 2, points_m);
}

static void thatched_roof(void) {
    enum { TIERS = 4 };
    const float eave_m = 2.45f, rise_m = 2, diagonal = sqrtf(2);
    paint(THATCH);
    span(1.2f);
    smooth(20);
    shade(0.7f);
    LATHE(4, {0, rise_m - 0.1f}, {eave_m * diagonal, -0.1f}, {eave_m * diagonal, 0}, {0, rise_m});
    smooth(60);
    for (int tier = 0; tier < TIERS; tier++) {
        float top = (tier + 1.0f) / TIERS - 0.02f, reach_m = eave_m * (1 - top);
        int tufts = 10 - 2 * tier - tier / 2;
        float apart_m = 2 * (reach_m + 0.15f) / tufts;
        AROUND_Y(4)
            AT(0, rise_m * top + 0.04f, reach_m)
                TURNED(37, 0, 0)
                    ROW(tufts, apart_m, 0, 0) {
                        float sideways = 2.0f * copy_index() / (tufts - 1) - 1;
                        turn_y(sideways * 30 + random_between(-4, 4));
                        shade(random_between(0.8f, 1.25f));
                        tuft(0.31f,
                             random_between(0.95f, 1.3f) * (1 + 0.12f * sideways * sideways));
                        gradient(0, grey(0.72f), 0.18f, grey(1.25f));
                        if (tier == 0) two_sided(); // the eaves are seen from below
                    }
    }
    shade(1.1f);
    AT(0, rise_m - 0.25f, 0) LATHE(7, {0.45f, 0}, {0.14f, 0.35f}, {0.27f, 0.7f}, {0, 0.62f});
    AT(0, rise_m + 0.08f, 0) lashing(0.15f, 2);
    paint(SHIP_OAK);
    AROUND_Y(4) timber((Vec3){2.3f, -0.05f, 2.3f}, (Vec3){0, rise_m - 0.2f, 0}, 0.12f, 0.14f);
}

static Vec3 hammock_point(float u, float v) {
    float belly = sinf(u * PI), across = 2 * v - 1;
    return (Vec3){2.6f * (u - 0.5f), belly * (0.14f * across * across + 0.16f * across - 0.5f),
                  -0.27f * belly * across};
}

// It all keeps to the walls, since only they block the way.
static Vec3 ticking_stripes(Vec3 at_m) {
    return cosf(at_m.x * PI * 13 / 2.6f + PI / 2) > 0 ? (Vec3){0.5f, 0.1f, 0.1f} : grey(0.8f);
}

static void hut_furnishings(void) {
    AT(0, 1.55f, -1.62f) {
        GROUP {
            paint(LINEN);
            sheet(13, 3, hammock_point);
            stain(ticking_stripes);
        }
        paint(ROPE);
        MIRROR_X
            rod(3, (Vec3){1.28f, 0, 0}, (Vec3){1.9f, 0.45f, -0.28f}, 0.02f);
    }
    AT(-1.84f, 1.5f, -0.95f) {
        paint(SHIP_OAK);
        box(0.28f, 0.05f, 1.05f, 0);
        AT(0, 0.05f, 0)
            ROW(4, 0, 0, 0.24f) {
                paint(GLAZE);
                tint(vec3_scale(copy_index() % 2 ? EMERALD : MARIGOLD, 0.45f));
                resize(random_between(0.8f, 1.25f));
                LATHE(6, {0.07f, 0}, {0.075f, 0.15f}, {0.025f, 0.22f}, {0.025f, 0.3f}, {0, 0.3f});
            }
    }
    AT(1.92f, 1.3f, -1.1f)
        TURNED(0, -90, 4) { // a chart
            paint(PAPER);
            panel(0.8f, 0.6f);
            paint(OCHRE);
            AT(0, 0.3f, 0.005f)
                FLAT({-0.28f, 0}, {-0.1f, -0.18f}, {0.05f, -0.05f}, {0.27f, -0.12f}, {0.2f, 0.16f},
                     {-0.12f, 0.19f});
            paint(OXBLOOD);
            AT(0.1f, 0.35f, 0.01f)
                MIRROR_X
                    stroke((Vec2){-0.05f, -0.05f}, (Vec2){0.05f, 0.05f}, 0.025f);
        }
    paint(SHIP_OAK);
    timber((Vec3){-HUT_HALF_M, 2.83f, 0}, (Vec3){HUT_HALF_M, 2.83f, 0}, 0.14f, 0.14f);
    AT(0, 2.78f, 0) hanging_lantern();
}

static void life_ring(void) {
    TURNED(90, 0, 0) {
        paint(LINEN);
        ring(12, 5, 0.26f, 0.075f);
        paint(OXBLOOD);
        AROUND_Y(4)
            AT(0.26f, 0, -0.06f)
                TURNED(90, 0, 0) cylinder(6, 0.09f, 0.12f, 0);
    }
}

static void hut(void) {
    AROUND_Y(4)
        AT(0, 0, HUT_HALF_M) {
            int side = copy_index();
            paint(SHIP_OAK);
            AT(HUT_HALF_M, 0, 0) rough_post(0.15f, HUT_WALL_M + 0.1f);
            timber((Vec3){-2.3f, 2.58f, 0}, (Vec3){2.3f, 2.58f, 0}, 0.17f, 0.16f);
            if (side > 0) {
                boarding(-HUT_HALF_M, HUT_HALF_M, -FOOTING_M, 11);
                timber((Vec3){-2, 0.7f, 0}, (Vec3){2, 0.8f, 0}, 0.16f, 0.13f);
                if (side != 2)
                    AT(0, 1.6f, 0) porthole();
            }
        }
    AT(0, 0, HUT_HALF_M) {
        MIRROR_X {
            boarding(0.6f, HUT_HALF_M, -FOOTING_M, 4);
            paint(SHIP_OAK);
            AT(0.59f, -FOOTING_M, 0) box(0.18f, FOOTING_M + DOORWAY_HEIGHT_M, 0.22f, 0);
            timber((Vec3){0.6f, 0.72f, 0}, (Vec3){2, 0.78f, 0}, 0.16f, 0.13f);
        }
        boarding(-0.6f, 0.6f, DOORWAY_HEIGHT_M + 0.1f, 3);
        paint(SHIP_OAK);
        AT(0, DOORWAY_HEIGHT_M, 0) box(1.6f, 0.18f, 0.26f, 0.03f);
        AT(-1.3f, 1.55f, 0) porthole();
        AT(1.3f, 1.5f, 0.12f)
            TURNED(0, 0, 25) life_ring();
    }
    AT(0, HUT_WALL_M - 0.1f, 0) thatched_roof();
    hut_furnishings();
}

static void keepers_cottage(void) {
    paint(MARBLE);
    EXTRUDE(3.4f, 0, {-1.6f, -1.5f}, {1.6f, -1.5f}, {1.6f, 2.2f}, {0, 3.6f}, {-1.6f, 2.2f});
    paint(OXBLOOD);
    MIRROR_X
        timber((Vec3){2, 1.95f, 0}, (Vec3){-0.05f, 3.75f, 0}, 3.9f, 0.22f);
    paint(STONE);
    AT(0.8f, 2.6f, 0) box(0.6f, 1.8f, 0.6f, 0);
    MIRROR_Z
        AT(0, 0.9f, 1.72f) cabin_window(0.9f, 1.2f);
}

static void lighthouse(void) {
    static const Material BEACON = {"beacon", {0.9f, 0.8f, 0.5f}, 0, {7, 5, 2}};
    GROUP {
        paint(SEA_ROCK);
        AT(0, 0, 0) boulder(22, (Vec3){4.6f, 3.6f, 4.4f});
        AT(3.6f, 0, 0) boulder(16, (Vec3){3.6f, 2.9f, 3.3f});
        AROUND_Y(4)
            AT(-3.6f, -0.3f, 3) boulder(9, (Vec3){1.3f, random_between(1.2f, 2.6f), 1.4f});
        weather_rock(3.5f);
    }
    AT(3.7f, 2.3f, 0) keepers_cottage();
    move(0, 2, 0);
    turn_z(1.5f);
    span(3);
    for (int band = 0; band < 5; band++) {
        float foot_m = 2.5f - 0.22f * band;
        paint(band % 2 ? OXBLOOD : MARBLE);
        shade(band % 2 ? 1.6f : 1.1f);
        LATHE(12, {foot_m, 2.6f * band}, {foot_m - 0.22f, 2.6f * band + 2.6f});
        if (band > 0)
            TURNED(0, band % 2 * 30 - 30, 0)
                MIRROR_Z
                    AT(0, 2.6f * band + 0.7f, foot_m - 0.1f) cabin_window(0.5f, 0.95f);
    }
    move(0, 13, 0);
    paint(IRON);
    shade(1.8f);
    LATHE(12, {1.4f, -0.7f}, {2.3f, 0}, {2.3f, 0.25f}, {1.3f, 0.25f}, {1.3f, 0.8f});
    AT(0, 1.2f, 0) ring(12, 3, 2.2f, 0.08f);
    AROUND_Y(12) rod(3, (Vec3){0, 0.2f, 2.12f}, (Vec3){0, 1.2f, 2.12f}, 0.06f);
    AROUND_Y(8) rod(3, (Vec3){0, 0.8f, 1.24f}, (Vec3){0, 2.9f, 1.34f}, 0.09f);
    paint(BEACON);
    LATHE(8, {1.25f, 0.8f}, {1.35f, 2.9f});
    paint(OXBLOOD);
    shade(1.5f);
    LATHE(12, {0, 2.8f}, {1.9f, 2.8f}, {1.1f, 3.7f}, {0.2f, 4.3f}, {0.3f, 4.6f}, {0, 5.3f});
}

// One side of a sail that is slung over a ridge pole.
static Vec3 tent_point(float u, float v) {
    float sag_m = 0.16f * sinf(u * PI) * (0.4f + sinf(v * PI));
    return (Vec3){1.3f * (1 - v) - sag_m * (1 - v), 2.1f * v - 0.15f - sag_m * v, 1.3f - 2.6f * u};
}

static void tent(void) {
    MIRROR_X {
        GROUP {
            paint(SAILCLOTH);
            surface(6, 4, tent_point);
            Vec3 peak_m = tent_point(0, 1), tie_m = {0.72f, 0.55f, 1.36f};
            triangle(peak_m, tie_m, tent_point(0, 0.25f));
            triangle(tie_m, (Vec3){0.75f, -0.15f, 1.4f}, tent_point(0, 0));
            triangle(tie_m, tent_point(0, 0), tent_point(0, 0.25f));
            triangle(tent_point(1, 1), tent_point(1, 0), (Vec3){0, -0.15f, -1.3f});
            mottle((Vec3){0.8f, 0.74f, 0.62f}, 0.7f);
            gradient(0, DAMP_STAIN, 0.9f, grey(1));
            two_sided();
        }
        paint(copy_index() ? OXBLOOD : TEAL);
        float u = copy_index() ? 0.17f : 0.5f;
        AT(0.025f, 0.02f, 0)
            quad(tent_point(u, 0.25f), tent_point(u + 0.17f, 0.25f), tent_point(u + 0.17f, 0.5f),
                 tent_point(u, 0.5f));
        paint(DRIFTWOOD);
        MIRROR_Z
            rod(5, (Vec3){1.45f, -0.35f, 1.36f}, (Vec3){-0.24f, 2.35f, 1.36f}, 0.05f);
    }
    paint(DRIFTWOOD);
    rod(5, (Vec3){0, 2.06f, -1.6f}, (Vec3){0, 2.06f, 1.7f}, 0.05f);
    sliding_part("bedroll", (Vec3){0.12f, 0, 1}, 1.35f);
    paint(INK_BLUE);
    AT(-0.2f, 0.02f, 0) blob(3, (Vec3){0.45f, 0.16f, 1}, 0.1f);
    paint(LINEN);
    AT(-0.2f, 0.17f, 0.75f) blob(2, (Vec3){0.3f, 0.1f, 0.2f}, 0.1f);
}

static void mine_props(void) {
    paint(SHIP_OAK);
    MIRROR_X {
        timber((Vec3){1.3f, -FOOTING_M, 0}, (Vec3){1.22f, 2.65f, 0}, 0.26f, 0.26f);
        shade(1.25f);
        timber((Vec3){1.24f, 1.95f, 0}, (Vec3){0.6f, 2.7f, 0}, 0.16f, 0.16f);
        paint(IRON);
        shade(1.5f);
        AT(1.24f, 1.75f, 0) box(0.3f, 0.09f, 0.3f, 0);
        AT(1.22f, 2.45f, 0) box(0.1f, 0.42f, 0.35f, 0);
        AT(1.275f, 0.55f, 0) lashing(0.18f, 3);
    }
    AT(0, 2.62f, 0)
        TURNED(0, 0, 1.5f) {
            box(3.2f, 0.3f, 0.32f, 0.04f);
            paint(DRIFTWOOD);
            AT(0, 0.3f, 0)
                ROW(5, 0.6f, 0, 0)
                    TURNED(0, random_between(-9, 9), 0) box(0.3f, 0.06f, 1.1f, 0);
        }
    crook(0.025f, 0.8f);
    gradient(0, DAMP_STAIN, 1.5f, grey(1.15f));
}

int main(void) {
    BAKE(hut, ON_FLOOR);
    BAKE(lighthouse, ON_FLOOR);
    BAKE(tent, ON_FLOOR);
    BAKE(mine_props, ON_FLOOR);
}
