#include "tools/pack/mod_assets.h"

#include <string.h>

#include "assets/mods/mods.h"
#include "level/named_files.h"

typedef struct {
    Arena *arena;
    const SearchPath *search;
    const char *music;
    NamedFile named;
    ModAssets assets;
} Listing;

// False if neither a mod nor the game has it.
static bool add_if_there(Listing *listing, const char *folder, const char *ending) {
    Arena *arena = listing->arena;
    const char *wanted = arena_format(arena, "%s/%s%s", folder, listing->named.name, ending);
    const char *path = mods_find(arena, listing->search, wanted);
    if (path) *ARRAY_PUSH(arena, &listing->assets) = (ModAsset){wanted, path};
    return path || file_exists(data_own_path(arena, wanted));
}

static bool add_takes(Listing *listing) {
    int take = 1;
    while (add_if_there(listing, "sounds", arena_format(listing->arena, "_%d.ogg", take))) take++;
    return take > 1;
}

static void add_layers(Listing *listing) {
    for (int layer = 0; layer < MUSIC_LAYER_COUNT; layer++)
        if (layer != LAYER_CALM && OWN_LAYER_SUFFIXES[layer])
            add_if_there(listing, "sounds",
                         arena_format(listing->arena, "%s_1.ogg", OWN_LAYER_SUFFIXES[layer]));
}

static bool add_files(Listing *listing, const char *folder) {
    switch (listing->named.kind) {
    case FILE_GHOST_MODEL:
        return add_if_there(listing, folder, ".md2") || add_if_there(listing, folder, ".obj");
    case FILE_MODEL: return add_if_there(listing, folder, ".obj");
    case FILE_SOUND:
        if (strcmp(listing->named.name, listing->music) == 0) add_layers(listing);
        return add_takes(listing);
    case FILE_SURFACE:
        add_if_there(listing, folder, "_normal.jpg");
        return add_if_there(listing, folder, ".jpg");
    default: return add_if_there(listing, folder, ".png");
    }
}

ModAssets mod_assets_named(Arena *arena, const SearchPath *search, const Level *level) {
    static const struct {
        const char *what, *folder;
    } KINDS[] = {
        [FILE_MODEL] = {"model", "models"},       [FILE_GHOST_MODEL] = {"model", "models"},
        [FILE_PICTURE] = {"picture", "pictures"}, [FILE_SKETCH] = {"picture", "sketches"},
        [FILE_SOUND] = {"sound", "sounds"},       [FILE_SURFACE] = {"surface", "textures"}};
    Listing listing = {arena, search, level->music ? level->music : ""};
    NamedFiles files = level_named_files(arena, level);
    for (uint32_t f = 0; f < files.count; f++) {
        NamedFile named = listing.named = files.items[f];
        const char *folder = KINDS[named.kind].folder;
        uint32_t first = listing.assets.count;
        if (!add_files(&listing, folder))
            *ARRAY_PUSH(arena, &listing.assets) =
                (ModAsset){arena_format(arena, "%s/%s", folder, named.name)};
        for (uint32_t i = first; i < listing.assets.count; i++) {
            listing.assets.items[i].object = named.object;
            listing.assets.items[i].owner = arena_format(
                arena, "%s names the %s '%s'",
                named.object ? arena_format(arena, "object %u", named.object) : "the map",
                KINDS[named.kind].what, named.name);
        }
    }
    return listing.assets;
}

static bool any_serves_as(Paths files, const char *wanted) {
    for (uint32_t i = 0; i < files.count; i++)
        if (mod_file_serves_as(path_name(files.items[i]), wanted)) return true;
    return false;
}

static bool is_asset(const char *name) {
    return path_is_model(name) || path_is_picture(name) || path_is_sound(name) ||
           strcmp(path_extension(name), ".md2") == 0;
}

ModAssets mod_assets_replacing(Arena *arena, const char *mod) {
    ModAssets assets = {0};
    SearchPath *alone = search_path_create(arena);
    mods_add_if_new(alone, mod);
    for (const char *const *kind = MOD_ASSET_FOLDERS; *kind; kind++) {
        Paths mods = mod_files(arena, mod, *kind);
        Paths games = mods.count ? folder_list(arena, data_own_path(arena, *kind)) : (Paths){0};
        for (uint32_t i = 0; i < games.count; i++) {
            const char *name = path_name(games.items[i]);
            if (!is_asset(name) || !any_serves_as(mods, name)) continue;
            const char *wanted = arena_format(arena, "%s/%s", *kind, name);
            const char *path = mods_find(arena, alone, wanted);
            if (path)
                *ARRAY_PUSH(arena, &assets) =
                    (ModAsset){wanted, path, arena_format(arena, "the mod replaces %s", wanted)};
        }
    }
    return assets;
}

void mod_assets_check(Arena *arena, const SearchPath *search, ModAssets assets,
                      Problems *problems) {
    for (uint32_t i = 0; i < assets.count; i++) {
        Arena scratch = {0};
        Error error = {0};
        if (!mod_asset_convert(&scratch, search, &assets.items[i], NULL, &error))
            *ARRAY_PUSH(arena, problems) = (Problem){PROBLEM_ASSET, assets.items[i].object,
                                                     arena_format(arena, "%s", error.message)};
        arena_free(&scratch);
    }
}
