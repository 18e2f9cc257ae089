#include "crew/kit/sailor.h"

#include "ghosts/kit/tail.h"

const Dye WOOD = {0xA86030, 0xF0B070, 1, 0.5f}, BRASS = {0xD89828, 0xFFF0A0, 1, 0.7f},
          STEEL = {0x9CA8BC, 0xF0F8FF, 1, 0.7f}, ROPE = {0xD0A860, 0xFFE8B0, 1, 0.7f},
          BLACK = {INK, 0x404868, 1, 0.5f}, WHITE = {0xDCDCE8, 0xFFFFFF, 1, 0.6f};

HandPose left_fist(Vec3 at_m, Vec3 toward, Vec3 knuckles) {
    toward = vec3_normalize(toward);
    Vec3 fingers = square_to(knuckles, toward), palm = vec3_cross(fingers, toward);
    Vec3 wrist_m = vec3_add_scaled(at_m, fingers, WRIST_X_M - GRIP_X_M);
    return (HandPose){vec3_add_scaled(wrist_m, palm, GRIP_Y_M - ARM_Y_M), fingers, palm, 1};
}

HandPose right_fist(Vec3 at_m, Vec3 toward, Vec3 knuckles) {
    return left_fist(mirror_x(at_m), mirror_x(toward), mirror_x(knuckles));
}

// ---- The body

// A face's painter is given the face, which is part of a sailor.
static const Sailor *owner_of(const Face *face) {
    return (const Sailor *)((const char *)face - offsetof(Sailor, face));
}

static Paint plain_complexion(Spot spot) {
    const Sailor *sailor = owner_of(spot.detail);
    Vec3 color =
        tint(rgb(sailor->flesh), sailor->pale, 0.5f * smoothstep(0.12f, 0.3f, spot.at_m.z));
    float socket = smoothstep(0.55f, 0.1f, face_from_eye(spot.detail, spot.at_m));
    return (Paint){tint(color, sailor->deep, socket), 1, 0.5f};
}

static Paint coat_paint(Spot spot) {
    const Sailor *sailor = spot.detail;
    return (Paint){sailor->coat(spot.at_m), 1, 0.6f};
}

// Open, and held up with its covers outward. The first and last rings close its ends.
static Point book_point(int ring, float around, const void *detail) {
    static const Vec2 CORNERS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    (void)detail;
    Vec2 corner = ring % 4 ? CORNERS[(int)(4 * around + 0.5f)] : (Vec2){0, 0};
    float x_m = 0.27f * clamp((float)ring - 2, -1, 1);
    return (Point){{x_m, 1.1f + 0.2f * corner.y, 0.6f - 0.45f * fabsf(x_m) + 0.025f * corner.x},
                   weights_on(BONE_BOOK)};
}

static Paint book_paint(Spot spot) {
    bool cover = spot.around > 0.75f;
    float band = inside(outline(fabsf(spot.at_m.y - 1.1f) - 0.13f, 0.014f), 0.003f);
    return (Paint){cover ? tint(rgb(0xC83040), 0xF0C050, band) : rgb(LINEN), 1, 1};
}

static void add_body(Figure *figure, const Sailor *sailor) {
    float chest_m = sailor->chest_m, belly_m = sailor->belly_m, waist_m = (chest_m + belly_m) / 2;
    SCULPT_TUBE(figure, ((PartDesc){0, 10, coat_paint, sailor, 440, 200}), SIDEWAYS,
                {{0, 1.33f, 0}, 0.09f, 0.09f, BONE_CHEST},
                {{0, 1.19f, 0}, chest_m, 0.76f * chest_m, BONE_CHEST},
                {{0, 0.98f, 0.02f}, 1.08f * waist_m, 0.9f * waist_m, BONE_CHEST},
                {{0, 0.77f, 0.03f}, belly_m, 0.9f * belly_m, BONE_BELLY},
                {{0, 0.6f, 0.01f}, 0.76f * belly_m, 0.7f * belly_m, BONE_BELLY});
    float arm_m = sailor->arm_m;
    SCULPT_TUBE(figure, dyed_pair(0, 5, sailor->sleeves), UPWARD,
                {{SHOULDER_X_M - arm_m, ARM_Y_M, 0}, 0, 0, BONE_UPPER_ARM},
                {{SHOULDER_X_M + 0.02f, ARM_Y_M, 0}, 1.1f * arm_m, 1.1f * arm_m, BONE_UPPER_ARM},
                {{ELBOW_X_M, ARM_Y_M, 0}, 0.9f * arm_m, 0.9f * arm_m, BONE_FOREARM},
                {{WRIST_X_M + 0.02f, ARM_Y_M, 0}, 0.055f, 0.055f, BONE_FOREARM});
    sculpt_rings(figure, (PartDesc){5, 4, book_paint, NULL, 96, 32}, book_point);
}

// A mitten, with a thumb and one finger free.
static void add_hands(Figure *figure, const Dye *skin) {
    SCULPT_TUBE(figure, dyed_pair(0, 5, skin), FORWARD,
                {{WRIST_X_M - 0.05f, ARM_Y_M, 0}, 0, 0, BONE_HAND},
                {{WRIST_X_M + 0.03f, ARM_Y_M, 0}, 0.085f, 0.062f, BONE_HAND},
                {{KNUCKLE_X_M - 0.01f, ARM_Y_M, -0.01f}, 0.11f, 0.055f, BONE_HAND},
                {{FINGER_JOINT_X_M, ARM_Y_M, -0.04f}, 0.08f, 0.042f, BONE_FINGER_TIPS},
                {{1.11f, ARM_Y_M, -0.05f}, 0, 0, BONE_FINGER_TIPS});
    SCULPT_TUBE(figure, dyed_pair(0, 4, skin), UPWARD,
                {{KNUCKLE_X_M - 0.03f, ARM_Y_M, 0.06f}, 0.04f, 0.04f, BONE_HAND},
                {{FINGER_JOINT_X_M, ARM_Y_M, 0.09f}, 0.04f, 0.04f, BONE_INDEX_TIP},
                {{1.15f, ARM_Y_M, 0.11f}, 0, 0, BONE_INDEX_TIP});
    SCULPT_TUBE(figure, dyed_pair(0, 3, skin), UPWARD,
                {{WRIST_X_M + 0.05f, ARM_Y_M, 0.03f}, 0.05f, 0.05f, BONE_HAND},
                {{WRIST_X_M + 0.11f, ARM_Y_M - 0.02f, 0.17f}, 0.043f, 0.043f, BONE_THUMB},
                {{WRIST_X_M + 0.155f, ARM_Y_M - 0.03f, 0.24f}, 0, 0, BONE_THUMB});
}

static Rig rig_for(const Sailor *sailor) {
    const Eyes *eyes = &sailor->face.eyes;
    Vec3 eye_m = clay_front(&sailor->face.skull, eyes->at_m.x, eyes->at_m.y - 0.01f, 0);
    return (Rig){.eye_m = eye_m,
                 .brow_m = vec3_add(eye_m, (Vec3){0, 0.07f, 0}),
                 .head_swell = 0.12f,
                 .head_shift_m = {0, 0.02f, 0.05f},
                 .shoulder_shift_m = {sailor->chest_m - 0.22f, 0.03f},
                 .flaps = {[LEFT_TOOL] = {BONE_HAND, {GRIP_X_M, GRIP_Y_M, 0}},
                           [RIGHT_TOOL] = {BONE_HAND + 1, {-GRIP_X_M, GRIP_Y_M, 0}},
                           [BOOK] = {BONE_CHEST, {0, 1, 0.1f}, .stowed = true},
                           [HAT] = {BONE_HEAD, {0, 1.62f, 0}, {2, 0, 3}, 0.2f},
                           [EXTRA] = sailor->extras[0],
                           [SECOND_EXTRA] = sailor->extras[1]}};
}

// ---- The acts that they share

Pose strut(float time, HandPose left, HandPose right) {
    float roll = sinf(TAU * time);
    return (Pose){.shift_m = {-0.025f * roll, 0.025f * cosf(TAU * time)},
                  .belly_deg = {2, 4 * roll, 3 * roll},
                  .head_deg = {-10, 0, -3 * roll},
                  .trail = 0.4f,
                  .mood = {.pucker = 0.5f, .surprise = 0.5f, .squint = 0.15f},
                  .left = left,
                  .right = right};
}

Pose squaring_up(void) {
    const HandPose fist = {{0.46f, 1.14f, 0.34f}, {0.1f, 0.6f, 1}, {-1, 0, 0.1f}, 1};
    return (Pose){1,
                  .belly_deg = {8},
                  .head_deg = {-6},
                  .trail = 0.3f,
                  .mood = {.gape = 0.3f, .wail = 0.8f, .frown = 1.5f},
                  .left = fist,
                  .right = fist,
                  .flaps = {HIDDEN}};
}

// The beam is no use: a shake of the head, and a wagging finger.
static Pose scoff(float time) {
    float wag = cosf(TAU * time);
    return (Pose){
        .belly_deg = {-6},
        .head_deg = {-4, -16 * wag},
        .mood = {.pucker = 0.7f, .surprise = 0.8f, .squint = 0.6f},
        .left = {{0.46f + 0.05f * wag, 1.36f, 0.42f}, {0.6f * wag, 1, 0}, {0, 0, 1}, 1, 1},
        .right = ON_HIP,
        .flaps = {HIDDEN, HIDDEN}};
}

// Seated, with the tail out in front like a lap, and the eyes going along the lines.
static Pose reading(float time) {
    const HandPose holding = {{0.36f, 0.98f, 0.38f}, {-0.2f, 0.4f, 1}, {-1, 0, 0}, 0.5f};
    return (Pose){.shift_m = {0, -0.16f, 0.02f},
                  .belly_deg = {-62},
                  .chest_deg = {58},
                  .head_deg = {14, 9 * cosf(TAU * time), 3 * sinf(TAU * time)},
                  .mood = {.wail = -0.35f, .frown = -0.6f, .surprise = 0.5f, .squint = 0.2f},
                  .left = holding,
                  .right = holding,
                  .flaps = {HIDDEN, HIDDEN, {{0, 0.08f, 0}, {14}, {1, 1, 1}}}};
}

void sailor_save(const Sailor *given) {
    Sailor sailor = *given;
    if (!sailor.face.complexion) sailor.face.complexion = plain_complexion;
    const Rig rig = rig_for(&sailor);
    const Dye skin = {sailor.flesh, sailor.pale, 1, 0.5f};
    const Tail tail = {sailor.flesh, sailor.deep, sailor.pale, 0.7f * sailor.belly_m, 8, 6};
    Figure figure = {0};
    rig_build(&rig, &figure.skeleton);
    face_sculpt(&figure, &sailor.face, 14);
    face_sculpt_brows(&figure, &sailor.face, dyed_pair(0, 3, sailor.brows), 0.024f);
    add_body(&figure, &sailor);
    add_hands(&figure, &skin);
    if (!sailor.tailless) tail_sculpt(&figure, &tail);
    sailor.dress(&figure, &sailor.face.skull);
    const Clip clips[] = {
        {"idle", sailor.walk, 6, 1, true},
        {"habit", sailor.habit, 16, 2, true},
        {"errand", sailor.errand, 12, 2, true},
        {"undone", sailor.undone, 19, 3, false},
        {"guard", scoff, 4, 1, true},
        {"read", reading, 4, 1, true},
        {"move", NULL, 6, 1, true},
        {"windup", NULL, 5, 1, false},
        {"attack", NULL, 5, 1, false},
        {"hurt", NULL, 4, 1, true},
        {"die", NULL, 7, 1, false},
    };
    animations_save(&figure, (AnimationSet){sailor.name,
                                            sailor.scale,
                                            &rig,
                                            clips,
                                            COUNT_OF(clips),
                                            {HIDDEN, {.turn_deg = {0, sailor.brandish_deg}}}});
    arena_free(&figure.arena);
}
