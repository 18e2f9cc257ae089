#include "assets/mods/mods.h"

#include <string.h>

#include "assets/formats/charset.h"
#include "base/ascii.h"
#include "os/log.h"

// Each list ends in NULL. Shaders, fonts and the campaign are not for mods to replace.
const char *const MOD_ASSET_FOLDERS[] = {"models", "textures", "pictures",  "sketches", "sounds",
                                         "cards",  "ui",       "languages", NULL};
static const char *const LEVEL_EXTENSIONS[] = {".tmx", ".tmj", ".json", ".ovl", NULL};

static bool is_among(const char *word, const char *const *words) {
    while (*words && !text_same(word, *words)) words++;
    return *words != NULL;
}

static const char *keep_folder(SearchPath *search, const char *folder) {
    Arena scratch = {0};
    folder = path_absolute(&scratch, folder);
    uint32_t i = 0;
    while (i < search->known.count && strcmp(search->known.items[i], folder) != 0) i++;
    if (i == search->known.count)
        *ARRAY_PUSH(search->arena, &search->known) = arena_format(search->arena, "%s", folder);
    arena_free(&scratch);
    return search->known.items[i];
}

// Both are from the root, with no links.
static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

// Tilesets, and much else, end in .json too.
static bool is_level(const char *path) {
    if (!is_among(path_extension(path), LEVEL_EXTENSIONS) || folder_exists(path)) return false;
    if (!text_same(path_extension(path), ".json")) return true;
    Arena scratch = {0};
    Bytes bytes = {0};
    file_read(&scratch, path, &bytes, &(Error){0});
    const char *text = charset_to_utf8(&scratch, bytes, &(size_t){0});
    bool is_map = text && strstr(text, "\"layers\"");
    arena_free(&scratch);
    return is_map;
}

const char *mod_subfolder(Arena *arena, const char *mod, const char *kind) {
    const char *exact = arena_format(arena, "%s/%s", mod, kind);
    if (file_exists(exact)) return exact;
    Paths paths = folder_list(arena, mod);
    for (uint32_t i = 0; i < paths.count; i++)
        if (text_same(path_name(paths.items[i]), kind)) return paths.items[i];
    return exact;
}

// The outer folder may have nothing else in it but a readme.
const char *mod_root(Arena *arena, const char *folder) {
    const char *real = path_absolute(arena, folder), *inner = NULL;
    Paths paths = folder_list(arena, real);
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i], *name = path_name(path);
        if (is_level(path) || text_same(name, "levels") || is_among(name, MOD_ASSET_FOLDERS))
            return real;
        if (!folder_exists(path) || strcmp(name, "__MACOSX") == 0) continue;
        if (inner) return real;
        inner = path_absolute(arena, path);
    }
    return inner && is_within(inner, real) ? inner : real;
}

static const char *keep_mod(SearchPath *search, const char *folder) {
    Arena scratch = {0};
    const char *kept = keep_folder(search, mod_root(&scratch, folder));
    arena_free(&scratch);
    return kept;
}

bool mods_add(SearchPath *search, const char *folder, Error *error) {
    if (!folder_exists(folder))
        return FAIL(error, "%s: a mod is a folder, and there is none of that name", folder);
    const char *kept = keep_mod(search, folder);
    uint32_t count = 0;
    for (uint32_t i = 0; i < search->added.count; i++)
        if (search->added.items[i] != kept) search->added.items[count++] = search->added.items[i];
    search->added.count = count;
    *ARRAY_PUSH(search->arena, &search->added) = kept;
    return true;
}

void mods_add_if_new(SearchPath *search, const char *folder) {
    const char *kept = keep_mod(search, folder);
    uint32_t at = 0;
    while (at < search->added.count && search->added.items[at] != kept) at++;
    if (at == search->added.count) *ARRAY_PUSH(search->arena, &search->added) = kept;
}

// Notepad adds ".txt" to a name unless it is stopped.
const char *mod_manifest_path(Arena *arena, const char *mod) {
    const char *path = mod_subfolder(arena, mod, MOD_MANIFEST_FILE);
    if (!file_exists(path)) path = mod_subfolder(arena, mod, MOD_MANIFEST_FILE ".txt");
    return file_exists(path) ? path : NULL;
}

const char *mod_cache_slot(Arena *arena, const SearchPath *search, const char *path) {
    if (!search || !search->cache_folder) return NULL;
    const char *cache = path_absolute(arena, search->cache_folder);
    size_t length = strlen(cache);
    if (!is_within(path, cache) || !path[length]) return NULL;
    return arena_copy_text(arena, path, length + 1 + strcspn(path + length + 1, "/"));
}

// The first folder on the way to the file that is a mod's decides, wherever links lead from there.
const char *mod_holding(const SearchPath *search, const char *file) {
    Arena scratch = {0};
    Paths folders = mods_folders(&scratch, search);
    const char *holder = NULL;
    for (size_t length = 0; folders.count > 0 && !holder;) {
        const char *step =
            path_absolute(&scratch, arena_format(&scratch, "%.*s.", (int)length, file));
        bool is_last = strchr(file + length, '/') == NULL;
        // A relative path starts from the working directory, and may leave it at once.
        bool is_leaving = strncmp(file + length, "../", 3) == 0 || file[length] == '/';
        for (uint32_t i = 0; i < folders.count && !is_leaving && !holder; i++)
            if (is_within(step, folders.items[i])) holder = folders.items[i];
        if (is_last) break;
        length += strcspn(file + length, "/") + 1;
    }
    arena_free(&scratch);
    return holder;
}

bool mod_may_read(const char *mod, const char *path) {
    if (!mod) return true;
    Arena scratch = {0};
    const char *real = path_absolute(&scratch, path);
    // A path that cannot be resolved is given back as it is, and may hold "..".
    bool allowed =
        real != path && (is_within(real, mod) ||
                         is_within(real, path_absolute(&scratch, data_own_path(&scratch, "."))));
    arena_free(&scratch);
    return allowed;
}

static bool has(Arena *scratch, const char *folder, const char *name) {
    return file_exists(mod_subfolder(scratch, folder, name));
}

// A folder that was never added is taken for a mod only by signs that other maps' folders lack.
static const char *unadded_mod_holding(Arena *scratch, SearchPath *search, const char *level_path) {
    const char *folder = path_absolute(scratch, path_beside(scratch, level_path, "."));
    bool is_mod = mod_cache_slot(scratch, search, folder) != NULL;
    if (text_same(path_name(folder), "levels")) {
        folder = path_absolute(scratch, path_beside(scratch, folder, "."));
        for (const char *const *name = MOD_ASSET_FOLDERS; *name; name++)
            is_mod |= has(scratch, folder, *name);
    }
    is_mod |= has(scratch, folder, MOD_PROJECT_FILE) || has(scratch, folder, "models") ||
              mod_manifest_path(scratch, folder);
    bool is_game = strcmp(folder, path_absolute(scratch, data_own_path(scratch, "."))) == 0;
    return is_mod && !is_game ? keep_folder(search, folder) : NULL;
}

const char *mods_enter(SearchPath *search, const char *level_path) {
    const char *before = search->entered;
    search->entered = NULL;
    if (!level_path || !file_exists(level_path)) return before;
    Arena scratch = {0};
    const char *added = mod_holding(search, level_path);
    search->entered = added ? added : unadded_mod_holding(&scratch, search, level_path);
    arena_free(&scratch);
    return before;
}

const SearchPath *mods_with_entered(Arena *arena, const SearchPath *search,
                                    const char *level_path) {
    SearchPath *copy = search_path_create(arena);
    copy->cache_folder = search ? search->cache_folder : NULL;
    for (uint32_t i = 0; search && i < search->added.count; i++)
        *ARRAY_PUSH(arena, &copy->added) = *ARRAY_PUSH(arena, &copy->known) =
            search->added.items[i];
    mods_enter(copy, level_path);
    return copy;
}

void mods_return_to(SearchPath *search, const char *folder) { search->entered = folder; }

const char *mods_entered(const SearchPath *search) { return search ? search->entered : NULL; }

Paths mods_folders(Arena *arena, const SearchPath *search) {
    Paths folders = {0};
    if (!search) return folders;
    if (search->entered) *ARRAY_PUSH(arena, &folders) = search->entered;
    for (uint32_t i = search->added.count; i-- > 0;)
        if (search->added.items[i] != search->entered)
            *ARRAY_PUSH(arena, &folders) = search->added.items[i];
    return folders;
}

char mod_name_folded(char c) {
    if (c >= 'A' && c <= 'Z') return (char)(c + 'a' - 'A');
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (uint8_t)c >= 0x80 ? c : '_';
}

static bool is_same_kind(const char *a, const char *b) {
    return text_same(path_extension(a), path_extension(b)) ||
           (path_is_picture(a) && path_is_picture(b)) || (path_is_sound(a) && path_is_sound(b)) ||
           (path_is_model(a) && path_is_model(b));
}

bool mod_file_serves_as(const char *name, const char *wanted) {
    size_t length = strlen(name) - strlen(path_extension(name));
    for (size_t i = 0; i < length; i++)
        if (!wanted[i] || mod_name_folded(name[i]) != mod_name_folded(wanted[i])) return false;
    return (wanted + length == path_extension(wanted) || strcmp(wanted + length, "_1.ogg") == 0) &&
           is_same_kind(name, wanted);
}

Paths mod_files(Arena *arena, const char *mod, const char *kind) {
    const char *top = mod_subfolder(arena, mod, kind);
    Paths files = {0}, folders = {0};
    if (mod_may_read(mod, top)) *ARRAY_PUSH(arena, &folders) = top;
    for (uint32_t f = 0; f < folders.count; f++) {
        Paths paths = folder_list(arena, folders.items[f]);
        for (uint32_t i = 0; i < paths.count; i++) {
            const char *path = paths.items[i];
            if (!folder_exists(path))
                *ARRAY_PUSH(arena, &files) = path;
            else if (!file_is_link(path)) // which might lead round in a circle
                *ARRAY_PUSH(arena, &folders) = path;
        }
    }
    return files;
}

static const char *find_in_mod(Arena *scratch, const char *mod, const char *kind,
                               const char *wanted) {
    const char *folder = mod_subfolder(scratch, mod, kind);
    if (!mod_may_read(mod, folder)) return NULL;
    const char *path = arena_format(scratch, "%s/%s", folder, wanted);
    if (!file_exists(path)) {
        Paths files = mod_files(scratch, mod, kind);
        path = NULL;
        for (uint32_t i = 0; i < files.count && !path; i++)
            if (mod_file_serves_as(files.items[i] + strlen(folder) + 1, wanted))
                path = files.items[i];
        // By its name alone, a file in a folder of its own never takes the place of the game's.
        bool is_games =
            file_exists(data_own_path(scratch, arena_format(scratch, "%s/%s", kind, wanted)));
        for (uint32_t i = 0; i < files.count && !path && !is_games; i++)
            if (mod_file_serves_as(path_name(files.items[i]), wanted)) path = files.items[i];
    }
    if (!path || mod_may_read(mod, path)) return path;
    warn("%s: leads out of the mod's folder, so it is not read", path);
    return NULL;
}

const char *mods_find(Arena *arena, const SearchPath *search, const char *relative) {
    Arena scratch = {0};
    const char *wanted = path_name(relative), *path = NULL;
    const char *kind = arena_copy_text(&scratch, relative, strcspn(relative, "/"));
    if (is_among(kind, MOD_ASSET_FOLDERS) && wanted == relative + strlen(kind) + 1) {
        Paths folders = mods_folders(&scratch, search);
        for (uint32_t i = 0; i < folders.count && !path; i++)
            path = find_in_mod(&scratch, folders.items[i], kind, wanted);
    }
    if (path) path = arena_format(arena, "%s", path);
    arena_free(&scratch);
    return path;
}

uint64_t mod_folder_stamp(const char *mod, const char *kind) {
    if (!mod) return 0;
    Arena scratch = {0};
    uint64_t stamp = 0;
    Paths paths = mod_files(&scratch, mod, kind);
    for (uint32_t i = 0; i < paths.count; i++) stamp = stamp * 31 + file_stamp(paths.items[i]);
    arena_free(&scratch);
    return stamp;
}

uint64_t mod_stamp(const char *mod) {
    uint64_t stamp = 0;
    for (const char *const *kind = MOD_ASSET_FOLDERS; *kind; kind++)
        stamp = stamp * 31 + mod_folder_stamp(mod, *kind);
    return stamp;
}

Paths mod_levels(Arena *arena, const char *mod) {
    Paths levels = {0};
    const char *real = mod_root(arena, mod);
    const char *folders[] = {mod_subfolder(arena, real, "levels"), real};
    for (size_t folder = 0; folder < COUNT_OF(folders); folder++) {
        if (!mod_may_read(real, folders[folder])) continue;
        Paths paths = folder_list(arena, folders[folder]);
        // What `pack` makes of a mod is often left in the mod's own folder.
        for (uint32_t i = 0; i < paths.count; i++)
            if (mod_may_read(real, paths.items[i]) && is_level(paths.items[i]) &&
                !(folders[folder] == real && file_starts_with(paths.items[i], BUNDLE_MAGIC)))
                *ARRAY_PUSH(arena, &levels) = paths.items[i];
    }
    return levels;
}
