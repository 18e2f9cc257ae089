// How long the loop rests, for frames of given lengths.
#include "game/pace.h"
#include "support/test.h"

TEST(a_quick_frame_is_made_up_to_nearly_the_displays_period) {
    assert_in_range(1e6 * pace_rest((PaceFacts){.spent_s = 0.001}).pace_s, 14000, 15600);
    Rest rest = pace_rest((PaceFacts){.spent_s = 0.001, .refresh_hz = 144});
    assert_in_range(1e6 * rest.pace_s, 5000, 5900);
}

TEST(a_frame_that_waited_for_the_display_needs_no_rest) {
    Rest rest = pace_rest((PaceFacts){.spent_s = 1.0 / 60, .untouched_s = 9, .in_menu = true});
    assert_true(rest.pace_s == 0 && rest.doze_s == 0);
}

TEST(a_slow_machine_dozes_only_in_a_menu_that_is_left_alone) {
    assert_true(pace_rest((PaceFacts){0.08, .untouched_s = 9, .in_menu = true}).doze_s > 0.05);
    assert_true(pace_rest((PaceFacts){0.08, .untouched_s = 0.2, .in_menu = true}).doze_s == 0);
    assert_true(pace_rest((PaceFacts){0.08, .untouched_s = 9}).doze_s == 0);
}

TEST(a_minimised_window_always_dozes) {
    assert_true(pace_rest((PaceFacts){0.001, .minimised = true}).doze_s > 0.05);
}

TEST(without_vsync_play_runs_free_up_to_the_cap_but_a_menu_does_not) {
    assert_true(pace_rest((PaceFacts){0.001, .no_vsync = true}).pace_s == 0);
    assert_true(pace_rest((PaceFacts){0.001, .no_vsync = true, .in_menu = true}).pace_s > 0.01);
    Rest rest = pace_rest((PaceFacts){0.001, .no_vsync = true, .frame_cap_hz = 200});
    assert_in_range(1e6 * rest.pace_s, 3990, 4010);
    assert_in_range(1e6 * pace_rest((PaceFacts){0.001, .frame_cap_hz = 40}).pace_s, 23990, 24010);
}

TEST(a_menu_that_is_left_alone_draws_only_changes_and_dozes_between_them) {
    assert_int_equal(pace_drawing((PaceFacts){.untouched_s = 9, .in_menu = true}), DRAW_CHANGES);
    assert_int_equal(pace_drawing((PaceFacts){.untouched_s = 0.2, .in_menu = true}), DRAW_ALWAYS);
    assert_int_equal(pace_drawing((PaceFacts){.untouched_s = 9}), DRAW_ALWAYS);
    assert_int_equal(pace_drawing((PaceFacts){.minimised = true}), DRAW_NOTHING);
    assert_true(pace_rest((PaceFacts){0.001, .undrawn = true}).doze_s > 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_frame_is_made_up_to_nearly_the_displays_period),
        cmocka_unit_test(a_frame_that_waited_for_the_display_needs_no_rest),
        cmocka_unit_test(a_slow_machine_dozes_only_in_a_menu_that_is_left_alone),
        cmocka_unit_test(a_minimised_window_always_dozes),
        cmocka_unit_test(without_vsync_play_runs_free_up_to_the_cap_but_a_menu_does_not),
        cmocka_unit_test(a_menu_that_is_left_alone_draws_only_changes_and_dozes_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
