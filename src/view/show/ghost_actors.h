// ghost_actors.h: gives each ghost of the snapshot a pose. Its state picks the clip, and the beam
// makes it recoil, stretch and crack.
#pragma once

#include "view/show/moment.h"
#include "view/show/playhead.h"

// What is remembered of a ghost from tick to tick, and for a moment after its end.
enum { MAX_GHOST_ACTORS = 48 }; // the living, and those still fading away

typedef struct {
    GhostSnapshot ghost; // its id is 0 in a free slot
    Playhead playhead;
    float burn, tell;
    float hidden, hidden_before; // how far it is into its lair, 0 to 1
    Vec3 lair_offset_m;          // from where it would otherwise stand
    float height_m, height_before_m;
    bool parrying; // the beam is on its guard
    float parry;   // the same, smoothed
    Timer dying;
} GhostActor;

typedef struct {
    GhostActor actors[MAX_GHOST_ACTORS];
    const Puppet *puppets[GHOST_KIND_COUNT]; // NULL for a kind that the level does not have
    mat4s deckhand_fit;                      // brings a level's own model to a deckhand's size
} GhostActors;

void ghost_actors_start(GhostActors *ghosts, const Stage *stage);
void ghost_actors_tick(GhostActors *ghosts, const Tick *tick);

// Adds the ghosts, their lights, and sprites that belong behind them.
void ghost_actors_show(const GhostActors *ghosts, const Moment *moment);

// Adds the sprites that belong in front of them.
void ghost_actors_show_parries(const GhostActors *ghosts, const Moment *moment);
