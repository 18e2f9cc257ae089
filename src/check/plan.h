// plan.h: the steps that win a level, from its start or from any moment of a run. They come from
// the same search that level_check uses, so a level that passes has a plan from every state that a
// player can get into. A plan never says where a hidden thing is: only when to go and find it.
//
// Between steps, walk by the shortest way that is open. Doors open as they are approached. A
// spectral barrier always counts as open: beam it, and step on. Keep off plates on the way.
#pragma once

#include "sim/snapshot.h"

// The comments say what `index` is of, and when the step is done.
typedef enum {
    STEP_TAKE,     // a thing, buried, stashed or in the open: it is taken
    STEP_OPEN,     // a thing, which is a door: it opens
    STEP_USE,      // a part, which is a switch: its prop has been used once
    STEP_LIGHT,    // a prop, which is a dead lamp: it is lit
    STEP_BEAM,     // a part (sensor, ink or spectral barrier): it is on. `aim_m` may be a mirror
    STEP_TURN,     // a part, which is a mirror: its `step`, modulo its `count`, is `turns`
    STEP_LIFT,     // a part, which is a load: it is carried
    STEP_PLACE,    // a part (socket or plate): the load that was carried is in it or on it
    STEP_PUT_DOWN, // a part, which is the load that is carried: it is on the ground
    STEP_GO,       // nothing: the player is at `stand_m`, which may be on a plate or in an area
    STEP_CREW,     // a part, which is a named ghost: it is destroyed
    STEP_AWAIT,    // a part (kills, or the tide): it is on
    STEP_EVENT,    // an event: it has happened, which takes only time
    STEP_REST,     // nothing: stay at `stand_m` for `wait_s`, while what is timed runs out
    STEP_BOSS,     // a thing that a boss rises from: the boss is beaten
    STEP_LEAVE,    // a thing, which is the exit
    STEP_KIND_COUNT
} StepKind;

typedef struct {
    uint8_t kind; // StepKind
    bool hurried; // something timed is running: do it at once, and do not plan again before it
    uint32_t index;
    int32_t turns;
    float wait_s;
    Vec2 stand_m; // a spot of the walk map that it can be done from; for what is hidden, only near
    Vec2 aim_m;   // what to face from there
} PlanStep;

typedef struct {
    bool wins; // otherwise there are no steps
    ARRAY(PlanStep) steps;
} Plan;

typedef struct Planner Planner;

// Studies the level once, which takes about as long as checking it. The level must have one start
// and one exit, and outlive the planner.
Planner *planner_create(Arena *arena, const Level *level);

// For the first player, from `now`, or from the start when that is NULL. Whatever is timed is taken
// to have run out. Only what leads to the win is planned: optional finds are left to the caller.
// A barrier may still be opening when the step after it begins. The steps are in `arena`.
Plan planner_plan(Planner *planner, Arena *arena, const Snapshot *now);
