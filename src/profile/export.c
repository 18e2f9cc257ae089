#include "profile/export.h"

#include <string.h>

#include "profile/progress/progress_file.h"
#include "profile/progress/replay_store.h"
#include "profile/settings/settings_file.h"

#define PROGRESS_NAME "progress.ini"
#define SETTINGS_NAME "settings.ini"

typedef struct {
    Arena arena;
    ZipEntries entries;
    size_t bytes;
} Archive;

// Two replays of one record may both go in, so each has a folder by where it came from.
static void add(Archive *archive, const char *folder, const char *name, Bytes bytes) {
    const size_t header_bytes = 256;
    *ARRAY_PUSH(&archive->arena, &archive->entries) =
        (ZipEntry){arena_format(&archive->arena, "%s%s", folder, name), bytes};
    archive->bytes += bytes.size + header_bytes;
}

static bool add_stored(Archive *archive, const char *folder, const char *name, const char *path,
                       Error *error) {
    Bytes bytes;
    if (!file_exists(path)) return true;
    if (!file_read(&archive->arena, path, &bytes, error)) return false;
    add(archive, folder, name, bytes);
    return true;
}

static bool add_replays(Archive *archive, const Progress *progress, const char *folder,
                        Error *error) {
    Arena *arena = &archive->arena;
    bool read = true;
    for (uint32_t i = 0; read && i < progress->records.count && archive->bytes <= FILE_MAX_BYTES;
         i++) {
        const Record *record = &progress->records.items[i];
        const char *name = best_run_name(arena, record);
        read = add_stored(archive, "replays/", name, arena_format(arena, "%s/%s", folder, name),
                          error);
    }
    Paths offered = replay_store_offered(arena, folder);
    for (uint32_t i = 0; read && i < offered.count; i++)
        read = add_stored(archive, "offered/", path_stem(arena, offered.items[i]), offered.items[i],
                          error);
    return read;
}

bool export_write(const char *path, const Progress *progress, const Settings *settings,
                  const char *replay_folder, const ZipEntries *unsaved, Error *error) {
    Archive archive = {0};
    Arena *arena = &archive.arena;
    Ini chosen = save_file_blank(arena, &SETTINGS_FORMAT, SETTINGS_NAME);
    settings_write(NULL, settings, &chosen);
    add(&archive, "", PROGRESS_NAME, progress_bytes(progress, arena));
    add(&archive, "", SETTINGS_NAME, save_file_bytes(&SETTINGS_FORMAT, &chosen));
    for (uint32_t i = 0; i < unsaved->count; i++)
        add(&archive, arena_format(arena, "unsaved-%u/", i + 1), unsaved->items[i].name,
            unsaved->items[i].bytes);

    bool written = !replay_folder || add_replays(&archive, progress, replay_folder, error);
    // Better none than one that could not be imported.
    if (archive.bytes > FILE_MAX_BYTES)
        written = FAIL(error, "%s: would pass the limit of %d MB; move some old replays out of %s",
                       path, FILE_MAX_BYTES >> 20, replay_folder);
    written = written && file_write(path, zip_write(arena, &archive.entries), error);
    arena_free(arena);
    return written;
}

// Entries go by their last names, since whoever packs the folder again adds one above them.
static bool read_archive(Arena *arena, const char *path, Bytes bytes, Export *out, Error *error) {
    ZipEntries entries;
    bool read = zip_read(arena, path, bytes, FILE_MAX_BYTES, &entries, error);
    for (uint32_t i = 0; read && i < entries.count; i++) {
        ZipEntry entry = {path_name(entries.items[i].name), entries.items[i].bytes};
        const char *place = arena_format(arena, "%s: %s", path, entry.name);
        if (strcmp(entry.name, PROGRESS_NAME) == 0)
            read =
                save_file_parse(arena, &PROGRESS_FORMAT, place, entry.bytes, &out->progress, error);
        else if (strcmp(entry.name, SETTINGS_NAME) == 0)
            read =
                save_file_parse(arena, &SETTINGS_FORMAT, place, entry.bytes, &out->settings, error);
        else if (best_run_name_is_valid(entry.name))
            *ARRAY_PUSH(arena, &out->replays) = entry;
    }
    return read && (out->progress.arena ||
                    FAIL(error, "%s: has no " PROGRESS_NAME " in it, so it is no export", path));
}

bool export_read(Arena *arena, const char *path, Export *out, Error *error) {
    Bytes bytes;
    *out = (Export){.settings = ini_empty(arena, path)};
    if (!file_read(arena, path, &bytes, error)) return false;
    if (zip_recognise(bytes)) return read_archive(arena, path, bytes, out, error);
    if (!save_file_parse(arena, &PROGRESS_FORMAT, path, bytes, &out->progress, error)) return false;
    out->settings = out->progress;
    return true;
}
