// The brute: slow, low and wooden. The knock of his barrel carries on small speakers, where his
// voice may not.
#include "sounds/kit/crew.h"

static const Throat BRUTE = {
    .size = 1.4f, .breath = 0.3f, .growl = 0.85f, .vibrato = 0.01f, .gain = 1, .doubled = true};

static void barrel(Clip *clip, float at_s, float hz, float gain) {
    STRIKE(clip, {at_s, 0.001f, 0.45f, gain}, hz, &CHEST);
    knock(clip, at_s, 2.5f * hz, 0.6f * gain);
}

// A grunt and a boom for each roll of his shoulders.
static void voice(Clip *clip) {
    for (int roll = 0; roll < 4; roll++) {
        float at_s = 0.75f * (float)roll, hz = roll % 2 ? 55 : 66;
        barrel(clip, at_s, 2 * hz, 0.9f);
        CREAK(clip, {at_s + 0.25f, 0.1f, 0.25f, 0.25f}, 420, 45, 25);
        SAY(clip, &BRUTE, at_s + 0.05f, {0, 0, OH, hz},
            {0.08f, 0.8f, roll % 2 ? OH : AH, 1.2f * hz}, {0.5f, 0, MM, hz});
    }
    haunt(clip);
}

// "Huh?"
static void notice(Clip *clip) {
    SAY(clip, &BRUTE, 0, {0, 0, ER}, {0.12f, 0.8f, ER, 58}, {0.55f, 1, AH, 105},
        {0.75f, 0, AH, 120});
    barrel(clip, 0.7f, 150, 0.7f);
    barrel(clip, 0.88f, 150, 0.7f);
    haunt(clip);
}

// The lid creaks open at once, which is the cue to beam him.
static void windup(Clip *clip) {
    barrel(clip, 0, 190, 0.8f);
    CREAK(clip, {0, 0.05f, 0.3f, 0.7f, 0.2f}, 520, 60, 260);
    SAY(clip, &BRUTE, 0.05f, {0, 0, OO, 52}, {0.1f, 0.7f, OH, 60}, {0.7f, 0.85f, AH, 95},
        {1.2f, 1, AH, 165}, {1.32f, 0, EH, 170});
    NOISE(clip, {0, 1.25f, 0.12f, 0.3f}, 300, 2800, 2.5f);
    haunt(clip);
}

static void lunge(Clip *clip) {
    barrel(clip, 0.06f, 130, 1.2f);
    thump(clip, 0.06f, 45, 1);
    SAY(clip, &BRUTE, 0, {0, 0, AH}, {0.04f, 0.9f, AH, 150}, {0.5f, 0, OH, 60});
    whoosh(clip, 0.05f, 0.5f, 500, 0.8f);
    haunt(clip);
}

// He is a baby about it.
static void hurt(Clip *clip) {
    SAY(clip, &BRUTE, 0, {0, 0, AH, 110}, {0.05f, 1, AH, 175}, {0.25f, 0.8f, OH, 160},
        {0.5f, 0, OO, 100});
    NOISE(clip, {0, 0.003f, 0.3f, 0.3f}, 2800, .grit_hz = 800);
    haunt(clip);
}

// His saucepan rings.
static void stagger(Clip *clip) {
    thump(clip, 0, 60, 1);
    STRIKE(clip, {0, 0.001f, 1.1f, 0.8f}, 440, &BELL);
    LAUGH(clip, &BRUTE, 0.1f, 0.32f, 3, OH, 150, 75, 0.9f);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 130);
    barrel(clip, 0, 100, 1);
    GRAINS(clip, {0.1f, 0.1f, 0.9f, 0.7f}, 16, 180, 520, 0.12f, .body = &PLANK);
    SAY(clip, &BRUTE, 0.03f, {0, 0, OH, 110}, {0.1f, 0.5f, OH, 140}, {0.9f, 0, OO, 420});
    burst_chime(clip);
}

// The beam rattles off oak, and he chuckles.
static void block(Clip *clip) {
    barrel(clip, 0, 220, 1);
    TONE(clip, {0.01f, 0.005f, 0.3f, 0.35f}, 2600, 1100);
    LAUGH(clip, &BRUTE, 0.2f, 0.19f, 2, ER, 82, 66, 0.6f);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"brute_voice", voice, 1, .loop_s = 3},
        {"brute_notice", notice, 1},
        {"brute_windup", windup, 1},
        {"brute_lunge", lunge, 1},
        {"brute_hurt", hurt, 2, 0.08f},
        {"brute_stagger", stagger, 1},
        {"brute_burst", burst, 1},
        {"brute_block", block, 2, 0.08f},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
