#include "generate/draft.h"

#include <stdlib.h>
#include <string.h>

#include "generate/ground.h"

const TileInfo TILES[TILE_COUNT] = {
    [TILE_WALL] = {"wall", NULL, 0x2b3050},
    [TILE_SHELF] = {"shelf", NULL, 0x5c3420},
    [TILE_ROCK] = {"rock", NULL, 0x565a6e},
    [TILE_WATER] = {"water", NULL, 0x2a5c96},
    [TILE_SAND] = {"sand", NULL, 0xe2d2a2},
    [TILE_DECK] = {"deck", NULL, 0x96703f},
    [TILE_PARQUET] = {"floor", "parquet", 0xc9975c},
    [TILE_RED_CARPET] = {"floor", "carpet_red", 0xa8433f},
    [TILE_GREEN_CARPET] = {"floor", "carpet_green", 0x4d8559},
    [TILE_BLUE_CARPET] = {"floor", "carpet_blue", 0x4f6cab},
    [TILE_MARBLE] = {"floor", "marble", 0xdedbd2},
    [TILE_FLAGSTONE] = {"floor", "flagstone", 0x93908a},
    [TILE_LINO] = {"floor", "lino", 0x9dbbb0},
    [TILE_PLANKS] = {"floor", "planks", 0xa87c4c},
};

Draft *draft_begin(Arena *arena, const char *name, int side, Rng rng) {
    Draft *draft = ARENA_NEW(arena, Draft, 1);
    size_t cell_count = (size_t)side * (size_t)side;
    *draft = (Draft){
        .arena = arena,
        .rng = rng,
        .side = side,
        .tiles = ARENA_NEW(arena, uint32_t, cell_count),
        .ground = ARENA_NEW(arena, uint8_t, cell_count * GROUND_PER_M * GROUND_PER_M),
        .map = {name, "orthogonal", side, side, {DRAFT_PX_PER_M, DRAFT_PX_PER_M}},
        .prop_limit = DRAFT_MAX_PROPS,
    };
    return draft;
}

static const TiledTileset *make_tileset(Arena *arena) {
    TiledTileset *tileset = ARENA_NEW(arena, TiledTileset, 1);
    *tileset = (TiledTileset){
        .name = "overdue", .tile_px = {DRAFT_PX_PER_M, DRAFT_PX_PER_M}, .tile_ids = {arena}};
    for (uint32_t id = 0; id + 1 < TILE_COUNT; id++) {
        TiledTile tile = {TILES[id + 1].class_name};
        if (TILES[id + 1].surface)
            *ARRAY_PUSH(arena, &tile.properties) =
                (TiledProperty){"surface", TILES[id + 1].surface};
        table_number(&tileset->tile_ids, &id, sizeof id);
        *ARRAY_PUSH(arena, &tileset->tiles) = tile;
    }
    return tileset;
}

const TiledMap *draft_finish(Draft *draft) {
    TiledMap *map = &draft->map;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < map->objects.count; i++)
        if (map->objects.items[i].class_name[0]) map->objects.items[kept++] = map->objects.items[i];
    map->objects.count = kept;
    *ARRAY_PUSH(draft->arena, &map->tilesets) = (TiledGidRange){1, make_tileset(draft->arena)};
    *ARRAY_PUSH(draft->arena, &map->chunks) =
        (TiledChunk){.width = draft->side, .height = draft->side, .gids = draft->tiles};
    map->tile_layer_count = 1;
    return map;
}

Vec2 draft_within(Draft *draft, Box2 area_m) {
    float x = draft_between(draft, area_m.min.x, area_m.max.x);
    return (Vec2){x, draft_between(draft, area_m.min.y, area_m.max.y)};
}

static uint32_t *tile_at(const Draft *draft, Vec2 at_m) {
    int x = floor_to_int(at_m.x), y = floor_to_int(at_m.y);
    if (x < 0 || y < 0 || x >= draft->side || y >= draft->side) return NULL;
    return &draft->tiles[y * draft->side + x];
}

Tile draft_tile(const Draft *draft, Vec2 at_m) {
    const uint32_t *tile = tile_at(draft, at_m);
    return tile ? (Tile)*tile : TILE_NONE;
}

void draft_paint(Draft *draft, Vec2 at_m, Tile tile) {
    uint32_t *painted = tile_at(draft, at_m);
    if (painted) *painted = tile;
}

void draft_fill(Draft *draft, Box2 area_m, Tile tile) {
    for (int y = floor_to_int(area_m.min.y); (float)y < area_m.max.y; y++)
        for (int x = floor_to_int(area_m.min.x); (float)x < area_m.max.x; x++)
            if (box2_contains(area_m, tile_centre(x, y)))
                draft_paint(draft, tile_centre(x, y), tile);
}

Box2 draft_clip(const Draft *draft, Box2 area_m) {
    Box2 map_m = {{0, 0}, {(float)draft->side, (float)draft->side}};
    return (Box2){box2_nearest(map_m, area_m.min), box2_nearest(map_m, area_m.max)};
}

static int nearest_int(float number) { return floor_to_int(number + 0.5f); }

static TiledPoint to_px(Vec2 at_m) {
    return (TiledPoint){nearest_int(at_m.x * DRAFT_PX_PER_M), nearest_int(at_m.y * DRAFT_PX_PER_M)};
}

static TiledObject *add_object(Draft *draft, const char *class_name, TiledShape shape, Vec2 at_m) {
    TiledObject *object = ARRAY_PUSH(draft->arena, &draft->map.objects);
    *object = (TiledObject){.id = draft->map.objects.count,
                            .name = "",
                            .class_name = class_name,
                            .shape = shape,
                            .at_px = to_px(at_m)};
    draft->selected = object->id;
    return object;
}

uint32_t draft_point(Draft *draft, const char *class_name, Vec2 at_m) {
    return add_object(draft, class_name, TILED_POINT, at_m)->id;
}

uint32_t draft_area(Draft *draft, const char *class_name, Box2 area_m) {
    uint32_t id = draft_point(draft, class_name, area_m.min);
    draft_reshape(draft, area_m);
    return id;
}

uint32_t draft_line(Draft *draft, const char *class_name, const Vec2 *points_m, int count) {
    TiledObject *object = add_object(draft, class_name, TILED_POLYLINE, points_m[0]);
    for (int i = 0; i < count; i++)
        *ARRAY_PUSH(draft->arena, &object->points_px) = to_px(vec2_sub(points_m[i], points_m[0]));
    return object->id;
}

bool draft_select(Draft *draft, uint32_t id) {
    if (id <= draft->map.objects.count) draft->selected = id;
    return id <= draft->map.objects.count;
}

static TiledObject *selected(const Draft *draft) {
    return &draft->map.objects.items[draft->selected - 1];
}

bool draft_is(const Draft *draft, const char *class_name) {
    return strcmp(selected(draft)->class_name, class_name) == 0;
}

Vec2 draft_place(const Draft *draft) {
    const TiledObject *object = selected(draft);
    return (Vec2){(float)(object->at_px.x + object->size_px.x / 2) / DRAFT_PX_PER_M,
                  (float)(object->at_px.y + object->size_px.y / 2) / DRAFT_PX_PER_M};
}

static TiledProperty *find_property(const TiledProperties *properties, const char *name) {
    for (uint32_t i = 0; i < properties->count; i++)
        if (strcmp(properties->items[i].name, name) == 0) return &properties->items[i];
    return NULL;
}

static void put_property(Draft *draft, TiledProperties *properties, TiledProperty property) {
    TiledProperty *known = find_property(properties, property.name);
    *(known ? known : ARRAY_PUSH(draft->arena, properties)) = property;
}

const char *draft_get(const Draft *draft, const char *name) {
    const TiledProperty *property = find_property(&selected(draft)->properties, name);
    return property ? property->value : NULL;
}

bool draft_has(const Draft *draft, const char *name, const char *text) {
    const char *value = draft_get(draft, name);
    return value && strcmp(value, text) == 0;
}

void draft_reshape(Draft *draft, Box2 area_m) {
    TiledObject *object = selected(draft);
    object->shape = TILED_RECTANGLE;
    object->at_px = to_px(area_m.min);
    object->size_px = to_px(vec2_sub(area_m.max, area_m.min));
}

// It keeps its place in the list until draft_finish, so that an id stays an index.
void draft_remove(Draft *draft) { selected(draft)->class_name = ""; }

void draft_set(Draft *draft, const char *name, const char *text) {
    if (text) put_property(draft, &selected(draft)->properties, (TiledProperty){name, text});
}

void draft_set_number(Draft *draft, const char *name, float number) {
    draft_set(draft, name, draft_number(draft, number));
}

void draft_set_angle(Draft *draft, float yaw_deg) {
    draft_set_number(draft, "angle", (float)((nearest_int(yaw_deg) % 360 + 360) % 360));
}

void draft_setting(Draft *draft, const char *name, const char *text) {
    put_property(draft, &draft->map.properties, (TiledProperty){name, text});
}

const char *draft_number(Draft *draft, float number) {
    int hundredths = nearest_int(number * 100), size = abs(hundredths);
    if (size % 100 == 0) return arena_format(draft->arena, "%d", hundredths / 100);
    return arena_format(draft->arena, "%s%d.%02d", hundredths < 0 ? "-" : "", size / 100,
                        size % 100);
}
