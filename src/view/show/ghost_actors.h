// ghost_actors.h: gives each ghost of the snapshot a pose. Its state picks the clip, and the beam
// makes it recoil, stretch and crack.
#pragma once

#include "view/puppet.h"
#include "view/show/moment.h"

// What is remembered of a ghost from tick to tick, and for a moment after its end.
typedef struct {
    GhostSnapshot ghost; // its id is 0 in a free slot
    Clip clip;
    float clip_s, phase, phase_before;
    uint32_t left_frame; // of the clip before, which it is blending out of
    float burn, height_m, height_before_m;
    Timer dying;
} GhostActor;

typedef struct {
    GhostActor actors[SCENE_MAX_GHOSTS];
    const Puppet *puppets[GHOST_KIND_COUNT];
} GhostActors;

// The kind whose model has this name, or else the deckhand.
GhostKind ghost_kind_of_model(const char *name);

// Linear.
Vec3 ghost_hue(GhostKind kind);

// The middle of its chest, above the ground.
float ghost_heart_m(GhostKind kind);

void ghost_actors_start(GhostActors *ghosts, const Stage *stage);
void ghost_actors_tick(GhostActors *ghosts, const Tick *tick);

// Adds the ghosts, their lights, and sprites that belong behind them.
void ghost_actors_show(const GhostActors *ghosts, const Moment *moment);
