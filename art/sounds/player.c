// The librarian's feet, breath and heart, and the flashlight.
#include "sounds/kit/foley.h"
#include "sounds/kit/voice.h"

#define TOE_S 0.07f // after the heel

static const Throat LIBRARIAN = {.size = 0.92f, .breath = 0.55f, .gain = 1};

static void step_wood(Clip *clip) {
    knock(clip, 0, 135, 1);
    thump(clip, 0, 80, 0.4f);
    knock(clip, TOE_S, 210, 0.3f);
    NOISE(clip, {0.03f, 0.03f, 0.1f, 0.06f}, 2400, .grit_hz = 900);
    if (clip->take == 0) CREAK(clip, {0.05f, 0.05f, 0.14f, 0.06f, 0.04f}, 420, 70, 130);
}

static void step_carpet(Clip *clip) {
    thump(clip, 0, 85, 0.8f);
    NOISE(clip, {0, 0.008f, 0.12f, 0.5f}, 380);
    NOISE(clip, {TOE_S, 0.012f, 0.1f, 0.25f}, 520);
    NOISE(clip, {0.01f, 0.04f, 0.15f, 0.08f}, 2000, .grit_hz = 1500);
}

static void step_stone(Clip *clip) {
    NOISE(clip, {0, 0.0005f, 0.04f, 0.8f}, 1900, .q = 1.2f);
    STRIKE(clip, {0, 0.0005f, 0.06f, 0.6f}, 430, &PLANK);
    thump(clip, 0, 115, 0.5f);
    NOISE(clip, {TOE_S, 0.001f, 0.04f, 0.35f}, 1300, .q = 1.2f);
    NOISE(clip, {0.04f, 0.025f, 0.1f, 0.09f}, 3600, .grit_hz = 1200);
}

static void step_sand(Clip *clip) {
    thump(clip, 0.004f, 85, 0.4f);
    NOISE(clip, {0, 0.025f, 0.2f, 0.5f}, 800, 450, .grit_hz = 600);
    NOISE(clip, {0.01f, 0.05f, 0.24f, 0.22f}, 2800, 1700, .grit_hz = 1500);
    GRAINS(clip, {0.02f, 0.05f, 0.22f, 0.3f}, 45, 1200, 5500);
}

static void step_water(Clip *clip) {
    NOISE(clip, {0, 0.012f, 0.16f, 0.45f}, 1900, .grit_hz = 700);
    NOISE(clip, {0.02f, 0.09f, 0.4f, 0.5f}, 450, 1300, 1.3f, .gust_hz = 22);
    GRAINS(clip, {0.01f, 0.05f, 0.3f, 0.8f}, 16, 280, 900, 0.07f, .rise = 0.8f);
    GRAINS(clip, {0.08f, 0.1f, 0.45f, 0.3f}, 30, 1100, 3800, 0.03f, .rise = 0.6f);
}

static void breath(Clip *clip) {
    SAY(clip, &LIBRARIAN, 0, {0, 0, AH}, {0.05f, 1, AH}, {0.2f, 0.5f, ER}, {0.38f, 0, OH});
    SAY(clip, &LIBRARIAN, 0.42f, {0, 0, ER}, {0.22f, 0.5f, EH}, {0.34f, 0, EH});
}

static void heartbeat(Clip *clip) {
    thump(clip, 0, 56, 1);
    thump(clip, 0.2f, 68, 0.7f);
}

static void hit(Clip *clip) {
    thump(clip, 0, 58, 1.2f);
    NOISE(clip, {0, 0.001f, 0.12f, 0.9f}, 1200, 400);
    NOISE(clip, {0, 0.004f, 0.45f, 0.3f}, 4500, 1200, 2, .grit_hz = 500);
    GRAINS(clip, {0.01f, 0.01f, 0.4f, 0.22f}, 22, 2000, 5500, 0.15f); // a touch like frost
    SAY(clip, &LIBRARIAN, 0.05f, {0, 0, AH, 240}, {0.025f, 0.8f, AH, 230}, {0.12f, 0.45f, OH, 165},
        {0.26f, 0, OO});
}

static void death(Clip *clip) {
    SAY(clip, &LIBRARIAN, 0.15f, {0, 0, AH, 260}, {0.1f, 0.5f, AH, 250}, {0.5f, 0.25f, OH, 150},
        {0.9f, 0, OO});
    TONE(clip, {0, 0.02f, 2, 0.5f, 0.2f}, 220, 40, .buzz = 0.5f);
    rustle(clip, 0.4f, 0.3f, 0.3f);
    thump(clip, 0.68f, 52, 1.3f);
    for (int bounce = 0; bounce < 4; bounce++) // the flashlight rolls away
        click(clip, 1.25f - 0.45f * powf(0.6f, (float)bounce), 900,
              0.6f * powf(0.65f, (float)bounce));
    clip_reverb(clip, 1.4f, 0.3f);
}

static void tool_change(Clip *clip) {
    rustle(clip, 0, 0.16f, 0.5f);
    knock(clip, 0.12f, 300, 0.6f);
    STRIKE(clip, {0.125f, 0.001f, 0.16f, 0.2f}, 1300, &STEEL);
}

static void beam_on(Clip *clip) {
    click(clip, 0, 1900, 1);
    TONE(clip, {0.005f, 0.03f, 0.3f, 0.45f}, 73, 294, 0.09f, .buzz = 0.7f);
    NOISE(clip, {0, 0.05f, 0.25f, 0.15f}, 900, 4500, 2);
}

static void beam_off(Clip *clip) {
    click(clip, 0, 1500, 1);
    TONE(clip, {0, 0.005f, 0.2f, 0.35f}, 260, 70, .buzz = 0.6f);
}

static void beam_refused(Clip *clip) {
    click(clip, 0, 1500, 1);
    sparks(clip, 0.04f, 0.025f, 0.3f);
    click(clip, 0.11f, 1200, 0.6f);
}

static void beam_hum(Clip *clip) {
    TONE(clip, STEADY(0.7f), 147, .buzz = 0.7f);
    TONE(clip, STEADY(0.35f), 148.5f, .buzz = 0.75f);
    TONE(clip, STEADY(0.3f), 220, .buzz = 0.4f, .vibrato_hz = 7, .vibrato = 0.004f);
    TONE(clip, STEADY(0.05f), 1175, .vibrato_hz = 9, .vibrato = 0.008f);
    NOISE(clip, STEADY(0.06f), 2600, .q = 1.5f, .gust_hz = 12);
}

static void beam_sizzle(Clip *clip) {
    NOISE(clip, STEADY(0.32f), 2200, .grit_hz = 700, .gust_hz = 14);
    NOISE(clip, STEADY(0.3f), 800, .q = 2, .gust_hz = 19);
    GRAINS(clip, STEADY(0.9f), 260, 700, 3800);
    GRAINS(clip, STEADY(0.5f), 70, 350, 1200, 0.05f, .rise = 1);
    TONE(clip, STEADY(0.22f), 587, .buzz = 0.4f, .vibrato_hz = 13, .vibrato = 0.035f);
}

static void battery_flat(Clip *clip) {
    sparks(clip, 0, 0.05f, 0.7f);
    sparks(clip, 0.12f, 0.03f, 0.5f);
    sparks(clip, 0.27f, 0.015f, 0.3f);
    TONE(clip, {0, 0.005f, 0.6f, 0.6f, 0.2f}, 520, 50, .buzz = 0.65f);
}

static void battery_ready(Clip *clip) {
    TONE(clip, {0, 0.14f, 0.08f, 0.3f}, 300, 1200, .buzz = 0.3f);
    STRIKE(clip, {0.15f, 0.002f, 0.4f, 0.7f}, 880, &BAR);
    STRIKE(clip, {0.23f, 0.002f, 0.6f, 0.8f}, 1175, &BAR);
}

static void battery_swap(Clip *clip) {
    click(clip, 0, 1300, 0.8f);
    NOISE(clip, {0.04f, 0.08f, 0.08f, 0.2f}, 1500, 2800, 4, .grit_hz = 600);
    click(clip, 0.18f, 1000, 1.2f);
    thump(clip, 0.18f, 130, 0.5f);
    TONE(clip, {0.2f, 0.12f, 0.5f, 0.3f}, 147, 1175, 0.3f, .buzz = 0.45f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"step_wood", step_wood, 6, 0.14f},
        {"step_carpet", step_carpet, 4, 0.15f},
        {"step_stone", step_stone, 5, 0.14f},
        {"step_sand", step_sand, 5, 0.2f},
        {"step_water", step_water, 4, 0.2f},
        {"breath", breath, 3, 0.04f},
        {"heartbeat", heartbeat, 1},
        {"hit", hit, 3, 0.08f},
        {"death", death, 1},
        {"tool_change", tool_change, 2, 0.12f},
        {"beam_on", beam_on, 2, 0.04f},
        {"beam_off", beam_off, 2, 0.04f},
        {"beam_refused", beam_refused, 2, 0.08f},
        {"beam_hum", beam_hum, 1, .loop_s = 2},
        {"beam_sizzle", beam_sizzle, 1, .loop_s = 2},
        {"battery_flat", battery_flat, 1},
        {"battery_ready", battery_ready, 1},
        {"battery_swap", battery_swap, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
