// texture_source.h: how a model that is being loaded gets its textures, which the assets keep.
#pragma once

#include "assets/mods/search_path.h"
#include "scene/texture.h"

typedef struct Assets Assets;

// The first two functions take an absolute path, and give NULL for a picture that cannot be read.
typedef struct {
    Assets *assets;
    const SearchPath *search;
    const Texture *(*colours)(Assets *assets, const char *path);
    const Texture *(*normals)(Assets *assets, const char *path);
    uint32_t (*new_id)(Assets *assets);
} TextureSource;
