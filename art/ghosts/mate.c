// The first mate: coral, broad in the shoulder, with a bicorne, an eyepatch, two plaits like
// hawsers, and a cutlass.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0xFF8C78,
    PALE = 0xFFC8B0,
    DEEP = 0xC84058,
    INK = 0x280C28,
    VEST = 0x6C2450,
    HAIR = 0xA81C34,
    GOLD = 0xFFC848,
    WHITE = 0xFFF4EC
};
enum { BONE_LEFT_PLAIT = BONE_FLAP, BONE_RIGHT_PLAIT, BONE_RIGHT_HAND = BONE_HAND + 1 };

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.225f, 0.22f, 0.22f}},
    {{0, 1.37f, 0.07f}, {0.21f, 0.15f, 0.21f}},
    {{0, 1.26f, 0.16f}, {0.09f, 0.075f, 0.1f}},
};

static const Tooth TEETH[] = {{-0.1f, -0.052f, 0.028f, WHITE},
                              {-0.049f, -0.002f, 0.034f, WHITE},
                              {0.002f, 0.049f, 0.034f, WHITE},
                              {0.052f, 0.1f, 0.028f, GOLD}};

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    Vec2 front = {fabsf(at.x), at.y};
    Vec3 color = tint(rgb(FLESH), PALE, 0.7f * smoothstep(0.12f, 0.28f, at.z));
    color = tint(color, DEEP, 0.4f * inside(disc(front, 0.16f, 1.4f, 0.03f), 0.035f));
    color = tint(color, VEST, smoothstep(0.4f, 0.1f, face_from_eye(spot.detail, at)));
    float lashes = leaf(front, (Leaf){{0.15f, 1.515f}, {0.215f, 1.565f}, 0.012f});
    float strap = outline(at.y - 1.575f - 0.62f * at.x, 0.012f);
    color = tint(color, INK, inside(min_float(lashes, strap), 0.003f));
    color = tint(color, 0xC81840, smoothstep(0.3f, 0.285f, spot.along));
    return (Paint){
        tint(color, HAIR, smoothstep(0.1f, 0.08f, at.z - 1.1f * max_float(at.y - 1.52f, 0))), 0.97f,
        0.4f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.335f, 0.115f, 0.055f, 0.02f, 0.16f, TEETH, COUNT_OF(TEETH), 0x500C28, 0x801838,
              0xE86078},
    .eyes = {{0.1f, 1.495f}, {0.074f, 0.07f}, 0.6f, 0.3f, 0xFFFFF0, 0xFFD860, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.1f, 1.485f, 0.25f},
    .brow_m = {0.1f, 1.56f, 0.25f},
    .head_swell = 0.04f,
    .head_shift_m = {0, 0.03f, 0.02f},
    .shoulder_shift_m = {0.1f, 0.04f},
    .flaps = {{BONE_HEAD, {0.22f, 1.42f, 0}, {7, 0, 8}, 0},
              {BONE_HEAD, {-0.22f, 1.42f, 0}, {7, 0, 8}, 0.35f}},
};

static const Dye SKIN = {FLESH, PALE, 0.96f, 0.4f}, LEATHER = {INK, 0x482048, 1},
                 BRASS = {0xD89020, GOLD, 1, 0.8f};

static Paint plait_paint(Spot spot) {
    float twist = fabsf(fract(spot.along * 7 + 1.2f * fabsf(fract(spot.around * 2) - 0.5f)) - 0.5f);
    Vec3 color =
        tint(tint(rgb(HAIR), 0xF05848, 1 - 2.6f * twist), INK, smoothstep(0.42f, 0.5f, twist));
    return (Paint){tint(color, GOLD, inside(outline(spot.along - 0.67f, 0.045f), 0.01f)), 0.98f};
}

static void add_plait(Figure *figure, float side, int bone) {
    SCULPT_TUBE(figure, ((PartDesc){0, 6, plait_paint, NULL, 96, 192}), SIDEWAYS,
                {{0.17f * side, 1.6f, 0.04f}, 0.06f, 0.09f, BONE_HEAD},
                {{0.245f * side, 1.42f, 0.06f}, 0.066f, 0.075f, BONE_HEAD},
                {{0.26f * side, 1.25f, 0.17f}, 0.062f, 0.06f, bone},
                {{0.25f * side, 1.08f, 0.27f}, 0.055f, 0.055f, bone},
                {{0.26f * side, 0.95f, 0.3f}, 0.032f, 0.032f, bone},
                {{0.27f * side, 0.87f, 0.3f}, 0.062f, 0.055f, bone},
                {{0.32f * side, 0.75f, 0.3f}, 0, 0, bone});
}

static float hat_top_m(float x_m) {
    return 1.63f + 0.37f * expf(-x_m * x_m / 0.085f) + 0.1f * x_m * x_m;
}

static Paint hat_paint(Spot spot) {
    Vec2 at = {spot.at_m.x, spot.at_m.y};
    Vec3 color = tint(rgb(0x401840), VEST, spot.normal.y);
    color = tint(color, GOLD, inside(outline(fabsf(spot.around - 0.5f) - 0.5f, 0.045f), 0.005f));
    float cockade = disc(at, 0, 1.79f, 0.062f);
    if (spot.at_m.z > 0)
        color =
            tint(tint(color, GOLD, inside(cockade, 0.003f)), DEEP, inside(cockade + 0.03f, 0.003f));
    return (Paint){color, 0.98f, 0.3f};
}

// Slices from tip to tip, each a rounded wedge.
static Point hat_point(int ring, float around, const void *unused) {
    (void)unused;
    static const float slices_m[] = {0.6f,   0.5f,   0.36f,  0.24f, 0.12f, 0,
                                     -0.12f, -0.24f, -0.36f, -0.5f, -0.6f};
    static const Vec2 wedge[] = {{0, 1}, {0.5f, 0.8f}, {1, 0.05f},
                                 {0, 0}, {-1, 0.05f},  {-0.5f, 0.8f}};
    float x_m = slices_m[ring], size = 1 - x_m * x_m / 0.36f,
          brim_m = 1.62f - 0.05f * sinf(PI * fabsf(x_m) / 0.6f);
    Vec2 at = wedge[lroundf(around * 6)];
    float top_m = size > 0.01f ? hat_top_m(x_m) : brim_m;
    return (Point){{x_m, lerp(brim_m, top_m, at.y), 0.02f + 0.235f * size * at.x},
                   weights_on(BONE_HEAD)};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 20);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &LEATHER), 0.015f);
    sculpt_blob(
        figure, dyed(4, 6, &SKIN),
        (Blob){
            clay_front(&FACE.skull, 0, 1.42f, 0.005f), {0.032f, 0.036f, 0.05f}, {-20}, BONE_HEAD});
    sculpt_blob(figure, dyed(4, 8, &LEATHER),
                (Blob){clay_front(&FACE.skull, -0.1f, 1.49f, 0.02f),
                       {0.105f, 0.098f, 0.05f},
                       {0, -24},
                       BONE_HEAD});
    sculpt_rings(figure, (PartDesc){11, 6, hat_paint, NULL, 288, 320}, hat_point);
    add_plait(figure, 1, BONE_LEFT_PLAIT);
    add_plait(figure, -1, BONE_RIGHT_PLAIT);
}

static Paint vest_paint(Spot spot) {
    Vec2 at = {fabsf(spot.at_m.x), spot.at_m.y};
    Vec3 color = rgb(VEST);
    bool front = spot.at_m.z > 0;
    if (front) {
        float edge = at.x - 0.04f - 0.3f * (at.y - 0.8f);
        float lace = max_float(outline(fabsf(fract(at.y / 0.08f) - 0.5f) * 0.16f - at.x, 0.009f),
                               at.y - 1.04f);
        color = tint(tint(color, WHITE, inside(edge, 0.003f)), INK,
                     inside(max_float(lace, edge), 0.003f));
        color = tint(color, GOLD, inside(outline(edge, 0.01f), 0.003f));
    }
    color = tint(color, FLESH, inside(1.17f + 0.4f * at.x - at.y, 0.003f));
    color = tint(color, INK, inside(outline(at.y - 0.78f, 0.045f), 0.003f));
    float buckle = outline(max_float(at.x - 0.05f, fabsf(at.y - 0.78f) - 0.036f), 0.012f);
    return (Paint){tint(color, GOLD, front ? inside(buckle, 0.003f) : 0), 0.92f};
}

// An anchor on the shoulder, and an iron on the wrist.
static Paint arm_paint(Spot spot) {
    Vec2 ink = {fabsf(spot.at_m.z), spot.at_m.x - 0.32f};
    float flukes = max_float(outline(disc(ink, 0, 0.005f, 0.052f), 0.008f), 0.018f - ink.y);
    float shank = max_float(ink.x - 0.008f, fabsf(ink.y) - 0.06f);
    float stock = max_float(ink.x - 0.03f, outline(ink.y + 0.03f, 0.007f));
    float anchor =
        spot.at_m.y > ARM_Y_M ? inside(min_float(flukes, min_float(shank, stock)), 0.002f) : 0;
    Vec3 color = tint(tint(rgb(FLESH), PALE, 0.5f * spot.normal.y), HAIR, anchor);
    return (Paint){tint(color, 0x484060, inside(outline(spot.at_m.x - 0.66f, 0.04f), 0.003f)),
                   0.92f};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.036f, 1.11f, 4};
    static const Tail tail = {FLESH, 0xFF4888, PALE, 0.25f, 12, 8};
    static const Dye steel = {0xB0C0E0, 0xFFFFFF, 1, 1};
    SCULPT_TUBE(
        figure, ((PartDesc){0, 12, vest_paint, NULL, 560, 240}), SIDEWAYS,
        {{0, 1.34f, 0.02f}, 0.085f, 0.085f, BONE_CHEST}, {{0, 1.23f, 0}, 0.24f, 0.14f, BONE_CHEST},
        {{0, 1.08f, 0.02f}, 0.32f, 0.235f, BONE_CHEST}, {{0, 0.92f, 0}, 0.245f, 0.21f, BONE_CHEST},
        {{0, 0.82f, 0}, 0.245f, 0.215f, BONE_BELLY}, {{0, 0.72f, 0}, 0.265f, 0.235f, BONE_BELLY});
    hands_sculpt_arms(figure, (PartDesc){0, 7, arm_paint, NULL, 168, 240, true}, 0.115f, 0.09f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
    // The cutlass leaves the fist on the thumb's side.
    const float x_m = -KNUCKLE_X_M + 0.02f, y_m = ARM_Y_M - 0.06f;
    sculpt_blob(figure, dyed(4, 6, &BRASS),
                (Blob){{x_m, y_m, 0.15f}, {0.13f, 0.1f, 0.04f}, {0}, BONE_RIGHT_HAND});
    SCULPT_TUBE(figure, dyed(0, 4, &steel), SIDEWAYS,
                {{x_m, y_m, 0.15f}, 0.04f, 0.018f, BONE_RIGHT_HAND},
                {{x_m - 0.03f, y_m, 0.45f}, 0.06f, 0.018f, BONE_RIGHT_HAND},
                {{x_m - 0.01f, y_m, 0.74f}, 0.09f, 0.018f, BONE_RIGHT_HAND},
                {{x_m + 0.13f, y_m, 0.98f}, 0, 0, BONE_RIGHT_HAND});
}

static const HandPose ON_HIP = {{0.4f, 0.82f, 0.06f}, {-0.7f, -0.5f, 0.4f}, {0, -0.4f, -1}, 1};
static const HandPose PARRYING = {{0.42f, 1.02f, 0.48f}, {0.35f, 1, 0}, {0, 0, 1}, 1};

// Fist on hip, blade across her body, looking the player up and down.
static Pose idle(float time) {
    float phase_rad = TAU * time, look = sinf(phase_rad);
    Pose pose = {.shift_m = {0, 0.03f * sinf(phase_rad + 1)},
                 .belly_deg = {-4, 8, 3 * look},
                 .head_deg = {4 + 6 * cosf(phase_rad), -8 + 8 * look, -6},
                 .mood = {.gape = -0.1f, .quizzical = 0.6f + 0.5f * look},
                 .left = ON_HIP,
                 .right = PARRYING};
    pose.right.wrist_m.y -= 0.16f;
    pose.right.fingers.x += 0.15f * sinf(2 * phase_rad);
    return pose;
}

// A fencer's advance, with the free hand up behind.
static Pose advance(float time) {
    float phase_rad = TAU * time, step = sinf(phase_rad);
    Pose pose = {
        .shift_m = {0.03f * cosf(phase_rad), 0.03f * sinf(2 * phase_rad), 0.04f * step},
        .belly_deg = {10, 14, 3 * step},
        .head_deg = {-6, -14},
        .trail = 0.7f,
        .mood = {.gape = 0.15f, .frown = 0.8f},
        .left = {{0.72f, 1.25f + 0.04f * step, -0.12f}, {0.3f, 1, 0.2f}, {-0.6f, 0, 1}, 0.4f},
        .right = PARRYING};
    pose.right.wrist_m.y -= 0.08f + 0.03f * step;
    return pose;
}

// Turns the beam with the flat of the blade.
static Pose guard(float time) {
    float shiver = sinf(TAU * time);
    return (Pose){.shift_m = {0.01f * shiver, -0.03f},
                  .belly_deg = {2},
                  .head_deg = {8, 0, 6},
                  .mood = {.gape = 0.3f, .frown = 1, .squint = 0.5f},
                  .left = {{0.42f, 1.2f, 0.44f}, {0, 1, 0}, {0, 0, 1}, 0.1f},
                  .right = {{0.5f, 1.3f + 0.01f * shiver, 0.46f}, {0, 1, 0}, {0, 0, 1}, 1}};
}

static Pose blade_aloft(float time, float reach) {
    return (Pose){time,
                  .shift_m = {0, 0.14f * reach, -0.14f},
                  .belly_deg = {-10 * reach, -12, -8 * reach},
                  .head_deg = {14, 12},
                  .stretch = 0.1f * reach,
                  .mood = {.gape = 1.2f * reach, .frown = 1, .squint = -0.15f},
                  .left = {{0.55f + 0.3f * reach, 1.15f, 0.3f}, {0.7f, 0.6f, 0.3f}, {0, 0, 1}, 0},
                  .right = {{0.72f, 1.3f + 0.42f * reach, 0}, {1, 0.45f * reach, 0}, {0, 0, 1}, 1}};
}

static Pose windup(float time) {
    const Pose keys[] = {
        advance(0),
        {0.16f, .shift_m = {0, -0.1f}, .belly_deg = {14, 24}, .head_deg = {-10, -20},
         .stretch = -0.12f, .mood = {.frown = 1, .squint = 0.5f}, .left = ON_HIP,
         .right = {{0.2f, 0.9f, 0.42f}, {0, 1, 0.3f}, {0, 0, 1}, 1}},
        blade_aloft(0.46f, 1.2f),
        blade_aloft(0.72f, 0.92f),
        blade_aloft(1, 1.05f),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// One great cut, which carries her round and leaves her open and out of breath.
static Pose attack(float time) {
    const HandPose behind = {{0.75f, 1.1f, -0.2f}, {1, 0, -0.4f}, {0, -1, 0}, 0.3f};
    const HandPose spent = {{0.35f, 0.8f, 0.4f}, {0.1f, -1, -0.3f}, {-1, 0, 0.3f}, 1};
    const Pose keys[] = {
        blade_aloft(0, 1.05f),
        {0.2f, .shift_m = {0, 0.12f}, .belly_deg = {14, 6}, .head_deg = {-10}, .stretch = 0.14f,
         .trail = 0.8f, .mood = {.gape = 1.4f, .frown = 1.2f}, .left = behind,
         .right = {{0.42f, 1.55f, 0.55f}, {0.3f, 0, 1}, {-1, 0, 0.3f}, 1}},
        {0.42f, .belly_deg = {26, 32}, .head_deg = {-20, -26}, .stretch = -0.08f, .trail = 1,
         .mood = {.frown = 1, .squint = 0.5f}, .left = behind, .right = spent},
        {0.86f, .shift_m = {0, -0.06f}, .belly_deg = {18, 10}, .head_deg = {-8, -8},
         .mood = {.gape = 0.8f, .wail = 0.5f, .surprise = 0.6f}, .left = ON_HIP, .right = spent},
        pose_at(1, advance(0)),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

static Pose conjuring(float time, float height) {
    return (Pose){time,
                  .shift_m = {0, 0.2f * height},
                  .belly_deg = {-8 * height, 14},
                  .head_deg = {10, -14},
                  .stretch = 0.12f * height,
                  .mood = {.gape = height, .frown = 0.6f, .surprise = 0.5f},
                  .left = {{0.66f, 1.3f + 0.52f * height, -0.05f},
                           {0.7f, 0.6f, -0.3f},
                           {-0.4f, 1, 0.3f},
                           0.25f},
                  .right = {{0.42f, 1.1f, 0.5f}, {0.1f, -1, 0.25f}, {-1, 0, 0}, 1}};
}

// One hand calls the books up while the blade points out their way; then she lets fly.
static Pose cast(float time) {
    Pose thrown = conjuring(1, 0);
    thrown.belly_deg = (Vec3){22, -16, 0};
    thrown.left = (HandPose){{0.3f, 1.4f, 0.65f}, {0, 0.6f, 1}, {0, -1, 0.6f}, 0};
    const Pose keys[] = {advance(0),
                         conjuring(0.12f, -0.3f),
                         conjuring(0.36f, 1.15f),
                         conjuring(0.6f, 0.92f),
                         conjuring(0.88f, 1.25f),
                         thrown};
    return pose_between(keys, COUNT_OF(keys), time);
}

// A bow, and a pirouette.
static Pose hide(float time) {
    Pose spun = blade_aloft(1, 1), halfway = blade_aloft(0.6f, 1);
    halfway.belly_deg = (Vec3){0, 130, 0};
    spun.belly_deg = (Vec3){0, 360, 0};
    spun.stretch = 0.5f;
    spun.shrink = 0.3f;
    spun.coil = 0.8f;
    const Pose keys[] = {idle(0),
                         {0.25f, .belly_deg = {28}, .stretch = -0.15f, .mood = {.squint = 0.8f},
                          .left = ON_HIP, .right = PARRYING},
                         halfway,
                         spun};
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 20, 2, true},  {"move", advance, 10, 1, true},
                                 {"guard", guard, 4, 1, true}, {"windup", windup, 12, 1},
                                 {"attack", attack, 12, 1},    {"cast", cast, 14, 2},
                                 {"hide", hide, 10, 1}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"mate", 1.2f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
