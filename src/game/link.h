// link.h: what a link to the browser's game may ask for. Its words come from a stranger, so they
// can name a campaign level or a generated one, and never a file.
#pragma once

#include "game/app.h"

// Sets the description's level and seed. Either text may be empty: a seed alone is a generated
// library, and nothing at all leaves the description as it is, as does a failure.
bool link_read(Arena *arena, const char *level, const char *seed, AppDesc *desc, Error *error);

// What follows AppDesc.link_prefix in a link to the level being played; NULL if none can name it.
const char *link_to_run(Arena *arena, const App *app);
