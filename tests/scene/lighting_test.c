#include "scene/lighting/lighting.h"

#include "support/drawn_map.h"
#include "support/test.h"

static const char TWO_ROOMS[] = "###########\n"
                                "#.....#...#\n"
                                "#.....#...#\n"
                                "#.....#...#\n"
                                "#.....#...#\n"
                                "###########\n";
static const Vec3 UP = {0, 1, 0};

static Arena arena;
static Level level;
static Lighting lighting;

static void light_rooms(const char *objects) {
    arena_free(&arena);
    level = drawn_map_import((DrawnMap){TWO_ROOMS, objects});
    lighting_begin(&lighting, &arena, &level);
    lighting_finish(&lighting, &arena, &arena);
}

static float on_floor(float x_m, float y_m, int channel) {
    return lighting_at(&lighting, (Vec3){x_m, 0, y_m}, UP).amount[channel];
}

TEST(a_lamp_lights_its_own_group_and_not_through_a_wall) {
    light_rooms(POINT(1, "lamp", 5.5, 3, WITH("group", 2)));
    assert_true(on_floor(3.5f, 3, 1 + 2) > 0.3f);
    assert_float_equal(on_floor(3.5f, 3, 1 + 1), 0, 0);
    assert_float_equal(on_floor(7.5f, 3, 1 + 2), 0, 0);
    assert_true(on_floor(7.5f, 3, CHANNEL_NIGHT) > 0.05f); // never pitch dark
}

TEST(a_window_throws_two_columns_of_panes_on_the_floor) {
    light_rooms(POINT(1, "prop", 1.2, 3.5, WITH_TEXT("kind", "window")));
    int panes = 0;
    bool was_lit = false;
    for (int step = 0; step < 200; step++) {
        bool lit = on_floor(3.45f, 1 + step * 0.02f, CHANNEL_NIGHT) > 0.7f;
        panes += lit && !was_lit;
        was_lit = lit;
    }
    assert_int_equal(panes, 2);
}

TEST(a_corner_is_more_shaded_than_the_middle_of_the_floor) {
    light_rooms("");
    assert_true(lighting_openness(&lighting, (Vec3){1.05f, 0, 1.05f}, UP) < 0.6f);
    assert_float_equal(lighting_openness(&lighting, (Vec3){3.5f, 0, 3}, UP), 1, 0.01f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lamp_lights_its_own_group_and_not_through_a_wall),
        cmocka_unit_test(a_window_throws_two_columns_of_panes_on_the_floor),
        cmocka_unit_test(a_corner_is_more_shaded_than_the_middle_of_the_floor),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
