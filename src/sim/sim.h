// sim.h: the rules. A run is a pure function of level, options and commands at 60 ticks a second,
// and gives the same bits under every compiler. A tick uses no I/O, heap or clock, and no libm
// beyond sqrtf.
//
// All that changes in a run is in its World, which is small and holds no pointers. A Sim is a World
// with the large caches that follow from it and the level.
#pragma once

#include "base/timer.h"
#include "sim/events.h"
#include "sim/options.h"
#include "sim/snapshot.h"

typedef struct Sim Sim;
typedef struct World World;

// It lives in the arena, and can be started any number of times.
Sim *sim_create(Arena *arena);

// The level must outlive the run.
void sim_start(Sim *sim, const Level *level, SimOptions options);

// One tick, with a command for each player; `events` is refilled. Does nothing once the run has an
// outcome.
void sim_step(Sim *sim, const Command *commands, Events *events);

void sim_snapshot(const Sim *sim, Snapshot *out);
void sim_debug_snapshot(const Sim *sim, DebugSnapshot *out);

// Of all that can affect a later tick.
uint64_t sim_hash(const Sim *sim);

// For rolling back. A saved World takes sim_world_bytes(), and can be restored to any Sim that was
// started on the same level.
size_t sim_world_bytes(void);
void sim_save(const Sim *sim, World *out);
void sim_restore(Sim *sim, const World *saved);

// A copy of the sim's level whose start is as near to a place as there is room. It shares all but
// its things with that level.
const Level *sim_level_started_at(const Sim *sim, Arena *arena, Vec2 wanted_m, float yaw_rad);

// For measuring the rules: fills a run that has just started with up to SIM_MAX_CROWD ghosts,
// spread evenly and all sent after the player. They are kept in the arena, so such a run cannot be
// saved, and a snapshot shows only the first MAX_GHOSTS of them.
enum { SIM_MAX_CROWD = 1000 };
void sim_add_crowd(Sim *sim, Arena *arena, uint32_t ghost_count);
