// The lurker: a drowned thing, ice blue, with weed for hair, lamps for eyes and arms to the floor.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0x90CCFF,
    PALE = 0xE8F8FF,
    DEEP = 0x3868D0,
    INK = 0x080C2C,
    WEED = 0x147C74,
    FROND = 0x40C098
};
enum { BONE_LEFT_LOCKS = BONE_FLAP, BONE_RIGHT_LOCKS, BONE_BACK_LOCKS };
enum { SCALP_RINGS = 5, SCALP_SIDES = 16 };

static const Blob SKULL[] = {
    {{0, 1.53f, 0.04f}, {0.235f, 0.23f, 0.22f}},
    {{0, 1.35f, 0.07f}, {0.205f, 0.2f, 0.2f}},
};

static const Tooth TEETH[] = {
    {-0.14f, -0.09f, 0.05f, PALE},    {-0.09f, -0.03f, 0.066f, PALE},
    {-0.03f, 0.03f, 0.052f, PALE},    {0.03f, 0.09f, 0.066f, PALE},
    {0.09f, 0.14f, 0.05f, PALE},      {-0.115f, -0.065f, -0.04f, PALE},
    {-0.055f, -0.005f, -0.04f, PALE}, {0.005f, 0.055f, -0.04f, PALE},
    {0.065f, 0.115f, -0.04f, PALE},
};

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    Vec3 color = tint(rgb(FLESH), PALE, 0.8f * smoothstep(0.1f, 0.26f, at.z));
    color = tint(color, DEEP, 0.7f * smoothstep(0.45f, 0, face_from_eye(spot.detail, at)));
    float nostril =
        at.z > 0 ? inside(disc((Vec2){fabsf(at.x), at.y}, 0.018f, 1.395f, 0.009f), 0.003f) : 0;
    return (Paint){tint(color, INK, nostril), 0.96f, 0.3f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.335f, 0.155f, 0.115f, 0.04f, 0, TEETH, COUNT_OF(TEETH), INK, 0x182868, 0x4060B8,
              true},
    .eyes = {{0.102f, 1.505f}, {0.086f, 0.104f}, 0.95f, 0.1f, INK, 0x141C50, INK, 0xFFE860},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.102f, 1.505f, 0.25f},
    .brow_m = {0.1f, 1.6f, 0.25f},
    .head_swell = 0.12f,
    .hand_swell = 0.12f,
    .head_shift_m = {0, -0.03f, 0.14f},
    .shoulder_shift_m = {0, 0.12f},
    .flaps = {{BONE_HEAD, {0.22f, 1.5f, 0}, {8, 0, 9}, 0},
              {BONE_HEAD, {-0.22f, 1.5f, 0}, {8, 0, 9}, 0.3f},
              {BONE_HEAD, {0, 1.5f, -0.2f}, {10, 6, 5}, 0.55f}},
};

static Paint weed_paint(Spot spot) {
    float strand = 0.5f + 0.5f * cosf(TAU * 16 * spot.around + 2 * sinf(9 * spot.along));
    return (Paint){tint(rgb(WEED), FROND, 0.45f * strand + 0.25f * spot.along), 0.98f};
}

// A cap of weed, with a ragged fringe that comes down lower behind.
static Point scalp_point(int ring, float around, const void *unused) {
    (void)unused;
    static const Vec2 profile[SCALP_RINGS] = {
        {0, 0.04f}, {22, 0.04f}, {44, 0.04f}, {62, 0.04f}, {72, -0.01f}};
    float tatter_deg = ring >= SCALP_RINGS - 2 && lroundf(around * SCALP_SIDES) % 2 == 0 ? 13 : 0;
    Vec3 direction = turned(UPWARD, (Vec3){profile[ring].x + tatter_deg, 360 * around, 0});
    return (Point){clay_toward(&FACE.skull, turned(direction, (Vec3){-30, 0, 0}), profile[ring].y),
                   weights_on(BONE_HEAD)};
}

// `bearing_deg` goes round the head from the nose toward the left ear.
static void add_lock(Figure *figure, float bearing_deg, float length_m, int bone) {
    // Out from the head's middle, the share of the way down, and half its width.
    static const Vec3 stations[] = {{0.15f, 0, 0.04f},     {0.255f, 0.2f, 0.075f},
                                    {0.26f, 0.45f, 0.05f}, {0.32f, 0.7f, 0.062f},
                                    {0.3f, 0.88f, 0.035f}, {0.37f, 1, 0}};
    Vec3 turn_deg = {0, bearing_deg, 0};
    Knot knots[COUNT_OF(stations)];
    for (size_t i = 0; i < COUNT_OF(stations); i++) {
        Vec3 at_m = turned((Vec3){0, 1.72f - length_m * stations[i].y, stations[i].x}, turn_deg);
        knots[i] = (Knot){vec3_add(at_m, (Vec3){0, 0, 0.03f}), stations[i].z, 0.6f * stations[i].z,
                          i < 2 ? BONE_HEAD : bone};
    }
    sculpt_tube(figure, (PartDesc){0, 4, weed_paint, NULL, 96, 64}, turned(SIDEWAYS, turn_deg),
                knots, COUNT_OF(knots));
}

static Paint ribs_paint(Spot spot) {
    Vec3 at = spot.at_m;
    float rib = inside(outline(fract((at.y + 0.5f * fabsf(at.x)) / 0.075f) - 0.5f, 0.2f), 0.1f);
    float cage = smoothstep(0.93f, 0.98f, at.y) * smoothstep(1.22f, 1.17f, at.y) *
                 smoothstep(0.015f, 0.035f, fabsf(at.x));
    return (Paint){tint(tint(rgb(FLESH), PALE, 0.4f * spot.normal.z), DEEP, 0.8f * rib * cage),
                   0.8f};
}

static void add_parts(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.026f, 1.27f, 4};
    static const Tail tail = {FLESH, DEEP, PALE, 0.125f, 14, 8};
    static const Dye skin = {FLESH, PALE, 0.88f, 0.3f};
    face_sculpt(figure, &FACE, 22);
    sculpt_rings(figure, (PartDesc){SCALP_RINGS, SCALP_SIDES, weed_paint, NULL, 320, 96},
                 scalp_point);
    add_lock(figure, 72, 0.8f, BONE_LEFT_LOCKS);
    add_lock(figure, 112, 0.62f, BONE_LEFT_LOCKS);
    add_lock(figure, 158, 0.75f, BONE_BACK_LOCKS);
    add_lock(figure, 204, 0.6f, BONE_BACK_LOCKS);
    add_lock(figure, 248, 0.85f, BONE_RIGHT_LOCKS);
    add_lock(figure, 288, 0.64f, BONE_RIGHT_LOCKS);
    SCULPT_TUBE(
        figure, ((PartDesc){0, 10, ribs_paint, NULL, 320, 240}), SIDEWAYS,
        {{0, 1.38f, 0.04f}, 0, 0, BONE_CHEST}, {{0, 1.27f, -0.01f}, 0.2f, 0.14f, BONE_CHEST},
        {{0, 1.12f, -0.01f}, 0.205f, 0.16f, BONE_CHEST}, {{0, 0.98f, 0}, 0.15f, 0.13f, BONE_CHEST},
        {{0, 0.85f, 0}, 0.11f, 0.1f, BONE_BELLY});
    hands_sculpt_arms(figure, dyed_pair(0, 6, &skin), 0.056f, 0.046f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static HandPose trailing(float phase_rad) {
    return (HandPose){{0.56f + 0.03f * sinf(phase_rad), 0.62f, 0.2f + 0.08f * cosf(phase_rad)},
                      {0.2f, -1, 0.4f + 0.3f * sinf(phase_rad)},
                      {-0.3f, -0.3f, -1},
                      0.25f + 0.12f * sinf(2 * phase_rad)};
}

// Hangs like washing, and snaps its head from one tilt to the other.
static Pose idle(float time) {
    const Pose keys[] = {
        {0, .head_deg = {-14, 0, 22}},
        {0.32f, .head_deg = {-14, 6, 26}, .mood = {.gape = 0.3f}},
        {0.42f, .head_deg = {-12, -4, -34}, .mood = {.squint = -0.2f}},
        {0.5f, .head_deg = {-14, -4, -24}},
        {0.75f, .head_deg = {-14, -8, -26}, .mood = {.gape = 0.4f}},
        {0.833f, .head_deg = {-8}, .mood = {.squint = 1}},
        {0.92f, .head_deg = {-14, 0, 28}},
        {1, .head_deg = {-14, 0, 22}},
    };
    Pose pose = pose_between(keys, COUNT_OF(keys), time);
    pose.shift_m.y = 0.05f + 0.04f * sinf(TAU * time);
    pose.belly_deg.x = 14;
    pose.left = trailing(TAU * time);
    pose.right = trailing(TAU * time - 2);
    return pose;
}

static HandPose hauling(float phase_rad) {
    return (HandPose){{0.66f - 0.1f * sinf(phase_rad), 1.3f + 0.2f * sinf(phase_rad + 0.8f),
                       0.5f + 0.16f * sinf(phase_rad)},
                      {0.45f, 0.7f + 0.5f * cosf(phase_rad), 0.6f},
                      {0, -0.6f, 1},
                      0.25f - 0.2f * cosf(phase_rad - 0.8f)};
}

// Hauls itself through the air, hand over hand.
static Pose crawl(float time) {
    float phase_rad = TAU * time, sway = sinf(phase_rad);
    return (Pose){.shift_m = {0.05f * sway, 0.06f, -0.2f},
                  .belly_deg = {40, 0, 6 * sway},
                  .chest_deg = {0, -10 * sway},
                  .head_deg = {-42, 8 * sway, 12 * cosf(phase_rad)},
                  .trail = 0.5f,
                  .mood = {.gape = 0.35f + 0.2f * sinf(2 * phase_rad)},
                  .left = hauling(phase_rad),
                  .right = hauling(phase_rad + PI)};
}

static Pose spread(float time, float size) {
    HandPose hooked = {{0.5f + 0.55f * size, 1.3f + 0.32f * size, 0.05f},
                       {0.8f, -0.5f, 0.35f},
                       {-0.5f, -0.4f, 0.7f},
                       0.75f - 0.55f * size};
    return (Pose){time,
                  .shift_m = {0, 0.16f * size, -0.15f},
                  .belly_deg = {-10 * size},
                  .head_deg = {16},
                  .stretch = 0.16f * size,
                  .mood = {.gape = 1.2f * size, .frown = 1, .squint = -0.15f},
                  .left = hooked,
                  .right = hooked};
}

// Folds up small, and then opens to twice its width.
static Pose windup(float time) {
    const HandPose folded = {{0.2f, 1.1f, 0.42f}, {-0.6f, 0.8f, 0.3f}, {-0.5f, -0.5f, 0.5f}, 0.7f};
    const Pose keys[] = {
        crawl(0),
        {0.18f, .shift_m = {0, -0.16f, -0.1f}, .belly_deg = {30}, .head_deg = {-20},
         .stretch = -0.2f, .mood = {.gape = -0.3f, .squint = 0.6f}, .left = folded,
         .right = folded},
        spread(0.5f, 1.2f),
        spread(0.75f, 0.92f),
        spread(1, 1),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// The arms shut like scissors.
static Pose attack(float time) {
    const HandPose wide = {{0.85f, 1.6f, 0.5f}, {0.2f, 0.7f, 0.7f}, {-1, -0.2f, 0.5f}, 0.1f};
    const HandPose shut = {{0.05f, 1.35f, 0.8f}, {-0.8f, 0.3f, 0.5f}, {-0.6f, -0.3f, -0.6f}, 0.6f};
    const Pose keys[] = {
        spread(0, 1),
        {0.2f, .shift_m = {0, 0.15f}, .belly_deg = {26}, .head_deg = {-26}, .stretch = 0.2f,
         .trail = 1, .mood = {.gape = 1.5f, .frown = 1}, .left = wide, .right = wide},
        {0.48f, .shift_m = {0, 0.08f}, .belly_deg = {44}, .head_deg = {-46}, .stretch = -0.08f,
         .trail = 1, .mood = {.gape = -0.3f, .squint = 0.5f}, .left = shut, .right = shut},
        pose_at(1, crawl(0)),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// Gathers itself, and dives with its hands together.
static Pose hide(float time) {
    const HandPose diving = {{0.12f, 1.95f, 0.2f}, {-0.2f, 1, 0.1f}, {-1, 0, 0.2f}, 0};
    const Pose keys[] = {
        idle(0),
        {0.25f, .shift_m = {0, -0.12f}, .belly_deg = {20}, .stretch = -0.2f,
         .mood = {.squint = 0.6f}, .left = hauling(0), .right = hauling(0)},
        {0.6f, .shift_m = {0, 0.1f}, .belly_deg = {10, 140}, .stretch = 0.3f, .coil = 0.3f,
         .left = diving, .right = diving},
        {1, .belly_deg = {10, 360}, .stretch = 0.5f, .shrink = 0.3f, .coil = 0.8f, .left = diving,
         .right = diving},
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 24, 2, true},
                                 {"move", crawl, 10, 1, true},
                                 {"windup", windup, 12, 1},
                                 {"attack", attack, 10, 1},
                                 {"hide", hide, 10, 1}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_parts(&figure);
    animations_save(&figure, (AnimationSet){"lurker", 1, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
