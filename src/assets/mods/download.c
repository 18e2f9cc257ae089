#include "assets/mods/download.h"

#include "os/file.h"

static float arrived_share = 1;

void download_set_share(float share) { arrived_share = share; }

float download_share(void) { return arrived_share; }

bool download_awaits(const char *path) { return !download_is_complete() && !file_exists(path); }
