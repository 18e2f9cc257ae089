// The library's waltz. The calm layer goes through the harmony four times, differently each time.
#include "sounds/kit/tunes.h"

#define BEAT_S 0.425f
#define VERSE_S (TUNE_BARS * 3 * BEAT_S)
#define HALL_DECAY_S 2.2f
static const Piece WALTZ = {BEAT_S, 3, WALTZ_HARMONY, TUNE_BARS};

// clang-format off
static const char TIPTOE[] =
    "D3 F3 A3     | G#3:.5 A3:.5 F3 D3 | G3 - Bb3          | A3:.5 Bb3:.5 G3 D3 |"
    "C#3 E3 A3    | G3:.5 F3:.5 E3 A2  | D3 F3:.5 E3:.5 D3 | A2:2 -             |"
    "D3 F3 A3     | C4:1.5 A3:.5 F#3   | G3 Bb3 D4         | Eb4:2 Bb3          |"
    "A3 F3 D3     | C#3:.5 D3:.5 E3 A2 | D3 A2 D2          | -:3                |";

// The tune's first notes, half remembered.
static const char ECHOES[] =
    "A5 D6 F6 | -:3 | -:3 | - A5 Bb5 | -:3 | C#6 E6 - | -:3 | -:3 |"
    "A5 D6 F6 | -:3 | -:3 | - G5 Bb5 | -:3 | - Bb5 C#6 | D6:3 | -:3 |";
// clang-format on

static void calm(Clip *clip) {
    PLAY(clip, &WALTZ, WALTZ_TUNE, music_box, 0.5f, 0.15f);
    PLAY(clip, &WALTZ, "3 4+5 4+5 | 3 4+5 - |", music_box, 0.17f, -0.3f, 0, 16);
    PLAY(clip, &WALTZ, "1:3 | 2:3 |", pizzicato, 0.5f, 0, 0, 32);

    PLAY(clip, &WALTZ, TIPTOE, bassoon, 0.75f, -0.2f, 16, .staccato = 0.4f);
    PLAY(clip, &WALTZ, "- 4+5 4+5 | - 4+5 - |", pizzicato, 0.22f, 0.4f, 16, 16);
    PLAY(clip, &WALTZ, "-:3 | -:3 | -:3 | -:1.5 3:.5 4:.5 5:.5 |", music_box, 0.22f, 0.3f, 16, 16,
         .octaves = 1);

    // A verse of near silence, so that the ear can rest and the house be heard.
    PLAY(clip, &WALTZ, "2+4:3 |", strings, 0.1f, -0.3f, 32, 16);
    PLAY(clip, &WALTZ, ECHOES, music_box, 0.2f, 0.4f, 32);

    PLAY(clip, &WALTZ, WALTZ_TUNE, musical_saw, 0.4f, 0.1f, 48);
    PLAY(clip, &WALTZ, "3:.5 4:.5 5:.5 4:.5 5 |", music_box, 0.16f, -0.4f, 48, 16);
    PLAY(clip, &WALTZ, "1:2 - | 2:2 - |", bassoon, 0.35f, -0.1f, 48, 16, .staccato = 0.3f);
    clip_reverb(clip, HALL_DECAY_S, 0.55f);
}

static void unease(Clip *clip) {
    PLAY(clip, &WALTZ, ">1 3 2 | >1 3:.5 3:.5 2 |", pizzicato, 0.6f, -0.15f, 0, 32);
    PLAY(clip, &WALTZ, "-:1.5 5:.5 4 | - 3+5 -:.5 4:.5 |", pizzicato, 0.3f, 0.5f, 0, 32,
         .octaves = 1);
    PLAY(clip, &WALTZ, "A5 D5 D5 |", woodblock, 0.2f, -0.55f, 0, 32);
    PLAY(clip, &WALTZ, "2+3:3 |", strings, 0.17f, 0.25f, 0, 32);
    PLAY(clip, &WALTZ, "5:3 |", strings, 0.1f, -0.4f, 16, 16, .octaves = 1);
    clip_reverb(clip, HALL_DECAY_S, 0.45f);
}

static void chase(Clip *clip) {
    PLAY(clip, &WALTZ, ">3:.5 4:.5 5:.5 4:.5 5:.5 4:.5 | >5:.5 4:.5 3:.5 4:.25 5:.25 4:.5 3:.5 |",
         harpsichord, 0.36f, 0.4f, 0, 16, .octaves = 1);
    PLAY(clip, &WALTZ, ">1:.5 1:.5 1:.5 1:.5 2:.5 2:.5 |", fiddle, 0.45f, -0.3f, 0, 16,
         .octaves = 1, .staccato = 0.45f);
    // Two against three, which makes the waltz stumble forward.
    PLAY(clip, &WALTZ, ">1:1.5 1:1.5 | >1 - 2:.5 2:.5 |", timpani, 0.42f, 0, 0, 16);
    PLAY(clip, &WALTZ, "- >C4:.5 C4:.5 C4 | - >C4 C4:.25 C4:.25 C4:.5 |", brush, 0.14f, 0.2f, 0,
         16);
    PLAY(clip, &WALTZ, "-:21 C4:3 |", cymbal_swell, 0.05f, 0, 0, 16);
    clip_reverb(clip, HALL_DECAY_S, 0.35f);
}

static void boss(Clip *clip) {
    PLAY(clip, &WALTZ, WALTZ_TUNE, brass, 0.7f, 0.1f, .octaves = -1, .staccato = 0.1f);
    PLAY(clip, &WALTZ, WALTZ_TUNE, organ, 0.2f, -0.3f);
    PLAY(clip, &WALTZ, "1+2+3+5:3 |", organ, 0.2f, -0.15f, 0, 16, .staccato = 0.05f);
    PLAY(clip, &WALTZ, "D4:12 |", ship_bell, 0.4f, 0.5f, 0, 16);
    clip_reverb(clip, HALL_DECAY_S, 0.5f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"library_calm", calm, 1, .loop_s = 4 * VERSE_S, .stereo = true},
        {"library_unease", unease, 1, .loop_s = 2 * VERSE_S, .stereo = true},
        {"library_chase", chase, 1, .loop_s = VERSE_S, .stereo = true},
        {"library_boss", boss, 1, .loop_s = VERSE_S, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
