// The carpenter: square, sawdust-coloured and bearded, in a paper hat. He saws, and sights along
// the next plank. When his trestle gives way, a plank comes down and drives him in like a nail.
#include "crew/kit/sailor.h"

enum { FLESH = 0xE8C098, PALE = 0xFFF0D8, DEEP = 0x886040, SHIRT = 0x30A098 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, SLEEVE = {SHIRT, 0x80E0D0, 1, 0.6f},
                 BEARD = {0xB84818, 0xF08838, 1, 0.6f};

static const Blob SKULL[] = {{{0.07f, 1.52f, 0.04f}, {0.16f, 0.16f, 0.19f}},
                             {{0.07f, 1.36f, 0.06f}, {0.17f, 0.15f, 0.19f}}};
static const Tooth TEETH[] = {{-0.08f, -0.025f, 0.03f, LINEN}, {0.025f, 0.08f, 0.03f, LINEN}};

static Vec3 coat(Vec3 at_m) {
    float check = (float)((fract(at_m.x * 6) < 0.5f) + (fract(at_m.y * 6) < 0.5f));
    float apron = max_float(at_m.y - 0.92f, -at_m.z - 0.05f);
    return tint(tint(rgb(SHIRT), INK, 0.3f * check), 0x504038, inside(apron, 0.004f));
}

static Point blade_point(int ring, float around, const void *detail) {
    (void)detail;
    float along_m = 0.1f + 0.075f * (float)ring, edge_m = ring % 2 ? 0.17f : 0.1f;
    int corner = (int)(3 * around + 0.5f);
    return (Point){{-GRIP_X_M - along_m, GRIP_Y_M + 0.016f * (float)(corner == 1 ? 1 : -corner / 2),
                    corner == 0 ? -edge_m : 0.14f - 0.015f * (float)ring},
                   weights_on(BONE_RIGHT_TOOL)};
}

static void dress(Figure *figure, const Clay *skull) {
    sculpt_blob(figure, dyed(4, 5, &SKIN),
                (Blob){clay_front(skull, 0, 1.45f, 0.03f), {0.065f, 0.06f, 0.07f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, dyed(0, 6, &BEARD), SIDEWAYS, {{0, 1.42f, -0.02f}, 0.29f, 0.1f, BONE_HEAD},
                {{0, 1.22f, 0.16f}, 0.29f, 0.13f, BONE_JAW},
                {{0, 1.06f, 0.3f}, 0.24f, 0.08f, BONE_JAW}, {{0, 1.02f, 0.31f}, 0, 0, BONE_JAW});
    SCULPT_TUBE(figure, dyed(0, 4, &WHITE), ((Vec3){1, 0, 1}), {{0, 1.86f, 0.02f}, 0, 0, BONE_HAT},
                {{0, 1.86f, 0.02f + 0.001f}, 0.3f, 0.3f, BONE_HAT},
                {{0, 1.63f, 0.03f}, 0.31f, 0.31f, BONE_HAT}, {{0, 1.62f, 0.03f}, 0, 0, BONE_HAT});
    sculpt_rings(figure, dyed(10, 3, &STEEL), blade_point);
    SCULPT_TUBE(figure, dyed(0, 4, &WOOD), ((Vec3){1, 1, 0}), {{0, 2.5f, -0.95f}, 0, 0, BONE_EXTRA},
                {{0, 2.5f, -0.94f}, 0.15f, 0.15f, BONE_EXTRA},
                {{0, 2.5f, 0.94f}, 0.15f, 0.15f, BONE_EXTRA}, {{0, 2.5f, 0.95f}, 0, 0, BONE_EXTRA});
}

// The plank is sculpted overhead, where it shades nothing, and as thick as it is wide.
static Motion plank(Vec3 at_m, Vec3 turn_deg) {
    return (Motion){{at_m.x, at_m.y - 2.5f, at_m.z}, turn_deg, {1.3f, 0.35f, 1}};
}

static Pose walk(float time) {
    Pose pose = strut(time, ON_HIP,
                      right_fist((Vec3){-0.56f, 1.2f, 0.3f}, (Vec3){1, 0, 0}, (Vec3){-0.2f, 1, 0}));
    pose.flaps[EXTRA].shift_m.y = -1.5f; // a model is measured by its first frame
    return pose;
}

static Pose habit(float time) {
    float stroke = cosf(4 * TAU * time);
    const Vec3 cut = vec3_normalize((Vec3){0.75f, -0.15f, 1});
    return (Pose){.shift_m = {0, 0.1f, -0.1f},
                  .belly_deg = {20 + 4 * stroke, 9 * stroke},
                  .head_deg = {-6, -9 * stroke},
                  .mood = {.gape = 0.2f + 0.2f * stroke, .pucker = 0.5f, .frown = 1},
                  .left = {{0.46f, 1, 0.62f}, {0, 0.3f, 1}, {0, -1, 0.3f}, 0.15f},
                  .right =
                      right_fist(vec3_add_scaled((Vec3){-0.46f, 1.2f, 0.44f}, cut, 0.17f * stroke),
                                 UPWARD, cut)};
}

// He lifts a plank, shuts one eye and looks along it.
static Pose errand(float time) {
    float lift = smoothstep(-0.9f, 0.3f, -cosf(TAU * time)), height_m = lerp(0.8f, 1.36f, lift);
    const HandPose under = {
        {0.26f, height_m - 0.08f + 0.25f * (1 - lift), 0.48f}, {-0.5f, 0, 1}, {0, 1, 0}, 0.3f};
    return (Pose){
        .belly_deg = {26 * (1 - lift)},
        .head_deg = {0, 0, 18 * lift},
        .mood = {.pucker = 0.8f, .frown = 0.6f, .quizzical = 3 * lift, .squint = 0.4f * lift},
        .left = under,
        .right = under,
        .flaps = {[RIGHT_TOOL] = HIDDEN,
                  [EXTRA] = plank((Vec3){0, height_m, 0.7f},
                                  (Vec3){8 * lift * sinf(2 * TAU * time), 90 - 35 * lift})}};
}

static Pose driven_in(float time, float depth_m, float stretch, float plank_m, float tilt_deg) {
    return (Pose){time,
                  .shift_m = {0, -depth_m},
                  .stretch = stretch,
                  .mood = DAZED,
                  .left = FLUNG,
                  .right = FLUNG,
                  .flaps = {[EXTRA] = plank((Vec3){0, plank_m}, (Vec3){tilt_deg, 90})}};
}

static Pose undone(float time) {
    const Pose pitched = {0,
                          .belly_deg = {30, 0, 20},
                          .mood = AGHAST,
                          .left = FLUNG,
                          .right = FLUNG,
                          .flaps = {[EXTRA] = plank((Vec3){0, 0.9f, 0.7f}, (Vec3){-150, 90})}};
    const Pose looking_up = {0.22f,
                             .belly_deg = {-8},
                             .head_deg = {-35},
                             .mood = {.gape = 0.6f, .pucker = 1, .surprise = 1.3f},
                             .left = LIMP,
                             .right = LIMP,
                             .flaps = {[EXTRA] = plank((Vec3){0, 3.5f, 0.2f}, (Vec3){-50, 90})}};
    Pose last = squaring_up();
    last.flaps[EXTRA] = (Motion){{1, -2.4f, 0}, {40, 90}};
    return POSE_AT(time, pitched, looking_up, driven_in(0.333f, 0.3f, -0.3f, 1.35f, 0),
                   driven_in(0.444f, 0.3f, 0, 2.5f, 14), driven_in(0.555f, 0.85f, -0.3f, 0.8f, 0),
                   driven_in(0.68f, 0.95f, 0, 1.06f, -14), driven_in(0.86f, 0.95f, 0, 1.06f, 14),
                   last);
}

int main(void) {
    sailor_save(&(Sailor){
        "carpenter", 1.02f, FLESH, PALE, DEEP,
        .face = {{{0, 1.44f, 0.05f}, SKULL, COUNT_OF(SKULL)},
                 {1.36f, 0.11f, 0.055f, 0.015f, -0.1f, TEETH, COUNT_OF(TEETH), INK, 0x50204C,
                  0xE0607C},
                 {{0.1f, 1.52f}, {0.058f, 0.055f}, 0.6f, 0, 0xFFFFFF, 0xA0E0D8, INK}},
        &BEARD, &SLEEVE, 0.35f, 0.34f, 0.09f, coat,
        .extras = {{NO_BONE, {0, 2.5f, 0}, .stowed = true}}, dress, walk, habit, errand, undone});
}
