#include <string.h>

#include <zlib.h>
#include <zstd.h>

#include "assets/formats/tiled.h"
#include "support/files.h"

#define FORMAT(...) arena_format(files_arena(), __VA_ARGS__)

// The second cell is flipped every way.
static const uint8_t CELLS[] = {1, 0, 0, 0, 2, 0, 0, 0xF0, 0, 0, 0, 0, 4, 1, 0, 0};

static TiledMap loaded(const char *text) {
    TiledMap map;
    Error error = {0};
    tiled_load(files_arena(), NULL, files_write("map", text), &map, &error);
    assert_string_equal(error.message, "");
    return map;
}

static void assert_refused(const char *text, const char *message) {
    Error error = {0};
    assert_false(tiled_load(files_arena(), NULL, files_write("map", text), &(TiledMap){0}, &error));
    assert_mentions(error.message, message);
}

static const char *base64(const uint8_t *data, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = arena_alloc(files_arena(), 2 * size + 1, 1);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        int pair = data[bit / 8] << 8 | (bit / 8 + 1 < size ? data[bit / 8 + 1] : 0);
        text[bit / 6] = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

static const char *compressed(const char *method, const uint8_t *data, size_t size) {
    uint8_t packed[8192];
    if (strcmp(method, "zstd") == 0)
        return base64(packed, ZSTD_compress(packed, sizeof packed, data, size, 1));
    z_stream stream = {.next_in = (uint8_t *)data,
                       .avail_in = (uInt)size,
                       .next_out = packed,
                       .avail_out = sizeof packed};
    deflateInit2(&stream, 9, Z_DEFLATED, MAX_WBITS + (strcmp(method, "gzip") == 0 ? 16 : 0), 8, 0);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return base64(packed, stream.total_out);
}

static const char *xml_layer(const char *encoding, const char *compression, const char *data) {
    return FORMAT("<map>\n<layer width='2' height='2'>\n"
                  "<data encoding='%s' compression='%s'>\n%s</data></layer></map>",
                  encoding, compression, data);
}

static const char *json_layer(const char *members) {
    return FORMAT(
        "{\"layers\": [{\"type\": \"tilelayer\", \"id\": 7, \"width\": 2, \"height\": 2, %s}]}",
        members);
}

static void assert_holds_the_cells(const char *text) {
    TiledMap map = loaded(text);
    assert_int_equal(map.chunks.count, 1);
    const uint32_t expected[] = {1, 2, 0, 260};
    assert_memory_equal(map.chunks.items[0].gids, expected, sizeof expected);
}

static const char *const METHODS[] = {"zlib", "gzip", "zstd"};

TEST(every_encoding_gives_the_same_cells_without_their_flip_bits) {
    assert_holds_the_cells(xml_layer("csv", "", "1,4026531842,\n0,260\n"));
    assert_holds_the_cells(xml_layer("csv", "", "1, -268435454, 0, 260"));
    assert_holds_the_cells(
        xml_layer("", "", "<tile gid='1'/><tile gid='4026531842'/><tile/><tile gid='260'/>"));
    assert_holds_the_cells(xml_layer("base64", "", base64(CELLS, sizeof CELLS)));
    assert_holds_the_cells(json_layer("\"data\": [1, 4026531842, 0, 260]"));
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        const char *data = compressed(METHODS[i], CELLS, sizeof CELLS);
        assert_holds_the_cells(xml_layer("base64", METHODS[i], data));
        assert_holds_the_cells(
            json_layer(FORMAT("\"encoding\": \"base64\", \"compression\": \"%s\", \"data\": \"%s\"",
                              METHODS[i], data)));
    }
}

TEST(the_offsets_of_groups_and_layers_add_up) {
    TiledMap map = loaded("<map><group offsetx='10'><group offsetx='5' offsety='-1'>"
                          "<objectgroup offsetx='1'><object x='0.5' y='3'/></objectgroup>"
                          "<layer><data encoding='csv'><chunk x='-16' y='0' width='1' height='1'>1"
                          "</chunk></data></layer></group></group></map>");
    assert_near(map.objects.items[0].at_px.x, 16.5);
    assert_near(map.objects.items[0].at_px.y, 2);
    assert_near(map.chunks.items[0].offset_px.x, 15);
    assert_int_equal(map.chunks.items[0].x, -16);
}

TEST(an_object_inherits_from_its_template_and_from_the_templates_own_tile) {
    files_write("icons.tsj",
                "{\"tilewidth\": 8, \"tileheight\": 8, \"tiles\": [{\"id\": 2, \"class\": \"key\","
                "\"properties\": [{\"name\": \"lock\", \"value\": 3}]}]}");
    files_write("key.tx", "<template><tileset firstgid='1' source='icons.tsj'/>"
                          "<object name='ruby' gid='3' rotation='45'/></template>");
    TiledMap map =
        loaded("<map><tileset firstgid='1'><tile id='2' type='floor'/></tileset><objectgroup>"
               "<object template='key.tx' rotation='90'/><object template='key.tx' type='door'/>"
               "</objectgroup></map>");
    TiledObject key = map.objects.items[0], door = map.objects.items[1];
    assert_string_equal(key.class_name, "key");
    assert_string_equal(key.name, "ruby");
    assert_string_equal(key.tile_properties.items[0].value, "3");
    assert_true(key.rotation_deg == 90 && key.size_px.x == 8 && key.anchor.y == 1);
    assert_string_equal(door.class_name, "door");
    assert_true(door.rotation_deg == 45);
    assert_string_equal(tiled_tile(&map, 3)->class_name, "floor");
}

TEST(shapes_and_properties_are_the_same_in_xml_and_json) {
    const char *const texts[] = {
        "<map><objectgroup><object><polygon points='0,0 8.5,-2'/><properties>"
        "<property name='text'>a\nb &amp; c</property><property name='open' value='true'/>"
        "</properties></object><object><ellipse/></object></objectgroup></map>",
        "{\"layers\": [{\"type\": \"objectgroup\", \"objects\": [{\"polygon\": [{\"x\": 0, \"y\": "
        "0},"
        "{\"x\": 8.5, \"y\": -2}], \"properties\": [{\"name\": \"text\", \"value\": \"a\\nb & c\"},"
        "{\"name\": \"open\", \"value\": true}]}, {\"ellipse\": true, \"point\": false}]}]}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        TiledMap map = loaded(texts[i]);
        TiledObject polygon = map.objects.items[0];
        assert_true(polygon.shape == TILED_POLYGON && map.objects.items[1].shape == TILED_ELLIPSE);
        assert_int_equal(polygon.points_px.count, 2);
        assert_true(polygon.points_px.items[1].x == 8.5 && polygon.points_px.items[1].y == -2);
        assert_string_equal(polygon.properties.items[0].value, "a\nb & c");
        assert_string_equal(polygon.properties.items[1].value, "true");
    }
}

TEST(a_missing_tileset_is_noted_and_the_rest_is_still_read) {
    TiledMap map = loaded("<map><tileset source='gone.tsx'/><layer/></map>");
    assert_mentions(map.missing, "its tileset 'gone.tsx' is missing");
    assert_int_equal(map.tile_layer_count, 1);
}

TEST(bad_cells_are_refused_with_their_place_and_cause) {
    assert_refused(xml_layer("csv", "", "1,2,\n3,x\n"), "map:5: cell 4 is 'x'");
    assert_refused(xml_layer("csv", "", "1,2,3"),
                   "map:3: the layer holds 3 cells, and its size needs 4");
    assert_refused(json_layer("\"data\": [1, 2, 3, 4, 5]"),
                   "map: layer 7: the layer holds more than");
    assert_refused(json_layer("\"data\": [1, null, 3, 4]"), "map: layer 7: cell 2");
    assert_refused(xml_layer("base64", "", "AQAA*AAA"), "stray byte 0x2A");
    assert_refused(xml_layer("base64", "lzma", "AQAA"), "'lzma' is not zlib, gzip or zstd");
    for (size_t i = 0; i < COUNT_OF(METHODS); i++)
        assert_refused(xml_layer("base64", METHODS[i],
                                 FORMAT("%.16s", compressed(METHODS[i], CELLS, sizeof CELLS))),
                       "damaged");
}

TEST(compressed_cells_never_expand_past_the_layers_size) {
    enum { BOMB_BYTES = 4 << 20 };
    const uint8_t *zeros = arena_alloc(files_arena(), BOMB_BYTES, 1);
    for (size_t i = 0; i < COUNT_OF(METHODS); i++)
        assert_refused(xml_layer("base64", METHODS[i], compressed(METHODS[i], zeros, BOMB_BYTES)),
                       "more than the 4 cells");
}

TEST(absurd_sizes_nesting_and_entities_are_refused) {
    assert_refused("<map><layer width='65536' height='65536'><data>1</data></layer></map>",
                   "map:1: 65536 by 65536 cells; the limit");
    assert_refused("<map width='1e30'/>", "the map's width must be a number from 0 to");
    assert_refused("<map tilewidth='0'/>", "tilewidth must be a number from 1 to");
    assert_refused(FORMAT("<map>%s", repeated("<group>", 100000)), "nest more than 128 deep");
    assert_refused(FORMAT("{\"layers\": %s", repeated("[", 100000)), "nest more than 128 deep");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map>&a;</map>", "DOCTYPE");
}

TEST(a_file_of_the_wrong_kind_is_named_as_such) {
    assert_refused("", "map: not a Tiled map: the file is empty");
    assert_refused("v 0 0 0", "neither XML nor JSON");
    assert_refused("<tileset/>", "it is a 'tileset' file");
    assert_refused("{\"layers\": [\nnope]}", "map:2:1: bad JSON");
    assert_refused("<map><tileset source='map'/></map>", "map: not a Tiled tileset");
}

TEST(a_map_that_is_cut_short_anywhere_is_refused) {
    const char *const texts[] = {xml_layer("csv", "", "1,2,3,4"),
                                 json_layer("\"data\": [1,2,3,4]")};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        for (int length = 1; texts[i][length]; length++)
            assert_refused(FORMAT("%.*s", length, texts[i]), "ends too soon");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells_without_their_flip_bits),
        cmocka_unit_test(the_offsets_of_groups_and_layers_add_up),
        cmocka_unit_test(an_object_inherits_from_its_template_and_from_the_templates_own_tile),
        cmocka_unit_test(shapes_and_properties_are_the_same_in_xml_and_json),
        cmocka_unit_test(a_missing_tileset_is_noted_and_the_rest_is_still_read),
        cmocka_unit_test(bad_cells_are_refused_with_their_place_and_cause),
        cmocka_unit_test(compressed_cells_never_expand_past_the_layers_size),
        cmocka_unit_test(absurd_sizes_nesting_and_entities_are_refused),
        cmocka_unit_test(a_file_of_the_wrong_kind_is_named_as_such),
        cmocka_unit_test(a_map_that_is_cut_short_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
