// link.h: what a link to the browser's game may ask for. Its words come from a stranger, so they
// can name a campaign level or a generated one, and never a file.
#pragma once

#include "game/app.h"

// Sets the description's level and seed. Either text may be empty: a seed alone is a generated
// library, and nothing at all leaves the description as it is, as does a failure, whose
// message is in English for app_tell.
bool link_read(Arena *arena, const char *level, const char *seed, AppDesc *desc, Error *error);
