// The thief: high and quick. He whistles, sniggers, and clinks with other people's things.
#include "sounds/kit/crew.h"

static const Throat THIEF = {
    .size = 0.72f, .breath = 0.35f, .growl = 0.15f, .vibrato = 0.02f, .gain = 1, .doubled = true};

static void clink(Clip *clip, float at_s, float gain) {
    GRAINS(clip, {at_s, 0.02f, 0.22f, gain}, 5, 2400, 4800, 0.09f, .body = &COIN);
    rustle(clip, at_s, 0.14f, 0.5f * gain);
}

// The whistle of someone who is up to nothing at all.
static void voice(Clip *clip) {
    JINGLE(clip, 0.2f, "D5 - F5 - A5 G#5 A5:2", tin_whistle, 0.5f, .staccato = 0.3f);
    LAUGH(clip, &THIEF, 2.3f, 0.13f, 5, EE, 560, 440, 0.8f);
    for (int step = 0; step < 8; step++) clink(clip, 0.5f * (float)step, step % 2 ? 0.2f : 0.32f);
    haunt(clip);
}

// It never pauses, so that he can be followed round corners.
static void flee(Clip *clip) {
    LAUGH(clip, &THIEF, 0, 0.125f, 7, EE, 700, 520, 1);
    LAUGH(clip, &THIEF, 1, 0.125f, 7, EH, 540, 740, 0.9f);
    for (int step = 0; step < 8; step++) clink(clip, 0.25f * (float)step, 0.45f);
    haunt(clip);
}

// "Ooh!"
static void notice(Clip *clip) {
    SAY(clip, &THIEF, 0, {0, 0, OO, 380}, {0.08f, 0.8f, OO, 420}, {0.28f, 1, OO, 760},
        {0.5f, 0, OO, 520});
    clink(clip, 0.05f, 0.4f);
    haunt(clip);
}

static void hurt(Clip *clip) {
    SAY(clip, &THIEF, 0, {0, 0, EE, 700}, {0.03f, 1, EE, 1050},
        {0.2f, 0, clip->take ? OO : EH, 760});
    NOISE(clip, {0, 0.003f, 0.2f, 0.3f}, 4400, .grit_hz = 800);
    haunt(clip);
}

static void stagger(Clip *clip) {
    thump(clip, 0, 150, 0.6f);
    LAUGH(clip, &THIEF, 0.02f, 0.2f, 3, OO, 820, 420, 1);
    clink(clip, 0, 0.7f);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 330);
    SAY(clip, &THIEF, 0.03f, {0, 0, EE, 700}, {0.08f, 0.5f, EE, 850}, {0.55f, 0, OO, 1600});
    GRAINS(clip, {0.1f, 0.1f, 0.8f, 0.3f}, 24, 2200, 4400, 0.15f, .body = &COIN);
    burst_chime(clip);
}

// A slide whistle going up, and a cackle.
static void snatch(Clip *clip) {
    whoosh(clip, 0, 0.16f, 2600, 0.6f);
    TONE(clip, {0, 0.02f, 0.12f, 0.7f, 0.16f}, 600, 2100);
    clink(clip, 0.2f, 0.7f);
    LAUGH(clip, &THIEF, 0.3f, 0.12f, 5, AH, 820, 600, 1);
    haunt(clip);
}

// The same whistle coming down, the find bouncing, and "aww".
static void drop(Clip *clip) {
    TONE(clip, {0, 0.02f, 0.14f, 0.6f, 0.18f}, 1900, 500);
    knock(clip, 0.3f, 240, 1);
    knock(clip, 0.47f, 260, 0.5f);
    knock(clip, 0.57f, 280, 0.25f);
    SAY(clip, &THIEF, 0.4f, {0, 0, AH, 560}, {0.1f, 0.7f, AH, 600}, {0.6f, 0, OO, 330});
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"thief_voice", voice, 1, .loop_s = 4},
        {"thief_flee", flee, 1, .loop_s = 2},
        {"thief_notice", notice, 1},

        {"thief_hurt", hurt, 2, 0.08f},
        {"thief_stagger", stagger, 1},
        {"thief_burst", burst, 1},
        {"thief_snatch", snatch, 2, 0.06f},
        {"thief_drop", drop, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
