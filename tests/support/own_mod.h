// own_mod.h: a small mod whose level has one of everything of its own, in the folder of files.h.
#pragma once

#include "level/level_file.h"
#include "support/drawn_map.h"

// These make any folders on the way, and give the path of the file or of the level.
const char *own_mod_put(const char *name, const char *text);
const char *own_mod_write(const char *folder);

// Fails the test on an error or a warning.
Level own_mod_level(const char *path);
