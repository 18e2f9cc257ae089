// The named crew at their habits, and undone. Each keeps time with its animation in art/crew.
#include "content/ghosts/crew.h"
#include "sounds/kit/crew.h"

#define THROAT(...)                                                                                \
    { __VA_ARGS__, .gain = 1, .doubled = true }
static const Throat REEDY = THROAT(.size = 0.9f, .breath = 0.3f, .vibrato = 0.03f),
                    PRIM = THROAT(.size = 0.8f, .breath = 0.25f),
                    GRUFF = THROAT(.size = 1.2f, .breath = 0.4f, .growl = 0.6f),
                    STOUT = THROAT(.size = 1.1f, .breath = 0.5f, .growl = 0.3f),
                    YOUNG = THROAT(.size = 0.75f, .breath = 0.5f, .vibrato = 0.01f);

// The time of one of `count` even beats of a loop.
static float beat_s(int index, int count) { return CREW_LOOP_S * (float)index / (float)count; }

static void syllable(Clip *clip, const Throat *throat, float at_s, float length_s, Mouth mouth,
                     float hz, float to_hz) {
    SAY(clip, throat, at_s, {0, 0, mouth, hz}, {0.15f * length_s, 1, mouth, hz},
        {0.7f * length_s, 0.8f, mouth, to_hz}, {length_s, 0, mouth, to_hz});
}

static void slide_whistle(Clip *clip, float at_s, float length_s, float hz, float to_hz) {
    TONE(clip, {at_s, 0.03f, 0.1f, 0.5f, length_s}, hz, to_hz, .vibrato_hz = 7, .vibrato = 0.015f);
}

static void bonk(Clip *clip, float at_s, float hz) {
    knock(clip, at_s, hz, 1);
    TONE(clip, {at_s, 0.002f, 0.3f, 0.8f}, 1.6f * hz, 0.8f * hz);
}

// What the stars round a head sound like.
static void birds(Clip *clip, float at_s, int count) {
    for (int i = 0; i < count; i++)
        TONE(clip, {at_s + 0.16f * (float)i, 0.01f, 0.1f, 0.22f}, i % 2 ? 2600 : 3100, 3700);
}

// Four bars of a jig, in the key of the library's waltz.
static void fiddler_habit(Clip *clip) {
    JINGLE(clip, CREW_BUSY_S / 24,
           ">D5 A4 D5 >F5 E5 D5 >E5 C5 G4 >C5 D5 E5 >F5 G5 A5 >G5 F5 E5 >D5 E5 C#5 >D5:2 A4",
           fiddle, 1, .staccato = 0.1f);
    for (int i = 0; i < 8; i++) thump(clip, beat_s(i, 4), 90, 0.2f);
}

// "Thank you. Oh, thank you!"
static void fiddler_errand(Clip *clip) {
    syllable(clip, &REEDY, 0.1f, 0.25f, EH, 290, 310);
    syllable(clip, &REEDY, 0.4f, 0.35f, OO, 240, 190);
    whoosh(clip, 0.6f, 0.5f, 700, 0.4f);
    syllable(clip, &REEDY, 1.3f, 0.25f, OH, 330, 280);
    syllable(clip, &REEDY, 1.6f, 0.25f, EH, 350, 370);
    syllable(clip, &REEDY, 1.9f, 0.4f, OO, 280, 200);
    haunt(clip);
}

static void fiddler_undone(Clip *clip) {
    JINGLE(clip, 0.1f, "D5 A4 Eb5 F#5 E5 Bb5 F5 B5", fiddle, 0.9f);
    TONE(clip, {0.7f, 0.1f, 0.1f, 0.45f, 0.95f}, 700, 2100, .buzz = 0.7f, .vibrato_hz = 9,
         .vibrato = 0.12f);
    syllable(clip, &REEDY, 0.6f, 1.2f, OH, 260, 520);
    STRIKE(clip, {1.9f, 0.001f, 0.7f, 1}, 660, &WIRE_STRING);
    TONE(clip, {1.9f, 0.002f, 0.7f, 0.6f}, 520, 110, .buzz = 0.4f, .vibrato_hz = 16,
         .vibrato = 0.1f);
    syllable(clip, &REEDY, 2.35f, 0.55f, OO, 300, 190);
    haunt(clip);
}

static void purser_habit(Clip *clip) {
    static const Mouth NUMBERS[] = {AH, OO, EE, OH};
    for (int i = 0; i < 4; i++) {
        float hz = 260 + 22 * (float)i;
        knock(clip, beat_s(i, 4), 520, 0.4f);
        syllable(clip, &PRIM, beat_s(i, 4) + 0.04f, 0.28f, NUMBERS[i], hz, 1.08f * hz);
        STRIKE(clip, {beat_s(i, 4) + 0.4f, 0.001f, 0.2f, 0.15f}, 2900, &COIN);
    }
    haunt(clip);
}

static void purser_errand(Clip *clip) {
    for (int i = 0; i < 8; i++)
        NOISE(clip, {beat_s(i, 12), 0.04f, 0.14f, 0.6f}, i % 2 ? 3200 : 4400, 3800, 3, 700);
    syllable(clip, &PRIM, 1.75f, 0.55f, MM, 250, 330);
    haunt(clip);
}

static void purser_undone(Clip *clip) {
    thump(clip, 0, 60, 1);
    TONE(clip, {0, 0.01f, 0.35f, 0.8f}, 420, 70, .buzz = 0.8f, .vibrato_hz = 30, .vibrato = 0.15f);
    GRAINS(clip, {0.1f, 0.05f, 0.9f, 0.4f}, 16, 2200, 4200, 0.12f, .body = &COIN);
    syllable(clip, &PRIM, 0.55f, 0.35f, EE, 700, 820);
    for (int i = 0; i < 3; i++) {
        float at_s = 1 + 0.38f * (float)i, hz = 1300 - 250 * (float)i;
        slide_whistle(clip, at_s, 0.2f, hz, 0.7f * hz);
        flutter(clip, at_s, 0.3f, 0.4f);
    }
    pop(clip, 2.55f, 260);
    haunt(clip);
}

static void stoker_habit(Clip *clip) {
    for (int i = 0; i < 14; i++) click(clip, beat_s(i, 28), i % 2 ? 1500 : 1900, 0.5f);
    SAY(clip, &GRUFF, 0, {0, 0, ER, 110}, {0.1f, 0.4f, ER, 120}, {1, 0.4f, ER, 105},
        {1.15f, 0, ER, 100});
    syllable(clip, &STOUT, 1.3f, 1, AH, 170, 100);
    NOISE(clip, STEADY(0.06f), 4800, .gust_hz = 2);
    haunt(clip);
}

static void stoker_errand(Clip *clip) {
    NOISE(clip, {0.25f, 0.25f, 0.3f, 0.8f}, 1400, 2600, 2, 160);
    STRIKE(clip, {0.55f, 0.001f, 0.25f, 0.4f}, 380, &STEEL);
    syllable(clip, &GRUFF, 1.3f, 0.3f, ER, 100, 140);
    GRAINS(clip, {1.85f, 0.02f, 0.6f, 0.8f}, 30, 400, 1500, 0.03f);
    haunt(clip);
}

static void stoker_undone(Clip *clip) {
    NOISE(clip, {0, 0.02f, 0.5f, 0.8f, 0.8f}, 2600, 5200);
    TONE(clip, {0.1f, 0.6f, 0.15f, 0.4f, 0.3f}, 900, 2300); // a kettle
    syllable(clip, &GRUFF, 0.1f, 1, OO, 130, 420);
    TONE(clip, {1.2f, 0.03f, 0.15f, 0.9f, 1}, 130, 480, .buzz = 1, .vibrato_hz = 23,
         .vibrato = 0.2f);
    thump(clip, 2.4f, 80, 1);
    birds(clip, 2.5f, 3);
    haunt(clip);
}

static void navigator_habit(Clip *clip) {
    for (int i = 0; i < 2; i++) CREAK(clip, {beat_s(i, 4), 0.06f, 0.25f, 0.5f}, 1500, 300, 520);
    syllable(clip, &PRIM, 1.3f, 0.8f, OO, 220, 340);
    haunt(clip);
}

static void navigator_errand(Clip *clip) {
    for (int i = 0; i < 6; i++) {
        click(clip, beat_s(i, 6), 2400, 0.6f);
        syllable(clip, &PRIM, beat_s(i, 6), 0.2f, MM, i % 2 ? 220 : 294, i % 2 ? 220 : 294);
    }
    haunt(clip);
}

static void navigator_undone(Clip *clip) {
    STRIKE(clip, {0, 0.001f, 1.2f, 0.7f}, 1760, &BELL);
    sparkle(clip, 0, 0.8f, 0.6f);
    SAY(clip, &PRIM, 0.08f, {0, 0, AH, 400}, {0.08f, 1, AH, 720}, {0.6f, 1, EE, 800},
        {0.9f, 0, EE, 500});
    bonk(clip, 1.14f, 420);
    TONE(clip, {1.3f, 0.2f, 0.4f, 0.4f, 0.9f}, 520, 300, .vibrato_hz = 2, .vibrato = 0.2f);
    birds(clip, 1.4f, 8);
    haunt(clip);
}

static void cook_habit(Clip *clip) {
    GRAINS(clip, {0, 0.3f, 0.8f, 0.5f, 0.5f}, 16, 200, 520, 0.05f, 1);
    for (int i = 0; i < 2; i++) STRIKE(clip, {0.55f * (float)i, 0.002f, 0.2f, 0.25f}, 610, &STEEL);
    NOISE(clip, {1.35f, 0.3f, 0.15f, 0.7f}, 900, 2800, 6, 70);
    SAY(clip, &STOUT, 1.9f, {0, 0, MM, 150}, {0.15f, 0.7f, MM, 200}, {0.25f, 1, AH, 240},
        {0.55f, 0, AH, 160});
    haunt(clip);
}

static void cook_errand(Clip *clip) {
    for (int i = 0; i < 3; i++) {
        knock(clip, beat_s(i, 3), 170, 1);
        NOISE(clip, {beat_s(i, 3), 0.002f, 0.14f, 0.6f}, 1300, 500);
        syllable(clip, &STOUT, beat_s(i, 3) + 0.45f, 0.22f, ER, 140, 190);
    }
    haunt(clip);
}

static void cook_undone(Clip *clip) {
    syllable(clip, &STOUT, 0.05f, 0.35f, AH, 190, 260);
    syllable(clip, &STOUT, 0.52f, 0.52f, AH, 260, 400);
    SAY(clip, &STOUT, 1.1f, {0, 0, SH}, {0.02f, 1, SH}, {0.1f, 1, OO, 380}, {0.5f, 0, OO, 150});
    NOISE(clip, {1.1f, 0.004f, 0.35f, 0.9f}, 3400, 1200);
    thump(clip, 1.12f, 70, 1);
    slide_whistle(clip, 1.6f, 0.6f, 1500, 500);
    bonk(clip, 2.38f, 200);
    birds(clip, 2.5f, 3);
    haunt(clip);
}

static void lookout_habit(Clip *clip) {
    CREAK(clip, {0.1f, 0.7f, 0.3f, 0.7f, 0.1f}, 260, 26, 38);
    NOISE(clip, {0.1f, 0.7f, 0.3f, 0.3f, 0.1f}, 500, 900);
    TONE(clip, {1.4f, 0.08f, 0.5f, 0.3f, 0.35f}, 1500, 800, .vibrato_hz = 8, .vibrato = 0.03f);
}

// "All's we-ell", running into a yawn.
static void lookout_errand(Clip *clip) {
    syllable(clip, &YOUNG, 0.1f, 0.45f, OH, 330, 330);
    SAY(clip, &YOUNG, 0.6f, {0, 0, OO, 370}, {0.12f, 1, EH, 392}, {0.5f, 0.9f, EH, 330},
        {0.9f, 0.7f, AH, 360}, {1.5f, 0, OH, 200});
    haunt(clip);
}

static void lookout_undone(Clip *clip) {
    TONE(clip, {0, 0.003f, 0.6f, 0.7f}, 140, 330, .buzz = 0.4f, .vibrato_hz = 14, .vibrato = 0.2f);
    SAY(clip, &YOUNG, 0.05f, {0, 0, OO, 350}, {0.1f, 1, AH, 620}, {0.7f, 1, AH, 700},
        {0.9f, 0, AH, 640});
    slide_whistle(clip, 0.95f, 0.42f, 1700, 450);
    thump(clip, 1.5f, 70, 1);
    bonk(clip, 1.5f, 260);
    birds(clip, 1.7f, 6);
    haunt(clip);
}

static void carpenter_habit(Clip *clip) {
    for (int i = 0; i < 8; i++) {
        NOISE(clip, {beat_s(i, 8), 0.1f, 0.16f, i % 2 ? 0.8f : 0.5f, 0.06f}, i % 2 ? 1500 : 2500,
              i % 2 ? 2100 : 1900, 3, 240);
        CREAK(clip, {beat_s(i, 8), 0.1f, 0.16f, 0.3f, 0.06f}, 500, i % 2 ? 110 : 170);
    }
}

static void carpenter_errand(Clip *clip) {
    for (int i = 0; i < 3; i++) knock(clip, 0.02f + 0.11f * (float)i, 240 - 35 * (float)i, 0.8f);
    syllable(clip, &GRUFF, 1, 0.8f, MM, 120, 95);
    haunt(clip);
}

static void carpenter_undone(Clip *clip) {
    CREAK(clip, {0, 0.02f, 0.2f, 0.8f}, 300, 60, 200);
    GRAINS(clip, {0.08f, 0.01f, 0.5f, 0.9f}, 8, 130, 420, 0.12f, .body = &PLANK);
    slide_whistle(clip, 0.2f, 0.3f, 600, 1700);
    syllable(clip, &GRUFF, 0.6f, 0.28f, EH, 130, 220);
    bonk(clip, 1, 300);
    bonk(clip, 1.66f, 220);
    birds(clip, 1.9f, 6);
    haunt(clip);
}

static void bosun_habit(Clip *clip) {
    for (int i = 0; i < 4; i++) {
        thump(clip, beat_s(2 * i + 1, 8), 110, 0.8f);
        rustle(clip, beat_s(2 * i + 1, 8), 0.12f, 0.3f);
    }
    syllable(clip, &GRUFF, 1.1f, 0.35f, ER, 150, 95);
    haunt(clip);
}

static void bosun_errand(Clip *clip) {
    TONE(clip, {0.25f, 0.04f, 0.08f, 0.4f, 0.35f}, 1500, 2200, 0.25f);
    TONE(clip, {0.68f, 0.03f, 0.15f, 0.4f, 0.45f}, 2200, 1600, .vibrato_hz = 18, .vibrato = 0.04f);
    syllable(clip, &GRUFF, 1.5f, 0.28f, EE, 190, 230);
    syllable(clip, &GRUFF, 1.82f, 0.4f, OH, 230, 150);
    haunt(clip);
}

static void bosun_undone(Clip *clip) {
    for (int i = 0; i < 8; i++) click(clip, 0.06f * (float)i, 900 + 90 * (float)i, 0.6f);
    whoosh(clip, 0.15f, 0.4f, 1500, 0.8f);
    STRIKE(clip, {0.58f, 0.001f, 0.8f, 0.9f}, 98, &GUT_STRING);
    SAY(clip, &GRUFF, 0.2f, {0, 0, OO, 150}, {0.3f, 1, OH, 380}, {0.8f, 0.8f, AH, 250},
        {1.3f, 1, OH, 330}, {1.8f, 0.7f, AH, 220}, {2.1f, 0, OH, 260});
    GRAINS(clip, {0.9f, 0.3f, 1.2f, 0.3f}, 14, 2200, 4200, 0.12f, .body = &COIN);
    thump(clip, 2.65f, 60, 1.2f);
    haunt(clip);
}

// A brisk march, in quite another key and time than the jig.
static void gramophone(Clip *clip) {
    for (int i = 0; i < 5; i++) click(clip, 0.07f * (float)i, 1300, 0.4f);
    JINGLE(clip, 0.14f, "-:3 >Eb5 - Bb4 Bb4 >Eb5 - G5 - >Ab5 G5 F5 Eb5 >Bb5:3", brass, 0.8f,
           .staccato = 0.3f);
    JINGLE(clip, 0.28f, "-:1.5 Eb3 Bb2 Eb3 Bb2 F3 Bb2 Eb3", bassoon, 0.6f, .staccato = 0.5f);
    NOISE(clip, {0.3f, 0.05f, 0.3f, 0.12f, 2.2f}, 3000, .grit_hz = 45);
}

static void valve(Clip *clip) {
    for (int i = 0; i < 2; i++) CREAK(clip, {0.35f * (float)i, 0.05f, 0.3f, 0.7f}, 700, 180, 320);
    NOISE(clip, {0.3f, 0.4f, 0.8f, 0.5f}, 2400, 4800);
    for (int i = 0; i < 3; i++)
        STRIKE(clip, {0.7f + 0.2f * (float)i, 0.001f, 0.2f, 0.4f}, 210, &STEEL);
}

#define RECIPES_OF(who, habit_s)                                                                   \
    {#who "_habit", who##_habit, 1, .loop_s = (habit_s)},                                          \
        {#who "_errand", who##_errand, 1, .loop_s = CREW_LOOP_S}, {                                \
#who "_undone", who##_undone, 1                                                            \
    }

int main(void) {
    static const Recipe RECIPES[] = {
        {"use_gramophone", gramophone, 1},  {"use_valve", valve, 1},
        RECIPES_OF(fiddler, CREW_BUSY_S),   RECIPES_OF(purser, CREW_LOOP_S),
        RECIPES_OF(stoker, CREW_LOOP_S),    RECIPES_OF(navigator, CREW_LOOP_S),
        RECIPES_OF(cook, CREW_LOOP_S),      RECIPES_OF(lookout, CREW_LOOP_S),
        RECIPES_OF(carpenter, CREW_LOOP_S), RECIPES_OF(bosun, CREW_LOOP_S),
    };
    return bake(RECIPES, COUNT_OF(RECIPES));
}
