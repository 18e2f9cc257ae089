// Stands in for the readers in load/tiled, which need expat, cJSON, zlib and zstd.
#include "assets/formats/tiled.h"

bool tiled_load(Arena *arena, const SearchPath *search, const char *path, TiledMap *out,
                Error *error) {
    (void)arena, (void)search, (void)out;
    return FAIL(error,
                "%s: a browser opens packed levels (.ovl), replays (.ovr) and exports (.ini); ask "
                "its maker for the file that 'overdue pack' makes",
                path);
}
