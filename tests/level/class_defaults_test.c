// The defaults of a Tiled project's classes.
#include <string.h>

#include "assets/mods/mods.h"
#include "level/import/project.h"
#include "level/import/schema_probe.h"
#include "level/pack.h"
#include "support/own_mod.h"

#define CLASS(name, list, members) "{\"name\":\"" name "\",\"" list "\":[" members "]}"
#define MEMBER(name, value) "{\"name\":\"" name "\",\"value\":" #value "}"

// clang-format off
static const char MAP[] =
    "<map width='4' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1'>"
    "<tile id='0' type='floor'/><tile id='1' type='item'><properties>" WITH("tier", 3)
    "</properties></tile></tileset><layer><data encoding='csv'>1,1,1,1</data></layer><objectgroup>"
    POINT(1, "start", 0.5, 0.5, "") POINT(2, "exit", 3.5, 0.5, "") POINT(3, "item", 1.5, 0.5, "")
    POINT(4, "item", 1.5, 0.5, WITH("tier", 1)) "<object id='5' gid='2' x='1' y='1'/>"
    AREA(6, "room", 0, 0, 2, 1, WITH("walls", brick)) AREA(7, "room", 2, 0, 2, 1, "")
    "</objectgroup></map>";

static const char PROJECT[] = "{\"objectTypesFile\":\"types\",\"propertyTypes\":["
    CLASS("item", "members", MEMBER("tier", 2) "," MEMBER("required", true)) ","
    CLASS("floor", "members", MEMBER("surface", "marble")) ","
    CLASS("room", "members", MEMBER("wallsFile", "textures/lino.png")) ","
    CLASS("level", "members", MEMBER("ghosts", 7)) "]}";
// clang-format on

static const char *put(const char *mod, const char *name, const char *text) {
    return own_mod_put(arena_format(files_arena(), "%s/%s", mod, name), text);
}

TEST(a_class_gives_what_neither_the_object_nor_its_tile_does) {
    const char *const types[] = {
        "[" CLASS("item", "properties", MEMBER("tier", 3) "," MEMBER("required", false)) "]",
        "\xEF\xBB\xBF<objecttypes>\r\n<objecttype name='Item'><property name='required' "
        "default='false'/></objecttype></objecttypes>"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        put("one", "models/mark", "");
        put("one", "Mine.tiled-project", PROJECT);
        put("one", "types", types[i]);
        const char *path = put("one", "levels/a.tmx", MAP);
        Level level = own_mod_level(path);
        assert_int_equal(thing_with_id(&level, 3).tier, 2);
        assert_int_equal(thing_with_id(&level, 4).tier, 1);
        assert_int_equal(thing_with_id(&level, 5).tier, 3);
        assert_false(thing_with_id(&level, 5).required);
        assert_int_equal(level.cells[0].surface, SURFACE_MARBLE);
        assert_int_equal(level.rooms.items[1].walls, SURFACE_BRICK);
        assert_int_equal(level.rooms.items[2].walls, SURFACE_LINO);
        assert_int_equal(level.ghost_count, 7);
        LevelNotes notes;
        assert_true(level_load_noting(files_arena(), NULL, path, &level, &notes, &(Error){0}));
        assert_string_equal(path_name(notes.files.items[1]), "Mine.tiled-project");
        assert_string_equal(path_name(notes.files.items[2]), "types");
    }
}

TEST(a_project_above_the_mod_is_not_read_and_a_broken_one_is_named) {
    put("two", MOD_PROJECT_FILE, "{\n\"propertyTypes\": [,]}");
    put("two", "mod/models/mark", "");
    assert_int_equal(own_mod_level(put("two", "mod/levels/a.tmx", MAP)).ghost_count, 3);
    Error error = {0};
    assert_false(level_load(files_arena(), NULL, put("two", "a.tmx", MAP), &(Level){0}, &error));
    assert_mentions(error.message, MOD_PROJECT_FILE ":2:19: bad JSON");
}

static const char *source_text(const char *name) {
    Bytes bytes;
    assert_true(
        file_read(files_arena(), test_source_path(files_arena(), name), &bytes, &(Error){0}));
    return (const char *)bytes.data;
}

static uint64_t packed_hash(const char *path) {
    Level level = own_mod_level(path);
    Writer writer = {files_arena()};
    level_pack(&level, &writer);
    return bytes_hash(BYTES_HASH_START, writer_bytes(&writer));
}

// If this fails for 0.1.0's, a default has changed, and class_defaults.c must learn the old one.
TEST(an_untouched_project_of_today_or_of_0_1_0_changes_nothing) {
    Schema schema = level_schema(files_arena());
    put("new", MOD_PROJECT_FILE, tiled_project_text(files_arena(), &schema));
    put("new", OBJECT_TYPES_FILE, tiled_object_types_text(files_arena(), &schema));
    put("old", MOD_PROJECT_FILE, source_text("tests/samples/0.1.0/mod/" MOD_PROJECT_FILE));
    put("old", OBJECT_TYPES_FILE, source_text("tests/samples/0.1.0/mod/" OBJECT_TYPES_FILE));
    const char *const maps[] = {"levels/beach-3.tmx", "levels/library-3.tmx",
                                "tests/samples/logic.tmx"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const char *text = source_text(maps[i]);
        uint64_t bare = packed_hash(put("bare", "levels/a.tmx", text));
        assert_int_equal(packed_hash(put("new", "levels/a.tmx", text)), bare);
        assert_int_equal(packed_hash(put("old", "levels/a.tmx", text)), bare);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_gives_what_neither_the_object_nor_its_tile_does),
        cmocka_unit_test(a_project_above_the_mod_is_not_read_and_a_broken_one_is_named),
        cmocka_unit_test(an_untouched_project_of_today_or_of_0_1_0_changes_nothing),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
