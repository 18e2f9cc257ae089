#include "support/furnished_rig.h"
#include "support/test.h"

enum { LAMPS = 5 };

static int dark_lamps(const SimRig *rig) {
    int count = 0;
    for (int i = 0; i < LAMPS; i++) count += (rig->now.props[i] & PROP_DARK) != 0;
    return count;
}

static SimRig *hall_of_lamps(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 24, 14);
    sim_rig_set_start(rig, 8.5f, 7.5f);
    for (int i = 0; i < LAMPS; i++) sim_rig_dead_lamp(rig, 5.5f + 1.5f * (float)i, 3.5f);
    sim_rig_ghost_of(rig, GHOST_SNUFFER, 20.5f, 7.5f, 60);
    return rig;
}

static void light_all(SimRig *rig) {
    sim_rig_start(rig, 1);
    for (uint32_t i = 0; i < LAMPS; i++) sim_rig_kindle(rig, i);
    assert_int_equal(dark_lamps(rig), 0);
}

TEST(it_takes_no_more_than_three_flames_and_never_strikes) {
    SimRig *rig = hall_of_lamps();
    light_all(rig);
    sim_rig_wait(rig, 200);
    assert_int_equal(dark_lamps(rig), MAX_FLAMES);
    assert_int_equal(rig->now.ghosts[0].flames, MAX_FLAMES);
    assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
}

TEST(a_beam_while_it_draws_breath_saves_the_lamp) {
    SimRig *rig = hall_of_lamps();
    light_all(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_CASTING, 80));
    sim_rig_wait(rig, 1);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_STAGGERED, 0.5f));
    sim_rig_wait(rig, 3);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_SNUFFED), 0);
}

TEST(catching_it_gives_the_flames_back) {
    SimRig *rig = hall_of_lamps();
    light_all(rig);
    for (int i = 0; i < 2; i++) assert_true(sim_rig_wait_for(rig, EVENT_LAMP_SNUFFED, 80));
    assert_int_equal(dark_lamps(rig), 2);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 3));
    assert_int_equal(dark_lamps(rig), 0);
}

TEST(it_spares_lamps_that_began_lit_and_those_that_send_a_signal) {
    SimRig *rig = hall_of_lamps();
    for (int i = 1; i < LAMPS; i++) rig->level.props.items[i].dead = false;
    sim_rig_logic_part(rig, PART_LAMP, 5.5f, 3.5f)->subject = 0;
    light_all(rig);
    sim_rig_wait(rig, 150);
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_SPAWNED), 1);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_SNUFFED), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_no_more_than_three_flames_and_never_strikes),
        cmocka_unit_test(a_beam_while_it_draws_breath_saves_the_lamp),
        cmocka_unit_test(catching_it_gives_the_flames_back),
        cmocka_unit_test(it_spares_lamps_that_began_lit_and_those_that_send_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
