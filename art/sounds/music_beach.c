// The beach's shanty: slow and far off when all is calm, a jig when the crew gives chase.
#include "sounds/kit/tunes.h"

#define BEAT_S 0.28125f
#define VERSE_S (TUNE_BARS * 6 * BEAT_S)
#define AIR_DECAY_S 1.9f
static const Piece SHANTY = {BEAT_S, 6, SHANTY_HARMONY, TUNE_BARS};

static void tune(Clip *clip, Part part) {
    play_line(clip, &SHANTY, SHANTY_VERSE, part);
    part.from_bar += TUNE_BARS / 2;
    play_line(clip, &SHANTY, SHANTY_CHORUS, part);
}

static void calm(Clip *clip) {
    tune(clip, (Part){squeezebox, 0.6f, 0.15f, .staccato = 0.1f});
    PLAY(clip, &SHANTY, "1:2 3 4+5:3 | 2:2 3 5 4 3 |", guitar, 0.25f, -0.35f, 0, 16,
         .strum_s = 0.02f);

    // A verse with no tune, to leave room for the surf and the detector.
    PLAY(clip, &SHANTY, "1+3+4+5:6 |", guitar, 0.15f, -0.3f, 16, 16, .strum_s = 0.06f);
    PLAY(clip, &SHANTY, "-:6 | -:2 3 4:2 5 | -:6 | -:3 5 4 3 |", marimba, 0.22f, 0.45f, 16, 16,
         .octaves = 1);

    tune(clip, (Part){tin_whistle, 0.36f, -0.1f, 32, .octaves = 1, .staccato = 0.08f});
    PLAY(clip, &SHANTY, "-:2 3+4+5 -:2 3+4+5 |", squeezebox, 0.15f, 0.35f, 32, 16,
         .staccato = 0.3f);
    PLAY(clip, &SHANTY, "1:3 2:3 |", guitar, 0.36f, -0.25f, 32, 16);
    clip_reverb(clip, AIR_DECAY_S, 0.45f);
}

static void unease(Clip *clip) {
    PLAY(clip, &SHANTY, ">1:2 1 2:3 |", pizzicato, 0.5f, -0.1f, 0, 16);
    PLAY(clip, &SHANTY, ">D2:3 A2:2 A2 | >D2:2 A2 D2:3 |", frame_drum, 0.3f, 0.2f, 0, 16);
    PLAY(clip, &SHANTY, "2+3:6 |", choir, 0.24f, -0.3f, 0, 16); // the crew, humming
    PLAY(clip, &SHANTY, "4:6 |", choir, 0.13f, 0.45f, 0, 16);
    PLAY(clip, &SHANTY, "-:5 G5 | -:3 D5:.5 D5:.5 - G5 |", woodblock, 0.22f, 0.6f, 0, 16);
    clip_reverb(clip, AIR_DECAY_S, 0.4f);
}

static void chase(Clip *clip) {
    PLAY(clip, &SHANTY,
         ">3:.5 4:.5 5:.5 4:.5 3:.5 4:.5 >5:.5 4:.5 3:.5 4:.5 5 | >5 4:.5 5:.5 3 >4 3:.5 4:.5 5 |",
         fiddle, 0.32f, -0.4f, 0, 16, .octaves = 1, .staccato = 0.25f);
    PLAY(clip, &SHANTY, "1 3+4+5:.5 3+4+5:.5 3+4+5 2 3+4+5 3+4+5 |", squeezebox, 0.25f, 0.35f, 0,
         16, .staccato = 0.5f);
    PLAY(clip, &SHANTY,
         ">D2 A2:.5 A2:.5 A2 >D2 A2 D3 | >D2 A2:.5 A2:.5 D3 >D2:.5 D3:.5 D3:.5 A2:.5 A2:.5 A2:.5 |",
         frame_drum, 0.42f, 0, 0, 16);
    PLAY(clip, &SHANTY, "C4 - C4 >C4 - C4 |", tambourine, 0.13f, 0.3f, 0, 16);
    PLAY(clip, &SHANTY, "-:44 C4:4 |", cymbal_swell, 0.05f, 0, 0, 16);
    clip_reverb(clip, AIR_DECAY_S, 0.3f);
}

static void boss(Clip *clip) {
    tune(clip, (Part){brass, 0.6f, -0.1f, .octaves = -1, .staccato = 0.12f});
    tune(clip, (Part){brass, 0.45f, 0.25f, .staccato = 0.12f});
    PLAY(clip, &SHANTY, "3+4+5:6 |", choir, 0.17f, -0.35f, 0, 16, .octaves = 1);
    PLAY(clip, &SHANTY, "1:6 |", organ, 0.3f, 0, 0, 16);
    PLAY(clip, &SHANTY, ">1:3 2:2 2 |", timpani, 0.3f, 0.1f, 0, 16);
    PLAY(clip, &SHANTY, "D4:24 |", ship_bell, 0.4f, 0.5f, 0, 16);
    clip_reverb(clip, AIR_DECAY_S, 0.45f);
}

int main(void) {
    static const Recipe RECIPES[] = {
        {"beach_calm", calm, 1, .loop_s = 3 * VERSE_S, .stereo = true},
        {"beach_unease", unease, 1, .loop_s = VERSE_S, .stereo = true},
        {"beach_chase", chase, 1, .loop_s = VERSE_S, .stereo = true},
        {"beach_boss", boss, 1, .loop_s = VERSE_S, .stereo = true},
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
