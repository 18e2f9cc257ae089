#include "scene/assets.h"

#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/text.h"
#include "assets/mods/download.h"
#include "assets/mods/mods.h"
#include "base/table.h"
#include "os/log.h"
#include "scene/morph_model.h"
#include "scene/node_model.h"
#include "scene/portrait.h"

typedef enum {
    IMAGE,
    TILING_IMAGE,
    PLAIN_IMAGE,
    NORMAL_MAP,
    NODE_MODEL,
    MORPH_MODEL,
    PORTRAIT,
    KIND_COUNT
} Kind;

typedef struct {
    const char *name;
    const void *asset;
    const char *path; // of the file that it came from; NULL while it has yet to be loaded
    uint64_t stamp;
    uint32_t roll; // in which it was last asked for
    bool awaited;  // it was missing while the download was incomplete
} Entry;

typedef struct {
    Table names;
    ARRAY(Entry) entries; // numbered as the names are
} Shelf;

struct Assets {
    Arena arena;
    const SearchPath *search;
    Language language;
    uint32_t own_ids, *latest_id;
    Shelf shelves[KIND_COUNT];
    const char *stamped_mod; // the latest to be asked about, and its stamp
    uint64_t mod_stamp;
    uint32_t roll;
};

Assets *assets_create(const SearchPath *search) {
    Arena arena = {0};
    Assets *assets = ARENA_NEW(&arena, Assets, 1);
    assets->arena = arena;
    assets->search = search;
    assets->latest_id = &assets->own_ids;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        assets->shelves[kind].names.arena = &assets->arena;
    return assets;
}

const SearchPath *assets_search_path(const Assets *assets) { return assets->search; }

TextureSource assets_texture_source(Assets *assets) {
    return (TextureSource){assets, assets->search, assets_tiling_image, assets_normal_map,
                           assets_new_id};
}

void assets_destroy(Assets *assets) {
    if (!assets) return;
    language_free(&assets->language);
    arena_free(&assets->arena);
}

uint32_t assets_new_id(Assets *assets) { return ++*assets->latest_id; }

void assets_share_ids(Assets *assets, Assets *with) { assets->latest_id = with->latest_id; }

bool assets_set_language(Assets *assets, const char *code, Error *error) {
    return language_load(&assets->language, assets->search, code, error);
}

const Language *assets_language(const Assets *assets) { return &assets->language; }

// One of the game's own pictures can be replaced by a mod even when it is asked for by its path.
static const char *picture_path(const Assets *assets, Arena *scratch, const char *name) {
    if (name[0] != '/') return data_path(scratch, assets->search, name);
    const char *own = path_absolute(scratch, data_own_path(scratch, "."));
    size_t length = strlen(own);
    bool is_own = strncmp(name, own, length) == 0 && name[length] == '/';
    return is_own ? data_path(scratch, assets->search, name + length + 1) : name;
}

static const char *path_of(const Assets *assets, Arena *scratch, Kind kind, const char *name) {
    if (kind < NODE_MODEL) return picture_path(assets, scratch, name);
    const char *obj =
        data_path(scratch, assets->search, arena_format(scratch, "models/%s.obj", name));
    if (kind != MORPH_MODEL) return obj;
    const char *md2 =
        data_path(scratch, assets->search, arena_format(scratch, "models/%s.md2", name));
    return !file_exists(md2) && file_exists(obj) ? obj : md2;
}

// A model also stands on materials and pictures, which may be anywhere in its mod.
static uint64_t stamp_of(Assets *assets, Kind kind, const char *path) {
    const char *mod = kind >= NODE_MODEL ? mod_holding(assets->search, path) : NULL;
    if (!mod) return file_stamp(path);
    if (mod != assets->stamped_mod) assets->mod_stamp = mod_stamp(mod);
    assets->stamped_mod = mod;
    return file_stamp(path) + assets->mod_stamp;
}

// Paintings are drawn as flip-books. Of the game's own, the square files are such already; a mod's
// is an ordinary picture unless its name says not.
static bool is_still_painting(const Assets *assets, Arena *scratch, const Entry *entry,
                              const Image *image) {
    if (!text_starts_with(entry->name, "pictures/")) return false;
    if (!mod_holding(assets->search, entry->path)) return image->width != image->height;
    return !text_ends_with(path_stem(scratch, entry->name), "_frames");
}

static const Texture *load_texture(Assets *assets, Arena *scratch, Kind kind, const Entry *entry,
                                   Error *error) {
    Bytes file;
    Image image;
    // A player's picture is tried at once. Ours are decoded only when a renderer wants them.
    bool is_own = strcmp(entry->path, data_own_path(scratch, entry->name)) == 0;
    if (!file_read(scratch, entry->path, &file, error) ||
        !(is_own ? image_measure(entry->path, file, &image, error)
                 : image_decode(scratch, entry->path, file, &image, error)))
        return NULL;
    Texture *texture = ARENA_NEW(&assets->arena, Texture, 1);
    *texture = (Texture){.id = assets_new_id(assets),
                         .width = image.width,
                         .height = image.height,
                         .format = TEXTURE_RGBA8,
                         .repeats = kind == TILING_IMAGE || kind == NORMAL_MAP,
                         .mipmapped = kind != PLAIN_IMAGE,
                         .path = entry->path,
                         .file = {arena_copy(&assets->arena, file.data, file.size, 1), file.size},
                         .decoding = kind == IMAGE        ? DECODE_MULTIPLY_ALPHA
                                     : kind == NORMAL_MAP ? DECODE_HEIGHTS_TO_NORMALS
                                                          : DECODE_AS_IS};
    if (is_still_painting(assets, scratch, entry, &image)) texture_make_flip_book(texture);
    return texture;
}

static const NodeModel *load_node_model(Assets *assets, Arena *scratch, const char *name,
                                        Error *error) {
    Model model;
    if (!model_load_named(scratch, assets->search, name, &model, error)) return NULL;
    return node_model_make(&assets->arena, assets_texture_source(assets), &model);
}

static const Texture *paint_portrait(Assets *assets, const char *name) {
    enum { SIDE_PX = 256 };
    Texture *texture = ARENA_NEW(&assets->arena, Texture, 1);
    *texture =
        texture_blank(&assets->arena, assets_new_id(assets), SIDE_PX, SIDE_PX, TEXTURE_RGBA8);
    texture->mipmapped = true;
    return portrait_of_prop(texture, assets, name) ? texture : NULL;
}

static const void *find_or_load(Assets *assets, Kind kind, const char *name) {
    Shelf *shelf = &assets->shelves[kind];
    uint32_t number = table_number(&shelf->names, name, strlen(name));
    if (number >= shelf->entries.count)
        *ARRAY_PUSH(&assets->arena, &shelf->entries) =
            (Entry){arena_format(&assets->arena, "%s", name)};
    Entry *entry = &shelf->entries.items[number]; // loading adds only to other shelves
    entry->roll = assets->roll;
    if (entry->path && !(entry->awaited && download_is_complete(assets->search)))
        return entry->asset;

    Arena scratch = {0};
    Error error = {0};
    const char *path = entry->path =
        arena_format(&assets->arena, "%s", path_of(assets, &scratch, kind, name));
    entry->stamp = stamp_of(assets, kind, path);
    if (kind == NODE_MODEL)
        entry->asset = load_node_model(assets, &scratch, name, &error);
    else if (kind == PORTRAIT)
        entry->asset = paint_portrait(assets, name);
    else if (kind == MORPH_MODEL)
        entry->asset =
            morph_model_load(&assets->arena, assets_texture_source(assets), path, &error);
    else
        entry->asset = load_texture(assets, &scratch, kind, entry, &error);
    entry->awaited = !entry->asset && !download_is_complete(assets->search);
    if (!entry->asset && kind != PORTRAIT) warn("%s", error.message);
    arena_free(&scratch);
    return entry->asset;
}

void assets_refresh(Assets *assets) {
    Arena scratch = {0};
    bool skins_changed = false;
    assets->stamped_mod = NULL;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < assets->shelves[kind].entries.count; i++) {
            Entry *entry = &assets->shelves[kind].entries.items[i];
            if (!entry->path) continue;
            const char *path = path_of(assets, &scratch, kind, entry->name);
            if (strcmp(path, entry->path) == 0 && stamp_of(assets, kind, path) == entry->stamp &&
                !(kind == MORPH_MODEL && skins_changed))
                continue;
            entry->path = NULL;
            skins_changed |= kind == TILING_IMAGE;
        }
    }
    arena_free(&scratch);
}

void assets_begin_roll(Assets *assets) { assets->roll++; }

static const void *next_on_roll(const Assets *assets, Kind kind, uint32_t *cursor) {
    while (*cursor < assets->shelves[kind].entries.count) {
        const Entry *entry = &assets->shelves[kind].entries.items[(*cursor)++];
        if (entry->asset && entry->roll == assets->roll) return entry->asset;
    }
    return NULL;
}

const NodeModel *assets_next_node_model(const Assets *assets, uint32_t *cursor) {
    return next_on_roll(assets, NODE_MODEL, cursor);
}

const MorphModel *assets_next_morph_model(const Assets *assets, uint32_t *cursor) {
    return next_on_roll(assets, MORPH_MODEL, cursor);
}

const Texture *assets_image(Assets *assets, const char *name) {
    return find_or_load(assets, IMAGE, name);
}

const Texture *assets_tiling_image(Assets *assets, const char *name) {
    return find_or_load(assets, TILING_IMAGE, name);
}

const Texture *assets_plain_image(Assets *assets, const char *name) {
    return find_or_load(assets, PLAIN_IMAGE, name);
}

const Texture *assets_normal_map(Assets *assets, const char *name) {
    return find_or_load(assets, NORMAL_MAP, name);
}

Material assets_surface(Assets *assets, const char *name, Shading shading) {
    Arena scratch = {0};
    const char *albedo = arena_format(&scratch, "textures/%s.jpg", name);
    const char *normals = arena_format(&scratch, "textures/%s_normal.jpg", name);
    Material material = {shading, assets_tiling_image(assets, albedo)};
    // The game's bumps would not fit a mod's picture.
    if (!mods_find(&scratch, assets->search, albedo) ||
        mods_find(&scratch, assets->search, normals))
        material.normals = assets_normal_map(assets, normals);
    arena_free(&scratch);
    return material;
}

const NodeModel *assets_node_model(Assets *assets, const char *name) {
    return find_or_load(assets, NODE_MODEL, name);
}

const MorphModel *assets_morph_model(Assets *assets, const char *name) {
    return find_or_load(assets, MORPH_MODEL, name);
}

const Texture *assets_portrait(Assets *assets, const char *model) {
    return find_or_load(assets, PORTRAIT, model);
}
