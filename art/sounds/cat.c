// The library's cat. It is alive, so its voice is single and has no echo of its own.
#include "sounds/kit/layers.h"
#include "sounds/kit/voice.h"

static const Throat CAT = {.size = 0.5f, .breath = 0.12f, .vibrato = 0.012f, .gain = 1};
static const Throat CHIRRUP = {.size = 0.55f, .breath = 0.15f, .growl = 0.8f, .gain = 0.8f};
static const Throat SPIT = {.size = 0.55f, .gain = 1};

static void mew(Clip *clip) {
    if (clip->take == 0) // "Miaow."
        SAY(clip, &CAT, 0, {0, 0, MM, 560}, {0.07f, 0.5f, EE, 680}, {0.22f, 1, AH, 820},
            {0.45f, 0.7f, OH, 690}, {0.68f, 0, OO, 500});
    else if (clip->take == 1) // "Mew!"
        SAY(clip, &CAT, 0, {0, 0, MM, 700}, {0.06f, 0.7f, EE, 880}, {0.18f, 1, EH, 960},
            {0.38f, 0, OO, 720});
    else { // "Prrow?"
        SAY(clip, &CHIRRUP, 0, {0, 0, MM, 380}, {0.05f, 1, OO, 420}, {0.2f, 0.8f, OO, 560},
            {0.26f, 0, OO, 600});
        SAY(clip, &CAT, 0.18f, {0, 0, OO, 560}, {0.1f, 1, AH, 700}, {0.3f, 0.7f, OH, 900},
            {0.4f, 0, OO, 940});
    }
}

static void hiss(Clip *clip) {
    NOISE(clip, {0, 0.002f, 0.06f, 1}, 2200, .q = 1.2f);
    SAY(clip, &SPIT, 0.03f, {0, 0, EH}, {0.05f, 1, EH}, {0.5f, 0.75f, EE}, {0.9f, 0, EE});
    NOISE(clip, {0.03f, 0.05f, 0.7f, 0.5f, 0.2f}, 5200, 6500, 1.2f);
}

// About 25 flutters a second, a little slower and louder on the breath out.
static void purr(Clip *clip) {
    for (int breath = 0; breath < 2; breath++) {
        int flutters = breath ? 28 : 22;
        for (int i = 0; i < flutters; i++) {
            float at_s = breath ? 0.95f + (float)i / 23 : (float)i / 27;
            float gain =
                (breath ? 1 : 0.6f) * sqrtf(sinf(PI * ((float)i + 0.5f) / (float)flutters));
            TONE(clip, {at_s, 0.004f, 0.04f, gain}, breath ? 130 : 165, .buzz = 0.2f);
            NOISE(clip, {at_s, 0.003f, 0.03f, 0.5f * gain}, breath ? 420 : 620, .q = 1.5f);
        }
    }
}

// On its collar, in time with a trot.
static void bell(Clip *clip) {
    for (int step = 0; step < 8; step++)
        STRIKE(clip,
               {0.2f * (float)step + rng_between(&clip->rng, 0, 0.025f), 0.001f, 0.3f,
                step % 2 ? 0.5f : 1},
               step % 2 ? 3480 : 3520, &COIN);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"cat_mew", mew, 3, 0.02f},
        {"cat_hiss", hiss, 2, 0.08f},
        {"cat_purr", purr, 1, .loop_s = 2.3f},
        {"cat_bell", bell, 1, .loop_s = 1.6f},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
