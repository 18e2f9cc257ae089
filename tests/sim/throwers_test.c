// The poltergeist and the gunner.
#include "support/furnished_rig.h"
#include "support/test.h"

enum { WORN = 0, CHAIRS = 5 };

static SimRig *parlour(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 24, 14);
    sim_rig_set_start(rig, 4.5f, 7.5f);
    sim_rig_furniture(rig, "armchair", 11.5f, 7.5f);
    for (int i = 0; i < CHAIRS; i++) sim_rig_furniture(rig, "chair", 9.5f + (float)i, 4.5f);
    sim_rig_ghost_of(rig, GHOST_POLTERGEIST, 13.5f, 8.5f, 20);
    return rig;
}

static void wait_until_worn(SimRig *rig) {
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 30));
    assert_int_equal(rig->now.ghosts[0].lair, WORN + 1);
    sim_rig_wait(rig, 1.1f);
}

TEST(a_poltergeist_throws_three_things_and_then_comes_out) {
    SimRig *rig = parlour();
    rig->options.difficulty = DIFFICULTY_STORY;
    wait_until_worn(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_EMERGED, 30));
    assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BEGAN), 3);
    assert_true(sim_rig_count(rig, EVENT_PLAYER_HIT) > 0);
    assert_false(rig->now.props[WORN] & PROP_GONE);
}

TEST(it_throws_nothing_that_holds_or_bears_something) {
    SimRig *rig = parlour();
    rig->level.props.count = 1;
    sim_rig_furniture(rig, "side_table", 11.5f, 4.5f);
    Thing *key = sim_rig_thing(rig, THING_ITEM, 11.5f, 4.5f);
    key->stashed = true;
    key->area_m = box2_around(key->place.at_m, (Vec2){0.5f, 0.5f});
    sim_rig_furniture(rig, "chair", 10.5f, 10.5f);
    sim_rig_thing(rig, THING_ITEM, 10.5f, 10.5f)->place.base_m = 0.48f;
    wait_until_worn(rig);
    assert_false(sim_rig_wait_for(rig, EVENT_HAZARD_BEGAN, 15));
}

TEST(the_beam_or_a_hand_shakes_it_out) {
    for (int by_hand = 0; by_hand <= 1; by_hand++) {
        SimRig *rig = parlour();
        wait_until_worn(rig);
        if (by_hand) {
            assert_true(sim_rig_walk_to(rig, 10.2f, 7.5f));
            rig->command.buttons = BUTTON_USE;
        }
        assert_true(by_hand ? sim_rig_wait_for(rig, EVENT_GHOST_EMERGED, 0.3f)
                            : sim_rig_beam_until(rig, EVENT_GHOST_EMERGED, 0.3f));
        assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
    }
}

static SimRig *under_fire(Difficulty difficulty) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 14);
    rig->options.difficulty = difficulty;
    sim_rig_set_start(rig, 4.5f, 7.5f);
    sim_rig_ghost_of(rig, GHOST_GUNNER, 20.5f, 7.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_THREW, 40));
    return rig;
}

TEST(a_gunners_keg_is_marked_long_before_it_hits_one_who_stands_still) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        SimRig *rig = under_fire(difficulty);
        Vec2 player_m = snapshot_player(&rig->now)->at_m;
        assert_true(vec2_distance(rig->now.ghosts[0].at_m, player_m) > 9);
        assert_true(vec2_distance(rig->now.hazards[0].goal_m, player_m) < 0.1f);
        assert_false(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 2));
        assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 3));
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_THREW), 1);
    }
}

TEST(a_level_beam_sends_the_keg_back_to_destroy_him) {
    for (int late = 0; late <= 2; late++) {
        SimRig *rig = under_fire(DIFFICULTY_NORMAL);
        sim_rig_wait(rig, 0.55f * (float)late);
        assert_true(sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 2.5f));
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_KEG);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poltergeist_throws_three_things_and_then_comes_out),
        cmocka_unit_test(it_throws_nothing_that_holds_or_bears_something),
        cmocka_unit_test(the_beam_or_a_hand_shakes_it_out),
        cmocka_unit_test(a_gunners_keg_is_marked_long_before_it_hits_one_who_stands_still),
        cmocka_unit_test(a_level_beam_sends_the_keg_back_to_destroy_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
