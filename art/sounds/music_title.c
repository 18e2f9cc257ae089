// The title tune, and the stings that end a run.
#include "sounds/kit/tunes.h"

#define BEAT_S 0.46875f
static const Piece WALTZ = {BEAT_S, 3, WALTZ_HARMONY, TUNE_BARS};
// One bar of the shanty is two of the waltz, so it can be danced to the same step.
static const Piece SHANTY = {BEAT_S, 6, SHANTY_HARMONY, TUNE_BARS / 2};

// The library's tune, answered from the sea.
static void title(Clip *clip) {
    PLAY(clip, &WALTZ, WALTZ_TUNE, music_box, 0.55f, 0.15f);
    PLAY(clip, &WALTZ, "3 4+5 4+5 |", music_box, 0.16f, -0.3f, 0, 16);
    PLAY(clip, &WALTZ, "1:3 | 2:3 |", pizzicato, 0.5f, 0, 4, 12);
    PLAY(clip, &WALTZ, "2+3+5:3 |", strings, 0.1f, -0.25f, 8, 8);
    PLAY(clip, &WALTZ, "F3:3 | F#3:3 | G3:3 | Bb3:3 | A3:3 | G3:2 E3 | F3 E3 D3 | C#3 B2 A2 |",
         bassoon, 0.36f, 0.3f, 8, .staccato = 0.12f);

    PLAY(clip, &SHANTY, SHANTY_VERSE, squeezebox, 0.62f, 0.1f, 8, .staccato = 0.08f);
    PLAY(clip, &SHANTY, "1:3 2:3 |", pizzicato, 0.55f, 0, 8, 8);
    PLAY(clip, &SHANTY, "- 3+5 4+5 - 3+5 4+5 |", pizzicato, 0.18f, -0.45f, 8, 8);
    PLAY(clip, &SHANTY, "2+4:6 |", choir, 0.14f, -0.2f, 8, 8);
    PLAY(clip, &SHANTY, "-:3 3 4 5 |", music_box, 0.2f, 0.45f, 12, 4, .octaves = 1);
    PLAY(clip, &SHANTY, "D4", ship_bell, 0.2f, 0.5f, 8);
    clip_reverb(clip, 2.4f, 0.55f);
}

// The waltz's first notes, in the major at last.
static void win(Clip *clip) {
    const float beat_s = 0.16f;
    JINGLE(clip, beat_s, "A4 D5 F#5 G#5:2 A5 D6:8", music_box, 0.55f, 0.3f);
    JINGLE(clip, beat_s, "A3 D4 F#4 G#4:2 A4 F#4+A4+D5:8", brass, 0.4f, -0.15f, .staccato = 0.12f);
    JINGLE(clip, beat_s, "-:3 A2+E3+C#4:3 D2+D3+A3+F#4:9", strings, 0.25f, 0.15f);
    JINGLE(clip, beat_s, "-:3 A2 A2 A2 >D2", timpani, 0.4f);
    JINGLE(clip, beat_s, "-:7 D6+F#6+A6+D7", music_box, 0.2f, -0.4f, .strum_s = 0.08f);
    JINGLE(clip, beat_s, "-:2 C4:4", cymbal_swell, 0.05f);
    clip_reverb(clip, 2, 0.5f);
}

// The same notes, as the music box runs down.
static void lose(Clip *clip) {
    const float beat_s = 0.26f;
    JINGLE(clip, beat_s, "-:2 F5 D5:1.2 A4:1.5 G#4", music_box, 0.5f, 0.2f);
    JINGLE(clip, beat_s, "-:2 F3 E3:1.2 Eb3:1.5 D3:4", bassoon, 0.6f, -0.2f, .staccato = 0.15f);
    JINGLE(clip, beat_s, "-:5.7 D2", timpani, 0.5f);
    clip_reverb(clip, 2, 0.55f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"title", title, 1, .loop_s = 2 * TUNE_BARS * 3 * BEAT_S, .stereo = true},
        {"sting_win", win, 1, .stereo = true},
        {"sting_lose", lose, 1, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
