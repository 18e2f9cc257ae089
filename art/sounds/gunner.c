// The gunner: hoarse from shouting over cannon, with a hiss of slow match always about him.
#include "sounds/kit/crew.h"

static const Throat GUNNER = {
    .size = 1.1f, .breath = 0.5f, .growl = 0.7f, .vibrato = 0.01f, .gain = 1, .doubled = true};

static void iron(Clip *clip, float at_s, float hz, float gain) {
    STRIKE(clip, {at_s, 0.001f, 0.35f, gain}, hz, &STEEL);
}

// He marches to his own "pom, pom".
static void voice(Clip *clip) {
    static const float BEAT_HZ[] = {147, 110, 147, 110, 147, 175};
    for (size_t i = 0; i < COUNT_OF(BEAT_HZ); i++) {
        float at_s = 0.45f * (float)i, hz = BEAT_HZ[i];
        SAY(clip, &GUNNER, at_s, {0, 0, MM, hz}, {0.04f, 0.9f, OH, hz}, {0.3f, 0, MM, hz});
        if (i % 2) iron(clip, at_s, 330, 0.3f);
    }
    NOISE(clip, STEADY(0.04f), 5200, .grit_hz = 500, .gust_hz = 3);
    haunt(clip);
}

// "Aha!"
static void notice(Clip *clip) {
    SAY(clip, &GUNNER, 0, {0, 0, AH, 130}, {0.05f, 0.7f, AH, 140}, {0.17f, 0.2f, AH},
        {0.27f, 1, AH, 240}, {0.6f, 0, AH, 170});
    iron(clip, 0.5f, 330, 0.5f);
    haunt(clip);
}

// "Fi-ire!", and the match burns down.
static void cast(Clip *clip) {
    iron(clip, 0, 440, 0.7f);
    SAY(clip, &GUNNER, 0, {0, 0, SS}, {0.07f, 0.4f, SS}, {0.13f, 1, AH, 230}, {0.34f, 1, EE, 290},
        {0.46f, 0.9f, ER, 240}, {0.62f, 0, ER, 180});
    NOISE(clip, {0.45f, 0.55f, 0.1f, 0.55f}, 3200, 6400, .grit_hz = 900);
    haunt(clip);
}

// The mortar, and the whistle of what has left it.
static void fire(Clip *clip) {
    thump(clip, 0, 60, 1.2f);
    TONE(clip, {0, 0.003f, 0.3f, 1}, 320, 110, .buzz = 0.3f);
    NOISE(clip, {0, 0.002f, 0.4f, 0.8f}, 1400, 250);
    TONE(clip, {0.25f, 0.4f, 0.3f, 0.2f, 0.5f}, 2100, 900);
    haunt(clip);
}

static void windup(Clip *clip) {
    iron(clip, 0, 260, 0.6f);
    SAY(clip, &GUNNER, 0, {0, 0, ER, 100}, {0.07f, 0.8f, ER, 115}, {0.8f, 1, AH, 250},
        {0.92f, 0, AH, 260});
    haunt(clip);
}

static void hurt(Clip *clip) {
    LAUGH(clip, &GUNNER, 0, 0.15f, 2, AH, 260, 210, 1);
    sparks(clip, 0, 0.3f, 0.4f);
    haunt(clip);
}

// A misfire.
static void stagger(Clip *clip) {
    iron(clip, 0, 220, 0.9f);
    NOISE(clip, {0.05f, 0.02f, 0.5f, 0.6f}, 4200, 900, .grit_hz = 300);
    LAUGH(clip, &GUNNER, 0.25f, 0.2f, 3, OH, 180, 120, 0.8f);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 170);
    for (int i = 0; i < 5; i++)
        NOISE(clip, {0.12f + 0.09f * (float)i, 0.001f, 0.08f, 0.7f}, 1500 + 400 * (float)i);
    iron(clip, 0.6f, 196, 0.6f);
    burst_chime(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"gunner_voice", voice, 1, .loop_s = 2.7f},
        {"gunner_notice", notice, 1},
        {"gunner_cast", cast, 1},
        {"gunner_fire", fire, 1},
        {"gunner_windup", windup, 1},
        {"gunner_hurt", hurt, 1},
        {"gunner_stagger", stagger, 1},
        {"gunner_burst", burst, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
