// The great wave, and the lighthouse.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

// The shingle is sucked back, and a rumble climbs for as long as the wave does.
static void surge(Clip *clip) {
    NOISE(clip, {0, 0.4f, 1.4f, 0.3f}, 3200, 1200, .grit_hz = 900);
    NOISE(clip, {0.2f, 3.2f, 1.1f, 1}, 70, 260, .gust_hz = 4);
    NOISE(clip, {1.2f, 2.4f, 0.9f, 0.45f}, 400, 1900, .gust_hz = 3);
    JINGLE(clip, 0.45f, "D2:3 D#2:3 E2:2", strings, 0.35f);
}

// A shutter is thrown back, and the foghorn drops a fourth.
static void beacon_lit(Clip *clip) {
    thump(clip, 0, 60, 0.9f);
    STRIKE(clip, {0, 0.0005f, 0.4f, 0.4f}, 310, &STEEL);
    whoosh(clip, 0.03f, 0.6f, 500, 0.5f);
    TONE(clip, {0.4f, 0.12f, 0.25f, 0.7f, 0.9f}, 110, .buzz = 0.55f);
    TONE(clip, {1.45f, 0.06f, 0.9f, 0.8f, 0.5f}, 82.4f, .buzz = 0.55f);
    clip_reverb(clip, 1.4f, 0.4f);
}

int main(void) {
    static const Recipe RECIPES[] = {{"surge", surge, 1}, {"beacon_lit", beacon_lit, 1}};
    return bake(RECIPES, COUNT_OF(RECIPES));
}
