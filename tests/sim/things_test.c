// Picking things up, doors, the exit, the score and scripted events.
#include "support/sim_rig.h"
#include "support/test.h"

TEST(a_thing_is_taken_from_a_table_but_not_through_a_fence) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 16);
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){6, 2.5f}, (Vec2){1.2f, 0.55f}, 0);
    sim_rig_thing(rig, THING_ITEM, 6, 2.5f);
    sim_rig_fence(rig, (Vec2){1, 6}, (Vec2){9, 6});
    sim_rig_thing(rig, THING_ITEM, 4, 6.2f);
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 5, 2.5f);
    assert_int_equal(rig->now.collected, 1);
    assert_true(sim_rig_walk_to(rig, 4, 5.6f));
    assert_int_equal(rig->now.collected, 1);
}

TEST(a_key_opens_only_its_own_door) {
    for (int key = 1; key <= LOCK_COUNT; key++) {
        for (int lock = 1; lock <= LOCK_COUNT; lock++) {
            SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 9);
            sim_rig_thing(rig, THING_KEY, 4, 2.5f)->lock = (uint8_t)key;
            sim_rig_partition(rig, 8, 2, lock);
            sim_rig_start(rig, 1);
            assert_int_equal(sim_rig_walk_to(rig, 11, 2.5f), key == lock);
            assert_true(snapshot_player(&rig->now)->has_key[key - 1]);
            assert_int_equal(rig->now.doors_opened, key == lock);
            assert_int_equal(sim_rig_count(rig, EVENT_DOOR_LOCKED), key != lock);
        }
    }
}

TEST(a_slammed_door_opens_again_and_is_counted_once) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 9);
    uint32_t door_id = sim_rig_partition(rig, 6, 2, 0)->id;
    LevelEvent *slam = sim_rig_event(rig, TRIGGER_ENTER, 0, SCRIPT_DOOR_SLAM);
    slam->area_m = (Box2){{10, 1}, {12, 8}};
    slam->target_id = door_id;
    sim_rig_start(rig, 1);
    assert_true(sim_rig_walk_to(rig, 11, 2.5f));
    assert_true(rig->now.things[2].progress == 0);
    assert_true(sim_rig_walk_to(rig, 2.5f, 2.5f));
    assert_int_equal(sim_rig_count(rig, EVENT_DOOR_OPENED), 2);
    assert_int_equal(rig->now.doors_opened, 1);
}

TEST(the_exit_waits_for_the_required_things_only) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 12, 12);
    sim_rig_thing(rig, THING_ITEM, 2.5f, 10);
    sim_rig_thing(rig, THING_ITEM, 10, 2.5f)->required = false;
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 10, 10);
    assert_int_equal(sim_rig_last(rig, EVENT_EXIT_REFUSED).event.value, 1);
    assert_int_equal(rig->now.outcome, OUTCOME_PLAYING);
    sim_rig_walk_to(rig, 2.5f, 10);
    sim_rig_walk_to(rig, 10, 10);
    assert_int_equal(rig->now.outcome, OUTCOME_WON);
}

// Four finds along a corridor, of tiers 1, 2, 3 and 1. The middle two are optional.
static SimRig *corridor_of_finds(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 8);
    for (int i = 0; i < 4; i++) {
        Thing *item = sim_rig_thing(rig, THING_ITEM, 6 + 4 * (float)i, 2.5f);
        item->tier = (uint8_t)(1 + i % 3);
        item->required = item->tier == 1;
    }
    return rig;
}

TEST(a_worked_example_of_the_score) {
    SimRig *rig = corridor_of_finds();
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 14, 2.5f);
    assert_int_equal(rig->now.score.total, 100 + 250 * 2 + 1000 * 3);
    assert_int_equal(rig->now.score.chain, 3);
    sim_rig_wait(rig, 15);
    assert_int_equal(rig->now.score.chain, 0);
    sim_rig_walk_to(rig, 18, 2.5f);
    assert_int_equal(rig->now.score.points[0], 100 + 100);

    // Leaving in the course of the 41st second leaves 559 whole ones.
    sim_rig_walk_to(rig, 26, 6.5f);
    while (rig->now.tick < 40 * TICKS_PER_S) sim_rig_step(rig);
    sim_rig_walk_to(rig, 28.5f, 6.5f);
    assert_int_equal(rig->now.score.time_bonus, 559 * 10);
    assert_int_equal(rig->now.score.total, 3700 + 5590);
}

TEST(a_kill_keeps_a_chain_alive) {
    SimRig *rig = corridor_of_finds();
    sim_rig_ghost(rig, 11.5f, 2.5f, 10);
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 6, 2.5f);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 10));
    rig->command.yaw_u16 = 0;
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 4));
    sim_rig_wait(rig, 8);
    sim_rig_walk_to(rig, 10, 2.5f);
    assert_int_equal(sim_rig_last(rig, EVENT_ITEM_COLLECTED).event.value, 250 * 2);
}

TEST(the_optional_things_decide_the_stars) {
    for (int found = 0; found <= 2; found++) {
        SimRig *rig = corridor_of_finds();
        for (int i = found; i < 2; i++) rig->level.things.items[3 + i].place.at_m.y = 6;
        sim_rig_start(rig, 1);
        sim_rig_walk_to(rig, 20, 2.5f);
        sim_rig_walk_to(rig, 28.5f, 6.5f);
        assert_int_equal(rig->now.score.stars, 1 + found);
    }
}

TEST(an_event_happens_once_after_its_delay_and_can_wait_for_doors) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 9);
    sim_rig_thing(rig, THING_ITEM, 4, 2.5f);
    sim_rig_partition(rig, 10, 2, 0);
    LevelEvent *event = sim_rig_event(rig, TRIGGER_ITEMS, 1, SCRIPT_TEXT);
    event->doors_opened = 1;
    event->delay_s = 2;
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 5, 2.5f);
    assert_false(sim_rig_wait_for(rig, EVENT_SCRIPT, 5));
    sim_rig_walk_to(rig, 12, 2.5f);
    sim_rig_wait(rig, 10);
    assert_int_equal(sim_rig_count(rig, EVENT_SCRIPT), 1);
    assert_int_equal(sim_rig_last(rig, EVENT_SCRIPT).tick,
                     sim_rig_last(rig, EVENT_DOOR_OPENED).tick + 2 * TICKS_PER_S);
}

TEST(lamps_go_out_for_a_while_or_for_good_but_never_group_zero) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 9, 9);
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        sim_rig_event(rig, TRIGGER_TIMER, 1, SCRIPT_LIGHTS_OUT)->group = (uint8_t)group;
    rig->level.events.items[1].duration_s = 3;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 2);
    assert_memory_equal(rig->now.lamps, ((uint8_t[]){LAMPS_ON, LAMPS_OUT, LAMPS_OUT}), 3);
    sim_rig_wait(rig, 3);
    assert_memory_equal(rig->now.lamps, ((uint8_t[]){LAMPS_ON, LAMPS_ON, LAMPS_OUT}), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_is_taken_from_a_table_but_not_through_a_fence),
        cmocka_unit_test(a_key_opens_only_its_own_door),
        cmocka_unit_test(a_slammed_door_opens_again_and_is_counted_once),
        cmocka_unit_test(the_exit_waits_for_the_required_things_only),
        cmocka_unit_test(a_worked_example_of_the_score),
        cmocka_unit_test(a_kill_keeps_a_chain_alive),
        cmocka_unit_test(the_optional_things_decide_the_stars),
        cmocka_unit_test(an_event_happens_once_after_its_delay_and_can_wait_for_doors),
        cmocka_unit_test(lamps_go_out_for_a_while_or_for_good_but_never_group_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
