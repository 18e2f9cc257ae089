// weather.h: when lightning strikes. It depends on the tick alone, so picture and sound agree
// without speaking to each other.
#pragma once

#include "level/level.h"

// True on the tick that a strike begins; never in a level without a storm.
bool weather_lightning(const Level *level, int32_t tick);

// How bright the sky is, 0 to 1, this long after a strike began. It flashes only twice, which
// stays under the three flashes a second that are safe to watch.
float lightning_brightness(float since_s);
