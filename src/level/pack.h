// pack.h: a Level as bytes (.ovl), which is also how a replay carries its level.
#pragma once

#include "base/bytes.h"
#include "level/level.h"

// What a valid level stays within, besides the counts in level.h.
enum {
    LEVEL_MAX_NAME_BYTES = 64, // of a model, picture or sound: letters, digits, "_" and "-"
    LEVEL_MAX_TEXT_BYTES = 4096,
    LEVEL_MAX_REACH_M = 1024,       // of scenery from the map's corner, along either axis
    LEVEL_MAX_HEIGHT_M = 256,       // of anything but the sky, up or down
    LEVEL_MAX_WALL_TOTAL_M = 16384, // all of Level.walls, end to end
    LEVEL_MAX_SECONDS = 86400,
    LEVEL_MAX_SCORE = 100000,
    LEVEL_MAX_PART_SIDE_M = 32,
    LEVEL_MAX_MIRROR_STEPS = 72,
};

// In the oldest format that can hold it.
void level_pack(const Level *level, Writer *out);

// Whether the bytes start as a packed level does.
bool level_is_packed(Bytes bytes);

// Reads one packed level from where the reader is. Whatever it accepts is safe to play and draw.
bool level_unpack(Arena *arena, Reader *reader, Level *out);

// The checks that level_unpack makes, for a level that was built some other way: every count,
// enum, index and number is in range, things lie on the map, and there is one start and one exit.
// `file` names the level in messages.
bool level_validate(const Level *level, const char *file, Error *error);

// The same with any number of starts and exits. Such a draft can be checked, but not played.
bool level_validate_draft(const Level *level, const char *file, Error *error);
