// What keeps the library warm.
#include "props/kit/books.h"
#include "props/kit/joinery.h"

static void tongue_of_fire(float height_m) {
    GROUP {
        swinging_part("flame", (Vec3){0.3f, 0, 1}, 7, random_between(0.5f, 0.95f));
        paint((Material){"flame_hearth", grey(0.01f), 0,
                         FLAME.glow}); // its own light must not bleach it
        resize(height_m);
        stretch(1, 1, 0.7f);
        smooth(80);
        LATHE(5, {0.1f, 0}, {0.25f, 0.22f}, {0.13f, 0.55f}, {0, 1});
        crook(0.09f, 0.4f);
        gradient(0.1f, (Vec3){0.5f, 0.36f, 0.18f}, 0.65f, (Vec3){0.3f, 0.05f, 0.02f});
    }
}

static void log_fire(void) {
    paint((Material){"flame_embers", {0.1f, 0.03f, 0.02f}, 0, {0.9f, 0.16f, 0.02f}});
    smooth(0);
    blob(2, (Vec3){0.4f, 0.07f, 0.16f}, 0.3f);
    paint(WALNUT);
    shade(0.6f);
    rod(6, (Vec3){-0.36f, 0.08f, 0.15f}, (Vec3){0.34f, 0.1f, 0.11f}, 0.06f);
    MIRROR_X
        rod(5, (Vec3){0.3f, 0.12f, 0.06f}, (Vec3){-0.05f, 0.28f, -0.05f}, 0.05f);
    AT(0, 0.1f, 0.03f)
        ROW(3, 0.17f, 0, 0) tongue_of_fire(copy_index() == 1 ? 0.66f : 0.44f);
    paint(IRON);
    AT(0, 0, 0.24f) {
        rod(4, (Vec3){-0.45f, 0.12f, 0}, (Vec3){0.45f, 0.12f, 0}, 0.016f);
        ROW(7, 0.15f, 0, 0) LATHE(4, {0.016f, 0}, {0.014f, 0.17f}, {0.03f, 0.19f}, {0, 0.26f});
    }
}

static void sooty_bricks(void) {
    GROUP {
        paint((Material){"firebrick", {0.2f, 0.06f, 0.035f}, 0});
        shade(0.08f);
        AT(0, 0, 0.01f) panel(1.5f, 1.2f);
        AT(0, 0.5f, 0.012f)
            ROW(6, 0, 0.17f, 0) {
                move(copy_index() % 2 ? 0.07f : -0.07f, 0, 0);
                ROW(5, 0.29f, 0, 0) {
                    shade(random_between(0.2f, 0.55f));
                    AT(0, 0, 0.004f) panel(0.265f, 0.145f);
                }
            }
        gradient(0.1f, grey(1), 0.9f, grey(0.06f));
    }
}

static void fireplace(void) {
    paint((Material){"sandstone", {0.1f, 0.1f, 0.115f}, 0.03f});
    span(0.8f);
    AT(0, 0, 0.35f) box(2.3f, 0.08f, 0.72f, 0.025f);
    move(0, 0.08f, 0);
    AT(0, 0, 0.1f) sooty_bricks(); // clear of the room's skirting and dado rail
    MIRROR_X
        AT(0.82f, 0, 0.2f) {
            for (int course = 0; course < 3; course++)
                AT(0, 0.3f * (float)course, 0) {
                    askew(1.3f);
                    shade(random_between(0.65f, 1.25f));
                    box(course == 1 ? 0.34f : 0.42f, 0.3f, course == 1 ? 0.42f : 0.46f, 0.028f);
                }
            paint(WALNUT);
            AT(0.06f, 1, 0.2f)
                TURNED(0, -90, 0)
                    EXTRUDE(0.16f, 0.015f, {0, 0}, {0.07f, 0.06f}, {0.08f, 0.2f}, {0.17f, 0.28f},
                            {0.17f, 0.36f}, {0, 0.36f});
        }
    AT(0, 0.9f, 0.2f) {
        EXTRUDE(0.42f, 0.02f, {-1, 0}, {-0.62f, 0}, {-0.42f, 0.13f}, {0, 0.2f}, {0.42f, 0.13f},
                {0.62f, 0}, {1, 0}, {1, 0.47f}, {-1, 0.47f});
        shade(1.6f);
        AT(0, 0.14f, 0.2f)
            EXTRUDE(0.1f, 0.018f, {-0.08f, 0}, {0.08f, 0}, {0.14f, 0.3f}, {-0.14f, 0.3f});
    }
    AT(0, 0.02f, 0.3f) log_fire();
    paint(WALNUT);
    AT(0, 1.35f, 0.29f) {
        box(2.3f, 0.12f, 0.62f, 0.03f);
        move(0, 0.12f, 0.1f);
        AT(0.8f, 0, 0) book_stack(2, 0.28f);
        AT(-0.84f, 0, 0) candle(0.2f, 0.035f);
        AT(-0.72f, 0, 0.06f) candle(0.12f, 0.03f);
    }
}

static void radiator(void) {
    move(0, 0, 0.11f);
    paint(LINEN);
    ROW(9, 0.105f, 0, 0) {
        stretch(0.55f, 1, 1);
        smooth(75);
        LATHE(6, {0, 0.09f}, {0.085f, 0.14f}, {0.085f, 0.6f}, {0.055f, 0.65f}, {0, 0.66f});
        gradient(0.1f, (Vec3){0.75f, 0.52f, 0.38f}, 0.55f, grey(1));
    }
    MIRROR_X
        AT(0.42f, 0, 0) cone(4, 0.07f, 0.03f, 0.14f);
    rod(5, (Vec3){-0.47f, 0.57f, 0}, (Vec3){0.47f, 0.57f, 0}, 0.03f);
    paint(COPPER);
    TUBE(5, 1, {-0.47f, 0.19f, 0, 0.024f}, {0.5f, 0.19f, 0, 0.024f}, {0.54f, 0.15f, 0, 0.024f},
         {0.54f, 0, 0, 0.024f});
    paint(OXBLOOD);
    AT(0.53f, 0.19f, 0)
        LATHE(6, {0.012f, 0}, {0.012f, 0.06f}, {0.055f, 0.065f}, {0.055f, 0.085f}, {0, 0.09f});
}

int main(void) {
    BAKE(fireplace, ON_WALL);
    BAKE(radiator, ON_WALL);
}
