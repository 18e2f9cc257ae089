// The lurker: all breath and no voice, wet, with a ring of ice to it.
#include "sounds/kit/crew.h"

static const Throat BREATH = {.size = 0.85f, .gain = 1};
static const Throat SHRIEK = {
    .size = 0.8f, .breath = 0.8f, .growl = 0.7f, .vibrato = 0.06f, .gain = 1, .doubled = true};

static void gurgle(Clip *clip, float at_s, float length_s, float gain) {
    GRAINS(clip, {at_s, 0.3f * length_s, 0.7f * length_s, gain}, (int)(30 * length_s), 300, 1100,
           0.05f, .rise = 1.2f);
}

static void ice(Clip *clip, float at_s, float length_s, float gain) {
    GRAINS(clip, {at_s, 0.01f, length_s, gain}, 14, 3000, 6500, 0.12f, .body = &BAR);
}

static void voice(Clip *clip) {
    for (int breath = 0; breath < 2; breath++) {
        float at_s = 2 * (float)breath;
        SAY(clip, &BREATH, at_s, {0, 0, OO}, {0.5f, 0.7f, EE}, {0.7f, 0.1f, EE}, {0.9f, 1, AH},
            {1.4f, 0.7f, SS}, {1.9f, 0, SS});
        gurgle(clip, at_s + 0.8f, 1, 0.5f);
    }
    TONE(clip, STEADY(0.07f), 880, .vibrato_hz = 5, .vibrato = 0.03f);
    haunt(clip);
}

// Four fingernails drumming, slow breath, and a wet finger on a glass.
static void tell(Clip *clip) {
    for (int roll = 0; roll < 3; roll++)
        for (int nail = 0; nail < 4; nail++) {
            float at_s = (float)roll + 0.085f * (float)nail;
            click(clip, at_s, 2600 - 200 * (float)nail, 0.8f);
            knock(clip, at_s, 520, 0.35f);
        }
    SAY(clip, &BREATH, 0.4f, {0, 0, OH}, {0.7f, 0.4f, EE}, {1, 0.05f, EE}, {1.4f, 0.5f, AH},
        {2.4f, 0, OH});
    TONE(clip, STEADY(0.06f), 1175, .vibrato_hz = 3, .vibrato = 0.008f);
    haunt(clip);
}

static void notice(Clip *clip) {
    SAY(clip, &BREATH, 0, {0, 0, EE}, {0.1f, 0.8f, EH}, {0.3f, 1, SS}, {0.8f, 0, SS});
    gurgle(clip, 0, 0.5f, 0.5f);
    haunt(clip);
}

// A long breath in, while the ice cracks faster and faster.
static void stir(Clip *clip) {
    ice(clip, 0, 0.3f, 0.8f);
    SAY(clip, &BREATH, 0, {0, 0, OO}, {0.08f, 0.5f, OH}, {0.72f, 1, EE}, {0.82f, 0, EE});
    CREAK(clip, {0, 0.5f, 0.15f, 0.6f, 0.2f}, 700, 18, 160);
    TONE(clip, {0, 0.72f, 0.12f, 0.4f}, 587, 1760, .vibrato_hz = 9, .vibrato = 0.03f);
    haunt(clip);
}

static void windup(Clip *clip) {
    SAY(clip, &SHRIEK, 0, {0, 0, AH, 330}, {0.04f, 0.65f, AH, 360}, {0.6f, 1, EE, 980},
        {0.72f, 0, EE, 1050});
    NOISE(clip, {0, 0.6f, 0.1f, 0.35f}, 1500, 6500, 3);
    ice(clip, 0, 0.3f, 0.4f);
    haunt(clip);
}

static void lunge(Clip *clip) {
    SAY(clip, &SHRIEK, 0, {0, 0, EE, 900}, {0.03f, 1, EH, 1000}, {0.36f, 0, AH, 480});
    whoosh(clip, 0, 0.2f, 2400, 0.7f);
    whoosh(clip, 0.09f, 0.2f, 1800, 0.7f);
    haunt(clip);
}

static void hurt(Clip *clip) {
    SAY(clip, &SHRIEK, 0, {0, 0, EE, 800}, {0.02f, 1, EE, 1100}, {0.12f, 0.6f, SS}, {0.35f, 0, SS});
    ice(clip, 0, 0.2f, 0.4f);
    haunt(clip);
}

static void stagger(Clip *clip) {
    thump(clip, 0, 120, 0.6f);
    ice(clip, 0, 0.6f, 0.7f);
    SAY(clip, &SHRIEK, 0.02f, {0, 0, EE, 950}, {0.05f, 1, EH, 900}, {0.7f, 0, OO, 260});
    gurgle(clip, 0.3f, 0.6f, 0.6f);
    haunt(clip);
}

static void burst(Clip *clip) {
    pop(clip, 0, 270);
    ice(clip, 0.02f, 0.9f, 0.7f);
    SAY(clip, &BREATH, 0.03f, {0, 0, AH}, {0.1f, 0.5f, AH}, {0.8f, 0, EE});
    burst_chime(clip);
}

// Down a plughole.
static void hide(Clip *clip) {
    NOISE(clip, {0, 0.1f, 0.6f, 0.7f}, 3200, 300, 4);
    gurgle(clip, 0.1f, 0.7f, 0.8f);
    TONE(clip, {0.55f, 0.005f, 0.12f, 0.6f}, 300, 900);
    haunt(clip);
}

// Canvas tearing, and a spray of ice.
static void emerge(Clip *clip) {
    thump(clip, 0, 80, 1);
    NOISE(clip, {0, 0.01f, 0.35f, 1}, 900, 4200, 1.5f, .grit_hz = 320);
    ice(clip, 0.03f, 0.6f, 0.6f);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"lurker_voice", voice, 1, .loop_s = 4},
        {"lurker_tell", tell, 1, .loop_s = 3},
        {"lurker_notice", notice, 1},
        {"lurker_stir", stir, 1},
        {"lurker_windup", windup, 1},
        {"lurker_lunge", lunge, 1},
        {"lurker_hurt", hurt, 2, 0.08f},
        {"lurker_stagger", stagger, 1},
        {"lurker_burst", burst, 1},
        {"lurker_hide", hide, 1},
        {"ghost_emerge", emerge, 2, 0.1f},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
