// caption_words.h: what each sound says to a player who cannot hear it. Every SoundId has a row,
// if only to say why it needs no words, so a new sound fails a test until it has been thought of.
#pragma once

#include "view/sound/sounds.h"

// From CAPTION_MOOD on, each is more important than the last.
typedef enum {
    CAPTION_UNDECIDED,
    CAPTION_MUTE,   // it tells nothing: footsteps, the wind
    CAPTION_SHOWN,  // the screen always shows the same at that moment, wherever the player looks
    CAPTION_MOOD,   // a haunting, or a landmark to steer by
    CAPTION_NEWS,   // worth acting on
    CAPTION_DANGER, // a blow is on its way
} CaptionRank;

typedef struct {
    CaptionRank rank;
    const char *words; // in English; NULL below CAPTION_MOOD
} CaptionWords;

extern const CaptionWords CAPTION_WORDS[SOUND_COUNT];
