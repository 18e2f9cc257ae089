#include <string.h>
#include <unistd.h>

#include "assets/formats/auto_animation.h"
#include "assets/formats/image.h"
#include "assets/mods/mods.h"
#include "level/import/project.h"
#include "level/import/schema_probe.h"
#include "level/level_file.h"
#include "scene/assets.h"
#include "scene/morph_model.h"
#include "scene/node_model.h"
#include "support/drawn_map.h"

// In centimetres and far from its origin: 200 wide, 400 tall and 100 deep.
#define SLAB                                                                                       \
    "v 900 50 0\nv 1100 50 0\nv 1100 450 100\nv 900 450 100\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"     \
    "usemtl paint\nf 1/1 2/2 3/3 4/4\n"
#define TILESET "<tileset><tile id='0' type='floor'/></tileset>"

static const char *put(const char *name, const char *text) {
    assert_true(folder_make(path_beside(files_arena(), files_path(name), "."), 0700, &(Error){0}));
    return files_write(name, text);
}

static void put_picture(const char *name, uint8_t red) {
    assert_true(
        image_save_png(put(name, ""), &(Image){1, 1, (uint8_t[]){red, 0, 9, 255}}, &(Error){0}));
}

static void put_link(const char *name, const char *target) {
    assert_int_equal(unlink(put(name, "")), 0);
    assert_int_equal(symlink(files_path(target), files_path(name)), 0);
}

// A room of 8 by 8 tiles, each a pixel.
static const char *put_map(const char *name, const char *tileset, const char *objects) {
    return put(name,
               arena_format(files_arena(),
                            "<map width='8' height='8' tilewidth='1' tileheight='1'><tileset "
                            "firstgid='1' source='%s'/>"
                            "<layer><data encoding='csv'>%s</data></layer><objectgroup>" POINT(
                                1, "start", 1, 1, "")
                                POINT(2, "exit", 7, 7, "") "%s</objectgroup></map>",
                            tileset, repeated("1,", 64), objects));
}

static SearchPath *search;

static void add_mod(const char *name) {
    assert_true(mods_add(search, files_path(name), &(Error){0}));
}

static Level loaded(const char *name) {
    Level level;
    LevelNotes notes;
    Error error = {0};
    level_load_noting(files_arena(), search, name, &level, &notes, &error);
    assert_string_equal(error.message, "");
    assert_string_equal(notes.warnings.count ? notes.warnings.items[0] : "", "");
    return level;
}

static void assert_refused(const char *name, const char *cause) {
    Error error = {0};
    assert_false(level_load(files_arena(), search, name, &(Level){0}, &error));
    assert_mentions(error.message, cause);
}

static uint8_t red_of(const Texture *texture) {
    assert_non_null(texture);
    return ((const uint8_t *)texture_pixels(texture, files_arena()))[0];
}

static Assets *assets;

static int begin(__attribute__((unused)) void **state) {
    search = search_path_create(files_arena());
    assets = assets_create(search);
    return 0;
}

static int end(__attribute__((unused)) void **state) {
    assets_destroy(assets);
    return 0;
}

TEST(the_last_mod_wins_unless_the_level_is_in_another) {
    put_picture("first/pictures/owl.png", 11);
    put_picture("second/pictures/OWL.jpg", 22);
    add_mod("first");
    add_mod("second");
    assert_int_equal(red_of(assets_image(assets, "pictures/owl.png")), 22);
    level_enter_mod(search, put_map("first/levels/a.tmx", "overdue.tsx", ""));
    assets_refresh(assets);
    assert_int_equal(red_of(assets_image(assets, "pictures/owl.png")), 11);
    *search = *search_path_create(files_arena());
    assets_refresh(assets);
    assert_true(assets_image(assets, "pictures/owl.png")->width > FLIP_BOOK_SIDE);
}

TEST(a_mods_painting_stands_still_unless_it_is_named_as_frames) {
    uint8_t pixels[] = {10, 0, 0, 255, 20, 0, 0, 255};
    assert_true(
        image_save_png(put("art/pictures/aunt.png", ""), &(Image){2, 1, pixels}, &(Error){0}));
    put_picture("art/pictures/fire_frames.png", 30);
    add_mod("art");
    const Texture *aunt = assets_image(assets, "pictures/aunt.png");
    assert_true(aunt->width == 2 * FLIP_BOOK_SIDE && aunt->height == FLIP_BOOK_SIDE);
    const uint8_t *frames = texture_pixels(aunt, files_arena());
    for (int frame = 0; frame < FLIP_BOOK_SIDE * FLIP_BOOK_SIDE; frame++)
        assert_memory_equal(frames + frame * sizeof pixels, pixels, sizeof pixels);
    assert_int_equal(assets_image(assets, "pictures/fire_frames.png")->width, 1);
}

TEST(a_mod_replaces_a_skin_and_a_surface_but_not_the_shaders_or_the_campaign) {
    put_picture("paint/models/deckhand.png", 33);
    put_picture("paint/textures/parquet.png", 44);
    put("paint/shaders/surface.frag", "");
    put_map("paint/levels/library-1.tmx", "overdue.tsx", "");
    add_mod("paint");
    assert_int_equal(red_of(assets_morph_model(assets, "deckhand")->skin), 33);
    Material parquet = assets_surface(assets, "parquet", SHADING_BUILT);
    assert_int_equal(red_of(parquet.albedo), 44);
    assert_null(parquet.normals);
    assert_null(mod_holding(search, data_path(files_arena(), search, "shaders/surface.frag")));
    assert_null(mod_holding(search, level_path(files_arena(), search, "library-1")));
}

TEST(a_level_in_a_mod_is_found_by_its_name_and_by_the_folder) {
    const char *path =
        path_absolute(files_arena(), put_map("named/levels/Attic.tmx", "overdue.tsx", ""));
    put("named/levels/a-tileset.json", "{\"tilewidth\": 1}");
    assert_string_equal(level_path(files_arena(), search, files_path("named")), path);
    assert_refused("attic", "no such level");
    add_mod("named");
    assert_int_equal(loaded("attic").width, 8);
}

TEST(a_map_in_a_mod_reads_nothing_outside_it_though_an_ordinary_map_may) {
    const char *outside = put("tiles.tsx", TILESET);
    assert_int_equal(loaded(put_map("maps/a.tmx", "../tiles.tsx", "")).width, 8);

    put("nosy/" MOD_PROJECT_FILE, "{}");
    put("nosy/inside.tsx", TILESET);
    put("nosy-neighbour/other.tsx", TILESET);
    put_link("nosy/levels/link.tsx", "tiles.tsx");
    put_link("nosy/door", ".");
    loaded(put_map("nosy/levels/a.tmx", "..\\INSIDE.tsx", ""));
    loaded(put_map("nosy/levels/a.tmx", data_own_path(files_arena(), "levels/overdue.tsx"), ""));
    const char *ways_out[] = {
        "../../tiles.tsx", "..\\..\\TILES.tsx", outside,
        "link.tsx",        "../door/tiles.tsx", "../../nosy-neighbour/other.tsx"};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++)
        assert_refused(put_map("nosy/levels/a.tmx", ways_out[i], ""),
                       "a mod reads nothing outside it");
    put("nosy/chair.tx", "<template><tileset source='../tiles.tsx'/><object/></template>");
    assert_refused(
        put_map("nosy/levels/a.tmx", "../inside.tsx", "<object template='../chair.tx'/>"),
        "chair.tx: its tileset '../tiles.tsx' is not in the mod");

    put_link("nosy/levels/b.tmx", "maps/a.tmx");
    assert_refused(files_path("nosy/levels/b.tmx"), "leads out of the mod's folder");
    assert_int_equal(mod_levels(files_arena(), files_path("nosy")).count, 1);
}

TEST(a_model_in_a_mod_takes_no_material_or_picture_from_outside_it) {
    put("private.mtl", "newmtl paint\nKd 1 0 0\n");
    put_picture("private.png", 55);
    put("greedy/models/a.obj", "mtllib ../../private.mtl\n" SLAB);
    put("greedy/models/b.obj", "mtllib b.mtl\n" SLAB);
    put("greedy/models/b.mtl", "newmtl paint\nmap_Kd ../../private.png\n");
    put_link("greedy/pictures/mine.png", "private.png");
    put_link("greedy/textures", ".");
    for (int is_mod = 0; is_mod < 2; is_mod++) {
        Model a, b;
        if (is_mod) add_mod("greedy");
        assert_true(
            model_load(files_arena(), search, files_path("greedy/models/a.obj"), &a, &(Error){0}));
        assert_true(
            model_load(files_arena(), search, files_path("greedy/models/b.obj"), &b, &(Error){0}));
        assert_near(a.materials.items[0].diffuse.y, is_mod ? 0.8f : 0);
        assert_int_equal(b.materials.items[0].diffuse_map == NULL, is_mod);
    }
    assert_null(assets_image(assets, "pictures/mine.png"));
    assert_null(assets_image(assets, "textures/private.png"));
}

TEST(a_prop_of_the_levels_own_is_scaled_to_fit_its_place) {
    put("own/models/Old Slab.obj", SLAB);
    const char *map = put_map(
        "own/levels/a.tmx", "overdue.tsx",
        POINT(3, "prop", 2, 2, WITH_TEXT("model", "../models/Old Slab.obj"))
            AREA(4, "prop", 4, 1, 0.25, 3, WITH_TEXT("kind", "old slab"))
                AREA(5, "prop", 1, 4, 4, 4, WITH_TEXT("model", "old_slab"))
                    POINT(6, "lamp", 6, 2, WITH_TEXT("model", "old_slab") WITH("scale", 0.5)));
    Level level = loaded(map);
    Prop on_a_tile = prop_with_id(&level, 3);
    assert_near(on_a_tile.height_m, 2);
    assert_near(on_a_tile.half_size_m.x, 0.5f);
    assert_near(on_a_tile.half_size_m.y, 0.25f);
    assert_int_equal(on_a_tile.shape, SHAPE_BOX);
    assert_near(prop_with_id(&level, 4).height_m, 1);    // as deep as the rectangle is narrow
    assert_near(prop_with_id(&level, 5).height_m, 3.6f); // up to the ceiling
    assert_near(prop_with_id(&level, 6).light.offset_m.y * prop_with_id(&level, 6).place.scale, 1);

    level_enter_mod(search, map);
    Box3 drawn_m = assets_node_model(assets, on_a_tile.model)->bounds_m;
    const Mesh *mesh = &assets_node_model(assets, on_a_tile.model)->mesh;
    assert_int_equal(mesh->indices.count, 12); // it is one face, and can be seen from behind too
    assert_true(mesh->vertices.items[mesh->indices.items[0]].normal[2] > 0 &&
                mesh->vertices.items[mesh->indices.items[11]].normal[2] < 0);
    assert_near(drawn_m.min.y, 0);
    assert_near(drawn_m.max.y * on_a_tile.place.scale, 2);
    assert_near(drawn_m.min.x * on_a_tile.place.scale, -0.5f);
}

TEST(models_named_in_other_alphabets_are_told_apart) {
    put("abroad/models/стол.obj", SLAB);
    put("abroad/models/стул.obj", "v 0 0 0\nv 4 0 0\nv 0 1 0\nf 1 2 3\n");
    Level level = loaded(put_map("abroad/levels/a.tmx", "overdue.tsx",
                                 POINT(3, "prop", 2, 2, WITH_TEXT("model", "стол.obj"))
                                     POINT(4, "prop", 5, 5, WITH_TEXT("model", "стул.obj"))));
    assert_near(prop_with_id(&level, 3).height_m, 2);
    assert_near(prop_with_id(&level, 4).height_m, 0.25f);
}

TEST(an_md2_model_is_no_prop_and_the_warning_says_so) {
    const char *map = put_map("md2/a.tmx", "overdue.tsx",
                              POINT(3, "prop", 2, 2, WITH_TEXT("model", "deckhand.md2")));
    LevelNotes notes;
    assert_true(level_load_noting(files_arena(), search, map, &(Level){0}, &notes, &(Error){0}));
    assert_int_equal(notes.warnings.count, 1);
    assert_mentions(notes.warnings.items[0], "'deckhand' is an MD2 model");
}

TEST(a_json_map_in_utf16_is_among_a_mods_levels) {
    put("wide/a.json", "");
    static const uint16_t TEXT[] = u"\uFEFF{\"layers\": []}";
    files_write_bytes("wide/a.json", (Bytes){(const uint8_t *)TEXT, sizeof TEXT - sizeof *TEXT});
    assert_int_equal(mod_levels(files_arena(), files_path("wide")).count, 1);
}

TEST(a_still_model_becomes_a_ghost_that_lunges) {
    put("sheet/models/sheet.obj", "mtllib sheet.mtl\n" SLAB);
    put("sheet/models/sheet.mtl", "newmtl paint\nKd 0.25 1 1\n");
    add_mod("sheet");
    const MorphModel *ghost = assets_morph_model(assets, "sheet");
    assert_near(box3_size(ghost->bounds_m).y, 1.8f);
    assert_near(box3_centre(ghost->bounds_m).x, 0);
    assert_int_equal(red_of(ghost->skin), 128);
    GhostDraw rearing, lunging;
    morph_model_pose(ghost, CLIP_WINDUP, 1, &rearing);
    morph_model_pose(ghost, CLIP_ATTACK, 0.7f, &lunging);
    const MorphPoint *head = ghost->mesh.points + 2;
    assert_true(head[lunging.from_frame * ghost->mesh.vertex_count].position_m.z >
                head[rearing.from_frame * ghost->mesh.vertex_count].position_m.z + 1);
}

TEST(a_ghost_within_the_limit_is_not_refused_for_want_of_room_for_its_backs) {
    enum { TRIANGLES = AUTO_ANIMATION_MAX_VERTICES / 6 + 1 };
    put("dense/models/dense.obj", repeated("v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n", TRIANGLES));
    add_mod("dense");
    const MorphModel *ghost = assets_morph_model(assets, "dense");
    assert_non_null(ghost);
    assert_int_equal(ghost->mesh.vertex_count, 3 * TRIANGLES);
}

TEST(an_md2_model_finds_its_skin_under_another_extension) {
    Bytes model;
    assert_true(file_read(files_arena(), data_own_path(files_arena(), "models/cat.md2"), &model,
                          &(Error){0}));
    uint8_t pcx[131] = {0x0A, 5, 1, 8, [65] = 3, 1, [128] = 66};
    put("quake/models/tris.md2", "");
    files_write_bytes("quake/models/tris.md2", model);
    files_write_bytes("quake/models/CAT.PCX", (Bytes){pcx, sizeof pcx});
    add_mod("quake");
    assert_int_equal(red_of(assets_morph_model(assets, "tris")->skin), 66);
}

TEST(materials_can_be_clear_or_bumpy_and_follow_their_files) {
    put_picture("glass/textures/bumps.png", 77);
    put("glass/models/pane.obj", "mtllib pane.mtl\n" SLAB);
    put("glass/models/pane.mtl", "newmtl paint\nd 0.25\n");
    add_mod("glass");
    Material clear = assets_node_model(assets, "pane")->pieces.items[0].material;
    assert_int_equal(clear.shading, SHADING_SHEER);
    assert_near(clear.opacity, 0.25f);

    put("glass/models/pane.mtl", "newmtl paint\nmap_Bump -bm 1 C:/art/bumps.tga\n");
    assets_refresh(assets);
    const NodeModel *bumpy = assets_node_model(assets, "pane");
    assert_int_equal(bumpy->pieces.items[0].material.shading, SHADING_CARVED);
    assert_int_equal(red_of(bumpy->pieces.items[0].material.normals), 77);
    assert_true(unpack_direction(bumpy->mesh.vertices.items[0].tangent).x > 0.98f);
    assets_refresh(assets);
    assert_ptr_equal(assets_node_model(assets, "pane"), bumpy);
}

// Whatever the campaign's designers have used, Tiled must offer.
TEST(the_schema_has_every_class_and_property_of_the_campaign) {
    Arena *arena = files_arena();
    Schema schema = level_schema(arena);
    Paths paths = folder_list(arena, test_source_path(arena, "levels"));
    uint32_t checked = 0;
    for (uint32_t i = 0; i < paths.count; i++) {
        TiledMap map;
        if (strcmp(path_extension(paths.items[i]), ".tmx") != 0) continue;
        assert_true(tiled_load(arena, search, paths.items[i], &map, &(Error){0}));
        *ARRAY_PUSH(arena, &map.objects) =
            (TiledObject){.class_name = MAP_CLASS, .properties = map.properties};
        for (const TiledObject *object = map.objects.items;
             object < map.objects.items + map.objects.count; object++) {
            for (uint32_t p = 0; p < object->properties.count; p++, checked++) {
                const char *name = object->properties.items[p].name;
                bool known = false;
                for (const SchemaClass *class = schema.classes.items;
                     class < schema.classes.items + schema.classes.count; class ++)
                    for (uint32_t k = 0; strcmp(class->name, object->class_name) == 0 &&
                                         k < class->properties.count;
                         k++)
                        known |= strcmp(class->properties.items[k].name, name) == 0;
                if (!known) fail_msg("%s: a %s has '%s'", paths.items[i], object->class_name, name);
            }
        }
    }
    assert_true(checked > 1000);
}

#define MOD_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        MOD_TEST(the_last_mod_wins_unless_the_level_is_in_another),
        MOD_TEST(a_mods_painting_stands_still_unless_it_is_named_as_frames),
        MOD_TEST(a_mod_replaces_a_skin_and_a_surface_but_not_the_shaders_or_the_campaign),
        MOD_TEST(a_level_in_a_mod_is_found_by_its_name_and_by_the_folder),
        MOD_TEST(a_map_in_a_mod_reads_nothing_outside_it_though_an_ordinary_map_may),
        MOD_TEST(a_model_in_a_mod_takes_no_material_or_picture_from_outside_it),
        MOD_TEST(a_prop_of_the_levels_own_is_scaled_to_fit_its_place),
        MOD_TEST(models_named_in_other_alphabets_are_told_apart),
        MOD_TEST(an_md2_model_is_no_prop_and_the_warning_says_so),
        MOD_TEST(a_json_map_in_utf16_is_among_a_mods_levels),
        MOD_TEST(a_still_model_becomes_a_ghost_that_lunges),
        MOD_TEST(a_ghost_within_the_limit_is_not_refused_for_want_of_room_for_its_backs),
        MOD_TEST(an_md2_model_finds_its_skin_under_another_extension),
        MOD_TEST(materials_can_be_clear_or_bumpy_and_follow_their_files),
        MOD_TEST(the_schema_has_every_class_and_property_of_the_campaign),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
