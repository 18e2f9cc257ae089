// cat.h: the library's cat. It keeps to the nearest player's heels and hisses at ghosts, hidden
// ones too. After a minute with nothing found it trots toward what has been missed, a few metres at
// a time. It walks where a player can, touches nothing and draws no random number, so it changes no
// run.
#pragma once

#include "sim/context.h"

void cat_start(const Sim *sim);
void cat_step(const Sim *sim);
void cat_note_a_find(const Sim *sim);
