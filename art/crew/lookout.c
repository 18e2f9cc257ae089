// The lookout: a pale slip of a boy in a nightcap, who sweeps the horizon and then sleeps on watch.
// A light in his face starts him out of his hammock, and he lands on his head.
#include "crew/kit/sailor.h"

enum { FLESH = 0x98E8F8, PALE = 0xE8FFFF, DEEP = 0x3080B0, RED = 0xE04858 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, HAIR = {0xE07828, 0xFFB860, 1, 0.6f};

static const Blob SKULL[] = {{{0, 1.48f, 0.04f}, {0.24f, 0.21f, 0.21f}},
                             {{0, 1.35f, 0.08f}, {0.17f, 0.13f, 0.17f}}};
static const Tooth TEETH[] = {{-0.02f, 0.025f, 0.04f, LINEN}};

static Vec3 striped(float along) {
    return tint(rgb(LINEN), RED, inside(outline(fract(along) - 0.5f, 0.25f), 0.03f));
}

static Vec3 coat(Vec3 at_m) { return striped(at_m.y * 6); }
static Paint cap_paint(Spot spot) { return (Paint){striped(spot.along * 5), 1, 1}; }

static void dress(Figure *figure, const Clay *skull) {
    sculpt_blob(figure, dyed(4, 5, &SKIN),
                (Blob){clay_front(skull, 0, 1.42f, 0.02f), {0.04f, 0.036f, 0.05f}, {0}, BONE_HEAD});
    sculpt_blob(figure, dyed_pair(3, 6, &SKIN),
                (Blob){{0.3f, 1.47f, 0.02f}, {0.1f, 0.11f, 0.04f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, ((PartDesc){0, 7, cap_paint, NULL, 32, 128}), SIDEWAYS,
                {{0, 1.6f, 0.02f}, 0.24f, 0.22f, BONE_HEAD},
                {{0.02f, 1.78f, 0}, 0.17f, 0.16f, BONE_HEAD},
                {{0.16f, 1.95f, -0.03f}, 0.1f, 0.1f, BONE_HAT},
                {{0.38f, 1.95f, -0.04f}, 0.06f, 0.06f, BONE_HAT},
                {{0.52f, 1.76f, -0.02f}, 0.02f, 0.02f, BONE_HAT});
    sculpt_blob(figure, dyed(4, 5, &WHITE),
                (Blob){{0.53f, 1.7f, -0.02f}, {0.09f, 0.09f, 0.09f}, {0}, BONE_HAT});
    SCULPT_TUBE(figure, dyed(0, 6, &BRASS), UPWARD, IN_RIGHT(0, 0, -0.22f, 0.04f, 0.04f),
                IN_RIGHT(0, 0, 0.2f, 0.05f, 0.05f), IN_RIGHT(0, 0, 0.22f, 0.075f, 0.075f),
                IN_RIGHT(0, 0, 0.62f, 0.115f, 0.115f), IN_RIGHT(0, 0, 0.6f, 0, 0));
}

static Pose walk(float time) {
    Pose pose = strut(
        time, (HandPose){{0.24f, 1.2f, 0.42f}, {-0.7f, 1, 0}, {0, 0, -1}, 0.2f},
        right_fist((Vec3){-0.42f, 0.8f, 0.1f}, (Vec3){-0.3f, -0.7f, 0.7f}, (Vec3){0, -1, -1}));
    pose.mood = (Mood){.gape = 1.1f, .pucker = 0.6f, .frown = -1, .squint = 0.6f}; // a yawn
    return pose;
}

// Along the hammock, with his head to his right and his face turned out.
static Pose habit(float time) {
    const HandPose pillow = {{0.3f, 1.5f, -0.14f}, {-1, 0.3f, 0}, {0, 0, 1}, 0.3f};
    float breath = 0.5f - 0.5f * cosf(TAU * time);
    return (Pose){
        .shift_m = {0.05f, 0.04f, 0.05f * sinf(TAU * time)},
        .belly_deg = {-104, 90},
        .chest_deg = {38 - 5 * breath, -30},
        .head_deg = {6 - 12 * breath, -40},
        .stretch = -0.14f * breath,
        .shrink = -0.1f * breath,
        .trail = 1,
        .mood = {.gape = 1.1f * breath, .pucker = 1 - breath, .frown = -0.8f, .squint = 1},
        .left = pillow,
        .right = pillow,
        .flaps = {[RIGHT_TOOL] = HIDDEN}};
}

static Pose errand(float time) {
    float sweep = sinf(TAU * time);
    return (Pose){.shift_m = {0.1f * sweep, 0.3f},
                  .belly_deg = {8, 42 * sweep},
                  .chest_deg = {-12},
                  .stretch = 0.15f,
                  .mood = {.pucker = 0.8f, .wail = 0.3f, .quizzical = -3, .squint = 0.5f},
                  .left = ON_HIP,
                  .right = right_fist((Vec3){-0.11f, 1.53f, 0.52f}, FORWARD, (Vec3){0.5f, 1, 0})};
}

static Pose tumbled(float time, Vec3 shift_m, float roll_deg, float stretch) {
    return (Pose){time,
                  shift_m,
                  {0, 0, roll_deg},
                  .stretch = stretch,
                  .mood = {.gape = 1.3f, .wail = 0.6f, .surprise = 1.5f, .squint = -0.7f},
                  .left = FLUNG,
                  .right = FLUNG,
                  .flaps = {[RIGHT_TOOL] = HIDDEN}};
}

static Pose undone(float time) {
    Pose last = squaring_up();
    last.belly_deg.z = 360;
    return POSE_AT(time, tumbled(0, (Vec3){0}, 75, 0), tumbled(0.11f, (Vec3){0, 1.2f}, 10, 0.4f),
                   tumbled(0.28f, (Vec3){0, 1.7f, 0.2f}, 0, 0.1f),
                   tumbled(0.42f, (Vec3){0, 1.2f, 0.6f}, 130, 0.2f),
                   tumbled(0.5f, (Vec3){0, -0.36f, 0.8f}, 180, -0.35f),
                   tumbled(0.61f, (Vec3){0.1f, -0.15f, 0.8f}, 168, 0),
                   tumbled(0.72f, (Vec3){-0.1f, -0.15f, 0.8f}, 192, 0),
                   tumbled(0.83f, (Vec3){0, -0.1f, 0.7f}, 205, 0), last);
}

int main(void) {
    sailor_save(&(Sailor){
        "lookout", 0.95f, FLESH, PALE, DEEP,
        .face = {{{0, 1.44f, 0.05f}, SKULL, COUNT_OF(SKULL)},
                 {1.33f, 0.085f, 0.055f, 0.012f, 0, TEETH, COUNT_OF(TEETH), INK, 0x50204C,
                  0xE0607C},
                 {{0.11f, 1.49f}, {0.085f, 0.085f}, 0.3f, -0.15f, 0xFFFFFF, 0xFFD8A0, INK}},
        &HAIR, &SKIN, 0.19f, 0.21f, 0.05f, coat, .dress = dress, walk, habit, errand, undone, -90});
}
