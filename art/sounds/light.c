// Lamps, mirrors, sensors, ink and spectral things; and the music of a room that has been lit. What
// has a pitch keeps to D, E, G and A, like the finds.
#include "sounds/kit/foley.h"
#include "sounds/kit/tunes.h"

// The game raises its pitch as the lamp heats.
static void lamp_kindle(Clip *clip) {
    TONE(clip, STEADY(0.3f), 294, .buzz = 0.25f, .vibrato_hz = 9, .vibrato = 0.01f);
    TONE(clip, STEADY(0.16f), 440, .buzz = 0.1f);
    NOISE(clip, STEADY(0.3f), 1200, .q = 3, .gust_hz = 14);
    NOISE(clip, STEADY(0.1f), 3600, .grit_hz = 90);
}

static void lamp_catch(Clip *clip) {
    click(clip, 0, 2600, 0.4f);
    thump(clip, 0.01f, 78, 1);
    NOISE(clip, {0, 0.025f, 0.5f, 0.8f}, 260, 900);
    NOISE(clip, {0.03f, 0.05f, 0.6f, 0.14f}, 3000, 1500, .grit_hz = 120);
}

static void lamp_chime(Clip *clip) {
    JINGLE(clip, 0.05f, "D4", marimba, 0.5f);
    JINGLE(clip, 0.05f, "D5 A5", music_box, 0.4f);
    clip_reverb(clip, 1.2f, 0.35f);
}

static void lamp_snuff(Clip *clip) {
    NOISE(clip, {0, 0.03f, 0.22f, 0.8f}, 1400, 300);
    thump(clip, 0.06f, 95, 0.4f);
    NOISE(clip, {0.1f, 0.02f, 0.5f, 0.16f}, 5000, 3000, .grit_hz = 1500);
    TONE(clip, {0.06f, 0.01f, 0.6f, 0.22f}, 587, 277);
}

// The only major chord in the library.
static void room_lit(Clip *clip) {
    const float beat_s = 0.075f;
    JINGLE(clip, beat_s, "D3 A3 D4 F#4 A4 D5 F#5", guitar, 0.4f, -0.3f);
    JINGLE(clip, beat_s, "-:4 A4 D5 F#5 A5:2 >D6", music_box, 0.35f, 0.3f);
    JINGLE(clip, beat_s, "-:3 D3+A3+F#4+A4:16", strings, 0.2f);
    JINGLE(clip, beat_s, "-:6 D4+F#4:12", choir, 0.14f);
    sparkle(clip, 0.5f, 1, 0.05f);
    clip_reverb(clip, 1.6f, 0.4f);
}

static void ink_show(Clip *clip) {
    for (int stroke = 0; stroke < 5; stroke++)
        NOISE(clip, {0.085f * (float)stroke, 0.02f, 0.08f, 0.3f}, stroke % 2 ? 4200 : 2800,
              stroke % 2 ? 2800 : 4400, 2, .grit_hz = 900);
    JINGLE(clip, 0.1f, "E5 G5 A5 E6", music_box, 0.25f);
    JINGLE(clip, 0.1f, "A4+E5:6", choir, 0.14f);
    clip_reverb(clip, 1.1f, 0.4f);
}

// A ratchet while it swings, and the clunk of its detent as it gets there.
static void mirror_turn(Clip *clip) {
    for (int tooth = 0; tooth < 5; tooth++)
        click(clip, 0.055f * (float)tooth, 1700 + 130 * (float)tooth, 0.35f);
    CREAK(clip, {0, 0.05f, 0.2f, 0.15f, 0.1f}, 520, 60, 140);
    thump(clip, 0.3f, 92, 0.9f);
    knock(clip, 0.3f, 210, 0.7f);
    STRIKE(clip, {0.3f, 0.001f, 0.35f, 0.3f}, 740, &STEEL);
}

static void mirror_ring(Clip *clip) {
    STRIKE(clip, {0, 0.002f, 0.7f, 0.5f}, 1760, &TINE);
    TONE(clip, {0, 0.03f, 0.7f, 0.3f}, 880, .vibrato_hz = 7, .vibrato = 0.004f);
}

// A wet finger on a glass.
static void beam_sing(Clip *clip) {
    TONE(clip, STEADY(0.4f), 587);
    TONE(clip, STEADY(0.25f), 589);
    TONE(clip, STEADY(0.15f), 880, .vibrato_hz = 5, .vibrato = 0.003f);
    NOISE(clip, STEADY(0.04f), 3500, .q = 4, .gust_hz = 3);
}

static void sensor_on(Clip *clip) {
    thump(clip, 0, 73, 0.7f);
    STRIKE(clip, {0, 0.002f, 1.2f, 0.5f}, 587, &BELL);
    JINGLE(clip, 0.06f, "A5 D6 E6 A6", music_box, 0.3f);
    sparkle(clip, 0.1f, 0.6f, 0.08f);
}

static void sensor_off(Clip *clip) {
    STRIKE(clip, {0, 0.002f, 0.25f, 0.5f}, 440, &BAR);
    STRIKE(clip, {0.13f, 0.002f, 0.35f, 0.5f}, 311, &BAR);
}

static void spectral_melt(Clip *clip) {
    TONE(clip, {0, 0.05f, 0.9f, 0.4f, 0.1f}, 880, 220, .vibrato_hz = 11, .vibrato = 0.04f);
    NOISE(clip, {0, 0.08f, 0.8f, 0.4f}, 3000, 400, 3);
    GRAINS(clip, {0.05f, 0.1f, 0.7f, 0.3f}, 22, 300, 1400, 0.06f, .rise = 0.7f);
    sparkle(clip, 0, 0.5f, 0.08f);
}

static void spectral_form(Clip *clip) {
    TONE(clip, {0, 0.3f, 0.2f, 0.35f}, 220, 880, .vibrato_hz = 11, .vibrato = 0.04f);
    NOISE(clip, {0, 0.3f, 0.12f, 0.35f}, 400, 3000, 3);
    knock(clip, 0.34f, 150, 0.8f);
    thump(clip, 0.34f, 70, 0.7f);
    sparkle(clip, 0.34f, 0.4f, 0.07f);
}

static void spectral_warn(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 0.2f, 0.5f}, 1175, &TINE);
    TONE(clip, {0, 0.01f, 0.18f, 0.35f}, 587, 554);
}

// Each is one verse, in step with its theme's other layers: music_library.c and music_beach.c.
#define WALTZ_BEAT_S 0.425f
#define SHANTY_BEAT_S 0.28125f

static void library_warm(Clip *clip) {
    static const Piece WALTZ = {WALTZ_BEAT_S, 3, WALTZ_HARMONY, TUNE_BARS};
    PLAY(clip, &WALTZ, "1 3+4+5 3+4+5 | 2 3+4+5 4:.5 5:.5 |", upright_piano, 0.4f, -0.15f, 0, 16,
         .strum_s = 0.015f);
    PLAY(clip, &WALTZ, "4:2 5 | 4:1.5 3:.5 4 | 5:3 | 4 5 3 |", fiddle, 0.2f, 0.3f, 0, 16);
    PLAY(clip, &WALTZ, "2+3:3 |", strings, 0.12f, 0, 0, 16);
    clip_reverb(clip, 1.3f, 0.3f);
}

static void beach_warm(Clip *clip) {
    static const Piece SHANTY = {SHANTY_BEAT_S, 6, SHANTY_HARMONY, TUNE_BARS};
    PLAY(clip, &SHANTY, "1 3 4 5 4 3 | 2 3 5 3+4+5:2 4 |", guitar, 0.4f, -0.2f, 0, 16,
         .strum_s = 0.02f);
    PLAY(clip, &SHANTY, "4:3 5:2 4 | 3:2 4 5:3 |", fiddle, 0.2f, 0.3f, 0, 16);
    clip_reverb(clip, 1.2f, 0.25f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"lamp_kindle", lamp_kindle, 1, .loop_s = 1},
        {"lamp_catch", lamp_catch, 2, 0.08f},
        {"lamp_chime", lamp_chime, 1},
        {"lamp_snuff", lamp_snuff, 1},
        {"room_lit", room_lit, 1, .stereo = true},
        {"ink_show", ink_show, 1},
        {"mirror_turn", mirror_turn, 1},
        {"mirror_ring", mirror_ring, 1},
        {"beam_sing", beam_sing, 1, .loop_s = 1},
        {"sensor_on", sensor_on, 1},
        {"sensor_off", sensor_off, 1},
        {"spectral_melt", spectral_melt, 1},
        {"spectral_form", spectral_form, 1},
        {"spectral_warn", spectral_warn, 1},
        {"library_warm", library_warm, 1, .loop_s = TUNE_BARS * 3 * WALTZ_BEAT_S, .stereo = true},
        {"beach_warm", beach_warm, 1, .loop_s = TUNE_BARS * 6 * SHANTY_BEAT_S, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
