// Bones: a whale's, and a reader's.
#include "props/kit/boulder.h"
#include "props/kit/seaside.h"

// Knobbed at its far end; the near end sits in the last bone's knob.
static void long_bone(Vec3 from_m, Vec3 to_m, float radius_m) {
    GROUP {
        float length_m = aim(from_m, to_m);
        smooth(80);
        LATHE(5, {radius_m * 1.5f, 0}, {radius_m, length_m * 0.25f}, {radius_m, length_m * 0.78f},
              {radius_m * 1.8f, length_m}, {0, length_m + radius_m * 1.5f});
    }
}

static void skeleton_head(void) {
    sliding_part("fallen", (Vec3){0.45f, -0.9f, 0.6f}, 1.17f);
    hinged_part("rolled", (Vec3){0, 0.15f, 0}, (Vec3){-1, 0, -0.6f}, 50);
    swinging_part("head", Y_AXIS, 13, 3.2f); // following the lines
    turn_x(16);
    move(0, 0.15f, 0.02f);
    resize(0.15f);
    skull();
    paint(TEAL);
    shade(1.7f);
    turn_x(-22);
    LATHE(10, {1, 0.1f}, {1.07f, 0.18f}, {0.88f, 0.68f}, {0.45f, 1}, {0, 1.08f});
    AT(0.85f, 0.25f, -0.6f)
        ROW(2, 0, 0, 0.3f)
            TURNED(50 * copy_index(), 0, 35)
                AT(0, -0.45f, 0) blob(1, (Vec3){0.15f, 0.6f, 0.3f}, 0);
}

// He only meant to finish the chapter.
static void skeleton(void) {
    paint(SEA_ROCK);
    AT(0, -0.02f, -0.2f) boulder(10, (Vec3){0.4f, 0.38f, 0.34f});
    move(0, 0.36f, -0.15f);
    paint(OXBLOOD);
    blob(2, (Vec3){0.17f, 0.09f, 0.13f}, 0.1f);
    paint(BONE);
    TUBE(5, 1, {0, 0, -0.03f, 0.03f}, {0, 0.25f, -0.09f, 0.028f}, {0, 0.54f, 0, 0.024f});
    for (int rib = 0; rib < 3; rib++)
        AT(0, 0.22f + 0.075f * rib, 0.01f * rib)
            TURNED(14, 0, 0) {
                stretch(1.3f, 1, 1);
                ring(8, 3, rib == 1 ? 0.105f : 0.09f, 0.021f);
            }
    MIRROR_X {
        bool crossed = copy_index() == 1;
        Vec3 shoulder_m = {0.17f, 0.44f, 0}, elbow_m = {0.24f, 0.2f, 0.14f},
             hand_m = {0.18f, 0.28f, 0.36f};
        long_bone((Vec3){0, 0.45f, 0}, shoulder_m, 0.02f);
        long_bone(shoulder_m, elbow_m, 0.021f);
        long_bone(elbow_m, hand_m, 0.019f);
        AT(0.15f, 0.3f, 0.41f)
            ROW(3, 0, 0.03f, 0.014f) blob(1, (Vec3){0.055f, 0.014f, 0.03f}, 0);
        Vec3 knee_m = crossed ? (Vec3){-0.05f, 0.12f, 0.36f} : (Vec3){0.12f, 0.03f, 0.36f};
        Vec3 ankle_m = crossed ? (Vec3){-0.16f, -0.14f, 0.56f} : (Vec3){0.05f, -0.3f, 0.42f};
        long_bone((Vec3){0.09f, 0, 0}, knee_m, 0.026f);
        move(knee_m.x, knee_m.y, knee_m.z);
        if (crossed) swinging_part("foot", X_AXIS, 9, 1.4f);
        ankle_m = vec3_sub(ankle_m, knee_m);
        long_bone((Vec3){0, 0, 0}, ankle_m, 0.023f);
        AT(ankle_m.x, ankle_m.y - 0.03f, ankle_m.z + 0.06f)
            blob(2, (Vec3){0.05f, 0.032f, 0.11f}, 0);
    }
    MIRROR_X
        AT(0, 0.19f, 0.39f)
            TURNED(28, 0, 0)
                TURNED(0, 20, 0)
                    AT(0.095f, 0, 0) {
                        paint(OXBLOOD);
                        shade(1.6f);
                        box(0.2f, 0.27f, 0.018f, 0);
                        paint(PAPER);
                        AT(0, 0.012f, -0.025f) box(0.18f, 0.245f, 0.035f, 0);
                    }
    AT(0, 0.55f, 0) skeleton_head();
}

// From the back of the skull (t = 0) over the ribs to the tail, which curls aside into the sand.
static Vec3 whale_spine_point(float t) {
    float tail = smoothstep(0.6f, 1.1f, t);
    return (Vec3){2.7f - 8.3f * t, 1.15f * (1 - t) + 2.6f * sinf(powf(t, 0.9f) * PI) - 0.05f,
                  1.6f * tail};
}

static void whale_vertebra(Vec3 from_m, Vec3 to_m, float radius_m) {
    GROUP {
        float length_m = aim(from_m, to_m);
        LATHE(6, {0, -0.03f}, {radius_m, 0.05f}, {radius_m * 0.7f, length_m / 2},
              {radius_m, length_m - 0.05f}, {0, length_m + 0.03f});
        AT(0, length_m / 2, 0)
            TURNED(-70, 0, 0) cone(4, radius_m * 0.75f, radius_m * 0.25f, radius_m * 2.6f);
    }
}

static void whale_skull(void) {
    AT(3.3f, 0.95f, 0) blob(4, (Vec3){0.95f, 0.68f, 0.9f}, 0.08f);
    MIRROR_Z {
        TUBE(6, 3, {3.4f, 1.15f, 0.3f, 0.42f}, {4.6f, 1.15f, 0.2f, 0.27f},
             {5.7f, 0.7f, 0.05f, 0.08f});
        TUBE(6, 3, {2.8f, 0.5f, 0.72f, 0.24f}, {3.6f, 0.08f, 0.8f, 0.22f}, {4.8f, 0, 0.5f, 0.17f},
             {5.7f, 0.1f, 0.06f, 0.11f});
        for (int tooth = 0; tooth < 5; tooth++)
            AT(4.1f + 0.32f * tooth, 0.1f, 0.72f - 0.135f * tooth)
                cone(5, 0.08f, 0, 0.42f - 0.03f * tooth);
        AT(3.45f, 1.05f, 0.8f)
            TURNED(78, 8, 0) {
                ring(8, 4, 0.27f, 0.09f);
                paint(INK);
                blob(2, (Vec3){0.26f, 0.1f, 0.26f}, 0);
            }
    }
}

static void whale_bones(void) {
    enum { VERTEBRAE = 18, RIBS = 6 };
    paint(BONE);
    for (int i = 0; i < VERTEBRAE; i++) {
        float t = (float)i / VERTEBRAE;
        whale_vertebra(whale_spine_point(t), whale_spine_point(t + 1.0f / VERTEBRAE),
                       0.27f - 0.15f * t * t);
    }
    MIRROR_Z
        for (int rib = 0; rib < RIBS; rib++) {
            Vec3 top_m = whale_spine_point(0.22f + 0.083f * rib);
            float x_m = top_m.x, out_m = 1.6f - 0.06f * rib;
            TUBE(5, 2, {x_m, top_m.y, 0, 0.11f}, {x_m, top_m.y - 0.12f, out_m * 0.6f, 0.15f},
                 {x_m - 0.1f, top_m.y * 0.6f, out_m * 1.04f, 0.14f},
                 {x_m - 0.05f, 0.5f, out_m, 0.11f}, {x_m + 0.1f, -FOOTING_M, out_m * 0.8f, 0.06f});
        }
    whale_skull();
    mottle((Vec3){0.8f, 0.78f, 0.7f}, 0.7f);
    gradient(0, (Vec3){0.55f, 0.68f, 0.6f}, 1, grey(1));
}

int main(void) {
    BAKE(skeleton, ON_FLOOR);
    BAKE(whale_bones, ON_FLOOR);
}
