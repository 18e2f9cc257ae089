// locate.h: finds the file that another file names. Such names are often written on another
// computer: with backslashes, in the wrong letter case, or as a path that only existed there.
#pragma once

#include "base/arena.h"

// The path of `name` as seen from `file`; failing that, of a file beside `file` with the same last
// component. NULL when there is neither.
const char *locate_file(Arena *arena, const char *file, const char *name);
