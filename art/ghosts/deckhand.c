// The deckhand: sea green, in a spotted headscarf and what is left of a striped jersey.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0x50E8BC,
    PALE = 0xBCFFD8,
    DEEP = 0x18888C,
    INK = 0x082838,
    SCARF = 0xE04C50,
    CREAM = 0xFFF4D4,
    GOLD = 0xFFCC48,
};
enum { BONE_SCARF = BONE_FLAP, BONE_SCARF_TIP, BONE_SCARF_LOW, BONE_EARRING };
enum { JERSEY_RINGS = 6, JERSEY_SIDES = 14, SCARF_RINGS = 6 };

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.245f, 0.235f, 0.235f}},
    {{0, 1.36f, 0.07f}, {0.285f, 0.17f, 0.235f}},
    {{0.18f, 1.4f, 0.16f}, {0.115f, 0.09f, 0.1f}},
    {{0, 1.24f, 0.18f}, {0.13f, 0.085f, 0.11f}},
};

static const Tooth TEETH[] = {
    {-0.165f, -0.122f, 0.028f, CREAM}, {-0.117f, -0.07f, 0.038f, CREAM},
    {-0.065f, -0.006f, 0.052f, CREAM}, {0.026f, 0.082f, 0.05f, CREAM},
    {0.087f, 0.132f, 0.04f, GOLD},     {0.137f, 0.174f, 0.026f, CREAM},
    {-0.128f, -0.09f, -0.032f, CREAM}, {0.075f, 0.112f, -0.028f, CREAM},
};

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    Vec2 front = {fabsf(at.x), at.y};
    float from_eye = face_from_eye(spot.detail, at), facing = smoothstep(0.05f, 0.15f, at.z);
    float jaw = smoothstep(1.33f, 1.25f, at.y) * facing;
    Vec3 color =
        tint(rgb(FLESH), PALE, 0.65f * facing * inside(disc(front, 0.2f, 1.43f, 0.045f), 0.045f));
    color = tint(color, DEEP, 0.3f * jaw + 0.6f * jaw * specks((Vec2){at.x, at.y}, 42, 0.7f, 1));
    color = tint(color, DEEP, 0.9f * smoothstep(0.6f, 0.15f, from_eye));
    color = tint(color, INK, 0.6f * smoothstep(0.25f, 0, from_eye));
    return (Paint){color, lerp(0.75f, 0.96f, facing), 0.25f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.345f, 0.195f, 0.105f, 0.06f, 0.07f, TEETH, COUNT_OF(TEETH), 0x0C1830, 0x50204C,
              0xE0607C},
    .eyes = {{0.105f, 1.505f}, {0.082f, 0.085f}, 0.62f, 0.3f, 0xFFFFD8, 0xFFC838, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.105f, 1.49f, 0.27f},
    .brow_m = {0.11f, 1.585f, 0.26f},
    .head_swell = 0.06f,
    .flaps = {{BONE_HEAD, {-0.25f, 1.6f, -0.1f}, {8, 12, 14}, 0},
              {BONE_SCARF, {-0.39f, 1.68f, -0.16f}, {0, 14, 26}, 0.22f},
              {BONE_HEAD, {-0.25f, 1.6f, -0.1f}, {0, 16, 18}, 0.4f},
              {BONE_HEAD, {0.33f, 1.42f, 0.03f}, {10, 0, 16}, 0.15f}},
};

static Paint flesh_paint(Spot spot) {
    return (Paint){tint(rgb(FLESH), PALE,
                        0.7f * smoothstep(0.5f, 1, spot.normal.y * 0.6f + spot.normal.z * 0.75f)),
                   0.96f};
}

static Paint ear_paint(Spot spot) {
    return (Paint){tint(rgb(FLESH), DEEP, 0.8f * smoothstep(0.24f, 0.14f, spot.along)), 0.92f};
}

static Paint brow_paint(Spot spot) {
    return (Paint){tint(rgb(0x0C4458), DEEP, 0.5f * spot.normal.y), 1};
}

static Paint gold_paint(Spot spot) {
    return (Paint){tint(rgb(GOLD), CREAM, smoothstep(0.3f, 0.9f, spot.normal.y)), 1, 1};
}

static void add_features(Figure *figure) {
    const Clay *skull = &FACE.skull;
    face_sculpt(figure, &FACE, 24);
    sculpt_blob(
        figure, (PartDesc){5, 8, flesh_paint, NULL, 96, 64},
        (Blob){clay_front(skull, 0, 1.425f, 0.03f), {0.062f, 0.05f, 0.075f}, {-12}, BONE_HEAD});
    sculpt_blob(figure, (PartDesc){4, 6, ear_paint, NULL, 64, 48, true},
                (Blob){{0.3f, 1.47f, 0.02f}, {0.06f, 0.085f, 0.03f}, {0, 25, -25}, BONE_HEAD});
    const Knot brow[] = {
        {clay_front(skull, 0.012f, 1.54f, 0.02f), 0, 0, BONE_BROW},
        {clay_front(skull, 0.04f, 1.558f, 0.028f), 0.028f, 0.026f, BONE_BROW},
        {clay_front(skull, 0.11f, 1.593f, 0.035f), 0.028f, 0.028f, BONE_BROW},
        {clay_front(skull, 0.17f, 1.6f, 0.05f), 0.02f, 0.02f, BONE_BROW},
        {clay_front(skull, 0.22f, 1.565f, 0.07f), 0, 0, BONE_BROW},
    };
    sculpt_tube(figure, (PartDesc){0, 5, brow_paint, NULL, 32, 32, true}, (Vec3){0, 0, 1}, brow,
                COUNT_OF(brow));

    Knot hoop[9];
    for (size_t i = 0; i < COUNT_OF(hoop); i++) {
        Vec3 spoke = turned((Vec3){0, 0.058f, 0}, (Vec3){0, 20, 45.0f * (float)i});
        hoop[i] =
            (Knot){vec3_add((Vec3){0.345f, 1.37f, 0.03f}, spoke), 0.016f, 0.016f, BONE_EARRING};
    }
    sculpt_tube(figure, (PartDesc){0, 4, gold_paint, NULL, 32, 64}, (Vec3){0, 0, 1}, hoop,
                COUNT_OF(hoop));
}

static Paint spotted(Vec2 at, float fold) {
    Vec2 from_spot = from_node((Vec2){at.x + at.y, at.x - at.y}, 1, 1);
    Vec3 color = tint(rgb(SCARF), CREAM, inside(vec2_length(from_spot) - 0.24f, 0.025f));
    return (Paint){shade(color, -0.35f * fold), 0.97f};
}

static Paint scarf_paint(Spot spot) {
    float ring = spot.along * (SCARF_RINGS - 1), hem = smoothstep(2.9f, 3, ring);
    // Laid out flat from the crown, so that the spots stay round.
    Vec2 flat = {ring * cosf(TAU * spot.around), ring * sinf(TAU * spot.around)};
    Paint paint = spotted(vec2_scale(flat, 0.7f), smoothstep(2.6f, 3, ring));
    float twist = smoothstep(0.25f, 0, fabsf(fract(spot.around * 9 + ring * 0.9f) - 0.5f));
    paint.color = vec3_lerp(paint.color, shade(rgb(SCARF), -0.22f * twist), hem);
    return paint;
}

static Paint scarf_end_paint(Spot spot) {
    return spotted((Vec2){spot.around * 2, spot.along * 2.5f}, smoothstep(0.3f, 0, spot.along));
}

static Paint knot_paint(Spot spot) {
    return (Paint){shade(rgb(SCARF), 0.15f * spot.normal.y), 0.97f};
}

static Point scarf_point(int ring, float around, const void *unused) {
    (void)unused;
    // The angle down from the crown in degrees, and the lift off the skull.
    static const Vec2 profile[SCARF_RINGS] = {{0, 0.03f},   {21, 0.03f},  {41, 0.027f},
                                              {57, 0.022f}, {66, 0.046f}, {71, -0.03f}};
    Vec3 direction = turned((Vec3){0, 1, 0}, (Vec3){profile[ring].x, 360 * around, 0});
    return (Point){clay_toward(&FACE.skull, turned(direction, (Vec3){-28, 0, 6}), profile[ring].y),
                   weights_on(BONE_HEAD)};
}

static void add_scarf(Figure *figure) {
    static const Knot upper_end[] = {
        {{-0.26f, 1.6f, -0.1f}, 0.02f, 0.018f, BONE_SCARF},
        {{-0.35f, 1.68f, -0.14f}, 0.058f, 0.022f, BONE_SCARF},
        {{-0.45f, 1.72f, -0.19f}, 0.06f, 0.02f, BONE_SCARF_TIP},
        {{-0.59f, 1.7f, -0.25f}, 0, 0, BONE_SCARF_TIP},
    };
    static const Knot lower_end[] = {
        {{-0.26f, 1.6f, -0.1f}, 0.02f, 0.018f, BONE_SCARF_LOW},
        {{-0.36f, 1.57f, -0.15f}, 0.052f, 0.022f, BONE_SCARF_LOW},
        {{-0.45f, 1.51f, -0.2f}, 0.052f, 0.02f, BONE_SCARF_LOW},
        {{-0.52f, 1.4f, -0.26f}, 0, 0, BONE_SCARF_LOW},
    };
    PartDesc end = {0, 4, scarf_end_paint, NULL, 96, 96};
    sculpt_rings(figure, (PartDesc){SCARF_RINGS, 16, scarf_paint, NULL, 560, 200}, scarf_point);
    sculpt_blob(figure, (PartDesc){4, 6, knot_paint, NULL, 32, 32},
                (Blob){{-0.25f, 1.6f, -0.09f}, {0.06f, 0.06f, 0.055f}, {0}, BONE_HEAD});
    sculpt_tube(figure, end, (Vec3){0, 1, 0}, upper_end, COUNT_OF(upper_end));
    sculpt_tube(figure, end, (Vec3){0, 1, 0}, lower_end, COUNT_OF(lower_end));
}

static Paint striped(float across_m) {
    float stripe = inside(fabsf(fract(across_m / 0.115f) - 0.5f) - 0.25f, 0.025f);
    return (Paint){tint(rgb(0xA8FFDC), 0x1080A8, stripe), 0.76f};
}

static Paint jersey_paint(Spot spot) {
    Vec3 at = spot.at_m;
    Paint paint = striped(at.y + 0.006f * sinf(TAU * 5 * spot.around) + 0.1f * at.z);
    if (at.z < 0) return paint;
    Vec3 on_patch = turned((Vec3){at.x + 0.1f, at.y - 0.88f, 0}, (Vec3){0, 0, 14});
    float patch = max_float(fabsf(on_patch.x), fabsf(on_patch.y)) - 0.055f;
    float along_edge = min_float(fabsf(on_patch.x), fabsf(on_patch.y));
    float stitch = max_float(outline(patch, 0.012f), outline(along_edge - 0.022f, 0.004f));
    paint.color =
        tint(tint(paint.color, 0xC86C5C, inside(patch, 0.002f)), INK, inside(stitch, 0.002f));
    return paint;
}

static Point jersey_point(int ring, float around, const void *unused) {
    (void)unused;
    // Radius and height.
    static const Vec2 profile[JERSEY_RINGS] = {{0.1f, 1.27f},  {0.225f, 1.18f}, {0.29f, 1.05f},
                                               {0.31f, 0.92f}, {0.28f, 0.8f},   {0.275f, 0.77f}};
    int side = (int)lroundf(around * JERSEY_SIDES);
    Vec2 at = profile[ring];
    if (ring == JERSEY_RINGS - 1 && side % 2) at.y -= 0.1f + 0.04f * variation((uint32_t)side, 1);
    return (Point){{at.x * sinf(TAU * around), at.y, 0.88f * at.x * cosf(TAU * around)},
                   weights_mix(weights_on(BONE_BELLY), weights_on(BONE_CHEST),
                               smoothstep(0.78f, 1.08f, at.y))};
}

static Paint arm_paint(Spot spot) {
    Vec3 at = spot.at_m;
    float sleeve_end_m = 0.47f + 0.07f * fabsf(fract(spot.around * 6) - 0.5f);
    if (at.x < sleeve_end_m) return striped(at.x + 0.02f);
    // An anchor, tattooed on the forearm.
    Vec2 ink = {fabsf(at.z), at.x - 0.62f};
    float flukes = max_float(outline(disc(ink, 0, 0.005f, 0.036f), 0.006f), 0.012f - ink.y);
    float shank = max_float(ink.x - 0.006f, fabsf(ink.y) - 0.045f);
    float stock = max_float(ink.x - 0.022f, outline(ink.y + 0.022f, 0.005f));
    float anchor = inside(min_float(flukes, min_float(shank, stock)), 0.002f);
    Vec3 color = tint(rgb(FLESH), DEEP, 0.6f * smoothstep(0.03f, 0, at.x - sleeve_end_m));
    return (Paint){tint(color, 0x145C80, at.y > ARM_Y_M ? anchor : 0),
                   lerp(0.7f, 0.94f, spot.along)};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, DEEP, 0.039f, 1.13f, 5};
    static const Tail tail = {FLESH, 0x38C8F8, PALE, 0.245f, 16, 10};
    static const Knot arm[] = {
        {{0.14f, ARM_Y_M, 0}, 0.07f, 0.07f, BONE_CHEST},
        {{0.29f, ARM_Y_M, 0}, 0.088f, 0.088f, BONE_UPPER_ARM},
        {{0.43f, ARM_Y_M, 0}, 0.076f, 0.076f, BONE_UPPER_ARM},
        {{0.52f, ARM_Y_M, 0}, 0.066f, 0.066f, BONE_FOREARM},
        {{0.63f, ARM_Y_M, 0}, 0.078f, 0.074f, BONE_FOREARM},
        {{WRIST_X_M + 0.01f, ARM_Y_M, 0}, 0.046f, 0.046f, BONE_FOREARM},
    };
    sculpt_rings(figure, (PartDesc){JERSEY_RINGS, JERSEY_SIDES, jersey_paint, NULL, 560, 240},
                 jersey_point);
    sculpt_tube(figure, (PartDesc){0, 7, arm_paint, NULL, 168, 240, true}, (Vec3){0, -1, 0}, arm,
                COUNT_OF(arm));
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static HandPose dangling(float phase_rad) {
    return (HandPose){{0.43f, 1.04f + 0.035f * sinf(phase_rad), 0.3f},
                      {0.35f, -0.1f + 0.25f * cosf(phase_rad), 1},
                      {-0.1f, -1, 0},
                      0.42f + 0.14f * sinf(2 * phase_rad)};
}

// Peers one way, then the other, and sniggers.
static Pose idle(float time) {
    const Pose keys[] = {
        {0},
        {0.12f, .head_deg = {0, 20, -7}, .chest_deg = {0, 6}, .mood = {.quizzical = 1}},
        {0.26f, .head_deg = {0, 17, -6}, .chest_deg = {0, 8}, .mood = {.quizzical = 0.8f}},
        {0.333f, .head_deg = {5}, .mood = {.gape = -0.15f, .squint = 1}},
        {0.42f, .head_deg = {0, -20, 7}, .chest_deg = {0, -6}, .mood = {.quizzical = -1}},
        {0.55f, .head_deg = {0, -17, 6}, .chest_deg = {0, -8},
         .mood = {.gape = -0.2f, .quizzical = -0.8f}},
        {0.667f, .head_deg = {-10}, .mood = {.gape = 0.55f, .surprise = 0.5f, .squint = 0.35f}},
        {0.722f, .head_deg = {-3}, .mood = {.surprise = 0.3f, .squint = 0.45f}},
        {0.778f, .head_deg = {-9}, .mood = {.gape = 0.5f, .surprise = 0.5f, .squint = 0.4f}},
        {0.833f, .head_deg = {-1}, .mood = {.squint = 0.4f}},
        {0.889f, .head_deg = {-5}, .mood = {.gape = 0.3f, .squint = 0.2f}},
        {1},
    };
    Pose pose = pose_between(keys, COUNT_OF(keys), time);
    float bob_rad = 2 * TAU * time;
    pose.shift_m.y = 0.04f * sinf(bob_rad);
    pose.stretch = 0.025f * sinf(bob_rad + 1);
    pose.left = dangling(bob_rad - 1);
    pose.right = dangling(bob_rad - 2);
    return pose;
}

int main(void) {
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_features(&figure);
    add_scarf(&figure);
    add_body(&figure);
    animations_save(&figure,
                    (AnimationSet){"deckhand", 1, &RIG, &(Clip){"idle", idle, 36, 3, true}, 1});
    arena_free(&figure.arena);
}
