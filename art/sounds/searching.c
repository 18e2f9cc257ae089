// A search from beginning to end: the tell, the rummaging, and what comes of it. Then the loads.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// Knocking from inside, and a small bright shimmer that nothing hostile has.
static void tell(Clip *clip) {
    static const float KNOCKS_S[] = {0, 0.1f, 0.17f, 0.27f, 0.33f, 0.44f};
    for (size_t i = 0; i < COUNT_OF(KNOCKS_S); i++) {
        knock(clip, KNOCKS_S[i], i % 2 ? 260 : 195, i % 3 ? 0.6f : 1);
        click(clip, KNOCKS_S[i] + 0.02f, 1500, 0.15f);
    }
    JINGLE(clip, 0.11f, "-:2 A5 D6", music_box, 0.16f);
}

static void rummage(Clip *clip) {
    rustle(clip, 0, 0.2f, 0.7f);
    GRAINS(clip, {0, 0.05f, 0.2f, 0.8f}, 6, 250, 900, 0.04f, .body = &PLANK);
    if (clip->take == 1) flutter(clip, 0.02f, 0.1f, 0.3f);
    if (clip->take == 2) click(clip, 0.09f, 1900, 0.3f);
}

static void growl(Clip *clip) {
    TONE(clip, {0, 0.5f, 0.25f, 1, 0.85f}, 62, 104, .buzz = 0.85f, .vibrato_hz = 23,
         .vibrato = 0.1f);
    NOISE(clip, {0, 0.9f, 0.2f, 0.6f, 0.45f}, 300, 900, 3, .grit_hz = 40);
}

static void fright(Clip *clip) {
    thump(clip, 0, 70, 0.9f);
    TONE(clip, {0, 0.02f, 0.5f, 0.6f, 0.12f}, 700, 1250, 0.1f, 0.6f, .vibrato_hz = 11,
         .vibrato = 0.07f);
    TONE(clip, {0, 0.02f, 0.5f, 0.4f, 0.12f}, 990, 1330, 0.1f, 0.4f, .vibrato_hz = 13,
         .vibrato = 0.07f);
    for (int flap = 0; flap < 12; flap++)
        NOISE(clip, {0.1f + 0.07f * (float)flap, 0.01f, 0.06f, 0.7f - 0.05f * (float)flap},
              flap % 2 ? 500 : 800);
    GRAINS(clip, {0.15f, 0.1f, 0.7f, 0.25f}, 12, 3200, 5200, 0.04f, .rise = 0.4f);
}

// It stops on the dominant, for the find's own chime to answer.
static void found(Clip *clip) {
    TONE(clip, {0, 0.004f, 0.12f, 0.7f}, 260, 900);
    whoosh(clip, 0.02f, 0.3f, 1400, 0.2f);
    JINGLE(clip, 0.09f, "-:1 D5 F5 G5 >A5", marimba, 0.6f);
    JINGLE(clip, 0.09f, "-:4 A5+E6+A6", music_box, 0.3f, .strum_s = 0.04f);
    sparkle(clip, 0.35f, 0.5f, 0.1f);
}

static void joke(Clip *clip) { JINGLE(clip, 0.13f, "A3 D3", bassoon, 1, .staccato = 0.5f); }

static void lift(Clip *clip) {
    NOISE(clip, {0, 0.02f, 0.12f, 0.6f}, 500, 900, 2, .grit_hz = 200);
    rustle(clip, 0.03f, 0.2f, 0.5f);
    TONE(clip, {0.05f, 0.03f, 0.14f, 0.6f}, 110, 190, .buzz = 0.3f);
}

static void drop(Clip *clip) {
    thump(clip, 0, 72, 1);
    knock(clip, 0.004f, 150, 0.7f);
    knock(clip, 0.1f, 170, 0.2f);
}

static void seat(Clip *clip) {
    thump(clip, 0, 73, 0.9f);
    click(clip, 0, 900, 0.8f);
    click(clip, 0.11f, 1300, 1);
    JINGLE(clip, 0.11f, "-:1 D5+A5", music_box, 0.3f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"use_tell", tell, 2, 0.03f}, {"use_rummage", rummage, 3, 0.2f},
        {"use_growl", growl, 1},      {"use_fright", fright, 1},
        {"use_found", found, 1},      {"use_joke", joke, 1},
        {"load_lift", lift, 1},       {"load_drop", drop, 1},
        {"load_seat", seat, 1},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
