#include "support/furnished_rig.h"
#include "support/test.h"

static const Vec2 WEST_M = {0, 4.5f}, EAST_M = {40, 4.5f};

static SimRig *corridor(Theme theme) {
    SimRig *rig = sim_rig_open(theme, 40, 9);
    sim_rig_set_start(rig, 10.5f, 4.5f);
    sim_rig_ghost_of(rig, GHOST_FIGUREHEAD, 22.5f, 4.5f, 20);
    return rig;
}

static void turn_your_back(SimRig *rig) {
    sim_rig_face(rig, WEST_M);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_NOTICED, 30));
}

TEST(a_look_holds_it_to_the_spot_and_the_beam_does_it_no_harm) {
    SimRig *rig = corridor(THEME_LIBRARY);
    sim_rig_start(rig, 1);
    turn_your_back(rig);
    sim_rig_wait(rig, 1.5f);
    sim_rig_face(rig, EAST_M);
    sim_rig_step(rig);
    Vec2 held_m = rig->now.ghosts[0].at_m;
    assert_true(held_m.x < 19);
    assert_false(sim_rig_beam_until(rig, EVENT_GHOST_HURT, 3));
    assert_true(sim_rig_walk_to(rig, held_m.x - 0.6f, held_m.y));
    assert_int_equal(rig->now.ghosts[0].state, GHOST_HELD);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, held_m) == 0);
}

TEST(turning_round_stops_a_blow_and_the_next_has_its_whole_warning) {
    SimRig *rig = corridor(THEME_LIBRARY);
    sim_rig_start(rig, 1);
    turn_your_back(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 10));
    sim_rig_wait(rig, 1.1f);
    sim_rig_face(rig, rig->now.ghosts[0].at_m);
    assert_false(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 3));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_FROZE), 1);
    sim_rig_face(rig, WEST_M);
    assert_false(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.2f));
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1));
    assert_int_equal(snapshot_player(&rig->now)->hit_by, rig->now.ghosts[0].id);
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 30));
}

TEST(with_no_lamp_or_trap_it_can_be_stared_to_sleep) {
    SimRig *rig = corridor(THEME_LIBRARY);
    sim_rig_start(rig, 1);
    turn_your_back(rig);
    sim_rig_face(rig, EAST_M);
    sim_rig_wait(rig, 21);
    sim_rig_face(rig, WEST_M);
    Vec2 asleep_m = rig->now.ghosts[0].at_m;
    sim_rig_wait(rig, 29);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_WANDERING);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, asleep_m) == 0);
}

TEST(lured_into_lamplight_it_stops_and_splits) {
    SimRig *rig = corridor(THEME_LIBRARY);
    sim_rig_dead_lamp(rig, 14.5f, 3.5f);
    sim_rig_start(rig, 1);
    sim_rig_kindle(rig, 0);
    turn_your_back(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 10));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_TRAP);
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_WINDUP), 0);
}

TEST(a_hole_in_its_way_is_the_end_of_it) {
    SimRig *rig = corridor(THEME_BEACH);
    sim_rig_thing(rig, THING_SHOVEL, 10.5f, 4.5f);
    sim_rig_start(rig, 1);
    rig->command.tool = TOOL_SHOVEL;
    rig->command.buttons = BUTTON_DIG;
    sim_rig_wait(rig, 3);
    rig->command.buttons = 0;
    assert_true(sim_rig_walk_to(rig, 6.5f, 4.5f));
    sim_rig_face(rig, WEST_M);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 40));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_TRIPPED), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_holds_it_to_the_spot_and_the_beam_does_it_no_harm),
        cmocka_unit_test(turning_round_stops_a_blow_and_the_next_has_its_whole_warning),
        cmocka_unit_test(with_no_lamp_or_trap_it_can_be_stared_to_sleep),
        cmocka_unit_test(lured_into_lamplight_it_stops_and_splits),
        cmocka_unit_test(a_hole_in_its_way_is_the_end_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
