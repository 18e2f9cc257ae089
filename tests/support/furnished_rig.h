// furnished_rig.h: the game's own furniture and lamps, in a SimRig's level.
#pragma once

#include "support/sim_rig.h"

Prop *sim_rig_furniture(SimRig *rig, const char *model, float x, float y);
void sim_rig_dead_lamp(SimRig *rig, float x, float y);
Part *sim_rig_logic_part(SimRig *rig, PartKind kind, float x, float y);

// Beams a lamp until it is lit, and then waits for the battery.
void sim_rig_kindle(SimRig *rig, uint32_t prop);
