#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static Stage *brute_coming(void) {
    Stage *stage = stage_open(THEME_LIBRARY, 60, 9);
    stage_set_start(stage, 45.5f, 4.5f);
    stage_ghost_of(stage, GHOST_BRUTE, 53.5f, 4.5f, 20);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_NOTICED, 30));
    return stage;
}

TEST(its_guard_stops_the_beam_until_it_winds_up) {
    Stage *stage = brute_coming();
    assert_true(stage_beam_until(stage, EVENT_GHOST_WINDUP, 3.9f));
    assert_int_equal(stage_count(stage, EVENT_GHOST_BLOCKED), 1);
    assert_true(stage->now.ghosts[0].health == 1);
}

TEST(two_counters_destroy_it) {
    Stage *stage = brute_coming();
    for (int counter = 1; counter <= 2; counter++) {
        assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 10));
        assert_true(stage_beam_until(stage, EVENT_GHOST_STAGGERED, 0.4f));
        assert_int_equal(stage_beam_until(stage, EVENT_GHOST_KILLED,
                                          ghost_traits(GHOST_BRUTE)->tuning.staggered_s),
                         counter == 2);
    }
    assert_int_equal(stage_count(stage, EVENT_PLAYER_HIT), 0);
}

TEST(it_can_be_walked_away_from) {
    Stage *stage = brute_coming();
    stage->command.forward = -COMMAND_FULL_SPEED;
    assert_false(stage_wait_for(stage, EVENT_GHOST_WINDUP, 12));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_guard_stops_the_beam_until_it_winds_up),
        cmocka_unit_test(two_counters_destroy_it),
        cmocka_unit_test(it_can_be_walked_away_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
