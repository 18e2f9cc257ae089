#include "tools/pack/packer.h"

#include <string.h>

#include <zlib.h>

#include "assets/formats/locate.h"
#include "assets/mods/bundle.h"
#include "assets/mods/mods.h"
#include "base/table.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "level/pack.h"
#include "os/log.h"
#include "tools/pack/mod_assets.h"

typedef struct {
    Arena *arena;
    SearchPath *search;
    ZipEntries files;
    Table wanted;              // the assets that are in
    const char *replacing_mod; // the latest whose replacements have been added
    Error *error;
} Packer;

static bool add_assets(Packer *packer, const char *level, ModAssets assets) {
    for (uint32_t i = 0; i < assets.count; i++) {
        const ModAsset *asset = &assets.items[i];
        uint32_t before = packer->wanted.count;
        Error cause = {0};
        if (table_number(&packer->wanted, asset->wanted, strlen(asset->wanted)) == before &&
            !mod_asset_convert(packer->arena, packer->search, asset, &packer->files, &cause))
            return FAIL(packer->error, "%s: %s", level, cause.message);
    }
    return true;
}

// Levels are numbered, so that their names are their order. `entry` is left with its new name.
static bool add_level(Packer *packer, ManifestLevel *entry, Packed *out) {
    Arena *arena = packer->arena;
    const char *name = entry->path, *stem = arena_format(arena, "levels/%03u", ++out->level_count);
    Level level;
    level_enter_mod(packer->search, name);
    if (!level_open(arena, packer->search, name, &level, packer->error)) return false;
    if (out->level_count == 1) {
        out->width = level.width;
        out->height = level.height;
    }
    Writer packed = {arena};
    level_pack(&level, &packed);
    entry->path = arena_format(arena, "%s.ovl", stem);
    *ARRAY_PUSH(arena, &packer->files) = (ZipEntry){entry->path, writer_bytes(&packed)};

    const char *mod = mods_entered(packer->search), *path = level_path(arena, packer->search, name);
    const char *card = file_exists(path) ? locate_card(arena, packer->search, path) : NULL;
    bool is_new_mod = mod && mod != packer->replacing_mod;
    packer->replacing_mod = mod;
    return (!card || mod_picture_convert(arena, card, stem, &packer->files, packer->error)) &&
           add_assets(packer, name, mod_assets_named(arena, packer->search, &level)) &&
           (!is_new_mod || add_assets(packer, name, mod_assets_replacing(arena, mod)));
}

static bool add_manifest(Packer *packer, Manifest manifest) {
    if (manifest.cover) {
        if (!mod_picture_convert(packer->arena, manifest.cover, "cover", &packer->files,
                                 packer->error))
            return false;
        manifest.cover = packer->files.items[packer->files.count - 1].name;
    }
    *ARRAY_PUSH(packer->arena, &packer->files) =
        (ZipEntry){MOD_MANIFEST_FILE, manifest_bytes(packer->arena, &manifest)};
    return true;
}

// ZIP wants zlib's stream without its header and checksum. What hardly shrinks is quicker stored.
static Bytes deflate_if_worth_it(Arena *arena, Bytes plain) {
    enum { HEADER_BYTES = 2, CHECKSUM_BYTES = 4 };
    uLongf size = compressBound(plain.size);
    uint8_t *packed = arena_alloc(arena, size, 1);
    if (compress(packed, &size, plain.data, plain.size) != Z_OK || size > plain.size / 20 * 19)
        return (Bytes){0};
    return (Bytes){packed + HEADER_BYTES, size - HEADER_BYTES - CHECKSUM_BYTES};
}

static bool finish_bundle(Packer *packer, const char *name, Packed *out) {
    for (uint32_t i = 0; i < packer->files.count; i++)
        packer->files.items[i].deflated =
            deflate_if_worth_it(packer->arena, packer->files.items[i].bytes);
    out->bytes = bundle_write(packer->arena, &packer->files);
    // Better a refusal here than at a friend's.
    return bundle_read(packer->arena, name, out->bytes, &(ZipEntries){0}, packer->error);
}

bool pack_level_or_mod(Arena *arena, SearchPath *search, const char *name, Packed *out,
                       Error *error) {
    *out = (Packed){0};
    Manifest manifest;
    if (!level_read_all(arena, search, name, &manifest, error)) return false;
    if (manifest.levels.count > MOD_MAX_LEVELS)
        return FAIL(error, "%s: a packed mod may have %d levels", name, MOD_MAX_LEVELS);
    Packer packer = {arena, search, .wanted = {arena}, .error = error};
    for (uint32_t i = 0; i < manifest.levels.count; i++)
        if (!add_level(&packer, &manifest.levels.items[i], out)) return false;
    out->asset_count = packer.wanted.count;

    const char *mod = mods_entered(search);
    if (mod && mod_files(arena, mod, "languages").count > 0)
        warn("%s: its languages/ is left out, since a packed mod changes only its own levels",
             name);
    if (manifest.levels.count > 1 && !manifest_is_campaign(&manifest))
        manifest.title = path_stem(arena, path_absolute(arena, name));
    if (manifest_is_campaign(&manifest) && !add_manifest(&packer, manifest)) return false;
    if (packer.files.count != 1) return finish_bundle(&packer, name, out);
    out->bytes = packer.files.items[0].bytes;
    return true;
}
