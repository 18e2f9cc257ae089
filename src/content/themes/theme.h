// theme.h: every theme, a row each. Other code asks a theme's row, and never which theme it is.
#pragma once

#include "content/translatable.h"

#include <stdbool.h>

// The order is stored in packed levels: add at the end. A row makes THEME_NAME, and asks for
// NAME_THEME in a file of this folder. The second column is the name in Tiled and in JSON.
#define THEME_LIST(ROW)                                                                            \
    ROW(LIBRARY, library)                                                                          \
    ROW(BEACH, beach)

#define THEME_ENUMERATOR(NAME, name) THEME_##NAME,
typedef enum { THEME_LIST(THEME_ENUMERATOR) THEME_COUNT } Theme;

#define DEFAULT_THEME THEME_LIBRARY

typedef struct {
    // The player has these from the start, unless the level has one to find.
    bool starts_with_shovel, starts_with_detector;
    struct {
        const char *verdict;
    } words;
} ThemeInfo;

#define THEME_DECLARATION(NAME, name) extern const ThemeInfo NAME##_THEME;
THEME_LIST(THEME_DECLARATION)

extern const char *const THEME_NAMES[THEME_COUNT];

const ThemeInfo *theme_info(Theme theme);
