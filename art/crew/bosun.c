// The bosun: pink, puffed up and whiskered, with one sea boot for a tail. He pipes
// orders, and then stands tapping that boot in a coil of rope, which hoists him by it.
#include "crew/kit/sailor.h"

enum { FLESH = 0xFF98B8, PALE = 0xFFE0E8, DEEP = 0xA03870, COAT = 0x203868 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, SLEEVE = {COAT, 0x5080C0, 1, 0.6f};

static const Blob SKULL[] = {{{0, 1.52f, 0.03f}, {0.18f, 0.18f, 0.19f}},
                             {{0.1f, 1.36f, 0.1f}, {0.17f, 0.15f, 0.17f}}};
static const Tooth TEETH[] = {{-0.1f, 0.1f, 0.025f, LINEN}, {-0.07f, 0.07f, -0.02f, LINEN}};

static Vec3 coat(Vec3 at_m) {
    float button =
        disc((Vec2){fabsf(at_m.x), 0.14f * (fract(at_m.y / 0.14f) - 0.5f)}, 0.12f, 0, 0.03f);
    Vec3 color = tint(rgb(COAT), 0xFFD050, inside(max_float(button, -at_m.z), 0.004f));
    return tint(color, LINEN, inside(outline(at_m.y - 0.76f, 0.05f), 0.004f));
}

static void dress(Figure *figure, const Clay *skull) {
    sculpt_blob(figure, dyed(4, 5, &SKIN),
                (Blob){clay_front(skull, 0, 1.45f, 0.02f), {0.06f, 0.05f, 0.06f}, {0}, BONE_HEAD});
    SCULPT_TUBE(
        figure, dyed_pair(0, 5, &WHITE), FORWARD, {{0.16f, 1.6f, 0.04f}, 0.03f, 0.03f, BONE_HEAD},
        {{0.28f, 1.4f, 0.1f}, 0.11f, 0.1f, BONE_HEAD}, {{0.48f, 1.3f, 0.14f}, 0, 0, BONE_HEAD});
    SCULPT_TUBE(figure, dyed(0, 8, &BLACK), SIDEWAYS, {{0, 1.81f, 0.02f}, 0, 0, BONE_HAT},
                {{0, 1.8f, 0.02f}, 0.19f, 0.19f, BONE_HAT},
                {{0, 1.67f, 0.02f}, 0.18f, 0.18f, BONE_HAT},
                {{0, 1.66f, 0.02f}, 0.38f, 0.36f, BONE_HAT}, {{0, 1.62f, 0.02f}, 0, 0, BONE_HAT});
    SCULPT_TUBE(figure, dyed(0, 5, &STEEL), UPWARD, IN_RIGHT(0, 0, -0.2f, 0.022f, 0.022f),
                IN_RIGHT(0, 0, 0.2f, 0.026f, 0.026f), IN_RIGHT(0, 0, 0.28f, 0.085f, 0.085f),
                IN_RIGHT(0, 0, 0.39f, 0, 0));
    SCULPT_TUBE(figure, dyed(0, 6, &WOOD), SIDEWAYS, {{0, 0.63f, 0}, 0.27f, 0.26f, BONE_BELLY},
                {{0, 0.36f, -0.02f}, 0.15f, 0.15f, BONE_EXTRA},
                {{0, 0.13f, 0}, 0.14f, 0.17f, BONE_EXTRA},
                {{0, 0.11f, 0.3f}, 0.16f, 0.11f, BONE_EXTRA}, {{0, 0.1f, 0.46f}, 0, 0, BONE_EXTRA});
    SCULPT_TUBE(figure, dyed(0, 4, &ROPE), SIDEWAYS,
                {{0, 3.5f, 0}, 0.035f, 0.035f, BONE_SECOND_EXTRA},
                {{0, 2.5f, 0}, 0.035f, 0.035f, BONE_SECOND_EXTRA});
}

static Pose walk(float time) {
    Pose pose = strut(time, ON_HIP, right_fist((Vec3){-0.5f, 1.1f, 0.38f}, UPWARD, FORWARD));
    pose.shift_m.y = 0.12f * fabsf(sinf(PI * time)); // with one boot, he hops
    pose.flaps[SECOND_EXTRA].shift_m.y = -2.5f;      // a model is measured by its first frame
    return pose;
}

// Hands on hips, glaring about, and tapping the boot.
static Pose habit(float time) {
    float tap = 0.5f + 0.5f * cosf(4 * TAU * time), about = sinf(TAU * time);
    return (Pose){.belly_deg = {-3},
                  .chest_deg = {-8, 14 * about},
                  .head_deg = {4, 24 * about},
                  .mood = {.wail = 0.8f, .frown = 1.3f, .squint = 0.25f},
                  .left = ON_HIP,
                  .right = ON_HIP,
                  .flaps = {[RIGHT_TOOL] = HIDDEN, [EXTRA] = {.turn_deg = {-26 * tap, 20}}}};
}

// A long blast on the pipe, and a finger at whoever is to jump.
static Pose errand(float time) {
    const HandPose piping =
        right_fist((Vec3){-0.06f, 1.38f, 0.56f}, (Vec3){-0.2f, 0.2f, 1}, (Vec3){0.4f, 1, 0});
    const Pose filled = {
        .belly_deg = {-10}, .mood = {.pucker = 1, .surprise = 1}, .left = ON_HIP, .right = piping};
    const Pose blowing = {0.2f,
                          .shift_m = {0, 0.16f},
                          .belly_deg = {-14},
                          .stretch = -0.1f,
                          .shrink = -0.14f,
                          .mood = {.pucker = 1.5f, .frown = 1, .squint = 0.85f},
                          .left = ON_HIP,
                          .right = piping,
                          .flaps = {[HAT] = {{0, 0.22f}}}};
    const Pose bawling = {0.66f,
                          .belly_deg = {14, 20},
                          .head_deg = {-10},
                          .mood = {.gape = 1.3f, .wail = 0.6f, .frown = 1.4f},
                          .left = {{0.6f, 1.4f, 0.55f}, {0.5f, 0.4f, 1}, {0, -1, 0}, 1, 1},
                          .right = right_fist((Vec3){-0.55f, 1.05f, 0.25f}, UPWARD, FORWARD)};
    return POSE_AT(time, filled, blowing, pose_at(0.48f, blowing), bawling, pose_at(0.82f, bawling),
                   pose_at(1, filled));
}

// Upside down, `drop_m` of rope below the block, and swung about it.
static Pose hoisted(float time, float drop_m, float swing_deg) {
    const HandPose dangling = {{0.6f, 1.7f, 0.1f}, {0.2f, 1, 0}, {0, 0, 1}, 0.1f};
    Vec3 belly_m = turned((Vec3){0, -drop_m - 0.72f, 0}, (Vec3){0, 0, swing_deg});
    return (Pose){time,
                  .shift_m = {belly_m.x, 2.6f + belly_m.y},
                  .belly_deg = {0, 0, 180 + swing_deg},
                  .mood = AGHAST,
                  .left = dangling,
                  .right = dangling,
                  .flaps = {[RIGHT_TOOL] = HIDDEN,
                            [HAT] = {{0, 1.2f * saturate(4 * time - 1)}},
                            [SECOND_EXTRA] = {{0}, {0, 0, swing_deg}, {1, drop_m, 1}}}};
}

static Pose undone(float time) {
    const Pose puzzled = {0,
                          .chest_deg = {14},
                          .head_deg = {24},
                          .mood = {.pucker = 1, .surprise = 1.3f},
                          .left = ON_HIP,
                          .right = ON_HIP,
                          .flaps = {[RIGHT_TOOL] = HIDDEN}};
    const Pose dropped = {0.89f,
                          .shift_m = {0, -0.4f},
                          .belly_deg = {0, 0, 250},
                          .stretch = -0.25f,
                          .mood = DAZED,
                          .left = FLUNG,
                          .right = FLUNG};
    Pose last = squaring_up();
    last.belly_deg.z = 360;
    return POSE_AT(time, puzzled, pose_at(0.06f, puzzled), hoisted(0.2f, 0.3f, -8),
                   hoisted(0.33f, 0.65f, 18), hoisted(0.49f, 0.5f, -18), hoisted(0.65f, 0.55f, 13),
                   hoisted(0.79f, 0.55f, -4), dropped, last);
}

int main(void) {
    sailor_save(&(Sailor){
        "bosun",
        1.04f,
        FLESH,
        PALE,
        DEEP,
        .face = {{{0, 1.43f, 0.06f}, SKULL, COUNT_OF(SKULL)},
                 {1.34f, 0.13f, 0.07f, -0.015f, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C, 0xE0607C},
                 {{0.08f, 1.53f}, {0.055f, 0.055f}, 0.5f, 0.3f, 0xFFFFD8, 0xFFC838, INK}},
        &WHITE,
        &SLEEVE,
        0.38f,
        0.32f,
        0.09f,
        coat,
        .extras = {{BONE_BELLY, {0, 0.3f, -0.05f}}, {NO_BONE, {0, 3.5f, 0}, .stowed = true}},
        dress,
        walk,
        habit,
        errand,
        undone,
        -90,
        .tailless = true});
}
