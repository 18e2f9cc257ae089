// What a level's events can ask for, and the tide.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"
#include "sounds/kit/voice.h"

static const Throat WHISPER = {.size = 0.95f, .gain = 1};

static void books_fly(Clip *clip) {
    whoosh(clip, 0, 0.7f, 600, 0.7f);
    for (int book = 0; book < 9; book++) {
        float off_s = 0.07f * (float)book, flight_s = rng_between(&clip->rng, 0.6f, 1.3f);
        knock(clip, off_s, 260, 0.3f);
        for (int flap = 0; flap < 4; flap++)
            flutter(clip, off_s + flight_s * (float)flap / 4, 0.09f, 0.2f);
        thump(clip, off_s + flight_s, 120, 0.6f);
        NOISE(clip, {off_s + flight_s, 0.001f, 0.07f, 0.6f}, 1000);
    }
}

static void lights_out(Clip *clip) {
    sparks(clip, 0, 0.06f, 0.6f);
    click(clip, 0.1f, 600, 1.2f);
    thump(clip, 0.1f, 50, 1.2f);
    TONE(clip, {0.1f, 0.01f, 1.8f, 0.5f, 0.3f}, 200, 30, .buzz = 0.8f);
    GRAINS(clip, {0.2f, 0.1f, 1.2f, 0.12f}, 9, 2500, 5000, 0.08f, .body = &COIN); // bulbs cooling
    clip_reverb(clip, 1.6f, 0.4f);
}

static void lights_on(Clip *clip) {
    click(clip, 0, 700, 1.2f);
    thump(clip, 0, 80, 0.6f);
    sparks(clip, 0.12f, 0.03f, 0.3f);
    TONE(clip, {0.15f, 0.2f, 1, 0.3f, 0.2f}, 60, 110, 0.2f, .buzz = 0.8f);
}

static void lights_flicker(Clip *clip) {
    float at_s = 0;
    for (int i = 0; i < 8; i++) {
        float length_s = rng_between(&clip->rng, 0.015f, 0.11f);
        sparks(clip, at_s, length_s, 0.6f);
        STRIKE(clip, {at_s, 0.0005f, 0.06f, 0.3f}, 2900, &COIN);
        at_s += length_s + rng_between(&clip->rng, 0.05f, 0.22f);
    }
}

static void creak(Clip *clip) {
    float from_hz = rng_between(&clip->rng, 18, 50), to_hz = rng_between(&clip->rng, 25, 140);
    CREAK(clip, {0, 0.25f, 0.5f, 1, 0.45f}, 230, from_hz, to_hz);
    knock(clip, 0.85f, 150, 0.35f);
}

// "Overdue", and "sssso late", as near as breath alone can get.
static void whisper(Clip *clip) {
    if (clip->take == 0)
        SAY(clip, &WHISPER, 0, {0, 0, OH}, {0.15f, 1, OH}, {0.36f, 0.8f, OO}, {0.44f, 0.15f, MM},
            {0.55f, 0.9f, ER}, {0.72f, 0.7f, ER}, {0.8f, 0, ER}, {0.86f, 0, SH}, {0.88f, 0.6f, SH},
            {1, 0.8f, EE}, {1.25f, 1, OO}, {2, 0, OO});
    else
        SAY(clip, &WHISPER, 0, {0, 0, SS}, {0.15f, 0.6f, SS}, {0.4f, 0.6f, SS}, {0.5f, 1, OH},
            {0.8f, 0.6f, OO}, {0.92f, 0.3f, MM}, {1.05f, 1, EH}, {1.4f, 0.7f, EE}, {1.5f, 0, EE},
            {1.58f, 0, SS}, {1.6f, 0.7f, SS}, {1.8f, 0, SS});
    clip_reverb(clip, 1.5f, 0.5f);
}

static void clock_chime(Clip *clip) {
    for (int tooth = 0; tooth < 7; tooth++) click(clip, 0.05f * (float)tooth, 1500, 0.12f);
    JINGLE(clip, 0.45f, "- A4 F4 G#4:1.5 >D3:2.5 >D3", ship_bell, 0.5f);
}

static void thunder(Clip *clip) {
    float at_s = 0;
    for (int roll = 0; roll < 7; roll++) {
        float gain = powf(0.78f, (float)roll), pan = rng_between(&clip->rng, -0.7f, 0.7f);
        NOISE(clip, {at_s, 0.01f + 0.04f * (float)roll, 0.9f, 0.6f * gain * gain}, 1300, 250,
              .grit_hz = 70, .pan = pan);
        NOISE(clip, {at_s, 0.05f + 0.05f * (float)roll, 2.6f, gain}, 170, 55, .gust_hz = 9,
              .pan = -pan);
        at_s += rng_between(&clip->rng, 0.1f, 0.55f);
    }
    clip_reverb(clip, 2, 0.5f);
}

static void three_knocks(Clip *clip) {
    for (int i = 0; i < 3; i++) {
        knock(clip, 0.42f * (float)i, 125, 1);
        thump(clip, 0.42f * (float)i, 70, 0.6f);
    }
    clip_reverb(clip, 0.9f, 0.25f);
}

static void laugh(Clip *clip) {
    const Throat throat = {.size = clip->take ? 1.15f : 0.95f,
                           .breath = 0.35f,
                           .growl = 0.3f,
                           .gain = 1,
                           .doubled = true};
    for (int i = 0; i < 6; i++) {
        float hz = (clip->take ? 170.0f : 310.0f) * powf(0.93f, (float)i),
              level = 1 - 0.1f * (float)i;
        float length_s = i == 5 ? 0.6f : 0.2f;
        SAY(clip, &throat, 0.21f * (float)i, {0, 0, AH}, {0.04f, 0.3f * level, AH},
            {0.08f, level, AH, hz}, {length_s, 0, i < 5 ? AH : ER, 0.8f * hz});
    }
    clip_reverb(clip, 1.6f, 0.5f);
}

static void shush(Clip *clip) {
    SAY(clip, &WHISPER, 0, {0, 0, SH}, {0.12f, 1, SH}, {0.7f, 0.8f, SH}, {1.2f, 0, SH});
    clip_reverb(clip, 1.3f, 0.4f);
}

static void bell(Clip *clip) { JINGLE(clip, 0.32f, "D5 D5:3 D5 D5", ship_bell, 1); }

static void chains(Clip *clip) {
    for (int drag = 0; drag < 3; drag++) {
        float at_s = 0.65f * (float)drag;
        GRAINS(clip, {at_s, 0.12f, 0.55f, 0.7f}, 34, 650, 2300, 0.11f, .body = &STEEL);
        NOISE(clip, {at_s, 0.15f, 0.5f, 0.15f}, 700, .grit_hz = 200);
    }
}

static void gull(Clip *clip) {
    const Throat beak = {.size = 0.42f, .breath = 0.05f, .growl = 0.25f, .gain = 1};
    SAY(clip, &beak, 0, {0, 0, EH, 750}, {0.06f, 1, EH, 1150}, {0.3f, 0.8f, AH, 980},
        {0.5f, 0, OH, 700});
    for (int cry = 0; cry < 2 + clip->take; cry++)
        SAY(clip, &beak, 0.6f + 0.24f * (float)cry, {0, 0, EH, 800},
            {0.04f, 0.7f - 0.1f * (float)cry, AH, 1050}, {0.17f, 0, OH, 720});
    clip_reverb(clip, 1, 0.25f);
}

static void rumble(Clip *clip) {
    for (int side = -1; side <= 1; side += 2) {
        NOISE(clip, {0, 0.5f, 2.4f, 1, 0.8f}, 70, .gust_hz = 8, .pan = 0.6f * (float)side);
        NOISE(clip, {0.1f, 0.6f, 2, 0.3f, 0.6f}, 280, .grit_hz = 45, .pan = 0.6f * (float)side);
    }
    sand_fall(clip, 0.9f, 1.8f, 0.15f);
}

// Somebody begins the waltz, and is interrupted.
static void piano(Clip *clip) {
    JINGLE(clip, 0.4f, "D3+A4 D5 F5 G#5:2.4 >D2+G#2+Eb3", upright_piano, 0.5f);
    clip_reverb(clip, 1.6f, 0.45f);
}

static void breaker(Clip *clip, float at_s, float gain) {
    for (int side = -1; side <= 1; side += 2) {
        NOISE(clip, {at_s, 0.7f, 2.2f, gain}, 130, 420, .gust_hz = 5, .pan = 0.7f * (float)side);
        NOISE(clip, {at_s + 0.4f, 0.4f, 2.4f, 0.5f * gain}, 1000, 3200, .grit_hz = 1500,
              .pan = 0.7f * (float)side);
    }
}

static void tide_warning(Clip *clip) {
    JINGLE(clip, 0.3f, "A4 A4:3 A4 A4", ship_bell, 0.7f, 0.2f);
    breaker(clip, 0.3f, 0.35f);
}

static void tide_in(Clip *clip) {
    breaker(clip, 0, 1);
    thump(clip, 0.6f, 45, 1.2f);
    GRAINS(clip, {0.7f, 0.4f, 2, 0.9f}, 90, 160, 900, 0.1f, .rise = 1);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"books_fly", books_fly, 1, 0.2f},
        {"lights_out", lights_out, 1},
        {"lights_on", lights_on, 1},
        {"lights_flicker", lights_flicker, 2, 0.03f},
        {"creak", creak, 3, 0.2f},
        {"whisper", whisper, 2},
        {"clock_chime", clock_chime, 1},
        {"thunder", thunder, 2, 0.2f, .stereo = true},
        {"knock", three_knocks, 2, 0.06f},
        {"laugh", laugh, 2, 0.02f},
        {"shush", shush, 1},
        {"bell", bell, 1},
        {"chains", chains, 2, 0.1f},
        {"gull", gull, 3, 0.04f},
        {"rumble", rumble, 1, .stereo = true},
        {"piano", piano, 1},
        {"tide_warning", tide_warning, 1, .stereo = true},
        {"tide_in", tide_in, 1, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
