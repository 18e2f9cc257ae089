// A level's logic: the steps of a puzzle, and what they set moving.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// One note, which the game carries up the scale.
static void step(Clip *clip) {
    click(clip, 0, 1500, 0.35f);
    JINGLE(clip, 0.25f, "D5", marimba, 0.6f);
    JINGLE(clip, 0.25f, "D5", music_box, 0.4f);
    clip_reverb(clip, 0.8f, 0.25f);
}

// A spring lets go, and the notes tumble down.
static void refused(Clip *clip) {
    for (int pawl = 0; pawl < 5; pawl++)
        click(clip, 0.035f * (float)pawl, 1500 - 170 * (float)pawl, 0.4f);
    JINGLE(clip, 0.11f, "A3 G#3 D3+G#3:3", bassoon, 0.8f, .staccato = 0.2f);
    knock(clip, 0.22f, 100, 0.6f);
}

static void tick(Clip *clip) {
    click(clip, 0, 1900, 0.6f);
    knock(clip, 0, 620, 0.5f);
}

// The only tune in the game that ends in the major.
static void solved(Clip *clip) {
    const float beat_s = 0.085f;
    JINGLE(clip, beat_s, "D5 A4 D5 E5 G5 A5 F#5+A5+D6:6", harpsichord, 0.4f, -0.25f);
    JINGLE(clip, beat_s, "-:6 D6+F#6+A6", music_box, 0.35f, 0.3f, .strum_s = 0.06f);
    JINGLE(clip, beat_s, "-:6 D3+A3+F#4:9", strings, 0.3f);
    JINGLE(clip, beat_s, "A2:6 >D2", timpani, 0.3f);
    sparkle(clip, 0.5f, 0.6f, 0.06f);
    clip_reverb(clip, 1.4f, 0.35f);
}

static void appear(Clip *clip) {
    NOISE(clip, {0, 0.3f, 0.08f, 0.35f}, 600, 4500, 3);
    TONE(clip, {0.33f, 0.003f, 0.12f, 0.6f}, 330, 880, 0.04f);
    JINGLE(clip, 0.055f, "-:6 A5 D6 A6", music_box, 0.4f);
    sparkle(clip, 0.35f, 0.5f, 0.1f);
    clip_reverb(clip, 1, 0.3f);
}

static void plate(Clip *clip) {
    NOISE(clip, {0, 0.01f, 0.1f, 0.5f}, 500, 260, 1.5f, .grit_hz = 300);
    click(clip, 0.09f, 640, 1);
    thump(clip, 0.09f, 85, 0.9f);
}

static void latch(Clip *clip) {
    click(clip, 0, 520, 1);
    STRIKE(clip, {0, 0.001f, 0.25f, 0.5f}, 210, &STEEL);
    thump(clip, 0.01f, 70, 0.9f);
    CREAK(clip, {0.05f, 0.1f, 0.25f, 0.35f}, 180, 25, 60);
}

static void chain_loop(Clip *clip) {
    for (int pawl = 0; pawl < 12; pawl++) click(clip, (float)pawl / 12, pawl % 2 ? 760 : 900, 0.6f);
    GRAINS(clip, STEADY(0.4f), 40, 700, 2400, 0.06f, .body = &STEEL);
    NOISE(clip, STEADY(0.3f), 160, .q = 1.5f, .gust_hz = 6);
}

static void roll_loop(Clip *clip) {
    NOISE(clip, STEADY(1), 110, .q = 1.4f, .gust_hz = 9);
    NOISE(clip, STEADY(0.45f), 420, .q = 1.2f, .grit_hz = 90);
    for (int joint = 0; joint < 3; joint++) knock(clip, 0.1f + 0.5f * (float)joint, 95, 0.45f);
    CREAK(clip, {0.5f, 0.2f, 0.4f, 0.2f}, 300, 40, 110);
}

static void clang(Clip *clip) {
    thump(clip, 0, 58, 1);
    STRIKE(clip, {0, 0.001f, 0.7f, 0.9f}, 147, &STEEL);
    GRAINS(clip, {0.03f, 0.01f, 0.4f, 0.25f}, 12, 700, 2200, 0.07f, .body = &STEEL);
    clip_reverb(clip, 1, 0.3f);
}

static void boom(Clip *clip) {
    thump(clip, 0, 48, 1.2f);
    STRIKE(clip, {0, 0.001f, 0.4f, 0.8f}, 78, &CHEST);
    GRAINS(clip, {0.05f, 0.03f, 0.3f, 0.2f}, 7, 140, 320, 0.05f, .body = &PLANK);
    sand_fall(clip, 0.1f, 0.5f, 0.08f);
    clip_reverb(clip, 1, 0.3f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"puzzle_step", step, 1},
        {"puzzle_refused", refused, 1},
        {"puzzle_tick", tick, 1},
        {"puzzle_solved", solved, 1, .stereo = true},
        {"thing_appear", appear, 1},
        {"plate", plate, 1},
        {"works_latch", latch, 1},
        {"works_chain", chain_loop, 1, .loop_s = 1},
        {"works_roll", roll_loop, 1, .loop_s = 1.5f},
        {"works_clang", clang, 1},
        {"works_boom", boom, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
