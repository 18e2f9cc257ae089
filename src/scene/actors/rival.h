// rival.h: the player's best run, as a faint librarian with a flashlight. She casts no light or
// shadow, and fades away when she is close, so that she never hides anything.
#pragma once

#include "scene/actors/draw_context.h"

// `librarian` may be NULL.
void rival_draw(const MorphModel *librarian, const PlayerSnapshot *rival,
                const DrawContext *context);
