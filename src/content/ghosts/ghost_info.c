#include "content/ghosts/ghost_info.h"

#define INFO_OF(KIND, ...) &KIND##_INFO,
const GhostInfo *const GHOST_INFOS[GHOST_KIND_COUNT] = {GHOST_KINDS(INFO_OF)};
