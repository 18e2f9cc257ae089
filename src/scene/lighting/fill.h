// fill.h: the light that comes from no one place: the night, what has bounced about from each lamp,
// and the warmth of a lit room. It is kept for each cell.
#pragma once

#include "scene/lighting/lighting.h"

// Makes the lighting's fill and its sources, from its lamps.
void fill_from_lamps(Lighting *lighting, Arena *arena);

// A lamp's bounced light goes wherever its rays do, and further. So, away from the lamp, a source
// with no fill gives no light at all, which spares most of the rays that a wall would stop.
bool source_may_light(const Lighting *lighting, const LightSource *source, CellBox cells);
