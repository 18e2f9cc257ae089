// tunes.h: the game's two tunes, both in D minor and sixteen bars long. Every layer of a world's
// music is written over its tune's harmony, so any of them can sound together.
#pragma once

#include "sounds/kit/score.h"

enum { TUNE_BARS = 16 };

// Each chord is the bass, another bass note, and three notes above: 1 to 5 in a line.
extern const char *const WALTZ_HARMONY[TUNE_BARS], *const SHANTY_HARMONY[TUNE_BARS];

// "Closing Time" is in 3/4; "The Fine Grows Every Day" is in 6/8, with an eighth for a beat.
extern const char WALTZ_TUNE[], SHANTY_VERSE[], SHANTY_CHORUS[];
