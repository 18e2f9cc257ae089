// plan.h: the steps that win a level, from its start or from any moment of a run. They come from
// the same search that level_check uses, so a level that passes has a plan from every state that a
// player can get into. A plan never says where a hidden thing is: only when to go and find it.
//
// Between steps, walk by the shortest way that is open. Doors open as they are approached. A
// spectral barrier always counts as open: beam it, and step on. Keep off plates on the way.
#pragma once

#include "check/steps.h"
#include "sim/snapshot.h"

typedef struct {
    uint8_t kind; // StepKind
    bool hurried; // something timed is running: do it at once, and do not plan again before it
    uint32_t index;
    int32_t turns;
    float wait_s;
    Vec2 stand_m; // a spot of the walk map that it can be done from; for what is hidden, only near
    Vec2 aim_m;   // what to face from there
    bool looks;   // a STEP_GO is done only once the player faces `aim_m`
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
