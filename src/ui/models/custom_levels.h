// custom_levels.h: what the Custom screens list: mods' levels, and campaigns and packed files,
// which each have a page of their own.
#pragma once

#include "assets/mods/manifest.h"
#include "level/level.h"
#include "profile/progress/progress.h"
#include "ui/map/map_image.h"
#include "ui/models/card.h"

typedef struct {
    const char *path;  // of a level, or of a mod that has a page
    const char *mod;   // its folder's name, or its author's
    const char *title; // the file's name, until the level has been read
    bool is_read, has_page;
    const char *subtitle, *record; // the second is the name of its Record
    const char *trouble;           // why it cannot be read, or NULL
    const char *cover;             // of a mod that has a page, or NULL
    int level_count;               // the same
} CustomLevel;

typedef struct {
    Arena arena;
    ARRAY(CustomLevel) levels;
} CustomList;

typedef struct {
    CustomList list;
    Manifest manifest;
    const char *packed_file; // which can be removed; NULL for a folder
} ModPage;

// Zeroed is empty and ready.
typedef struct {
    CustomList all;
    ModPage page;
    Arena map_arena;
    MapImage map;
    float map_share; // of the map's width and height, about its middle, that the level takes
    const CustomLevel *mapped; // whose the map is, or NULL
} CustomLevels;

// Looks afresh, so that a mod which has just been installed is there. The page stays as it is.
void custom_list(CustomLevels *custom, SearchPath *search);
void custom_free(CustomLevels *custom);

// Reads a level for its title and, if asked, paints its map.
void custom_read(CustomLevels *custom, CustomList *list, Assets *assets, CustomLevel *entry,
                 bool with_map);

// Fills the page from a mod's folder or a packed file, and reads all its levels.
void custom_open_page(CustomLevels *custom, Assets *assets, const char *path);

// On any difficulty.
bool custom_level_is_won(const CustomLevel *level, const Progress *progress);

// The place on the page of the level after the furthest that has been won.
// In a packed campaign, those beyond it are locked.
int custom_page_reached(const ModPage *page, const Progress *progress);

static inline bool custom_page_locks(const ModPage *page, const Progress *progress, int place) {
    return page->packed_file && place > custom_page_reached(page, progress);
}
