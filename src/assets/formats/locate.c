#include "assets/formats/locate.h"

#include <limits.h>
#include <string.h>

#include "assets/formats/text.h"
#include "assets/mods/mods.h"

typedef bool MatchFn(const char *name, const char *wanted);

static bool is_picture_named(const char *name, const char *wanted) {
    size_t length = strlen(wanted) - strlen(path_extension(wanted));
    for (size_t i = 0; i < length; i++)
        if (text_lower(name[i]) != text_lower(wanted[i])) return false;
    return path_is_picture(name) && path_extension(name) == name + length;
}

static Paths list_once(Listings *listings, const char *folder) {
    Arena *arena = listings->folders.arena;
    uint32_t number = table_number(&listings->folders, folder, strlen(folder));
    if (number == listings->contents.count)
        *ARRAY_PUSH(arena, &listings->contents) = folder_list(arena, folder);
    return listings->contents.items[number];
}

static const char *find(Arena *scratch, Listings *listings, const char *mod, const char *path,
                        MatchFn *matches) {
    if (file_exists(path)) return mod_may_read(mod, path) ? path : NULL;
    const char *folder = path_beside(scratch, path, ".");
    if (!mod_may_read(mod, folder)) return NULL;
    // By its true path, since a folder can be spelt in endless ways.
    Paths paths = list_once(listings, path_absolute(scratch, folder));
    for (uint32_t i = 0; i < paths.count; i++)
        if (matches(path_name(paths.items[i]), path_name(path)) &&
            mod_may_read(mod, paths.items[i]))
            return path_beside(scratch, path, path_name(paths.items[i]));
    return NULL;
}

// `folders` are where to look for the last component alone, as seen from the file.
static const char *locate(Arena *arena, const SearchPath *search, Listings *listings,
                          const char *file, const char *name, const char *const *folders,
                          size_t folder_count, MatchFn *matches) {
    if (strnlen(name, PATH_MAX) == PATH_MAX) return NULL;
    Arena scratch = {0};
    char *relative = arena_format(&scratch, "%s", name);
    for (char *at = relative; *at; at++)
        if (*at == '\\') *at = '/';
    const char *mod = mod_holding(search, file), *last = path_name(relative), *path = NULL;
    for (size_t i = 0; last[0] && !path && i <= folder_count; i++) {
        const char *place =
            i == 0 ? relative : arena_format(&scratch, "%s%s", folders[i - 1], last);
        path = find(&scratch, listings, mod, path_beside(&scratch, file, place), matches);
    }
    // By its true path, the file that was found is held to the same mod in its turn.
    if (path) path = arena_format(arena, "%s", mod ? path_absolute(&scratch, path) : path);
    arena_free(&scratch);
    return path;
}

static const char *const BESIDE[] = {""};

const char *locate_file(Arena *arena, const SearchPath *search, const char *file,
                        const char *name) {
    Arena scratch = {0};
    const char *path = locate(arena, search, &(Listings){{&scratch}}, file, name, BESIDE,
                              COUNT_OF(BESIDE), text_same);
    arena_free(&scratch);
    return path;
}

const char *locate_picture(Arena *arena, const SearchPath *search, Listings *listings,
                           const char *file, const char *name) {
    static const char *const FOLDERS[] = {"", "textures/", "../textures/"};
    const char *path =
        locate(arena, search, listings, file, name, BESIDE, COUNT_OF(BESIDE), text_same);
    return path ? path
                : locate(arena, search, listings, file, name, FOLDERS, COUNT_OF(FOLDERS),
                         is_picture_named);
}

const char *locate_skin(Arena *arena, const SearchPath *search, const char *model,
                        const char *name) {
    const char *names[] = {name, arena_format(arena, "%s.png", path_stem(arena, model)),
                           "skin.png"};
    Listings listings = {{arena}};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(names) && !found; i++)
        found = locate_picture(arena, search, &listings, model, names[i]);
    return found;
}

const char *locate_card(Arena *arena, const SearchPath *search, const char *file) {
    static const char *const EXTENSIONS[] = {"png", "jpg", "jpeg", "gif",
                                             "bmp", "tga", "pcx",  "webp"};
    const char *stem = path_beside(arena, file, path_stem(arena, file));
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const char *path = arena_format(arena, "%s.%s", stem, EXTENSIONS[i]);
        if (file_exists(path) && mod_may_read(mod_holding(search, path), path))
            return path_absolute(arena, path);
    }
    return NULL;
}

const char *locate_failure(const SearchPath *search, const char *file) {
    return mod_holding(search, file)
               ? "is not in the mod's folder, and a mod reads nothing outside it"
               : "is missing";
}
