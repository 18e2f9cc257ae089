// library.h: draws a library: its plan, then each room's furniture, then what happens in it.
#pragma once

#include "generate/menace.h"

// False when the dice left no room for something that a level needs.
bool library_draw(Draft *draft, const Menace *menace);
