// download.h: in a browser the game starts with only the files of the title and the first level,
// and the rest arrive later. Until they have, a missing file is no fault and must not be remembered
// as missing. Anywhere else the download is complete from the start.
#pragma once

#include "assets/mods/search_path.h"

// For the platform: 0 to 1, and 1 only when every file is in place.
void download_set_share(SearchPath *search, float share);

float download_share(const SearchPath *search);
bool download_is_complete(const SearchPath *search);

// Is this file absent, with more still to come?
bool download_awaits(const SearchPath *search, const char *path);
