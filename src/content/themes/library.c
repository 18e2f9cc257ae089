#include "content/themes/theme.h"

const ThemeInfo LIBRARY_THEME = {.starts_with_shovel = false,
                                 .starts_with_detector = false,
                                 .words = {TR_LATER("ALL IN ORDER")}};
