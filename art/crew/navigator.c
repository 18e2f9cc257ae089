// The navigator: midnight blue and spangled, under a hat like a crescent moon. She squints up a
// telescope and walks her dividers over a chart. A moonbeam in the eye has her seeing stars.
#include "crew/kit/sailor.h"

enum { FLESH = 0x80A0FF, PALE = 0xD8E4FF, DEEP = 0x2830A8, COAT = 0x202878 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, SLEEVE = {COAT, 0x5060D0, 1, 0.6f},
                 MOON = {0xF0D878, 0xFFFFD0, 1, 0.9f};

static const Blob SKULL[] = {{{0, 1.5f, 0.04f}, {0.21f, 0.2f, 0.2f}},
                             {{0, 1.32f, 0.13f}, {0.1f, 0.14f, 0.14f}}};
static const Tooth TEETH[] = {{-0.06f, 0.06f, 0.02f, LINEN}};

static Vec3 coat(Vec3 at_m) {
    Vec2 on_coat = {atan2f(at_m.x, at_m.z) * 5 / TAU, at_m.y * 4};
    on_coat.x += 0.5f * floorf(on_coat.y + 0.5f);
    return tint(rgb(COAT), 0xFFE890, inside(star(from_node(on_coat, 1, 1), 5, 0.3f, 0.45f), 0.02f));
}

static void dress(Figure *figure, const Clay *skull) {
    SCULPT_TUBE(figure, dyed(0, 4, &SKIN), SIDEWAYS,
                {clay_front(skull, 0, 1.46f, -0.03f), 0.04f, 0.06f, BONE_HEAD},
                {{0, 1.46f, 0.33f}, 0.035f, 0.04f, BONE_HEAD},
                {{0, 1.38f, 0.36f}, 0, 0, BONE_HEAD});
    SCULPT_TUBE(
        figure, dyed(0, 6, &MOON), FORWARD, {{-0.46f, 2.16f, 0}, 0, 0, BONE_HAT},
        {{-0.45f, 1.94f, 0}, 0.08f, 0.07f, BONE_HAT}, {{-0.27f, 1.78f, 0}, 0.16f, 0.12f, BONE_HAT},
        {{0, 1.73f, 0}, 0.22f, 0.14f, BONE_HAT}, {{0.27f, 1.78f, 0}, 0.16f, 0.12f, BONE_HAT},
        {{0.45f, 1.94f, 0}, 0.08f, 0.07f, BONE_HAT}, {{0.46f, 2.16f, 0}, 0, 0, BONE_HAT});
    SCULPT_TUBE(
        figure, dyed_pair(0, 5, &WHITE), FORWARD, {{0.15f, 1.64f, -0.02f}, 0.12f, 0.07f, BONE_HEAD},
        {{0.26f, 1.42f, 0}, 0.075f, 0.07f, BONE_HEAD},
        {{0.3f, 1.26f, 0.08f}, 0.035f, 0.035f, BONE_HEAD},
        {{0.33f, 1.16f, 0.14f}, 0.06f, 0.06f, BONE_HEAD}, {{0.36f, 1.02f, 0.18f}, 0, 0, BONE_HEAD});
    for (int leg = -1; leg <= 1; leg += 2)
        SCULPT_TUBE(figure, dyed(0, 4, &BRASS), SIDEWAYS, IN_RIGHT(0, 0, 0.16f, 0, 0),
                    IN_RIGHT(0, 0.02f * (float)leg, -0.1f, 0.04f, 0.04f),
                    IN_RIGHT(0, 0.17f * (float)leg, -0.58f, 0, 0));
    SCULPT_TUBE(figure, dyed(0, 6, &WHITE), SIDEWAYS, IN_LEFT(0, 0, 0.4f, 0, 0),
                IN_LEFT(0, 0, 0.42f, 0.07f, 0.07f), IN_LEFT(0, 0, -0.32f, 0.06f, 0.06f),
                IN_LEFT(0, 0, -0.3f, 0, 0));
}

static HandPose chart_held(void) {
    return left_fist((Vec3){0.44f, 0.9f, 0.1f}, (Vec3){0.1f, 0.5f, 1}, (Vec3){0, -1, 0});
}

static Pose walk(float time) {
    return strut(time, chart_held(), right_fist((Vec3){-0.5f, 1.2f, 0.36f}, UPWARD, FORWARD));
}

// Stooped to the eyepiece, and twiddling the focus.
static Pose habit(float time) {
    float twiddle = cosf(4 * TAU * time), sway = sinf(TAU * time);
    return (Pose){
        .shift_m = {0, -0.06f, -0.26f},
        .belly_deg = {38, 0, 5 * sway},
        .chest_deg = {6, 0, -5 * sway},
        .head_deg = {-58, -8},
        .trail = 0.5f,
        .mood = {.gape = 0.3f + 0.25f * sway, .pucker = 1, .quizzical = 2.4f, .squint = 0.3f},
        .left = chart_held(),
        .right = {{0.26f, 1.62f, 0.36f},
                  {-0.6f, 1, 0.3f * twiddle},
                  {-1, -0.5f, 0.6f * twiddle},
                  0.5f},
        .flaps = {[RIGHT_TOOL] = HIDDEN}};
}

static Pose errand(float time) {
    float across = sinf(TAU * time), step = cosf(3 * TAU * time);
    return (Pose){.shift_m = {0, 0.24f},
                  .belly_deg = {16, 14 * across},
                  .head_deg = {14, 10 * across},
                  .mood = {.pucker = 0.6f, .frown = 0.8f, .quizzical = across},
                  .left = chart_held(),
                  .right = right_fist((Vec3){-0.15f + 0.15f * across, 1.42f + 0.04f * step, 0.66f},
                                      (Vec3){0.35f * step, 1, -0.4f}, FORWARD)};
}

static Pose reeling(float time) {
    const HandPose groping = {{0.5f, 1.2f, 0.5f}, {0.3f, 0.2f, 1}, {0, -1, 0}, 0.2f};
    float round_rad = 3 * TAU * time;
    return (Pose){time,
                  .shift_m = {0.2f * sinf(round_rad), 0, -0.2f},
                  .belly_deg = {16 * cosf(round_rad), 0, -18 * sinf(round_rad)},
                  .head_deg = {0, 0, -16 * cosf(round_rad)},
                  .mood = DAZED,
                  .left = groping,
                  .right = groping,
                  .flaps = {HIDDEN, HIDDEN, [HAT] = {{0, 0.36f}, {0, 0, 172}}}};
}

// Thrown back with her hands to her eyes. Her hat goes up, and comes down the wrong way round.
static Pose undone(float time) {
    const HandPose over_eye = {{0.24f, 1.34f, 0.38f}, {-0.5f, 1, 0}, {0, 0, -1}, 0.1f};
    const Pose struck = {0.08f,
                         .shift_m = {0, 0.3f, -0.2f},
                         .belly_deg = {-14},
                         .stretch = 0.35f,
                         .mood = {.gape = 1.4f, .surprise = 1.6f, .squint = -1},
                         .left = FLUNG,
                         .right = FLUNG,
                         .flaps = {HIDDEN, HIDDEN, [HAT] = {{0, 0.4f}, {0, 0, 40}}}};
    const Pose blinded = {0.25f,
                          .shift_m = {0, 0.05f, -0.4f},
                          .belly_deg = {-22},
                          .mood = AGHAST,
                          .left = over_eye,
                          .right = over_eye,
                          .flaps = {HIDDEN, HIDDEN, [HAT] = {{0, 0.9f}, {0, 0, 130}}}};
    if (time > 0.38f && time < 0.88f) return reeling(time);
    return POSE_AT(time, pose_at(0, struck), struck, blinded, reeling(0.38f), reeling(0.88f),
                   squaring_up());
}

int main(void) {
    sailor_save(&(Sailor){
        "navigator", 1.02f, FLESH, PALE, DEEP,
        .face = {{{0, 1.44f, 0.06f}, SKULL, COUNT_OF(SKULL)},
                 {1.33f, 0.08f, 0.05f, 0.012f, 0.15f, TEETH, COUNT_OF(TEETH), INK, 0x50204C,
                  0xE0607C},
                 {{0.095f, 1.51f}, {0.074f, 0.07f}, 0.75f, 0.1f, 0xFFFFD8, 0xFFC838, INK}},
        &WHITE, &SLEEVE, 0.23f, 0.28f, 0.07f, coat, .dress = dress, walk, habit, errand, undone,
        90});
}
