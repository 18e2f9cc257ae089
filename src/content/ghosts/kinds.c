#include "content/ghosts/kinds.h"

#define NAME_OF(KIND, name) name,
const char *const GHOST_NAMES[GHOST_KIND_COUNT] = {GHOST_KINDS(NAME_OF)};
