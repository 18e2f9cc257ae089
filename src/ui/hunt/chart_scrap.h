// chart_scrap.h: a torn piece of the level's chart, with its landmarks and a cross. North is up,
// and nothing on it says where the player is.
#pragma once

#include "sim/snapshot.h"
#include "ui/canvas.h"

#define CHART_SCRAP_ASPECT 1.5f // width over height

void chart_scrap_draw(const Canvas *canvas, Rect rect, const Level *level,
                      const Directions *directions);
