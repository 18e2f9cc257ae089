// builders.h: each theme has a builder, NAME_draw(), which draws a whole level on a draft.
#pragma once

#include "content/themes/theme.h"
#include "generate/menace.h"

// False when the dice left no room for something that a level needs.
typedef bool ThemeBuilder(Draft *draft, const Menace *menace);

#define BUILDER_DECLARATION(NAME, name) ThemeBuilder name##_draw;
THEME_LIST(BUILDER_DECLARATION)
