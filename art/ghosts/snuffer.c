// The snuffer: the ship's boy, a midnight-blue imp who is mostly cheeks. He wears a brass candle
// snuffer for a hat, and the flames that he has swallowed show through his nightshirt.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0x6480FF,
    PALE = 0xC0D0FF,
    DEEP = 0x2830B0,
    INK = 0x0C0C38,
    BLUSH = 0xFF88B8,
    BRASS = 0xC89030,
    SHINE = 0xFFE8A0,
    CREAM = 0xFFF8EC
};
enum { BONE_HANDLE = BONE_FLAP, BONE_HEM };
#define HOVER_M 0.45f // he is small, and keeps his face near the player's

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.215f, 0.21f, 0.21f}},
    {{0, 1.36f, 0.07f}, {0.2f, 0.14f, 0.2f}},
};

static const Tooth TEETH[] = {{-0.046f, -0.002f, 0.05f, CREAM}, {0.002f, 0.046f, 0.05f, CREAM}};

static Paint complexion(Spot spot) {
    Vec3 color = tint(rgb(FLESH), PALE, 0.55f * smoothstep(0.12f, 0.28f, spot.at_m.z));
    color = tint(color, DEEP, smoothstep(0.5f, 0.1f, face_from_eye(spot.detail, spot.at_m)));
    return (Paint){color, 0.97f, 0.3f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.345f, 0.115f, 0.075f, 0.045f, 0.1f, TEETH, COUNT_OF(TEETH), INK, 0xFF9020,
              0xFF6890},
    .eyes = {{0.09f, 1.51f}, {0.078f, 0.088f}, 0.7f, 0.15f, 0xFFFFF0, 0xFFD860, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.09f, 1.5f, 0.25f},
    .brow_m = {0.09f, 1.59f, 0.24f},
    .head_swell = 0.42f,
    .hand_swell = 0.1f,
    .head_shift_m = {0, -0.05f, 0.03f},
    .shoulder_shift_m = {-0.05f},
    .flaps = {{BONE_HEAD, {-0.08f, 2.08f, -0.04f}, {8, 0, 12}, 0.1f},
              {BONE_BELLY, {0, 0.9f, 0}, {5, 8, 5}, 0.3f}},
};

static const Dye SKIN = {FLESH, PALE, 0.94f, 0.3f}, SOOT = {INK, DEEP, 1},
                 METAL = {BRASS, SHINE, 1, 0.6f};

static Paint cheek_paint(Spot spot) {
    float facing = vec3_dot(spot.normal, vec3_normalize((Vec3){0.35f, 0.15f, 1}));
    Vec3 color = tint(tint(rgb(FLESH), PALE, 0.5f * facing), BLUSH, smoothstep(0.65f, 1, facing));
    float freckles = specks((Vec2){spot.at_m.x, spot.at_m.y}, 26, 0.6f, 3);
    return (Paint){tint(color, DEEP, 0.7f * freckles * smoothstep(0.7f, 0.9f, facing)), 0.97f,
                   0.5f};
}

static Paint cone_paint(Spot spot) {
    float streak = smoothstep(0.55f, 0.95f, 0.5f * spot.normal.x + 0.85f * spot.normal.z);
    float band = inside(outline(fabsf(spot.at_m.y - 1.72f) - 0.025f, 0.007f), 0.003f);
    Vec3 color = tint(tint(rgb(BRASS), SHINE, 0.8f * streak), 0x603810, band);
    return (Paint){tint(color, INK, 0.85f * smoothstep(1.86f, 2.08f, spot.at_m.y)), 1, 0.5f};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 18);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &SOOT), 0.014f);
    sculpt_blob(figure, (PartDesc){6, 10, cheek_paint, NULL, 240, 160, true},
                (Blob){{0.205f, 1.365f, 0.13f}, {0.125f, 0.115f, 0.12f}, {0}, BONE_HEAD});
    sculpt_blob(
        figure, dyed(4, 6, &SOOT),
        (Blob){
            clay_front(&FACE.skull, 0, 1.425f, 0.015f), {0.035f, 0.028f, 0.035f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, ((PartDesc){0, 12, cone_paint, NULL, 336, 240}), SIDEWAYS,
                {{0, 1.63f, 0.01f}, 0.15f, 0.15f, BONE_HEAD},
                {{0, 1.615f, 0.01f}, 0.27f, 0.265f, BONE_HEAD},
                {{-0.005f, 1.66f, 0.005f}, 0.215f, 0.21f, BONE_HEAD},
                {{-0.04f, 1.87f, -0.02f}, 0.115f, 0.115f, BONE_HEAD},
                {{-0.08f, 2.08f, -0.04f}, 0.02f, 0.02f, BONE_HEAD});
    SCULPT_TUBE(figure, dyed(12, 4, &METAL), FORWARD,
                {{-0.075f, 2.05f, -0.04f}, 0.026f, 0.026f, BONE_HEAD},
                {{-0.09f, 2.17f, -0.04f}, 0.022f, 0.022f, BONE_HANDLE},
                {{-0.2f, 2.24f, -0.04f}, 0.022f, 0.022f, BONE_HANDLE},
                {{-0.3f, 2.16f, -0.04f}, 0.022f, 0.022f, BONE_HANDLE},
                {{-0.24f, 2.07f, -0.04f}, 0.024f, 0.024f, BONE_HANDLE},
                {{-0.19f, 2.13f, -0.04f}, 0, 0, BONE_HANDLE});
}

static Paint nightshirt_paint(Spot spot) {
    Vec2 at = {spot.at_m.x, spot.at_m.y};
    Vec3 color =
        tint(rgb(DEEP), PALE, 0.7f * inside(outline(fract(spot.around * 12) - 0.5f, 0.13f), 0.04f));
    if (spot.at_m.z < 0) return (Paint){color, 0.92f};
    float flame = leaf(at, (Leaf){{0.01f, 1.09f}, {0, 0.78f}, 0.075f, 0.015f});
    color = tint(color, 0xD85818, 0.9f * smoothstep(0.09f, 0, flame));
    color = tint(tint(color, 0xFFC030, inside(flame, 0.004f)), CREAM, inside(flame + 0.04f, 0.01f));
    return (Paint){color, 0.95f, smoothstep(0.09f, 0, flame)};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.033f, 1.1f, 4};
    static const Tail tail = {DEEP, 0x505070, PALE, 0.17f, 12, 8};
    SCULPT_TUBE(figure, ((PartDesc){0, 12, nightshirt_paint, NULL, 560, 240}), SIDEWAYS,
                {{0, 1.27f, 0.02f}, 0.07f, 0.07f, BONE_CHEST},
                {{0, 1.14f, 0}, 0.18f, 0.15f, BONE_CHEST},
                {{0, 0.98f, 0.03f}, 0.255f, 0.24f, BONE_CHEST},
                {{0, 0.8f, 0.03f}, 0.27f, 0.255f, BONE_BELLY},
                {{0, 0.67f, 0}, 0.21f, 0.2f, BONE_HEM}, {{0, 0.6f, 0}, 0.28f, 0.26f, BONE_HEM});
    hands_sculpt_arms(figure, dyed_pair(0, 6, &SKIN), 0.052f, 0.048f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static Pose hovering(Pose pose) {
    pose.shift_m.y += HOVER_M;
    return pose;
}

// Titters behind one hand.
static Pose idle(float time) {
    float phase_rad = TAU * time, titter = sinf(4 * phase_rad) * saturate(2 * sinf(phase_rad));
    return hovering((Pose){
        .shift_m = {0, 0.06f * sinf(2 * phase_rad)},
        .belly_deg = {4, 0, 7 * cosf(phase_rad)},
        .head_deg = {4 * titter, 16 * cosf(phase_rad), -9 * cosf(phase_rad)},
        .stretch = 0.04f * titter,
        .mood = {.gape = 0.2f + 0.25f * titter,
                 .quizzical = cosf(phase_rad),
                 .squint = 0.45f * saturate(sinf(phase_rad))},
        .left = {{0.3f, 1.02f + 0.02f * titter, 0.4f}, {-0.5f, 0.8f, 0.1f}, {0, 0, -1}, 0.2f},
        .right = {{0.36f, 0.86f, 0.06f}, {-0.6f, -0.7f, 0.3f}, {-0.5f, 0, -1}, 0.9f}});
}

// Flies like a gull, arms out, and banks for the fun of it.
static Pose zip(float time) {
    float phase_rad = TAU * time, bank = sinf(phase_rad);
    const HandPose wing = {{0.66f, 1.14f, -0.14f}, {1, 0.2f, -0.4f}, {0, -1, 0}, -0.1f};
    return hovering((Pose){.shift_m = {-0.1f * bank, 0.06f * cosf(2 * phase_rad)},
                           .belly_deg = {30, 0, 18 * bank},
                           .head_deg = {-30, 0, -10 * bank},
                           .trail = 1.2f,
                           .mood = {.gape = 0.6f, .surprise = 0.5f},
                           .left = wing,
                           .right = wing});
}

// Thumbs in his ears, fingers waggling, hips going.
static Pose taunt(float time) {
    float phase_rad = TAU * time, wag = sinf(phase_rad);
    Pose pose = {.shift_m = {0.1f * wag, 0.07f * fabsf(cosf(phase_rad))},
                 .belly_deg = {6, 0, 15 * wag},
                 .head_deg = {-6, 0, -22 * wag},
                 .mood = {.gape = 0.9f, .surprise = 1, .quizzical = 1.5f * wag, .squint = 0.15f}};
    pose.left = (HandPose){{0.56f, 1.44f - 0.1f * wag, 0.1f},
                           {0.45f, 1, 0},
                           {0, 0, 1},
                           0.25f + 0.35f * sinf(2 * phase_rad)};
    pose.right = pose.left;
    pose.right.wrist_m.y += 0.2f * wag;
    return hovering(pose);
}

// `breath` swells him like a balloon.
static Pose inhaling(float time, float breath) {
    HandPose spread = {
        {0.45f + 0.3f * breath, 1 + 0.3f * breath, 0}, {1, breath, 0}, {0, -0.3f, 1}, -0.1f};
    return hovering(
        (Pose){time, .shift_m = {0, 0.2f * breath, -0.2f * breath}, .belly_deg = {-16 * breath},
               .head_deg = {-8 * breath}, .stretch = -0.24f * breath, .shrink = -0.4f * breath,
               .mood = {.gape = 0.5f, .pucker = 1.2f, .surprise = breath, .squint = -0.3f * breath},
               .left = spread, .right = spread});
}

// Three gulps, each larger than the last, and then he lets it all go.
static Pose blow(float time) {
    const HandPose back = {{0.4f, 1, -0.4f}, {0.3f, -0.2f, -1}, {0, 1, 0}, 0.9f};
    const Pose keys[] = {
        idle(0),
        inhaling(0.18f, 0.4f),
        inhaling(0.27f, 0.3f),
        inhaling(0.45f, 0.75f),
        inhaling(0.54f, 0.62f),
        inhaling(0.74f, 1.1f),
        inhaling(0.85f, 1.05f),
        hovering((Pose){1, .shift_m = {0, 0.1f, 0.2f}, .belly_deg = {30}, .head_deg = {-44},
                        .stretch = 0.3f, .shrink = 0.08f, .trail = 1,
                        .mood = {.gape = 0.4f, .pucker = 1.4f, .frown = 1, .squint = 0.85f},
                        .left = back, .right = back}),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// Tugs his hat down, and kicks.
static Pose hurt(float time) {
    float phase_rad = TAU * time, shiver = sinf(2 * phase_rad);
    const HandPose tugging = {{0.46f, 1.52f, 0.14f}, {-0.4f, 1, 0.1f}, {-1, -0.3f, 0}, 0.8f};
    return hovering((Pose){.shift_m = {0.03f * shiver, 0, -0.1f},
                           .belly_deg = {-10, 14 * sinf(phase_rad), 5 * shiver},
                           .head_deg = {8},
                           .stretch = -0.1f + 0.06f * cosf(2 * phase_rad),
                           .trail = -0.6f,
                           .mood = {.gape = 1, .wail = 0.8f, .frown = -2, .squint = 0.5f},
                           .left = tugging,
                           .right = tugging});
}

// A balloon let go.
static Pose die(float time) {
    Pose pose = inhaling(time, 1.2f * smoothstep(-0.1f, 0.2f, time));
    float away = smoothstep(0.2f, 1, time), loop_rad = 1.5f * TAU * away;
    pose.shift_m =
        (Vec3){0.6f * away * sinf(loop_rad), HOVER_M + away * (1 - 0.5f * cosf(loop_rad))};
    pose.belly_deg.z = -400 * away;
    pose.shrink = lerp(pose.shrink, 0.88f, away);
    return pose;
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 20, 2, true},
                                 {"move", zip, 10, 2, true},
                                 {"habit", taunt, 8, 1, true},
                                 {"snatch", blow, 18, 2},
                                 {"hurt", hurt, 6, 1, true},
                                 {"die", die, 12, 2},
                                 {"windup"},
                                 {"attack"}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"snuffer", 0.66f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
