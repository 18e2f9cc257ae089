// The thief: small and lilac, all nose and grin, in a mask and a stocking cap, under a sack of
// books.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0xC8A0FF,
    PALE = 0xF4E4FF,
    DEEP = 0x7848D0,
    INK = 0x180C34,
    CAP = 0x5C30B0,
    BURLAP = 0xA8703C,
    CREAM = 0xFFF8EC
};
enum { BONE_CAP = BONE_FLAP, BONE_BOBBLE, BONE_SACK, BONE_TIES };

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.225f, 0.22f, 0.22f}},
    {{0, 1.37f, 0.07f}, {0.225f, 0.15f, 0.21f}},
    {{0, 1.25f, 0.17f}, {0.075f, 0.085f, 0.1f}},
};

static const Tooth TEETH[] = {
    {-0.15f, -0.105f, 0.03f, CREAM},   {-0.1f, -0.053f, 0.036f, CREAM},
    {-0.049f, -0.002f, 0.052f, CREAM}, {0.002f, 0.049f, 0.052f, CREAM},
    {0.053f, 0.1f, 0.036f, CREAM},     {0.105f, 0.15f, 0.03f, CREAM},
};

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    float half_m = 0.04f + 0.052f * smoothstep(0.15f, 0.03f, fabsf(fabsf(at.x) - 0.11f)) *
                               smoothstep(0, 0.15f, at.z);
    float mask = inside(outline(at.y - 1.505f, half_m), 0.004f);
    Vec3 color = tint(rgb(FLESH), PALE, 0.7f * smoothstep(0.1f, 0.28f, at.z));
    return (Paint){tint(color, INK, mask), 0.97f, 0.3f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.325f, 0.17f, 0.075f, 0.065f, -0.14f, TEETH, COUNT_OF(TEETH), INK, 0x501858,
              0xE870A0},
    .eyes = {{0.1f, 1.505f}, {0.072f, 0.066f}, 0.42f, 0.3f, 0xFFFFF0, 0xFFE070, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.1f, 1.495f, 0.25f},
    .brow_m = {0.1f, 1.57f, 0.25f},
    .head_swell = 0.14f,
    .head_shift_m = {0, -0.02f, 0.07f},
    .shoulder_shift_m = {-0.07f},
    .flaps = {{BONE_HEAD, {0.05f, 1.8f, -0.05f}, {5, 8, 7}, 0},
              {BONE_CAP, {0.34f, 1.88f, -0.14f}, {12, 10, 18}, 0.25f},
              {BONE_CHEST, {-0.2f, 1.3f, -0.05f}, {4, 3, 5}, 0.3f},
              {BONE_HEAD, {0, 1.5f, -0.18f}, {14, 22, 0}, 0.1f}},
};

static const Dye SKIN = {FLESH, PALE, 0.92f, 0.3f}, WOOL = {0xE0D0F8, CREAM, 0.98f, 0.4f},
                 SILK = {INK, CAP, 1};

static Paint cap_paint(Spot spot) {
    float rib = 0.12f * cosf(TAU * 22 * spot.around);
    if (spot.along < 0.2f) return (Paint){shade(rgb(0xE0D0F8), rib), 0.98f, 0.3f};
    return (Paint){
        tint(rgb(CAP), 0x9868E8, inside(outline(fract(spot.along * 6) - 0.5f, 0.16f), 0.03f)),
        0.98f};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 20);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &SILK), 0.016f);
    SCULPT_TUBE(figure, dyed(0, 6, &SKIN), SIDEWAYS, {{0, 1.44f, 0.22f}, 0.045f, 0.05f, BONE_HEAD},
                {{0, 1.43f, 0.34f}, 0.038f, 0.04f, BONE_HEAD},
                {{0, 1.435f, 0.44f}, 0.024f, 0.024f, BONE_HEAD},
                {{0, 1.46f, 0.52f}, 0, 0, BONE_HEAD});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &SKIN), UPWARD,
                {{0.19f, 1.46f, 0.03f}, 0.04f, 0.025f, BONE_HEAD},
                {{0.27f, 1.48f, 0.01f}, 0.055f, 0.022f, BONE_HEAD},
                {{0.38f, 1.56f, -0.04f}, 0, 0, BONE_HEAD});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &SILK), UPWARD,
                {{0, 1.5f, -0.17f}, 0.025f, 0.02f, BONE_TIES},
                {{0.1f, 1.49f, -0.3f}, 0.04f, 0.018f, BONE_TIES},
                {{0.18f, 1.42f, -0.45f}, 0, 0, BONE_TIES});
    SCULPT_TUBE(figure, ((PartDesc){0, 10, cap_paint, NULL, 352, 256}), SIDEWAYS,
                {{0, 1.595f, 0.01f}, 0.235f, 0.235f, BONE_HEAD},
                {{0, 1.66f, 0}, 0.235f, 0.235f, BONE_HEAD},
                {{0.02f, 1.75f, -0.02f}, 0.18f, 0.185f, BONE_HEAD},
                {{0.09f, 1.87f, -0.06f}, 0.125f, 0.13f, BONE_CAP},
                {{0.22f, 1.94f, -0.1f}, 0.085f, 0.09f, BONE_CAP},
                {{0.36f, 1.91f, -0.14f}, 0.055f, 0.055f, BONE_BOBBLE},
                {{0.46f, 1.8f, -0.16f}, 0.025f, 0.025f, BONE_BOBBLE});
    sculpt_blob(figure, dyed(5, 6, &WOOL),
                (Blob){{0.48f, 1.75f, -0.16f}, {0.08f, 0.08f, 0.08f}, {0}, BONE_BOBBLE});
}

static Paint sack_paint(Spot spot) {
    Vec2 uv = {spot.around, spot.along};
    float gathered =
        smoothstep(0.55f, 0.2f, spot.along) * (0.5f + 0.5f * cosf(TAU * 9 * spot.around));
    Vec3 color = shade(rgb(BURLAP), 0.06f * daubs(uv, 8, 5, 1) - 0.35f * gathered);
    Vec2 on_patch = {fabsf(fract(uv.x * 3) - 0.5f), fabsf(uv.y - 0.62f) * 1.7f};
    float patch = max_float(on_patch.x, on_patch.y) - 0.14f;
    float stitch = max_float(outline(patch, 0.03f),
                             outline(min_float(on_patch.x, on_patch.y) - 0.06f, 0.009f));
    color = tint(tint(color, 0xD8B074, inside(patch, 0.005f)), INK, inside(stitch, 0.004f));
    return (Paint){tint(color, INK, smoothstep(0.13f, 0.1f, spot.along)), 0.98f};
}

// A tube of four sides is a slab, if it is set on its corner.
static void add_book(Figure *figure, const Dye *cover, Vec3 foot_m, Vec3 lean) {
    Vec3 top_m = vec3_add_scaled(foot_m, lean, 0.3f);
    SCULPT_TUBE(figure, dyed(0, 4, cover), ((Vec3){1, 0, 1}), {foot_m, 0.085f, 0.085f, BONE_SACK},
                {top_m, 0.085f, 0.085f, BONE_SACK},
                {vec3_add_scaled(top_m, lean, 0.004f), 0, 0, BONE_SACK});
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.028f, 1.17f, 4};
    static const Tail tail = {FLESH, DEEP, PALE, 0.165f, 14, 8};
    static const Dye red = {0xC83848, 0xFF8878, 1, 0.4f}, green = {0x289868, 0x80D8A0, 1, 0.4f};
    SCULPT_TUBE(figure, dyed(0, 8, &SKIN), SIDEWAYS, {{0, 1.32f, 0.04f}, 0.07f, 0.07f, BONE_CHEST},
                {{0, 1.14f, 0}, 0.17f, 0.13f, BONE_CHEST}, {{0, 1, 0}, 0.155f, 0.135f, BONE_CHEST},
                {{0, 0.84f, 0}, 0.15f, 0.135f, BONE_BELLY});
    SCULPT_TUBE(figure, ((PartDesc){0, 10, sack_paint, NULL, 480, 256}), SIDEWAYS,
                {{-0.46f, 1.42f, -0.26f}, 0, 0, BONE_SACK},
                {{-0.47f, 1.52f, -0.26f}, 0.2f, 0.18f, BONE_SACK},
                {{-0.46f, 1.42f, -0.26f}, 0.14f, 0.13f, BONE_SACK},
                {{-0.46f, 1.29f, -0.28f}, 0.28f, 0.25f, BONE_SACK},
                {{-0.45f, 1.08f, -0.3f}, 0.36f, 0.32f, BONE_SACK},
                {{-0.43f, 0.87f, -0.3f}, 0.27f, 0.25f, BONE_SACK},
                {{-0.42f, 0.78f, -0.3f}, 0, 0, BONE_SACK});
    SCULPT_TUBE(figure, dyed(0, 4, &SILK), SIDEWAYS,
                {{-0.4f, 1.42f, -0.18f}, 0.025f, 0.025f, BONE_SACK},
                {{-0.2f, 1.24f, 0.03f}, 0.03f, 0.02f, BONE_CHEST},
                {{-0.03f, 1.06f, 0.15f}, 0.03f, 0.02f, BONE_CHEST},
                {{0.15f, 0.9f, 0.05f}, 0.03f, 0.02f, BONE_BELLY});
    add_book(figure, &red, (Vec3){-0.52f, 1.42f, -0.24f}, (Vec3){-0.45f, 0.9f, 0});
    add_book(figure, &green, (Vec3){-0.43f, 1.44f, -0.3f}, (Vec3){0, 1, -0.2f});
    hands_sculpt_arms(figure, dyed_pair(0, 6, &SKIN), 0.05f, 0.046f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static const HandPose ON_STRAP = {{0.24f, 1, 0.2f}, {-0.8f, 0.6f, 0.1f}, {0, 0, -1}, 0.9f};

// Wrist high and fingers dangling, as if on tiptoe.
static HandPose pilfering(float phase_rad) {
    return (HandPose){{0.36f, 1.16f + 0.05f * sinf(phase_rad), 0.3f + 0.06f * cosf(phase_rad)},
                      {0.3f, -0.35f + 0.25f * cosf(phase_rad), 1},
                      {0, -1, -0.3f},
                      0.4f + 0.2f * sinf(2 * phase_rad),
                      0.6f};
}

// Looks over each shoulder, sharply, and is pleased with what he sees.
static Pose idle(float time) {
    const Pose keys[] = {
        {0},
        {0.1f, .head_deg = {0, 44, -8}, .chest_deg = {0, 10},
         .mood = {.gape = -0.2f, .quizzical = 1}},
        {0.3f, .head_deg = {0, 36, -6}, .chest_deg = {0, 12},
         .mood = {.gape = -0.2f, .quizzical = 1}},
        {0.44f, .head_deg = {0, -40, 8}, .chest_deg = {0, -8}, .mood = {.quizzical = -1}},
        {0.62f, .head_deg = {0, -32, 6}, .chest_deg = {0, -10}, .mood = {.quizzical = -1}},
        {0.76f, .head_deg = {-8}, .mood = {.gape = 0.6f, .squint = 0.5f}},
        {0.86f, .head_deg = {4}, .mood = {.squint = 0.4f}},
        {1},
    };
    Pose pose = pose_between(keys, COUNT_OF(keys), time);
    pose.shift_m.y = 0.035f * sinf(2 * TAU * time);
    pose.belly_deg.x = 10;
    pose.head_deg.x -= 10;
    pose.left = pilfering(2 * TAU * time);
    pose.right = ON_STRAP;
    return pose;
}

static Pose sneak(float time) {
    float phase_rad = TAU * time, step = sinf(phase_rad);
    return (Pose){.shift_m = {0.05f * step, 0.05f * cosf(2 * phase_rad)},
                  .belly_deg = {24, 0, 5 * step},
                  .head_deg = {-26, 10 * step},
                  .stretch = 0.06f * cosf(2 * phase_rad),
                  .trail = 0.8f,
                  .mood = {.frown = 0.5f, .quizzical = step},
                  .left = pilfering(phase_rad),
                  .right = ON_STRAP};
}

// Holds the prize aloft and laughs at whoever is behind. The game puts it in the left hand.
static Pose flee(float time) {
    float phase_rad = TAU * time, sway = sinf(phase_rad);
    return (Pose){
        .shift_m = {0, 0.08f + 0.05f * sway},
        .belly_deg = {24, 0, 4 * cosf(phase_rad)},
        .head_deg = {-20, 75 + 8 * sway, 10},
        .stretch = 0.08f + 0.05f * cosf(phase_rad),
        .trail = 1.3f,
        .mood = {.gape = 0.8f + 0.4f * sinf(2 * phase_rad), .surprise = 0.6f, .squint = 0.2f},
        .left = {{0.66f, 1.6f - 0.04f * sway, 0.02f}, {0.3f, 1, -0.3f}, {0, 0.3f, 1}, 0.5f},
        .right = ON_STRAP};
}

// Draws back with his fingers spread, darts in at full stretch, and whips it away.
static Pose snatch(float time) {
    const Pose keys[] = {
        sneak(0),
        {0.5f, .shift_m = {0, 0.14f, -0.18f}, .belly_deg = {-12, 20}, .head_deg = {22, -16},
         .stretch = 0.14f, .mood = {.gape = 0.6f, .surprise = 1, .squint = -0.3f},
         .left = {{0.8f, 1.4f, 0.2f}, {0.5f, 0.9f, 0.4f}, {0, -0.4f, 1}, -0.1f}, .right = ON_STRAP},
        {0.74f, .shift_m = {0, -0.1f, 0.1f}, .belly_deg = {42, -22}, .head_deg = {-28, 14},
         .stretch = -0.06f, .trail = 1, .mood = {.gape = -0.2f, .frown = 1, .squint = 0.4f},
         .left = {{0.3f, 1.25f, 0.75f}, {0, 0.3f, 1}, {0, -1, 0.3f}, 0.9f}, .right = ON_STRAP},
        pose_at(1, flee(0)),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 24, 2, true},
                                 {"move", sneak, 10, 1, true},
                                 {"snatch", snatch, 10, 1},
                                 {"flee", flee, 6, 1, true},
                                 {"windup"},
                                 {"attack"}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"thief", 0.86f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
