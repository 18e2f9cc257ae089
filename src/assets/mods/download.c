#include "assets/mods/download.h"

void download_set_share(SearchPath *search, float share) { search->awaited_share = 1 - share; }

float download_share(const SearchPath *search) { return search ? 1 - search->awaited_share : 1; }

bool download_is_complete(const SearchPath *search) {
    return !search || search->awaited_share <= 0;
}

bool download_awaits(const SearchPath *search, const char *path) {
    return !download_is_complete(search) && !file_exists(path);
}
