// What the named crew are busy with in the library. Whoever uses one stands on its +z side.
#include "props/kit/books.h"
#include "props/kit/joinery.h"
#include "props/kit/seaside.h"

static void sheet_of_music(void) {
    paint(PAPER);
    panel(0.25f, 0.34f);
    paint(INK);
    AT(0, 0.17f, 0.004f)
        ROW(3, 0, 0.1f, 0) {
            stroke((Vec2){-0.1f, 0}, (Vec2){0.1f, 0}, 0.006f);
            ROW(3, 0.07f, 0, 0)
                AT(0, random_between(-0.025f, 0.015f), 0.001f) {
                    disc(5, 0.014f);
                    stroke((Vec2){0.011f, 0}, (Vec2){0.011f, 0.05f}, 0.006f);
                }
        }
}

static void music_stand(void) {
    paint(BRASS);
    AROUND_Y(3) TUBE(4, 2, {0, 0, 0.26f, 0.016f}, {0, 0.12f, 0.15f, 0.016f}, {0, 0.3f, 0, 0.016f});
    LATHE(6, {0.035f, 0.24f}, {0.016f, 0.36f}, {0.016f, 0.7f}, {0.034f, 0.74f}, {0, 0.78f});
    move(0, 0.74f, 0);
    driven_part("desk", Z_AXIS, 118); // it wilts
    rod(5, (Vec3){0, 0, 0}, (Vec3){0, 0.24f, 0}, 0.013f);
    move(0, 0.14f, 0.05f);
    turn_x(-22);
    paint(MAHOGANY);
    EXTRUDE(0.02f, 0, {-0.28f, 0}, {0.28f, 0}, {0.3f, 0.28f}, {0.12f, 0.33f}, {0, 0.44f},
            {-0.12f, 0.33f}, {-0.3f, 0.28f});
    AT(0, 0, 0.03f) box(0.56f, 0.02f, 0.07f, 0);
    AT(0, 0.02f, 0.02f)
        ROW(2, 0.26f, 0, 0) sheet_of_music();
}

static void gramophone(void) {
    paint(MAHOGANY);
    MIRROR_X
        MIRROR_Z
            TUBE(4, 1, {0.27f, 0, 0.27f, 0.022f}, {0.21f, 0.64f, 0.21f, 0.04f});
    AT(0, 0.62f, 0) box(0.58f, 0.05f, 0.58f, 0.012f);
    AT(0, 0.67f, 0) box(0.5f, 0.2f, 0.5f, 0.015f);
    paint(BRASS);
    AT(0, 0.77f, 0.25f) flat_star(5, 0.06f, 0.028f);
    AT(0.25f, 0.77f, 0) {
        driven_part("handle", X_AXIS, 1080);
        paint(STEEL);
        rod(4, (Vec3){0, 0, 0}, (Vec3){0.1f, 0, 0}, 0.014f);
        rod(4, (Vec3){0.1f, 0, 0}, (Vec3){0.1f, 0.15f, 0}, 0.014f);
        paint(GLAZE);
        tint(SCARLET);
        rod(6, (Vec3){0.09f, 0.15f, 0}, (Vec3){0.22f, 0.15f, 0}, 0.03f);
    }
    AT(0, 0.875f, 0.02f) {
        driven_part("record", Y_AXIS, -1440);
        paint(INK);
        cylinder(12, 0.21f, 0.015f, 0);
        paint(PAPER);
        AT(0.02f, 0.015f, 0) cylinder(5, 0.07f, 0.004f, 0);
    }
    paint(BRASS);
    TUBE(6, 2, {0, 0.86f, -0.22f, 0.025f}, {0, 1.08f, -0.27f, 0.03f}, {0, 1.24f, -0.17f, 0.05f});
    rod(4, (Vec3){0, 0.98f, -0.24f}, (Vec3){0.12f, 0.9f, 0.08f}, 0.014f);
    move(0, 1.22f, -0.2f);
    turn_x(62);
    paint(GOLD);
    smooth(25);
    LATHE(10, {0.04f, 0}, {0.09f, 0.24f}, {0.18f, 0.42f}, {0.38f, 0.54f}, {0.37f, 0.56f});
    paint(OXBLOOD);
    shade(1.8f);
    LATHE(10, {0.37f, 0.56f}, {0.16f, 0.44f}, {0, 0.15f});
}

static void ledger_desk(void) {
    paint(WALNUT);
    MIRROR_X {
        MIRROR_Z
            AT(0.42f, 0, 0.22f) turned_leg(0.8f, 0.04f);
        AT(0.42f, 0.2f, 0) box(0.04f, 0.04f, 0.44f, 0);
    }
    AT(0, 0.2f, 0) box(0.84f, 0.03f, 0.3f, 0);
    AT(-0.15f, 0.23f, 0) book_stack(4, 0.34f);
    AT(0, 0.8f, 0) box(1, 0.16f, 0.6f, 0.015f);
    AT(0, 0.82f, 0.3f) drawer(0.6f, 0.12f, 0.25f);
    AT(-0.08f, 1.02f, 0.03f)
        TURNED(14, 0, 0) {
            box(0.74f, 0.03f, 0.52f, 0.008f);
            AT(0, 0.03f, 0) open_book(0.32f, 0.44f, (Vec3){0.3f, 0.04f, 0.04f});
        }
    AT(-0.08f, 0.96f, -0.18f) box(0.66f, 0.11f, 0.04f, 0);
    paint(GOLD);
    AT(0.4f, 0.96f, 0.06f)
        ROW(3, 0, 0, 0.12f) cylinder(7, 0.045f, 0.06f + 0.06f * (float)(2 - copy_index()), 0);
    AT(0.4f, 0.96f, -0.21f) candle(0.26f, 0.03f);
}

static void pipe_flange(void) { cylinder(8, 0.17f, 0.05f, 0); }

static void pressure_gauge(void) {
    paint(BRASS);
    TURNED(90, 0, 0) cylinder(10, 0.15f, 0.07f, 0.01f);
    move(0, 0, 0.073f);
    paint(PAPER);
    disc(10, 0.125f);
    move(0, 0, 0.003f);
    paint(MATT);
    tint(SCARLET);
    FLAT({0, 0}, {0.11f, -0.04f}, {0.11f, 0.04f}, {0.07f, 0.09f});
    driven_part("needle", Z_AXIS, -150);
    paint(INK);
    AT(0, 0, 0.003f) stroke((Vec2){0.02f, 0}, (Vec2){-0.11f, 0}, 0.02f);
}

static void steam_valve(void) {
    paint(COPPER);
    cylinder(8, 0.1f, 1.5f, 0);
    paint(IRON);
    shade(1.8f);
    pipe_flange();
    AT(0, 0.72f, 0) pipe_flange();
    AT(0, 1.3f, 0) pipe_flange();
    AT(0, 1.04f, 0) ball(8, 0.19f);
    rod(5, (Vec3){0, 1.04f, 0}, (Vec3){0, 1.04f, 0.29f}, 0.03f);
    AT(0, 1.6f, 0) pressure_gauge();
    move(0, 1.04f, 0.27f);
    driven_part("wheel", Z_AXIS, -585);
    paint(GLAZE);
    tint(SCARLET);
    AROUND_Z(4) rod(4, (Vec3){0, 0, 0}, (Vec3){0, 0.26f, 0}, 0.022f);
    turn_x(90);
    ring(12, 5, 0.26f, 0.034f);
}

// Its mouth points at whoever stands before it, under a cap that the steam blows open.
static void steam_pipe(void) {
    paint(COPPER);
    TUBE(8, 3, {0, 0, -0.1f, 0.12f}, {0, 0.75f, -0.1f, 0.12f}, {0, 1.05f, -0.04f, 0.12f},
         {0, 1.14f, 0.2f, 0.12f});
    AT(0, 0.8f, -0.12f) cylinder(6, 0.06f, 0.75f, 0);
    paint(IRON);
    shade(1.8f);
    AT(0, 0, -0.1f) pipe_flange();
    AT(0, 0.55f, -0.1f) pipe_flange();
    AT(0, 1.66f, -0.13f) pressure_gauge();
    move(0, 1.14f, 0.16f);
    TURNED(90, 0, 0) {
        paint(BRASS);
        LATHE(10, {0.12f, 0}, {0.23f, 0.16f}, {0.2f, 0.16f});
        paint((Material){"embers", {0.9f, 0.3f, 0.1f}, 0, {1, 0.3f, 0.05f}});
        LATHE(10, {0.2f, 0.16f}, {0, 0.1f});
    }
    move(0, 0, 0.17f);
    hinged_part("grille", (Vec3){0, 0.22f, 0}, X_AXIS, -150);
    paint(IRON);
    ROW(3, 0.11f, 0, 0) rod(4, (Vec3){0, -0.19f, 0}, (Vec3){0, 0.2f, 0}, 0.018f);
}

static void coal_heap(void) {
    paint((Material){"coal", {0.075f, 0.075f, 0.095f}, 0.8f});
    smooth(0);
    blob(3, (Vec3){0.62f, 0.62f, 0.52f}, 0.3f);
    AROUND_Y(19) {
        float out_m = random_between(0.2f, 0.66f);
        shade(random_between(0.8f, 2));
        AT(0, 0.7f - out_m, out_m) blob(1, grey(0.13f), 0.4f);
    }
    paint(SHIP_OAK);
    AT(0, 0, -0.55f)
        ROW(5, 0.28f, 0, 0) rough_board(0.27f, 0.85f, 0.05f);
}

static void chart_table(void) {
    paint(OAK);
    MIRROR_X
        MIRROR_Z
            AT(0.6f, 0, 0.3f) turned_leg(0.74f, 0.05f);
    AT(0, 0.72f, 0) box(1.34f, 0.15f, 0.72f, 0);
    AT(0, 0.73f, 0.36f) drawer(0.9f, 0.12f, 0.3f);
    AT(0, 0.87f, 0) box(1.46f, 0.04f, 0.84f, 0.012f);
    move(0, 0.914f, 0);
    paint(PAPER);
    MIRROR_X
        rod(6, (Vec3){0.58f, 0.04f, -0.37f}, (Vec3){0.58f, 0.04f, 0.37f}, 0.045f);
    turn_x(-90);
    AT(0, -0.34f, 0) panel(1.14f, 0.68f);
    move(0, 0, 0.003f);
    paint(MOSS);
    FLAT({-0.5f, 0.3f}, {-0.5f, -0.1f}, {-0.36f, -0.02f}, {-0.3f, 0.14f}, {-0.12f, 0.16f},
         {-0.04f, 0.3f});
    AT(0.3f, 0.14f, 0) flat_star(5, 0.12f, 0.08f);
    paint(INK_BLUE);
    AT(0.36f, -0.2f, 0) flat_star(4, 0.11f, 0.025f);
    paint(OXBLOOD);
    AT(-0.08f, -0.1f, 0)
        ROW(5, 0.1f, 0.05f, 0) stroke((Vec2){0, 0}, (Vec2){0.05f, 0.025f}, 0.018f);
}

int main(void) {
    BAKE(music_stand, ON_FLOOR);
    BAKE(gramophone, ON_FLOOR);
    BAKE(ledger_desk, ON_FLOOR);
    BAKE(steam_valve, ON_FLOOR);
    BAKE(steam_pipe, ON_FLOOR);
    BAKE(coal_heap, ON_FLOOR);
    BAKE(chart_table, ON_FLOOR);
}
