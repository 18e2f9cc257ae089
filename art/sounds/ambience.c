// The loops that never stop. Their lengths differ, so that together they do not repeat.
#include "sounds/kit/foley.h"

// The same kind of noise, but not the same noise, in each ear: it then comes from everywhere.
static void all_around(Clip *clip, Noise noise) {
    for (int side = -1; side <= 1; side += 2) {
        noise.pan = 0.85f * (float)side;
        add_noise(clip, noise);
    }
}

static void room_tone(Clip *clip) {
    all_around(clip, (Noise){STEADY(1), 85, .gust_hz = 0.4f});
    all_around(clip, (Noise){STEADY(0.25f), 310, .q = 3, .gust_hz = 0.5f}); // a draught
    all_around(clip, (Noise){STEADY(0.05f), 1300, .q = 0.5f});
}

static void rain(Clip *clip) {
    all_around(clip, (Noise){STEADY(0.2f), 2400, .q = 0.5f, .grit_hz = 3000});
    all_around(clip, (Noise){STEADY(0.2f), 520, .q = 0.5f, .gust_hz = 0.5f});
    GRAINS(clip, STEADY(0.6f), 1500, 900, 5000, 0.006f);
    GRAINS(clip, STEADY(0.45f), 130, 350, 1100, 0.025f, .rise = 0.3f);
}

static void wind(Clip *clip) {
    all_around(clip, (Noise){STEADY(0.8f), 240, .gust_hz = 0.45f});
    all_around(clip, (Noise){STEADY(0.28f), 620, .q = 7, .gust_hz = 0.35f});
    all_around(clip, (Noise){STEADY(0.07f), 2600, .grit_hz = 500, .gust_hz = 0.5f}); // palm leaves
}

// Each wave gathers, falls, runs up the sand and drains back through it.
static void surf(Clip *clip) {
    static const struct { float at_s, size; } WAVES[] = {{0, 1}, {5.6f, 0.65f}, {10.4f, 0.85f}};
    NOISE(clip, STEADY(0.16f), 260, .q = 0.5f, .gust_hz = 0.6f);
    NOISE(clip, STEADY(0.04f), 1600, .q = 0.5f);
    for (size_t i = 0; i < COUNT_OF(WAVES); i++) {
        float at_s = WAVES[i].at_s, size = WAVES[i].size;
        NOISE(clip, {at_s, 1.7f, 3, 0.7f * size}, 130, 480);
        NOISE(clip, {at_s + 1.2f, 0.6f, 5.5f, 0.5f * size, 0.2f}, 800, 1500, 0.5f, .grit_hz = 2500);
        NOISE(clip, {at_s + 1.8f, 1.4f, 4.5f, 0.16f * size, 0.3f}, 2600, 5200, .grit_hz = 1500);
        GRAINS(clip, {at_s + 2, 1.2f, 3, 0.12f * size}, 320, 1200, 5500, 0.012f, .rise = 0.5f);
    }
}

static void cave(Clip *clip) {
    all_around(clip, (Noise){STEADY(0.8f), 73, .q = 2, .gust_hz = 0.4f});
    all_around(clip, (Noise){STEADY(0.4f), 220, .q = 10, .gust_hz = 0.25f});
    all_around(clip, (Noise){STEADY(0.08f), 800, .gust_hz = 0.3f});
    GRAINS(clip, STEADY(0.3f), 22, 700, 2200, 0.05f, .rise = 0.7f);
    clip_reverb(clip, 3, 1.2f);
}

static void drip(Clip *clip) {
    NOISE(clip, {0, 0.0005f, 0.01f, 0.3f}, 3500);
    TONE(clip, {0.012f, 0.002f, 0.11f, 1}, 850, 2100);
    clip_reverb(clip, 1.2f, 0.3f);
}

static void clock_ticking(Clip *clip) {
    for (int second = 0; second < 4; second++) {
        float at_s = 0.3f + (float)second;
        bool tock = second % 2;
        click(clip, at_s, tock ? 1250 : 1600, 0.6f);
        STRIKE(clip, {at_s, 0.001f, 0.22f, 0.6f}, tock ? 260 : 330, &CHEST);
        click(clip, at_s + 0.07f, 2200, 0.15f);
    }
    clip_reverb(clip, 0.6f, 0.4f);
}

static void fire(Clip *clip) {
    NOISE(clip, STEADY(0.3f), 130, .gust_hz = 5);
    NOISE(clip, STEADY(0.05f), 2800, .grit_hz = 120, .gust_hz = 1.5f);
    GRAINS(clip, STEADY(0.6f), 260, 1200, 6000, 0.003f);
    GRAINS(clip, STEADY(0.8f), 22, 500, 1700, 0.02f, .body = &PLANK);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"room_tone", room_tone, 1, .loop_s = 7, .stereo = true},
        {"rain", rain, 1, .loop_s = 6, .stereo = true},
        {"wind", wind, 1, .loop_s = 12, .stereo = true},
        {"surf", surf, 1, .loop_s = 16},
        {"cave", cave, 1, .loop_s = 9, .stereo = true},
        {"drip", drip, 4, 0.3f},
        {"clock", clock_ticking, 1, 0.02f, .loop_s = 4},
        {"fire", fire, 1, .loop_s = 7},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
