#include "view/assets.h"

#include <stdio.h>
#include <string.h>

#include "base/download.h"
#include "base/file.h"
#include "load/image.h"
#include "view/puppet.h"
#include "view/rigid.h"

// Gives NULL with an error, or the asset in `assets->arena`.
typedef const void *LoadFn(Assets *assets, Arena *scratch, const char *name, Error *error);

typedef struct {
    LoadFn *load;
    const char *name;
    const void *asset;
    bool awaited; // it was missing while the download was incomplete
} Entry;

struct Assets {
    Arena arena;
    ARRAY(Entry) entries;
};

Assets *assets_create(void) {
    Arena arena = {0};
    Assets *assets = ARENA_NEW(&arena, Assets, 1);
    assets->arena = arena;
    return assets;
}

void assets_destroy(Assets *assets) {
    if (assets) arena_free(&assets->arena);
}

static const void *find_or_load(Assets *assets, LoadFn *load, const char *name) {
    for (uint32_t i = 0; i < assets->entries.count; i++) {
        const Entry *entry = &assets->entries.items[i];
        if (entry->awaited && download_is_complete()) continue;
        if (entry->load == load && strcmp(entry->name, name) == 0) return entry->asset;
    }
    Arena scratch = {0};
    Error error = {0};
    Entry entry = {load, arena_copy_text(&assets->arena, name, strlen(name)), NULL};
    entry.asset = load(assets, &scratch, name, &error);
    entry.awaited = !entry.asset && !download_is_complete();
    if (!entry.asset) warn("%s", error.message);
    arena_free(&scratch);
    *ARRAY_PUSH(&assets->arena, &assets->entries) = entry;
    return entry.asset;
}

static Texture *load_texture(Assets *assets, Arena *scratch, const char *name, Error *error) {
    Image image;
    const char *path = name[0] == '/' ? name : data_path(scratch, name);
    if (!image_load(scratch, path, &image, error)) return NULL;
    Texture *texture = ARENA_NEW(&assets->arena, Texture, 1);
    *texture = texture_blank(&assets->arena, image.width, image.height, TEXTURE_RGBA8);
    memcpy(texture->pixels, image.rgba, (size_t)image.width * image.height * 4);
    return texture;
}

static const void *load_image(Assets *assets, Arena *scratch, const char *name, Error *error) {
    Texture *texture = load_texture(assets, scratch, name, error);
    if (!texture) return NULL;
    texture->mipmapped = true;
    uint8_t *pixel = texture->pixels;
    for (int i = 0; i < texture->width * texture->height; i++, pixel += 4)
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
    return texture;
}

static const void *load_plain(Assets *assets, Arena *scratch, const char *name, Error *error) {
    return load_texture(assets, scratch, name, error);
}

static const void *load_tiling(Assets *assets, Arena *scratch, const char *name, Error *error) {
    Texture *texture = load_texture(assets, scratch, name, error);
    if (texture) texture->repeats = texture->mipmapped = true;
    return texture;
}

static const void *load_rigid(Assets *assets, Arena *scratch, const char *name, Error *error) {
    const char *path = data_path(scratch, arena_format(scratch, "models/%s.obj", name));
    return rigid_load(&assets->arena, assets, path, error);
}

static const void *load_puppet(Assets *assets, Arena *scratch, const char *name, Error *error) {
    const char *path = data_path(scratch, arena_format(scratch, "models/%s.md2", name));
    return puppet_load(&assets->arena, assets, path, error);
}

const Texture *assets_image(Assets *assets, const char *name) {
    return find_or_load(assets, load_image, name);
}

const Texture *assets_tiling_image(Assets *assets, const char *name) {
    return find_or_load(assets, load_tiling, name);
}

const Texture *assets_plain_image(Assets *assets, const char *name) {
    return find_or_load(assets, load_plain, name);
}

Material assets_surface(Assets *assets, const char *name, Shading shading) {
    char albedo[96], normals[96];
    snprintf(albedo, sizeof albedo, "textures/%s.jpg", name);
    snprintf(normals, sizeof normals, "textures/%s_normal.jpg", name);
    return (Material){shading, assets_tiling_image(assets, albedo),
                      assets_tiling_image(assets, normals)};
}

const Rigid *assets_rigid(Assets *assets, const char *name) {
    return find_or_load(assets, load_rigid, name);
}

const Puppet *assets_puppet(Assets *assets, const char *name) {
    return find_or_load(assets, load_puppet, name);
}
