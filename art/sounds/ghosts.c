// The deckhands and their captain. Each voice has a rattle or a hiss in it as well as a moan,
// because the ear finds the direction of a broad, broken sound far better than that of a smooth
// tone.
#include "sounds/kit/crew.h"

static const Throat DECKHAND = {
    .size = 0.95f, .breath = 0.3f, .vibrato = 0.035f, .gain = 1, .doubled = true};
static const Throat SNARL = {
    .size = 0.95f, .breath = 0.35f, .growl = 0.55f, .vibrato = 0.02f, .gain = 1, .doubled = true};
static const Throat CAPTAIN = {
    .size = 1.2f, .breath = 0.25f, .growl = 0.6f, .vibrato = 0.015f, .gain = 1, .doubled = true};

static void deckhand_voice(Clip *clip) {
    SAY(clip, &DECKHAND, 0, {0, 0, OO, 175}, {0.45f, 0.8f, OO, 220}, {1.1f, 1, OH, 262},
        {1.7f, 0.7f, OO, 208}, {2.4f, 0, OO, 165});
    // "Yo ho", to himself.
    SAY(clip, &DECKHAND, 2.2f, {0, 0, EE, 196}, {0.15f, 0.6f, EE, 210}, {0.4f, 0.9f, OH, 220},
        {0.7f, 0.25f, OH}, {0.95f, 0.9f, OH, 175}, {1.5f, 0.6f, OO, 172}, {2, 0, OO, 147});
    SAY(clip, &DECKHAND, 4, {0, 0, MM, 147}, {0.4f, 0.6f, MM, 175}, {1, 0.85f, AH, 233},
        {1.6f, 0.6f, OH, 220}, {2.3f, 0, OO, 175});
    NOISE(clip, STEADY(0.05f), 2800, .q = 1, .gust_hz = 2.5f);
    for (int sway = 0; sway < 6; sway++) // the ring in his ear, and the buckle of his belt
        GRAINS(clip, {(float)sway, 0.1f, 0.4f, 0.22f}, 6, 1900, 3600, 0.08f, .body = &COIN);
    haunt(clip);
}

static void deckhand_notice(Clip *clip) {
    if (clip->take == 0) // "Ahoy!"
        SAY(clip, &DECKHAND, 0, {0, 0, AH, 200}, {0.05f, 0.7f, AH, 210}, {0.17f, 0.2f, OH},
            {0.28f, 1, OH, 330}, {0.5f, 0.8f, EE, 350}, {0.72f, 0, EE, 260});
    else if (clip->take == 1) // "Oho!"
        SAY(clip, &DECKHAND, 0, {0, 0, OH, 220}, {0.06f, 0.7f, OH, 230}, {0.18f, 0.15f, OH},
            {0.28f, 1, OH, 370}, {0.65f, 0, OO, 240});
    else // "Eh?"
        SAY(clip, &DECKHAND, 0, {0, 0, MM, 170}, {0.1f, 0.7f, ER, 185}, {0.34f, 1, EH, 350},
            {0.5f, 0, EE, 400});
    haunt(clip);
}

// Rises for as long as the wind-up lasts, so the moment of the lunge can be foreseen.
static void deckhand_windup(Clip *clip) {
    SAY(clip, &SNARL, 0, {0, 0, ER, 150}, {0.04f, 0.65f, ER, 165}, {0.35f, 0.8f, AH, 250},
        {0.66f, 1, EH, 440}, {0.76f, 0, EH, 470});
    NOISE(clip, {0, 0.66f, 0.1f, 0.3f}, 700, 4500, 2);
    STRIKE(clip, {0, 0.002f, 0.4f, 0.25f}, 1400, &STEEL);
    haunt(clip);
}

static void deckhand_lunge(Clip *clip) {
    SAY(clip, &SNARL, 0, {0, 0, MM, 250}, {0.03f, 1, OH, 400}, {0.15f, 0.9f, AH, 340},
        {0.42f, 0, OH, 170});
    whoosh(clip, 0, 0.32f, 1300, 0.7f);
    haunt(clip);
}

static void deckhand_hurt(Clip *clip) {
    Mouth mouth = (Mouth[]){EE, EH, AH}[clip->take];
    SAY(clip, &DECKHAND, 0, {0, 0, mouth, 330}, {0.03f, 1, mouth, 520}, {0.14f, 0.7f, EH, 470},
        {0.32f, 0, OO, 330});
    NOISE(clip, {0, 0.003f, 0.25f, 0.3f}, 3800, .grit_hz = 800);
    haunt(clip);
}

static void deckhand_stagger(Clip *clip) {
    thump(clip, 0, 110, 0.7f);
    STRIKE(clip, {0, 0.001f, 0.5f, 0.4f}, 1175, &COIN);
    SAY(clip, &DECKHAND, 0.02f, {0, 0, OO, 480}, {0.06f, 1, AH, 450}, {0.18f, 0.5f, OO, 340},
        {0.3f, 0.85f, AH, 370}, {0.44f, 0.35f, OO, 260}, {0.56f, 0.6f, AH, 280},
        {0.8f, 0, OO, 180});
    haunt(clip);
}

static void deckhand_burst(Clip *clip) {
    pop(clip, 0, 220);
    SAY(clip, &DECKHAND, 0.03f, {0, 0, AH, 380}, {0.08f, 0.5f, OH, 480}, {0.4f, 0.25f, OO, 800},
        {0.75f, 0, OO, 1100});
    burst_chime(clip);
}

static void rise(Clip *clip) {
    NOISE(clip, {0, 0.7f, 0.9f, 0.6f}, 180, 1500, 2.5f);
    GRAINS(clip, {0, 0.5f, 0.8f, 0.5f}, 28, 180, 700, 0.09f, .rise = 1);
    SAY(clip, &DECKHAND, 0.2f, {0, 0, MM, 90}, {0.6f, 0.6f, OO, 150}, {1.2f, 0, OH, 220});
    haunt(clip);
}

// Something too large, squeezed through the grain of a door.
static void seep(Clip *clip) {
    CREAK(clip, {0, 0.15f, 0.4f, 0.5f, 0.6f}, 260, 25, 110);
    NOISE(clip, {0, 0.5f, 0.7f, 0.45f, 0.2f}, 400, 1900, 6, .gust_hz = 9);
    GRAINS(clip, {0.1f, 0.5f, 0.6f, 0.7f}, 36, 220, 1100, 0.07f, .rise = 1.2f);
    haunt(clip);
}

// He hums the shanty's first line, jingles with gold, and asks for quiet.
static void captain_voice(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, MM, 70}, {0.15f, 0.9f, OH, 73}, {0.75f, 0.4f, MM, 73},
        {0.9f, 0.9f, OH, 73}, {1.2f, 0.4f, MM, 80}, {1.35f, 1, AH, 87}, {1.95f, 0.5f, MM, 87},
        {2.1f, 0.9f, OH, 98}, {2.4f, 0.5f, MM, 100}, {2.55f, 1, AH, 110}, {3.5f, 0.7f, ER, 110},
        {4.3f, 0, MM, 87});
    SAY(clip, &CAPTAIN, 4.2f, {0, 0, SH}, {0.3f, 0.4f, SH}, {0.9f, 0.3f, SH}, {1.4f, 0, SH});
    TONE(clip, STEADY(0.12f), 73.4f, .buzz = 0.6f, .vibrato_hz = 0.5f, .vibrato = 0.01f);
    for (int sway = 0; sway < 5; sway++)
        GRAINS(clip, {1.2f * (float)sway, 0.08f, 0.5f, 0.25f}, 14, 900, 2800, 0.12f,
               .body = &STEEL);
    haunt(clip);
}

// "Hush!"
static void captain_notice(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, AH}, {0.1f, 0.4f, AH}, {0.18f, 1, AH, 135},
        {0.42f, 0.9f, AH, 105}, {0.52f, 0.5f, SH}, {0.9f, 0.4f, SH}, {1.3f, 0, SH});
    haunt(clip);
}

static void captain_windup(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, ER, 70}, {0.05f, 0.7f, ER, 78}, {0.55f, 0.85f, AH, 120},
        {1.05f, 1, AH, 200}, {1.2f, 0, EH, 210});
    NOISE(clip, {0, 1.05f, 0.15f, 0.3f}, 400, 3500, 2.5f);
    STRIKE(clip, {0, 0.002f, 0.7f, 0.3f}, 700, &STEEL);
    haunt(clip);
}

static void captain_lunge(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, AH}, {0.04f, 1, AH, 200}, {0.2f, 0.9f, AH, 160},
        {0.55f, 0, ER, 80});
    whoosh(clip, 0, 0.45f, 700, 0.9f);
    thump(clip, 0.02f, 55, 0.7f);
    haunt(clip);
}

static void captain_hurt(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, ER, 130}, {0.04f, 1, AH, 190}, {0.22f, 0.7f, ER, 160},
        {0.45f, 0, ER, 100});
    NOISE(clip, {0, 0.003f, 0.3f, 0.3f}, 3200, .grit_hz = 800);
    haunt(clip);
}

static void captain_stagger(Clip *clip) {
    thump(clip, 0, 70, 1);
    GRAINS(clip, {0, 0.03f, 0.7f, 0.35f}, 24, 1800, 3600, 0.18f, .body = &COIN);
    SAY(clip, &CAPTAIN, 0.02f, {0, 0, OO, 220}, {0.08f, 1, AH, 210}, {0.3f, 0.5f, OO, 140},
        {0.5f, 0.8f, OH, 160}, {1, 0, OO, 75});
    haunt(clip);
}

// A howl that ends as a sigh of relief.
static void captain_burst(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, MM, 130}, {0.12f, 1, OH, 210}, {0.9f, 0.9f, OH, 180},
        {1.6f, 0.5f, AH, 110}, {2.1f, 0.35f, AH}, {3, 0, OH});
    pop(clip, 0, 150);
    pop(clip, 0.35f, 190);
    pop(clip, 0.6f, 240);
    GRAINS(clip, {0.5f, 0.3f, 1.8f, 0.25f}, 60, 2000, 4200, 0.2f, .body = &COIN);
    JINGLE(clip, 0.2f, "-:6 D4+F#4+A4+D5:9", choir, 0.25f);
    JINGLE(clip, 0.2f, "-:7 A5 D6 F#6 A6", music_box, 0.25f);
    clip_reverb(clip, 2, 0.4f);
}

// "Arrr!"
static void captain_roar(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, AH, 85}, {0.15f, 1, AH, 135}, {0.7f, 1, AH, 150},
        {1.2f, 0.85f, ER, 120}, {1.8f, 0, ER, 70});
    NOISE(clip, {0, 0.2f, 1.6f, 0.5f, 0.5f}, 90, .gust_hz = 10);
    JINGLE(clip, 1, "D3", ship_bell, 0.45f);
    clip_reverb(clip, 1.6f, 0.35f);
}

static void captain_burrow(Clip *clip) {
    SAY(clip, &CAPTAIN, 0, {0, 0, OH, 150}, {0.1f, 0.8f, OH, 140}, {0.5f, 0.5f, OO, 90},
        {0.9f, 0, MM, 55});
    NOISE(clip, {0.1f, 0.25f, 1.3f, 0.8f}, 900, 90, .grit_hz = 250);
    sand_fall(clip, 0.35f, 1.1f, 0.6f);
}

static void captain_surface(Clip *clip) {
    thump(clip, 0, 48, 1.4f);
    NOISE(clip, {0, 0.015f, 0.7f, 0.8f}, 300, 2200, .grit_hz = 500);
    SAY(clip, &CAPTAIN, 0.08f, {0, 0, MM, 70}, {0.2f, 0.9f, AH, 150}, {0.55f, 0.7f, ER, 160},
        {0.9f, 0, ER, 110});
    sand_fall(clip, 0.5f, 1.3f, 0.6f);
}

// A named ghost finds what has been done to its habit: "ah, ah, CHOO!"
static void crew_roused(Clip *clip) {
    static const Throat STOUT = {
        .size = 1.1f, .breath = 0.5f, .growl = 0.3f, .gain = 1, .doubled = true};
    for (int i = 0; i < 2; i++)
        SAY(clip, &STOUT, 0.32f * (float)i, {0, 0, AH}, {0.06f, 0.5f, AH, 190 + 70 * (float)i},
            {0.24f, 0.7f, AH, 260 + 90 * (float)i}, {0.28f, 0, AH, 270 + 90 * (float)i});
    SAY(clip, &STOUT, 0.72f, {0, 0, SH}, {0.02f, 1, SH}, {0.1f, 1, OO, 380}, {0.5f, 0, OO, 150});
    NOISE(clip, {0.72f, 0.004f, 0.35f, 0.9f}, 3400, 1200);
    thump(clip, 0.74f, 70, 1);
    haunt(clip);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"crew_roused", crew_roused, 1},
        {"deckhand_voice", deckhand_voice, 1, .loop_s = 6},
        {"deckhand_notice", deckhand_notice, 3, 0.03f},
        {"deckhand_windup", deckhand_windup, 2, 0.04f},
        {"deckhand_lunge", deckhand_lunge, 3, 0.08f},
        {"deckhand_hurt", deckhand_hurt, 3, 0.08f},
        {"deckhand_stagger", deckhand_stagger, 2, 0.07f},
        {"deckhand_burst", deckhand_burst, 3, 0.1f},
        {"ghost_rise", rise, 2, 0.1f},
        {"ghost_seep", seep, 2, 0.1f},
        {"captain_voice", captain_voice, 1, .loop_s = 6},
        {"captain_notice", captain_notice, 1},
        {"captain_windup", captain_windup, 2, 0.04f},
        {"captain_lunge", captain_lunge, 2, 0.07f},
        {"captain_hurt", captain_hurt, 3, 0.09f},
        {"captain_stagger", captain_stagger, 2, 0.07f},
        {"captain_burst", captain_burst, 1},
        {"captain_roar", captain_roar, 2, 0.03f},
        {"captain_burrow", captain_burrow, 1},
        {"captain_surface", captain_surface, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
