// Rewards, and the interface. The chimes use only D, E, G and A, which sit well with any bar of
// either tune, and stay in the key as a chain of finds carries them up the scale.
#include "sounds/kit/foley.h"
#include "sounds/kit/score.h"

#define CHIME_BEAT_S 0.06f

static void grab(Clip *clip) {
    thump(clip, 0, 150, 0.3f);
    rustle(clip, 0, 0.07f, 0.15f);
}

static void pickup_plain(Clip *clip) {
    grab(clip);
    JINGLE(clip, CHIME_BEAT_S, "A4 D5", marimba, 0.6f);
    JINGLE(clip, CHIME_BEAT_S, "- D5", music_box, 0.3f);
    clip_reverb(clip, 0.9f, 0.25f);
}

static void pickup_fine(Clip *clip) {
    grab(clip);
    JINGLE(clip, CHIME_BEAT_S, "A4 D5 A5", marimba, 0.5f);
    JINGLE(clip, CHIME_BEAT_S, "- D5 A5", music_box, 0.4f);
    sparkle(clip, 0.1f, 0.3f, 0.05f);
    clip_reverb(clip, 1.1f, 0.3f);
}

static void pickup_rare(Clip *clip) {
    grab(clip);
    JINGLE(clip, CHIME_BEAT_S, "D4 A4 D5", marimba, 0.45f);
    JINGLE(clip, CHIME_BEAT_S, "- A4 D5 G5 A5 >D6", music_box, 0.35f);
    JINGLE(clip, CHIME_BEAT_S, "-:2 D4+A4:7", choir, 0.2f);
    sparkle(clip, 0.2f, 0.7f, 0.08f);
    clip_reverb(clip, 1.4f, 0.35f);
}

// The shanty's opening, as a fanfare.
static void treasure(Clip *clip) {
    const float beat_s = 0.11f;
    JINGLE(clip, beat_s, "D4:2 D4 F4:2 G4 D4+A4+D5:8", brass, 0.5f, -0.15f, .staccato = 0.2f);
    JINGLE(clip, beat_s, "D5:2 D5 F5:2 G5 A5+D6+A6", music_box, 0.35f, 0.35f, .strum_s = 0.07f);
    JINGLE(clip, beat_s, "D2:3 A2:3 >D2", timpani, 0.4f);
    JINGLE(clip, beat_s, "-:5 D3+A3+E5:10", choir, 0.2f, 0.2f);
    GRAINS(clip, {0.66f, 0.08f, 1.1f, 0.2f}, 36, 2200, 4200, 0.2f, .body = &COIN);
    clip_reverb(clip, 1.7f, 0.4f);
}

static void key(Clip *clip) {
    GRAINS(clip, {0, 0.01f, 0.25f, 0.6f}, 14, 2000, 3800, 0.18f, .body = &COIN);
    JINGLE(clip, 0.09f, "- E5 A5 E6", harpsichord, 0.5f);
    JINGLE(clip, 0.09f, "-:3 A5", music_box, 0.4f);
    clip_reverb(clip, 1.1f, 0.3f);
}

// The waltz's opening, left hanging like a question.
static void clue(Clip *clip) {
    flutter(clip, 0, 0.22f, 0.55f);
    JINGLE(clip, 0.13f, "- A4 D5 F5 G#5", music_box, 0.35f);
    clip_reverb(clip, 1.5f, 0.4f);
}

static void gear(Clip *clip) {
    grab(clip);
    click(clip, 0.02f, 1100, 0.8f);
    JINGLE(clip, 0.09f, "-:.5 D4 G4 A4+D5", pizzicato, 0.5f);
    JINGLE(clip, 0.09f, "-:2.5 A5", marimba, 0.35f);
    clip_reverb(clip, 0.9f, 0.25f);
}

static void secret(Clip *clip) {
    TONE(clip, {0, 0.002f, 0.09f, 1}, 300, 900); // the cork
    JINGLE(clip, 0.075f, "-:2 D5 E5 G5 A5 E5 G5 A5 D6 G5 A5 D6 >E6", music_box, 0.3f, 0.2f);
    JINGLE(clip, 0.075f, "-:2 G3+D4+A4:16", choir, 0.2f, -0.3f);
    sparkle(clip, 0.6f, 1, 0.08f);
    clip_reverb(clip, 1.8f, 0.5f);
}

static void focus(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.09f, 1}, 587, &BAR);
    NOISE(clip, {0, 0.001f, 0.025f, 0.2f}, 2200);
}

static void confirm(Clip *clip) {
    knock(clip, 0, 260, 0.3f);
    JINGLE(clip, 0.07f, "D5 >A5", marimba, 0.6f);
}

static void back(Clip *clip) { JINGLE(clip, 0.07f, "A4 D4", marimba, 0.6f); }

static void page(Clip *clip) {
    flutter(clip, 0, 0.24f, 1);
    whoosh(clip, 0.05f, 0.22f, 600, 0.25f);
}

// Ka-chunk: the spring, the rubber on the desk, and the spring again.
static void stamp(Clip *clip) {
    click(clip, 0, 1500, 0.5f);
    thump(clip, 0.03f, 70, 1.2f);
    knock(clip, 0.03f, 165, 1);
    NOISE(clip, {0.03f, 0.001f, 0.07f, 0.7f}, 1300);
    click(clip, 0.23f, 1900, 0.35f);
    clip_reverb(clip, 0.7f, 0.2f);
}

static void tick(Clip *clip) {
    click(clip, 0, 2000, 0.5f);
    STRIKE(clip, {0, 0.001f, 0.07f, 0.7f}, 1175, &BAR);
}

static void star(Clip *clip) {
    thump(clip, 0, 110, 0.4f);
    JINGLE(clip, 0.04f, "D5 D6", music_box, 0.5f);
    JINGLE(clip, 0.04f, "D4", marimba, 0.5f);
    sparkle(clip, 0.02f, 0.5f, 0.1f);
    clip_reverb(clip, 1.2f, 0.35f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"pickup_plain", pickup_plain, 1},
        {"pickup_fine", pickup_fine, 1},
        {"pickup_rare", pickup_rare, 1},
        {"treasure", treasure, 1, .stereo = true},
        {"key", key, 1},
        {"clue", clue, 1},
        {"gear", gear, 1},
        {"secret", secret, 1, .stereo = true},
        {"ui_focus", focus, 1},
        {"ui_confirm", confirm, 1},
        {"ui_back", back, 1},
        {"ui_page", page, 3, 0.12f},
        {"ui_stamp", stamp, 2, 0.05f},
        {"ui_tick", tick, 1},
        {"ui_star", star, 1, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
