// The shovel and the detector. A stroke is four sounds that the game times to the animation: the
// swing, the bite, the thrown sand, and sometimes the thud that promises a find.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

static void swing(Clip *clip) {
    whoosh(clip, 0, 0.2f, 750, 1);
    rustle(clip, 0, 0.08f, 0.2f);
}

static void bite(Clip *clip) {
    // The edge goes in.
    NOISE(clip, {0, 0.001f, 0.035f, 0.55f}, 4200);
    STRIKE(clip, {0, 0.001f, 0.11f, 0.16f}, 1150, &STEEL);
    // The weight behind it.
    thump(clip, 0.004f, 76, 1.4f);
    // Sand shears along the blade, lower and coarser as the blade slows.
    NOISE(clip, {0.002f, 0.012f, 0.26f, 0.55f, 0.06f}, 2900, 900, 0.9f, .grit_hz = 1300);
    NOISE(clip, {0.006f, 0.015f, 0.25f, 0.85f, 0.05f}, 900, 380, 0.9f, .grit_hz = 420);
    GRAINS(clip, {0.004f, 0.015f, 0.17f, 0.9f}, 90, 900, 6000);
    // The blade is levered up, and scrapes.
    NOISE(clip, {0.12f, 0.05f, 0.16f, 0.22f}, 1500, 3300, 3, .grit_hz = 900);
}

static void throw_sand(Clip *clip) {
    NOISE(clip, {0, 0.04f, 0.2f, 0.2f}, 2400, 5200, 1.6f, .grit_hz = 2500);
    STRIKE(clip, {0.03f, 0.02f, 0.22f, 0.03f}, 1150, &STEEL); // the emptied blade sings
    thump(clip, 0.2f, 95, 0.35f);
    sand_fall(clip, 0.18f, 0.6f, 1);
}

// Hollow, and in tune with the fanfare that follows: nothing else in the game sounds like it.
static void thud(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.55f, 1}, 147, &CHEST);
    knock(clip, 0, 330, 0.7f);
    thump(clip, 0, 73, 0.8f);
    STRIKE(clip, {0.075f, 0.001f, 0.2f, 0.25f}, 153, &CHEST); // the blade bounces
    GRAINS(clip, {0.04f, 0.03f, 0.25f, 0.12f}, 9, 2300, 3900, 0.14f, .body = &COIN);
    clip_reverb(clip, 0.5f, 0.2f);
}

static void clank(Clip *clip) {
    NOISE(clip, {0, 0.0004f, 0.04f, 1}, 2600, .grit_hz = 2000);
    STRIKE(clip, {0, 0.0005f, 0.6f, 0.8f}, 640, &STEEL);
    STRIKE(clip, {0.045f, 0.0005f, 0.25f, 0.2f}, 655, &STEEL);
    knock(clip, 0, 210, 0.6f); // the shaft
    GRAINS(clip, {0.03f, 0.03f, 0.3f, 0.3f}, 14, 1500, 5000);
}

static void unearth(Clip *clip) {
    NOISE(clip, {0, 0.15f, 0.6f, 0.2f}, 600, 2800, .grit_hz = 900);
    const float beat_s = 0.085f;
    JINGLE(clip, beat_s, "D4 A4 D5 E5 A5", marimba, 0.55f, -0.3f);
    JINGLE(clip, beat_s, "-:2 D4+A4 E4+A4 A4+D5+A5:6", squeezebox, 0.3f, 0.25f, .staccato = 0.15f);
    JINGLE(clip, beat_s, "-:4 D3+A3:6", brass, 0.3f, -0.1f);
    JINGLE(clip, beat_s, "-:4 D6+A6+D7", music_box, 0.28f, 0.3f, .strum_s = 0.06f);
    JINGLE(clip, beat_s, "-:4 D2", timpani, 0.45f);
    GRAINS(clip, {0.33f, 0.08f, 0.7f, 0.2f}, 26, 2200, 4200, 0.2f, .body = &COIN);
    clip_reverb(clip, 1.4f, 0.4f);
}

static void crab(Clip *clip) {
    for (int snap = 0; snap < 2; snap++) knock(clip, 0.11f * (float)snap, 950, 1);
    for (int leg = 0; leg < 16; leg++)
        STRIKE(clip, {0.3f + 0.042f * (float)leg, 0.0005f, 0.025f, 0.7f - 0.04f * (float)leg},
               leg % 2 ? 1500 : 1900, &PLANK);
    TONE(clip, {0.17f, 0.01f, 0.14f, 0.3f, 0.03f}, 1200, 2100, .vibrato_hz = 38, .vibrato = 0.08f);
}

static void boot(Clip *clip) {
    GRAINS(clip, {0, 0.04f, 0.2f, 0.7f}, 16, 250, 900, 0.06f, .rise = 1);
    TONE(clip, {0.06f, 0.004f, 0.12f, 0.9f}, 170, 620);
    thump(clip, 0.3f, 105, 0.6f);
    JINGLE(clip, 0.17f, "-:1.8 A2 D2:1.6", bassoon, 0.8f, .staccato = 0.25f);
}

static void shell(Clip *clip) {
    STRIKE(clip, {0, 0.0005f, 0.16f, 0.8f}, 1750, &COIN);
    STRIKE(clip, {0.09f, 0.0005f, 0.12f, 0.45f}, 2050, &COIN);
    NOISE(clip, {0.05f, 0.25f, 0.9f, 0.22f}, 750, 1000, 5); // the sea inside it
}

// The tiers differ in pitch and in shape: flat, chirping, and a bright pair.
static void beep_plain(Clip *clip) {
    TONE(clip, {0, 0.004f, 0.05f, 1, 0.035f}, 587, .buzz = 0.35f);
}

static void beep_fine(Clip *clip) {
    TONE(clip, {0, 0.004f, 0.06f, 1, 0.035f}, 740, 880, 0.015f, .buzz = 0.3f);
}

static void beep_rare(Clip *clip) {
    TONE(clip, {0, 0.003f, 0.04f, 1, 0.02f}, 1175, .buzz = 0.2f);
    TONE(clip, {0.035f, 0.003f, 0.16f, 0.8f, 0.01f}, 1760, .buzz = 0.15f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"dig_swing", swing, 3, 0.12f},      {"dig_bite", bite, 6, 0.16f},
        {"dig_throw", throw_sand, 5, 0.15f}, {"dig_thud", thud, 3, 0.03f},
        {"dig_clank", clank, 3, 0.1f},       {"unearth", unearth, 1, .stereo = true},
        {"junk_crab", crab, 2, 0.12f},       {"junk_boot", boot, 1},
        {"junk_shell", shell, 2, 0.1f},      {"beep_plain", beep_plain, 1},
        {"beep_fine", beep_fine, 1},         {"beep_rare", beep_rare, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
