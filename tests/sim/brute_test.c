#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static SimRig *brute_coming(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 9);
    sim_rig_set_start(rig, 45.5f, 4.5f);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 53.5f, 4.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_NOTICED, 30));
    return rig;
}

TEST(its_guard_stops_the_beam_until_it_winds_up) {
    SimRig *rig = brute_coming();
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_WINDUP, 3.9f));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_BLOCKED), 1);
    assert_true(rig->now.ghosts[0].health == 1);
}

TEST(the_second_counter_hooks_it_and_its_guard_stays_down) {
    SimRig *rig = brute_coming();
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 10));
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_STAGGERED, 0.4f));
    assert_int_equal(rig->now.score.feats[FEAT_COUNTER], 1);
    assert_false(
        sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, ghost_traits(GHOST_BRUTE)->tuning.staggered_s));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 10));
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, 0.4f));
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 3.2f));
    assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
}

TEST(it_can_be_walked_away_from) {
    SimRig *rig = brute_coming();
    rig->command.forward = -COMMAND_FULL_SPEED;
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 12));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_guard_stops_the_beam_until_it_winds_up),
        cmocka_unit_test(the_second_counter_hooks_it_and_its_guard_stays_down),
        cmocka_unit_test(it_can_be_walked_away_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
