// A fishing village that lives by its lights: the watchtower, leading lights, strings of glass
// floats, and the oil that feeds them.
#include "props/kit/joinery.h"
#include "props/kit/ship.h"

static const Material LENS = {"lens", {0.25f, 0.35f, 0.4f}, 0.9f, {5, 3.6f, 1.4f}};

// Stands on the origin, 1 m high, with its lens half way up.
static void lamp_house(void) {
    paint(BRASS);
    LATHE(8, {0, 0}, {0.4f, 0}, {0.34f, 0.18f});
    AROUND_Y(4) rod(4, (Vec3){0.24f, 0.15f, 0.24f}, (Vec3){0.24f, 0.8f, 0.24f}, 0.025f);
    paint(OXBLOOD);
    shade(1.6f);
    LATHE(8, {0, 0.78f}, {0.48f, 0.78f}, {0.12f, 1.02f}, {0, 1.2f});
    paint(LENS);
    LATHE(8, {0.2f, 0.18f}, {0.3f, 0.35f}, {0.26f, 0.4f}, {0.32f, 0.5f}, {0.26f, 0.6f},
          {0.3f, 0.65f}, {0.2f, 0.78f});
}

// Its lens is 8.2 m up.
static void watchtower(void) {
    span(2);
    AROUND_Y(4) {
        paint(SHIP_OAK);
        timber((Vec3){1.05f, -FOOTING_M, 1.05f}, (Vec3){0.6f, 6.6f, 0.6f}, 0.22f, 0.22f);
        paint(DRIFTWOOD);
        for (int bay = 0; bay < 3; bay++) {
            float low_m = 0.3f + 2 * bay, half_m = 1.02f - 0.13f * bay, side = bay % 2 ? 1 : -1;
            timber((Vec3){side * half_m, low_m, half_m},
                   (Vec3){-side * (half_m - 0.13f), low_m + 2, half_m - 0.13f}, 0.07f, 0.14f);
            timber((Vec3){-half_m, low_m, half_m}, (Vec3){half_m, low_m, half_m}, 0.07f, 0.14f);
        }
    }
    paint(SHIP_OAK);
    AT(0, 6.3f, 0) crows_nest(1.3f);
    paint(IRON);
    AT(0, 6.3f, 0) cylinder(6, 0.2f, 1.1f, 0);
    AT(0, 7.35f, 0) {
        resize(1.7f);
        lamp_house();
    }
    shrouds((Vec3){-0.4f, -0.2f, 1.25f}, (Vec3){0.4f, -0.2f, 1.25f}, (Vec3){0, 6.4f, 0.95f}, 12);
}

// With the striped daymark that sailors line up by. Its lens is 2.5 m up.
static void leading_light(void) {
    paint(SHIP_OAK);
    rough_post(0.1f, 2.2f);
    for (int stripe = 0; stripe < 3; stripe++) {
        float low_m = 0.8f + 0.42f * stripe, foot_m = 0.55f - 0.15f * stripe;
        paint(MATT);
        tint(stripe % 2 ? IVORY : SCARLET);
        EXTRUDE(0.26f, 0, {-foot_m, low_m}, {foot_m, low_m}, {foot_m - 0.15f, low_m + 0.42f},
                {0.15f - foot_m, low_m + 0.42f});
    }
    move(0, 2.15f, 0);
    resize(0.7f);
    lamp_house();
}

// Strung between two poles 6 m apart, above head height.
static void float_line(void) {
    static const Material GLASSES[] = {
        {"green_float", {0.1f, 0.5f, 0.3f}, 0.9f, {0.2f, 1.8f, 0.7f}},
        {"amber_float", {0.6f, 0.35f, 0.1f}, 0.9f, {2.4f, 1.1f, 0.2f}},
        {"rose_float", {0.5f, 0.12f, 0.2f}, 0.9f, {2.2f, 0.3f, 0.5f}}};
    paint(DRIFTWOOD);
    MIRROR_X
        AT(3, 0, 0) rough_post(0.07f, 3.5f);
    slack_rope((Vec3){-3, 3.35f, 0}, (Vec3){3, 3.35f, 0}, 0.55f, 0.02f);
    for (int i = 0; i < 8; i++) {
        float along = (i - 3.5f) / 4.5f;
        AT(3 * along, 3.35f - 0.55f * (1 - along * along) - 0.2f, 0) {
            paint(ROPE);
            rod(3, (Vec3){0, 0, 0}, (Vec3){0, 0.22f, 0}, 0.015f);
            paint(GLASSES[i % 3]);
            ball(6, random_between(0.1f, 0.15f));
        }
    }
}

// Hung out to dry, with nobody in them but two eyes.
static void oilskins(void) {
    paint(DRIFTWOOD);
    rough_post(0.04f, 1.5f);
    paint(GLAZE);
    tint(MARIGOLD);
    GROUP {
        stretch(1, 1, 0.65f);
        LATHE(9, {0, 0.5f}, {0.42f, 0.4f}, {0.3f, 1.05f}, {0.33f, 1.45f}, {0.12f, 1.58f});
        crook(0.035f, 0.3f);
    }
    MIRROR_X
        TUBE(6, 2, {0.24f, 1.42f, 0, 0.11f}, {0.5f, 1.3f, 0.12f, 0.1f},
             {0.55f, 1.15f, 0.5f, 0.11f});
    AT(0, 1.82f, 0)
        TURNED(-12, 0, 7)
            LATHE(9, {0, 0}, {0.36f, -0.07f}, {0.18f, 0.05f}, {0.15f, 0.2f}, {0, 0.24f});
    paint(INK);
    shade(0.2f);
    AT(0, 1.69f, 0) ball(7, 0.16f);
    paint((Material){"eyes", {0.6f, 1, 0.8f}, 0, {0.8f, 3.5f, 2.2f}});
    MIRROR_X
        AT(0.06f, 1.71f, 0.145f) ball(5, 0.028f);
    paint(INK);
    ROW(4, 0, 0.2f, 0)
        AT(0, 1.05f, 0.22f) ball(4, 0.025f);
}

// Half a boat, stood on end for a net store.
static void boat_shed(void) {
    enum { STRAKES = 7 };
    span(1);
    for (int strake = 0; strake < STRAKES; strake++) {
        float low = (float)strake / STRAKES, high = (strake + 1.1f) / STRAKES;
        paint(strake == 4 ? LINEN : TEAL);
        shade(random_between(0.9f, 1.5f));
        LATHE(10, {1.15f * (1 - low * low * low), strake ? 3.4f * low : -FOOTING_M},
              {max_float(1.08f * (1 - high * high * high), 0), 3.4f * high});
    }
    paint(SHIP_OAK);
    rod(5, (Vec3){0, 3.2f, 0}, (Vec3){0, 3.9f, 0.1f}, 0.08f);
    AT(0, -0.2f, 0.95f) box(1, 2.1f, 0.4f, 0.03f);
    AT(0, 0.02f, 1.16f) dark_opening(0.76f, 1.7f);
    paint(LANTERN_GLASS);
    AT(0, 2.25f, 0.85f) ball(7, 0.17f);
    hinged_part("door", (Vec3){-0.4f, 0, 1.2f}, Y_AXIS, -110);
    paint(DRIFTWOOD);
    AT(0, 0.02f, 1.19f)
        ROW(4, 0.2f, 0, 0) rough_board(0.2f, 1.74f, 0.04f);
}

static void load_oil(void) {
    paint(COPPER);
    shade(1.6f);
    smooth(60);
    LATHE(10, {0, 0}, {0.17f, 0}, {0.17f, 0.24f}, {0.06f, 0.36f}, {0.07f, 0.41f}, {0, 0.42f});
    paint(BRASS);
    TUBE(5, 2, {0.14f, 0.08f, 0, 0.035f}, {0.27f, 0.26f, 0, 0.025f}, {0.36f, 0.46f, 0, 0.012f});
    AT(-0.19f, 0.2f, 0)
        TURNED(90, 0, 0) ring(8, 4, 0.1f, 0.015f);
}

// A socket, whose seat is the funnel.
static void oil_tank(void) {
    paint(COPPER);
    smooth(60);
    LATHE(10, {0.3f, -0.2f}, {0.34f, 0.1f}, {0.34f, 0.65f}, {0.06f, 0.8f}, {0.24f, 1.02f},
          {0.21f, 1.02f}, {0, 0.9f});
    mottle(WEED_STAIN, 0.4f);
    paint(BRASS);
    ROW(2, 0, 0.4f, 0)
        AT(0, 0.38f, 0) ring(10, 4, 0.345f, 0.02f);
    paint(INK);
    AROUND_Y(4)
        AT(0, 0.26f, 0.345f)
            FLAT({0, 0}, {0.06f, 0.04f}, {0.06f, 0.11f}, {0, 0.25f}, {-0.06f, 0.11f},
                 {-0.06f, 0.04f});
}

int main(void) {
    BAKE(watchtower, ON_FLOOR);
    BAKE(leading_light, ON_FLOOR);
    BAKE(float_line, ON_FLOOR);
    BAKE(oilskins, ON_FLOOR);
    BAKE(boat_shed, ON_FLOOR);
    BAKE(load_oil, IN_AIR);
    BAKE(oil_tank, ON_FLOOR);
}
