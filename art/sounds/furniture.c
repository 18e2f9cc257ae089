// The voices of furniture, timed to its motions: what springs open meets its stop after 0.12 s, and
// what falls lands after 0.36 s and bounces 0.29 s later.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

#define STOP_S 0.12f
#define LAND_S 0.36f
#define BOUNCE_S 0.65f

static void slide(Clip *clip, float at_s, float hz, float gain) {
    NOISE(clip, {at_s, 0.04f, 0.05f, gain, 0.06f}, hz, 1.7f * hz, 2.5f, .grit_hz = 260);
}

static void hinge(Clip *clip, float hz, float slips_hz, float length_s, float gain) {
    CREAK(clip, {0.03f, 0.05f, length_s, gain, 0.4f * length_s}, hz, slips_hz, 0.4f * slips_hz);
}

// Clicks that come further and further apart, as something runs down.
static void run_down(Clip *clip, int count, float first_gap_s, float hz, float gain) {
    float at_s = 0, gap_s = first_gap_s;
    for (int i = 0; i < count; i++) {
        click(clip, at_s, i % 2 ? hz : 1.15f * hz, gain * (1 - 0.7f * (float)i / (float)count));
        at_s += gap_s;
        gap_s *= 1.09f;
    }
}

static void drawer(Clip *clip) {
    slide(clip, 0, 420, 0.7f);
    knock(clip, STOP_S, 150, 1);
    GRAINS(clip, {STOP_S, 0.02f, 0.3f, 0.4f}, 9, 700, 2200, 0.04f, .body = &PLANK);
}

static void cupboard(Clip *clip) {
    click(clip, 0, 1000, 0.8f);
    hinge(clip, 420, 240, 0.3f, 0.5f);
    STRIKE(clip, {0.2f, 0.001f, 0.3f, 0.8f}, 110, &CHEST);
}

static void index_drawers(Clip *clip) {
    for (int i = 0; i < 3; i++) {
        slide(clip, 0.06f * (float)i, 700, 0.35f);
        knock(clip, STOP_S + 0.06f * (float)i, 290 + 70 * (float)i, 0.9f);
    }
    for (int i = 0; i < 4; i++) flutter(clip, 0.25f + 0.1f * (float)i, 0.1f, 0.25f);
}

static void tumble(Clip *clip) {
    static const float THUDS_S[] = {0.02f, 0.4f, 0.52f, 0.58f, 0.74f};
    flutter(clip, 0.05f, 0.3f, 0.4f);
    for (size_t i = 0; i < COUNT_OF(THUDS_S); i++) {
        thump(clip, THUDS_S[i], 95 + 14 * (float)(i * 3 % 5), 0.8f);
        NOISE(clip, {THUDS_S[i], 0.001f, 0.05f, 0.5f}, 900);
    }
}

static void spring(Clip *clip) {
    thump(clip, 0, 90, 0.6f);
    TONE(clip, {0.03f, 0.004f, 0.7f, 1}, 150, 310, 0.3f, 0.6f, .vibrato_hz = 17, .vibrato = 0.16f);
}

static void cushions(Clip *clip) {
    for (int i = 0; i < 2; i++) {
        NOISE(clip, {0.13f * (float)i, 0.015f, 0.25f, 1}, 420, 160);
        thump(clip, 0.13f * (float)i, 75, 0.7f);
    }
    rustle(clip, 0.1f, 0.4f, 0.3f);
}

static void cuckoo(Clip *clip) {
    click(clip, 0, 1400, 0.7f);
    JINGLE(clip, 0.2f, "-:0.6 F5 D5:1.3 F5 C#5:2", tin_whistle, 1, .staccato = 0.3f);
}

static void armour(Clip *clip) {
    hinge(clip, 900, 380, 0.12f, 0.4f);
    STRIKE(clip, {STOP_S, 0.001f, 0.7f, 1}, 330, &STEEL);
    GRAINS(clip, {STOP_S, 0.02f, 0.5f, 0.6f}, 10, 450, 1500, 0.14f, .body = &STEEL);
}

static void hat(Clip *clip) {
    rustle(clip, 0, 0.2f, 0.6f);
    TONE(clip, {0.04f, 0.03f, 0.1f, 0.3f, 0.2f}, 1100, 480);
    STRIKE(clip, {LAND_S, 0.002f, 0.14f, 1}, 170, &DRUM);
    STRIKE(clip, {BOUNCE_S, 0.002f, 0.1f, 0.35f}, 185, &DRUM);
}

static void runners(Clip *clip) {
    NOISE(clip, {0, 0.04f, 0.05f, 0.6f, 0.07f}, 1400, 2600, 5, .grit_hz = 120);
    STRIKE(clip, {STOP_S, 0.001f, 0.3f, 0.8f}, 210, &STEEL);
    STRIKE(clip, {STOP_S + 0.07f, 0.001f, 0.25f, 0.6f}, 180, &STEEL);
    thump(clip, STOP_S, 90, 0.6f);
}

static void lid(Clip *clip) {
    knock(clip, 0, 240, 0.6f);
    hinge(clip, 620, 140, 0.25f, 0.6f);
    STRIKE(clip, {0.16f, 0.001f, 0.2f, 0.9f}, 190, &CHEST);
}

static void printer(Clip *clip) {
    knock(clip, 0, 380, 0.8f);
    for (int pass = 0; pass < 3; pass++)
        TONE(clip, {0.08f + 0.16f * (float)pass, 0.01f, 0.03f, 0.5f, 0.1f}, pass % 2 ? 260 : 200,
             .buzz = 0.95f);
    TONE(clip, {0.6f, 0.005f, 0.04f, 0.5f, 0.16f}, 880, .buzz = 0.4f);
}

static void vend(Clip *clip) {
    TONE(clip, {0, 0.03f, 0.05f, 0.4f, 0.22f}, 90, 130, .buzz = 0.9f);
    thump(clip, LAND_S, 80, 1);
    STRIKE(clip, {LAND_S, 0.001f, 0.2f, 0.7f}, 520, &STEEL);
    STRIKE(clip, {BOUNCE_S, 0.001f, 0.15f, 0.35f}, 560, &STEEL);
}

static void locker(Clip *clip) {
    click(clip, 0, 800, 0.9f);
    for (int door = 0; door < 2; door++)
        STRIKE(clip, {STOP_S + 0.09f * (float)door, 0.001f, 0.55f, 0.9f}, door ? 128 : 150, &STEEL);
    NOISE(clip, {STOP_S, 0.002f, 0.4f, 0.35f}, 1500, .grit_hz = 60);
}

static void glass(Clip *clip) {
    click(clip, 0, 2200, 0.6f);
    hinge(clip, 1500, 420, 0.2f, 0.3f);
    GRAINS(clip, {STOP_S, 0.02f, 0.4f, 0.8f}, 5, 1900, 3400, 0.35f, .body = &BAR);
}

static void safe(Clip *clip) {
    click(clip, 0, 520, 1);
    thump(clip, 0.01f, 55, 1);
    hinge(clip, 210, 70, 0.5f, 0.6f);
    STRIKE(clip, {0.2f, 0.001f, 0.7f, 0.5f}, 98, &STEEL);
}

static void cardboard(Clip *clip) {
    NOISE(clip, {0, 0.03f, 0.08f, 0.7f}, 700, 1500, 2, .grit_hz = 500);
    STRIKE(clip, {0.09f, 0.002f, 0.12f, 1}, 135, &DRUM);
    for (int i = 0; i < 3; i++) flutter(clip, 0.15f + 0.12f * (float)i, 0.12f, 0.35f);
}

static void pages(Clip *clip) {
    knock(clip, 0, 200, 0.6f);
    for (int i = 0; i < 8; i++) flutter(clip, 0.055f * (float)i, 0.06f, 0.8f - 0.07f * (float)i);
}

static void leaves(Clip *clip) {
    NOISE(clip, {0, 0.04f, 0.7f, 1}, 3200, 2000, .grit_hz = 700, .gust_hz = 11);
    rustle(clip, 0, 0.3f, 0.7f);
}

static void bin(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.15f, 0.4f}, 300, &STEEL);
    STRIKE(clip, {LAND_S, 0.001f, 0.4f, 1}, 245, &STEEL);
    STRIKE(clip, {BOUNCE_S, 0.001f, 0.25f, 0.4f}, 255, &STEEL);
    rustle(clip, LAND_S, 0.25f, 0.4f);
}

static void flap(Clip *clip) {
    run_down(clip, 4, 0.07f, 700, 0.8f);
    thump(clip, LAND_S, 100, 1);
}

static void bung(Clip *clip) {
    TONE(clip, {0, 0.002f, 0.09f, 1}, 190, 640);
    STRIKE(clip, {0.01f, 0.001f, 0.5f, 0.8f}, 118, &CHEST);
    knock(clip, 0.16f, 230, 0.5f);
}

static void prise(Clip *clip) {
    CREAK(clip, {0, 0.02f, 0.1f, 0.8f, 0.06f}, 800, 160, 420);
    NOISE(clip, {0.08f, 0.001f, 0.09f, 1}, 1800, .grit_hz = 300);
    knock(clip, 0.18f, 140, 0.9f);
}

static void canvas(Clip *clip) {
    for (int i = 0; i < 3; i++)
        NOISE(clip, {0.11f * (float)i, 0.012f, 0.13f, 1 - 0.25f * (float)i}, 620, 240);
    sand_fall(clip, 0.1f, 0.3f, 0.3f);
}

static void oar(Clip *clip) {
    knock(clip, 0, 170, 0.8f);
    hinge(clip, 300, 45, 0.25f, 0.5f);
    STRIKE(clip, {0.17f, 0.001f, 0.4f, 1}, 88, &CHEST);
    GRAINS(clip, {0.2f, 0.05f, 0.3f, 0.35f}, 10, 300, 900, 0.06f, .rise = 1);
}

static void wicker(Clip *clip) {
    GRAINS(clip, {0, 0.03f, 0.25f, 1}, 22, 700, 2400, 0.02f, .body = &PLANK);
    knock(clip, 0.3f, 950, 0.7f);
    knock(clip, 0.4f, 1000, 0.7f);
}

static void bones(Clip *clip) {
    JINGLE(clip, 0.05f, "D6 C6 A5 G5 F5 D5 C5", marimba, 0.5f);
    GRAINS(clip, {0, 0.05f, 0.3f, 0.4f}, 10, 900, 1900, 0.03f, .body = &PLANK);
    STRIKE(clip, {LAND_S, 0.001f, 0.16f, 1}, 420, &CHEST);
    STRIKE(clip, {BOUNCE_S, 0.001f, 0.1f, 0.4f}, 440, &CHEST);
}

static void slap(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.2f, 0.4f}, 220, &GUT_STRING);
    for (int i = 0; i < 2; i++) {
        NOISE(clip, {i ? BOUNCE_S : LAND_S, 0.001f, 0.08f, i ? 0.45f : 1}, 1700, 600);
        GRAINS(clip, {i ? BOUNCE_S : LAND_S, 0.01f, 0.14f, 0.5f}, 7, 300, 800, 0.05f, .rise = 1);
    }
}

static void grind(Clip *clip) {
    NOISE(clip, {0, 0.08f, 0.15f, 0.9f, 0.22f}, 260, 420, 2, .grit_hz = 70);
    NOISE(clip, {0, 0.08f, 0.15f, 0.3f, 0.22f}, 1500, .grit_hz = 200);
    thump(clip, LAND_S, 62, 1);
}

static void rolled_log(Clip *clip) {
    hinge(clip, 190, 30, 0.25f, 0.6f);
    STRIKE(clip, {LAND_S, 0.001f, 0.3f, 1}, 105, &PLANK);
    sand_fall(clip, LAND_S, 0.3f, 0.4f);
}

static void whirr(Clip *clip) {
    knock(clip, 0, 260, 0.5f);
    TONE(clip, {0, 0.04f, 2.4f, 0.6f}, 210, 70, .buzz = 0.5f, .vibrato_hz = 6, .vibrato = 0.08f);
    NOISE(clip, {0, 0.04f, 2.2f, 0.5f}, 1100, 350, 3, .gust_hz = 6);
}

// Three phrases in the key of the music, one of which goes wrong.
static void tune(Clip *clip) {
    static const char *const PHRASES[] = {"D4 F4 A4 D5 C#5 D3+D5:2",
                                          "A4 G4 A4:2 G4 F4 E4 C#4+A2 D4+D3",
                                          "D4 D4 F4 F4 A4 A4 G#4+A4+Bb4+D2"};
    JINGLE(clip, 0.13f, PHRASES[clip->take], upright_piano, 1);
}

static void note(Clip *clip) { JINGLE(clip, 0.3f, "D3+D4:3", upright_piano, 1); }

static void squeak(Clip *clip) {
    float at_s = 0;
    for (int turn = 0; turn < 4; turn++) {
        CREAK(clip, {at_s, 0.04f, 0.1f, 1 - 0.2f * (float)turn, 0.04f * (float)(turn + 1)}, 1100,
              430 - 50 * (float)turn, 520 - 60 * (float)turn);
        at_s += 0.3f + 0.13f * (float)turn;
    }
}

static void clockwork(Clip *clip) {
    run_down(clip, 18, 0.045f, 1900, 0.5f);
    JINGLE(clip, 0.16f, "D6 A5 F6 E6:1.5 A5:2 D6", music_box, 0.5f);
}

static void coconut(Clip *clip) {
    knock(clip, 0, 110, 0.6f);
    NOISE(clip, {0, 0.05f, 0.8f, 0.45f}, 2600, 1700, .grit_hz = 500, .gust_hz = 8);
    TONE(clip, {0.2f, 0.1f, 0.05f, 0.15f, 0.42f}, 1500, 600);
    STRIKE(clip, {0.78f, 0.001f, 0.18f, 1}, 310, &CHEST);
    thump(clip, 0.78f, 85, 0.9f);
}

static void cannon(Clip *clip) {
    thump(clip, 0, 44, 1.2f);
    NOISE(clip, {0, 0.002f, 0.7f, 1}, 700, 110);
    NOISE(clip, {0, 0.001f, 0.07f, 0.7f}, 2500);
    CREAK(clip, {0.4f, 0.2f, 0.4f, 0.15f, 0.3f}, 300, 50, 25);
}

static void lever(Clip *clip) {
    run_down(clip, 3, 0.03f, 1500, 0.5f);
    click(clip, STOP_S, 600, 1.1f);
    thump(clip, STOP_S, 70, 1);
    STRIKE(clip, {STOP_S, 0.001f, 0.4f, 0.4f}, 220, &STEEL);
}

static void ratchet(Clip *clip) {
    run_down(clip, 14, 0.05f, 1050, 1);
    CREAK(clip, {0, 0.1f, 0.4f, 0.2f, 0.6f}, 260, 90, 30);
}

static void curtain(Clip *clip) {
    whoosh(clip, 0, 0.25f, 700, 1);
    GRAINS(clip, {0, 0.05f, 0.25f, 0.5f}, 14, 1800, 3400, 0.06f, .body = &COIN);
}

// A low, a middle and a high voice, all of the music's own chord.

static void gong(Clip *clip) {
    thump(clip, 0, 73, 0.6f);
    STRIKE(clip, {0, 0.004f, 2.6f, 1}, 146.8f, &BELL);
    STRIKE(clip, {0, 0.15f, 2.2f, 0.5f}, 148.5f, &STEEL);
    NOISE(clip, {0, 0.25f, 1.8f, 0.12f}, 1400, 2400, 2);
}

static void pan(Clip *clip) {
    NOISE(clip, {0, 0.001f, 0.04f, 0.6f}, 2000);
    STRIKE(clip, {0, 0.001f, 1.4f, 1}, 293.7f, &STEEL);
    TONE(clip, {0, 0.004f, 1.3f, 0.6f}, 146.8f, .buzz = 0.3f, .vibrato_hz = 7, .vibrato = 0.03f);
}

static void bell(Clip *clip) { JINGLE(clip, 0.35f, ">A4 A4", ship_bell, 1); }

static void chimes(Clip *clip) {
    static const float NOTES_HZ[] = {1174.7f, 1396.9f, 1760, 2093, 2349.3f};
    for (size_t i = 0; i < COUNT_OF(NOTES_HZ); i++)
        STRIKE(clip, {0.07f * (float)i, 0.001f, 1.6f, 0.7f}, NOTES_HZ[i], &BAR);
}

static void bottles(Clip *clip) {
    static const float NOTES_HZ[] = {1760, 1396.9f, 2349.3f, 1174.7f, 1760, 2093};
    for (size_t i = 0; i < COUNT_OF(NOTES_HZ); i++)
        STRIKE(clip, {0.09f * (float)i, 0.0005f, 0.45f, 0.8f}, NOTES_HZ[i], &COIN);
}

static void coins(Clip *clip) {
    GRAINS(clip, {0, 0.05f, 0.5f, 1}, 16, 2200, 4200, 0.16f, .body = &COIN);
    JINGLE(clip, 0.07f, "A6 D7", music_box, 0.4f);
}

int main(void) {
    // clang-format off
    static const Recipe RECIPES[] = {
        {"use_drawer", drawer, 1},       {"use_cupboard", cupboard, 1}, {"use_index", index_drawers, 1},
        {"use_tumble", tumble, 1},       {"use_spring", spring, 1},     {"use_cushions", cushions, 1},
        {"use_cuckoo", cuckoo, 1},       {"use_armour", armour, 1},     {"use_hat", hat, 1},
        {"use_runners", runners, 1},     {"use_lid", lid, 1},           {"use_printer", printer, 1},
        {"use_vend", vend, 1},           {"use_locker", locker, 1},     {"use_glass", glass, 1},
        {"use_safe", safe, 1},           {"use_pages", pages, 1},       {"use_leaves", leaves, 1},
        {"use_cardboard", cardboard, 1}, {"use_bin", bin, 1},           {"use_flap", flap, 1},
        {"use_bung", bung, 1},           {"use_prise", prise, 1},       {"use_canvas", canvas, 1},
        {"use_oar", oar, 1},             {"use_wicker", wicker, 1},     {"use_bones", bones, 1},
        {"use_slap", slap, 1},           {"use_grind", grind, 1},       {"use_log", rolled_log, 1},
        {"use_whirr", whirr, 1},         {"use_tune", tune, 3}, {"use_note", note, 1},         {"use_squeak", squeak, 1},
        {"use_clockwork", clockwork, 1}, {"use_coconut", coconut, 1},   {"use_cannon", cannon, 1},
        {"use_lever", lever, 1},         {"use_ratchet", ratchet, 1},   {"use_curtain", curtain, 1},
        {"use_bell", bell, 1},           {"use_gong", gong, 1},         {"use_chimes", chimes, 1},
        {"use_pan", pan, 1},             {"use_bottles", bottles, 1},   {"use_coins", coins, 1},
    };
    // clang-format on
    return bake(RECIPES, COUNT_OF(RECIPES));
}
