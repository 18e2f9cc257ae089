// crew_queries.h: what a named ghost is doing, as the picture, the sound and the HUD all read it.
#pragma once

#include "content/ghosts/crew.h"
#include "sim/ghost_queries.h"

// A named ghost's part counts its undoing in `progress`.
static inline bool crew_is_being_undone(const PartSnapshot *part) {
    return part->progress > 0 && part->progress < 1;
}

static inline CrewAct crew_act(const Level *level, const Snapshot *now,
                               const GhostSnapshot *ghost) {
    if (!ghost->part) return CREW_ACT_COUNT;
    if (crew_is_being_undone(&now->parts[ghost->part - 1])) return CREW_UNDONE;
    if (ghost->state != GHOST_BUSY || !ghost_is_at_its_habit(now, ghost)) return CREW_ACT_COUNT;
    const Part *part = &level->parts.items[ghost->part - 1];
    return vec2_distance(ghost->at_m, part->to_m) < vec2_distance(ghost->at_m, part->place.at_m)
               ? CREW_ON_ERRAND
               : CREW_AT_HABIT;
}

// NULL unless it is one of the game's own named ghosts.
static inline const CrewInfo *crew_info_of(const Level *level, const GhostSnapshot *ghost) {
    return ghost->part ? crew_info(level->parts.items[ghost->part - 1].model) : NULL;
}
