// The poltergeist: a reedy, flustered tenor. In his furniture he breathes, and its joints creak in
// time; out of it he frets, and his lampshade tinkles.
#include "sounds/kit/crew.h"

static const Throat TENOR = {
    .size = 0.88f, .breath = 0.25f, .growl = 0.1f, .vibrato = 0.07f, .gain = 1, .doubled = true};

static void beads(Clip *clip, float at_s, float gain) {
    GRAINS(clip, {at_s, 0.02f, 0.25f, gain}, 6, 3000, 5200, 0.06f, .body = &TINE);
}

static void rattle(Clip *clip, float at_s, int count, float gap_s, float gain) {
    for (int i = 0; i < count; i++)
        knock(clip, at_s + gap_s * (float)i, i % 2 ? 210 : 270, gain * (0.6f + 0.04f * (float)i));
}

// "Oh dear, oh dear."
static void voice(Clip *clip) {
    for (int i = 0; i < 2; i++)
        SAY(clip, &TENOR, 0.1f + 0.75f * (float)i, {0, 0, OH, 300}, {0.06f, 0.8f, OH, 310},
            {0.2f, 0.1f, MM, 300}, {0.28f, 0.9f, EE, 400}, {0.6f, 0, ER, 270});
    for (int step = 0; step < 4; step++) beads(clip, 0.5f * (float)step, 0.3f);
    haunt(clip);
}

// One breath, in and out.
static void tell(Clip *clip) {
    CREAK(clip, {0.1f, 0.6f, 0.3f, 0.5f}, 340, 18, 44);
    SAY(clip, &TENOR, 0.1f, {0, 0, OH}, {0.7f, 0.8f, AH}, {1, 0, AH});
    SAY(clip, &TENOR, 1.25f, {0, 0, SH}, {0.2f, 0.6f, OO}, {1, 0, OO});
    TONE(clip, {1.3f, 0.15f, 0.7f, 0.18f}, 1500, 950);
    haunt(clip);
}

// "Hup!" What he lifts gives the warning; this gives him away.
static void heave(Clip *clip) {
    rattle(clip, 0, 6, 0.06f, 0.9f);
    SAY(clip, &TENOR, 0.1f, {0, 0, AH}, {0.08f, 0.9f, AH, 260}, {0.45f, 1, OO, 560},
        {0.5f, 0, MM, 580});
    haunt(clip);
}

static void stir(Clip *clip) {
    rattle(clip, 0, 12, 0.065f, 1);
    CREAK(clip, {0, 0.6f, 0.15f, 0.6f}, 380, 40, 240);
    haunt(clip);
}

static void windup(Clip *clip) {
    beads(clip, 0, 0.7f);
    SAY(clip, &TENOR, 0, {0, 0, OO, 260}, {0.06f, 0.8f, OO, 290}, {0.5f, 1, AH, 480},
        {0.8f, 1, EE, 700}, {0.88f, 0, EE, 720});
    haunt(clip);
}

static void hurt(Clip *clip) {
    SAY(clip, &TENOR, 0, {0, 0, OO, 480}, {0.04f, 1, OO, 760}, {0.28f, 0, OH, 520});
    beads(clip, 0, 0.4f);
    haunt(clip);
}

// Caught undressed.
static void stagger(Clip *clip) {
    rattle(clip, 0, 3, 0.07f, 1);
    SAY(clip, &TENOR, 0.08f, {0, 0, EE, 600}, {0.05f, 1, EE, 1100}, {0.4f, 0.9f, EE, 1180},
        {0.55f, 0, EH, 800});
    beads(clip, 0.1f, 0.6f);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 280);
    GRAINS(clip, {0.08f, 0.1f, 0.7f, 0.4f}, 26, 2600, 5200, 0.1f, .body = &TINE);
    SAY(clip, &TENOR, 0.03f, {0, 0, OH, 420}, {0.08f, 0.5f, OH, 520}, {0.6f, 0, OO, 1100});
    burst_chime(clip);
}

// A drawer shuts after him.
static void hide(Clip *clip) {
    TONE(clip, {0.1f, 0.03f, 0.15f, 0.5f, 0.3f}, 1100, 300);
    NOISE(clip, {0.5f, 0.2f, 0.05f, 0.4f}, 500, 800, .grit_hz = 300);
    knock(clip, 0.75f, 190, 1);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"poltergeist_voice", voice, 1, .loop_s = 2},
        {"poltergeist_tell", tell, 1, .loop_s = 2.4f},
        {"poltergeist_heave", heave, 1},
        {"poltergeist_stir", stir, 1},
        {"poltergeist_windup", windup, 1},
        {"poltergeist_hurt", hurt, 1},
        {"poltergeist_stagger", stagger, 1},
        {"poltergeist_burst", burst, 1},
        {"poltergeist_hide", hide, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
