// debug.h: draws what the rules see: the grid, bounding boxes, the four sectors and buried things.
#pragma once

#include "view/show/moment.h"

void debug_show(const DebugSnapshot *debug, const Moment *moment);
