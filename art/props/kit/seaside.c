#include "props/kit/seaside.h"

const Material SHIP_OAK = {"ship_oak", {0.33f, 0.19f, 0.1f}, 0.2f};
const Material SAILCLOTH = {"sailcloth", {0.74f, 0.67f, 0.53f}, 0};
const Material SEA_ROCK = {"sea_rock", {0.29f, 0.29f, 0.35f}, 0.15f};
const Material LANTERN_GLASS = {"lantern_glass", {0.8f, 0.5f, 0.2f}, 0.5f, {2.6f, 1.2f, 0.28f}};

const Vec3 SCARLET = {0.8f, 0.06f, 0.04f}, MARIGOLD = {0.92f, 0.5f, 0.03f};
const Vec3 EMERALD = {0.04f, 0.55f, 0.18f}, TURQUOISE = {0.03f, 0.56f, 0.58f};
const Vec3 COBALT = {0.06f, 0.22f, 0.85f}, MAGENTA = {0.72f, 0.08f, 0.45f};
const Vec3 IVORY = {0.9f, 0.85f, 0.7f};
const Vec3 WEED_STAIN = {0.5f, 0.85f, 0.62f}, RUST_STAIN = {1.5f, 0.68f, 0.32f};
const Vec3 DAMP_STAIN = {0.6f, 0.64f, 0.72f};

float aim(Vec3 from_m, Vec3 to_m) {
    Vec3 along_m = vec3_sub(to_m, from_m);
    move(from_m.x, from_m.y, from_m.z);
    turn_y(atan2f(along_m.x, along_m.z) / RAD_PER_DEG);
    turn_x(atan2f(hypotf(along_m.x, along_m.z), along_m.y) / RAD_PER_DEG);
    return vec3_length(along_m);
}

void timber(Vec3 from_m, Vec3 to_m, float width_m, float depth_m) {
    GROUP {
        span(1.2f);
        box(width_m, aim(from_m, to_m), depth_m, 0);
    }
}

void rough_board(float width_m, float height_m, float depth_m) {
    float half_m = width_m / 2, slope_m = random_between(-0.25f, 0.25f) * width_m;
    GROUP {
        shade(random_between(0.72f, 1.2f));
        EXTRUDE(depth_m, 0, {-half_m, 0}, {half_m, 0}, {half_m * 0.92f, height_m * 0.45f},
                {half_m, height_m + slope_m}, {-half_m, height_m - slope_m},
                {-half_m * 0.95f, height_m * 0.55f});
    }
}

void rough_post(float radius_m, float height_m) {
    GROUP {
        LATHE(7, {radius_m * 1.1f, -FOOTING_M}, {radius_m, height_m - radius_m * 0.3f},
              {radius_m * 0.7f, height_m}, {0, height_m});
        crook(radius_m * 0.2f, 0.7f);
        gradient(0, DAMP_STAIN, height_m, grey(1.15f));
    }
}

void lashing(float radius_m, int turns) {
    float cord_m = 0.012f + radius_m * 0.08f;
    for (int turn = 0; turn < turns; turn++)
        AT(0, turn * cord_m * 1.9f, 0) {
            paint(ROPE);
            askew(5);
            LATHE(7, {radius_m * 0.9f, -cord_m * 1.4f}, {radius_m + cord_m * 1.6f, 0},
                  {radius_m * 0.9f, cord_m * 1.4f});
        }
}

void slack_rope(Vec3 from_m, Vec3 to_m, float sag_m, float radius_m) {
    Knot knots_m[7];
    for (int i = 0; i < 7; i++) {
        float t = i / 6.0f;
        Vec3 at_m = vec3_lerp(from_m, to_m, t);
        knots_m[i] = (Knot){at_m.x, at_m.y - 4 * t * (1 - t) * sag_m, at_m.z, radius_m};
    }
    tube(4, 1, knots_m, 7);
}

void ship_lantern(void) {
    GROUP {
        smooth(30);
        paint(LANTERN_GLASS);
        LATHE(6, {0.08f, 0.05f}, {0.118f, 0.29f});
        paint(IRON);
        shade(1.5f);
        LATHE(6, {0, 0}, {0.115f, 0}, {0.115f, 0.025f}, {0.08f, 0.06f});
        LATHE(6, {0, 0.28f}, {0.16f, 0.28f}, {0.07f, 0.37f}, {0.04f, 0.42f}, {0, 0.43f});
        AROUND_Y(6) rod(3, (Vec3){0.083f, 0.04f, 0}, (Vec3){0.122f, 0.29f, 0}, 0.013f);
        paint(BRASS);
        AT(0, 0.455f, 0)
            TURNED(90, 0, 0) ring(6, 3, 0.04f, 0.011f);
    }
}

void hanging_lantern(void) {
    GROUP {
        swinging_part("lantern", Z_AXIS, 7, 2.6f);
        move(0, -0.49f, 0);
        ship_lantern();
    }
}

void cut_gem(Vec3 colour, float radius_m) {
    TURNED(90, 0, 0) {
        paint(GLAZE);
        tint(colour);
        smooth(0);
        resize(radius_m);
        LATHE(6, {0, -0.6f}, {1, 0.1f}, {0.55f, 0.55f}, {0, 0.55f});
    }
}

void gold_coin(float radius_m) {
    GROUP {
        paint(GOLD);
        shade(random_between(0.95f, 1.3f));
        smooth(46);
        cylinder(8, radius_m, radius_m * 0.26f, 0);
    }
}

void star(int points, float radius_m, float depth_m) {
    float half_rad = PI / points, waist_m = radius_m * 0.42f;
    Vec3 notch_m = {waist_m * sinf(half_rad), waist_m * cosf(half_rad), 0};
    AROUND_Z(points)
        MIRROR_X
            triangle((Vec3){0, 0, depth_m}, notch_m, (Vec3){0, radius_m, 0});
}

void skull(void) {
    GROUP {
        paint(BONE);
        ball(10, 1);
        AT(0, -0.88f, 0.42f) box(1.05f, 0.6f, 0.95f, 0.2f);
        AT(0, -1.25f, 0.42f) box(0.95f, 0.26f, 0.9f, 0.11f);
        shade(1.2f);
        AT(0, -1.04f, 0.86f)
            ROW(4, 0.2f, 0, 0) box(0.16f, 0.26f, 0.12f, 0);
        paint(INK);
        MIRROR_X
            TURNED(5, 24, 0)
                AT(0, 0, 0.86f) blob(2, (Vec3){0.29f, 0.33f, 0.17f}, 0);
        AT(0, -0.56f, 0.9f) EXTRUDE(0.1f, 0, {-0.12f, 0}, {0.12f, 0}, {0, 0.24f});
    }
}

// A slice of the chest's barrel lid, `length_m` along x.
static void lid_slice(float length_m, float radius_m) {
    Vec2 outline_m[7];
    arc(outline_m, 7, (Vec2){0, 0}, (Vec2){radius_m, radius_m - 0.04f}, 0, 180);
    TURNED(0, 90, 0) {
        smooth(20);
        extrude(length_m, 0, outline_m, 7);
    }
}

void sea_chest(float ajar_deg) {
    static const Material CHEST_WOOD = {"chest_wood", {0.5f, 0.11f, 0.04f}, 0.4f};
    GROUP {
        paint(CHEST_WOOD);
        AT(0, 0.085f, 0)
            ROW(3, 0, 0.075f, 0) box(0.52f, 0.078f, 0.34f, 0.01f);
        paint(GOLD);
        MIRROR_X
            AT(0.19f, 0, 0) box(0.06f, 0.245f, 0.365f, 0);
        AT(0, 0.215f, 0) box(0.55f, 0.035f, 0.37f, 0.008f);
        MIRROR_X
            AT(0.272f, 0.13f, 0)
                TURNED(0, 0, 100) ring(7, 3, 0.045f, 0.011f);
        GROUP {
            smooth(0);
            AT(0, 0.245f, 0) blob(3, (Vec3){0.23f, 0.07f, 0.14f}, 0.25f);
            AT(0, 0.275f, 0.1f)
                ROW(5, 0.085f, 0, 0) {
                    askew(20);
                    if (copy_index() % 2)
                        cut_gem(copy_index() == 1 ? SCARLET : EMERALD, 0.04f);
                    else
                        TURNED(35, 0, 0) gold_coin(0.042f);
                }
        }
        taper(0.25f, 1.04f);
        AT(0, 0.17f, 0.19f) {
            EXTRUDE(0.03f, 0.008f, {-0.06f, 0.06f}, {0.06f, 0.06f}, {0.055f, -0.04f}, {0, -0.09f},
                    {-0.055f, -0.04f});
            AT(0, 0, 0.015f) cut_gem(TURQUOISE, 0.032f);
        }
    }
    AT(0, 0.25f, -0.18f) {
        driven_part("lid", X_AXIS, -100);
        turn_x(-ajar_deg);
        move(0, 0.002f, 0.18f);
        paint(CHEST_WOOD);
        lid_slice(0.54f, 0.18f);
        paint(GOLD);
        AT(0, -0.004f, 0)
            ROW(2, 0.395f, 0, 0) lid_slice(0.062f, 0.197f);
        AT(0, -0.002f, 0) box(0.57f, 0.028f, 0.385f, 0.008f);
        paint(PLUM);
        AT(0, -0.008f, -0.15f)
            TURNED(90, 0, 0) panel(0.48f, 0.3f);
    }
}
