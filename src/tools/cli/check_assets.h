// check_assets.h: reads the models, pictures and sounds that a level names, as the game would.
#pragma once

#include "assets/mods/search_path.h"
#include "check/check.h"

// Adds a problem for each that is missing, and for each of a mod's that cannot be read.
void check_assets(Arena *arena, const SearchPath *search, const Level *level, Problems *problems);
