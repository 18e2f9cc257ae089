#include <string.h>

#include "base/rng.h"
#include "sim/space/grid.h"
#include "support/test.h"

enum { MAX_BOXES = 2000, MAX_PAIRS = 100000 };

static Grid grid;
static Box2 boxes[MAX_BOXES];
static bool present[MAX_BOXES];

static void place(uint32_t id, Box2 box) {
    boxes[id] = box;
    present[id] = true;
    grid_place(&grid, id, box);
}

static void assert_same_pairs_as_brute_force(uint32_t count) {
    static GridPair pairs[MAX_PAIRS];
    static uint8_t found[MAX_BOXES][MAX_BOXES];
    uint32_t pair_count = grid_pairs(&grid, pairs, MAX_PAIRS), expected = 0;
    assert_in_range(pair_count, 1, MAX_PAIRS);
    memset(found, 0, count * sizeof found[0]);
    for (uint32_t i = 0; i < pair_count; i++) found[pairs[i].low][pairs[i].high]++;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            bool overlap = present[a] && present[b] && box2_overlap(boxes[a], boxes[b]);
            expected += overlap;
            if (found[a][b] != overlap) fail_msg("%u and %u found %d times", a, b, found[a][b]);
        }
    }
    assert_int_equal(pair_count, expected);
}

TEST(the_grid_finds_the_same_pairs_as_brute_force_while_boxes_move_and_go) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        uint32_t count = seed == 1 ? MAX_BOXES : 200;
        int side = seed == 1 ? 100 : 4 + (int)rng_below(&rng, 40);
        grid_clear(&grid, side, side + 3);
        for (uint32_t id = 0; id < count; id++) {
            Vec2 centre = random_vec2(&rng, -3, (float)side + 6); // some are off the edge
            place(id, box2_around(centre, random_vec2(&rng, 0, id % 20 ? 0.7f : 5)));
        }
        for (int round = 0; round < 3; round++) {
            assert_same_pairs_as_brute_force(count);
            for (uint32_t id = 0; id < count; id++) {
                Vec2 step = random_vec2(&rng, -1, 1);
                place(id, (Box2){vec2_add(boxes[id].min, step), vec2_add(boxes[id].max, step)});
                present[id] = rng_below(&rng, 10) > 0;
                if (!present[id]) grid_remove(&grid, id);
            }
        }
    }
}

TEST(boxes_that_touch_only_on_a_cells_edge_are_a_pair) {
    grid_clear(&grid, 8, 8);
    place(0, (Box2){{1, 1}, {3, 3}});
    place(1, (Box2){{3, 3}, {4, 4}});
    assert_int_equal(grid_pairs(&grid, NULL, 0), 1);
}

TEST(an_object_sits_in_every_cell_that_it_touches) {
    grid_clear(&grid, 8, 8);
    place(0, (Box2){{1.5f, 2.5f}, {4.5f, 3.5f}});
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            assert_int_equal(grid.first[y * 8 + x] != 0, x >= 1 && x <= 4 && y >= 2 && y <= 3);
}

TEST(nothing_is_lost_when_the_entries_run_out) {
    grid_clear(&grid, 256, 256);
    for (uint32_t id = 0; id < 6; id++) place(id, (Box2){{(float)id, 0}, {250, 250}});
    place(6, (Box2){{2.5f, 9}, {2.6f, 9.1f}});
    assert_true(grid.objects[5].spilled);
    assert_same_pairs_as_brute_force(7);
    place(5, (Box2){{2, 8}, {3, 10}});
    assert_same_pairs_as_brute_force(7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_finds_the_same_pairs_as_brute_force_while_boxes_move_and_go),
        cmocka_unit_test(boxes_that_touch_only_on_a_cells_edge_are_a_pair),
        cmocka_unit_test(an_object_sits_in_every_cell_that_it_touches),
        cmocka_unit_test(nothing_is_lost_when_the_entries_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
