// The purser: a golden pear in spectacles and a bun, who counts books with her quill and writes
// down the answer. Shut in between two stacks, she comes out as flat as a bookmark.
#include "crew/kit/sailor.h"

enum { FLESH = 0xF0D060, PALE = 0xFFF4C0, DEEP = 0xA06818, GOWN = 0x206050 };
static const Dye SKIN = {FLESH, PALE, 1, 0.5f}, SLEEVE = {GOWN, 0x48A080, 1, 0.6f},
                 HAIR = {0x686078, 0xB8B0C8, 1, 0.5f}, PLUME = {0xE03858, 0xFF98A0, 1, 0.8f};

static const Blob SKULL[] = {{{0, 1.5f, 0.04f}, {0.23f, 0.19f, 0.2f}},
                             {{0, 1.36f, 0.09f}, {0.13f, 0.15f, 0.15f}}};

static Vec3 coat(Vec3 at_m) {
    float collar = 1.13f + 0.02f * cosf(60 * at_m.x) - at_m.y;
    float button = disc((Vec2){at_m.x, 0.11f * (fract(at_m.y / 0.11f) - 0.5f)}, 0, 0, 0.028f);
    Vec3 color = tint(rgb(GOWN), FLESH, inside(max_float(button, -at_m.z), 0.004f));
    return tint(color, LINEN, inside(collar, 0.004f));
}

static Point rim_point(int ring, float around, const void *detail) {
    (void)detail;
    float turn_rad = TAU * (float)ring / 7, radius_m = 0.09f + 0.016f * cosf(TAU * around);
    return (Point){{0.1f + radius_m * cosf(turn_rad), 1.5f + radius_m * sinf(turn_rad),
                    0.27f + 0.016f * sinf(TAU * around)},
                   weights_on(BONE_HEAD)};
}

static void dress(Figure *figure, const Clay *skull) {
    SCULPT_TUBE(figure, dyed(0, 4, &SKIN), SIDEWAYS,
                {clay_front(skull, 0, 1.43f, -0.03f), 0.045f, 0.055f, BONE_HEAD},
                {{0, 1.43f, 0.38f}, 0, 0, BONE_HEAD});
    sculpt_rings(figure, dyed_pair(8, 3, &BLACK), rim_point);
    SCULPT_TUBE(
        figure, dyed(0, 8, &HAIR), SIDEWAYS, {{0, 2.06f, -0.1f}, 0, 0, BONE_HAT},
        {{0, 2, -0.1f}, 0.13f, 0.13f, BONE_HAT}, {{0, 1.87f, -0.08f}, 0.16f, 0.16f, BONE_HAT},
        {{0, 1.76f, -0.04f}, 0.07f, 0.07f, BONE_HEAD}, {{0, 1.66f, 0}, 0.25f, 0.21f, BONE_HEAD},
        {{0, 1.42f, -0.08f}, 0.25f, 0.17f, BONE_HEAD});
    SCULPT_TUBE(figure, dyed(0, 3, &BRASS), FORWARD, {{-0.34f, 1.84f, -0.08f}, 0, 0, BONE_HAT},
                {{0.28f, 2.01f, -0.08f}, 0.03f, 0.03f, BONE_HAT},
                {{0.33f, 2.03f, -0.08f}, 0, 0, BONE_HAT});
    SCULPT_TUBE(figure, dyed(0, 4, &PLUME), SIDEWAYS, IN_RIGHT(0, 0, -0.24f, 0, 0),
                IN_RIGHT(0, 0, 0.12f, 0.022f, 0.022f), IN_RIGHT(0, 0, 0.36f, 0.11f, 0.04f),
                IN_RIGHT(-0.05f, 0, 0.58f, 0.09f, 0.03f), IN_RIGHT(-0.18f, 0, 0.74f, 0, 0));
    SCULPT_TUBE(figure, dyed(0, 6, &WOOD), SIDEWAYS, IN_LEFT(0, 0, 0.17f, 0.08f, 0.08f),
                IN_LEFT(0, 0, -0.08f, 0.03f, 0.03f), IN_LEFT(0, 0, -0.22f, 0.15f, 0.15f),
                IN_LEFT(0, 0, -0.37f, 0.16f, 0.16f), IN_LEFT(0, 0, -0.43f, 0, 0));
}

static HandPose purse_held(void) { return left_fist((Vec3){0.46f, 1.05f, 0.3f}, UPWARD, FORWARD); }

static Pose walk(float time) {
    return strut(time, purse_held(),
                 right_fist((Vec3){-0.42f, 1.1f, 0.32f}, (Vec3){-0.4f, 1, 0}, FORWARD));
}

// Four spines tapped along the shelf, with a nod for each.
static Pose habit(float time) {
    float tap = cosf(4 * TAU * time), along = -cosf(TAU * time);
    return (Pose){.shift_m = {0.2f * along, 0.1f},
                  .belly_deg = {6, 16 * along},
                  .head_deg = {-4 + 7 * tap},
                  .mood = {.gape = 0.3f + 0.3f * tap, .pucker = 0.8f, .frown = 0.6f},
                  .left = purse_held(),
                  .right = right_fist((Vec3){-0.34f, 1.5f - 0.07f * tap, 0.5f + 0.1f * tap},
                                      (Vec3){-0.3f, 0.9f + 0.5f * tap, -0.8f}, (Vec3){0, 1, 1})};
}

static Pose errand(float time) {
    float scrawl = cosf(6 * TAU * time), musing = smoothstep(0.2f, 1, cosf(TAU * (time - 0.8f)));
    Vec3 quill_m = vec3_lerp((Vec3){-0.1f + 0.07f * scrawl, 1.4f, 0.62f},
                             (Vec3){-0.22f, 1.36f, 0.44f}, musing);
    return (Pose){.shift_m = {0, 0.12f},
                  .belly_deg = {20 - 24 * musing},
                  .head_deg = {12 - 24 * musing, 0, 14 * musing},
                  .mood = {.pucker = 0.7f, .frown = 1 - musing, .quizzical = 1.4f * musing},
                  .left = purse_held(),
                  .right = right_fist(quill_m, (Vec3){-0.5f + 0.25f * scrawl, 1, 0}, FORWARD)};
}

static Pose pressed(float time, Vec3 shift_m, Vec3 turn_deg, float curl_deg) {
    return (Pose){time,
                  shift_m,
                  turn_deg,
                  .chest_deg = {0, 0, curl_deg},
                  .stretch = 0.1f,
                  .mood = AGHAST,
                  .left = FLUNG,
                  .right = FLUNG,
                  .flatten = 1};
}

// She is edge on first, so that her thinness shows, and then comes down like a leaf of paper.
static Pose undone(float time) {
    const Pose popped = {0.89f,
                         .shift_m = {0, 0.15f, 0.5f},
                         .stretch = -0.2f,
                         .shrink = -0.12f,
                         .mood = DAZED,
                         .left = LIMP,
                         .right = LIMP};
    return POSE_AT(time, pressed(0, (Vec3){0, 0.1f}, (Vec3){0, 88}, 0),
                   pressed(0.16f, (Vec3){0, 0.2f, 0.3f}, (Vec3){0, 80}, 0),
                   pressed(0.3f, (Vec3){0, 0.45f, 0.6f}, (Vec3){0, -10}, 8),
                   pressed(0.44f, (Vec3){0.35f, 0.2f, 0.7f}, (Vec3){-35, -20, 32}, -12),
                   pressed(0.57f, (Vec3){-0.3f, -0.25f, 0.8f}, (Vec3){-62, 15, -28}, 12),
                   pressed(0.69f, (Vec3){0, -0.76f, 0.9f}, (Vec3){-88}, 0),
                   pressed(0.78f, (Vec3){0, -0.76f, 0.9f}, (Vec3){-86}, 0), popped, squaring_up());
}

int main(void) {
    sailor_save(&(Sailor){
        "purser", 1, FLESH, PALE, DEEP,
        .face = {{{0, 1.45f, 0.05f}, SKULL, COUNT_OF(SKULL)},
                 {1.33f, 0.07f, 0.045f, -0.012f, 0, NULL, 0, 0x701830, 0x50204C, 0xE0607C},
                 {{0.1f, 1.5f}, {0.068f, 0.068f}, 0.6f, 0.2f, 0xFFFFFF, 0xB0E0FF, INK}},
        &HAIR, &SLEEVE, 0.2f, 0.38f, 0.06f, coat, .dress = dress, walk, habit, errand, undone,
        -90});
}
