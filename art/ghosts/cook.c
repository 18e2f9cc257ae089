// The cook, a named member of the crew: a sea-green dumpling under a tall hat, with a nose that
// pepper was made for. His `habit` is to stir, and to taste.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0x50E8BC,
    PALE = 0xBCFFD8,
    DEEP = 0x18888C,
    INK = 0x082838,
    LINEN = 0xF4F0E4,
    GRAVY = 0xA87038,
    RED = 0xE04C50
};
enum { BONE_HAT = BONE_FLAP, BONE_MOUSTACHE, BONE_LADLE = BONE_HAND + 1 };

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.21f, 0.2f, 0.21f}},
    {{0, 1.33f, 0.07f}, {0.29f, 0.17f, 0.23f}},
};

static const Tooth TEETH[] = {{-0.06f, -0.005f, 0.03f, LINEN}, {0.005f, 0.06f, 0.03f, LINEN}};

static Paint complexion(Spot spot) {
    Vec3 color = tint(rgb(FLESH), PALE, 0.5f * smoothstep(0.12f, 0.3f, spot.at_m.z));
    color = tint(color, DEEP, smoothstep(0.55f, 0.1f, face_from_eye(spot.detail, spot.at_m)));
    return (Paint){color, 0.97f, 0.3f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.29f, 0.13f, 0.07f, 0.03f, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C, 0xE0607C},
    .eyes = {{0.095f, 1.52f}, {0.062f, 0.062f}, 0.45f, -0.15f, 0xFFFFD8, 0xFFC838, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.095f, 1.51f, 0.24f},
    .brow_m = {0.1f, 1.58f, 0.23f},
    .head_shift_m = {0, 0, 0.06f},
    .shoulder_shift_m = {0.08f, 0.03f},
    .flaps = {{BONE_HEAD, {0, 1.7f, 0}, {4, 0, 6}, 0.2f},
              {BONE_HEAD, {0, 1.37f, 0.3f}, {0, 0, 5}, 0}},
};

static const Dye SKIN = {FLESH, PALE, 0.94f, 0.2f}, HAIR = {INK, DEEP, 1},
                 NOSE = {RED, 0xFFB0A0, 1, 0.5f}, COPPER = {0xC87840, 0xFFD0A0, 1, 0.6f};

static Paint hat_paint(Spot spot) {
    float pleat = smoothstep(0.3f, 0.5f, fabsf(fract(spot.around * 12) - 0.5f));
    return (Paint){shade(rgb(LINEN), spot.along < 0.8f ? -0.35f * pleat : -0.1f), 1, 0.3f};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 18);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &HAIR), 0.02f);
    sculpt_blob(
        figure, dyed(5, 8, &NOSE),
        (Blob){clay_front(&FACE.skull, 0, 1.43f, 0.05f), {0.08f, 0.072f, 0.1f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &HAIR), FORWARD,
                {{0, 1.36f, 0.32f}, 0.02f, 0.02f, BONE_HEAD},
                {{0.11f, 1.345f, 0.31f}, 0.04f, 0.042f, BONE_MOUSTACHE},
                {{0.25f, 1.35f, 0.26f}, 0.03f, 0.03f, BONE_MOUSTACHE},
                {{0.34f, 1.43f, 0.22f}, 0.018f, 0.018f, BONE_MOUSTACHE},
                {{0.28f, 1.49f, 0.22f}, 0, 0, BONE_MOUSTACHE});
    SCULPT_TUBE(
        figure, ((PartDesc){0, 12, hat_paint, NULL, 360, 160}), SIDEWAYS,
        {{0.03f, 2.16f, -0.03f}, 0, 0, BONE_HAT}, {{0.03f, 2.13f, -0.03f}, 0.2f, 0.2f, BONE_HAT},
        {{0.03f, 2.02f, -0.03f}, 0.3f, 0.29f, BONE_HAT},
        {{0.02f, 1.9f, -0.01f}, 0.19f, 0.19f, BONE_HAT},
        {{0, 1.72f, 0.02f}, 0.18f, 0.18f, BONE_HEAD}, {{0, 1.61f, 0.03f}, 0.2f, 0.2f, BONE_HEAD});
}

static Paint apron_paint(Spot spot) {
    Vec3 at = spot.at_m;
    float bib = fabsf(at.x) - lerp(0.36f, 0.17f, smoothstep(0.9f, 1.05f, at.y));
    float apron = min_float(max_float(bib, -at.z), outline(at.y - 0.88f, 0.025f));
    float stain = smoothstep(0.3f, 0.36f, billows((Vec2){at.x, at.y}, 7, 7, 2, 3));
    Vec3 color =
        vec3_lerp(rgb(FLESH), tint(rgb(LINEN), GRAVY, 0.7f * stain), inside(apron, 0.004f));
    return (Paint){tint(color, RED, inside(1.16f + 0.5f * fabsf(at.x) - 0.1f - at.y, 0.004f)),
                   0.96f};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.035f, 1.11f, 4};
    static const Tail tail = {FLESH, DEEP, PALE, 0.26f, 11, 8};
    SCULPT_TUBE(figure, ((PartDesc){0, 12, apron_paint, NULL, 600, 280}), SIDEWAYS,
                {{0, 1.32f, 0}, 0.1f, 0.1f, BONE_CHEST}, {{0, 1.18f, 0}, 0.29f, 0.23f, BONE_CHEST},
                {{0, 0.98f, 0.03f}, 0.39f, 0.34f, BONE_CHEST},
                {{0, 0.76f, 0.05f}, 0.42f, 0.38f, BONE_BELLY},
                {{0, 0.56f, 0.02f}, 0.3f, 0.28f, BONE_BELLY});
    const float grip_x_m = -KNUCKLE_X_M + 0.02f, grip_y_m = ARM_Y_M - 0.06f;
    SCULPT_TUBE(figure, dyed(0, 4, &COPPER), UPWARD,
                {{grip_x_m, grip_y_m, -0.17f}, 0, 0, BONE_LADLE},
                {{grip_x_m, grip_y_m, -0.15f}, 0.026f, 0.026f, BONE_LADLE},
                {{grip_x_m, grip_y_m, 0.46f}, 0.02f, 0.02f, BONE_LADLE});
    sculpt_blob(figure, dyed(5, 8, &COPPER),
                (Blob){{grip_x_m, grip_y_m, 0.54f}, {0.11f, 0.07f, 0.12f}, {0}, BONE_LADLE});
    hands_sculpt_arms(figure, dyed_pair(0, 6, &SKIN), 0.085f, 0.075f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static const HandPose ON_HIP = {{0.5f, 0.86f, 0.1f}, {-0.6f, -0.7f, 0.3f}, {-0.5f, 0, -1}, 0.9f};
static const HandPose SHOULDERED = {{0.46f, 1.02f, 0.26f}, {0.2f, 0.4f, 1}, {-1, 0, 0.2f}, 1};

// Nose in the air.
static Pose strut(float time) {
    float phase_rad = TAU * time, roll = sinf(phase_rad);
    return (Pose){.shift_m = {-0.04f * roll, 0.04f * cosf(2 * phase_rad)},
                  .belly_deg = {-4, 7 * roll, 5 * roll},
                  .head_deg = {-10, 0, -6 * roll},
                  .trail = 0.4f,
                  .mood = {.pucker = 0.6f, .surprise = 0.5f, .squint = 0.2f},
                  .left = ON_HIP,
                  .right = SHOULDERED};
}

static Pose stirring(float time, float turns) {
    float turn_rad = TAU * turns;
    return (Pose){time,
                  .belly_deg = {8, 8 * cosf(turn_rad), 4 * sinf(turn_rad)},
                  .head_deg = {12},
                  .mood = {.pucker = 0.8f, .surprise = 0.4f},
                  .left = ON_HIP,
                  .right = {{0.14f + 0.13f * cosf(turn_rad), 1.3f, 0.56f + 0.1f * sinf(turn_rad)},
                            {0, 0.4f, 1},
                            {1, -0.1f, 0},
                            1}};
}

// Two turns of the ladle, a long sip, and a kiss of the fingers.
static Pose habit(float time) {
    if (time < 0.4f) return stirring(time, time / 0.2f);
    const HandPose sipping = {{0.56f, 1.3f, 0.26f}, {0, 0, 1}, {0, -1, 0}, 1};
    const Pose sip = {.belly_deg = {-4},
                      .head_deg = {-10},
                      .stretch = 0.06f,
                      .mood = {.gape = 0.3f, .pucker = 1.3f, .squint = 0.85f},
                      .left = ON_HIP,
                      .right = sipping};
    const Pose keys[] = {
        stirring(0.4f, 0),
        pose_at(0.54f, sip),
        pose_at(0.7f, sip),
        {0.84f, .shift_m = {0, 0.12f}, .belly_deg = {-8}, .head_deg = {-14, 0, 10}, .stretch = 0.1f,
         .mood = {.gape = 0.7f, .wail = -0.3f, .surprise = 1, .squint = 0.6f},
         .left = {{0.7f, 1.56f, 0.24f}, {0.5f, 1, 0.2f}, {0, 0.2f, 1}, -0.1f}, .right = sipping},
        stirring(1, 0),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// One sneeze after another.
static Pose sneeze(float time) {
    const HandPose flung = {{0.8f, 1.4f, 0}, {0.7f, 1, 0}, {0, 0, 1}, 0.5f};
    const HandPose back = {{0.62f, 0.96f, -0.24f}, {0.6f, -0.3f, -1}, {0, 1, 0}, 0.7f};
    const Pose bent = {.shift_m = {0, -0.08f, -0.2f},
                       .belly_deg = {24},
                       .head_deg = {10},
                       .stretch = -0.18f,
                       .mood = {.pucker = 1, .frown = 1.5f, .squint = 0.88f},
                       .left = back,
                       .right = back};
    const Pose keys[] = {
        bent,
        {0.75f, .shift_m = {0, 0.16f}, .belly_deg = {-18}, .head_deg = {-20}, .stretch = 0.18f,
         .shrink = -0.08f, .mood = {.gape = 1.3f, .wail = 0.6f, .frown = -2, .squint = 0.5f},
         .left = flung, .right = flung},
        pose_at(0.9f, bent),
        pose_at(1, bent),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {
        {"idle", strut, 12, 1, true}, {"habit", habit, 30, 3, true}, {"hurt", sneeze, 12, 1, true}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"cook", 1.05f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
