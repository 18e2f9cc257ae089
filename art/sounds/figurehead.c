// The figurehead: timber dragged over the floor, and far inside it a woman humming. In the light
// she makes no sound at all, so what is heard is always behind the player.
#include "sounds/kit/crew.h"

static const Throat SIREN = {
    .size = 0.85f, .breath = 0.45f, .vibrato = 0.025f, .gain = 1, .doubled = true};
static const Throat SHRIEK = {
    .size = 0.8f, .breath = 0.6f, .growl = 0.6f, .vibrato = 0.04f, .gain = 1, .doubled = true};

// It begins with a blow, since it may be heard for only a moment.
static void voice(Clip *clip) {
    for (int heave = 0; heave < 6; heave++) {
        float at_s = 0.4f * (float)heave;
        knock(clip, at_s, heave % 2 ? 130 : 155, 0.8f);
        CREAK(clip, {at_s + 0.04f, 0.08f, 0.2f, 0.6f, 0.08f}, 260, 70, 28);
        NOISE(clip, {at_s + 0.04f, 0.1f, 0.2f, 0.3f}, 900, 600, .grit_hz = 260);
    }
    SAY(clip, &SIREN, 0, {0, 0, OO, 440}, {0.3f, 0.45f, OO, 440}, {0.8f, 0.45f, OO, 440},
        {0.95f, 0.5f, OO, 466}, {1.4f, 0.45f, OH, 466}, {1.6f, 0.45f, OO, 330},
        {2.35f, 0, MM, 311});
    haunt(clip);
}

// She wakes: a ship's timbers working, and a long breath.
static void notice(Clip *clip) {
    CREAK(clip, {0, 0.25f, 0.4f, 1, 0.3f}, 180, 16, 75);
    SAY(clip, &SIREN, 0.3f, {0, 0, SH}, {0.3f, 0.6f, AH}, {0.9f, 0, SS});
    haunt(clip);
}

// Caught close behind: the wood locks, under a sour chord.
static void freeze(Clip *clip) {
    thump(clip, 0, 55, 1);
    knock(clip, 0, 420, 0.9f);
    static const float CHORD_HZ[] = {622, 659, 932, 988};
    for (size_t i = 0; i < COUNT_OF(CHORD_HZ); i++)
        STRIKE(clip, {0, 0.002f, 1.1f, 0.4f}, CHORD_HZ[i], &WIRE_STRING);
    haunt(clip);
}

static void windup(Clip *clip) {
    knock(clip, 0, 300, 1);
    CREAK(clip, {0, 0.05f, 0.2f, 0.6f, 0.9f}, 420, 50, 380);
    SAY(clip, &SHRIEK, 0, {0, 0, OO, 330}, {0.1f, 0.7f, AH, 440}, {0.8f, 0.9f, AH, 700},
        {1.2f, 1, EE, 1050}, {1.3f, 0, EE, 1080});
    haunt(clip);
}

static void lunge(Clip *clip) {
    whoosh(clip, 0, 0.35f, 700, 0.9f);
    SAY(clip, &SHRIEK, 0, {0, 0, EE, 1000}, {0.03f, 1, AH, 980}, {0.4f, 0, AH, 520});
    knock(clip, 0.2f, 170, 1);
    haunt(clip);
}

// Dry wood that splits in the warmth.
static void split(Clip *clip) {
    click(clip, 0, 1800, 1);
    GRAINS(clip, {0, 0.02f, 0.5f, 0.8f}, 22, 500, 2400, 0.02f, .body = &PLANK);
    CREAK(clip, {0.05f, 0.05f, 0.4f, 0.5f}, 600, 160, 30);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 160);
    GRAINS(clip, {0.05f, 0.15f, 0.8f, 0.9f}, 26, 160, 900, 0.09f, .body = &PLANK);
    SAY(clip, &SIREN, 0.05f, {0, 0, AH, 660}, {0.1f, 0.5f, AH, 660}, {0.9f, 0, OO, 294});
    burst_chime(clip);
}

static void rock(Clip *clip) {
    knock(clip, 0, 260, 1);
    knock(clip, 0.11f, 240, 0.6f);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"figurehead_voice", voice, 1, .loop_s = 2.4f},
        {"figurehead_notice", notice, 1},
        {"figurehead_freeze", freeze, 1},
        {"figurehead_windup", windup, 1},
        {"figurehead_lunge", lunge, 1},
        {"figurehead_split", split, 1},
        {"figurehead_burst", burst, 1},
        {"figurehead_rock", rock, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
