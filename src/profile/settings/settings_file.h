// settings_file.h: Settings as the text of settings.ini, which people also edit by hand.
// docs/saves.md has the format.
#pragma once

#include "profile/files/save_file.h"
#include "profile/settings/settings.h"

extern const SaveFormat SETTINGS_FORMAT;

// Changes those settings that the document gives. A bad value or an unknown key costs only itself,
// and a complaint, which is kept in the document's arena.
void settings_read(Settings *settings, const Ini *ini, Warnings *complaints);

// Sets what has changed from `before` to `now`, and gives what the document lacks its usual value.
// So what was edited by hand or by another game meanwhile stays, and so does what the command line
// overrode. With no `before`, everything is set.
void settings_write(const Settings *before, const Settings *now, Ini *ini);

bool settings_differ(const Settings *a, const Settings *b);

bool settings_save(const Settings *before, const Settings *now, const char *path, Error *error);
