#include "sounds/kit/tunes.h"

#define D_MINOR "D2+A2+A3+D4+F4"
#define D_SEVENTH "D2+A2+A3+C4+F#4"
#define E_FLAT "Eb2+Bb2+G3+Bb3+Eb4"
#define F_MAJOR "F2+C3+A3+C4+F4"
#define G_MINOR "G2+D3+Bb3+D4+G4"
#define G_MAJOR "G2+D3+G3+B3+D4"
#define A_MINOR "A2+E2+A3+C4+E4"
#define A_MAJOR "A2+E2+A3+C#4+E4"
#define A_SEVENTH "A2+E2+G3+C#4+E4"
#define B_FLAT "Bb2+F2+Bb3+D4+F4"
#define C_MAJOR "C3+G2+G3+C4+E4"

// clang-format off
const char *const WALTZ_HARMONY[TUNE_BARS] = {
    D_MINOR,   D_MINOR,   G_MINOR, G_MINOR,
    A_SEVENTH, A_SEVENTH, D_MINOR, A_SEVENTH,
    D_MINOR,   D_SEVENTH, G_MINOR, E_FLAT,
    D_MINOR,   A_SEVENTH, D_MINOR, A_SEVENTH,
};

// It climbs a chord and lands a semitone short, like a foot feeling for a stair in the dark.
const char WALTZ_TUNE[] =
    "A4 D5 F5        | G#5:2 A5   | Bb4 D5 G5        | A5:2 Bb5   |"
    "A5:1.5 G5:.5 E5 | C#5 E5 G5  | F5:1.5 E5:.5 D5  | E5:2 -     |"
    "A4 D5 F5        | G#5 A5 C6  | Bb5:1.5 A5:.5 G5 | Eb5 G5 Bb5 |"
    "A5:1.5 F5:.5 D5 | E5 Bb4 C#5 | D5:3             | -:3        |";

const char *const SHANTY_HARMONY[TUNE_BARS] = {
    D_MINOR, D_MINOR, C_MAJOR, A_MINOR,
    D_MINOR, F_MAJOR, G_MAJOR, A_MAJOR,
    F_MAJOR, C_MAJOR, D_MINOR, A_MINOR,
    B_FLAT,  C_MAJOR, D_MINOR, D_MINOR,
};

const char SHANTY_VERSE[] =
    "D4:2 D4 F4:2 G4   | A4:3 A4:2 F4    | G4:2 E4 C4:2 G4 | E4:3 -:2 A3 |"
    "D4:2 D4 F4:2 G4   | A4:2 C5 A4:2 F4 | G4:2 B4 D5:2 B4 | A4:5 -      |";

const char SHANTY_CHORUS[] =
    "C5:3 C5:2 A4      | G4:2 C5 E5:3    | D5:2 A4 F4:2 G4 | A4:3 E4:3   |"
    "F4:2 Bb4 D5:2 Bb4 | C5:2 G4 E4:2 C4 | D4:6            | -:6         |";
// clang-format on
