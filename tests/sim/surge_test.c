// A surge raises the sea, but neither above the level's tide nor its marks before their time.
#include "support/logic_rig.h"
#include "support/test.h"

enum { SURGE = 0, MARK = 1 };

TEST(a_surge_breaks_after_its_duration_and_leaves_the_sea_higher) {
    SimRig *rig = logic_rig_open(THEME_BEACH, 12, 8);
    rig->level.tide_m = 0.8f;
    rig->level.time_limit_s = 100;
    Part *surge = logic_rig_part(rig, PART_SURGE, 0, 9, 5);
    surge->when = SIGNAL_A;
    surge->duration_s = 3;
    surge->height_m = 0.4f;
    logic_rig_part(rig, PART_TIDE, SIGNAL_B, 1, 1)->height_m = 0.3f;
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{5, 1}, {7, 7}});
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 10);
    assert_false(rig->now.parts[SURGE].on);
    assert_float_equal(rig->now.sea_level_m, 0.08f, 0.001f);

    sim_rig_walk_to(rig, 5.5f, 2.5f);
    int32_t set_out_tick = sim_rig_last(rig, EVENT_PART_ON).tick;
    assert_true(sim_rig_wait_for(rig, EVENT_PART_STOPPED, 4));
    assert_in_range(rig->now.tick - set_out_tick, 3 * TICKS_PER_S - 2, 3 * TICKS_PER_S + 2);

    sim_rig_wait(rig, 25 - (float)rig->now.tick * TICK_S);
    assert_float_equal(rig->now.sea_level_m, 0.2f + 0.4f * 0.75f, 0.002f);
    assert_false(rig->now.parts[MARK].on);
    assert_true(sim_rig_wait_for(rig, EVENT_TIDE_IN, 80));
    assert_float_equal(rig->now.sea_level_m, 0.8f, 0.001f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_surge_breaks_after_its_duration_and_leaves_the_sea_higher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
