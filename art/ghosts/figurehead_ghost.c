// The figurehead: a lady of bleached oak, torn from a ship's bow. She weeps tar, and is only ever
// seen standing still, so her `pose` is no animation but a row of statues, each worse than the
// last.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/statue_writer.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    BONE_WHITE = 0xE4E0D4,
    CHALK = 0xFFFCF4,
    OAK = 0x6C5C4C,
    TAR = 0x0C0A10,
    VERDIGRIS = 0x4C8480,
    GILT = 0xB89848,
    ROUGE = 0xB84048
};
enum { HAIR_LOCKS = 4, CROWN_RAYS = 7, SCROLL_KNOTS = 11, STATUES = 9 };

static const Blob SKULL[] = {
    {{0, 1.52f, 0.03f}, {0.19f, 0.22f, 0.21f}},
    {{0, 1.37f, 0.07f}, {0.155f, 0.17f, 0.18f}},
    {{0, 1.25f, 0.14f}, {0.065f, 0.07f, 0.08f}},
};

// Splinters, which show only when the jaw drops.
static const Tooth TEETH[] = {
    {-0.09f, -0.06f, 0.02f, CHALK},    {-0.06f, -0.03f, 0.016f, CHALK},
    {-0.03f, 0, 0.012f, CHALK},        {0, 0.03f, 0.014f, CHALK},
    {0.03f, 0.06f, 0.018f, CHALK},     {0.06f, 0.09f, 0.02f, CHALK},
    {-0.07f, -0.035f, -0.012f, CHALK}, {-0.02f, 0.015f, -0.01f, CHALK},
    {0.035f, 0.07f, -0.012f, CHALK},
};

// Old paint, which has flaked from the grain beneath.
static Vec3 weathered(uint32_t paint, Vec3 at_m, float wear) {
    Vec2 uv = {0.5f + 0.7f * at_m.x + 0.3f * at_m.z, 0.5f * at_m.y};
    float grain = waves(uv, 60, 4, 2);
    Vec3 wood = shade(rgb(OAK), 0.3f * grain);
    return vec3_lerp(shade(rgb(paint), 0.05f * grain), wood,
                     smoothstep(0.5f - wear, 0.56f - wear, billows(uv, 12, 7, 3, 5)));
}

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    Vec2 front = {fabsf(at.x), at.y};
    Vec3 color = weathered(CHALK, at, 0.02f);
    if (at.z < 0.05f) return (Paint){color, 1};
    color = tint(color, ROUGE, 0.5f * inside(disc(front, 0.125f, 1.395f, 0.03f), 0.012f));
    color = tint(color, ROUGE, inside(disc((Vec2){0.55f * at.x, at.y}, 0, 1.318f, 0.036f), 0.004f));
    float tear = max_float(outline(front.x - 0.078f, 0.1f * (at.y - (at.x > 0 ? 1.33f : 1.38f))),
                           at.y - 1.5f);
    float split = max_float(
        outline(at.x + 0.02f + 0.25f * (at.y - 1.55f) + 0.05f * fabsf(fract(at.y * 16) - 0.5f),
                0.05f * (at.y - 1.5f)),
        1.5f - at.y);
    color = tint(color, TAR, inside(min_float(tear, split), 0.002f));
    return (Paint){tint(color, TAR, smoothstep(0.45f, 0.1f, face_from_eye(spot.detail, at))), 1,
                   0.4f};
}

static const Face FACE = {
    .skull = {{0, 1.44f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.325f, 0.1f, 0.034f, 0.022f, 0, TEETH, COUNT_OF(TEETH), TAR, TAR, 0x401018, true},
    .eyes = {{0.082f, 1.505f}, {0.06f, 0.056f}, 0.75f, 0.1f, TAR, TAR, TAR, 0xFFF0B0},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.082f, 1.5f, 0.23f},
    .brow_m = {0.085f, 1.57f, 0.23f},
    .head_swell = 0.04f,
    .head_shift_m = {0, 0.06f, 0.03f},
    .shoulder_shift_m = {-0.03f, 0.03f},
};

static const Dye GOLD = {GILT, 0xF0E0A0, 1, 0.3f}, PITCH = {TAR, OAK, 1},
                 PAINT = {BONE_WHITE, CHALK, 1, 0.3f};

static Paint limb_paint(Spot spot) { return (Paint){weathered(BONE_WHITE, spot.at_m, 0.15f), 1}; }

static Paint hair_paint(Spot spot) {
    float groove = smoothstep(0.2f, 0.9f, cosf(TAU * 6 * spot.around));
    return (Paint){tint(rgb(0x8C8478), TAR, 0.15f + 0.6f * groove), 1};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 20);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 3, &PITCH), 0.011f);
    SCULPT_TUBE(figure, dyed(0, 4, &PAINT), SIDEWAYS,
                {clay_front(&FACE.skull, 0, 1.52f, -0.01f), 0.012f, 0.012f, BONE_HEAD},
                {clay_front(&FACE.skull, 0, 1.41f, 0.005f), 0.028f, 0.04f, BONE_HEAD},
                {clay_front(&FACE.skull, 0, 1.39f, 0), 0, 0, BONE_HEAD});
    // Carved as if in a gale.
    for (int i = 0; i < HAIR_LOCKS; i++) {
        float down = (float)i / (HAIR_LOCKS - 1);
        Vec3 root_m =
            clay_toward(&FACE.skull, (Vec3){0.2f + down, 1 - 0.85f * down, 0.35f}, -0.02f);
        Vec3 out = {0.075f - 0.035f * down, -0.06f - 0.13f * down, -0.15f + 0.09f * down};
        SCULPT_TUBE(
            figure, ((PartDesc){0, 5, hair_paint, NULL, 96, 32, true}), UPWARD,
            {root_m, 0.03f, 0.03f, BONE_HEAD},
            {vec3_add(root_m, (Vec3){0.05f, 0.01f, -0.11f}), 0.085f, 0.075f, BONE_HEAD},
            {vec3_add_scaled(root_m, out, 1.8f), 0.085f, 0.07f, BONE_HEAD},
            {vec3_add_scaled(root_m, out, 2.8f), 0.05f, 0.045f, BONE_HEAD},
            {vec3_add(vec3_add_scaled(root_m, out, 3.5f), (Vec3){0.1f, 0.03f}), 0, 0, BONE_HEAD});
    }
    // A compass rose, with one point broken off.
    for (int i = 0; i < CROWN_RAYS; i++) {
        Vec3 ray = turned(UPWARD, (Vec3){0, 0, lerp(-72, 72, (float)i / (CROWN_RAYS - 1))});
        const Vec3 hub_m = {0, 1.54f, 0.03f};
        float length_m = i == 1 ? 0.31f : i % 2 ? 0.52f : 0.41f;
        SCULPT_TUBE(figure, dyed(0, 4, &GOLD), FORWARD,
                    {vec3_add_scaled(hub_m, ray, 0.16f), 0.02f, 0.02f, BONE_HEAD},
                    {vec3_add_scaled(hub_m, ray, 0.27f), 0.025f, 0.042f, BONE_HEAD},
                    {vec3_add_scaled(hub_m, ray, length_m), 0, 0, BONE_HEAD});
    }
}

static Paint gown_paint(Spot spot) {
    float y_m = spot.at_m.y, fold = cosf(TAU * (11 * spot.around + 1.2f * y_m));
    float neckline_m = 1.15f - 0.09f * saturate(spot.normal.z);
    if (y_m > neckline_m) return limb_paint(spot);
    Vec3 color = shade(weathered(VERDIGRIS, spot.at_m, 0.75f - 0.55f * y_m), 0.28f * fold);
    float trim = min_float(outline(y_m - neckline_m, 0.02f), outline(y_m - 0.88f, 0.025f));
    color = tint(color, GILT, inside(trim, 0.003f));
    float barnacles = specks((Vec2){spot.around, 0.5f * spot.along}, 34, 0.6f, 4);
    return (Paint){tint(color, CHALK, barnacles * smoothstep(0.6f, 0.3f, y_m)), 1};
}

static void add_body(Figure *figure) {
    static const Hands hands = {BONE_WHITE, OAK, OAK, 0.024f, 1.23f, 4};
    SCULPT_TUBE(
        figure, ((PartDesc){0, 12, gown_paint, NULL, 560, 400}), SIDEWAYS,
        {{0, 1.42f, 0.03f}, 0.055f, 0.055f, BONE_CHEST}, {{0, 1.22f, 0}, 0.07f, 0.065f, BONE_CHEST},
        {{0, 1.15f, 0}, 0.21f, 0.12f, BONE_CHEST}, {{0, 1.04f, 0.03f}, 0.19f, 0.16f, BONE_CHEST},
        {{0, 0.88f, 0.02f}, 0.125f, 0.11f, BONE_BELLY}, {{0, 0.68f, 0}, 0.21f, 0.18f, BONE_BELLY},
        {{0, 0.4f, -0.08f}, 0.22f, 0.2f, BONE_BELLY},
        {{0, 0.14f, -0.17f}, 0.27f, 0.27f, BONE_BELLY},
        {{0, 0.02f, -0.2f}, 0.34f, 0.36f, BONE_BELLY});
    // The scrolls that joined her to the bow.
    Knot scroll[SCROLL_KNOTS];
    for (size_t i = 0; i < COUNT_OF(scroll); i++) {
        float way = (float)i / (SCROLL_KNOTS - 1), girth_m = lerp(0.06f, 0.03f, way);
        Vec3 spoke = turned((Vec3){0, lerp(0.26f, 0.03f, way), 0}, (Vec3){0, 20, 50 + 480 * way});
        scroll[i] =
            (Knot){vec3_add((Vec3){0.36f, 0.23f, -0.1f}, spoke), girth_m, girth_m, BONE_BELLY};
    }
    sculpt_tube(figure, dyed_pair(0, 4, &GOLD), FORWARD, scroll, COUNT_OF(scroll));
    hands_sculpt_arms(figure, (PartDesc){0, 6, limb_paint, NULL, 96, 160, true}, 0.052f, 0.044f);
    hands_sculpt(figure, &hands);
}

static const HandPose TRAILING = {{0.34f, 0.72f, -0.16f}, {0.3f, -1, -0.4f}, {-1, 0, 0}, 0.1f};
static const HandPose CLAW = {{0.42f, 1.3f, 0.5f}, {0.2f, 1, 0.3f}, {-0.2f, -0.2f, 1}, 0.4f};
static const Mood SERENE = {.gape = -0.1f};
static const Mood SHRIEK = {.gape = 1.7f, .wail = 0.25f, .frown = 1.5f, .squint = -0.4f};

static Pose asleep(float time) {
    const HandPose folded = {{0.12f, 0.94f, 0.22f}, {-0.8f, 0.8f, 0}, {0, 0, -1}, 0.1f};
    HandPose over = folded;
    over.wrist_m.z += 0.06f;
    return (Pose){time, .head_deg = {16, 0, 6}, .mood = {.gape = -0.1f, .squint = 0.88f},
                  .left = folded, .right = over};
}

// As she rode the bow.
static Pose glide(float time) {
    return (Pose){.belly_deg = {10, 0, 1.5f * sinf(TAU * time)},
                  .head_deg = {-12},
                  .mood = SERENE,
                  .left = TRAILING,
                  .right = TRAILING};
}

static Pose towering(float time) {
    const HandPose high = {{0.72f, 1.72f, 0.2f}, {0.3f, 1, 0.5f}, {-0.2f, -0.5f, 1}, 0.45f};
    return (Pose){
        time,           .shift_m = {0, 0.06f}, .chest_deg = {10}, .head_deg = {8}, .stretch = 0.08f,
        .mood = SHRIEK, .left = high,          .right = high};
}

static Pose seizing(float time) {
    const HandPose round = {{0.44f, 1.5f, 0.56f}, {-0.1f, 0.6f, 1}, {-1, -0.2f, 0.2f}, 0.45f};
    return (Pose){time,           .belly_deg = {8}, .chest_deg = {26}, .head_deg = {-26, 0, -14},
                  .mood = SHRIEK, .left = round,    .right = round};
}

// Asleep; two for afar, two for half way, two for near by; and two for a blow cut short.
static Pose statue(float time) {
    const Pose statues[STATUES] = {
        asleep(0),
        {.chest_deg = {8},
         .head_deg = {-6},
         .mood = SERENE,
         .right = TRAILING,
         .left = {{0.26f, 1.68f, 0.3f}, {-1, 0.1f, 0.15f}, {0, -1, 0}, 0.1f}},
        {.chest_deg = {0, 0, -5},
         .head_deg = {4, 0, 18},
         .mood = {.pucker = 0.8f},
         .left = TRAILING,
         .right = {{0.05f, 1.03f, 0.36f}, {0, 1, 0}, {-1, 0, 0}, 1, 1}},
        {.chest_deg = {4, -20},
         .head_deg = {12, 20},
         .mood = {.frown = 1},
         .right = TRAILING,
         .left = {{0.42f, 1.3f, 0.56f}, {0.2f, 0.2f, 1}, {0, -1, 0}, 1, 1}},
        {.chest_deg = {6, 0, 12},
         .head_deg = {0, 0, 58},
         .mood = {.gape = 0.25f, .wail = -0.3f, .surprise = 1, .squint = -0.4f},
         .left = {{0.5f, 0.86f, 0.26f}, {0.6f, -0.2f, 1}, {0, 1, 0.3f}, 0.3f},
         .right = {{0.5f, 0.86f, 0.26f}, {0.6f, -0.2f, 1}, {0, 1, 0.3f}, 0.3f}},
        {.chest_deg = {18},
         .head_deg = {-12, 0, -24},
         .mood = {.gape = 0.6f, .wail = -0.4f, .frown = 1.2f, .squint = -0.2f},
         .left = CLAW,
         .right = {{0.3f, 1.2f, 0.62f}, {0, 0.3f, 1}, {0, -1, 0.3f}, 0.4f}},
        {.chest_deg = {20, 0, -16},
         .head_deg = {-16, 0, -70},
         .mood = {.gape = 1, .wail = -0.3f, .frown = 1, .squint = -0.4f},
         .right = CLAW,
         .left = {{0.62f, 1.6f, 0.24f}, {0, 0.7f, 1}, {0, -1, 0.6f}, 0.5f}},
        towering(0),
        seizing(0),
    };
    return statues[clamp_int((int)roundf(time * (STATUES - 1)), 0, STATUES - 1)];
}

static Pose windup(float time) {
    const Pose keys[] = {glide(0), towering(0.4f), towering(1)};
    return pose_between(keys, COUNT_OF(keys), time);
}

static Pose attack(float time) {
    const Pose keys[] = {towering(0), seizing(0.3f), seizing(0.6f), pose_at(1, glide(0))};
    return pose_between(keys, COUNT_OF(keys), time);
}

// She does not writhe like the others: she rocks on her base.
static Pose hurt(float time) {
    Pose pose = towering(0);
    pose.belly_deg = (Vec3){-6, 0, 5 * sinf(TAU * time)};
    return pose;
}

static Pose topple(float time) {
    Pose pose = towering(0);
    pose.belly_deg = (Vec3){-80 * time * time, 0, 14 * time};
    pose.shift_m = (Vec3){0, -0.7f * time * time, -0.8f * time * time};
    return pose;
}

int main(void) {
    static const Clip clips[] = {{"idle", asleep, 1, 0, true},
                                 {"move", glide, 4, 0, true},
                                 {"pose", statue, STATUES},
                                 {"windup", windup, 6},
                                 {"attack", attack, 7},
                                 {"hurt", hurt, 4, 0, true},
                                 {"die", topple, 6}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    const AnimationSet character = {"figurehead_ghost", 1.16f, &RIG, clips, COUNT_OF(clips)};
    animations_save(&figure, character);
    // Scenery that cannot be told from her.
    const Statue statues[] = {{"statue_asleep", asleep(0)}, {"statue_awake", statue(0.625f)}};
    statues_save(&figure, character, statues, COUNT_OF(statues));
    arena_free(&figure.arena);
}
