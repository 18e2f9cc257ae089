// tiled.h: any map saved by the Tiled editor, as plain data that knows nothing of the game. XML and
// JSON, every layer encoding, groups, templates and external tilesets all come out the same.
// Hidden layers count like any other.
#pragma once

#include "assets/mods/search_path.h"
#include "base/table.h"
#include "os/file.h"

enum {
    TILED_MAX_BYTES = 32 * 1024 * 1024, // of a map with its tilesets and templates
    TILED_MAX_FILES = 1024,
    TILED_MAX_CELLS = 1 << 24, // over all layers, which also bounds what compressed data expands to
    TILED_MAX_OBJECTS = 1 << 16,
    TILED_MAX_PROPERTIES = 256, // on one map, tile or object
    TILED_MAX_PROJECT_BYTES = 4 * 1024 * 1024,
    TILED_MAX_CLASSES = 1024,
    TILED_MAX_DEPTH = 128,
};

// Map coordinates can be too large for a float to keep their fractions.
typedef struct {
    double x, y;
} TiledPoint;

typedef struct {
    const char *name, *value; // every type of value is given as its text
} TiledProperty;

typedef ARRAY(TiledProperty) TiledProperties;

typedef struct {
    const char *name;
    TiledProperties properties;
} TiledClass;

typedef struct {
    const char *class_name; // "" when it has none
    TiledProperties properties;
} TiledTile;

typedef struct {
    const char *name;
    TiledPoint anchor;      // where a tile object is held, as a fraction of its size
    TiledPoint tile_px;     // the size of a tile object that gives none
    ARRAY(TiledTile) tiles; // only those that the file says something about
    Table tile_ids;         // from a tile's id to its place among them
} TiledTileset;

// A tile's global id (GID) is its id in its tileset plus that tileset's first GID.
typedef struct {
    uint32_t first_gid;
    const TiledTileset *tileset;
} TiledGidRange;

typedef ARRAY(TiledGidRange) TiledGidRanges;

// A block of one layer's cells; a finite layer is a single block.
typedef struct {
    int32_t x, y, width, height;
    TiledPoint offset_px; // of its layer and the groups around that
    const uint32_t *gids; // row by row, with the flip bits cleared; 0 is empty
} TiledChunk;

typedef enum {
    TILED_RECTANGLE,
    TILED_POINT,
    TILED_ELLIPSE,
    TILED_POLYGON,
    TILED_POLYLINE,
    TILED_TEXT,
    TILED_TILE,
} TiledShape;

typedef struct {
    uint32_t id;
    int line;                      // 0 in JSON
    const char *name, *class_name; // the class may come from its template or its tile
    TiledShape shape;
    TiledPoint at_px, size_px;   // with its layer's offset added
    TiledPoint anchor;           // where in its box `at_px` is, as a fraction of its size
    double rotation_deg;         // clockwise about `at_px`
    ARRAY(TiledPoint) points_px; // of a polygon or polyline, from `at_px`, before rotation
    TiledProperties properties, template_properties, tile_properties; // the first to say wins
} TiledObject;

typedef struct {
    const char *path, *orientation;
    int32_t width, height; // in cells; an infinite map's chunks may lie anywhere
    TiledPoint tile_px;
    TiledProperties properties;
    TiledGidRanges tilesets;
    uint32_t tile_layer_count;
    ARRAY(TiledChunk) chunks; // bottom layer first
    ARRAY(TiledObject) objects;
    Paths files; // of the tilesets, templates and project that were read
    // Says which tileset or template could not be found, or why the project could not be read; or
    // is NULL. All else is still there.
    const char *missing;
    const SearchPath *search;  // for the models, pictures and sounds that it names
    const char *class_name;    // "" or NULL when it has none
    ARRAY(TiledClass) classes; // the project's, then those of its object types file
} TiledMap;

bool tiled_load(Arena *arena, const SearchPath *search, const char *path, TiledMap *out,
                Error *error);

// NULL when the map says nothing about that tile.
const TiledTile *tiled_tile(const TiledMap *map, uint32_t gid);

// Its two steps: the tileset that a gid belongs to, which may be none, and a tile of one.
TiledGidRange tiled_gid_range(const TiledGidRanges *ranges, uint32_t gid);
const TiledTile *tiled_tileset_tile(const TiledTileset *tileset, uint32_t id);
