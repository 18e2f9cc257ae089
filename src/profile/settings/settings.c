#include "profile/settings/settings.h"

#include <string.h>

Settings settings_default(void) {
    Settings settings;
    // Its padding too, since a line that changes several fields compares them as bytes.
    memset(&settings, 0, sizeof settings);
    settings.bindings = DEFAULT_BINDINGS;
#define OPTION(type, field, usual, ...) memcpy(&settings.field, &(type){usual}, sizeof(type));
#define MEMBER(field, usual, ...) settings.field = (usual);
#include "profile/settings/option_table.h"
    return settings;
}

const char *difficulty_title(Difficulty difficulty) {
    static const char *const TITLES[DIFFICULTY_COUNT] = {[DIFFICULTY_STORY] = TR_LATER("Story"),
                                                         [DIFFICULTY_NORMAL] = TR_LATER("Normal"),
                                                         [DIFFICULTY_NIGHTMARE] =
                                                             TR_LATER("Nightmare")};
    return TITLES[difficulty];
}
