// pack.h: a Level as bytes (.ovl), which is also how a replay carries its level.
#pragma once

#include "base/bytes.h"
#include "level/level.h"

void level_pack(const Level *level, Writer *out);

// Reads one packed level from where the reader is. Whatever it accepts is safe to play and draw.
bool level_unpack(Arena *arena, Reader *reader, Level *out);
