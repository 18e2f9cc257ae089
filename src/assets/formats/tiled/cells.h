// cells.h: the cells of a tile layer, from each of the ways that Tiled can store them.
#pragma once

#include "assets/formats/tiled/tree.h"

// The top four bits of a GID flip and turn the tile's picture, and do not change what it is.
enum { GID_MASK = 0x0FFFFFFF };

// Decodes exactly `count` cells from `holder`, a <data> or a <chunk>. `format` is the element that
// names the encoding and the compression. NULL after an error.
const uint32_t *cells_decode(const Source *source, const Node *format, const Node *holder,
                             uint32_t count);
