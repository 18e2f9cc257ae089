#include "sim/ghosts/behaviour.h"

#define BEHAVIOUR_OF(KIND, ...) &KIND##_BEHAVIOUR,
const GhostBehaviour *const GHOST_BEHAVIOURS[GHOST_KIND_COUNT] = {GHOST_KINDS(BEHAVIOUR_OF)};

const GhostTraits *ghost_traits(GhostKind kind) { return &GHOST_BEHAVIOURS[kind]->traits; }
