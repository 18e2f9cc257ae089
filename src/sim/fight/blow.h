// blow.h: harm done to ghosts all at once, by a trap, a keg or a slam, and the end of a ghost.
#pragma once

#include "sim/context.h"

typedef struct {
    KillHow how;
    const Player *player; // whose doing it is, or NULL
    float beam_s;         // it hurts as much as this long in the beam
    float stagger_s;
    float push_m_s; // away from where it falls
} Blow;

// Its slot is empty afterwards: `ghost->id` is 0. A boss only begins to fall. `player` may be NULL.
void ghost_destroy(const Sim *sim, Ghost *ghost, KillHow how, const Player *player);

// Is it out in the open within this distance, with nothing between?
bool blow_reaches(const Sim *sim, const Ghost *ghost, Vec2 at_m, float radius_m);

// A guard is no help against it. False when the ghost's kind shrugs it off.
bool blow_strike(const Sim *sim, Ghost *ghost, Vec2 from_m, Blow blow);

// Strikes all that it reaches, and gives their number.
int blow_strike_around(const Sim *sim, Vec2 at_m, float radius_m, Blow blow);
