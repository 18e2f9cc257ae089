// preview.h: puts the game on any of its screens without a player, for `overdue screen`. What is
// seen comes from the real screen code; a bot does whatever playing it takes to get there.
#pragma once

#include "app/app.h"

// The names, from 0 until it gives NULL.
const char *preview_name(int index);

// An app whose next frame shows the screen with its animations settled. `level` replaces the one
// that the preview would choose, or is NULL. NULL on failure.
App *preview_create(const char *name, const char *level, Error *error);
