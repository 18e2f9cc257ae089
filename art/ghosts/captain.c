// Captain Hush: ember gold in a violet coat. The half-moon spectacles, forked beard and green quill
// are the founder's, and must match his portrait.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0xFFBC48,
    PALE = 0xFFF0A0,
    EMBER = 0xFF6830,
    INK = 0x280C40,
    COAT = 0x8048E8,
    FELT = 0x4824A0,
    LINING = 0xC83C68,
    GOLD = 0xFFCC50,
    WHITE = 0xFFFAF0,
};
enum { BONE_BEARD = BONE_FLAP, BONE_QUILL, BONE_SKIRT, BONE_HEM };
enum { HAT_RINGS = 8, SKIRT_RINGS = 5, SKIRT_PANELS = 12, COLLAR_PANELS = 6 };

static const Blob SKULL[] = {
    {{0, 1.52f, 0.04f}, {0.24f, 0.24f, 0.235f}},
    {{0, 1.35f, 0.07f}, {0.24f, 0.18f, 0.235f}},
    {{0.16f, 1.41f, 0.17f}, {0.1f, 0.075f, 0.09f}},
};

static const Tooth TEETH[] = {
    {-0.112f, -0.078f, 0.03f, WHITE},   {-0.074f, -0.04f, 0.036f, WHITE},
    {-0.036f, -0.002f, 0.038f, WHITE},  {0.002f, 0.036f, 0.038f, WHITE},
    {0.04f, 0.074f, 0.036f, WHITE},     {0.078f, 0.112f, 0.03f, WHITE},
    {-0.085f, -0.055f, -0.028f, WHITE}, {0.055f, 0.085f, -0.028f, WHITE},
};

static Paint hair(float across, float along) {
    float lock = fabsf(fract(across + 0.25f * sinf(7 * along)) - 0.5f) * 2;
    return (Paint){tint(rgb(WHITE), 0x7860B8, 0.15f + 0.7f * smoothstep(0.5f, 1, lock)), 0.97f,
                   0.3f};
}

static Paint hair_paint(Spot spot) { return hair(spot.around * 9, spot.along); }

static Paint beard_paint(Spot spot) {
    Paint paint = hair_paint(spot);
    paint.color = tint(paint.color, 0xD0B0FF, smoothstep(0.65f, 1, spot.along));
    return paint;
}

static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    float from_eye = face_from_eye(spot.detail, at);
    if (at.y < 1.35f || at.z < 0.02f) return hair(atan2f(at.x, at.z) * 5, at.y * 3);
    Vec3 color = tint(rgb(FLESH), EMBER,
                      0.6f * inside(disc((Vec2){fabsf(at.x), at.y}, 0.19f, 1.41f, 0.04f), 0.05f));
    color = tint(color, EMBER, smoothstep(1, 0.4f, from_eye) * 0.8f);
    color = tint(color, 0x6C2484, smoothstep(0.6f, 0.2f, from_eye));
    return (Paint){tint(color, INK, 0.6f * smoothstep(0.25f, 0, from_eye)), 0.97f, 0.75f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.315f, 0.125f, 0.075f, 0.008f, 0, TEETH, COUNT_OF(TEETH), INK, 0xD04828, 0xF07060},
    .eyes = {{0.104f, 1.525f}, {0.074f, 0.07f}, 0.55f, 0.26f, 0xF4FFFF, 0x88E0FF, INK},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.102f, 1.51f, 0.27f},
    .brow_m = {0.11f, 1.59f, 0.27f},
    .head_swell = 0.14f,
    .flaps = {{BONE_JAW, {0, 1.08f, 0.32f}, {5, 0, 7}, 0.1f},
              {BONE_HEAD, {0.36f, 1.54f, 0.05f}, {0, 6, 6}, 0.3f},
              {BONE_BELLY, {0, 0.8f, 0}, {3, 3, 3}, 0.05f},
              {BONE_SKIRT, {0, 0.55f, -0.05f}, {5, 6, 5}, 0.3f}},
};

static Paint flesh_paint(Spot spot) {
    Vec3 color = tint(rgb(FLESH), EMBER, 0.55f * smoothstep(0.33f, 0.43f, spot.at_m.z));
    return (Paint){
        tint(color, PALE, 0.6f * smoothstep(0.8f, 1, spot.normal.y * 0.6f + spot.normal.z * 0.8f)),
        0.97f, 0.7f};
}

static Paint gold_paint(Spot spot) {
    return (Paint){tint(rgb(GOLD), PALE, spot.normal.y), 1, 0.7f};
}

static Paint lens_paint(Spot spot) {
    float glint = inside(outline(spot.at_m.x - spot.at_m.y + 1.335f, 0.009f), 0.003f);
    Vec3 glass = tint(rgb(0xA0C8F8), WHITE, glint);
    Vec3 frame = tint(rgb(PALE), INK,
                      smoothstep(0.42f, 0.45f, spot.along) + smoothstep(0.27f, 0.25f, spot.along));
    return (Paint){vec3_lerp(glass, frame, smoothstep(0.21f, 0.23f, spot.along)), 1, 1};
}

// A solid slab with its frame painted on: real wire would be too thin for MD2.
static Point lens_point(int ring, float around, const void *unused) {
    (void)unused;
    static const Vec2 profile[] = {
        {0, 0.012f}, {0.72f, 0.012f}, {1, 0.006f}, {0.95f, -0.016f}, {0, -0.016f}};
    Vec2 edge = {0.078f * cosf(TAU * around), min_float(0.078f * sinf(TAU * around), 0) + 0.034f};
    Vec2 at = vec2_scale(edge, profile[ring].x);
    return (Point){{0.112f + at.x, 1.448f + at.y, 0.345f - 0.2f * at.x + profile[ring].y},
                   weights_on(BONE_HEAD)};
}

static Paint quill_paint(Spot spot) {
    float from_shaft = fabsf(fract(spot.around * 2) - 0.5f);
    float barb = smoothstep(0.2f, 0, fabsf(fract(spot.along * 11 - from_shaft * 2.4f) - 0.5f));
    Vec3 color = shade(tint(rgb(0x18C868), 0x78F880, spot.along * spot.along), -0.4f * barb);
    return (Paint){
        tint(color, 0xE8FFD8,
             max_float(smoothstep(0.05f, 0.03f, from_shaft), smoothstep(0.3f, 0.27f, spot.along))),
        1, 1};
}

static void add_features(Figure *figure) {
    static const Knot nose[] = {{{0, 1.54f, 0.24f}, 0.022f, 0.025f, BONE_HEAD},
                                {{0, 1.485f, 0.32f}, 0.032f, 0.036f, BONE_HEAD},
                                {{0, 1.43f, 0.365f}, 0.052f, 0.052f, BONE_HEAD},
                                {{0, 1.39f, 0.385f}, 0.044f, 0.042f, BONE_HEAD},
                                {{0, 1.365f, 0.395f}, 0, 0, BONE_HEAD}};
    static const Knot temple[] = {{{0.18f, 1.472f, 0.325f}, 0.012f, 0.012f, BONE_HEAD},
                                  {{0.24f, 1.485f, 0.2f}, 0.012f, 0.012f, BONE_HEAD},
                                  {{0.26f, 1.53f, 0.02f}, 0.012f, 0.012f, BONE_HEAD}};
    static const Knot bridge[] = {{{-0.045f, 1.47f, 0.355f}, 0.012f, 0.012f, BONE_HEAD},
                                  {{0, 1.492f, 0.362f}, 0.012f, 0.012f, BONE_HEAD},
                                  {{0.045f, 1.47f, 0.355f}, 0.012f, 0.012f, BONE_HEAD}};
    static const Knot quill[] = {{{0.25f, 1.42f, 0.12f}, 0, 0, BONE_HEAD},
                                 {{0.31f, 1.5f, 0.07f}, 0.014f, 0.014f, BONE_HEAD},
                                 {{0.37f, 1.555f, 0.05f}, 0.02f, 0.014f, BONE_HEAD},
                                 {{0.46f, 1.63f, 0.05f}, 0.062f, 0.016f, BONE_QUILL},
                                 {{0.56f, 1.73f, 0.05f}, 0.07f, 0.016f, BONE_QUILL},
                                 {{0.64f, 1.85f, 0.04f}, 0.046f, 0.014f, BONE_QUILL},
                                 {{0.68f, 1.98f, 0.02f}, 0, 0, BONE_QUILL}};
    face_sculpt(figure, &FACE, 18);
    sculpt_tube(figure, (PartDesc){0, 8, flesh_paint, NULL, 64, 64}, (Vec3){1, 0, 0}, nose,
                COUNT_OF(nose));
    sculpt_blob(figure, (PartDesc){4, 6, flesh_paint, NULL, 32, 32, true},
                (Blob){{0.285f, 1.48f, 0.07f}, {0.05f, 0.075f, 0.03f}, {0, 25, -15}, BONE_HEAD});
    sculpt_rings(figure, (PartDesc){5, 10, lens_paint, NULL, 120, 96, true}, lens_point);
    sculpt_tube(figure, (PartDesc){0, 4, gold_paint, NULL, 16, 16, true}, (Vec3){0, 1, 0}, temple,
                COUNT_OF(temple));
    sculpt_tube(figure, (PartDesc){0, 4, gold_paint, NULL, 16, 16}, (Vec3){0, 0, 1}, bridge,
                COUNT_OF(bridge));
    sculpt_tube(figure, (PartDesc){0, 4, quill_paint, NULL, 96, 160}, (Vec3){-1, 1, 0}, quill,
                COUNT_OF(quill));
}

static void add_whiskers(Figure *figure) {
    static const Knot brow[] = {{{0.012f, 1.555f, 0.29f}, 0, 0, BONE_BROW},
                                {{0.045f, 1.572f, 0.295f}, 0.03f, 0.028f, BONE_BROW},
                                {{0.12f, 1.605f, 0.285f}, 0.034f, 0.034f, BONE_BROW},
                                {{0.2f, 1.615f, 0.26f}, 0.028f, 0.028f, BONE_BROW},
                                {{0.3f, 1.66f, 0.24f}, 0, 0, BONE_BROW}};
    static const Knot moustache[] = {{{0, 1.375f, 0.32f}, 0.02f, 0.018f, BONE_HEAD},
                                     {{0.07f, 1.358f, 0.33f}, 0.036f, 0.036f, BONE_HEAD},
                                     {{0.16f, 1.328f, 0.315f}, 0.036f, 0.04f, BONE_HEAD},
                                     {{0.25f, 1.325f, 0.29f}, 0.026f, 0.03f, BONE_HEAD},
                                     {{0.32f, 1.365f, 0.27f}, 0.017f, 0.018f, BONE_HEAD},
                                     {{0.32f, 1.43f, 0.26f}, 0, 0, BONE_HEAD}};
    static const Knot chin[] = {{{0, 1.25f, 0.25f}, 0, 0, BONE_JAW},
                                {{0, 1.215f, 0.265f}, 0.14f, 0.075f, BONE_JAW},
                                {{0, 1.14f, 0.3f}, 0.125f, 0.085f, BONE_JAW},
                                {{0, 1.03f, 0.34f}, 0, 0, BONE_JAW}};
    static const Knot fork[] = {{{0.22f, 1.44f, 0.08f}, 0.02f, 0.03f, BONE_HEAD},
                                {{0.215f, 1.32f, 0.14f}, 0.07f, 0.09f, BONE_HEAD},
                                {{0.135f, 1.19f, 0.235f}, 0.09f, 0.085f, BONE_JAW},
                                {{0.075f, 1.09f, 0.3f}, 0.098f, 0.075f, BONE_JAW},
                                {{0.09f, 1.0f, 0.335f}, 0.076f, 0.06f, BONE_BEARD},
                                {{0.125f, 0.925f, 0.35f}, 0.04f, 0.036f, BONE_BEARD},
                                {{0.21f, 0.89f, 0.35f}, 0, 0, BONE_BEARD}};
    sculpt_tube(figure, (PartDesc){0, 5, hair_paint, NULL, 96, 48, true}, (Vec3){0, 0, 1}, brow,
                COUNT_OF(brow));
    sculpt_tube(figure, (PartDesc){0, 5, hair_paint, NULL, 96, 48, true}, (Vec3){0, 0, 1},
                moustache, COUNT_OF(moustache));
    sculpt_tube(figure, (PartDesc){7, 8, beard_paint, NULL, 192, 128, true}, (Vec3){1, 0, 0}, fork,
                COUNT_OF(fork));
    sculpt_tube(figure, (PartDesc){0, 8, hair_paint, NULL, 128, 64}, (Vec3){1, 0, 0}, chin,
                COUNT_OF(chin));
}

// A skull over an open book.
static float badge(Vec2 at) {
    at = mirrored(at);
    float skull = min_float(disc(at, 0, 0.03f, 0.044f),
                            max_float(at.x - 0.024f, outline(at.y + 0.008f, 0.018f)));
    skull = max_float(skull,
                      -min_float(disc(at, 0.019f, 0.024f, 0.0125f), disc(at, 0, 0.003f, 0.006f)));
    float pages = max_float(outline(at.x - 0.046f, 0.043f),
                            outline(at.y + 0.058f - 0.07f * sqrtf(at.x), 0.011f));
    return min_float(skull, pages);
}

static Paint hat_paint(Spot spot) {
    float ring = spot.along * (HAT_RINGS - 1), from_side = fract(spot.around * 3) - 0.5f;
    float scallop = 0.14f * fabsf(sinf(PI * 42 * spot.around));
    float braid = max_float(outline(ring - 4, 0.3f + scallop), -outline(ring - 4.2f, 0.025f));
    Vec3 color = tint(rgb(FELT), COAT, smoothstep(2, 0, fabsf(ring - 4)));
    color = tint(color, GOLD, inside(braid, 0.02f));
    if (ring > 4)
        color = tint(color, WHITE,
                     inside(badge((Vec2){from_side * 0.62f, (5.2f - ring) * 0.115f}), 0.002f));
    return (Paint){color, 0.97f, 0.3f};
}

static Point hat_point(int ring, float around, const void *unused) {
    (void)unused;
    // Radius and height, where the brim is pinned up and where it runs out to a corner.
    static const Vec2 profile[HAT_RINGS][2] = {
        {{0, 0.29f}, {0, 0.29f}},           {{0.15f, 0.23f}, {0.16f, 0.23f}},
        {{0.22f, 0.08f}, {0.25f, 0.06f}},   {{0.26f, 0.18f}, {0.42f, 0.06f}},
        {{0.33f, 0.28f}, {0.54f, 0.035f}},  {{0.3f, 0.15f}, {0.46f, 0}},
        {{0.265f, 0.01f}, {0.32f, -0.01f}}, {{0.17f, -0.04f}, {0.17f, -0.04f}}};
    float corner = 1 - fabsf(sinf(1.5f * TAU * around));
    Vec2 at = {lerp(profile[ring][0].x, profile[ring][1].x, corner),
               lerp(profile[ring][0].y, profile[ring][1].y, corner * (1.6f - 0.6f * corner))};
    Vec3 on_hat = {1.14f * at.x * sinf(TAU * around), at.y, 0.85f * at.x * cosf(TAU * around)};
    return (Point){vec3_add((Vec3){0, 1.675f, 0.02f}, turned(on_hat, (Vec3){5, 0, 4})),
                   weights_on(BONE_HEAD)};
}

static Paint coat_paint(Spot spot) {
    Vec2 at = {fabsf(spot.at_m.x), spot.at_m.y};
    Vec3 color = rgb(COAT);
    if (spot.at_m.z > 0) {
        float edge = at.x - 0.1f - 0.16f * (at.y - 0.75f),
              row = (fract(at.y / 0.085f) - 0.5f) * 0.085f;
        float frog = min_float(max_float(fabsf(row) - 0.009f, outline(edge - 0.05f, 0.05f)),
                               disc((Vec2){edge, row}, 0.095f, 0, 0.019f));
        color = tint(color, LINING, inside(edge, 0.003f));
        color = tint(color, GOLD,
                     inside(min_float(outline(edge, 0.012f),
                                      min_float(frog, disc((Vec2){at.x, row}, 0, 0, 0.014f))),
                            0.003f));
    }
    color = tint(color, INK, inside(outline(at.y - 0.765f, 0.04f), 0.003f));
    float buckle = outline(max_float(at.x - 0.05f, fabsf(at.y - 0.765f) - 0.036f), 0.011f);
    return (Paint){tint(color, GOLD, spot.at_m.z > 0 ? inside(buckle, 0.003f) : 0), 0.8f};
}

// Open cloth is a ring that goes round the outside and comes back along the lining. This gives how
// far across the cloth `around` is, from 0 to 1.
static float across_cloth(float around, int panels) {
    float side = around * (float)(2 * panels + 2);
    return saturate(min_float(side, (float)(2 * panels + 1) - side) / (float)panels);
}

static Paint cloth_paint(Spot spot, int panels, float from_hem) {
    float from_edge = 0.5f - fabsf(across_cloth(spot.around, panels) - 0.5f);
    Vec3 color =
        shade(rgb(spot.around < 0.5f ? COAT : LINING), 0.1f * cosf(from_edge * PI * (float)panels));
    return (Paint){tint(color, GOLD, inside(min_float(from_edge - 0.025f, from_hem), 0.004f)),
                   0.8f};
}

static Paint skirt_paint(Spot spot) {
    Paint paint = cloth_paint(spot, SKIRT_PANELS, outline(spot.along - 0.7f, 0.03f));
    paint.color = tint(paint.color, EMBER, smoothstep(0.75f, 1, spot.along));
    paint.solidity *= lerp(1, 0.45f, spot.along * spot.along);
    return paint;
}

static Point skirt_point(int ring, float around, const void *unused) {
    (void)unused;
    // Radius, height, and half the opening at the front in degrees.
    static const Vec3 profile[SKIRT_RINGS] = {{0.235f, 0.76f, 20},
                                              {0.33f, 0.65f, 28},
                                              {0.4f, 0.5f, 38},
                                              {0.46f, 0.37f, 46},
                                              {0.49f, 0.32f, 50}};
    float across = across_cloth(around, SKIRT_PANELS), ripple = cosf(PI * SKIRT_PANELS * across);
    float down = (float)ring / (SKIRT_RINGS - 1),
          angle_rad = lerp(profile[ring].z, 360 - profile[ring].z, across) * RAD_PER_DEG;
    bool lining = around >= 0.5f && ring < SKIRT_RINGS - 1;
    float radius_m = profile[ring].x + 0.025f * down * ripple - (lining ? 0.03f : 0);
    float tatter_m = ring == SKIRT_RINGS - 1 ? 0.045f * (1 + ripple) : 0;
    Weights swing = weights_mix(weights_on(BONE_SKIRT), weights_on(BONE_HEM), down * down);
    return (Point){{radius_m * sinf(angle_rad),
                    profile[ring].y - tatter_m + 0.1f * down * sinf(PI * across),
                    0.88f * radius_m * cosf(angle_rad) - 0.1f * down},
                   weights_mix(weights_on(BONE_BELLY), swing, saturate(down * 3))};
}

static Paint collar_paint(Spot spot) {
    return cloth_paint(spot, COLLAR_PANELS, spot.along - 0.14f);
}

static Point collar_point(int ring, float around, const void *unused) {
    (void)unused;
    static const Vec2 profile[] = {{0.49f, 1.46f}, {0.36f, 1.3f}, {0.22f, 1.16f}};
    float angle_rad = lerp(80, 280, across_cloth(around, COLLAR_PANELS)) * RAD_PER_DEG;
    float radius_m = profile[ring].x - (around >= 0.5f && ring ? 0.035f : 0);
    return (Point){
        {radius_m * sinf(angle_rad), profile[ring].y, 0.8f * radius_m * cosf(angle_rad) - 0.03f},
        weights_on(BONE_CHEST)};
}

static Paint sleeve_paint(Spot spot) {
    float x_m = spot.at_m.x;
    Vec2 on_cuff = {x_m - 0.645f, (fract(spot.around * 8) - 0.5f) * 0.09f};
    float trim = min_float(min_float(outline(x_m - 0.575f, 0.014f), outline(x_m - 0.7f, 0.008f)),
                           disc(on_cuff, 0, 0, 0.018f));
    Vec3 color =
        tint(tint(rgb(COAT), LINING, smoothstep(0.56f, 0.57f, x_m)), GOLD, inside(trim, 0.003f));
    return (Paint){tint(color, FELT, smoothstep(0.74f, 0.78f, spot.along)), 0.85f};
}

static Paint epaulette_paint(Spot spot) {
    float fringe = smoothstep(0.3f, 0.5f, fabsf(fract(spot.around * 18) - 0.5f)) *
                   smoothstep(0.48f, 0.52f, spot.along);
    return (Paint){tint(rgb(GOLD), EMBER,
                        max_float(fringe, inside(outline(spot.along - 0.46f, 0.03f), 0.01f))),
                   0.92f, 0.4f};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, PALE, 0xE04820, 0.036f, 1.15f, 5};
    static const Tail tail = {0xFFA020, 0xFF58E8, PALE, 0.22f, 11, 8};
    static const Knot trunk[] = {{{0, 1.27f, 0}, 0.1f, 0.1f, BONE_CHEST},
                                 {{0, 1.18f, -0.02f}, 0.29f, 0.17f, BONE_CHEST},
                                 {{0, 1.03f, -0.02f}, 0.335f, 0.24f, BONE_CHEST},
                                 {{0, 0.87f, 0}, 0.3f, 0.27f, BONE_BELLY},
                                 {{0, 0.72f, 0}, 0.25f, 0.225f, BONE_BELLY},
                                 {{0, 0.7f, 0}, 0.18f, 0.16f, BONE_BELLY}};
    static const Knot sleeve[] = {{{0.18f, ARM_Y_M, 0}, 0.09f, 0.09f, BONE_CHEST},
                                  {{0.32f, ARM_Y_M, 0}, 0.1f, 0.1f, BONE_UPPER_ARM},
                                  {{0.43f, ARM_Y_M, 0}, 0.088f, 0.088f, BONE_UPPER_ARM},
                                  {{0.55f, ARM_Y_M, 0}, 0.08f, 0.08f, BONE_FOREARM},
                                  {{0.565f, ARM_Y_M, 0}, 0.115f, 0.115f, BONE_FOREARM},
                                  {{0.72f, ARM_Y_M, 0}, 0.135f, 0.135f, BONE_FOREARM},
                                  {{0.735f, ARM_Y_M, 0}, 0.11f, 0.11f, BONE_FOREARM},
                                  {{0.745f, ARM_Y_M, 0}, 0, 0, BONE_FOREARM}};
    // It rides on the sleeve, so that a raised arm carries it along.
    static const Knot epaulette[] = {{{0.35f, 1.25f, 0}, 0, 0, BONE_UPPER_ARM},
                                     {{0.35f, 1.22f, 0}, 0.1f, 0.105f, BONE_UPPER_ARM},
                                     {{0.35f, 1.11f, 0}, 0.115f, 0.135f, BONE_UPPER_ARM}};
    const Vec3 across = {1, 0, 0};
    sculpt_tube(figure, (PartDesc){0, 12, coat_paint, NULL, 480, 200}, across, trunk,
                COUNT_OF(trunk));
    sculpt_tube(figure, (PartDesc){0, 8, sleeve_paint, NULL, 160, 200, true}, (Vec3){0, -1, 0},
                sleeve, COUNT_OF(sleeve));
    sculpt_tube(figure, (PartDesc){0, 8, epaulette_paint, NULL, 144, 48, true}, across, epaulette,
                COUNT_OF(epaulette));
    sculpt_rings(figure, (PartDesc){SKIRT_RINGS, 2 * SKIRT_PANELS + 2, skirt_paint, NULL, 312, 96},
                 skirt_point);
    sculpt_rings(figure, (PartDesc){3, 2 * COLLAR_PANELS + 2, collar_paint, NULL, 168, 48},
                 collar_point);
    sculpt_rings(figure, (PartDesc){HAT_RINGS, 18, hat_paint, NULL, 792, 224}, hat_point);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

// Looks down his nose, raises a finger, and leans in to ask for quiet.
static Pose idle(float time) {
    const HandPose resting = {
        {0.52f, 0.98f, 0.27f}, {0.3f, -0.35f, 0.9f}, {-0.35f, -1, -0.2f}, 0.42f};
    const HandPose raised = {{0.52f, 1.2f, 0.36f}, {0.2f, 1, 0.1f}, {-0.4f, 0, 1}, 1, 1};
    const HandPose at_lips = {
        {0.12f, 1.02f, 0.6f}, {-0.28f, 1, -0.05f}, {-1, -0.25f, 0.05f}, 1.1f, 1};
    const Mood hushing = {.gape = -0.1f, .pucker = 1, .frown = 0.9f, .squint = 0.2f};
    const Pose keys[] = {
        {0, .mood = {.gape = -0.15f}, .right = resting},
        {0.12f, .head_deg = {-3, 12, -3}, .mood = {.gape = -0.15f, .quizzical = 1},
         .right = resting},
        {0.208f, .head_deg = {2}, .mood = {.gape = -0.15f, .squint = 1}, .right = resting},
        {0.32f, .belly_deg = {-5}, .head_deg = {-5, -6}, .stretch = 0.04f,
         .mood = {.gape = 0.5f, .surprise = 0.7f, .squint = -0.15f}, .right = raised},
        {0.45f, .belly_deg = {11}, .head_deg = {-2}, .stretch = -0.03f, .mood = hushing,
         .right = at_lips},
        {0.54f, .belly_deg = {7}, .chest_deg = {0, 7}, .mood = hushing, .right = at_lips},
        {0.78f, .belly_deg = {8}, .chest_deg = {0, -7}, .mood = hushing, .right = at_lips},
        {1, .mood = {.gape = -0.15f}, .right = resting},
    };
    Pose pose = pose_between(keys, COUNT_OF(keys), time);
    pose.shift_m.y = 0.025f * sinf(2 * TAU * time);
    pose.left = resting;
    pose.left.curl += 0.15f * sinf(4 * TAU * time);
    pose.left.wrist_m.y += 0.03f * sinf(2 * TAU * time - 1);
    return pose;
}

// Two-handed, from behind his head.
static Pose cast(float time) {
    const HandPose behind = {
        {0.36f, 1.72f, -0.22f}, {-0.2f, 0.7f, -0.7f}, {-0.7f, 0.6f, 0.3f}, 0.4f};
    const HandPose flung = {{0.34f, 1.4f, 0.5f}, {0, 0.5f, 1}, {-0.3f, -0.4f, 1}, 0.1f};
    const Pose keys[] = {
        idle(0),
        {0.45f, .belly_deg = {-16}, .stretch = 0.08f, .mood = {.frown = 1, .squint = 0.4f},
         .left = behind, .right = behind},
        {0.85f, .belly_deg = {-26}, .stretch = 0.14f, .mood = {.gape = 0.4f, .frown = 1},
         .left = behind, .right = behind},
        {1, .belly_deg = {16}, .mood = {.gape = 0.9f, .frown = 1}, .left = flung, .right = flung},
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// He draws breath and hushes a flame.
static Pose hush(float time) { return idle(lerp(0.24f, 0.54f, time)); }

// He wrings his hands, and dares a look up.
static Pose plead(float time) {
    float wring = sinf(2 * TAU * time), look = smoothstep(0.3f, 0.9f, sinf(TAU * time));
    Pose pose = {
        .belly_deg = {9},
        .head_deg = {16 - 18 * look, 0, 5 * look},
        .stretch = -0.06f,
        .mood = {.gape = -0.1f, .wail = 0.6f, .frown = -0.8f, .squint = 0.5f - 0.7f * look},
        .left = {{0.15f, 0.9f, 0.44f}, {-0.7f, 0.4f, 0.6f}, {-0.7f, 0, -0.7f}, 0.65f}};
    pose.right = pose.left;
    pose.left.wrist_m.y += 0.03f * wring;
    pose.right.wrist_m.y -= 0.03f * wring;
    return pose;
}

int main(void) {
    static const Clip clips[] = {{"idle", idle, 36, 3, true},
                                 {"cast", cast, 10, 1},
                                 {"snatch", hush, 8, 1},
                                 {"plead", plead, 16, 2, true}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_features(&figure);
    add_whiskers(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"captain", 1.26f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
