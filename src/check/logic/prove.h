// prove.h: the part of level_check that is about logic.
#pragma once

#include "check/check.h"
#include "check/reachability.h"

// For a level that would pass were all its barriers open and all its things there. The
// problems are in `arena`.
Problems logic_prove(Arena *arena, Reachability *reach);
