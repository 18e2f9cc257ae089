#include <string.h>

#include "base/trig.h"
#include "content/props/props.h"
#include "level/level_file.h"
#include "support/drawn_map.h"

// Two rooms, joined by a gap of one cell and a gap of two.
static const char HALL[] = "############\n"
                           "#.....#....#\n"
                           "#..........#\n"
                           "#.....#....#\n"
                           "#.....#....#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#.....#....#\n"
                           "############\n";

static Level hall(const char *objects) { return drawn_map_import((DrawnMap){HALL, objects}); }

static void assert_placed(Placement place, float x_m, float y_m, float yaw_deg) {
    assert_near(place.at_m.x, x_m);
    assert_near(place.at_m.y, y_m);
    assert_near(angle_wrap(place.yaw_rad - yaw_deg * RAD_PER_DEG), 0);
}

static void assert_warns(const char *objects, const char *warning) {
    Imported result = drawn_map_try((DrawnMap){HALL, objects});
    assert_string_equal(result.error.message, "");
    assert_int_equal(result.warnings.count, 1);
    assert_mentions(result.warnings.items[0], warning);
}

static void assert_refused(const char *objects, const char *message) {
    Imported result = drawn_map_try((DrawnMap){HALL, objects});
    assert_mentions(result.error.message, message);
}

static Level from_xml(const char *text) {
    Level level;
    Error error = {0};
    level_load(files_arena(), NULL, files_write("raw.tmx", text), &level, &error);
    assert_string_equal(error.message, "");
    return level;
}

TEST(tiles_give_cells_their_kind_and_a_shelf_keeps_the_floor_around_it) {
    Level level = drawn_map_import((DrawnMap){"ccc .\nSSS#.\nSSS#S\n"});
    assert_int_equal(level_cell(&level, 3, 0)->kind, CELL_WALL);
    assert_int_equal(level_cell(&level, 3, 0)->surface, SURFACE_DEFAULT);
    assert_int_equal(level_cell(&level, 1, 2)->kind, CELL_SHELF);
    assert_int_equal(level_cell(&level, 1, 2)->surface, SURFACE_CARPET_RED);
    assert_int_equal(level_cell(&level, 4, 2)->surface, SURFACE_PARQUET);
}

TEST(an_infinite_map_is_cropped_to_its_tiles_and_upper_layers_win) {
    Level level = from_xml(
        "<map infinite='1' width='9' height='9' tilewidth='16' tileheight='8'>"
        "<tileset firstgid='5'><tile id='0' class='FLOOR'/><tile id='1' type='Shelf'/></tileset>"
        "<layer><data encoding='csv'><chunk x='-4' y='-2' width='4' "
        "height='1'>0,5,5,5</chunk></data></layer>"
        "<layer offsetx='-16'><data encoding='csv'><chunk x='0' y='-2' width='1' "
        "height='1'>6</chunk></data></layer>"
        "<objectgroup><object type='start' gid='5' x='-48' y='-8' width='16' height='8'/>"
        "<object type='exit' x='-24' y='-12'/></objectgroup></map>");
    assert_true(level.width == 3 && level.height == 1);
    assert_int_equal(level.cells[2].kind, CELL_SHELF);
    assert_placed(level_find_thing(&level, THING_START)->place, 0.5f, 0.5f, 0);
    assert_int_not_equal(level.things.items[0].id, level.things.items[1].id);
}

TEST(properties_have_defaults_and_match_in_any_letter_case) {
    Level level = drawn_map_import(
        (DrawnMap){HALL, POINT(1, "ITEM", 2, 2, WITH("Kind", Rare Book) WITH("TIER", 3)),
                   WITH("time_limit", 90) WITH("SCORE2", 7) WITH("storm", True)});
    assert_true(level.time_limit_s == 90 && level.score[1] == 7 && level.storm);
    assert_true(level.theme == THEME_LIBRARY && level.tide_m == 0 && level.score[0] == 100);
    Thing item = thing_with_id(&level, 1);
    assert_string_equal(item.model, "rare_book");
    assert_true(item.tier == 3 && item.required);
}

TEST(an_icon_from_the_tileset_is_an_object_with_its_tiles_class_and_properties) {
    Level level =
        hall("<object id='1' gid='35' x='2.5' y='3.5' width='1' height='1' rotation='90'/>");
    Thing key = thing_with_id(&level, 1);
    assert_true(key.kind == THING_KEY && key.lock == 3);
    assert_placed(key.place, 2.5f, 3.5f, 90);
}

TEST(the_later_room_wins_and_a_doorway_joins_the_lower_room) {
    Level level = hall(AREA(1, "room", 1, 1, 5, 7, WITH("ceilingHeight", 6) WITH("walls", brick))
                           AREA(2, "room", 7, 1, 4, 7, WITH("floorHeight", 0.25))
                               AREA(3, "room", 1, 1, 2, 2, WITH("roof", vault)));
    assert_int_equal(level.rooms.items[level_cell(&level, 3, 3)->room].walls, SURFACE_BRICK);
    assert_int_equal(level.rooms.items[level_cell(&level, 2, 2)->room].roof, ROOF_VAULT);
    assert_near(level_cell(&level, 3, 3)->ceiling_m, 6);
    assert_near(level_cell(&level, 6, 2)->floor_m, 0.25f);
    assert_near(level_cell(&level, 6, 2)->ceiling_m, 3.85f);
}

TEST(stairs_step_evenly_between_their_landings_under_a_level_ceiling) {
    const char *const stairs[] = {AREA(2, "stairs", 3, 5, 3, 2, ""),
                                  AREA(2, "stairs", 3, 5, 3, 2,
                                       WITH("angle", 180) WITH("fromHeight", 1.2)
                                           WITH("toHeight", 0))};
    for (size_t i = 0; i < COUNT_OF(stairs); i++) {
        Level level = hall(arena_format(files_arena(), "%s%s", stairs[i],
                                        AREA(1, "room", 6, 1, 5, 7, WITH("floorHeight", 1.2))));
        for (int x = 2; x <= 6; x++) assert_near(level_cell(&level, x, 5)->floor_m, 0.3f * (x - 2));
        assert_near(level_cell(&level, 5, 5)->ceiling_m, 3.6f);
    }
}

TEST(a_door_fills_the_gap_it_stands_in_and_gets_a_lintel) {
    Level level = hall(POINT(1, "door", 6.2, 2.9, "") POINT(2, "door", 7, 5.3, WITH("lock", 2))
                           POINT(3, "key", 2, 2, WITH("lock", 2)));
    Thing narrow = thing_with_id(&level, 1), wide = thing_with_id(&level, 2);
    assert_placed(narrow.place, 6.5f, 2.5f, 0);
    assert_placed(wide.place, 6.5f, 6, 0);
    assert_true(narrow.width_m == 1 && wide.width_m == 2);
    assert_string_equal(wide.model, "door_2");
    assert_near(level_cell(&level, 6, 6)->ceiling_m, LEVEL_DOOR_HEIGHT_M);
    assert_near(level_cell(&level, 7, 6)->ceiling_m, 3.6f);
}

TEST(the_start_faces_the_open_and_the_exit_backs_up_to_a_wall_clear_of_the_corner) {
    Level level =
        drawn_map_import((DrawnMap){"###\n#.#\n#.#\n#.#\n###\n", POINT(1, "start", 1.5, 3.5, "")});
    assert_placed(thing_with_id(&level, 1).place, 1.5f, 3.5f, -90);
    level = hall(POINT(1, "exit", 10.6, 7.5, ""));
    assert_placed(thing_with_id(&level, 1).place, 10.8f, 7, 180);
}

TEST(props_find_their_wall_their_ceiling_and_their_table) {
    Level level =
        hall(POINT(1, "picture", 3.25, 1.4, WITH("picture", whale))
                 POINT(2, "lamp", 3, 3, WITH("kind", pendant_lamp))
                     POINT(3, "lamp", 3, 5.9, WITH("kind", bankers_lamp))
                         POINT(4, "prop", 3, 5, WITH("kind", reading_table))
                             POINT(5, "prop", 3.4, 5, WITH("kind", chair))
                                 POINT(6, "item", 3, 4.2, "") POINT(7, "item", 3.9, 5, ""));
    Prop picture = prop_with_id(&level, 1);
    assert_placed(picture.place, 3.25f, 1, 90);
    assert_near(picture.place.base_m, prop_info(picture.model)->elevation_m);
    assert_string_equal(picture.picture, "whale");
    assert_near(prop_with_id(&level, 2).place.base_m, 3.6f);
    float top_m = prop_info("reading_table")->top_m;
    assert_near(prop_with_id(&level, 3).place.base_m, top_m);
    assert_near(prop_with_id(&level, 5).place.base_m, 0);
    assert_near(thing_with_id(&level, 6).place.base_m, top_m);
    assert_near(thing_with_id(&level, 7).place.base_m, 0);
}

TEST(a_level_can_override_what_a_kind_of_prop_does) {
    Level level = hall(
        POINT(1, "lamp", 3, 3, WITH("kind", none) WITH_TEXT("color", "#ff004080") WITH("group", 2))
            POINT(2, "prop", 3, 5, WITH("scale", 2) WITH("solid", false) WITH("elevation", 0.5)));
    Prop lamp = prop_with_id(&level, 1), table = prop_with_id(&level, 2);
    assert_string_equal(lamp.model, "");
    assert_true(lamp.light.kind == LIGHT_LAMP && lamp.light.group == 2);
    assert_true(lamp.light.colour.x == 0 && lamp.light.colour.z == 1);
    assert_float_equal(lamp.light.colour.y, 0.2375f, 0.02f);
    assert_true(table.shape == SHAPE_NONE && table.place.base_m == 0.5f);
    assert_near(table.half_size_m.x, 2 * prop_info(table.model)->half_size_m.x);
}

TEST(a_fence_follows_its_rotation_and_a_polygon_is_closed) {
    Level level = hall(OBJECT(1, "fence", 2, 2, "rotation='90'", "<polyline points='0,0 3,0 3,0'/>",
                              "") OBJECT(2, "wall", 8, 2, "", "<polygon points='0,0 2,0 0,2'/>",
                                         WITH("style", invisible)));
    assert_int_equal(level.walls.count, 1 + 3);
    Wall fence = level.walls.items[0];
    assert_true(fence.line_m.b.x == 2 && fence.line_m.b.y == 5 && !fence.blocks_sight);
    assert_string_equal(fence.model, "railing_wood");
    assert_string_equal(level.walls.items[1].model, "");
}

TEST(an_event_happens_where_its_target_ended_up) {
    Level level = hall(
        AREA(1, "event", 1, 1, 2, 3, WITH("action", ghost) WITH("target", 2) WITH("doorsOpened", 1))
            POINT(2, "marker", 9, 4, "") POINT(3, "door", 6.1, 2.1, "")
                POINT(4, "event", 4, 4,
                      WITH("action", doorSlam) WITH("trigger", timer) WITH("count", 30)));
    LevelEvent ghost = level.events.items[0], slam = level.events.items[1];
    assert_true(ghost.trigger == TRIGGER_ENTER && ghost.action == SCRIPT_GHOST &&
                ghost.doors_opened == 1);
    assert_true(ghost.at_m.x == 9 && ghost.area_m.max.y == 4);
    assert_true(slam.trigger == TRIGGER_TIMER && slam.count == 30);
    assert_true(slam.target_id == 3 && slam.at_m.x == 6.5f);
}

TEST(a_blackout_passes_but_lights_that_come_on_stay_on) {
    Level level = hall(POINT(1, "event", 2, 2, WITH("action", lights_out))
                           POINT(2, "event", 4, 4, WITH("action", lights_on)));
    assert_near(level.events.items[0].duration_s, 6);
    assert_near(level.events.items[1].duration_s, 0);
}

TEST(a_slip_gets_one_warning_with_the_nearest_known_name) {
    assert_warns(POINT(4, "dor", 2, 2, ""),
                 "drawn.tmx:4: object 4: unknown class 'dor'; the nearest is 'door'");
    assert_warns(POINT(4, "item", 2, 2, WITH("teir", 2)),
                 "object 4 (item): unknown property 'teir'; the nearest is 'tier'");
    assert_warns(POINT(4, "prop", 2, 2, WITH("kind", glob) WITH("scale", 2)),
                 "unknown kind 'glob'; the nearest is 'globe'");
    assert_warns(POINT(4, "door", 6.5, 2.5, WITH("lock", 1)),
                 "object 4 (door): no key has its lock");
    assert_warns(POINT(4, "door", 3.5, 4.5, ""), "in no gap");
    assert_warns(POINT(4, "item", 6.5, 3.5, ""), "out of reach");
    assert_warns(POINT(4, "event", 2, 2, WITH("target", 55)), "object 55, which is not in the map");
    assert_warns(AREA(4, "stairs", 2, 2, 2, 1, WITH("toHeight", 3)), "each step is 1.00 m");
}

TEST(a_picture_sketch_or_sound_that_the_data_lacks_gets_a_warning) {
    assert_warns(POINT(4, "picture", 3, 1.4, WITH("picture", wale)),
                 "object 4 (picture): unknown picture 'wale'; the nearest is 'whale'");
    assert_warns(POINT(4, "clue", 2, 2, WITH("sketch", twinpalms)),
                 "object 4 (clue): unknown sketch 'twinpalms'; the nearest is 'twin_palms'");
    assert_warns(POINT(4, "event", 2, 2, WITH("sound", wisper)),
                 "object 4 (event): unknown sound 'wisper'; the nearest is 'whisper'");
}

TEST(a_level_that_cannot_be_played_is_refused_with_its_object_and_cause) {
    assert_refused(
        POINT(4, "key", 2, 2, WITH("lock", 4)),
        "drawn.tmx:4: object 4 (key): 'lock' must be a whole number from 1 to 3, not '4'");
    assert_refused(POINT(4, "item", 2, 2, WITH("required", maybe)), "true or false, not 'maybe'");
    assert_refused(POINT(4, "start", 0.5, 0.5, ""), "object 4 (start): it must stand on floor");
    assert_refused(POINT(4, "start", 2, 2, "") POINT(5, "start", 3, 3, ""),
                   "objects 4 and 5 are both 'start'");
    assert_refused(POINT(4, "item", 1e9, 2, ""), "object 4: ");
    assert_refused(POINT(4, "item", 20, 2, ""), "outside the map");
    assert_refused(POINT(4, "event", 2, 2, WITH("action", door_slam)), "needs a door");
    assert_refused(repeated(POINT(4, "item", 2, 2, ""), 600), "more than the limit of 512");
    Imported wide =
        drawn_map_try((DrawnMap){arena_format(files_arena(), "%s\n", repeated(".", 257))});
    assert_mentions(wide.error.message, "257 by 1 tiles; the limit is 256 by 256");
}

TEST(a_map_chooses_its_cast) {
    Level usual = hall("");
    assert_true(usual.cat && usual.ghost_shares[GHOST_THIEF] + usual.ghost_shares[GHOST_LURKER] +
                                     usual.ghost_shares[GHOST_BRUTE] ==
                                 0);
    assert_null(usual.ghost_models[COMMON_GHOST_KIND]);
    Level level = drawn_map_import(
        (DrawnMap){HALL,
                   POINT(1, "mate", 8.5, 4.5, "")
                       POINT(2, "event", 2, 2, WITH("action", ghost) WITH("ghost", brute)),
                   WITH("ghosts", 6) WITH("thieves", 1) WITH("lurkers", 2) WITH("brutes", 3)
                       WITH("cat", false) WITH("ghostModel", captain)});
    assert_true(!level.cat && level.ghost_shares[GHOST_THIEF] == 1 &&
                level.ghost_shares[GHOST_LURKER] == 2 && level.ghost_shares[GHOST_BRUTE] == 3);
    assert_string_equal(level.ghost_models[COMMON_GHOST_KIND], "captain");
    assert_int_equal(thing_with_id(&level, 1).kind, THING_MATE);
    assert_int_equal(level.events.items[0].ghost_kind, GHOST_BRUTE);
}

TEST(more_kinds_than_ghosts_are_cut_down_with_a_warning) {
    Imported result = drawn_map_try((DrawnMap){HALL, "", WITH("thieves", 2) WITH("brutes", 2)});
    assert_string_equal(result.error.message, "");
    assert_true(result.level.ghost_shares[GHOST_THIEF] == 2 &&
                result.level.ghost_shares[GHOST_BRUTE] == 1);
    assert_mentions(result.warnings.items[0], "'brutes' is 2, but 'ghosts' leaves room for only 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_give_cells_their_kind_and_a_shelf_keeps_the_floor_around_it),
        cmocka_unit_test(an_infinite_map_is_cropped_to_its_tiles_and_upper_layers_win),
        cmocka_unit_test(properties_have_defaults_and_match_in_any_letter_case),
        cmocka_unit_test(an_icon_from_the_tileset_is_an_object_with_its_tiles_class_and_properties),
        cmocka_unit_test(the_later_room_wins_and_a_doorway_joins_the_lower_room),
        cmocka_unit_test(stairs_step_evenly_between_their_landings_under_a_level_ceiling),
        cmocka_unit_test(a_door_fills_the_gap_it_stands_in_and_gets_a_lintel),
        cmocka_unit_test(
            the_start_faces_the_open_and_the_exit_backs_up_to_a_wall_clear_of_the_corner),
        cmocka_unit_test(props_find_their_wall_their_ceiling_and_their_table),
        cmocka_unit_test(a_level_can_override_what_a_kind_of_prop_does),
        cmocka_unit_test(a_fence_follows_its_rotation_and_a_polygon_is_closed),
        cmocka_unit_test(an_event_happens_where_its_target_ended_up),
        cmocka_unit_test(a_slip_gets_one_warning_with_the_nearest_known_name),
        cmocka_unit_test(a_level_that_cannot_be_played_is_refused_with_its_object_and_cause),
        cmocka_unit_test(a_picture_sketch_or_sound_that_the_data_lacks_gets_a_warning),
        cmocka_unit_test(a_blackout_passes_but_lights_that_come_on_stay_on),
        cmocka_unit_test(a_map_chooses_its_cast),
        cmocka_unit_test(more_kinds_than_ghosts_are_cut_down_with_a_warning),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
