// ghosts.h: the files that make the ghosts. ghost.c has what they all do, and a table with a row
// for each kind; a kind's own file has only what it does differently.
#pragma once

#include "sim/world.h"

// What a ghost knows of the player this tick.
typedef struct {
    Vec2 toward;
    float distance_m;
} Target;

// A kind's own behaviour, asked first each tick. It gives true, and the velocity that it wants,
// when it has taken the tick; otherwise the ghost goes on as any other in its state.
typedef bool GhostAct(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s);
typedef bool GhostGuard(const World *world, const Ghost *ghost);
typedef void GhostEnd(const Sim *sim, Ghost *ghost);

// director.c
void director_start(const Sim *sim);
void director_step(const Sim *sim);
void director_note_a_hit(World *world);
bool director_holds_back_crew(const World *world);
bool director_allows_attack(const World *world);

// spawn.c
void spawn_start(const Sim *sim);
void spawn_crowd(const Sim *sim, uint32_t count);
void spawn_step(const Sim *sim);
Ghost *spawn_extra(const Sim *sim, GhostKind kind, Vec2 near_m); // NULL when there is no slot
// Raises the level's boss of this kind once the player is near and in sight of the place, or NULL.
Ghost *spawn_boss(const Sim *sim, ThingKind place, GhostKind kind);
GhostEnd spawn_replace;
bool place_is_unseen(const World *world, Vec2 at_m); // hidden, behind the player, or far off

// ghost.c
const GhostTuning *ghost_tuning(const World *world, const Ghost *ghost);
GhostGuard ghost_is_guarded;
void ghost_enter(Ghost *ghost, GhostState state, float seconds);
void ghost_put(World *world, Ghost *ghost, Vec2 at_m);
void ghost_stagger(const Sim *sim, Ghost *ghost, float seconds);
void ghost_turn_toward(Ghost *ghost, Vec2 direction);
Vec2 ghost_head(Ghost *ghost, Vec2 direction, float speed_m_s); // turns, and gives the velocity
float ghost_full_speed_m_s(const World *world, const Ghost *ghost);
void ghosts_step(const Sim *sim);
static inline uint32_t ghost_object(const World *world, const Ghost *ghost) {
    return FIRST_GHOST_OBJECT + (uint32_t)(ghost - world->ghosts);
}
static inline void ghost_report(const Sim *sim, EventKind kind, const Ghost *ghost) {
    emit(sim, kind, ghost->id, 0, ghost->at_m);
}
// Spreads work that need not be done every tick over the ghosts.
static inline bool ghost_may_think(const World *world, const Ghost *ghost) {
    return ((uint32_t)world->tick + ghost->id) % (TICKS_PER_S / 2) == 0;
}

// steer.c: the last four give the direction to move in, or zero.
void steer_refresh_fields(const Sim *sim);
void steer_refresh_chase(World *world);
float steer_route_m(const World *world, Vec2 from_m); // to the player, by the chase field
Vec2 steer_wander(const Sim *sim, Ghost *ghost);
Vec2 steer_hunt(const Sim *sim, Ghost *ghost);
Vec2 steer_away(const Sim *sim, Ghost *ghost);
Vec2 steer_errand(const Sim *sim, Ghost *ghost);

// lair.c: hiding in a picture or under the sand.
void lairs_start(const Sim *sim);
Vec2 lair_mouth_m(const Level *level, int32_t lair);
bool lair_is_free(const World *world, int32_t lair);
void lair_move_to(const Sim *sim, Ghost *ghost, int32_t lair); // unseen, from another lair
void lair_slip_in(const Sim *sim, Ghost *ghost);               // to `ghost->lair`, where it is
void lair_stir(const Sim *sim, Ghost *ghost);
// Takes a ghost from HIDING to its way out. False in any other state.
bool lair_act(const Sim *sim, Ghost *ghost, Target target, float patience_s);

// thief.c, lurker.c and brute.c
GhostAct thief_act, lurker_act;
GhostEnd thief_destroyed;
GhostGuard lurker_is_guarded, brute_is_guarded;

// mate.c
void mate_wake(const Sim *sim);
GhostAct mate_act;
GhostGuard mate_is_guarded;
GhostEnd mate_defeated;

// captain.c
void captain_wake(const Sim *sim);
GhostAct captain_act;
GhostGuard captain_is_guarded;
GhostEnd captain_defeated;
bool captain_is_burrowed(const World *world);
void captain_struck(const Sim *sim, const Hole *hole); // by a shovel, while burrowed
