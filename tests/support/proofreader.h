// proofreader.h: reads every text of a frame as it is drawn, and complains of any that is cut off,
// shrunk too small to read, outside the window or on top of another.
#pragma once

#include "ui/text/text.h"

// Give this to Ui.proofread.
void proofreader_read(const TextProof *proof);

// Forgets the frame before.
void proofreader_begin(void);

// Prints each fault of a 1280 x 720 frame after `where`, and gives how many there are.
int proofreader_faults(const char *where, float text_size);

// The first text of the frame that has these words in it, or NULL.
const TextProof *proofreader_find(const char *words);

// Summed over the frame's texts.
float proofreader_ink_area_px(void);

// Those that the game has, from 0 until it gives NULL. The first is English.
const char *proofreader_language(int index);
