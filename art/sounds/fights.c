// The struggle on the beam, the slam, and the room as a weapon. Whatever has a pitch is in D minor.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// A reel that is suddenly run out.
static void hook(Clip *clip) {
    click(clip, 0, 2400, 1);
    STRIKE(clip, {0, 0.001f, 0.25f, 0.6f}, 294, &WIRE_STRING);
    TONE(clip, {0.01f, 0.01f, 0.22f, 0.5f, 0.05f}, 420, 1500, .buzz = 0.4f);
    for (int tooth = 1; tooth < 9; tooth++)
        click(clip, 0.028f * (float)tooth, 3000, 0.5f - 0.04f * (float)tooth);
}

static void strain(Clip *clip) {
    TONE(clip, STEADY(0.7f), 440, .buzz = 0.55f, .vibrato_hz = 9, .vibrato = 0.015f);
    TONE(clip, STEADY(0.3f), 660, .buzz = 0.2f, .vibrato_hz = 7, .vibrato = 0.01f);
    for (int tooth = 0; tooth < 16; tooth++) click(clip, (float)tooth / 16, 2200, 0.7f);
}

static void taut(Clip *clip) {
    click(clip, 0, 3500, 0.7f);
    STRIKE(clip, {0, 0.001f, 0.6f, 1}, 1175, &TINE);
    STRIKE(clip, {0, 0.001f, 0.5f, 0.6f}, 587, &WIRE_STRING);
    STRIKE(clip, {0.05f, 0.001f, 0.5f, 0.6f}, 1760, &TINE);
}

static void part(Clip *clip) {
    click(clip, 0, 1800, 1);
    TONE(clip, {0, 0.002f, 0.45f, 0.8f}, 700, 110, 0.2f, .buzz = 0.4f, .vibrato_hz = 22,
         .vibrato = 0.1f);
}

// Up, a breath at the top, and down. It is as long as the swing.
static void swing(Clip *clip) {
    NOISE(clip, {0, 0.16f, 0.2f, 0.8f}, 350, 2200, 2);
    TONE(clip, {0, 0.05f, 0.15f, 0.45f, 0.16f}, 440, 1400, .buzz = 0.15f);
    NOISE(clip, {0.34f, 0.13f, 0.05f, 1}, 3000, 500, 1.5f);
}

static void slam(Clip *clip) {
    NOISE(clip, {0, 0.0005f, 0.07f, 1}, 2200);
    TONE(clip, {0, 0.002f, 0.55f, 1.3f, 0.03f}, 170, 49, 0.07f, .buzz = 0.25f);
    STRIKE(clip, {0, 0.001f, 0.5f, 0.9f}, 147, &DRUM);
    knock(clip, 0, 240, 0.9f);
    NOISE(clip, {0.005f, 0.005f, 0.45f, 1, 0.05f}, 1300, 300, .grit_hz = 500);
    for (int leaf = 0; leaf < 3; leaf++) flutter(clip, 0.2f + 0.14f * (float)leaf, 0.3f, 0.12f);
    clip_reverb(clip, 0.7f, 0.25f);
}

static void wallop(Clip *clip) {
    thump(clip, 0, 90, 1.2f);
    knock(clip, 0, 260, 1);
    NOISE(clip, {0, 0.001f, 0.1f, 0.5f}, 1400, 500);
}

static void rolling(Clip *clip) {
    NOISE(clip, STEADY(0.8f), 210, .q = 1.2f, .grit_hz = 90);
    for (int board = 0; board < 10; board++)
        knock(clip, 0.08f * (float)board, board % 2 ? 310 : 390, 0.6f);
    for (int turn = 0; turn < 4; turn++)
        TONE(clip, {0.2f * (float)turn, 0.03f, 0.08f, 0.16f}, 1900, 2400);
}

static void smash_wood(Clip *clip) {
    wallop(clip);
    NOISE(clip, {0, 0.001f, 0.2f, 0.9f}, 2400, 900, .grit_hz = 500);
    GRAINS(clip, {0.01f, 0.02f, 0.7f, 0.8f}, 26, 200, 900, 0.09f, .body = &PLANK);
    flutter(clip, 0.2f, 0.4f, 0.2f);
}

static void smash_glass(Clip *clip) {
    thump(clip, 0, 70, 1.3f);
    STRIKE(clip, {0, 0.001f, 0.8f, 0.6f}, 220, &STEEL);
    NOISE(clip, {0, 0.001f, 0.35f, 0.8f}, 5200, .grit_hz = 1800);
    GRAINS(clip, {0, 0.02f, 1.1f, 0.7f}, 70, 2200, 7000, 0.16f, .body = &COIN);
    clip_reverb(clip, 0.8f, 0.25f);
}

static void chain_gives(Clip *clip) {
    CREAK(clip, {0, 0.05f, 0.1f, 0.7f, 0.2f}, 700, 60, 320);
    STRIKE(clip, {0.34f, 0.001f, 0.2f, 0.9f}, 1500, &STEEL);
    GRAINS(clip, {0.35f, 0.2f, 0.2f, 0.7f}, 30, 1400, 3200, 0.05f, .body = &STEEL);
}

static void powder(Clip *clip) {
    NOISE(clip, {0, 0.001f, 0.12f, 1}, 1800);
    TONE(clip, {0, 0.003f, 0.8f, 1.3f, 0.04f}, 130, 38, 0.12f, .buzz = 0.3f);
    NOISE(clip, {0, 0.004f, 1.1f, 1.1f, 0.05f}, 600, 110, .grit_hz = 300);
    GRAINS(clip, {0.25f, 0.1f, 0.6f, 0.2f}, 12, 300, 1000, 0.07f, .body = &PLANK);
}

static void fuse(Clip *clip) {
    NOISE(clip, STEADY(0.8f), 4200, .q = 1.5f, .grit_hz = 700);
    for (int tick = 0; tick < 2; tick++) knock(clip, 0.25f * (float)tick, 880, 0.8f);
}

static void keg_lobbed(Clip *clip) {
    thump(clip, 0, 120, 1);
    TONE(clip, {0.05f, 0.25f, 0.3f, 0.5f, 0.85f}, 1760, 700, .vibrato_hz = 7, .vibrato = 0.01f);
}

static void prop_lifted(Clip *clip) {
    CREAK(clip, {0, 0.04f, 0.25f, 0.8f, 0.35f}, 260, 30, 160);
    TONE(clip, {0, 0.4f, 0.3f, 0.5f, 0.1f}, 147, 415, .buzz = 0.4f, .vibrato_hz = 13,
         .vibrato = 0.05f);
    whoosh(clip, 0.7f, 0.55f, 500, 0.9f);
}

static void moonlight(Clip *clip) {
    JINGLE(clip, 0.2f, "D4+A4+E5:5", choir, 0.6f);
    sparkle(clip, 0.1f, 0.9f, 0.3f);
}

static void feat(Clip *clip) {
    JINGLE(clip, 0.07f, "A4 D5", marimba, 0.9f);
    STRIKE(clip, {0.07f, 0.001f, 0.4f, 0.3f}, 1175, &TINE);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"line_hook", hook, 1},
        {"line_strain", strain, 1, .loop_s = 1},
        {"line_taut", taut, 1},
        {"line_part", part, 1},
        {"slam_swing", swing, 1},
        {"slam", slam, 2, 0.06f},
        {"wallop", wallop, 2, 0.1f},
        {"rolling", rolling, 1, .loop_s = 0.8f},
        {"smash_wood", smash_wood, 1},
        {"smash_glass", smash_glass, 1},
        {"chain_gives", chain_gives, 1},
        {"powder", powder, 1},
        {"fuse", fuse, 1, .loop_s = 0.5f},
        {"keg_lobbed", keg_lobbed, 1},
        {"prop_lifted", prop_lifted, 1},
        {"moonlight", moonlight, 1},
        {"feat", feat, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
