#include "support/drawn_map.h"

#include <string.h>

static const char *default_object(DrawnMap map, const char *class, int id) {
    Arena *arena = files_arena();
    if (strstr(map.objects, arena_format(arena, "type='%s'", class))) return "";
    size_t stride = strcspn(map.rows, "\n") + 1, first = strcspn(map.rows, ".:=c");
    return arena_format(arena, "<object id='%d' type='%s' x='%zu.5' y='%zu.5'/>\n", id, class,
                        first % stride, first / stride);
}

const char *drawn_map_write(DrawnMap map) {
    static const char TILES[] = " .#S:~R=c"; // in the order of their GIDs
    Arena *arena = files_arena();
    if (!map.objects) map.objects = "";
    size_t width = strcspn(map.rows, "\n"), height = strlen(map.rows) / (width + 1);
    Writer csv = {arena};
    for (const char *at = map.rows; *at; at++) {
        if (*at == '\n') continue;
        writer_u8(&csv, (uint8_t)('0' + (strchr(TILES, *at) - TILES)));
        writer_u8(&csv, ',');
    }
    return files_write(
        "drawn.tmx",
        arena_format(arena,
                     "<map width='%zu' height='%zu' tilewidth='1' tileheight='1'>\n"
                     "<properties>%s</properties><tileset firstgid='1' source='%s'/>\n"
                     "<layer><data encoding='csv'>%.*s</data></layer><objectgroup>\n"
                     "%s%s%s</objectgroup></map>",
                     width, height, map.properties ? map.properties : "",
                     test_source_path(arena, "levels/overdue.tsx"), (int)csv.size - 1,
                     (const char *)csv.data, map.objects, default_object(map, "start", 901),
                     default_object(map, "exit", 902)));
}

Imported drawn_map_try(DrawnMap map) {
    Imported result = {0};
    Arena scratch = {0};
    TiledMap tiled;
    bool imported =
        tiled_load(&scratch, NULL, drawn_map_write(map), &tiled, &result.error) &&
        level_import(files_arena(), &tiled, &result.level, &result.warnings, &result.error);
    arena_free(&scratch); // so that a level that still points into its map is caught
    assert_true(imported != error_is_set(&result.error));
    return result;
}

Level drawn_map_import(DrawnMap map) {
    Imported result = drawn_map_try(map);
    assert_string_equal(result.error.message, "");
    if (result.warnings.count > 0) fail_msg("%s", result.warnings.items[0]);
    return result.level;
}

Thing thing_with_id(const Level *level, uint32_t id) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].id == id) return level->things.items[i];
    fail_msg("there is no thing %u", id);
    return (Thing){0};
}

Prop prop_with_id(const Level *level, uint32_t id) {
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].id == id) return level->props.items[i];
    fail_msg("there is no prop %u", id);
    return (Prop){0};
}

Part part_with_id(const Level *level, uint32_t id) {
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].id == id) return level->parts.items[i];
    fail_msg("no part has the id %u", id);
    return (Part){0};
}
