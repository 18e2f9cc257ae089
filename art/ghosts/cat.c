// The library's cat: black, with a kitten's head, lamp-yellow eyes and a red collar. It is sculpted
// standing, at about twice its size. Where its skin is less than solid, the game makes it shine.
#include "ghosts/kit/md2_writer.h"
#include "ghosts/kit/sculpt.h"
#include "surfaces/kit/pattern.h"
#include "surfaces/kit/shape.h"

enum {
    FUR = 0x1A1A20,
    SHEEN = 0x383844,
    INK = 0x06040C,
    PINK = 0xF090A0,
    CREAM = 0xF0ECE8,
    GOLD = 0xFFD040,
    TAIL_LINKS = 4
};

// From BONE_EAR on, a name means the left bone. A leg is its upper half, its lower half and a paw.
enum {
    BONE_HIPS,
    BONE_CHEST,
    BONE_BACK,
    BONE_HEAD,
    BONE_JAW,
    BONE_TAIL,
    BONE_EAR = BONE_TAIL + TAIL_LINKS,
    BONE_EYE = BONE_EAR + 2,
    BONE_FORELEG = BONE_EYE + 2,
    BONE_HIND_LEG = BONE_FORELEG + 6
};
enum { LEG_LOWER = 2, LEG_PAW = 4 };

static const Vec3 TAIL_M[TAIL_LINKS] = {
    {0, 0.48f, -0.34f}, {0, 0.6f, -0.48f}, {0, 0.76f, -0.53f}, {0, 0.92f, -0.5f}};
static const Vec3 EYE_M = {0.092f, 0.745f, 0.445f};
static const Vec3 FOREPAW_M = {0.085f, 0.05f, 0.17f}, HIND_PAW_M = {0.105f, 0.05f, -0.24f};

static const Dye COAT = {FUR, SHEEN, 1}, SOCK = {0xB8B4C8, CREAM, 1, 0.5f},
                 BELL = {0xE0A020, GOLD, 0.75f, 1}, COLLAR = {0xE02838, 0xFF5860, 0.85f, 1},
                 NOSE = {PINK, PINK, 0.95f, 1}, WHISKER = {CREAM, CREAM, 0.96f, 1};

static void add_leg(Figure *figure, int leg, int parent, Vec3 paw_m, float thigh_m) {
    Vec3 top_m = {paw_m.x, 0.41f, paw_m.z}, knee_m = {paw_m.x, 0.23f, paw_m.z};
    skeleton_add_pair(&figure->skeleton, leg, parent, top_m);
    skeleton_add_pair(&figure->skeleton, leg + LEG_LOWER, parent, knee_m);
    skeleton_add_pair(&figure->skeleton, leg + LEG_PAW, NO_BONE, paw_m);
    SCULPT_TUBE(figure, dyed_pair(0, 6, &COAT), SIDEWAYS,
                {{paw_m.x - 0.03f, 0.52f, paw_m.z}, 0, 0, parent},
                {top_m, 0.75f * thigh_m, thigh_m, leg},
                {{paw_m.x, 0.28f, paw_m.z}, 0.65f * thigh_m, 0.8f * thigh_m, leg},
                {{paw_m.x, 0.18f, paw_m.z}, 0.043f, 0.045f, leg + LEG_LOWER},
                {paw_m, 0.04f, 0.04f, leg + LEG_PAW});
    sculpt_blob(
        figure, dyed_pair(4, 6, &SOCK),
        (Blob){{paw_m.x, 0.045f, paw_m.z + 0.02f}, {0.06f, 0.052f, 0.075f}, {0}, leg + LEG_PAW});
}

static Paint body_paint(Spot spot) {
    Vec3 at = spot.at_m;
    float bib = at.z > 0.2f ? inside(fabsf(at.x) - 0.45f * (at.y - 0.36f), 0.008f) : 0;
    return (Paint){
        tint(tint(rgb(FUR), SHEEN, 0.8f * smoothstep(0.4f, 1, spot.normal.y)), CREAM, bib), 1};
}

static void add_body(Figure *figure) {
    Skeleton *skeleton = &figure->skeleton;
    skeleton_add(skeleton, BONE_HIPS, NO_BONE, (Vec3){0, 0.42f, -0.22f});
    skeleton_add(skeleton, BONE_CHEST, BONE_HIPS, (Vec3){0, 0.43f, 0});
    skeleton_add(skeleton, BONE_BACK, BONE_HIPS, (Vec3){0, 0.43f, -0.04f});
    for (int i = 0; i < TAIL_LINKS; i++)
        skeleton_add(skeleton, BONE_TAIL + i, i ? BONE_TAIL + i - 1 : BONE_HIPS, TAIL_M[i]);
    SCULPT_TUBE(figure, ((PartDesc){0, 10, body_paint, NULL, 240, 240}), SIDEWAYS,
                {{0, 0.44f, -0.4f}, 0, 0, BONE_HIPS}, {{0, 0.43f, -0.35f}, 0.11f, 0.11f, BONE_HIPS},
                {{0, 0.42f, -0.22f}, 0.16f, 0.155f, BONE_HIPS},
                {{0, 0.42f, -0.04f}, 0.15f, 0.145f, BONE_BACK},
                {{0, 0.43f, 0.13f}, 0.145f, 0.155f, BONE_CHEST},
                {{0, 0.52f, 0.23f}, 0.12f, 0.125f, BONE_CHEST},
                {{0, 0.66f, 0.27f}, 0.09f, 0.09f, BONE_CHEST});
    SCULPT_TUBE(figure, dyed(10, 6, &COAT), SIDEWAYS, {TAIL_M[0], 0.045f, 0.045f, BONE_HIPS},
                {TAIL_M[1], 0.042f, 0.042f, BONE_TAIL}, {TAIL_M[2], 0.046f, 0.046f, BONE_TAIL + 1},
                {TAIL_M[3], 0.05f, 0.05f, BONE_TAIL + 2},
                {{0.03f, 1.02f, -0.43f}, 0.05f, 0.05f, BONE_TAIL + 3});
    sculpt_blob(
        figure, dyed(4, 6, &SOCK),
        (Blob){{0.04f, 1.035f, -0.405f}, {0.058f, 0.058f, 0.075f}, {-35, 15}, BONE_TAIL + 3});
    SCULPT_TUBE(figure, dyed(0, 10, &COLLAR), SIDEWAYS, {{0, 0.6f, 0.265f}, 0.1f, 0.1f, BONE_CHEST},
                {{0, 0.59f, 0.26f}, 0.135f, 0.135f, BONE_CHEST},
                {{0, 0.545f, 0.24f}, 0.142f, 0.145f, BONE_CHEST},
                {{0, 0.535f, 0.235f}, 0.1f, 0.1f, BONE_CHEST});
    sculpt_blob(figure, dyed(4, 6, &BELL),
                (Blob){{0, 0.48f, 0.39f}, {0.042f, 0.042f, 0.042f}, {0}, BONE_CHEST});
    add_leg(figure, BONE_FORELEG, BONE_CHEST, FOREPAW_M, 0.07f);
    add_leg(figure, BONE_HIND_LEG, BONE_HIPS, HIND_PAW_M, 0.115f);
}

static Paint eye_paint(Spot spot) {
    Vec2 at = {(spot.at_m.x - EYE_M.x) / 0.066f, (spot.at_m.y - EYE_M.y) / 0.07f};
    float pupil = inside(disc((Vec2){at.x * 1.45f, at.y}, -0.12f, 0, 0.62f), 0.04f);
    float glint = inside(disc(at, -0.08f, 0.3f, 0.17f), 0.03f);
    Vec3 color = tint(tint(rgb(GOLD), 0xD8F060, 0.5f - at.y), INK, pupil);
    return (Paint){tint(color, 0xFFFFFF, glint), 0.6f, 1};
}

static Paint ear_paint(Spot spot) {
    float hollow = smoothstep(0.72f, 0.85f, spot.normal.z) * smoothstep(0.95f, 0.75f, spot.along);
    return (Paint){tint(rgb(FUR), 0xB86880, hollow), 1};
}

// The roof of the mouth is under the muzzle, and its floor is the top of the jaw.
static Paint jaw_paint(Spot spot) {
    return (Paint){tint(rgb(SHEEN), 0xFF6078, smoothstep(0.1f, 0.3f, spot.normal.y)),
                   spot.normal.y > 0.2f ? 0.85f : 1, 1};
}

static void add_head(Figure *figure) {
    static const Dye muzzle = {SHEEN, 0x606070, 1, 0.5f};
    Skeleton *skeleton = &figure->skeleton;
    skeleton_add(skeleton, BONE_HEAD, BONE_CHEST, (Vec3){0, 0.62f, 0.27f});
    skeleton_add(skeleton, BONE_JAW, BONE_HEAD, (Vec3){0, 0.64f, 0.34f});
    skeleton_add_pair(skeleton, BONE_EAR, BONE_HEAD, (Vec3){0.12f, 0.83f, 0.29f});
    skeleton_add_pair(skeleton, BONE_EYE, BONE_HEAD, EYE_M);
    sculpt_blob(figure, (PartDesc){8, 12, dyed(0, 0, &COAT).paint, &COAT, 128, 96},
                (Blob){{0, 0.73f, 0.3f}, {0.215f, 0.175f, 0.18f}, {0}, BONE_HEAD});
    sculpt_blob(figure, (PartDesc){5, 10, eye_paint, NULL, 240, 192, true},
                (Blob){EYE_M, {0.066f, 0.07f, 0.034f}, {-4, 22}, BONE_EYE});
    sculpt_blob(figure, dyed_pair(4, 6, &muzzle),
                (Blob){{0.034f, 0.655f, 0.455f}, {0.048f, 0.036f, 0.045f}, {0}, BONE_HEAD});
    sculpt_blob(figure, dyed(3, 4, &NOSE),
                (Blob){{0, 0.685f, 0.488f}, {0.028f, 0.02f, 0.02f}, {0}, BONE_HEAD});
    sculpt_blob(figure, (PartDesc){4, 6, jaw_paint, NULL, 48, 48},
                (Blob){{0, 0.622f, 0.405f}, {0.062f, 0.028f, 0.075f}, {0}, BONE_JAW});
    SCULPT_TUBE(figure, ((PartDesc){0, 6, ear_paint, NULL, 96, 64, true}), SIDEWAYS,
                {{0.105f, 0.81f, 0.3f}, 0.095f, 0.055f, BONE_HEAD},
                {{0.145f, 0.92f, 0.3f}, 0.068f, 0.035f, BONE_EAR},
                {{0.185f, 1.03f, 0.3f}, 0, 0, BONE_EAR});
    SCULPT_TUBE(figure, dyed_pair(0, 4, &COAT), UPWARD,
                {{0.15f, 0.69f, 0.32f}, 0.075f, 0.08f, BONE_HEAD},
                {{0.27f, 0.655f, 0.3f}, 0, 0, BONE_HEAD});
    for (int i = 0; i < 2; i++)
        SCULPT_TUBE(figure, dyed_pair(0, 3, &WHISKER), UPWARD,
                    {{0.07f, 0.66f - 0.012f * (float)i, 0.47f}, 0.007f, 0.007f, BONE_HEAD},
                    {{0.3f, 0.69f - 0.08f * (float)i, 0.45f}, 0, 0, BONE_HEAD});
}

typedef struct {
    Vec3 hips_shift_m, hips_deg, chest_deg, head_deg;
    float arch_m, gape, blink, ears_back; // the last three from 0 to 1
    Vec3 tail_deg[TAIL_LINKS];
    float bristle;
    Vec3 paws_m[2][2]; // from where they stand: fore and hind, left and right
} Pose;

static void pose_leg(Skeleton *skeleton, int leg, Vec3 step_m, Vec3 bend) {
    skeleton_move(skeleton, leg + LEG_PAW, (Motion){step_m, {350 * step_m.y}});
    skeleton_reach(skeleton, leg, leg + LEG_LOWER, leg + LEG_PAW, bend, (Vec3){0});
}

static void strike(Skeleton *skeleton, const Pose *pose) {
    skeleton_move(skeleton, BONE_HIPS, (Motion){pose->hips_shift_m, pose->hips_deg});
    skeleton_move(skeleton, BONE_CHEST, (Motion){.turn_deg = pose->chest_deg});
    skeleton_move(skeleton, BONE_BACK, (Motion){{0, pose->arch_m}, .swell = {0, pose->arch_m}});
    skeleton_move(skeleton, BONE_HEAD, (Motion){.turn_deg = pose->head_deg});
    skeleton_move(skeleton, BONE_JAW,
                  (Motion){{0, -0.02f * pose->gape, 0.02f * pose->gape}, {38 * pose->gape}});
    for (int i = 0; i < TAIL_LINKS; i++)
        skeleton_move(skeleton, BONE_TAIL + i,
                      (Motion){.turn_deg = pose->tail_deg[i],
                               .swell = {i ? 0 : pose->bristle, 0, i ? 0 : pose->bristle}});
    for (int side = 0; side < 2; side++) {
        float flip = side ? -1 : 1, back = pose->ears_back;
        skeleton_move(skeleton, BONE_EAR + side,
                      (Motion){.turn_deg = {-25 * back, 0, -45 * back * flip}});
        skeleton_move(
            skeleton, BONE_EYE + side,
            (Motion){.turn_deg = {0, 0, 24 * back * flip}, .swell = {0, -0.9f * pose->blink}});
        pose_leg(skeleton, BONE_FORELEG + side, pose->paws_m[0][side], (Vec3){0, 0, -1});
        pose_leg(skeleton, BONE_HIND_LEG + side, pose->paws_m[1][side],
                 (Vec3){0.3f * flip, 0.3f, 1});
    }
}

static void wave_tail(Pose *pose, float phase_rad, float swing_deg) {
    for (int i = 0; i < TAIL_LINKS; i++)
        pose->tail_deg[i].z += swing_deg * sinf(phase_rad - 0.9f * (float)i);
}

// Upright, looking up at the player with its head on one side; and one slow blink.
static Pose sit(float time) {
    float phase_rad = TAU * time;
    Pose pose = {.hips_shift_m = {0, -0.25f, 0.08f},
                 .hips_deg = {-52 + sinf(2 * phase_rad)},
                 .chest_deg = {16},
                 .head_deg = {20, 7 * cosf(phase_rad), 9 * sinf(phase_rad)},
                 .blink = smoothstep(0.09f, 0, fabsf(time - 0.75f)),
                 .ears_back = 0.3f * smoothstep(0.05f, 0, fabsf(time - 0.25f)),
                 .tail_deg = {{40, 0, -65}, {0, 0, 10}, {0, 0, 25}, {0, 0, 20}},
                 .paws_m = {{{-0.015f, 0, -0.01f}, {0.015f, 0, -0.01f}},
                            {{0.06f, 0, 0.25f}, {-0.06f, 0, 0.25f}}}};
    wave_tail(&pose, phase_rad, 10);
    return pose;
}

// A paw is on the ground, going back, for `down` of each cycle.
static Vec3 paw_step(float time, float stride_m, float down) {
    float cycle = fract(time), swing = saturate((cycle - down) / (1 - down));
    float along = cycle < down ? 1 - cycle / down : smoothstep(0, 1, swing);
    return (Vec3){0, 0.3f * stride_m * sinf(PI * swing), stride_m * (along - 0.5f)};
}

static Pose walk(float time) {
    float phase_rad = TAU * time;
    Pose pose = {.hips_shift_m = {0, -0.02f + 0.008f * cosf(2 * phase_rad)},
                 .hips_deg = {0, 4 * sinf(phase_rad)},
                 .chest_deg = {0, -7 * sinf(phase_rad)},
                 .head_deg = {-4, 3 * sinf(phase_rad)}};
    for (int side = 0; side < 2; side++) {
        pose.paws_m[0][side] = paw_step(time + 0.5f * (float)side, 0.3f, 0.62f);
        pose.paws_m[1][side] = paw_step(time + 0.5f * (float)side + 0.25f, 0.3f, 0.62f);
    }
    wave_tail(&pose, phase_rad, 9);
    return pose;
}

static Pose trot(float time) {
    float phase_rad = TAU * time, bounce = sinf(2 * phase_rad - 2);
    Pose pose = {.hips_shift_m = {0, -0.02f + 0.025f * bounce},
                 .hips_deg = {2 * cosf(2 * phase_rad)},
                 .head_deg = {-4 + 3 * bounce},
                 .ears_back = 0.12f,
                 .tail_deg = {{-14}, {-4 * bounce}, {-6 * bounce}, {-8 * bounce}}};
    for (int side = 0; side < 2; side++) {
        pose.paws_m[0][side] = paw_step(time + 0.5f * (float)side, 0.42f, 0.45f);
        pose.paws_m[1][side] = paw_step(time + 0.5f * (float)side + 0.5f, 0.42f, 0.45f);
    }
    wave_tail(&pose, phase_rad, 5);
    return pose;
}

// Over its shoulder, with a paw in the air, and a mew.
static Pose look_back(float time) {
    float mew = smoothstep(0.2f, 0.05f, fabsf(time - 0.5f));
    Pose pose = {.hips_deg = {-3, 30},
                 .chest_deg = {-4, 45},
                 .head_deg = {-14 - 10 * mew, 80, 8 * sinf(TAU * time)},
                 .gape = 0.7f * mew,
                 .blink = 0.35f * mew,
                 .paws_m = {{{0.19f, 0.13f + 0.02f * mew, -0.17f}, {0.36f, 0, -0.04f}},
                            {{-0.02f, 0, -0.05f}, {0, 0, 0.05f}}}};
    wave_tail(&pose, TAU * time, 13);
    return pose;
}

// Arched and bottle-tailed, with its ears flat.
static Pose hiss(float time) {
    float shiver = sinf(TAU * time);
    Pose pose = {.hips_shift_m = {0, 0.07f, 0.04f},
                 .hips_deg = {-6},
                 .chest_deg = {38},
                 .head_deg = {-42 + 2 * shiver},
                 .arch_m = 0.14f + 0.012f * shiver,
                 .gape = 1 + 0.12f * shiver,
                 .blink = 0.4f,
                 .ears_back = 1,
                 .tail_deg = {{22}, {-8}, {-10}, {-25}},
                 .bristle = 0.7f,
                 .paws_m = {{{0.06f, 0, 0.04f}, {-0.06f, 0, 0.04f}}, {{0.03f}, {-0.03f}}}};
    wave_tail(&pose, TAU * time, 2);
    return pose;
}

int main(void) {
    static const struct {
        const char *name;
        Pose (*act)(float time);
        int frames;
    } clips[] = {{"idle", sit, 36},
                 {"move", walk, 10},
                 {"trot", trot, 8},
                 {"look", look_back, 18},
                 {"hiss", hiss, 4}};
    Figure figure = {0};
    add_body(&figure);
    add_head(&figure);
    Md2Writer recording = {.figure = &figure, .scale = 0.58f};
    for (size_t i = 0; i < COUNT_OF(clips); i++)
        for (int frame = 0; frame < clips[i].frames; frame++) {
            Pose pose = clips[i].act((float)frame / (float)clips[i].frames);
            strike(&figure.skeleton, &pose);
            md2_writer_add_frame(&recording, clips[i].name, frame);
        }
    md2_writer_save(&recording, "cat");
    arena_free(&figure.arena);
}
