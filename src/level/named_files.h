// named_files.h: the files that a level needs, for checking them and for packing them with it.
#pragma once

#include "level/level.h"

typedef enum {
    FILE_MODEL,       // models/NAME.obj
    FILE_GHOST_MODEL, // models/NAME.md2 or, where there is none, models/NAME.obj
    FILE_PICTURE,     // pictures/NAME.png
    FILE_SKETCH,      // sketches/NAME.png
    FILE_SOUND,       // sounds/NAME_1.ogg, and any later takes
    FILE_SURFACE,     // textures/NAME.jpg, and perhaps textures/NAME_normal.jpg
} NamedKind;

typedef struct NamedFile {
    NamedKind kind;
    uint32_t object; // the first to name it; 0 is the map
    const char *name;
} NamedFile;

typedef ARRAY(NamedFile) NamedFiles;

// Each once, the game's own among them, and with those in Level.left_out. The level's music is a
// FILE_SOUND; its layers, which need not exist, are that name with each of OWN_LAYER_SUFFIXES.
NamedFiles level_named_files(Arena *arena, const Level *level);
