// captions.h: which sounds are written on the screen. They are taken from the very list that is
// played, so a caption reaches as far as its sound does and no farther.
//
// A caption keeps its line until it ends, and a sound that repeats only prolongs it, so nothing
// jumps or blinks. When the lines are full, a more important sound takes the least one's place.
#pragma once

#include "sound/sounds.h"

enum { MAX_CAPTIONS = 3 };

typedef struct {
    CaptionWords said; // the words are NULL while the line is free
    bool placed;       // it has a direction
    Vec2 at_m;
    float loudness;      // 0 to 1, of the source that it points to
    int32_t quiet_ticks; // since it was last heard
    int32_t age_ticks;
    float opacity;
} Caption;

typedef struct {
    Caption lines[MAX_CAPTIONS];
} Captions;

void captions_hear(Captions *captions, const SoundScene *scene);
void captions_tick(Captions *captions);
