// The night librarian, as on the level cards: bun, spectacles, scarf and cardigan. She is seen only
// as the faint figure of a best run, so she is little more than an outline.
#include "ghosts/kit/md2_writer.h"
#include "ghosts/kit/sculpt.h"
#include "surfaces/kit/shape.h"

enum { FLESH = 0xE8B898, HAIR = 0x483058, WHITE = 0xFFFFFF };
enum { BONE_BODY, BONE_SCARF, BONE_FREE_ARM, BONE_THIGH, BONE_SHIN = BONE_THIGH + 2 };
enum { STRIDE_FRAMES = 10, BREATH_FRAMES = 12 };

static const Dye WOOL = {0xC89838, 0xE0B860, 0.9f}, SCARF = {0xE04858, 0xFF8080, 1},
                 CLOTH = {0x485090, 0x7880C0, 0.9f}, BUN = {HAIR, 0x786090, 1},
                 LENS = {WHITE, WHITE, 1, 1};

static Paint head_paint(Spot spot) {
    Vec3 at = spot.at_m;
    Vec2 front = {fabsf(at.x), at.y};
    float lens = disc(front, 0.07f, 1.52f, 0.052f);
    Vec3 color = tint(rgb(FLESH), WHITE, inside(lens, 0.003f));
    color = tint(color, HAIR, inside(min_float(outline(lens, 0.009f), lens + 0.034f), 0.003f));
    color = tint(
        color, HAIR,
        inside(max_float(outline(disc(front, 0, 1.46f, 0.05f), 0.005f), at.y - 1.43f), 0.003f));
    return (Paint){
        tint(color, HAIR, max_float(smoothstep(0.05f, 0.04f, at.z), smoothstep(1.6f, 1.61f, at.y))),
        1};
}

static void add_parts(Figure *figure) {
    skeleton_add(&figure->skeleton, BONE_BODY, NO_BONE, (Vec3){0, 0.75f, 0});
    skeleton_add(&figure->skeleton, BONE_SCARF, BONE_BODY, (Vec3){0, 1.32f, -0.1f});
    skeleton_add(&figure->skeleton, BONE_FREE_ARM, BONE_BODY, (Vec3){0.2f, 1.22f, 0});
    skeleton_add_pair(&figure->skeleton, BONE_THIGH, BONE_BODY, (Vec3){0.1f, 0.75f, 0});
    skeleton_add_pair(&figure->skeleton, BONE_SHIN, BONE_THIGH, (Vec3){0.1f, 0.4f, 0});
    sculpt_blob(figure, (PartDesc){8, 10, head_paint, NULL, 320, 240},
                (Blob){{0, 1.52f, 0.01f}, {0.18f, 0.185f, 0.18f}, {0}, BONE_BODY});
    sculpt_blob(figure, dyed(5, 6, &BUN),
                (Blob){{0, 1.74f, -0.09f}, {0.095f, 0.095f, 0.095f}, {0}, BONE_BODY});
    sculpt_blob(figure, dyed(5, 8, &SCARF),
                (Blob){{0, 1.32f, 0}, {0.16f, 0.16f, 0.065f}, {90}, BONE_BODY});
    SCULPT_TUBE(figure, dyed(0, 4, &SCARF), UPWARD,
                {{0.04f, 1.32f, -0.1f}, 0.04f, 0.02f, BONE_BODY},
                {{0.12f, 1.26f, -0.32f}, 0.06f, 0.02f, BONE_SCARF},
                {{0.2f, 1.12f, -0.52f}, 0, 0, BONE_SCARF});
    SCULPT_TUBE(figure, dyed(0, 8, &WOOL), SIDEWAYS, {{0, 1.33f, 0}, 0.08f, 0.08f, BONE_BODY},
                {{0, 1.22f, 0}, 0.2f, 0.14f, BONE_BODY}, {{0, 0.72f, 0}, 0.24f, 0.18f, BONE_BODY},
                {{0, 0.7f, 0}, 0, 0, BONE_BODY});
    SCULPT_TUBE(figure, dyed(0, 6, &WOOL), FORWARD, {{0.15f, 1.24f, 0}, 0.06f, 0.06f, BONE_BODY},
                {{0.28f, 1, -0.02f}, 0.062f, 0.062f, BONE_FREE_ARM},
                {{0.29f, 0.82f, 0.1f}, 0.055f, 0.055f, BONE_FREE_ARM},
                {{0.29f, 0.76f, 0.14f}, 0, 0, BONE_FREE_ARM});
    SCULPT_TUBE(figure, dyed(0, 6, &WOOL), SIDEWAYS, {{-0.15f, 1.24f, 0}, 0.06f, 0.06f, BONE_BODY},
                {{-0.26f, 1.06f, 0.1f}, 0.062f, 0.062f, BONE_BODY},
                {{-0.2f, 1.1f, 0.36f}, 0.05f, 0.05f, BONE_BODY});
    SCULPT_TUBE(
        figure, dyed(0, 6, &LENS), SIDEWAYS, {{-0.2f, 1.1f, 0.33f}, 0.035f, 0.035f, BONE_BODY},
        {{-0.2f, 1.1f, 0.48f}, 0.035f, 0.035f, BONE_BODY},
        {{-0.2f, 1.1f, 0.55f}, 0.065f, 0.065f, BONE_BODY}, {{-0.2f, 1.1f, 0.56f}, 0, 0, BONE_BODY});
    SCULPT_TUBE(
        figure, dyed_pair(0, 6, &CLOTH), SIDEWAYS, {{0.1f, 0.76f, 0}, 0.095f, 0.1f, BONE_THIGH},
        {{0.1f, 0.44f, 0}, 0.075f, 0.08f, BONE_THIGH}, {{0.1f, 0.34f, 0}, 0.07f, 0.075f, BONE_SHIN},
        {{0.1f, 0.06f, 0}, 0.055f, 0.06f, BONE_SHIN});
    sculpt_blob(figure, dyed_pair(4, 6, &BUN),
                (Blob){{0.1f, 0.05f, 0.05f}, {0.07f, 0.055f, 0.14f}, {0}, BONE_SHIN});
}

// `pace` is 0 standing and 1 at a run.
static void strike(Skeleton *skeleton, float time, float pace) {
    float phase_rad = TAU * time, swing = sinf(phase_rad);
    skeleton_move(skeleton, BONE_BODY,
                  (Motion){{0, 0.006f * swing + 0.03f * pace * cosf(2 * phase_rad)},
                           {5 * pace, 4 * pace * swing}});
    skeleton_move(
        skeleton, BONE_SCARF,
        (Motion){.turn_deg = {lerp(-45, 20 + 14 * sinf(2 * phase_rad), pace), 10 * swing}});
    skeleton_move(skeleton, BONE_FREE_ARM, (Motion){.turn_deg = {40 * pace * swing}});
    for (int side = 0; side < 2; side++) {
        float leg_rad = phase_rad + PI * (float)side;
        skeleton_move(skeleton, BONE_THIGH + side,
                      (Motion){.turn_deg = {pace * (-10 - 36 * sinf(leg_rad))}});
        skeleton_move(skeleton, BONE_SHIN + side,
                      (Motion){.turn_deg = {pace * (32 + 30 * cosf(leg_rad + 0.5f))}});
    }
}

int main(void) {
    Figure figure = {0};
    add_parts(&figure);
    Md2Writer recording = {.figure = &figure, .scale = 1};
    for (int frame = 0; frame < BREATH_FRAMES; frame++) {
        strike(&figure.skeleton, (float)frame / BREATH_FRAMES, 0);
        md2_writer_add_frame(&recording, "idle", frame);
    }
    for (int frame = 0; frame < STRIDE_FRAMES; frame++) {
        strike(&figure.skeleton, (float)frame / STRIDE_FRAMES, 1);
        md2_writer_add_frame(&recording, "move", frame);
    }
    md2_writer_save(&recording, "librarian");
    arena_free(&figure.arena);
}
