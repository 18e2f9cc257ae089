// The first mate: a contralto who is used to being heard in a gale, with steel and a bosun's pipe.
#include "sounds/kit/crew.h"

static const Throat SINGING = {
    .size = 0.84f, .breath = 0.2f, .vibrato = 0.03f, .gain = 1, .doubled = true};
static const Throat SHOUTING = {
    .size = 0.84f, .breath = 0.3f, .growl = 0.35f, .vibrato = 0.015f, .gain = 1, .doubled = true};

static void draw_steel(Clip *clip, float at_s, float gain) {
    NOISE(clip, {at_s, 0.15f, 0.12f, 0.6f * gain}, 3000, 7000, 6);
    STRIKE(clip, {at_s + 0.14f, 0.003f, 0.8f, 0.5f * gain}, 2350, &STEEL);
}

// A waltz, in the library's key.
static void sing(Clip *clip, Mouth mouth) {
    static const float TUNE_HZ[] = {294, 349, 440, 415, 440, 330};
    for (size_t i = 0; i < COUNT_OF(TUNE_HZ); i++)
        SAY(clip, &SINGING, 0.55f * (float)i, {0, 0, MM, 0.94f * TUNE_HZ[i]},
            {0.1f, i % 3 ? 0.7f : 1, mouth, TUNE_HZ[i]}, {0.45f, 0.6f, mouth, TUNE_HZ[i]},
            {0.7f, 0, MM, TUNE_HZ[i]});
}

static void voice(Clip *clip) {
    sing(clip, AH);
    for (int sway = 0; sway < 4; sway++) // the irons on her wrists
        GRAINS(clip, {(float)sway, 0.05f, 0.4f, 0.3f}, 9, 1100, 3000, 0.1f, .body = &STEEL);
    haunt(clip);
}

// She hums, and taps her blade on the frame.
static void tell(Clip *clip) {
    sing(clip, MM);
    for (int tap = 0; tap < 8; tap++) {
        click(clip, 0.5f * (float)tap, 3200, 0.5f);
        STRIKE(clip, {0.5f * (float)tap, 0.001f, 0.2f, 0.3f}, 2350, &STEEL);
    }
    haunt(clip);
}

// "Avast!"
static void notice(Clip *clip) {
    SAY(clip, &SHOUTING, 0, {0, 0, AH, 260}, {0.06f, 0.7f, AH, 280}, {0.16f, 0.15f, MM, 260},
        {0.26f, 1, AH, 440}, {0.5f, 0.8f, AH, 370}, {0.58f, 0.6f, SS}, {0.76f, 0, SS});
    haunt(clip);
}

static void windup(Clip *clip) {
    draw_steel(clip, 0, 1);
    SAY(clip, &SHOUTING, 0, {0, 0, EH, 220}, {0.05f, 0.65f, EH, 235}, {0.85f, 1, EE, 590},
        {0.95f, 0, EE, 620});
    NOISE(clip, {0, 0.85f, 0.1f, 0.3f}, 600, 4200, 2);
    haunt(clip);
}

static void lunge(Clip *clip) {
    SAY(clip, &SHOUTING, 0, {0, 0, EE, 500}, {0.04f, 1, AH, 590}, {0.4f, 0, AH, 300});
    NOISE(clip, {0, 0.07f, 0.25f, 0.9f}, 5000, 900, 5);
    haunt(clip);
}

static void hurt(Clip *clip) {
    SAY(clip, &SHOUTING, 0, {0, 0, AH, 380}, {0.03f, 1, clip->take ? EH : AH, 560},
        {0.3f, 0, ER, 340});
    NOISE(clip, {0, 0.003f, 0.25f, 0.3f}, 3600, .grit_hz = 800);
    haunt(clip);
}

static void stagger(Clip *clip) {
    thump(clip, 0, 90, 0.8f);
    GRAINS(clip, {0, 0.02f, 0.6f, 0.5f}, 12, 900, 2600, 0.2f, .body = &STEEL);
    SAY(clip, &SHOUTING, 0.02f, {0, 0, OO, 560}, {0.07f, 1, OH, 540}, {0.3f, 0.4f, OO, 380},
        {0.45f, 0.7f, AH, 400}, {0.85f, 0, OO, 220});
    haunt(clip);
}

// She goes out on a high note.
static void burst(Clip *clip) {
    SAY(clip, &SINGING, 0, {0, 0, OH, 440}, {0.12f, 1, AH, 587}, {0.6f, 1, AH, 880},
        {1.3f, 0.6f, AH, 880}, {2, 0, OO, 587});
    pop(clip, 0, 190);
    pop(clip, 0.35f, 250);
    JINGLE(clip, 0.2f, "-:5 A5 D6 F#6 A6", music_box, 0.25f);
    clip_reverb(clip, 1.8f, 0.4f);
}

// "All hands", on the pipe, and a laugh.
static void pipe(Clip *clip) {
    TONE(clip, {0, 0.03f, 0.1f, 0.45f, 0.35f}, 1400, 2100, 0.15f);
    TONE(clip, {0.42f, 0.02f, 0.3f, 0.45f, 0.35f}, 2100, 1500, .vibrato_hz = 14, .vibrato = 0.04f);
    LAUGH(clip, &SHOUTING, 1, 0.19f, 4, AH, 520, 350, 1);
    clip_reverb(clip, 1.5f, 0.35f);
}

static void hide(Clip *clip) {
    NOISE(clip, {0, 0.1f, 0.7f, 0.5f}, 3000, 400, 3);
    LAUGH(clip, &SINGING, 0.05f, 0.17f, 5, OH, 520, 300, 1);
    clip_reverb(clip, 1.5f, 0.5f);
}

static void stir(Clip *clip) {
    draw_steel(clip, 0, 1);
    SAY(clip, &SINGING, 0, {0, 0, MM, 294}, {0.08f, 0.6f, MM, 294}, {0.9f, 1, OH, 587},
        {1, 0, AH, 620});
    CREAK(clip, {0, 0.5f, 0.15f, 0.4f, 0.35f}, 500, 18, 140);
    haunt(clip);
}

// Books knock off their shelves, and their pages beat faster, under a long "heave".
static void cast(Clip *clip) {
    for (int book = 0; book < 7; book++)
        knock(clip, 0.06f * (float)book, 240 + 25 * (float)book, 0.7f);
    for (int flap = 0; flap < 18; flap++)
        flutter(clip, 1.35f * sqrtf((float)flap / 18), 0.08f, 0.25f + 0.02f * (float)flap);
    SAY(clip, &SHOUTING, 0.05f, {0, 0, EE}, {0.12f, 0.6f, EE, 294}, {1.25f, 1, EE, 520},
        {1.38f, 0, MM, 500});
    haunt(clip);
}

// "Ho!"
static void hurl(Clip *clip) {
    SAY(clip, &SHOUTING, 0, {0, 0, OH}, {0.04f, 1, OH, 587}, {0.35f, 0, OO, 350});
    whoosh(clip, 0, 0.45f, 900, 1);
    for (int flap = 0; flap < 6; flap++) flutter(clip, 0.05f * (float)flap, 0.08f, 0.4f);
    haunt(clip);
}

static void books_land(Clip *clip) {
    for (int book = 0; book < 6; book++) {
        float at_s = 0.045f * (float)book * (1 + 0.3f * (float)book),
              gain = 1 - 0.12f * (float)book;
        thump(clip, at_s, 120, gain);
        NOISE(clip, {at_s, 0.001f, 0.07f, gain}, 1100);
        flutter(clip, at_s, 0.15f, 0.25f);
    }
}

// The beam sings off a blade.
static void parry(Clip *clip) {
    click(clip, 0, 3500, 0.7f);
    STRIKE(clip, {0, 0.001f, 0.7f, 1}, 1480, &STEEL);
    TONE(clip, {0.01f, 0.005f, 0.35f, 0.4f}, 3400, 1400);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"mate_voice", voice, 1, .loop_s = 4},
        {"mate_tell", tell, 1, .loop_s = 4},
        {"mate_notice", notice, 1},
        {"mate_windup", windup, 2, 0.04f},
        {"mate_lunge", lunge, 2, 0.06f},
        {"mate_hurt", hurt, 2, 0.08f},
        {"mate_stagger", stagger, 1},
        {"mate_burst", burst, 1},
        {"mate_pipe", pipe, 1},
        {"mate_hide", hide, 1},
        {"mate_stir", stir, 1},
        {"mate_cast", cast, 1},
        {"mate_throw", hurl, 1},
        {"books_land", books_land, 2, 0.1f},
        {"parry", parry, 2, 0.06f},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
