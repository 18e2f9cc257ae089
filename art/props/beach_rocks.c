// Rocks, and what grows in caves.
#include "props/kit/boulder.h"
#include "props/kit/seaside.h"

static void rock_small(void) {
    paint(SEA_ROCK);
    AT(-0.05f, 0, 0) {
        hinged_part("tipped", (Vec3){-0.3f, 0, -0.2f}, (Vec3){-0.6f, 0, 1}, 42);
        boulder(13, (Vec3){0.5f, 0.6f, 0.46f});
    }
    AT(0.36f, -0.04f, 0.26f) boulder(9, (Vec3){0.24f, 0.26f, 0.22f});
    weather_rock(0.6f);
}

static void rock_large(void) {
    paint(SEA_ROCK);
    AT(-0.15f, 0.6f, -0.1f)
        TURNED(0, 0, 12) boulder(22, (Vec3){1.25f, 1.7f, 1.25f});
    AT(0.75f, 0.1f, 0.45f) boulder(13, (Vec3){0.75f, 1, 0.8f});
    AT(-0.6f, -0.1f, 0.95f) boulder(10, (Vec3){0.55f, 0.55f, 0.5f});
    weather_rock(2.2f);
}

// A sea stack: slabs that the same storms have all pushed the same way.
static void rock_stack(void) {
    paint(SEA_ROCK);
    AT(0, 0.3f, 0) boulder(18, (Vec3){1.7f, 1.3f, 1.65f});
    AT(-0.45f, 3, -0.3f)
        TURNED(0, 0, 9) boulder(22, (Vec3){1.15f, 3.6f, 1.05f});
    AT(0.8f, 1.9f, 0)
        TURNED(0, 0, -9) boulder(16, (Vec3){0.85f, 2.8f, 1.05f});
    AT(-0.3f, 1.2f, 0.8f)
        TURNED(8, 0, 12) boulder(13, (Vec3){0.95f, 2, 0.7f});
    AT(0.2f, 1.1f, -0.9f)
        TURNED(-9, 0, 0) boulder(11, (Vec3){0.8f, 1.9f, 0.65f});
    weather_rock(6.5f);
}

static void hanging_vine(float length_m) {
    GROUP {
        paint(LEAF);
        swinging_part("vine", X_AXIS, 5, 3.4f + length_m);
        rod(3, (Vec3){0, 0.4f, 0}, (Vec3){0, -length_m, 0}, 0.02f);
        for (int leaf = 0; leaf * 0.2f < length_m; leaf++)
            AT(0, -0.2f * leaf, 0)
                TURNED(20, leaf * 140, 35) {
                    FLAT({0, 0}, {-0.09f, -0.12f}, {0, -0.3f}, {0.09f, -0.12f});
                    two_sided();
                }
    }
}

static void arch_rock(void) {
    GROUP {
        paint(SEA_ROCK);
        MIRROR_X {
            AT(2.95f, 0.7f, 0) boulder(20, (Vec3){1.3f, 2, 1.25f});
            AT(2.75f, 2.7f, 0)
                TURNED(0, 0, 12) boulder(18, (Vec3){1.25f, 2.5f, 1.25f});
            AT(1.55f, 4.45f, 0)
                TURNED(0, 0, 56) boulder(16, (Vec3){1.05f, 2, 1.25f});
            AT(3.6f, 0, 0.6f) boulder(9, (Vec3){0.6f, 0.9f, 0.65f});
        }
        AT(-0.2f, 5.1f, 0)
            TURNED(0, 0, -6) boulder(18, (Vec3){2.3f, 0.95f, 1.35f});
        AT(-2.5f, 4.7f, 0) boulder(12, (Vec3){0.9f, 1.2f, 0.85f});
        weather_rock(6);
    }
    AT(-0.9f, 4.3f, 0.6f) hanging_vine(1.5f);
    AT(-0.4f, 4.5f, -0.5f) hanging_vine(0.9f);
    AT(1, 4.3f, 0.5f) hanging_vine(1.1f);
}

// How deep a point of the unit ball lies in an eye socket or the nose, from 0 to 1.
static float skull_hollow(Vec3 at) {
    if (at.z < 0) return 0;
    float x = fabsf(at.x), scowl = 0.3f * (x - 0.42f);
    float eye = smoothstep(0.34f, 0.22f, hypotf(x - 0.42f, at.y + 0.02f - scowl));
    float nose = smoothstep(0.2f, 0.09f, hypotf(x * 1.3f, at.y + 0.46f));
    return max_float(eye, nose);
}

static Vec3 skull_shadow(Vec3 at) { return grey(1 - 0.93f * skull_hollow(at)); }

static Vec3 skull_carved(Vec3 at) {
    float cheek = lerp(1, 0.8f, smoothstep(-0.3f, -0.8f, at.y));
    return (Vec3){at.x * cheek, at.y, at.z - 0.42f * skull_hollow(at)};
}

static void skull_rock(void) {
    static const Material EYE = {"skull_eye", {0.2f, 0.8f, 0.6f}, 0, {0.4f, 2.6f, 1.5f}};
    GROUP {
        paint(SEA_ROCK);
        tint((Vec3){1.35f, 1.28f, 1.1f});
        AT(0, 2.55f, 0) {
            stretch(1.95f, 1.8f, 1.85f);
            smooth(12);
            blob(10, grey(1), 0.05f);
            stain(skull_shadow);
            warp(skull_carved);
        }
        MIRROR_X {
            AT(0.8f, 3.15f, 1.38f)
                TURNED(0, 26, 14) boulder(14, (Vec3){0.75f, 0.28f, 0.4f});
            AT(1.15f, 1.7f, 1) boulder(14, (Vec3){0.58f, 0.4f, 0.6f});
            AT(1.4f, 0.1f, 0.1f) boulder(11, (Vec3){0.8f, 1.1f, 1.2f});
        }
        AT(0, 1.15f, 0.75f) boulder(14, (Vec3){1.1f, 0.42f, 0.95f});
        for (int tooth = 0; tooth < 6; tooth++)
            AT(0, 0.6f, 0.6f)
                TURNED(0, 22 * tooth - 55, 0)
                    AT(0, 0, 1) {
                        tint((Vec3){2.2f, 1.9f, 1.5f});
                        askew(6);
                        if (tooth != 4)
                            AT(0, -0.25f, 0) box(0.35f, 0.75f, 0.3f, 0.07f);
                    }
        AT(0, -0.15f, 0.8f) boulder(14, (Vec3){1.4f, 0.5f, 1.3f});
        AT(0, 1.1f, -1.15f)
            TURNED(12, 0, 0) boulder(14, (Vec3){1.6f, 2.5f, 1.05f});
        shade(0.4f); // the dark of its throat
        AT(0, 0.4f, 0) boulder(8, (Vec3){1.2f, 1.2f, 1.1f});
        weather_rock(4.4f);
    }
    paint(EYE);
    MIRROR_X
        AT(0.74f, 2.45f, 1.05f) ball(8, 0.17f);
}

// Rises from the footing in drips, like a guttered candle.
static void dripstone(float radius_m, float height_m) {
    enum { DRIPS = 4 };
    Vec2 profile_m[2 * DRIPS + 2] = {{radius_m * 1.5f, -FOOTING_M}};
    for (int drip = 0; drip < DRIPS; drip++) {
        float t = (float)drip / DRIPS, girth_m = radius_m * powf(1 - t, 1.15f);
        profile_m[2 * drip + 1] = (Vec2){girth_m, height_m * (t + 0.06f)};
        profile_m[2 * drip + 2] = (Vec2){girth_m * 0.66f, height_m * (t + 0.22f)};
    }
    profile_m[2 * DRIPS + 1] = (Vec2){0, height_m};
    GROUP {
        paint(SEA_ROCK);
        span(1);
        lathe(7, profile_m, COUNT_OF(profile_m));
        crook(radius_m * 0.16f, 0.5f);
        gradient(0, (Vec3){0.9f, 0.85f, 0.9f}, height_m, (Vec3){2, 1.7f, 1.25f});
    }
}

static void dripstones(float tallest_m) {
    dripstone(tallest_m * 0.19f, tallest_m);
    AROUND_Y(4)
        AT(random_between(0.42f, 0.6f), 0, 0.1f) {
            float height_m = tallest_m * (0.25f + 0.13f * (copy_index() * 3 % 4));
            dripstone(0.08f + height_m * 0.14f, height_m);
        }
}

static void stalagmites(void) { dripstones(2.4f); }

static void stalactites(void) {
    stretch(0.9f, -1, 0.9f);
    dripstones(1.5f);
}

// Each face glows at its own strength, since a glow is not shaded.
static void crystal(float radius_m, float height_m) {
    static const Material FACES[] = {
        {"crystal_deep", {0.2f, 0.08f, 0.5f}, 1, {0.14f, 0.04f, 0.5f}},
        {"crystal_clear", {0.3f, 0.14f, 0.6f}, 1, {0.36f, 0.13f, 1}},
        {"crystal_pale", {0.4f, 0.3f, 0.7f}, 1, {0.6f, 0.42f, 1.6f}},
        {"crystal_tip", {0.6f, 0.5f, 0.8f}, 1, {1.3f, 1.1f, 2.4f}},
    };
    Vec3 shoulder_m = {radius_m / 2, height_m - radius_m * 1.5f, radius_m * 0.866f};
    Vec3 other_m = {-shoulder_m.x, shoulder_m.y, shoulder_m.z};
    Vec3 foot = {0.65f, 0, 0.65f};
    AROUND_Y(6) {
        paint(FACES[copy_index() % 3]);
        quad(vec3_mul(other_m, foot), vec3_mul(shoulder_m, foot), shoulder_m, other_m);
        paint(FACES[copy_index() % 3 + 1]);
        triangle(other_m, shoulder_m, (Vec3){0, height_m, 0});
    }
}

static void crystals(void) {
    paint(SEA_ROCK);
    AT(0, -0.15f, 0) boulder(14, (Vec3){0.7f, 0.48f, 0.65f});
    TURNED(3, 0, 6) crystal(0.21f, 1.7f);
    AROUND_Y(5)
        AT(0, 0.05f, 0.16f) {
            turn_x(random_between(17, 30));
            crystal(0.14f, 0.8f + 0.14f * (copy_index() * 2 % 5));
        }
    AROUND_Y(6)
        AT(0.15f, 0.05f, 0.38f) {
            turn_x(random_between(35, 55));
            crystal(0.075f, random_between(0.35f, 0.55f));
        }
}

static void mushroom(float height_m) {
    static const Material CAP = {"mushroom_cap", {0.04f, 0.35f, 0.3f}, 0.5f, {0.03f, 0.5f, 0.36f}};
    static const Material GILLS = {"mushroom_gills", {0.5f, 0.8f, 0.6f}, 0, {0.9f, 2.4f, 1.5f}};
    GROUP {
        resize(height_m);
        paint(BONE);
        TUBE(5, 1, {0, -0.4f, -0.05f, 0.12f}, {0, 0.1f, 0, 0.1f}, {0, 0.45f, 0.11f, 0.065f},
             {0, 0.8f, 0.13f, 0.06f});
        move(0, 0.72f, 0.13f);
        turn_x(8);
        paint(CAP);
        LATHE(8, {0.42f, 0.03f}, {0.3f, 0.2f}, {0.13f, 0.3f}, {0, 0.32f});
        paint(GILLS);
        LATHE(8, {0, 0.04f}, {0.37f, -0.02f}, {0.42f, 0.03f});
        AROUND_Y(4)
            AT(0, 0.125f, 0.336f)
                TURNED(-33, 0, 0) disc(5, 0.06f);
        AT(0, 0.32f, 0)
            TURNED(-90, 0, 0) disc(5, 0.08f);
    }
}

static void glow_mushrooms(void) {
    AT(0, 0, -0.08f) mushroom(0.68f);
    AROUND_Y(5)
        AT(0, 0, random_between(0.17f, 0.3f)) mushroom(0.18f + 0.06f * (copy_index() * 2 % 5));
}

int main(void) {
    BAKE(rock_small, ON_FLOOR);
    BAKE(rock_large, ON_FLOOR);
    BAKE(rock_stack, ON_FLOOR);
    BAKE(arch_rock, ON_FLOOR);
    BAKE(skull_rock, ON_FLOOR);
    BAKE(stalagmites, ON_FLOOR);
    BAKE(stalactites, IN_AIR);
    BAKE(crystals, ON_FLOOR);
    BAKE(glow_mushrooms, ON_FLOOR);
}
