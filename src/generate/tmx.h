// tmx.h: a finished draft as the text of a Tiled map. Its tileset and the tiles' pictures are
// inside it, so it opens from any folder.
#pragma once

#include "assets/formats/tiled.h"
#include "base/bytes.h"

// `map` is from draft_finish.
Bytes tmx_write(Arena *arena, const TiledMap *map);
