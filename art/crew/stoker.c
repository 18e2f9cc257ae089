// The stoker: an ember-coloured wedge of a man, sooty and always cold. He shovels coal and warms
// his hands. A blast of steam blows him up like a balloon, and he flies about as he goes down.
#include "crew/kit/sailor.h"

enum { FLESH = 0xFF9848, PALE = 0xFFD8A0, DEEP = 0x903818, SCARF = 0x3888D8 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, WOOL = {SCARF, 0xA0D8FF, 1, 0.6f};

static const Blob SKULL[] = {{{0, 1.5f, 0.03f}, {0.17f, 0.16f, 0.18f}},
                             {{0, 1.33f, 0.1f}, {0.25f, 0.15f, 0.21f}}};
static const Tooth TEETH[] = {{-0.11f, -0.06f, -0.045f, LINEN}, {0.04f, 0.09f, -0.04f, LINEN}};

static Paint complexion(Spot spot) {
    // His goggles have kept the soot from round his eyes.
    float clean = smoothstep(0.9f, 0.6f, face_from_eye(spot.detail, spot.at_m));
    float soot = smoothstep(1.4f, 1.34f, spot.at_m.y);
    return (Paint){tint(tint(rgb(FLESH), 0x503038, 0.7f * soot), PALE, clean), 1, 0.5f};
}

static Vec3 coat(Vec3 at_m) {
    float brace = outline(fabsf(at_m.x) - 0.17f, 0.035f), trousers = at_m.y - 0.8f;
    return tint(rgb(0xC8C0B0), 0x403038, inside(min_float(brace, trousers), 0.004f));
}

static void dress(Figure *figure, const Clay *skull) {
    sculpt_blob(figure, dyed(4, 6, &WOOL),
                (Blob){clay_front(skull, 0, 1.43f, 0.02f), {0.065f, 0.05f, 0.06f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, dyed(0, 8, &BLACK), SIDEWAYS, {{0.05f, 1.94f, 0}, 0, 0, BONE_HAT},
                {{0.05f, 2, 0}, 0.17f, 0.17f, BONE_HAT}, {{0.04f, 1.9f, 0}, 0.11f, 0.11f, BONE_HAT},
                {{0, 1.66f, 0.02f}, 0.13f, 0.13f, BONE_HAT},
                {{0, 1.63f, 0.03f}, 0.26f, 0.27f, BONE_HAT}, {{0, 1.6f, 0.03f}, 0, 0, BONE_HAT});
    sculpt_blob(figure, dyed(4, 8, &WOOL),
                (Blob){{0, 1.25f, 0.05f}, {0.36f, 0.35f, 0.13f}, {90}, BONE_CHEST});
    SCULPT_TUBE(figure, dyed(0, 4, &WOOL), FORWARD,
                {{0.2f, 1.27f, -0.1f}, 0.06f, 0.04f, BONE_CHEST},
                {{0.45f, 1.32f, -0.34f}, 0.09f, 0.04f, BONE_EXTRA},
                {{0.66f, 1.16f, -0.5f}, 0.1f, 0.03f, BONE_EXTRA});
    SCULPT_TUBE(figure, dyed(0, 4, &WOOD), SIDEWAYS, IN_RIGHT(0, 0, -0.18f, 0.07f, 0.035f),
                IN_RIGHT(0, 0, -0.1f, 0.032f, 0.032f), IN_RIGHT(0, 0, 0.8f, 0.032f, 0.032f));
    SCULPT_TUBE(figure, dyed(0, 4, &STEEL), UPWARD, IN_RIGHT(0, 0, 0.76f, 0, 0),
                IN_RIGHT(0, 0, 0.8f, 0.2f, 0.05f), IN_RIGHT(0, 0, 1.12f, 0.22f, 0.03f),
                IN_RIGHT(0, 0, 1.24f, 0, 0));
}

static Pose walk(float time) {
    return strut(
        time, LIMP,
        right_fist((Vec3){-0.52f, 1.05f, 0.36f}, (Vec3){-0.15f, 0.8f, -0.7f}, (Vec3){0, 1, 1}));
}

// He rubs his hands with a shiver, and then holds them out and basks.
static Pose habit(float time) {
    float warm = smoothstep(-0.4f, 0.4f, -sinf(TAU * time)),
          rub = cosf(8 * TAU * time) * (1 - warm);
    HandPose hand = {{lerp(0.08f, 0.26f, warm), 1.06f, lerp(0.42f, 0.54f, warm)},
                     {0, lerp(0.5f, 1, warm), 1 - warm},
                     {warm - 1, 0, warm},
                     0.1f};
    Pose pose = {.shift_m = {0.02f * rub, 0.05f * warm, -0.08f},
                 .belly_deg = {10 - 12 * warm},
                 .head_deg = {-10 * warm, 0, 10 * warm},
                 .stretch = 0.16f * warm - 0.1f,
                 .mood = {.gape = 0.2f * rub + 0.2f,
                          .wail = 0.7f - 1.2f * warm,
                          .frown = -1.4f,
                          .squint = 0.85f * warm},
                 .left = hand,
                 .right = hand,
                 .flaps = {[RIGHT_TOOL] = HIDDEN}};
    pose.left.wrist_m.z += 0.07f * rub;
    pose.right.wrist_m.z -= 0.07f * rub;
    return pose;
}

static Pose shovelling(float time, Vec3 belly_deg, Vec3 grip_m, Vec3 shaft) {
    shaft = vec3_normalize(shaft);
    return (Pose){time,
                  .belly_deg = belly_deg,
                  .head_deg = {-0.4f * belly_deg.x},
                  .mood = {.gape = 0.3f, .wail = 0.5f, .frown = 1},
                  .left =
                      left_fist(vec3_add_scaled(grip_m, shaft, 0.45f), shaft, (Vec3){-0.5f, -1, 0}),
                  .right = right_fist(grip_m, shaft, (Vec3){0, -1, 0})};
}

static Pose errand(float time) {
    const Pose ready =
        shovelling(0, (Vec3){12, -20}, (Vec3){-0.42f, 1, 0.1f}, (Vec3){0.6f, -0.25f, 1});
    return POSE_AT(
        time, ready,
        shovelling(0.25f, (Vec3){28, -20}, (Vec3){-0.3f, 0.92f, 0.32f}, (Vec3){0.5f, -0.05f, 1}),
        shovelling(0.5f, (Vec3){8, -10}, (Vec3){-0.4f, 0.85f, 0.24f}, (Vec3){0.6f, 0.1f, 1}),
        shovelling(0.7f, (Vec3){-14, 45}, (Vec3){-0.25f, 1, 0.42f}, (Vec3){0.8f, 0.9f, 0.4f}),
        pose_at(1, ready));
}

static Pose inflated(float time, float fullness, Vec3 shift_m, Vec3 turn_deg) {
    const HandPose stuck_out = {{0.72f, 1.25f, 0}, {1, 0.3f, 0}, {0, 0, 1}, -0.1f};
    return (Pose){time,
                  shift_m,
                  turn_deg,
                  .stretch = -0.42f * fullness,
                  .shrink = -0.5f * fullness,
                  .mood = {.pucker = 1.4f, .frown = -1.6f, .surprise = 1.2f, .squint = -0.5f},
                  .left = stuck_out,
                  .right = stuck_out,
                  .flaps = {[RIGHT_TOOL] = HIDDEN, [HAT] = {{0, 0.35f * max_float(fullness, 0)}}}};
}

static Pose undone(float time) {
    const Pose spent = {0.8f,
                        .shift_m = {0, -0.42f},
                        .belly_deg = {6, 0, 360},
                        .head_deg = {0, 0, 20},
                        .stretch = -0.35f,
                        .shrink = 0.25f,
                        .mood = DAZED,
                        .left = LIMP,
                        .right = LIMP,
                        .flaps = {[RIGHT_TOOL] = HIDDEN}};
    Pose last = squaring_up();
    last.belly_deg.z = 360;
    return POSE_AT(time, inflated(0, 0, (Vec3){0}, (Vec3){-15}),
                   inflated(0.16f, 0.7f, (Vec3){0, 0.2f}, (Vec3){-8}),
                   inflated(0.36f, 1.15f, (Vec3){0, 0.65f}, (Vec3){0, 0, -8}),
                   inflated(0.47f, 0.7f, (Vec3){-0.8f, 0.9f}, (Vec3){0, 0, 50}),
                   inflated(0.58f, 0.1f, (Vec3){0.1f, 1.2f}, (Vec3){0, 0, 170}),
                   inflated(0.69f, -0.4f, (Vec3){0.8f, 0.5f}, (Vec3){0, 0, 300}), spent,
                   pose_at(0.9f, spent), last);
}

int main(void) {
    sailor_save(&(Sailor){
        "stoker", 1.08f, FLESH, PALE, DEEP,
        .face = {{{0, 1.42f, 0.06f}, SKULL, COUNT_OF(SKULL)},
                 {1.32f, 0.14f, 0.065f, 0, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C, 0xE0607C},
                 {{0.078f, 1.51f}, {0.052f, 0.052f}, 0.6f, -0.1f, 0xFFFFFF, 0xC0D8FF, INK},
                 complexion},
        &BLACK, &SKIN, 0.42f, 0.26f, 0.115f, coat,
        .extras = {{BONE_CHEST, {0.2f, 1.27f, -0.1f}, {10, 0, 12}}}, dress, walk, habit, errand,
        undone, -90});
}
