// A chest, from the blade on its lid to the light inside; and the sea taking a way.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// Iron under the blade, and a low chord that asks for the rest.
static void struck(Clip *clip) {
    STRIKE(clip, {0, 0.0005f, 0.5f, 0.6f}, 440, &STEEL);
    STRIKE(clip, {0, 0.001f, 0.6f, 1}, 110, &CHEST);
    JINGLE(clip, 0.12f, "- A2 A2+E3:6", strings, 0.35f);
    JINGLE(clip, 0.12f, "- A1", timpani, 0.4f);
    clip_reverb(clip, 0.9f, 0.25f);
}

static void tug(Clip *clip) {
    CREAK(clip, {0, 0.04f, 0.25f, 0.7f, 0.08f}, 190, 28, 75);
    NOISE(clip, {0.02f, 0.08f, 0.3f, 0.55f}, 500, 1400, .grit_hz = 600);
    thump(clip, 0.16f, 70, 0.7f);
    GRAINS(clip, {0.16f, 0.02f, 0.2f, 0.15f}, 7, 2300, 3900, 0.12f, .body = &COIN);
}

// It comes free with a suck, and lands 0.45 s later.
static void heaved(Clip *clip) {
    TONE(clip, {0, 0.004f, 0.13f, 0.5f}, 110, 380);
    whoosh(clip, 0.03f, 0.35f, 500, 0.4f);
    sand_fall(clip, 0.1f, 0.6f, 0.4f);
    thump(clip, 0.45f, 58, 1.5f);
    STRIKE(clip, {0.45f, 0.001f, 0.45f, 0.9f}, 98, &CHEST);
    GRAINS(clip, {0.46f, 0.01f, 0.45f, 0.45f}, 26, 2200, 4200, 0.16f, .body = &COIN);
}

static void latch(Clip *clip) {
    click(clip, 0, 1500, 0.8f);
    STRIKE(clip, {0.09f, 0.0005f, 0.15f, 0.4f}, 820, &STEEL);
    CREAK(clip, {0.16f, 0.2f, 0.2f, 0.6f, 0.2f}, 330, 40, 210);
}

// It climbs for as long as the piece does, to the chord that the piece's own fanfare answers.
static void opened(Clip *clip) {
    knock(clip, 0.1f, 170, 0.8f);
    JINGLE(clip, 0.085f, "A3 D4 E4 A4 D5 E5 A5 C#6 E6 A6", guitar, 0.4f, -0.3f);
    JINGLE(clip, 0.085f, "A3+E4+A4+D5:10 A3+E4+A4+C#5:7", choir, 0.4f, 0.15f);
    GRAINS(clip, {0.1f, 0.25f, 1.1f, 0.4f}, 60, 2200, 4600, 0.18f, .body = &COIN);
    sparkle(clip, 0.2f, 1.1f, 0.25f);
    clip_reverb(clip, 1.3f, 0.35f);
}

// A buoy's bell over rising water.
static void way_flooding(Clip *clip) {
    JINGLE(clip, 0.28f, "A4 A4 -:1 A4 A4", ship_bell, 0.6f);
    NOISE(clip, {0, 0.9f, 1.1f, 0.5f}, 400, 1300, .gust_hz = 2);
}

static void way_cut(Clip *clip) {
    thump(clip, 0.25f, 52, 0.9f);
    NOISE(clip, {0, 0.3f, 1.8f, 1, 0.2f}, 1500, 350, .gust_hz = 3);
    NOISE(clip, {0.25f, 0.15f, 1.6f, 0.4f}, 4200, 2400, .grit_hz = 1800);
    GRAINS(clip, {0.4f, 0.3f, 1.3f, 0.3f}, 50, 300, 1100, 0.05f, .rise = 1);
}

static void raft_moored(Clip *clip) {
    CREAK(clip, {0, 0.2f, 0.4f, 0.6f, 0.2f}, 150, 22, 60);
    GRAINS(clip, {0, 0.2f, 0.8f, 0.3f}, 20, 300, 900, 0.05f, .rise = 1);
    knock(clip, 0.75f, 120, 1);
    knock(clip, 0.92f, 135, 0.5f);
}

static void torrent(Clip *clip) {
    NOISE(clip, STEADY(0.8f), 120, .q = 0.6f, .gust_hz = 3);
    NOISE(clip, STEADY(0.6f), 700, .q = 0.5f, .gust_hz = 7);
    NOISE(clip, STEADY(0.2f), 3000, .q = 0.5f, .grit_hz = 2200);
    GRAINS(clip, {0, 0.1f, 0.1f, 0.25f, 2.8f}, 160, 250, 1200, 0.04f, .rise = 1);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"chest_struck", struck, 1},
        {"chest_tug", tug, 2, 0.1f},
        {"chest_heaved", heaved, 1},
        {"chest_latch", latch, 1},
        {"chest_opened", opened, 1},
        {"way_flooding", way_flooding, 1},
        {"way_cut", way_cut, 1},
        {"raft_moored", raft_moored, 1},
        {"torrent", torrent, 1, .loop_s = 3},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
