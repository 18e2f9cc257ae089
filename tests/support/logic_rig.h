// logic_rig.h: a SimRig's level with parts in it, and a player who does just what a plan says.
#pragma once

#include "check/plan.h"
#include "support/sim_rig.h"

enum { SIGNAL_A = 1, SIGNAL_B, SIGNAL_C, SIGNAL_D, SIGNAL_E, LOGIC_RIG_SIGNALS = 64 };

// Its signals are named "a", "b" and so on.
SimRig *logic_rig_open(Theme theme, int width, int height);

// A part's id is 100 + its index. What these give is valid until the next part is added.
Part *logic_rig_part(SimRig *rig, PartKind kind, Signal sends, float x, float y);
Part *logic_rig_switch(SimRig *rig, SwitchMode mode, Signal sends, float x, float y);
Part *logic_rig_gate(SimRig *rig, GateMode mode, Signal sends, Signal first, Signal second);
// A wall from north to south through column `x`, with a barrier in row `y`.
Part *logic_rig_barrier(SimRig *rig, BarrierMode mode, Signal when, int x, int y);
// Sends when the player comes into an area.
void logic_rig_trigger(SimRig *rig, Signal sends, Box2 area_m);
Prop *logic_rig_lamp(SimRig *rig, float x, float y); // dead
Prop *logic_rig_desk(SimRig *rig, float x, float y);

// By the shortest open way, and round plates where there is one. False when it does not get there.
bool logic_rig_go(SimRig *rig, Vec2 goal_m);

// Faces a place, and presses Use or holds the beam for a second and a half.
void logic_rig_use(SimRig *rig, Vec2 at_m);
void logic_rig_beam(SimRig *rig, Vec2 at_m);

// Plans once from the present, and follows that at a walk, never looking back. It takes only things
// that lie in the open. True when the run is won.
bool logic_rig_follow_plan(SimRig *rig, Planner *planner);
