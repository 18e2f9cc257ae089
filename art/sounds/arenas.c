// Stacks that go over, and the end of a boss. Whatever has a pitch is in D.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// Three heaves, each further than the last.
static void stack_rocks(Clip *clip) {
    for (int heave = 0; heave < 3; heave++) {
        float at_s = 0.62f * (float)heave, force = 0.6f + 0.2f * (float)heave;
        CREAK(clip, {at_s, 0.08f, 0.2f, force, 0.22f}, 170, 22, 60 + 35 * (float)heave);
        knock(clip, at_s + 0.48f, 95, 0.6f * force);
    }
    GRAINS(clip, {0.2f, 1.2f, 0.5f, 0.3f}, 24, 250, 700, 0.05f, .body = &PLANK);
}

static void stack_falls(Clip *clip) {
    thump(clip, 0, 52, 1.4f);
    STRIKE(clip, {0, 0.001f, 0.35f, 1}, 110, &PLANK);
    NOISE(clip, {0, 0.002f, 0.25f, 0.6f}, 1500, 500, .grit_hz = 350);
    GRAINS(clip, {0.04f, 0.03f, 0.6f, 0.55f}, 22, 140, 520, 0.07f, .body = &PLANK);
    flutter(clip, 0.25f, 0.45f, 0.2f);
}

// The minor key that the whole fight was in gives way to the major.
static void boss_falls(Clip *clip) {
    JINGLE(clip, 0.62f, "Bb3+D4+F4:2 C4+E4+G4:2 D4+F#4+A4:4", choir, 0.5f);
    JINGLE(clip, 0.31f, "D5 F5 Bb5 D6 E5 G5 C6 E6 F#5 A5 D6 F#6 A6:4", music_box, 0.6f);
    sparkle(clip, 2.5f, 2, 0.2f);
    clip_reverb(clip, 1.4f, 0.3f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"stack_rocks", stack_rocks, 1},
        {"stack_falls", stack_falls, 2, 0.1f},
        {"boss_falls", boss_falls, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
