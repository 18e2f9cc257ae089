#include "base/timer.h"
#include "support/test.h"

TEST(a_timer_that_was_never_started_is_done_and_never_fires) {
    Timer timer = {0};
    assert_true(timer_done(timer));
    assert_false(timer_tick(&timer));
    assert_true(timer_progress(timer) == 1);
}

TEST(a_timer_fires_on_its_last_tick_only) {
    Timer timer = timer_started(4);
    for (int tick = 1; tick <= 6; tick++) {
        assert_int_equal(timer_tick(&timer), tick == 4);
        assert_int_equal(timer_done(timer), tick >= 4);
        assert_true(timer_progress(timer) == (tick < 4 ? (float)tick / 4 : 1));
    }
}

TEST(seconds_round_to_the_nearest_tick) {
    assert_int_equal(SECONDS_TO_TICKS(0.7f), 42);
    assert_int_equal(SECONDS_TO_TICKS(0.008f), 0);
    assert_int_equal(SECONDS_TO_TICKS(0.009f), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timer_that_was_never_started_is_done_and_never_fires),
        cmocka_unit_test(a_timer_fires_on_its_last_tick_only),
        cmocka_unit_test(seconds_round_to_the_nearest_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
