// From tile layers to the kind and the surface of each cell.
#include <stdio.h>

#include "level/import/importer.h"

enum { MAX_DISTINCT_TILES = 1 << 16 };

const char *const TILE_CLASSES[CELL_KIND_COUNT] = {
    [CELL_WALL] = "wall",   [CELL_FLOOR] = "floor", [CELL_SHELF] = "shelf", [CELL_SAND] = "sand",
    [CELL_WATER] = "water", [CELL_ROCK] = "rock",   [CELL_DECK] = "deck"};

typedef struct {
    int kind; // a CellKind, or -1 for a tile that means nothing
    uint8_t surface;
} Meaning;

typedef struct {
    int64_t x, y;
} Place;

// A layer that is offset by part of a cell goes to the nearest whole one.
static Place chunk_corner(const TiledMap *map, const TiledChunk *chunk) {
    return (Place){chunk->x + (int64_t)floor(chunk->offset_px.x / map->tile_px.x + 0.5),
                   chunk->y + (int64_t)floor(chunk->offset_px.y / map->tile_px.y + 0.5)};
}

// The level is as large as the map says when its tiles fit in that, and else as large as they are.
static bool find_extent(Importer *importer, const PropertyReader *reader) {
    const TiledMap *map = importer->map;
    Place low = {INT64_MAX, INT64_MAX}, high = {INT64_MIN, INT64_MIN};
    for (uint32_t c = 0; c < map->chunks.count; c++) {
        const TiledChunk *chunk = &map->chunks.items[c];
        Place corner = chunk_corner(map, chunk);
        for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
            if (chunk->gids[i] == 0) continue;
            Place at = {corner.x + i % chunk->width, corner.y + i / chunk->width};
            low = (Place){at.x < low.x ? at.x : low.x, at.y < low.y ? at.y : low.y};
            high = (Place){at.x > high.x ? at.x : high.x, at.y > high.y ? at.y : high.y};
        }
    }
    if (low.x > high.x) {
        property_fail(reader, "the map has no tiles; paint some floor or sand");
        return false;
    }
    if (low.x >= 0 && low.y >= 0 && high.x < map->width && high.y < map->height &&
        map->width <= LEVEL_MAX_SIDE && map->height <= LEVEL_MAX_SIDE) {
        low = (Place){0, 0};
        high = (Place){map->width - 1, map->height - 1};
    }
    long long width = high.x - low.x + 1, height = high.y - low.y + 1;
    if (width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE) {
        property_fail(reader, "the map is %lld by %lld tiles; the limit is %d by %d", width, height,
                      LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        return false;
    }
    importer->origin_x = low.x;
    importer->origin_y = low.y;
    importer->level->width = (int32_t)width;
    importer->level->height = (int32_t)height;
    return true;
}

static Meaning read_tile(Importer *importer, uint32_t gid, int x, int y) {
    const TiledTile *tile = tiled_tile(importer->map, gid);
    char label[80];
    snprintf(label, sizeof label, "tile %u, first used at (%lld, %lld)", gid,
             (long long)importer->origin_x + x, (long long)importer->origin_y + y);
    PropertyReader reader = {&importer->log, label};
    if (!tile || !tile->class_name[0]) {
        property_warn(&reader, "it has no class, such as 'floor' or 'wall', so it is ignored");
        return (Meaning){-1};
    }
    reader.own = tile->properties;
    Meaning meaning = {names_find(NAMES(TILE_CLASSES), tile->class_name)};
    if (meaning.kind < 0) {
        property_warn_unknown(&reader, "class", tile->class_name, NAMES(TILE_CLASSES));
        return meaning;
    }
    reader.class_name = TILE_CLASSES[meaning.kind];
    reader.from_class = class_defaults(importer, reader.class_name, reader.class_name);
    meaning.surface = read_surface(importer, &reader, "surface", "surfaceFile", SURFACE_DEFAULT);
    property_finish(&reader);
    return meaning;
}

static void paint_cells(Importer *importer) {
    const TiledMap *map = importer->map;
    Table gids = {importer->scratch};
    ARRAY(Meaning) meanings = {0};
    for (uint32_t c = 0; c < map->chunks.count; c++) {
        const TiledChunk *chunk = &map->chunks.items[c];
        Place corner = chunk_corner(map, chunk);
        for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
            uint32_t gid = chunk->gids[i];
            if (gid == 0) continue;
            int x = (int)(corner.x + i % chunk->width - importer->origin_x);
            int y = (int)(corner.y + i / chunk->width - importer->origin_y);
            uint32_t number = table_number(&gids, &gid, sizeof gid);
            if (number >= MAX_DISTINCT_TILES) {
                error_set(importer->log.error, "%s: more than the limit of %d different tiles",
                          map->path, MAX_DISTINCT_TILES);
                return;
            }
            if (number >= meanings.count)
                *ARRAY_PUSH(importer->scratch, &meanings) = read_tile(importer, gid, x, y);
            Meaning meaning = meanings.items[number];
            if (meaning.kind >= 0)
                *importer_cell(importer, x, y) = (Cell){meaning.kind, meaning.surface};
        }
    }
}

static Surface usual_surface(Theme theme, CellKind kind) {
    switch (kind) {
    case CELL_WALL: return SURFACE_DEFAULT;
    case CELL_SAND:
    case CELL_WATER: return SURFACE_SAND;
    case CELL_ROCK: return SURFACE_ROCK;
    case CELL_DECK: return SURFACE_PLANKS;
    default: return theme_info(theme)->defaults.floor;
    }
}

static void choose_surfaces(Importer *importer) {
    static const int NEIGHBOURS[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const Level *level = importer->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Cell *cell = importer_cell(importer, x, y);
            // A shelf stands on the floor that is around it.
            for (int i = 0; i < 4 && cell->kind == CELL_SHELF && !cell->surface; i++) {
                const Cell *beside = level_cell(level, x + NEIGHBOURS[i][0], y + NEIGHBOURS[i][1]);
                if (cell_is_walkable(beside))
                    cell->surface = beside->surface ? beside->surface
                                                    : usual_surface(level->theme, beside->kind);
            }
            // One that touches no floor follows a shelf that does.
            const Cell *before = level_cell(level, x - 1, y), *above = level_cell(level, x, y - 1);
            if (cell->kind == CELL_SHELF && !cell->surface)
                cell->surface = before->kind == CELL_SHELF  ? before->surface
                                : above->kind == CELL_SHELF ? above->surface
                                                            : SURFACE_DEFAULT;
            if (!cell->surface) cell->surface = usual_surface(level->theme, cell->kind);
        }
    }
}

bool import_tiles(Importer *importer, const PropertyReader *map) {
    if (!find_extent(importer, map)) return false;
    Level *level = importer->level;
    level->cells = ARENA_NEW(importer->arena, Cell, (size_t)(level->width * level->height));
    for (int i = 0; i < level->width * level->height; i++)
        level->cells[i].kind = level_has_sea(level) ? CELL_WATER : CELL_WALL;
    paint_cells(importer);
    choose_surfaces(importer);
    return !error_is_set(importer->log.error);
}
