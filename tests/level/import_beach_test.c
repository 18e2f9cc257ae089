#include <string.h>

#include "base/rng.h"
#include "content/props/props.h"
#include "support/drawn_map.h"

enum { WIDTH = 40, HEIGHT = 24, SEA_WIDTH = 8 };

// Sea to the west, sand to the east.
static char *shore(void) {
    const char *row = arena_format(files_arena(), "%s%s\n", repeated("~", SEA_WIDTH),
                                   repeated(":", WIDTH - SEA_WIDTH));
    return arena_format(files_arena(), "%s", repeated(row, HEIGHT));
}

static void paint(char *rows, char tile, int x, int y, int width, int height) {
    for (int row = y; row < y + height; row++)
        memset(rows + row * (WIDTH + 1) + x, tile, (size_t)width);
}

static Level beach(const char *rows, const char *objects) {
    return drawn_map_import((DrawnMap){rows, objects, WITH("theme", beach)});
}

static float terrain_m(const Level *level, int x, int y) {
    return level_cell(level, x, y)->terrain_m;
}

static void assert_all_ground_can_be_walked(const Level *level) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Cell *cell = &level->cells[i];
        if (cell->kind == CELL_WATER) assert_true(cell->terrain_m < 0);
        if (cell->kind == CELL_DECK)
            assert_true(cell->floor_m > level->tide_m && cell->floor_m > cell->terrain_m);
        if (cell->kind != CELL_SAND) continue;
        assert_true(cell->terrain_m > 0 && cell->floor_m == cell->terrain_m);
        for (int k = 0; k < 9; k++) {
            const Cell *beside = level_cell(level, i % WIDTH + k % 3 - 1, i / WIDTH + k / 3 - 1);
            if (beside->kind == CELL_SAND || (beside->kind == CELL_DECK && k % 2 == 1))
                assert_true(fabsf(beside->floor_m - cell->floor_m) < LEVEL_MAX_STEP_M);
        }
    }
}

TEST(sand_rises_from_the_waterline_and_levels_off_above_the_tide) {
    Level level = beach(shore(), "");
    assert_near(level.tide_m, 0.45f);
    for (int y = 0; y < HEIGHT; y++) {
        assert_true(terrain_m(&level, 0, y) < -1);
        assert_float_equal(terrain_m(&level, SEA_WIDTH, y), 0.08f, 0.04f);
        assert_float_equal(terrain_m(&level, SEA_WIDTH + 4, y), 0.45f, 0.15f);
        assert_float_equal(terrain_m(&level, WIDTH - 1, y), 0.9f, 0.25f);
    }
    assert_true(level_cell(&level, 20, 10)->ceiling_m == LEVEL_SKY_M);
}

TEST(a_dune_adds_its_height_at_its_middle_and_nothing_beyond_its_edge) {
    Level plain = beach(shore(), ""),
          hilly = beach(shore(), AREA(1, "dune", 18.5, 4.5, 16, 16, WITH("height", 1.2)));
    assert_float_equal(terrain_m(&hilly, 26, 12) - terrain_m(&plain, 26, 12), 1.2f, 0.05f);
    assert_near(terrain_m(&hilly, 36, 12), terrain_m(&plain, 36, 12));
}

TEST(a_pier_is_level_and_can_be_stepped_on_to) {
    char *rows = shore();
    paint(rows, '=', 2, 10, 7, 2);
    Level level = beach(rows, "");
    assert_true(level_cell(&level, 2, 10)->floor_m == level_cell(&level, 8, 11)->floor_m);
    assert_true(terrain_m(&level, 2, 10) < 0);
    assert_all_ground_can_be_walked(&level);
}

TEST(no_dune_hollow_pool_or_deck_makes_a_step_too_high) {
    Rng rng = {4};
    for (int round = 0; round < 60; round++) {
        char *rows = shore();
        const char *objects = "";
        for (int i = 0; i < 6; i++) {
            int x = (int)rng_below(&rng, WIDTH - 12);
            int y = 1 + (int)rng_below(&rng, HEIGHT - 4);
            int size = 1 + (int)rng_below(&rng, 12);
            paint(rows, "==~R~R"[i], x, y, size, 3);
            objects = arena_format(
                files_arena(),
                "%s<object type='dune' x='%d' y='%d' width='%d' height='9'><properties>"
                "<property name='height' value='%d'/></properties></object>",
                objects, y + 6, x / 2, size, (int)rng_below(&rng, 10) - 3);
        }
        Level level = beach(rows, objects);
        assert_all_ground_can_be_walked(&level);
    }
}

TEST(a_room_with_a_ceiling_is_a_cave_with_a_level_roof) {
    Level level = beach(shore(), AREA(1, "room", 10, 2, 20, 6, WITH("ceilingHeight", 3)));
    const Cell *low = level_cell(&level, 10, 2), *high = level_cell(&level, 29, 7);
    assert_true(low->ceiling_m == high->ceiling_m);
    assert_float_equal(high->ceiling_m - high->floor_m, 3.2f, 0.201f);
    assert_true(level_cell(&level, 10, 8)->ceiling_m == LEVEL_SKY_M);
}

TEST(a_gate_fills_the_gap_between_two_fences) {
    Level level = beach(shore(), LINE(1, "fence", 10, 10, "0,0 5,0", "")
                                     LINE(2, "fence", 16.5, 10, "0,0 5,0", "")
                                         POINT(3, "door", 15.6, 10.2, ""));
    Thing gate = thing_with_id(&level, 3);
    assert_string_equal(gate.model, "gate_0");
    assert_true(gate.place.at_m.x == 15.75f && gate.place.at_m.y == 10 && gate.width_m == 1.5f);
    assert_near(fabsf(gate.place.yaw_rad), PI / 2);
}

TEST(a_huts_outline_becomes_walls_that_turn_with_it) {
    Level level = beach(shore(), POINT(1, "prop", 20, 10, WITH("kind", hut)));
    const PropInfo *hut = prop_info("hut");
    assert_int_equal(level.walls.count, hut->outline_count);
    // Facing east, the model's +z is the map's +x, and its +x is north.
    assert_near(level.walls.items[0].line_m.a.x, 20 + hut->outline_m[0].a.y);
    assert_near(level.walls.items[0].line_m.a.y, 10 - hut->outline_m[0].a.x);
    assert_string_equal(level.walls.items[0].model, "");
}

TEST(props_stand_on_the_sand_and_float_on_the_sea) {
    Level level = beach(shore(), POINT(1, "prop", 20, 10, "") POINT(2, "prop", 2, 10, "")
                                     POINT(3, "prop", -90, 10, ""));
    assert_near(prop_with_id(&level, 1).place.base_m, level_terrain_m(&level, (Vec2){20, 10}));
    assert_true(prop_with_id(&level, 2).place.base_m == 0 &&
                prop_with_id(&level, 3).place.base_m == 0);
}

TEST(a_buried_thing_keeps_its_area_its_clue_and_its_own_properties) {
    Level level = beach(shore(), AREA(1, "buried", 30, 20, 4, 9,
                                      WITH("contains", treasure) WITH("piece", 4) WITH("clue", 2))
                                     POINT(2, "clue", 20, 5, WITH("sketch", anchor)));
    Thing treasure = thing_with_id(&level, 1);
    assert_true(treasure.kind == THING_TREASURE && treasure.buried && treasure.clue_id == 2);
    assert_string_equal(treasure.model, "treasure_4");
    assert_true(treasure.area_m.min.x == 30 && treasure.area_m.max.y == HEIGHT);
    Imported at_sea =
        drawn_map_try((DrawnMap){shore(), AREA(1, "buried", 1, 1, 3, 3, ""), WITH("theme", beach)});
    assert_mentions(at_sea.error.message, "object 1 (buried): there is no sand");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sand_rises_from_the_waterline_and_levels_off_above_the_tide),
        cmocka_unit_test(a_dune_adds_its_height_at_its_middle_and_nothing_beyond_its_edge),
        cmocka_unit_test(a_pier_is_level_and_can_be_stepped_on_to),
        cmocka_unit_test(no_dune_hollow_pool_or_deck_makes_a_step_too_high),
        cmocka_unit_test(a_room_with_a_ceiling_is_a_cave_with_a_level_roof),
        cmocka_unit_test(a_gate_fills_the_gap_between_two_fences),
        cmocka_unit_test(a_huts_outline_becomes_walls_that_turn_with_it),
        cmocka_unit_test(props_stand_on_the_sand_and_float_on_the_sea),
        cmocka_unit_test(a_buried_thing_keeps_its_area_its_clue_and_its_own_properties),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
