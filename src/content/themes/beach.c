#include "content/themes/theme.h"

const ThemeInfo BEACH_THEME = {
    .starts_with_shovel = true, .starts_with_detector = true, .words = {TR_LATER("SALVAGED")}};
