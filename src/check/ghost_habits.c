#include "check/ghost_habits.h"

#include "sim/ghosts/traits.h"

static void add(GhostHabits *habits, GhostKind kind) {
    const GhostTraits *traits = ghost_traits(kind);
    habits->steal |= traits->steals;
    habits->move_furniture |= traits->moves_furniture;
}

GhostHabits level_ghost_habits(const Level *level) {
    GhostHabits habits = {0};
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (level_ghost_count(level, kind) > 0) add(&habits, kind);
    for (uint32_t i = 0; i < level->events.count; i++)
        if (level->events.items[i].action == SCRIPT_GHOST)
            add(&habits, level->events.items[i].ghost_kind);
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == PART_CREW) add(&habits, level->parts.items[i].mode);
    return habits;
}
