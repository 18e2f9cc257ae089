// staging.h: what a level's events and gates act out by themselves.
#pragma once

#include "level/level.h"

// The index of the prop with this id, or -1.
int32_t level_find_prop(const Level *level, uint32_t id);

// The index of the switch that gives a gate one of its inputs, or -1.
int32_t gate_switch(const Level *level, const Part *gate, int input);

// The shares of an apparition's time at which its story turns. Picture and sound both keep them.
#define PEEK_ARRIVES 0.35f
#define PEEK_STARTS 0.6f // at the sight of the player
#define PEEK_BOLTS 0.8f
#define BOO_RUSHES 0.65f

// How long after the first of an event's copies another sets off.
static inline float flight_lag_s(const LevelEvent *event, int copy) {
    return (float)copy * (event->action == SCRIPT_THROW ? 0.14f : 0.45f);
}

// How far a look must get to see an event's target: short of it, or it might hide itself.
Vec2 look_end_m(const Level *level, Vec2 eye_m, Vec2 target_m);

// Fills in Prop.transient. Such a prop cannot be used, so that nothing needed can go with it.
void level_mark_transient_props(Level *level);
