// Each archive has a slot in the cache, named by its path and stamp: SLOT/.source holds the path,
// and SLOT/NAME the mod.
#include "assets/mods/archive.h"

#include <inttypes.h>
#include <string.h>

#include "assets/mods/bundle.h"
#include "assets/mods/mods.h"
#include "base/ascii.h"
#include "os/environment.h"
#include "os/lock.h"

#define SOURCE_FILE ".source"

bool archive_recognise(const char *path) {
    // Whoever opens an .ovl is promised the game's own forms, which a renamed .zip need not hold.
    return file_starts_with(path, BUNDLE_MAGIC) ||
           (!text_ends_with(path, ".ovl") && file_starts_with(path, ZIP_MAGIC));
}

static const char *slot_name(Arena *arena, const char *source) {
    return arena_format(arena, "%016" PRIx64 "-%016" PRIx64,
                        bytes_hash(BYTES_HASH_START, bytes_of_text(source)), file_stamp(source));
}

static const char *source_of(Arena *arena, const char *slot) {
    Bytes bytes;
    return file_read(arena, arena_format(arena, "%s/" SOURCE_FILE, slot), &bytes, &(Error){0})
               ? (const char *)bytes.data
               : NULL;
}

void archive_prune(const SearchPath *search) {
    if (!search->cache_folder) return;
    Arena scratch = {0};
    Paths slots = folder_list(&scratch, search->cache_folder);
    for (uint32_t i = 0; i < slots.count; i++) {
        const char *source = source_of(&scratch, slots.items[i]);
        if (source && !text_starts_with(path_name(slots.items[i]), slot_name(&scratch, source)))
            folder_remove(slots.items[i]);
    }
    arena_free(&scratch);
}

static bool write_files(Arena *scratch, const char *folder, const ZipEntries *files, Error *error) {
    bool written = folder_make(folder, 0700, error);
    for (uint32_t i = 0; written && i < files->count; i++) {
        const char *path = arena_format(scratch, "%s/%s", folder, files->items[i].name);
        written = folder_make(path_beside(scratch, path, "."), 0700, error) &&
                  file_write(path, files->items[i].bytes, error);
    }
    return written;
}

// A slot appears whole or not at all, though another game may be filling the same one.
static bool fill_slot(Arena *scratch, const char *slot, const char *name, const char *source,
                      const ZipEntries *files, Error *error) {
    const char *draft = arena_format(scratch, "%s.%ld", slot, process_id());
    Error cause = {0};
    if (folder_make(draft, 0700, &cause) &&
        file_write(arena_format(scratch, "%s/" SOURCE_FILE, draft), bytes_of_text(source),
                   &cause) &&
        write_files(scratch, arena_format(scratch, "%s/%s", draft, name), files, &cause))
        file_rename(draft, slot, &cause);
    folder_remove(draft);
    return folder_exists(slot) || FAIL(error, "%s: cannot be unpacked: %s", source, cause.message);
}

static bool read_files(Arena *scratch, const char *path, Bytes bytes, ZipEntries *out,
                       Error *error) {
    if (bytes.size > 0) return bundle_read(scratch, path, bytes, out, error);
    return file_read(scratch, path, &bytes, error) &&
           (bundle_recognise(bytes) ? bundle_read : zipped_mod_read)(scratch, path, bytes, out,
                                                                     error);
}

const char *archive_open_within(Arena *arena, const SearchPath *search, const char *path,
                                Bytes bundle, Error *error) {
    if (!search || !search->cache_folder) {
        error_set(error, "%s: there is nowhere to unpack it; set HOME or XDG_CACHE_HOME", path);
        return NULL;
    }
    Arena scratch = {0};
    const char *source = path_absolute(&scratch, path), *name = path_stem(&scratch, source);
    if (!name[0] || name[0] == '.') name = "mod";
    const char *slot =
        arena_format(&scratch, "%s/%s", search->cache_folder, slot_name(&scratch, source));
    bool is_there = folder_exists(slot);
    ZipEntries files;
    if (!is_there && read_files(&scratch, path, bundle, &files, error)) {
        archive_prune(search);
        is_there = fill_slot(&scratch, slot, name, source, &files, error);
    }
    const char *mod = is_there ? arena_format(arena, "%s/%s", slot, name) : NULL;
    arena_free(&scratch);
    return mod ? mod_root(arena, mod) : NULL;
}

const char *archive_open(Arena *arena, const SearchPath *search, const char *path, Error *error) {
    return archive_open_within(arena, search, path, (Bytes){0}, error);
}

const char *archive_bundle_of(Arena *arena, const SearchPath *search, const char *mod) {
    const char *slot = mod ? mod_cache_slot(arena, search, mod) : NULL;
    const char *source = slot ? source_of(arena, slot) : NULL;
    return source && file_starts_with(source, BUNDLE_MAGIC) ? source : NULL;
}
