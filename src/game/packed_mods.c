#include "game/packed_mods.h"

#include <string.h>

#include "assets/mods/archive.h"
#include "assets/mods/installed.h"
#include "assets/mods/mods.h"
#include "level/level_file.h"
#include "level/pack.h"

Bytes entered_packed_mod(Arena *arena, const SearchPath *search) {
    Bytes bytes = {0};
    const char *path = archive_bundle_of(arena, search, mods_entered(search));
    if (path) file_read(arena, path, &bytes, &(Error){0});
    return bytes;
}

static bool holds(const char *path, Bytes wanted) {
    Arena scratch = {0};
    Bytes bytes;
    bool same = file_size(path) == wanted.size && file_read(&scratch, path, &bytes, &(Error){0}) &&
                bytes.size == wanted.size && memcmp(bytes.data, wanted.data, bytes.size) == 0;
    arena_free(&scratch);
    return same;
}

static const char *find_installed(Arena *arena, const SearchPath *search, const Level *level) {
    Writer packed = {arena};
    level_pack(level, &packed);
    Paths files = installed_packed_files(arena, search);
    for (uint32_t f = 0; f < files.count; f++) {
        Manifest manifest;
        level_read_mod(arena, search, files.items[f], &manifest, &(Error){0});
        for (uint32_t i = 0; i < manifest.levels.count; i++)
            if (holds(manifest.levels.items[i].path, writer_bytes(&packed)))
                return manifest.levels.items[i].path;
    }
    return NULL;
}

bool replay_enter_mod(SearchPath *search, const char *path, const Replay *replay, Error *error) {
    Arena scratch = {0};
    bool carries = replay->mod.size > 0;
    const char *found = carries ? archive_open_within(&scratch, search, path, replay->mod, error)
                                : find_installed(&scratch, search, &replay->level);
    if (found) level_enter_mod(search, found);
    arena_free(&scratch);
    return found || !carries;
}
