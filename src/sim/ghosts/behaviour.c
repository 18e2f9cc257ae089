#include "sim/ghosts/behaviour.h"

#define BEHAVIOUR_OF(KIND, ...) &KIND##_BEHAVIOUR,
const GhostBehaviour *const GHOST_BEHAVIOURS[GHOST_KIND_COUNT] = {GHOST_KINDS(BEHAVIOUR_OF)};

const GhostTraits *ghost_traits(GhostKind kind) { return &GHOST_BEHAVIOURS[kind]->traits; }

int32_t crew_count(const Level *level, GhostKind kind) {
    int32_t rest = level->ghost_count;
    for (GhostKind other = 0; other < GHOST_KIND_COUNT; other++) {
        const GhostBehaviour *behaviour = GHOST_BEHAVIOURS[other];
        int32_t count = behaviour->crew_count ? behaviour->crew_count(level) : 0;
        if (other == kind && kind != (GhostKind)COMMON_GHOST_KIND) return count;
        rest -= count;
    }
    return rest;
}
