// Picking things up, doors, the exit, the score and scripted events.
#include "support/sim_rig.h"
#include "support/test.h"

TEST(a_thing_is_taken_from_a_table_but_not_through_a_fence) {
    Stage *stage = stage_open(THEME_LIBRARY, 16, 16);
    stage_prop(stage, SHAPE_BOX, (Vec2){6, 2.5f}, (Vec2){1.2f, 0.55f}, 0);
    stage_thing(stage, THING_ITEM, 6, 2.5f);
    stage_fence(stage, (Vec2){1, 6}, (Vec2){9, 6});
    stage_thing(stage, THING_ITEM, 4, 6.2f);
    stage_start(stage, 1);
    stage_walk_to(stage, 5, 2.5f);
    assert_int_equal(stage->now.collected, 1);
    assert_true(stage_walk_to(stage, 4, 5.6f));
    assert_int_equal(stage->now.collected, 1);
}

TEST(a_key_opens_only_its_own_door) {
    for (int key = 1; key <= LOCK_COUNT; key++) {
        for (int lock = 1; lock <= LOCK_COUNT; lock++) {
            Stage *stage = stage_open(THEME_LIBRARY, 16, 9);
            stage_thing(stage, THING_KEY, 4, 2.5f)->lock = (uint8_t)key;
            stage_partition(stage, 8, 2, lock);
            stage_start(stage, 1);
            assert_int_equal(stage_walk_to(stage, 11, 2.5f), key == lock);
            assert_true(snapshot_player(&stage->now)->has_key[key - 1]);
            assert_int_equal(stage->now.doors_opened, key == lock);
            assert_int_equal(stage_count(stage, EVENT_DOOR_LOCKED), key != lock);
        }
    }
}

TEST(a_slammed_door_opens_again_and_is_counted_once) {
    Stage *stage = stage_open(THEME_LIBRARY, 16, 9);
    uint32_t door_id = stage_partition(stage, 6, 2, 0)->id;
    LevelEvent *slam = stage_event(stage, TRIGGER_ENTER, 0, SCRIPT_DOOR_SLAM);
    slam->area_m = (Box2){{10, 1}, {12, 8}};
    slam->target_id = door_id;
    stage_start(stage, 1);
    assert_true(stage_walk_to(stage, 11, 2.5f));
    assert_true(stage->now.things[2].progress == 0);
    assert_true(stage_walk_to(stage, 2.5f, 2.5f));
    assert_int_equal(stage_count(stage, EVENT_DOOR_OPENED), 2);
    assert_int_equal(stage->now.doors_opened, 1);
}

TEST(the_exit_waits_for_the_required_things_only) {
    Stage *stage = stage_open(THEME_LIBRARY, 12, 12);
    stage_thing(stage, THING_ITEM, 2.5f, 10);
    stage_thing(stage, THING_ITEM, 10, 2.5f)->required = false;
    stage_start(stage, 1);
    stage_walk_to(stage, 10, 10);
    assert_int_equal(stage_last(stage, EVENT_EXIT_REFUSED).event.value, 1);
    assert_int_equal(stage->now.outcome, OUTCOME_PLAYING);
    stage_walk_to(stage, 2.5f, 10);
    stage_walk_to(stage, 10, 10);
    assert_int_equal(stage->now.outcome, OUTCOME_WON);
}

// Four finds along a corridor, of tiers 1, 2, 3 and 1. The middle two are optional.
static Stage *corridor_of_finds(void) {
    Stage *stage = stage_open(THEME_LIBRARY, 30, 8);
    for (int i = 0; i < 4; i++) {
        Thing *item = stage_thing(stage, THING_ITEM, 6 + 4 * (float)i, 2.5f);
        item->tier = (uint8_t)(1 + i % 3);
        item->required = item->tier == 1;
    }
    return stage;
}

TEST(a_worked_example_of_the_score) {
    Stage *stage = corridor_of_finds();
    stage_start(stage, 1);
    stage_walk_to(stage, 14, 2.5f);
    assert_int_equal(stage->now.score.total, 100 + 250 * 2 + 1000 * 3);
    assert_int_equal(stage->now.score.chain, 3);
    stage_wait(stage, 15);
    assert_int_equal(stage->now.score.chain, 0);
    stage_walk_to(stage, 18, 2.5f);
    assert_int_equal(stage->now.score.points[0], 100 + 100);

    // Leaving in the course of the 41st second leaves 559 whole ones.
    stage_walk_to(stage, 26, 6.5f);
    while (stage->now.tick < 40 * TICKS_PER_S) stage_step(stage);
    stage_walk_to(stage, 28.5f, 6.5f);
    assert_int_equal(stage->now.score.time_bonus, 559 * 10);
    assert_int_equal(stage->now.score.total, 3700 + 5590);
}

TEST(a_kill_keeps_a_chain_alive) {
    Stage *stage = corridor_of_finds();
    stage_ghost(stage, 11.5f, 2.5f, 10);
    stage_start(stage, 1);
    stage_walk_to(stage, 6, 2.5f);
    assert_true(stage_wait_for(stage, EVENT_GHOST_SPAWNED, 10));
    stage->command.yaw_u16 = 0;
    stage->command.buttons = BUTTON_BEAM;
    assert_true(stage_wait_for(stage, EVENT_GHOST_KILLED, 2));
    stage_wait(stage, 8);
    stage_walk_to(stage, 10, 2.5f);
    assert_int_equal(stage_last(stage, EVENT_ITEM_COLLECTED).event.value, 250 * 2);
}

TEST(the_optional_things_decide_the_stars) {
    for (int found = 0; found <= 2; found++) {
        Stage *stage = corridor_of_finds();
        for (int i = found; i < 2; i++) stage->level.things.items[3 + i].place.at_m.y = 6;
        stage_start(stage, 1);
        stage_walk_to(stage, 20, 2.5f);
        stage_walk_to(stage, 28.5f, 6.5f);
        assert_int_equal(stage->now.score.stars, 1 + found);
    }
}

TEST(an_event_happens_once_after_its_delay_and_can_wait_for_doors) {
    Stage *stage = stage_open(THEME_LIBRARY, 20, 9);
    stage_thing(stage, THING_ITEM, 4, 2.5f);
    stage_partition(stage, 10, 2, 0);
    LevelEvent *event = stage_event(stage, TRIGGER_ITEMS, 1, SCRIPT_TEXT);
    event->doors_opened = 1;
    event->delay_s = 2;
    stage_start(stage, 1);
    stage_walk_to(stage, 5, 2.5f);
    assert_false(stage_wait_for(stage, EVENT_SCRIPT, 5));
    stage_walk_to(stage, 12, 2.5f);
    stage_wait(stage, 10);
    assert_int_equal(stage_count(stage, EVENT_SCRIPT), 1);
    assert_int_equal(stage_last(stage, EVENT_SCRIPT).tick,
                     stage_last(stage, EVENT_DOOR_OPENED).tick + 2 * TICKS_PER_S);
}

TEST(lamps_go_out_for_a_while_or_for_good_but_never_group_zero) {
    Stage *stage = stage_open(THEME_LIBRARY, 9, 9);
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        stage_event(stage, TRIGGER_TIMER, 1, SCRIPT_LIGHTS_OUT)->group = (uint8_t)group;
    stage->level.events.items[1].duration_s = 3;
    stage_start(stage, 1);
    stage_wait(stage, 2);
    assert_memory_equal(stage->now.lamps, ((uint8_t[]){LAMPS_ON, LAMPS_OUT, LAMPS_OUT}), 3);
    stage_wait(stage, 3);
    assert_memory_equal(stage->now.lamps, ((uint8_t[]){LAMPS_ON, LAMPS_ON, LAMPS_OUT}), 3);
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
