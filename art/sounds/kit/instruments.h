// instruments.h: the band. Each plays one note into a clip.
#pragma once

#include "sounds/kit/clip.h"

typedef struct {
    float at_s, length_s, hz, gain, pan;
} Note;

typedef void Instrument(Clip *clip, Note note);

// These ring on, whatever the note's length.
Instrument music_box, marimba, pizzicato, guitar, harpsichord, upright_piano, ship_bell, timpani;
// These hold the note.
Instrument bassoon, squeezebox, tin_whistle, musical_saw, strings, fiddle, brass, organ, choir;
// These have no pitch to speak of.
Instrument frame_drum, woodblock, brush, tambourine, cymbal_swell;
