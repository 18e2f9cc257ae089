// sim.h: the rules. A run is a pure function of level, options and commands at 60 ticks a second,
// and gives the same bits under every compiler. There is no I/O, heap, clock or libm beyond sqrtf.
#pragma once

#include "base/timer.h"
#include "sim/events.h"
#include "sim/snapshot.h"

// Goes up whenever the same commands would give another run.
enum { RULES_VERSION = 3 };

typedef enum {
    DIFFICULTY_NORMAL,
    DIFFICULTY_STORY,
    DIFFICULTY_NIGHTMARE,
    DIFFICULTY_COUNT
} Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

// Everything besides the level and the commands that affects a run.
typedef struct {
    uint64_t seed;
    uint8_t difficulty; // Difficulty
    bool no_tide;       // the sea stays out, and the time limit only sets the bonus
} SimOptions;

// Holds no pointers, so it can be copied. It is large: allocate sim_world_bytes() for it.
typedef struct World World;
size_t sim_world_bytes(void);

// Every later call must be given the same level.
void sim_start(World *world, const Level *level, SimOptions options);

// For measuring the rules: fills a world that has just started with up to SIM_MAX_CROWD deckhands,
// spread evenly and all sent after the player. A snapshot shows only the first MAX_GHOSTS of them.
enum { SIM_MAX_CROWD = 1000 };
void sim_add_crowd(World *world, const Level *level, uint32_t ghost_count);

// One tick; `events` is refilled. Does nothing once the run has an outcome.
void sim_step(World *world, const Level *level, Command command, Events *events);

void sim_snapshot(const World *world, const Level *level, Snapshot *out);
void sim_debug_snapshot(const World *world, const Level *level, DebugSnapshot *out);

// The nearest place to `wanted_m` with room to stand. False when the level has none.
bool sim_find_footing(const World *world, const Level *level, Vec2 wanted_m, Vec2 *out_m);

// Of all that can affect a later tick.
uint64_t sim_hash(const World *world);
