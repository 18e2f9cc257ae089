// The cook: a pea-green dumpling under a tall hat, with a nose that pepper was made for. He stirs,
// tastes and pounds, and his sneeze takes his hat off.
#include "crew/kit/sailor.h"

enum { FLESH = 0x88E860, PALE = 0xE0FFC0, DEEP = 0x287838, GRAVY = 0xA87038, RED = 0xE04C50 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, NOSE = {RED, 0xFFB0A0, 1, 0.5f},
                 COPPER = {0xC87840, 0xFFD0A0, 1, 0.6f};

static const Blob SKULL[] = {{{0, 1.5f, 0.04f}, {0.21f, 0.2f, 0.21f}},
                             {{0, 1.33f, 0.07f}, {0.29f, 0.17f, 0.23f}}};
static const Tooth TEETH[] = {{-0.06f, -0.005f, 0.03f, LINEN}, {0.005f, 0.06f, 0.03f, LINEN}};

static Vec3 coat(Vec3 at_m) {
    float bib = fabsf(at_m.x) - lerp(0.36f, 0.17f, smoothstep(0.9f, 1.05f, at_m.y));
    float apron = min_float(max_float(bib, -at_m.z), outline(at_m.y - 0.88f, 0.025f));
    float stain = smoothstep(0.3f, 0.36f, billows((Vec2){at_m.x, at_m.y}, 7, 7, 2, 3));
    Vec3 color =
        vec3_lerp(rgb(FLESH), tint(rgb(LINEN), GRAVY, 0.7f * stain), inside(apron, 0.004f));
    return tint(color, RED, inside(1.06f + 0.5f * fabsf(at_m.x) - at_m.y, 0.004f));
}

static Paint hat_paint(Spot spot) {
    float pleat = smoothstep(0.3f, 0.5f, fabsf(fract(spot.around * 12) - 0.5f));
    return (Paint){shade(rgb(LINEN), spot.along < 0.8f ? -0.35f * pleat : -0.1f), 1, 1};
}

static void dress(Figure *figure, const Clay *skull) {
    sculpt_blob(
        figure, dyed(5, 6, &NOSE),
        (Blob){clay_front(skull, 0, 1.43f, 0.05f), {0.085f, 0.075f, 0.1f}, {0}, BONE_EXTRA});
    SCULPT_TUBE(
        figure, dyed_pair(0, 3, &BLACK), FORWARD, {{0, 1.36f, 0.32f}, 0.02f, 0.02f, BONE_HEAD},
        {{0.11f, 1.345f, 0.31f}, 0.045f, 0.048f, BONE_HEAD},
        {{0.25f, 1.35f, 0.26f}, 0.035f, 0.035f, BONE_HEAD},
        {{0.34f, 1.43f, 0.22f}, 0.02f, 0.02f, BONE_HEAD}, {{0.28f, 1.49f, 0.22f}, 0, 0, BONE_HEAD});
    SCULPT_TUBE(figure, ((PartDesc){0, 9, hat_paint, NULL, 192, 48}), SIDEWAYS,
                {{0.03f, 2.12f, -0.03f}, 0, 0, BONE_HAT},
                {{0.03f, 2.09f, -0.03f}, 0.2f, 0.2f, BONE_HAT},
                {{0.03f, 1.98f, -0.03f}, 0.3f, 0.29f, BONE_HAT},
                {{0.02f, 1.87f, -0.01f}, 0.19f, 0.19f, BONE_HAT},
                {{0, 1.61f, 0.03f}, 0.2f, 0.2f, BONE_HAT});
    SCULPT_TUBE(figure, dyed(0, 5, &COPPER), UPWARD, IN_RIGHT(0, 0, -0.16f, 0.026f, 0.026f),
                IN_RIGHT(0, 0, 0.42f, 0.022f, 0.022f), IN_RIGHT(0, 0, 0.48f, 0.07f, 0.11f),
                IN_RIGHT(0, 0, 0.6f, 0.07f, 0.11f), IN_RIGHT(0, 0, 0.67f, 0, 0));
}

static Pose walk(float time) {
    return strut(time, ON_HIP,
                 right_fist((Vec3){-0.46f, 1.08f, 0.4f}, (Vec3){-0.2f, 1, -0.3f}, FORWARD));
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
    if (time < 0.44f) return stirring(time, time / 0.22f);
    const HandPose sipping = {{0.56f, 1.3f, 0.26f}, {0, 0, 1}, {0, -1, 0}, 1};
    const Pose sip = {0.57f,
                      .belly_deg = {-4},
                      .head_deg = {-10},
                      .stretch = 0.06f,
                      .mood = {.gape = 0.3f, .pucker = 1.3f, .squint = 0.85f},
                      .left = ON_HIP,
                      .right = sipping};
    const Pose kiss = {0.84f,
                       .shift_m = {0, 0.12f},
                       .belly_deg = {-8},
                       .head_deg = {-14, 0, 10},
                       .stretch = 0.1f,
                       .mood = {.gape = 0.7f, .wail = -0.3f, .surprise = 1, .squint = 0.6f},
                       .left = {{0.7f, 1.56f, 0.24f}, {0.5f, 1, 0.2f}, {0, 0.2f, 1}, -0.1f},
                       .right = sipping};
    return POSE_AT(time, stirring(0.44f, 0), sip, pose_at(0.7f, sip), kiss, stirring(1, 0));
}

// Whatever is for dinner is beaten with the ladle.
static Pose errand(float time) {
    float raised = 0.5f - 0.5f * cosf(3 * TAU * time);
    return (Pose){.shift_m = {0, 0.1f * raised},
                  .belly_deg = {16 - 20 * raised},
                  .mood = {.gape = 0.5f * raised, .wail = 0.4f, .frown = 1},
                  .left = {{0.3f, 1.1f, 0.52f}, {-0.3f, 0, 1}, {0, -1, 0}, 0.2f},
                  .right = right_fist((Vec3){-0.4f, 1.2f + 0.4f * raised, 0.52f - 0.2f * raised},
                                      (Vec3){0.3f, 1.2f * raised, 1 - 1.3f * raised},
                                      (Vec3){0, raised - 0.6f, 0.2f + raised})};
}

static Pose gasping(float time, float breath) {
    return (Pose){time,
                  .shift_m = {0, 0.16f * breath},
                  .belly_deg = {-18 * breath},
                  .head_deg = {-18 * breath},
                  .stretch = 0.18f * breath,
                  .shrink = -0.14f * breath,
                  .mood = {.gape = 1.3f * breath, .wail = 0.6f, .frown = -2, .squint = 0.5f},
                  .left = FLUNG,
                  .right = FLUNG,
                  .flaps = {[EXTRA] = {.swell = {breath, breath, breath}}}};
}

static Pose sneezed(float time, Vec3 shift_m, float tumble_deg, float hat_m) {
    const HandPose back = {{0.62f, 0.96f, -0.24f}, {0.6f, -0.3f, -1}, {0, 1, 0}, 0.7f};
    return (Pose){time,
                  shift_m,
                  {tumble_deg},
                  .stretch = -0.2f,
                  .mood = {.pucker = 1, .frown = 1.5f, .squint = 0.88f},
                  .left = back,
                  .right = back,
                  .flaps = {[HAT] = {{0, hat_m}}}};
}

// Ah, ah, and a sneeze that turns him head over tail. The hat lands over his eyes.
static Pose undone(float time) {
    const Pose hooded = {0.8f,
                         .belly_deg = {-360},
                         .stretch = -0.15f,
                         .mood = DAZED,
                         .left = LIMP,
                         .right = LIMP,
                         .flaps = {[HAT] = {{0, -0.17f, 0.02f}, {0}, {0.35f, 0, 0.35f}}}};
    Pose last = squaring_up();
    last.belly_deg.x -= 360;
    return POSE_AT(time, gasping(0, 0), gasping(0.11f, 0.6f), gasping(0.17f, 0.3f),
                   gasping(0.33f, 1.3f), sneezed(0.39f, (Vec3){0, 0, -0.1f}, 30, 0.3f),
                   sneezed(0.53f, (Vec3){0, 0.8f, -0.5f}, -120, 0.6f),
                   sneezed(0.67f, (Vec3){0, 0.5f, -0.3f}, -300, 0.9f), hooded,
                   pose_at(0.92f, hooded), last);
}

int main(void) {
    sailor_save(&(Sailor){
        "cook", 1.05f, FLESH, PALE, DEEP,
        .face = {{{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
                 {1.29f, 0.13f, 0.07f, 0.03f, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C, 0xE0607C},
                 {{0.095f, 1.52f}, {0.062f, 0.062f}, 0.45f, -0.15f, 0xFFFFD8, 0xFFC838, INK}},
        &BLACK, &SKIN, 0.29f, 0.43f, 0.085f, coat, .extras = {{BONE_HEAD, {0, 1.43f, 0.27f}}},
        dress, walk, habit, errand, undone, -90});
}
