// custom_levels.h: the levels of all mods, as the Custom screen lists them.
#pragma once

#include "assets/mods/search_path.h"
#include "base/error.h"
#include "level/level.h"
#include "scene/assets.h"
#include "ui/map/map_image.h"

typedef struct {
    const char *path;
    const char *mod;   // its folder's name
    const char *title; // the file's name, until the level has been read
    bool is_read;
    const char *subtitle, *record; // the second is the name of its Record
    const char *trouble;           // why it cannot be read, or NULL
} CustomLevel;

// Zeroed is empty and ready.
typedef struct {
    Arena arena;
    ARRAY(CustomLevel) levels;
    const char *folder; // where mods are installed, or NULL
    MapImage map;
    float map_share; // of the map's width and height, about its middle, that the level takes
    const CustomLevel *mapped; // whose the map is, or NULL
} CustomLevels;

// Looks afresh, so that a mod which has just been installed is there. `data_folder` may be NULL.
void custom_list(CustomLevels *custom, SearchPath *search, const char *data_folder);
void custom_free(CustomLevels *custom);

// Reads a level for its title and, if asked, paints its map.
void custom_read(CustomLevels *custom, Assets *assets, CustomLevel *entry, bool with_map);
