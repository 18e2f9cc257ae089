// directions.h: writing a page's directions. They are chosen first, from all that could be said
// and followed, and the thing is then buried where they lead. So they are exact, and as random as
// the burial.
#pragma once

#include "sim/context.h"
#include "sim/space/burial.h"

// Call when a spot has been drawn for a buried thing, with the walk map as burial.h leaves it. If
// its page gives directions, this writes them and moves the thing. Paces and sight lines stand in
// for each other where one cannot be had, and a chart for both.
void directions_write(const Sim *sim, Burial burial);

// Copies those whose pages are held, and gives their number.
uint32_t directions_held(const World *world, Directions out[MAX_DIRECTIONS]);
