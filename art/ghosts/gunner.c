// The gunner: ember orange under the soot, squat, and stone deaf. He carries a mortar on his back,
// and lengths of slow match smoulder in his whiskers.
#include "ghosts/kit/animation.h"
#include "ghosts/kit/face.h"
#include "ghosts/kit/hands.h"
#include "ghosts/kit/tail.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FLESH = 0xFF8C30,
    PALE = 0xFFC888,
    DEEP = 0xB04010,
    SOOT = 0x201418,
    IRON = 0x485068,
    STEEL = 0xA8B4D0,
    BRASS = 0xD8A040,
    CREAM = 0xFFF4DC
};
enum { BONE_MATCH = BONE_FLAP, BONE_MORTAR };
enum { WHISKERS = 3 };

static const Blob SKULL[] = {
    {{0, 1.5f, 0.04f}, {0.22f, 0.2f, 0.21f}},
    {{0, 1.34f, 0.08f}, {0.26f, 0.16f, 0.22f}},
};

static const Tooth TEETH[] = {
    {-0.16f, -0.11f, 0.04f, CREAM},  {-0.105f, -0.055f, 0.042f, CREAM},
    {-0.05f, 0, 0.044f, CREAM},      {0.055f, 0.105f, 0.042f, BRASS},
    {0.11f, 0.16f, 0.04f, CREAM},    {-0.12f, -0.065f, -0.03f, CREAM},
    {0.005f, 0.06f, -0.032f, CREAM},
};

// The last blast has blackened all but where he screwed up his eyes.
static Paint complexion(Spot spot) {
    Vec3 at = spot.at_m;
    float blast = star((Vec2){at.x, at.y - 1.48f}, 11, 0.235f, 0.68f);
    float soot = inside(blast, 0.015f) * smoothstep(0.25f, 0.45f, face_from_eye(spot.detail, at)) *
                 smoothstep(0.05f, 0.12f, at.z) * smoothstep(1.36f, 1.42f, at.y);
    Vec3 color = tint(rgb(FLESH), PALE, 0.4f * smoothstep(0.15f, 0.3f, at.z));
    return (Paint){tint(color, SOOT, 0.85f * soot), 0.97f, 0.4f};
}

static const Face FACE = {
    .skull = {{0, 1.43f, 0.05f}, SKULL, COUNT_OF(SKULL)},
    .mouth = {1.325f, 0.185f, 0.085f, 0.055f, -0.1f, TEETH, COUNT_OF(TEETH), SOOT, 0x701810,
              0xE06050},
    .eyes = {{0.095f, 1.505f}, {0.066f, 0.07f}, 0.75f, 0.25f, 0xFFFFF0, 0xFFF0B0, SOOT},
    .complexion = complexion,
};

static const Rig RIG = {
    .eye_m = {0.095f, 1.5f, 0.25f},
    .brow_m = {0.1f, 1.58f, 0.24f},
    .hand_swell = 0.2f,
    .head_shift_m = {0, -0.07f, 0.12f},
    .shoulder_shift_m = {0.1f, 0.02f},
    .flaps = {{BONE_HEAD, {0, 1.4f, 0.1f}, {0, 5, 4}, 0.2f},
              {BONE_CHEST, {0, 1.1f, -0.3f}, {2, 0, 2}, 0.3f}},
};

static const Dye SKIN = {FLESH, PALE, 0.94f, 0.2f}, HAIR = {0xC0B8B0, CREAM, 1, 0.4f},
                 SHOT = {SOOT, IRON, 1, 0.3f}, NOSE = {0xE04820, PALE, 1, 0.5f};

static Paint match_paint(Spot spot) {
    Vec3 color = tint(rgb(0xC0B8B0), SOOT, smoothstep(0.3f, 0.55f, spot.along));
    return (Paint){tint(color, 0xFFE030, smoothstep(0.62f, 0.7f, spot.along)), 1, 1};
}

static void add_head(Figure *figure) {
    face_sculpt(figure, &FACE, 20);
    face_sculpt_brows(figure, &FACE, dyed_pair(0, 4, &HAIR), 0.026f);
    sculpt_blob(
        figure, dyed(4, 6, &NOSE),
        (Blob){clay_front(&FACE.skull, 0, 1.42f, 0.02f), {0.06f, 0.052f, 0.06f}, {0}, BONE_HEAD});
    for (int i = 0; i < WHISKERS; i++) {
        Vec3 root_m = {0.2f, 1.44f - 0.07f * (float)i, 0.1f};
        Vec3 out = turned(SIDEWAYS, (Vec3){0, 0, 25 - 30 * (float)i});
        SCULPT_TUBE(figure, ((PartDesc){0, 4, match_paint, NULL, 32, 64, true}), FORWARD,
                    {root_m, 0.06f, 0.06f, BONE_HEAD},
                    {vec3_add_scaled(root_m, out, 0.12f), 0.04f, 0.045f, BONE_HEAD},
                    {vec3_add_scaled(root_m, out, 0.2f), 0.016f, 0.016f, BONE_MATCH},
                    {vec3_add_scaled(root_m, out, 0.24f), 0.03f, 0.03f, BONE_MATCH},
                    {vec3_add_scaled(root_m, out, 0.29f), 0, 0, BONE_MATCH});
    }
    // Half a shell for a helmet, with its fuse still in.
    SCULPT_TUBE(figure, dyed(0, 10, &SHOT), SIDEWAYS, {{0, 1.79f, 0}, 0, 0, BONE_HEAD},
                {{0, 1.765f, 0}, 0.11f, 0.11f, BONE_HEAD},
                {{0, 1.69f, 0}, 0.195f, 0.195f, BONE_HEAD},
                {{0, 1.605f, 0}, 0.225f, 0.225f, BONE_HEAD});
    SCULPT_TUBE(
        figure, ((PartDesc){0, 4, match_paint, NULL, 32, 64}), FORWARD,
        {{0, 1.77f, 0}, 0.04f, 0.04f, BONE_HEAD}, {{0.01f, 1.85f, 0}, 0.016f, 0.016f, BONE_HEAD},
        {{0.07f, 1.91f, 0}, 0.016f, 0.016f, BONE_MATCH},
        {{0.11f, 1.92f, 0}, 0.034f, 0.034f, BONE_MATCH}, {{0.16f, 1.93f, 0}, 0, 0, BONE_MATCH});
}

static Paint mortar_paint(Spot spot) {
    float ring = spot.along * 8, shine = smoothstep(0.6f, 1, spot.normal.z - 0.3f * spot.normal.x);
    Vec3 color = tint(rgb(IRON), STEEL, 0.6f * shine);
    color = tint(color, BRASS,
                 inside(min_float(outline(ring - 2, 0.7f), outline(ring - 4.6f, 0.12f)), 0.04f));
    color = tint(color, SOOT, smoothstep(1.1f, 0.9f, ring));
    return (Paint){tint(color, 0xFF7010, smoothstep(0.6f, 0, ring)), 1, 0.6f};
}

static void add_mortar(Figure *figure) {
    // From the bottom of the bore, over the lip and down to the knob: how far along, and how wide.
    static const Vec2 profile[] = {{1.05f, 0},    {1.34f, 0.2f},   {1.35f, 0.3f},
                                   {1.24f, 0.3f}, {1.18f, 0.235f}, {0.55f, 0.25f},
                                   {0.2f, 0.28f}, {0.03f, 0.16f},  {-0.08f, 0}};
    enum { RINGS = COUNT_OF(profile), SIDES = 10 };
    const Vec3 breech_m = {0, 0.88f, -0.48f}, lean_deg = {14, 0, 20};
    Point points[RINGS * SIDES];
    for (int i = 0; i < RINGS * SIDES; i++) {
        Vec2 station = profile[i / SIDES];
        Vec3 on_barrel =
            turned((Vec3){0, station.x, station.y}, (Vec3){0, 36 * (float)(i % SIDES)});
        points[i] =
            (Point){vec3_add(breech_m, turned(on_barrel, lean_deg)), weights_on(BONE_MORTAR)};
    }
    figure_add(figure, (PartDesc){RINGS, SIDES, mortar_paint, NULL, 280, 320}, points);
}

static Paint belly_paint(Spot spot) {
    Vec3 at = spot.at_m;
    Vec3 color = tint(rgb(FLESH), PALE, 0.4f * spot.normal.y);
    float belt = min_float(outline(at.y - 1 + 0.75f * at.x, 0.06f), outline(at.y - 0.72f, 0.05f));
    color = tint(color, 0x58301C, inside(belt, 0.004f));
    float stitches =
        max_float(outline(belt + 0.014f, 0.004f), outline(fract(at.x * 24) - 0.5f, 0.3f));
    return (Paint){tint(color, CREAM, 0.7f * inside(stitches, 0.002f)), 0.94f};
}

static void add_body(Figure *figure) {
    static const Hands hands = {FLESH, SOOT, DEEP, 0.036f, 1.11f, 4};
    static const Tail tail = {FLESH, 0x504048, PALE, 0.25f, 11, 8};
    SCULPT_TUBE(
        figure, ((PartDesc){0, 12, belly_paint, NULL, 560, 240}), SIDEWAYS,
        {{0, 1.32f, 0}, 0.1f, 0.1f, BONE_CHEST}, {{0, 1.2f, -0.02f}, 0.31f, 0.23f, BONE_CHEST},
        {{0, 1, 0.02f}, 0.37f, 0.32f, BONE_CHEST}, {{0, 0.8f, 0.03f}, 0.36f, 0.33f, BONE_BELLY},
        {{0, 0.64f, 0}, 0.25f, 0.23f, BONE_BELLY});
    for (int i = -1; i <= 1; i++) {
        float x_m = 0.15f * (float)i;
        sculpt_blob(figure, dyed(4, 6, &SHOT),
                    (Blob){{x_m, 0.97f - 0.75f * x_m, 0.35f - 0.03f * (float)(i * i)},
                           {0.07f, 0.07f, 0.07f},
                           {0},
                           BONE_CHEST});
    }
    add_mortar(figure);
    hands_sculpt_arms(figure, dyed_pair(0, 6, &SKIN), 0.09f, 0.085f);
    hands_sculpt(figure, &hands);
    tail_sculpt(figure, &tail);
}

static const HandPose ON_HIP = {{0.46f, 0.84f, 0.1f}, {-0.6f, -0.7f, 0.3f}, {-0.5f, 0, -1}, 0.9f};
static const HandPose SIGHTING = {{0.24f, 1.22f, 0.66f}, {0, 0.1f, 1}, {-1, 0, 0}, 1, 1};
static const HandPose IN_EAR = {{0.68f, 1.44f, 0.12f}, {-1, 0, 0}, {0, -0.3f, 1}, 1, 1};

// Takes the range along his finger, with one eye shut.
static Pose idle(float time) {
    float phase_rad = TAU * time;
    Pose pose = {.shift_m = {0, 0.03f * sinf(2 * phase_rad)},
                 .belly_deg = {4, 14 * sinf(phase_rad)},
                 .head_deg = {-4, 6 * cosf(phase_rad), 6},
                 .mood = {.gape = 0.1f, .frown = 0.6f, .quizzical = 1.8f, .squint = 0.15f},
                 .left = SIGHTING,
                 .right = ON_HIP};
    pose.left.wrist_m.y += 0.05f * cosf(2 * phase_rad);
    return pose;
}

static Pose trudge(float time) {
    float phase_rad = TAU * time, roll = sinf(phase_rad);
    const HandPose on_strap = {{0.34f, 1.02f, 0.36f}, {-0.6f, 0.7f, 0.1f}, {0, 0, -1}, 0.9f};
    return (Pose){.shift_m = {-0.05f * roll, 0.04f * cosf(2 * phase_rad) - 0.05f},
                  .belly_deg = {14, 6 * roll, 7 * roll},
                  .head_deg = {-16, 0, -6 * roll},
                  .stretch = 0.04f * cosf(2 * phase_rad),
                  .trail = 0.6f,
                  .mood = {.frown = 1, .quizzical = roll},
                  .left = on_strap,
                  .right = on_strap};
}

static Pose braced(float time, float squash) {
    return (Pose){time,
                  .shift_m = {0, -0.3f * squash},
                  .belly_deg = {16 * squash},
                  .head_deg = {-10 * squash},
                  .stretch = -0.3f * squash,
                  .shrink = -0.08f * squash,
                  .mood = {.gape = -0.1f, .wail = -0.2f, .frown = 1, .squint = 0.85f},
                  .left = IN_EAR,
                  .right = IN_EAR};
}

// Flings up an arm to cry "Fire!", stops his ears, and sinks lower and lower until it goes off.
static Pose cast(float time) {
    const HandPose aloft = {{0.62f, 1.86f, 0.1f}, {0.2f, 1, 0}, {0, 0, 1}, 1, 1};
    const Pose calling = {.shift_m = {0, 0.2f},
                          .belly_deg = {-8, 0, 6},
                          .stretch = 0.2f,
                          .mood = {.gape = 1.3f, .surprise = 1},
                          .left = aloft,
                          .right = ON_HIP};
    const Pose keys[] = {trudge(0),           pose_at(0.18f, calling), pose_at(0.38f, calling),
                         braced(0.58f, 0.3f), braced(0.92f, 1),        braced(1, -0.7f)};
    return pose_between(keys, COUNT_OF(keys), time);
}

int main(void) {
    static const Clip clips[] = {
        {"idle", idle, 20, 2, true}, {"move", trudge, 12, 2, true}, {"cast", cast, 15, 2}};
    Figure figure = {0};
    rig_build(&RIG, &figure.skeleton);
    add_head(&figure);
    add_body(&figure);
    animations_save(&figure, (AnimationSet){"gunner", 1.02f, &RIG, clips, COUNT_OF(clips)});
    arena_free(&figure.arena);
}
