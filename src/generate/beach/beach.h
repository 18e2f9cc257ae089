// beach.h: draws a beach: its shore, then its landmarks and camps, what grows between them, and
// what is buried there.
#pragma once

#include "generate/menace.h"

// False when the dice left no room for something that a level needs.
bool beach_draw(Draft *draft, const Menace *menace);
