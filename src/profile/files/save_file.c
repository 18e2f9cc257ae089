#include "profile/files/save_file.h"

#include <string.h>

#include "os/file.h"
#include "os/lock.h"
#include "profile/files/folders.h"

#define SEAL "end"

typedef enum { TEXT_GOOD, TEXT_MISSING, TEXT_DAMAGED, TEXT_NEWER, TEXT_UNREADABLE } Condition;

// The file or its backup, as it was found.
typedef struct {
    Condition condition;
    Bytes bytes;
    Ini ini; // without its seal
} Found;

// The seal may have been followed by keys added by hand, which a plain removal would lose.
static bool remove_seal(Ini *ini) {
    for (uint32_t s = ini->sections.count; s-- > 1;) {
        IniSection *section = &ini->sections.items[s];
        if (!ini_same_name(section->name, SEAL)) continue;
        bool bare = true;
        for (uint32_t i = 1; i < section->lines.count; i++)
            bare &= !section->lines.items[i].text[0];
        if (bare) memmove(section, section + 1, (--ini->sections.count - s) * sizeof *section);
        return true;
    }
    return false;
}

static bool is_well_formed(const Ini *ini, Error *why) {
    for (uint32_t s = 0; s < ini->sections.count; s++) {
        const IniSection *section = &ini->sections.items[s];
        for (uint32_t i = 0; i < section->lines.count; i++)
            if (section->lines.items[i].malformed)
                return FAIL(why, "%s:%d: expected 'key = value'", ini->file,
                            section->lines.items[i].number);
    }
    return true;
}

int32_t save_file_version(const Ini *ini) {
    const IniLine *line = ini_find(ini, "", "version");
    int32_t version;
    return line && ini_whole(line->value, 1, INT32_MAX, &version) ? version : 0;
}

static Found examine(Arena *arena, const SaveFormat *format, const char *path, Bytes bytes,
                     Error *why) {
    Found found = {TEXT_DAMAGED, bytes};
    if (!ini_parse(arena, path, bytes, &found.ini, why)) {
        found.ini = ini_empty(arena, path);
        return found;
    }
    int32_t version = save_file_version(&found.ini);
    bool sealed = format->sealed && remove_seal(&found.ini);
    if (version > format->version) {
        error_set(why, "%s:%d: written by a newer Overdue (format %d; this one writes %d)", path,
                  ini_find(&found.ini, "", "version")->number, version, format->version);
        found.condition = TEXT_NEWER;
    } else if (format->sealed && !sealed) {
        error_set(why, "%s: cut short, before its last line [" SEAL "]", path);
    } else if (format->sealed && version == 0) {
        error_set(why, "%s: does not say its version", path);
    } else if ((!format->sealed || is_well_formed(&found.ini, why)) &&
               (!format->check || format->check(&found.ini, why))) {
        found.condition = TEXT_GOOD;
    }
    return found;
}

static Found find(Arena *arena, const SaveFormat *format, const char *path, Error *why) {
    Bytes bytes;
    if (!file_exists(path)) return (Found){TEXT_MISSING, .ini = ini_empty(arena, path)};
    if (!file_read(arena, path, &bytes, why))
        return (Found){TEXT_UNREADABLE, .ini = ini_empty(arena, path)};
    return examine(arena, format, path, bytes, why);
}

static const char *backup_of(Arena *arena, const char *path) {
    return arena_format(arena, "%s.bak", path);
}

typedef struct {
    Found file, backup;
    const Found *best;
} Copies;

// Deleting the settings is a way to reset them, so only a sealed file comes back from being
// missing.
static void read_copies(Arena *arena, const SaveFormat *format, const char *path, Copies *out,
                        Error *why) {
    out->file = find(arena, format, path, why);
    out->backup = find(arena, format, backup_of(arena, path), &(Error){0});
    if (out->file.condition == TEXT_GOOD && out->file.bytes.size == 0 &&
        out->backup.bytes.size > 0) {
        error_set(why, "%s: empty", path);
        out->file.condition = TEXT_DAMAGED;
    }
    bool needed = out->file.condition == TEXT_DAMAGED ||
                  (out->file.condition == TEXT_MISSING && format->sealed);
    bool usable = out->backup.condition == TEXT_GOOD || out->backup.condition == TEXT_NEWER;
    out->best = needed && usable ? &out->backup : &out->file;
}

// By copying, so that at no instant is the file missing.
bool save_file_set_aside(const char *path, Bytes bytes, Error *error) {
    Arena scratch = {0};
    const char *aside;
    int n = 1;
    do aside = arena_format(&scratch, "%s.damaged-%d", path, n++);
    while (file_exists(aside));
    bool written = file_write(aside, bytes, error);
    arena_free(&scratch);
    return written;
}

static bool set_aside(const char *path, const Found *found, Error *error) {
    return found->condition != TEXT_DAMAGED || save_file_set_aside(path, found->bytes, error);
}

Ini save_file_blank(Arena *arena, const SaveFormat *format, const char *file) {
    Ini ini = ini_empty(arena, file);
    ini_add_comment(&ini, format->heading);
    ini_set(&ini, "", "version", arena_format(arena, "%d", format->version));
    return ini;
}

Bytes save_file_bytes(const SaveFormat *format, const Ini *ini) {
    Bytes bytes = ini_bytes(ini);
    if (!format->sealed) return bytes;
    bool spaced = bytes.size >= 2 && bytes.data[bytes.size - 2] == '\n';
    const char *text = arena_format(ini->arena, "%.*s%s[" SEAL "]\n", (int)bytes.size,
                                    (const char *)bytes.data, spaced ? "" : "\n");
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static bool write_unless_same(const char *path, const Found *found, Bytes bytes, Error *error) {
    bool same = found->bytes.data && found->bytes.size == bytes.size &&
                memcmp(found->bytes.data, bytes.data, bytes.size) == 0;
    return same || file_write(path, bytes, error);
}

static bool change_locked(Arena *arena, const SaveFormat *format, const char *path,
                          SaveChangeFn *change, void *context, Error *error) {
    Copies now;
    Error why = {0};
    read_copies(arena, format, path, &now, &why);
    if (now.best->condition == TEXT_NEWER || now.best->condition == TEXT_UNREADABLE)
        return FAIL(error, "%s", error_is_set(&why) ? why.message : path);

    Ini ini =
        now.best->condition == TEXT_GOOD ? now.best->ini : save_file_blank(arena, format, path);
    change(&ini, context);
    ini_set(&ini, "", "version", arena_format(arena, "%d", format->version));
    Bytes bytes = save_file_bytes(format, &ini);
    if (bytes.size > INI_MAX_BYTES)
        return FAIL(error, "%s: would pass the limit of %d KB", path, INI_MAX_BYTES >> 10);

    // A file that is a link, as into a folder of dotfiles, stays one.
    const char *target = path_absolute(arena, path), *backup = backup_of(arena, path);
    if (!set_aside(path, &now.file, error) || !write_unless_same(target, &now.file, bytes, error))
        return false;
    folder_flush(path_beside(arena, target, "."));
    if (now.backup.condition == TEXT_NEWER || now.backup.condition == TEXT_UNREADABLE) return true;
    return set_aside(backup, &now.backup, error) &&
           write_unless_same(backup, &now.backup, bytes, error);
}

bool save_file_change(const SaveFormat *format, const char *path, SaveChangeFn *change,
                      void *context, Error *error) {
    Arena arena = {0};
    FileLock lock;
    bool locked = folder_make_for(path, error) && file_lock(path, &lock, error);
    bool saved = locked && change_locked(&arena, format, path, change, context, error);
    if (locked) file_unlock(lock);
    arena_free(&arena);
    return saved;
}

SaveState save_file_read(Arena *arena, const SaveFormat *format, const char *path, Ini *out,
                         Error *why) {
    Copies now;
    read_copies(arena, format, path, &now, why);
    *out = now.best->ini;
    if (now.best == &now.backup) error_set(why, "%s: missing", path);
    switch (now.best->condition) {
    case TEXT_NEWER: return SAVE_NEWER;
    case TEXT_UNREADABLE: return SAVE_UNREADABLE;
    case TEXT_DAMAGED: return SAVE_LOST;
    default: return now.best == &now.backup ? SAVE_RESTORED : SAVE_READ;
    }
}

bool save_file_parse(Arena *arena, const SaveFormat *format, const char *file, Bytes bytes,
                     Ini *out, Error *error) {
    Found found = examine(arena, format, file, bytes, error);
    *out = found.ini;
    return found.condition == TEXT_GOOD;
}
