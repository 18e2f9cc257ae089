// assets.h: the files of the game's data and of mods, loaded on first use and then kept. A missing
// or damaged file costs one warning and gives NULL, and the game goes on without it.
#pragma once

#include "assets/mods/search_path.h"
#include "base/arena.h"
#include "scene/scene.h"
#include "scene/texture_source.h"
#include "text/language.h"

typedef struct NodeModel NodeModel;   // scene/node_model.h
typedef struct MorphModel MorphModel; // scene/morph_model.h

// `search` must outlive them.
Assets *assets_create(const SearchPath *search);
const SearchPath *assets_search_path(const Assets *assets);
TextureSource assets_texture_source(Assets *assets);
void assets_destroy(Assets *assets);

// As language_load. It is English until this is called.
bool assets_set_language(Assets *assets, const char *code, Error *error);
const Language *assets_language(const Assets *assets);
static inline const Catalogue *assets_catalogue(const Assets *assets) {
    return &assets_language(assets)->catalogue;
}

// The id of a new texture or mesh, by which a renderer knows its own copy. Two sets of assets that
// go to one renderer must draw on the same ids, and `with` must outlive the other.
uint32_t assets_new_id(Assets *assets);
void assets_share_ids(Assets *assets, Assets *with);

// Has whatever is now another file, or a changed one, loaded again when it is next asked for. What
// was given out before stays valid.
void assets_refresh(Assets *assets);

// `name` is below the data folder, such as "ui/heart.png", or an absolute path. Mipmapped; clamped
// at its edges. Alpha is multiplied in, so that filtering draws no dark fringe round an icon.
const Texture *assets_image(Assets *assets, const char *name);

// The same, but repeating, and with its channels as the file has them.
const Texture *assets_tiling_image(Assets *assets, const char *name);

// Clamped, with no mipmaps: the cheapest to sample, for what is never seen small.
const Texture *assets_plain_image(Assets *assets, const char *name);

// Tiling. A grey picture is taken for heights, and turned into normals.
const Texture *assets_normal_map(Assets *assets, const char *name);

// textures/NAME.jpg and its normal map, both tiling.
Material assets_surface(Assets *assets, const char *name, Shading shading);

// models/NAME.obj; and models/NAME.md2 or, where there is none, models/NAME.obj.
const NodeModel *assets_node_model(Assets *assets, const char *name);
const MorphModel *assets_morph_model(Assets *assets, const char *name);

// A small square picture of a node model, for the overlay.
const Texture *assets_portrait(Assets *assets, const char *model);

// The models that have been asked for since the roll began, one by one from a cursor of 0, and
// then NULL.
void assets_begin_roll(Assets *assets);
const NodeModel *assets_next_node_model(const Assets *assets, uint32_t *cursor);
const MorphModel *assets_next_morph_model(const Assets *assets, uint32_t *cursor);
