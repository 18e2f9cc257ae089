// The poltergeist: the ship's carpenter, shocking pink and all elbows. Out of his furniture he has
// nothing on but a lampshade and spotted drawers, and he knows it.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0xFF64C0,
    PALE = 0xFFC8E8,
    DEEP = 0xA81C80,
    INK = 0x300828,
    SILK = 0xF0E0B0,
    TEAL = 0x18989C,
    CREAM = 0xFFF8EC
};
enum { BONE_SHADE = BONE_FLAP, BONE_FRINGE, BONE_PULL, BONE_MOUSTACHE };
enum { TASSELS = 10 };
#define SHADE_RADIUS_M 0.42f
#define SHADE_TILT_DEG ((Vec3){-14, 0, 11})
#define SHADE_MIDDLE_M ((Vec3){0, 1.67f, 0.02f})

static const Blob SKULL[] = {
    {{0, 1.52f, 0.04f}, {0.2f, 0.22f, 0.2f}},
    {{0, 1.33f, 0.07f}, {0.21f, 0.16f, 0.2f}},
};

static const Tooth TEETH[] = {{-0.13f, -0.085f, 0.035f, CREAM},
                              {-0.055f, -0.005f, 0.045f, CREAM},
                              {0.002f, 0.052f, 0.04f, CREAM},
                              {0.09f, 0.13f, 0.03f, CREAM},
                              {-0.03f, 0.02f, -0.03f, CREAM}};

static Paint complexion(Spot spot) {
    Vec3 color = tint(rgb(FLESH), PALE, 0.5f * smoothstep(0.12f, 0.28f, spot.at_m.z));
    color = tint(color, DEEP, smoothstep(0.5f, 0.1f, face_from_eye(spot.detail, spot.at_m)));
    return (Paint){color, 0.97f, 0.6f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.3f, 0.16f, 0.085f, 0.05f, 0.12f, TEETH, COUNT_OF(TEETH), INK, 0x601040, 0xFF8090},
    .eyes = {{0.092f, 1.505f}, {0.088f, 0.095f}, 0.95f, -0.1f, 0xFFFFF0, 0x90F0E8, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.092f, 1.5f, 0.24f},
    .brow_m = {0.1f, 1.6f, 0.22f},
    .head_swell = 0.05f,
    .hand_swell = 0.3f,
    .head_shift_m = {0, 0.1f, 0.05f},
    .shoulder_shift_m = {-0.08f, 0.04f},
    .flaps = {{BONE_HEAD, {0, 1.67f, 0.02f}, {2, 5, 4}, 0.1f},
              {BONE_SHADE, {0, 1.67f, 0.02f}, {0, 9, 0}, 0.35f},
              {BONE_SHADE, {0.3f, 1.7f, 0.05f}, {14, 0, 18}, 0.3f},
              {BONE_HEAD, {0, 1.38f, 0.26f}, {0, 0, 7}, 0}},
};

static const Dye SKIN = {FLESH, PALE, 0.92f, 0.3f}, HAIR = {INK, DEEP, 1},
                 BRAID = {TEAL, 0x80E8E0, 1, 0.7f}, NOSE = {0xF03880, PALE, 1, 0.5f};

static Vec3 on_shade_m(Vec3 offset_m) {
    return vec3_add(SHADE_MIDDLE_M, turned(offset_m, SHADE_TILT_DEG));
}

static Paint shade_paint(Spot spot) {
    float pleat = fabsf(fract(spot.around * 20) - 0.5f), ring = spot.along * 4;
    Vec3 color = shade(rgb(SILK), -0.5f * pleat);
    Vec2 in_panel = {1.6f * (fract(spot.around * 5) - 0.5f), 0.9f * (ring - 2.1f)};
    color = tint(color, DEEP, 0.8f * inside(rosette(in_panel, 5, 0.36f, 0.11f), 0.02f));
    return (Paint){tint(color, TEAL, inside(0.82f - fabsf(ring - 2), 0.03f)), 1, 0.7f};
}

static void add_lampshade(Figure *figure) {
    SCULPT_TUBE(figure, ((PartDesc){0, 12, shade_paint, NULL, 640, 240}), SIDEWAYS,
                {on_shade_m((Vec3){0, 0.39f}), 0, 0, BONE_SHADE},
                {on_shade_m((Vec3){0, 0.38f}), 0.18f, 0.18f, BONE_SHADE},
                {on_shade_m((Vec3){0, 0.18f}), 0.26f, 0.26f, BONE_SHADE},
                {on_shade_m((Vec3){0}), SHADE_RADIUS_M, SHADE_RADIUS_M, BONE_SHADE},
                {on_shade_m((Vec3){0, -0.005f}), 0.1f, 0.1f, BONE_SHADE});
    // None hangs over his eyes.
    for (int i = 0; i < TASSELS; i++) {
        Vec3 rim = turned((Vec3){0, 0, SHADE_RADIUS_M - 0.02f},
                          (Vec3){0, lerp(48, 312, (float)i / (TASSELS - 1))});
        Vec3 top_m = on_shade_m(rim);
        SCULPT_TUBE(figure, dyed(0, 3, &BRAID), SIDEWAYS, {top_m, 0.012f, 0.012f, BONE_SHADE},
                    {vec3_add_scaled(top_m, UPWARD, -0.11f), 0.036f, 0.036f, BONE_FRINGE},
                    {vec3_add_scaled(top_m, UPWARD, -0.16f), 0, 0, BONE_FRINGE});
    }
    sculpt_blob(figure, dyed(4, 5, &BRAID),
                (Blob){on_shade_m((Vec3){0, 0.44f}), {0.05f, 0.065f, 0.05f}, {0}, BONE_SHADE});
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 18);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 3, &HAIR), 0.014f);
    sculpt_blob(
        figure, dyed(5, 6, &NOSE),
        (Blob){clay_front(&FACE.skull, 0, 1.41f, 0.04f), {0.045f, 0.05f, 0.08f}, {20}, BONE_HEAD});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &HAIR), FORWARD,
                {{0, 1.365f, 0.28f}, 0.02f, 0.02f, BONE_HEAD},
                {{0.12f, 1.355f, 0.27f}, 0.024f, 0.024f, BONE_MOUSTACHE},
                {{0.26f, 1.37f, 0.24f}, 0.016f, 0.016f, BONE_MOUSTACHE},
                {{0.31f, 1.47f, 0.22f}, 0, 0, BONE_MOUSTACHE});
    add_lampshade(figure);
}

static Paint ribs_paint(Spot spot) {
    Vec3 at = spot.at_m;
    float rib = outline(fract((at.y + 0.35f * fabsf(at.x)) * 15) - 0.5f, 0.12f);
    float ribs = inside(
        max_float(rib, 20 * max_float(0.02f - fabsf(at.x), fabsf(at.y - 1.04f) - 0.1f)), 0.05f);
    return (Paint){tint(tint(rgb(FLESH), PALE, 0.4f * spot.normal.z), DEEP, ribs), 0.9f, 0.3f};
}

static Paint drawers_paint(Spot spot) {
    Vec2 uv = {spot.around * 9, spot.along * 3.4f};
    float dot = vec2_length(from_node((Vec2){uv.x + uv.y, uv.x - uv.y}, 0.75f, 0.75f)) - 0.25f;
    Vec3 color = tint(rgb(CREAM), TEAL, inside(dot, 0.03f));
    return (Paint){tint(color, TEAL, inside(0.32f - fabsf(spot.along - 0.5f), 0.01f)), 0.98f, 0.3f};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.027f, 1.17f, 4};
    static const Tail tail = {FLESH, DEEP, PALE, 0.15f, 12, 6};
    SCULPT_TUBE(figure, ((PartDesc){0, 8, ribs_paint, NULL, 280, 200}), SIDEWAYS,
                {{0, 1.4f, 0.06f}, 0.045f, 0.045f, BONE_CHEST},
                {{0, 1.22f, 0.01f}, 0.05f, 0.05f, BONE_CHEST},
                {{0, 1.13f, 0}, 0.15f, 0.11f, BONE_CHEST}, {{0, 0.98f, 0}, 0.12f, 0.1f, BONE_CHEST},
                {{0, 0.82f, 0}, 0.08f, 0.08f, BONE_BELLY});
    SCULPT_TUBE(figure, ((PartDesc){0, 10, drawers_paint, NULL, 480, 180}), SIDEWAYS,
                {{0, 0.89f, 0}, 0.15f, 0.14f, BONE_BELLY},
                {{0, 0.83f, 0}, 0.16f, 0.15f, BONE_BELLY},
                {{0, 0.72f, 0}, 0.28f, 0.24f, BONE_BELLY},
                {{-0.01f, 0.58f, -0.02f}, 0.28f, 0.24f, BONE_TAIL},
                {{-0.03f, 0.48f, -0.05f}, 0.15f, 0.14f, BONE_TAIL},
                {{-0.03f, 0.42f, -0.07f}, 0.21f, 0.19f, BONE_TAIL});
    hands_sculpt_arms(figure, dyed_pair(0, 5, &SKIN), 0.038f, 0.036f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static HandPose conducting(float phase_rad) {
    return (HandPose){{0.6f + 0.12f * cosf(phase_rad), 1.16f + 0.16f * sinf(2 * phase_rad), 0.28f},
                      {0.5f, 0.5f + 0.6f * cosf(2 * phase_rad), 0.7f},
                      {0, -1, 0.4f},
                      0.7f,
                      1};
}

// Conducts an orchestra of chairs.
static Pose idle(float time) {
    float phase_rad = TAU * time;
    return (Pose){.shift_m = {0.04f * sinf(phase_rad), 0.04f * sinf(2 * phase_rad)},
                  .belly_deg = {0, 0, 6 * sinf(phase_rad)},
                  .chest_deg = {0, 0, -10 * sinf(phase_rad)},
                  .head_deg = {-4, 10 * cosf(phase_rad), 8 * sinf(phase_rad)},
                  .mood = {.gape = 0.3f, .frown = 0.4f, .quizzical = sinf(phase_rad)},
                  .left = conducting(phase_rad),
                  .right = conducting(phase_rad + PI)};
}

// Scuttles, holding up his drawers with one hand and covering his chest with the other.
static Pose scuttle(float time) {
    float phase_rad = TAU * time, step = sinf(phase_rad);
    return (Pose){.shift_m = {0.05f * step, 0.05f * cosf(2 * phase_rad) - 0.04f},
                  .belly_deg = {14, 12 * step, 6 * step},
                  .head_deg = {-14, 22 * cosf(phase_rad)},
                  .trail = 0.9f,
                  .mood = {.gape = 0.3f, .wail = 0.9f, .frown = -1.4f, .squint = -0.2f},
                  .left = {{0.2f, 1.02f, 0.22f}, {-1, 0.3f, 0}, {0, 0, -1}, 0.1f},
                  .right = {{0.3f, 0.92f, 0.12f}, {-0.6f, -0.7f, 0.2f}, {-0.5f, 0, -1}, 0.9f}};
}

// Holds his nose, and jumps in.
static Pose hide(float time) {
    const HandPose nose = {{0.2f, 1.36f, 0.42f}, {-0.8f, 0.6f, 0}, {0, 0, -1}, 0.7f};
    const HandPose up = {{0.4f, 1.9f, 0}, {0, 1, 0}, {0, 0, 1}, 0};
    const Pose keys[] = {
        scuttle(0),
        {0.35f, .shift_m = {0, 0.45f}, .stretch = 0.2f, .mood = {.pucker = 1, .squint = 0.8f},
         .left = nose, .right = up},
        {1, .shift_m = {0, -0.3f}, .belly_deg = {0, 300}, .stretch = -0.3f, .shrink = 0.4f,
         .coil = 0.5f, .mood = {.pucker = 1, .squint = 0.8f}, .left = nose, .right = up},
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {
        {"idle", idle, 18, 2, true}, {"move", scuttle, 6, 1, true}, {"hide", hide, 9, 1}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"poltergeist", 0.95f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
