// The brute: the ship's cooper, bilge green and as wide as he is tall. He wears a barrel, and hides
// behind the two halves of its lid.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0x9CC438,
    PALE = 0xC0CC78,
    DEEP = 0x48781C,
    INK = 0x14200C,
    OAK = 0xA06834,
    IRON = 0x505C74,
    STEEL = 0xB8C8E0,
    IVORY = 0xFFF8E0
};
enum { LID_RINGS = 4 };
#define LID_RADIUS_M 0.3f
#define LID_MIDDLE_X_M (WRIST_X_M + 0.03f)
#define LID_EDGE_Z_M (-0.135f)

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.215f, 0.19f, 0.21f}},
    {{0, 1.3f, 0.1f}, {0.3f, 0.17f, 0.24f}},
};

static const Tooth TEETH[] = {{-0.09f, -0.035f, -0.035f, IVORY},
                              {-0.028f, 0.028f, -0.04f, IVORY},
                              {0.035f, 0.09f, -0.035f, IVORY}};

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    float jaw = smoothstep(1.36f, 1.28f, at.y);
    Vec3 color = tint(rgb(FLESH), PALE, 0.5f * smoothstep(0.15f, 0.3f, at.z));
    color = tint(color, DEEP, 0.3f * jaw + 0.7f * jaw * specks((Vec2){at.x, at.y}, 36, 0.7f, 2));
    return (Paint){tint(color, INK, 0.8f * smoothstep(0.7f, 0.1f, face_from_eye(spot.detail, at))),
                   0.97f, 0.3f};
}

static const Face FACE = {
    .skull = {{0, 1.42f, 0.06f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.33f, 0.19f, 0.07f, -0.05f, 0, TEETH, COUNT_OF(TEETH), INK, 0x582020, 0xD06858},
    .eyes = {{0.092f, 1.495f}, {0.066f, 0.058f}, 0.5f, 0.4f, 0xFFFFD8, 0xFFC838, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.092f, 1.49f, 0.25f},
    .brow_m = {0.1f, 1.56f, 0.25f},
    .hand_swell = 0.5f,
    .head_shift_m = {0, 0.02f, 0.16f},
    .shoulder_shift_m = {0.3f, 0.2f},
};

static const Dye SKIN = {FLESH, PALE, 0.94f, 0.1f}, TUSK = {0xE0D8C0, IVORY, 1, 0.8f},
                 BRISTLE = {INK, DEEP, 1}, POT = {IRON, STEEL, 1, 0.3f};

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 20);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &BRISTLE), 0.03f);
    sculpt_blob(
        figure, dyed(4, 6, &SKIN),
        (Blob){clay_front(&FACE.skull, 0, 1.415f, 0.01f), {0.075f, 0.045f, 0.06f}, {0}, BONE_HEAD});
    SCULPT_TUBE(figure, dyed_pair(0, 5, &TUSK), SIDEWAYS,
                {{0.125f, 1.24f, 0.3f}, 0.032f, 0.03f, BONE_JAW},
                {{0.145f, 1.32f, 0.345f}, 0.028f, 0.026f, BONE_JAW},
                {{0.155f, 1.41f, 0.345f}, 0, 0, BONE_JAW});
    // A saucepan, a size too small.
    SCULPT_TUBE(figure, dyed(0, 10, &POT), SIDEWAYS, {{0.035f, 1.8f, 0}, 0, 0, BONE_HEAD},
                {{0.033f, 1.79f, 0}, 0.14f, 0.14f, BONE_HEAD},
                {{0.01f, 1.65f, 0.02f}, 0.18f, 0.18f, BONE_HEAD},
                {{0.005f, 1.625f, 0.02f}, 0.225f, 0.225f, BONE_HEAD},
                {{0, 1.6f, 0.02f}, 0.16f, 0.16f, BONE_HEAD});
    SCULPT_TUBE(
        figure, dyed(0, 4, &POT), UPWARD, {{-0.14f, 1.69f, 0.02f}, 0.025f, 0.03f, BONE_HEAD},
        {{-0.42f, 1.79f, 0}, 0.032f, 0.04f, BONE_HEAD}, {{-0.46f, 1.805f, 0}, 0, 0, BONE_HEAD});
}

// His soft spot, which shows only when the lid is open.
static Paint chest_paint(Spot spot) {
    Vec2 at = {fabsf(spot.at_m.x), spot.at_m.y};
    float heart = min_float(disc(at, 0.055f, 1.02f, 0.066f),
                            max_float(at.y - 0.99f, 0.7f * (at.x - at.y + 0.875f)));
    Vec3 color = tint(rgb(FLESH), PALE, 0.5f * spot.normal.y);
    if (spot.at_m.z < 0) return (Paint){color, 0.88f};
    color = tint(tint(color, INK, inside(heart - 0.014f, 0.003f)), 0xFF4860, inside(heart, 0.003f));
    return (Paint){color, 0.92f, inside(heart, 0.003f)};
}

// `across` counts planks.
static Vec3 planks(float across, float along) {
    float grain = sinf(TAU * 4 * across + 2 * sinf(5 * along + floorf(across)));
    Vec3 color = shade(rgb(OAK), 0.14f * variation((uint32_t)(across + 40), 1) + 0.05f * grain);
    return tint(color, INK, inside(0.46f - fabsf(fract(across) - 0.5f), 0.02f));
}

// `from_middle` is 1 at the edges of the hoop, and `along` counts rivets.
static Vec3 hooped(Vec3 wood, float from_middle, float along) {
    Vec3 color = tint(wood, IRON, inside(fabsf(from_middle) - 1, 0.08f));
    return tint(color, STEEL,
                inside(disc((Vec2){from_middle, 5 * (fract(along) - 0.5f)}, 0, 0, 0.5f), 0.1f));
}

static Paint barrel_paint(Spot spot) {
    float from_hoop = (fabsf(spot.at_m.y - 0.63f) - 0.13f) / 0.035f;
    return (Paint){hooped(planks(spot.around * 14, spot.along), from_hoop, spot.around * 14),
                   0.97f};
}

static Paint lid_paint(Spot spot) {
    Vec2 at = {spot.at_m.z - LID_EDGE_Z_M, spot.at_m.x - LID_MIDDLE_X_M};
    Vec3 color = planks(at.x / 0.085f, at.y * 3);
    // Shut, the halves make one white cross.
    float cross = max_float(outline(at.x - fabsf(at.y), 0.028f), at.x + fabsf(at.y) - 0.26f);
    color = tint(color, 0xE8E0D0, spot.along < 0.4f ? 0.85f * inside(cross, 0.003f) : 0);
    return (Paint){
        hooped(color, (vec2_length(at) - LID_RADIUS_M + 0.03f) / 0.032f, atan2f(at.y, at.x) * 2.6f),
        1, 0.5f};
}

// Half a disc, strapped to the back of the hand.
static Point lid_point(int ring, float around, const void *unused) {
    (void)unused;
    static const Vec2 profile[LID_RINGS] = {{0, 0.145f}, {1, 0.13f}, {1, 0.085f}, {0, 0.085f}};
    float angle_rad =
        around < 0.76f ? PI * (around / 0.75f - 0.5f) : PI / 2 + 2 * TAU * (around - 0.75f) / 2;
    Vec2 edge = {LID_RADIUS_M * sinf(angle_rad), max_float(LID_RADIUS_M * cosf(angle_rad), 0)};
    Vec2 at = vec2_lerp((Vec2){0, 0.12f}, edge, profile[ring].x);
    return (Point){{LID_MIDDLE_X_M + at.x, ARM_Y_M + profile[ring].y, LID_EDGE_Z_M + at.y},
                   weights_on(BONE_HAND)};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.042f, 1.1f, 4};
    static const Tail tail = {FLESH, DEEP, PALE, 0.27f, 11, 8};
    SCULPT_TUBE(
        figure, ((PartDesc){0, 12, chest_paint, NULL, 480, 200}), SIDEWAYS,
        {{0, 1.62f, -0.14f}, 0, 0, BONE_CHEST}, {{0, 1.54f, -0.12f}, 0.33f, 0.24f, BONE_CHEST},
        {{0, 1.34f, -0.06f}, 0.53f, 0.35f, BONE_CHEST}, {{0, 1.08f, 0}, 0.5f, 0.38f, BONE_CHEST},
        {{0, 0.78f, 0}, 0.37f, 0.36f, BONE_BELLY});
    SCULPT_TUBE(figure, ((PartDesc){0, 14, barrel_paint, NULL, 672, 200}), SIDEWAYS,
                {{0, 0.84f, 0}, 0.33f, 0.33f, BONE_BELLY},
                {{0, 0.83f, 0}, 0.43f, 0.41f, BONE_BELLY},
                {{0, 0.63f, 0}, 0.47f, 0.45f, BONE_BELLY}, {{0, 0.43f, 0}, 0.4f, 0.39f, BONE_BELLY},
                {{0, 0.42f, 0}, 0.1f, 0.1f, BONE_BELLY});
    hands_sculpt_arms(figure, dyed_pair(0, 8, &SKIN), 0.2f, 0.15f);
    sculpt_rings(figure, (PartDesc){LID_RINGS, 12, lid_paint, NULL, 336, 384, true}, lid_point);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

// At `apart_m` 0 the two halves meet.
static HandPose shielding(float height_m, float apart_m) {
    return (HandPose){{0.21f + apart_m, height_m, 0.6f}, {2 * apart_m, 1, 0}, {-apart_m, 0, -1}, 1};
}

static Pose behind_lid(Pose pose, float height_m, float apart_m) {
    pose.left = pose.right = shielding(height_m, apart_m);
    return pose;
}

// Breathes, and peers over the rim.
static Pose idle(float time) {
    float phase_rad = TAU * time, breath = sinf(phase_rad);
    return behind_lid(
        (Pose){.shift_m = {0, 0.03f * breath},
               .head_deg = {-3, 16 * cosf(phase_rad)},
               .stretch = 0.03f * breath,
               .mood = {.gape = 0.2f * breath, .frown = 0.4f, .quizzical = cosf(phase_rad)}},
        0.93f - 0.03f * cosf(phase_rad), 0.005f);
}

static Pose lumber(float time) {
    float phase_rad = TAU * time, roll = sinf(phase_rad);
    return behind_lid((Pose){.shift_m = {-0.06f * roll, 0.04f * cosf(2 * phase_rad)},
                             .belly_deg = {5, 5 * roll, 7 * roll},
                             .head_deg = {-4, -5 * roll, -5 * roll},
                             .stretch = 0.035f * cosf(2 * phase_rad),
                             .trail = 0.5f,
                             .mood = {.frown = 1}},
                      0.96f + 0.025f * cosf(2 * phase_rad - 1), 0);
}

// Ducks right down, and leans into the beam.
static Pose guard(float time) {
    float shiver = sinf(TAU * time);
    return behind_lid((Pose){.shift_m = {0.012f * shiver, -0.04f},
                             .belly_deg = {4, 0, 1.5f * shiver},
                             .head_deg = {10},
                             .stretch = -0.05f,
                             .mood = {.frown = 1, .squint = 0.8f}},
                      1.36f, 0);
}

static Pose flung_open(float time, float width) {
    HandPose raised = {{0.3f + 0.72f * width, 1.2f + 0.48f * width, 0.16f},
                       {0.55f * width, 1, 0},
                       {-0.2f, 0, -1},
                       1};
    return (Pose){time,
                  .shift_m = {0, 0.12f * width, -0.1f},
                  .belly_deg = {-10 * width},
                  .head_deg = {10},
                  .stretch = 0.08f * width,
                  .mood = {.gape = 1.3f * width, .frown = 1, .squint = -0.25f},
                  .left = raised,
                  .right = raised};
}

// The lid is wide open by a third of the way: that is the player's cue.
static Pose windup(float time) {
    const Pose keys[] = {
        lumber(0),
        behind_lid((Pose){0.1f, .shift_m = {0, -0.1f}, .belly_deg = {10}, .stretch = -0.12f,
                          .mood = {.squint = 0.7f}},
                   0.92f, 0),
        flung_open(0.32f, 1.14f),
        flung_open(0.52f, 0.94f),
        flung_open(0.8f, 1),
        flung_open(1, 1.1f),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// Claps the lid shut, and rams it home.
static Pose attack(float time) {
    const HandPose ramming = {{0.2f, 1.3f, 0.92f}, {0, 1, -0.3f}, {0, -0.3f, -1}, 1};
    const Pose keys[] = {
        flung_open(0, 1.1f),
        behind_lid((Pose){0.16f, .shift_m = {0, 0.08f}, .belly_deg = {6}, .stretch = 0.1f,
                          .mood = {.gape = 1, .frown = 1}},
                   1.35f, 0.08f),
        {0.4f, .shift_m = {0, 0, 0.05f}, .belly_deg = {18}, .stretch = -0.08f, .trail = 1,
         .mood = {.squint = 0.8f}, .left = ramming, .right = ramming},
        behind_lid((Pose){0.7f, .belly_deg = {-3}, .stretch = 0.03f, .mood = {.frown = 1}}, 1.1f,
                   0),
        pose_at(1, lumber(0)),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

static HandPose drooping(float phase_rad) {
    return (HandPose){{0.92f, 0.95f + 0.1f * sinf(phase_rad), 0.15f},
                      {1, -0.5f + 0.3f * cosf(phase_rad), 0.1f},
                      {0, 0, -1},
                      0.4f};
}

// Reels, with his arms wide.
static Pose hurt(float time) {
    float phase_rad = TAU * time, roll = sinf(phase_rad);
    return (Pose){
        .shift_m = {0.04f * roll, 0.03f, -0.1f},
        .belly_deg = {-10 + 4 * cosf(phase_rad), 0, 6 * roll},
        .head_deg = {12 + 8 * cosf(phase_rad - 1), 0, 14 * sinf(phase_rad - 1)},
        .trail = -0.4f,
        .mood = {.gape = 0.8f, .pucker = 0.6f, .frown = -2, .surprise = 0.6f, .quizzical = roll},
        .left = drooping(phase_rad),
        .right = drooping(phase_rad + PI)};
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 24, 2, true},  {"move", lumber, 18, 2, true},
                                 {"guard", guard, 4, 1, true}, {"windup", windup, 14, 1},
                                 {"attack", attack, 11, 1},    {"hurt", hurt, 10, 1, true}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"brute", 1.15f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
