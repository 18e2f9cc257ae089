// The snuffer: a small boy, and all breath. He hums, puffs, titters and blows raspberries.
#include "sounds/kit/crew.h"

static const Throat BOY = {
    .size = 0.6f, .breath = 0.55f, .vibrato = 0.015f, .gain = 1, .doubled = true};

static void puff(Clip *clip, float at_s, float gain) {
    NOISE(clip, {at_s, 0.015f, 0.22f, gain}, 1500, 600, 1.5f);
}

static void raspberry(Clip *clip, float at_s, float length_s, float hz, float to_hz) {
    CREAK(clip, {at_s, 0.02f, 0.12f, 0.9f, length_s}, 480, hz, to_hz);
    NOISE(clip, {at_s, 0.02f, 0.12f, 0.35f, length_s}, 2400, .grit_hz = hz);
}

// The tune that every playground knows.
static void voice(Clip *clip) {
    static const struct {
        float at_s, length_s, hz;
    } NOTES[] = {{0, 0.3f, 587},
                 {0.34f, 0.2f, 494},
                 {0.57f, 0.12f, 659},
                 {0.7f, 0.3f, 587},
                 {1.04f, 0.36f, 494}};
    for (size_t i = 0; i < COUNT_OF(NOTES); i++)
        SAY(clip, &BOY, 0.1f + NOTES[i].at_s, {0, 0, MM, NOTES[i].hz},
            {0.05f, 0.8f, EH, NOTES[i].hz}, {0.7f * NOTES[i].length_s, 0.7f, AH, NOTES[i].hz},
            {NOTES[i].length_s, 0, AH, 0.96f * NOTES[i].hz});
    for (int i = 0; i < 3; i++) puff(clip, 1.9f + 0.28f * (float)i, 0.5f);
    haunt(clip);
}

static void notice(Clip *clip) {
    raspberry(clip, 0, 0.35f, 55, 38);
    LAUGH(clip, &BOY, 0.5f, 0.1f, 4, EE, 900, 720, 0.7f);
    haunt(clip);
}

// Three gulps of air, in time with his swelling.
static void inhale(Clip *clip) {
    for (int gulp = 0; gulp < 3; gulp++) {
        float at_s = 0.48f * (float)gulp, hz = 420 + 170 * (float)gulp;
        SAY(clip, &BOY, at_s, {0, 0, OO}, {0.1f, 0.5f, OO, hz}, {0.3f, 0.9f, OH, 1.4f * hz},
            {0.34f, 0, MM, 1.4f * hz});
        NOISE(clip, {at_s, 0.28f, 0.06f, 0.6f}, 2 * hz, 5 * hz, 3);
    }
    CREAK(clip, {1.25f, 0.2f, 0.1f, 0.35f}, 900, 150, 420);
    haunt(clip);
}

static void blow(Clip *clip) {
    NOISE(clip, {0, 0.01f, 0.5f, 1}, 1900, 450);
    LAUGH(clip, &BOY, 0.35f, 0.095f, 6, EE, 980, 700, 0.7f);
    haunt(clip);
}

static void hurt(Clip *clip) {
    SAY(clip, &BOY, 0, {0, 0, AH, 800}, {0.03f, 1, AH, 1200}, {0.18f, 0, EE, 950});
    NOISE(clip, {0, 0.003f, 0.2f, 0.3f}, 4400, .grit_hz = 800);
    haunt(clip);
}

// His hat rings, and he coughs up what he had drawn in.
static void stagger(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.6f, 0.6f}, 1320, &BELL);
    for (int i = 0; i < 3; i++) puff(clip, 0.08f + 0.17f * (float)i, 0.9f);
    LAUGH(clip, &BOY, 0.08f, 0.17f, 3, OH, 620, 480, 0.7f);
    haunt(clip);
}

// A balloon let go.
static void burst(Clip *clip) {
    pop(clip, 0, 390);
    raspberry(clip, 0.06f, 0.45f, 70, 330);
    burst_chime(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"snuffer_voice", voice, 1, .loop_s = 3},
        {"snuffer_notice", notice, 1},
        {"snuffer_inhale", inhale, 1},
        {"snuffer_blow", blow, 1},
        {"snuffer_hurt", hurt, 1},
        {"snuffer_stagger", stagger, 1},
        {"snuffer_burst", burst, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
