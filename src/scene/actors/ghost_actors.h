// ghost_actors.h: gives each ghost of the snapshot a pose. Its state picks the clip, and the beam
// makes it recoil, stretch and crack.
#pragma once

#include "scene/actors/animator.h"
#include "scene/actors/draw_context.h"
#include "scene/actors/ghost_models.h"

// What is remembered of a ghost from tick to tick, and for a moment after its end.
enum { MAX_GHOST_ACTORS = 48 }; // the living, and those still fading away

typedef struct {
    GhostSnapshot ghost; // its id is 0 in a free slot
    Animator animator;
    float burn, tell;
    float hidden, hidden_before; // how far it is into its lair, 0 to 1
    Vec3 lair_offset_m;          // from where it would otherwise stand
    float height_m, height_before_m;
    bool parrying; // the beam is on its guard
    float parry;   // the same, smoothed
    int still;     // the pose that it is held in
    Timer dying;
    bool bowled; // over, by what destroyed it
} GhostActor;

typedef struct {
    GhostActor actors[MAX_GHOST_ACTORS];
    GhostModel of_kind[GHOST_KIND_COUNT]; // zeroed for a kind that the level does not have
    GhostModel of_part[LEVEL_MAX_PARTS];  // of the named ghosts that have one
    bool held;                            // those that are bursting stay as they are
} GhostActors;

void ghost_actors_start(GhostActors *ghosts, const LevelGeometry *geometry);
void ghost_actors_tick(GhostActors *ghosts, const TickContext *tick);

// Adds the ghosts, their lights, and sprites that belong behind them.
void ghost_actors_draw(const GhostActors *ghosts, const DrawContext *context);

// Adds the sprites that belong in front of them.
void ghost_actors_draw_parries(const GhostActors *ghosts, const DrawContext *context);
