// What the library's readers dropped as they fled.
#include "props/kit/seaside.h"

static const Material SCREEN = {"screen", {0.1f, 0.3f, 0.5f}, 0.8f, {0.12f, 0.6f, 1.1f}};
static const Material PIXELS = {"pixels", {0.8f, 0.8f, 0.8f}, 0.8f, {1.4f, 1.6f, 1.6f}};
static const Vec3 CHARCOAL = {0.07f, 0.08f, 0.11f};

static void cloth(Vec3 colour) {
    paint(MATT);
    tint(colour);
}

static void enamel(Vec3 colour) {
    paint(GLAZE);
    tint(colour);
}

// Swells a ball toward a box, as stuffing does a bag.
static Vec3 stuffed(Vec3 at) {
    return (Vec3){copysignf(powf(fabsf(at.x), 0.55f), at.x),
                  copysignf(powf(fabsf(at.y), 0.55f), at.y),
                  copysignf(powf(fabsf(at.z), 0.55f), at.z)};
}

static void pouch(int detail, Vec3 radii_m) {
    GROUP {
        stretch(radii_m.x, radii_m.y, radii_m.z);
        smooth(80);
        blob(detail, grey(1), 0.02f);
        warp(stuffed);
    }
}

static void backpack(void) {
    cloth(MARIGOLD);
    AT(0, 0.22f, 0) pouch(4, (Vec3){0.18f, 0.22f, 0.115f});
    cloth(TURQUOISE);
    AT(0, 0.125f, 0.115f) pouch(3, (Vec3){0.13f, 0.09f, 0.05f});
    MIRROR_X
        AT(0.185f, 0.12f, 0) pouch(2, (Vec3){0.04f, 0.085f, 0.07f});
    AT(0, 0.385f, 0.015f) pouch(3, (Vec3){0.18f, 0.085f, 0.13f});
    paint(LEATHER);
    TUBE(4, 2, {-0.06f, 0.44f, -0.04f, 0.013f}, {-0.04f, 0.52f, -0.05f, 0.013f},
         {0.04f, 0.52f, -0.05f, 0.013f}, {0.06f, 0.44f, -0.04f, 0.013f});
    MIRROR_X {
        TUBE(4, 2, {0.07f, 0.4f, -0.1f, 0.024f}, {0.09f, 0.33f, -0.19f, 0.026f},
             {0.11f, 0.15f, -0.18f, 0.02f}, {0.12f, 0.05f, -0.09f, 0.016f});
        timber((Vec3){0.08f, 0.235f, 0.12f}, (Vec3){0.08f, 0.4f, 0.143f}, 0.034f, 0.014f);
        paint(GOLD);
        AT(0.08f, 0.275f, 0.137f) box(0.052f, 0.042f, 0.018f, 0);
    }
    AT(0.06f, 0.18f, 0.17f) { // a charm on the zip
        swinging_part("charm", Z_AXIS, 22, 1.3f);
        paint(SILVER);
        rod(3, (Vec3){0, 0, 0}, (Vec3){0, -0.05f, 0}, 0.005f);
        cloth(SCARLET);
        AT(0, -0.075f, 0) star(5, 0.042f, 0.016f);
    }
}

// The ghost that has got into every screen, about 2 units high.
static void screen_ghost(void) {
    Vec2 outline_m[14] = {{-0.8f, -1}, {-0.5f, -0.7f}, {-0.25f, -1}, {0, -0.7f},
                          {0.25f, -1}, {0.5f, -0.7f},  {0.8f, -1}};
    arc(outline_m + 7, 7, (Vec2){0, 0.2f}, (Vec2){0.8f, 0.8f}, 0, 180);
    paint(PIXELS);
    flat(outline_m, 14);
    paint(INK);
    MIRROR_X
        AT(0.3f, 0.25f, 0.02f) disc(6, 0.15f);
    AT(0, -0.2f, 0.02f) disc(6, 0.17f);
}

static void laptop(void) {
    enamel(TURQUOISE);
    box(0.5f, 0.035f, 0.35f, 0.012f);
    cloth(CHARCOAL);
    AT(0, 0.03f, -0.05f) box(0.44f, 0.007f, 0.17f, 0);
    cloth(IVORY);
    AT(0, 0.036f, -0.07f)
        ROW(3, 0, 0, 0.04f)
            ROW(8, 0.052f, 0, 0) box(0.042f, 0.009f, 0.031f, 0);
    AT(0, 0.036f, 0.012f) box(0.22f, 0.009f, 0.028f, 0);
    AT(0, 0.03f, 0.105f) box(0.14f, 0.007f, 0.085f, 0);
    AT(0, 0.035f, -0.165f) {
        swinging_part("lid", X_AXIS, 14, 3);
        turn_x(-12);
        enamel(TURQUOISE);
        box(0.5f, 0.35f, 0.024f, 0.009f);
        paint(SCREEN);
        AT(0, 0.035f, 0.0135f) panel(0.44f, 0.285f);
        AT(0, 0.18f, 0.016f) {
            resize(0.095f);
            screen_ghost();
        }
        turn_y(180); // stickers
        cloth(MARIGOLD);
        AT(0.09f, 0.2f, 0.013f) star(5, 0.085f, 0.002f);
        cloth(MAGENTA);
        AT(-0.12f, 0.12f, 0.014f) disc(10, 0.055f);
    }
}

static void phone(void) {
    turn_x(-18);
    move(0, 0.01f, 0);
    swinging_part("buzz", Z_AXIS, 3, 0.35f);
    Vec2 outline_m[16];
    for (int corner = 0; corner < 4; corner++) {
        Vec2 centre_m = {corner % 3 == 0 ? 0.075f : -0.075f, corner < 2 ? 0.38f : 0.04f};
        arc(outline_m + 4 * corner, 4, centre_m, (Vec2){0.04f, 0.04f}, 90 * corner,
            90 * corner + 90);
    }
    enamel(MAGENTA);
    extrude(0.04f, 0.011f, outline_m, 16);
    MIRROR_X
        AT(0.065f, 0.41f, 0) EXTRUDE(0.025f, 0.006f, {-0.04f, 0}, {0.04f, -0.01f}, {0.025f, 0.07f});
    paint(SCREEN);
    AT(0, 0.045f, 0.021f) panel(0.18f, 0.335f);
    AT(0, 0.27f, 0.023f) {
        resize(0.06f);
        screen_ghost();
    }
    MIRROR_X
        AT(0.045f, 0.1f, 0.024f) { // answer it, or not
            enamel(copy_index() ? SCARLET : EMERALD);
            disc(10, 0.028f);
        }
    paint(SILVER);
    AT(0.05f, 0.355f, -0.016f)
        TURNED(-90, 0, 0) {
            cylinder(10, 0.034f, 0.014f, 0.004f);
            paint(INK);
            cylinder(8, 0.02f, 0.017f, 0);
        }
}

static void headphones(void) {
    Vec2 band_m[11];
    arc(band_m, 11, (Vec2){0, 0.23f}, (Vec2){0.185f, 0.21f}, -5, 185);
    enamel(SCARLET);
    moulding(false, band_m, 11,
             POINTS({0.012f, -0.035f}, {0.012f, 0.035f}, {-0.01f, 0.035f}, {-0.01f, -0.035f},
                    {0.012f, -0.035f}));
    cloth(IVORY);
    TUBE(6, 2, {-0.13f, 0.35f, 0, 0.022f}, {-0.07f, 0.402f, 0, 0.03f}, {0.07f, 0.402f, 0, 0.03f},
         {0.13f, 0.35f, 0, 0.022f});
    MIRROR_X
        AT(0.184f, 0.225f, 0) {
            paint(SILVER);
            AT(0, -0.035f, 0) box(0.034f, 0.05f, 0.08f, 0.007f);
            swinging_part("cup", Z_AXIS, 7, 0.9f);
            move(-0.04f, -0.115f, 0);
            turn_z(-100);
            enamel(SCARLET);
            LATHE(12, {0, -0.005f}, {0.1f, -0.005f}, {0.1f, 0.025f}, {0.07f, 0.058f}, {0, 0.06f});
            paint(GOLD);
            AT(0, 0.058f, 0) cylinder(10, 0.048f, 0.012f, 0);
            cloth(IVORY);
            AT(0, -0.022f, 0) ring(12, 5, 0.073f, 0.032f);
        }
}

// One of eight panels, which sags between its ribs.
static Vec3 canopy_point(float u, float v) {
    float slack = sinf(u * PI) * (1 - v), polar_rad = (1 - v) * (1.3f - 0.1f * slack);
    float radius_m = 0.3f * sinf(polar_rad) * (1 - 0.1f * slack), angle_rad = u * TAU / 8;
    return (Vec3){radius_m * sinf(angle_rad), 0.3f + 0.2f * cosf(polar_rad),
                  radius_m * cosf(angle_rad)};
}

static void umbrella(void) {
    move(0.05f, 0.02f, -0.06f);
    turn_x(12);
    turn_z(14);
    paint(SILVER);
    rod(5, (Vec3){0, 0.1f, 0}, (Vec3){0, 0.57f, 0}, 0.009f);
    paint(PINE);
    TUBE(6, 2, {0, 0.14f, 0, 0.018f}, {0, 0.04f, 0, 0.019f}, {0.04f, 0, 0, 0.019f},
         {0.085f, 0.025f, 0, 0.019f}, {0.09f, 0.07f, 0, 0.017f});
    spinning_part("canopy", Y_AXIS, 7);
    AROUND_Y(8) {
        cloth(copy_index() % 2 ? IVORY : SCARLET);
        sheet(2, 4, canopy_point);
        Vec3 tip_m = canopy_point(0, 0);
        paint(GOLD);
        AT(tip_m.x, tip_m.y, tip_m.z) blob(1, grey(0.016f), 0);
    }
}

static void teddy(void) {
    static const Vec3 FUR = {0.75f, 0.34f, 0.08f}, PADS = {0.9f, 0.72f, 0.45f};
    smooth(100);
    cloth(FUR);
    AT(0, 0.135f, 0) blob(3, (Vec3){0.125f, 0.14f, 0.11f}, 0);
    MIRROR_X {
        AT(0.1f, 0.055f, 0.1f)
            TURNED(0, 25, 0) {
                blob(2, (Vec3){0.058f, 0.058f, 0.11f}, 0);
                cloth(PADS);
                AT(0, 0.01f, 0.085f) blob(2, (Vec3){0.042f, 0.05f, 0.025f}, 0);
            }
        move(0.09f, 0.22f, 0.01f);
        bool waves = copy_index() == 1;
        if (waves) swinging_part("arm", Z_AXIS, 18, 1.2f);
        turn_z(waves ? 30 : -40);
        AT(0.07f, 0, 0.015f) blob(2, (Vec3){0.095f, 0.045f, 0.048f}, 0);
    }
    cloth(PADS);
    AT(0, 0.13f, 0.075f) blob(2, (Vec3){0.075f, 0.085f, 0.045f}, 0);
    cloth(TURQUOISE);
    MIRROR_X
        AT(0, 0.245f, 0.095f)
            EXTRUDE(0.03f, 0, {0, 0.008f}, {0, -0.008f}, {0.07f, -0.04f}, {0.07f, 0.03f});
    AT(0, 0.26f, 0) {
        swinging_part("head", Z_AXIS, 7, 3.1f);
        move(0, 0.09f, 0.01f);
        cloth(FUR);
        blob(3, (Vec3){0.125f, 0.108f, 0.108f}, 0);
        MIRROR_X
            AT(0.095f, 0.092f, 0) {
                blob(2, (Vec3){0.05f, 0.05f, 0.025f}, 0);
                cloth(PADS);
                AT(0, 0, 0.025f) disc(7, 0.027f);
            }
        cloth(PADS);
        AT(0, -0.028f, 0.09f) blob(2, (Vec3){0.055f, 0.043f, 0.045f}, 0);
        paint(INK);
        AT(0, -0.01f, 0.132f) blob(1, (Vec3){0.026f, 0.018f, 0.014f}, 0);
        MIRROR_X
            AT(0.048f, 0.026f, 0.094f) ball(6, 0.015f);
    }
}

static void thermos(void) {
    smooth(40);
    AT(0, 0.16f, 0)
        ROW(5, 0, 0.055f, 0) {
            enamel(copy_index() % 2 ? IVORY : EMERALD);
            LATHE(12, {0.095f, 0}, {0.095f, 0.055f});
        }
    paint(SILVER);
    cylinder(12, 0.102f, 0.052f, 0.012f);
    LATHE(12, {0.09f, 0.32f}, {0.102f, 0.325f}, {0.1f, 0.35f}, {0.06f, 0.385f}, {0.06f, 0.41f},
          {0, 0.41f});
    enamel(SCARLET);
    TUBE(5, 2, {0.09f, 0.3f, 0, 0.017f}, {0.165f, 0.28f, 0, 0.019f}, {0.165f, 0.13f, 0, 0.019f},
         {0.09f, 0.09f, 0, 0.017f});
    AT(-0.08f, 0.385f, 0) { // the cup rattles on the steam
        swinging_part("cup", Z_AXIS, 8, 0.8f);
        turn_z(9);
        move(0.08f, 0, 0);
        LATHE(12, {0, 0.02f}, {0.088f, 0}, {0.09f, 0.015f}, {0.072f, 0.1f}, {0.06f, 0.11f},
              {0, 0.11f});
        AT(-0.095f, 0.055f, 0)
            TURNED(90, 0, 0) ring(8, 4, 0.028f, 0.009f);
    }
}

static void dancer(void) {
    cloth(IVORY);
    rod(4, (Vec3){0, 0, 0}, (Vec3){0, 0.09f, 0}, 0.008f);
    rod(4, (Vec3){0, 0.085f, 0}, (Vec3){0.075f, 0.055f, 0}, 0.007f);
    AT(0, 0.172f, 0) ball(6, 0.02f);
    MIRROR_X
        TUBE(3, 2, {0.01f, 0.14f, 0, 0.007f}, {0.045f, 0.18f, 0, 0.006f},
             {0.01f, 0.22f, 0, 0.005f});
    cloth(MAGENTA);
    LATHE(8, {0, 0.08f}, {0.065f, 0.085f}, {0.012f, 0.108f}, {0.018f, 0.145f}, {0, 0.152f});
}

static void music_box(void) {
    enamel(COBALT);
    AT(0, 0.03f, 0) box(0.36f, 0.14f, 0.27f, 0.012f);
    paint(GOLD);
    AT(0, 0.155f, 0) box(0.38f, 0.02f, 0.29f, 0.007f);
    MIRROR_X
        MIRROR_Z
            AT(0.17f, 0, 0.125f) LATHE(5, {0.028f, 0}, {0.018f, 0.04f}, {0.018f, 0.16f});
    AT(0, 0.095f, 0.136f) star(6, 0.05f, 0.012f);
    AT(0.18f, 0.1f, 0) {
        spinning_part("winder", X_AXIS, 3);
        rod(5, (Vec3){0, 0, 0}, (Vec3){0.06f, 0, 0}, 0.009f);
        ROW(2, 0, 0, 0.056f)
            AT(0.07f, 0, 0) ring(7, 3, 0.025f, 0.009f);
    }
    cloth(SCARLET);
    AT(0, 0.17f, 0) box(0.33f, 0.008f, 0.24f, 0);
    AT(0, 0.178f, 0.02f) {
        spinning_part("dancer", Y_AXIS, 3.5f);
        paint(GOLD);
        cylinder(10, 0.055f, 0.014f, 0);
        resize(1.15f);
        dancer();
    }
    AT(0, 0.175f, -0.14f) {
        swinging_part("lid", X_AXIS, 6, 3.5f);
        turn_x(-16);
        enamel(COBALT);
        box(0.38f, 0.29f, 0.035f, 0.012f);
        paint(GOLD);
        TURNED(0, 180, 0)
            AT(0, 0.15f, 0.018f) star(6, 0.11f, 0.015f);
        move(0, 0.15f, 0.019f);
        paint(SILVER);
        stretch(1.3f, 1, 1);
        disc(12, 0.105f);
        paint(GOLD);
        TURNED(90, 0, 0) ring(12, 3, 0.105f, 0.012f);
    }
}

// Half-moons, like the founder's.
static void spectacles(void) {
    static const Material GLASS = {
        "spectacle_glass", {0.45f, 0.75f, 0.85f}, 1, {0.1f, 0.22f, 0.3f}};
    move(0, 0.15f, 0.14f);
    paint(GOLD);
    TUBE(5, 2, {-0.04f, -0.01f, 0, 0.011f}, {0, 0.025f, 0, 0.011f}, {0.04f, -0.01f, 0, 0.011f});
    MIRROR_X {
        Vec2 rim_m[9];
        arc(rim_m, 9, (Vec2){0.14f, 0}, (Vec2){0.105f, 0.13f}, 180, 360);
        MIRROR_Z
            moulding(true, rim_m, 9, POINTS({0.014f, 0}, {0, 0.016f}, {-0.012f, 0}));
        GROUP {
            paint(GLASS);
            flat(rim_m, 9);
            two_sided();
        }
        move(0.25f, -0.005f, 0);
        cut_gem(EMERALD, 0.024f);
        swinging_part("arm", Y_AXIS, 8, 2.5f);
        rod(5, (Vec3){0, 0, 0}, (Vec3){-0.03f, 0, -0.2f}, 0.01f);
        enamel(SCARLET);
        TUBE(5, 2, {-0.03f, 0, -0.19f, 0.014f}, {-0.04f, -0.01f, -0.28f, 0.015f},
             {-0.05f, -0.07f, -0.33f, 0.016f}, {-0.05f, -0.135f, -0.32f, 0.017f});
    }
}

int main(void) {
    BAKE(backpack, IN_AIR);
    BAKE(laptop, IN_AIR);
    BAKE(phone, IN_AIR);
    BAKE(headphones, IN_AIR);
    BAKE(umbrella, IN_AIR);
    BAKE(teddy, IN_AIR);
    BAKE(thermos, IN_AIR);
    BAKE(music_box, IN_AIR);
    BAKE(spectacles, IN_AIR);
}
