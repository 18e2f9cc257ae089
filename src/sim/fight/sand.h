// sand.h: the shovel as a weapon. A full hole trips a ghost that plods, and flung sand drives out
// one that hides in the sand nearby.
#pragma once

#include "sim/context.h"

void holes_trip(const Sim *sim, Ghost *ghost);
void sand_fling(const Sim *sim, Vec2 from_m);
