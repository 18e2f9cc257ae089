// steps.h: the kinds of step that a plan is made of.
#pragma once

// The comments say what a PlanStep's `index` is of, and when the step is done.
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
    STEP_DIG,      // a part, which is a dig: it is on
    STEP_AWAIT,    // a part (kills, or the tide): it is on
    STEP_EVENT,    // an event: it has happened, which takes only time
    STEP_REST,     // nothing: stay at `stand_m` for `wait_s`, while what is timed runs out
    STEP_BOSS,     // a thing that a boss rises from: the boss is beaten
    STEP_LEAVE,    // a thing, which is the exit
    STEP_KIND_COUNT
} StepKind;
