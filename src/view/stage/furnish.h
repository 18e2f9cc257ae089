// furnish.h: stands the level's models on the stage.
#pragma once

#include "view/stage/stage.h"

// With its picture or its lettering.
void furnish_prop(Stage *stage, const Prop *prop);

// A fence or railing: its model, over and over along the line.
void furnish_wall(Stage *stage, const Wall *wall);

// Rows of books on each open face of a shelf cell, or a panel where a run of them ends.
void furnish_shelf(Stage *stage, int x, int y);
