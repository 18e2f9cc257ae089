// preview.h: puts the game on any of its screens without a player, for `overdue screen`. What is
// seen comes from the real screen code; a bot does whatever playing it takes to get there.
#pragma once

#include "game/app.h"
#include "scene/comfort.h"

// The names, from 0 until it gives NULL.
const char *preview_name(int index);

typedef struct {
    const char *name;
    const char *level;      // NULL: the one that the preview would choose
    const char *language;   // such as "de"; NULL is English
    const Comfort *comfort; // NULL: the usual
    bool by_touch;          // laid out for fingers
    SearchPath *search;     // as in AppDesc
} PreviewDesc;

// An app whose next frame shows the screen with its animations settled. NULL on failure.
App *preview_create(PreviewDesc desc, Error *error);
