#include "content/themes/theme.h"

#define NAME_OF(NAME, name) #name,
const char *const THEME_NAMES[THEME_COUNT] = {THEME_LIST(NAME_OF)};

#define ROW_OF(NAME, name) &NAME##_THEME,
static const ThemeInfo *const ROWS[THEME_COUNT] = {THEME_LIST(ROW_OF)};

const ThemeInfo *theme_info(Theme theme) { return ROWS[theme]; }
