// The fiddler: a violet beanpole in a powdered wig, who plays with his eyes shut and then bows to
// nobody. Another tune spins him like a record, and his fiddle breaks at the neck.
#include "crew/kit/sailor.h"

enum { FLESH = 0xC890FF, PALE = 0xF4DCFF, DEEP = 0x6030B0, COAT = 0x402078 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, SLEEVE = {COAT, DEEP, 1, 0.6f};

static const Blob SKULL[] = {{{0, 1.54f, 0.03f}, {0.19f, 0.2f, 0.2f}},
                             {{0, 1.35f, 0.08f}, {0.14f, 0.19f, 0.16f}}};
static const Tooth TEETH[] = {{-0.045f, -0.003f, 0.04f, LINEN}, {0.003f, 0.045f, 0.04f, LINEN}};

static Vec3 coat(Vec3 at_m) {
    float shirt = max_float(fabsf(at_m.x) - 0.32f * (at_m.y - 0.8f), -at_m.z);
    float tie = max_float(fabsf(at_m.y - 1.16f) - 0.5f * fabsf(at_m.x), fabsf(at_m.x) - 0.09f);
    Vec3 color = tint(rgb(COAT), LINEN, inside(shirt, 0.004f));
    return tint(color, 0xE03050, inside(max_float(tie, -at_m.z), 0.004f));
}

static Paint fiddle_paint(Spot spot) {
    float across_m = fabsf(spot.at_m.y - GRIP_Y_M), along_m = spot.at_m.z;
    float holes = max_float(outline(across_m - 0.075f, 0.011f), fabsf(along_m - 0.46f) - 0.06f);
    Vec3 color = tint(rgb(0xF07820), INK, inside(min_float(holes, across_m - 0.026f), 0.004f));
    return (Paint){color, 1, 1};
}

#define ON_FIDDLE(along, wide, thick)                                                              \
    { {GRIP_X_M, GRIP_Y_M, along}, wide, thick, BONE_EXTRA }

static void dress(Figure *figure, const Clay *skull) {
    SCULPT_TUBE(figure, dyed(0, 5, &SKIN), SIDEWAYS,
                {clay_front(skull, 0, 1.48f, -0.03f), 0.04f, 0.06f, BONE_HEAD},
                {{0, 1.46f, 0.34f}, 0.032f, 0.036f, BONE_HEAD},
                {{0, 1.42f, 0.47f}, 0, 0, BONE_HEAD});
    sculpt_blob(figure, dyed(4, 7, &WHITE),
                (Blob){{0, 1.72f, -0.03f}, {0.26f, 0.17f, 0.25f}, {0}, BONE_HAT});
    for (int curl = 0; curl < 2; curl++)
        sculpt_blob(figure, dyed_pair(4, 6, &WHITE),
                    (Blob){{0.25f + 0.02f * (float)curl, 1.6f - 0.16f * (float)curl, -0.05f},
                           {0.11f, 0.1f, 0.17f},
                           {0},
                           curl ? BONE_HEAD : BONE_HAT});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &SLEEVE), SIDEWAYS,
                {{0.09f, 0.85f, -0.12f}, 0.1f, 0.03f, BONE_BELLY},
                {{0.14f, 0.6f, -0.28f}, 0.1f, 0.02f, BONE_BELLY},
                {{0.24f, 0.42f, -0.52f}, 0, 0, BONE_TAIL});
    SCULPT_TUBE(figure, dyed(0, 4, &BLACK), UPWARD, IN_LEFT(0, 0, -0.22f, 0, 0),
                IN_LEFT(0, 0, -0.16f, 0.05f, 0.06f), IN_LEFT(0, 0, -0.1f, 0.03f, 0.03f),
                IN_LEFT(0, 0, 0.22f, 0.03f, 0.03f));
    SCULPT_TUBE(figure, ((PartDesc){0, 6, fiddle_paint, NULL, 128, 96}), UPWARD,
                ON_FIDDLE(0.18f, 0, 0), ON_FIDDLE(0.22f, 0.12f, 0.045f),
                ON_FIDDLE(0.31f, 0.15f, 0.05f), ON_FIDDLE(0.4f, 0.09f, 0.05f),
                ON_FIDDLE(0.5f, 0.19f, 0.05f), ON_FIDDLE(0.62f, 0.15f, 0.045f),
                ON_FIDDLE(0.66f, 0, 0));
    SCULPT_TUBE(figure, dyed(0, 3, &WHITE), UPWARD, IN_RIGHT(0, 0, -0.14f, 0.026f, 0.026f),
                IN_RIGHT(0, 0, 0.9f, 0.02f, 0.02f), IN_RIGHT(0, 0, 0.96f, 0, 0));
}

// `stroke` runs from -1, at the tip of the bow, to 1.
static Pose playing(float time, float stroke, float sway) {
    const Vec3 strings_m = {0.36f, 1.17f, 0.5f}, bow = vec3_normalize((Vec3){0.6f, 0.75f, -0.05f});
    return (Pose){time,
                  .shift_m = {0.09f * sway, 0.08f + 0.03f * stroke},
                  .belly_deg = {-3, -8 + 10 * sway, -11 * sway},
                  .head_deg = {-2, 10, -16 + 3 * stroke},
                  .stretch = 0.1f,
                  .mood = {.wail = -0.3f, .frown = -1.2f, .surprise = 0.8f, .squint = 0.85f},
                  .left = left_fist((Vec3){0.86f, 1.2f, 0.46f}, (Vec3){-0.95f, -0.14f, -0.12f},
                                    (Vec3){0, 0.35f, 0.9f}),
                  .right = right_fist(vec3_add_scaled(strings_m, bow, 0.22f * stroke - 0.5f), bow,
                                      (Vec3){0.4f, 0, 1}),
                  .flaps = {[EXTRA] = {.swell = {0.3f, 0.35f, 0.1f}}}};
}

static Pose habit(float time) { return playing(time, cosf(4 * TAU * time), sinf(TAU * time)); }

static HandPose fiddle_held_out(void) {
    return left_fist((Vec3){0.78f, 1.2f, 0.1f}, (Vec3){0.25f, -1, 0}, FORWARD);
}

static Pose walk(float time) {
    return strut(time, left_fist((Vec3){0.5f, 0.98f, 0.24f}, (Vec3){0.1f, -1, 0}, FORWARD),
                 right_fist((Vec3){-0.42f, 1, 0.34f}, (Vec3){-0.2f, 1, -0.3f}, FORWARD));
}

static Pose errand(float time) {
    const Pose basking = {
        .shift_m = {0, 0.14f},
        .belly_deg = {-10},
        .head_deg = {-14},
        .stretch = 0.14f,
        .mood = {.gape = 0.6f, .wail = -0.5f, .surprise = 1, .squint = 0.5f},
        .left = fiddle_held_out(),
        .right = right_fist((Vec3){-0.78f, 1.5f, 0.1f}, (Vec3){-0.5f, 1, 0}, (Vec3){-1, 0, 0})};
    const Pose bowed = {.shift_m = {0, 0.05f, -0.15f},
                        .belly_deg = {25},
                        .chest_deg = {52},
                        .head_deg = {5},
                        .stretch = 0.1f,
                        .mood = {.squint = 0.85f},
                        .left = fiddle_held_out(),
                        .right = right_fist((Vec3){0, 0.95f, 0.32f}, (Vec3){1, 0, -0.1f}, FORWARD)};
    return POSE_AT(time, basking, pose_at(0.17f, basking), pose_at(0.45f, bowed),
                   pose_at(0.65f, bowed), pose_at(1, basking));
}

static Pose whirled(float time, float turn_deg, float coil) {
    return (Pose){time,
                  .shift_m = {0, 0.25f},
                  .belly_deg = {0, turn_deg, 8},
                  .stretch = 0.25f,
                  .coil = coil,
                  .mood = AGHAST,
                  .left = fiddle_held_out(),
                  .right = right_fist((Vec3){-0.85f, 1.3f, 0}, (Vec3){-1, 0.4f, 0}, FORWARD)};
}

static Pose undone(float time) {
    Pose frantic = playing(0.12f, time < 0.14f ? cosf(9 * TAU * time) : 1, 0);
    frantic.mood = (Mood)AGHAST;
    frantic.flaps[HAT].shift_m.y = 0.25f;
    const Pose bereft = {
        0.72f,
        .belly_deg = {4, 720},
        .head_deg = {8, 22, 8},
        .stretch = -0.12f,
        .mood = {.gape = 0.9f, .wail = 1.3f, .frown = -2.2f},
        .left = left_fist((Vec3){0.4f, 1.5f, 0.5f}, (Vec3){1, 0.1f, 0}, FORWARD),
        .right = LIMP,
        .flaps = {[HAT] = {{0.04f, -0.04f, 0}, {0, 0, -25}}, [EXTRA] = {.turn_deg = {-85}}}};
    Pose last = squaring_up();
    last.belly_deg.y = 720;
    return POSE_AT(time, pose_at(0, frantic), frantic, whirled(0.25f, 150, 0.3f),
                   whirled(0.43f, 420, 0.8f), whirled(0.61f, 680, 0.4f), bereft,
                   pose_at(0.9f, bereft), last);
}

int main(void) {
    sailor_save(&(Sailor){
        "fiddler", 1.04f, FLESH, PALE, DEEP,
        .face = {{{0, 1.45f, 0.05f}, SKULL, COUNT_OF(SKULL)},
                 {1.33f, 0.09f, 0.06f, 0.025f, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C, 0xE0607C},
                 {{0.085f, 1.55f}, {0.06f, 0.075f}, 0.55f, -0.25f, 0xFFFFD8, 0xFFC838, INK}},
        &WHITE, &SLEEVE, 0.2f, 0.19f, 0.055f, coat,
        .extras = {{BONE_LEFT_TOOL, {GRIP_X_M, GRIP_Y_M, 0.2f}}}, dress, walk, habit, errand,
        undone, -90});
}
