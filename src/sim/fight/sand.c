#include "sim/fight/sand.h"

#include "sim/ghosts/ghost.h"
#include "sim/rules/score.h"

#define TRIP_M (HOLE_RADIUS_M + 0.2f)
#define TRIPPED_S 3.0f
#define WARY_S 9.0f
#define FLUNG_M 5.5f
enum { LOOK_TICKS = 3 }; // there may be thousands of holes

static bool is_stepping(const Ghost *ghost) {
    return ghost->state == GHOST_HUNTING || ghost->state == GHOST_WINDING_UP ||
           ghost->state == GHOST_LUNGING;
}

void holes_trip(const Sim *sim, Ghost *ghost) {
    World *world = sim->world;
    timer_tick(&ghost->wary);
    if (!world->hole_count || world->tick % LOOK_TICKS || !ghost->sees_player ||
        !is_stepping(ghost) || !timer_done(ghost->wary) || !ghost_traits(ghost->kind)->plods)
        return;
    for (uint32_t i = 0; i < world->hole_count; i++) {
        const Hole *hole = &world->holes[i];
        if (hole->strokes < HOLE_FULL_STROKES || vec2_distance(hole->at_m, ghost->at_m) > TRIP_M)
            continue;
        ghost_enter(ghost, GHOST_TRIPPED,
                    ghost_traits(ghost->kind)->boss ? TRIPPED_S / 2 : TRIPPED_S);
        ghost->wary = timer_for_s(WARY_S);
        ghost->waypoint_m = hole->at_m;
        ghost_report(sim, EVENT_GHOST_TRIPPED, ghost);
        score_feat(sim, ghost_target(sim, ghost), FEAT_TRAP, ghost->at_m);
        return;
    }
}

void sand_fling(const Sim *sim, Vec2 from_m) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        bool in_sand =
            (ghost->state == GHOST_LURKING || ghost->state == GHOST_STIRRING) && !ghost->lair;
        // It does for the ghost what a beam on its tell would.
        if (ghost->id && in_sand && vec2_distance(from_m, ghost->at_m) <= FLUNG_M &&
            space_line_is_clear(sim->space, from_m, ghost->at_m, BLOCKS_SIGHT))
            ghost->lit_ticks = SECONDS_TO_TICKS(TUNING.lair.flush_s);
    }
}
