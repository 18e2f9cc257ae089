// prop_instances.h: places the level's models.
#pragma once

#include "scene/geometry/level_geometry.h"

// With its picture or its lettering.
void instance_prop(LevelGeometry *geometry, const Prop *prop);

// A fence or railing: its model, over and over along the line.
void instance_wall(LevelGeometry *geometry, const Wall *wall);

// Rows of books on each open face of a shelf cell, or a panel where a run of them ends.
void instance_shelf(LevelGeometry *geometry, int x, int y);
