// Looking things up in a map. The browser has this without the readers in tiled/.
#include "assets/formats/tiled.h"

TiledGidRange tiled_gid_range(const TiledGidRanges *ranges, uint32_t gid) {
    TiledGidRange best = {0};
    for (uint32_t i = 0; i < ranges->count; i++)
        if (ranges->items[i].first_gid <= gid && ranges->items[i].first_gid >= best.first_gid)
            best = ranges->items[i];
    return best;
}

const TiledTile *tiled_tileset_tile(const TiledTileset *tileset, uint32_t id) {
    uint32_t place;
    if (!tileset || !table_find(&tileset->tile_ids, &id, sizeof id, &place)) return NULL;
    return &tileset->tiles.items[place];
}

const TiledTile *tiled_tile(const TiledMap *map, uint32_t gid) {
    TiledGidRange range = tiled_gid_range(&map->tilesets, gid);
    return tiled_tileset_tile(range.tileset, gid - range.first_gid);
}
