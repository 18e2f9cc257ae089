// Doors, and the way out.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

static void open_door(Clip *clip) {
    click(clip, 0, 1100, 0.9f);
    knock(clip, 0.03f, 120, 0.5f);
    CREAK(clip, {0.06f, 0.12f, 0.35f, 0.45f, 0.35f}, 400, clip->take % 2 ? 260 : 70,
          clip->take % 2 ? 90 : 330);
    whoosh(clip, 0.1f, 0.6f, 220, 0.2f);
}

static void locked(Clip *clip) {
    static const float TRIES_S[] = {0, 0.09f, 0.26f, 0.34f};
    for (size_t i = 0; i < COUNT_OF(TRIES_S); i++) {
        click(clip, TRIES_S[i], i % 2 ? 850 : 1150, 0.8f);
        knock(clip, TRIES_S[i] + 0.008f, 115, i % 2 ? 0.8f : 0.4f);
    }
}

static void unlock(Clip *clip) {
    NOISE(clip, {0, 0.02f, 0.06f, 0.25f}, 2500, 4000, 3, .grit_hz = 500);
    for (int pin = 0; pin < 3; pin++)
        click(clip, 0.02f + 0.03f * (float)pin, 1800 + 250 * (float)pin, 0.4f);
    click(clip, 0.14f, 700, 1.2f);
    thump(clip, 0.14f, 110, 0.7f);
    JINGLE(clip, 0.08f, "-:2.5 A5 D6", music_box, 0.25f);
}

static void slam(Clip *clip) {
    whoosh(clip, 0, 0.08f, 300, 0.3f);
    thump(clip, 0.05f, 52, 1.2f);
    STRIKE(clip, {0.05f, 0.001f, 0.45f, 1}, 92, &PLANK);
    NOISE(clip, {0.05f, 0.001f, 0.16f, 0.9f}, 900, 350);
    click(clip, 0.07f, 950, 0.7f);
    GRAINS(clip, {0.1f, 0.02f, 0.35f, 0.15f}, 8, 600, 1500, 0.06f, .body = &STEEL);
    clip_reverb(clip, 1.3f, 0.35f);
}

static void exit_open(Clip *clip) {
    const float beat_s = 0.09f;
    JINGLE(clip, beat_s, "D4 G4 A4 D5 E5 G5 A5 >D6", guitar, 0.3f, -0.3f);
    JINGLE(clip, beat_s, "-:7 D6+A6", music_box, 0.3f, 0.35f, .strum_s = 0.12f);
    JINGLE(clip, beat_s, "-:2 D3+A3+E4+A4:16", choir, 0.25f, 0.15f);
    JINGLE(clip, beat_s, "C4:7", cymbal_swell, 0.04f);
    clip_reverb(clip, 2, 0.5f);
}

// "Uh-uh."
static void exit_refused(Clip *clip) {
    knock(clip, 0, 130, 0.5f);
    JINGLE(clip, 0.17f, "F3 D3:1.5", bassoon, 1, .staccato = 0.35f);
}

static void exit_hum(Clip *clip) {
    JINGLE(clip, 0.5f, "D4+A4:4 D4+A4+E5:4", choir, 0.3f);
    JINGLE(clip, 0.5f, "D6 A5 E6:2 A6 D6 A5:2", music_box, 0.2f);
    GRAINS(clip, STEADY(0.08f), 30, 3000, 7000, 0.25f);
    clip_reverb(clip, 1.5f, 0.5f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"door_open", open_door, 4, 0.14f},
        {"door_locked", locked, 2, 0.1f},
        {"door_unlock", unlock, 1},
        {"door_slam", slam, 2, 0.08f},
        {"exit_open", exit_open, 1, .stereo = true},
        {"exit_refused", exit_refused, 1},
        {"exit_hum", exit_hum, 1, .loop_s = 4},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
