// pcx.h: ZSoft's PCX pictures, which is what the skins of most MD2 models are. Only image.c and
// the fuzzer call this; all else goes through image.h.
#pragma once

#include "assets/formats/image.h"

bool pcx_recognise(Bytes bytes);

// Reads 1, 2, 4 and 8 bits with a palette, 8 bits of grey, and 24 and 32 bits of colour.
bool pcx_decode(Arena *arena, const char *file, Bytes bytes, Image *out, Error *error);
