// assets.h: the game's data files, loaded on first use and then kept. A missing or damaged file
// costs one warning and gives NULL, and the game goes on without it.
#pragma once

#include "base/arena.h"
#include "view/texture.h"

typedef struct Assets Assets;

Assets *assets_create(void);
void assets_destroy(Assets *assets);

// `name` is below the data folder, such as "ui/heart.png". Mipmapped; clamped at its edges.
const Texture *assets_image(Assets *assets, const char *name);
