// Imports a map with one of everything, and notes what is asked of each.
#include "level/import/schema_probe.h"

#include "level/import/importer.h"

enum { SIDE = 16 };

// Sand, for things to stand on and be buried in, with one tile of each class in a corner.
static TiledMap sample_map(Schema *schema) {
    Arena *arena = schema->arena;
    TiledTileset *tileset = ARENA_NEW(arena, TiledTileset, 1);
    tileset->tile_ids.arena = arena;
    uint32_t *gids = ARENA_NEW(arena, uint32_t, (size_t)SIDE * SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) gids[i] = 1 + (i < CELL_KIND_COUNT ? i : CELL_SAND);
    for (uint32_t id = 0; id < CELL_KIND_COUNT; id++) {
        schema_class(schema, TILE_CLASSES[id])->uses |= USED_BY_TILE;
        table_number(&tileset->tile_ids, &id, sizeof id);
        *ARRAY_PUSH(arena, &tileset->tiles) = (TiledTile){TILE_CLASSES[id]};
    }
    TiledMap map = {"", "orthogonal", SIDE, SIDE, {1, 1}};
    *ARRAY_PUSH(arena, &map.tilesets) = (TiledGidRange){1, tileset};
    *ARRAY_PUSH(arena, &map.chunks) = (TiledChunk){0, 0, SIDE, SIDE, .gids = gids};
    return map;
}

static TiledObject sample_object(const char *class_name) {
    return (TiledObject){.name = "", .class_name = class_name, .at_px = {8, 8}, .size_px = {2, 2}};
}

static void import_sample(Schema *schema, TiledMap map, TiledObject tiled) {
    Arena scratch = {0};
    *ARRAY_PUSH(&scratch, &map.objects) = tiled;
    level_import_noting(&scratch, &map, schema);
    arena_free(&scratch);
}

// Some properties are asked for only after some choice, as a buried key's lock is. False when every
// choice has been tried.
static bool probe_further(Schema *schema, TiledMap map, const char *class_name) {
    SchemaClass *class = schema_class(schema, class_name);
    TiledObject tiled = sample_object(class_name);
    TiledProperty choice;
    if (class->probed) {
        if (class->probed_properties == class->properties.count) return false;
        SchemaProperty property = class->properties.items[class->probed_properties];
        if (class->probed_choices == property.choices.count) {
            class->probed_properties++;
            class->probed_choices = 0;
            return true;
        }
        choice = (TiledProperty){property.name, property.choices.items[class->probed_choices++]};
        tiled.properties = (TiledProperties){&choice, 1, 1};
    }
    class->probed = true;
    import_sample(schema, map, tiled);
    return true;
}

Schema level_schema(Arena *arena) {
    Schema schema = {arena};
    schema_class(&schema, MAP_CLASS)->uses = USED_BY_MAP;
    TiledMap map = sample_map(&schema);
    Names names = object_class_names(arena);
    for (uint32_t c = 0; c < names.count; c++) {
        // An object can take its class from its tile.
        schema_class(&schema, names.items[c])->uses |= USED_BY_OBJECT | USED_BY_TILE;
        while (probe_further(&schema, map, names.items[c])) continue;
    }
    return schema;
}

static const SchemaProperty *find_property(Schema *schema, const char *class_name,
                                           const char *name) {
    const SchemaClass *class = schema_class(schema, class_name);
    for (uint32_t i = 0; i < class->properties.count; i++)
        if (names_match(class->properties.items[i].name, name)) return &class->properties.items[i];
    return NULL;
}

const SchemaProperty *schema_probe_property(Schema *schema, const char *class_name,
                                            const char *name) {
    const SchemaProperty *property = find_property(schema, class_name, name);
    if (property) return property;
    TiledMap map = sample_map(schema);
    while (!property && probe_further(schema, map, class_name))
        property = find_property(schema, class_name, name);
    return property;
}
