// beams.h: every way that mirrors can bring light to a sensor, traced once by the sim's own rule.
// A fixed beam's ways become the graph's routes, and a flashlight's become stands of the sensor.
#pragma once

#include "check/logic/graph.h"

void beams_find(Graph *graph);
