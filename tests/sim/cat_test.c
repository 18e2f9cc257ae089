#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

// Three rooms in a row, with a plain door and then a locked one.
static SimRig *rooms(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 16);
    rig->level.cat = true;
    sim_rig_partition(rig, 12, 13, 0);
    sim_rig_partition(rig, 28, 2, 1);
    sim_rig_fill(rig, 5, 1, 1, 11, CELL_SHELF);
    return rig;
}

static float cat_distance_m(const SimRig *rig) {
    return vec2_distance(rig->now.cat.at_m, snapshot_player(&rig->now)->at_m);
}

// Walks in its footsteps, as someone who trusts it would, until this happens.
static bool follow_cat_until(SimRig *rig, EventKind kind, float most_s) {
    ARRAY(Vec2) trail = {0};
    uint32_t next = 0;
    for (int tick = 0; tick < SECONDS_TO_TICKS(most_s); tick++) {
        *ARRAY_PUSH(&rig->arena, &trail) = rig->now.cat.at_m;
        while (next + 1 < trail.count &&
               vec2_distance(trail.items[next], snapshot_player(&rig->now)->at_m) < 0.3f)
            next++;
        sim_rig_face(rig, trail.items[next]);
        rig->command.forward = COMMAND_FULL_SPEED;
        if (sim_rig_wait_for(rig, kind, TICK_S)) return true;
        assert_true(cell_is_walkable(level_cell_at(&rig->level, rig->now.cat.at_m)));
    }
    return false;
}

TEST(it_follows_round_a_shelf_and_sits_when_the_player_stops) {
    SimRig *rig = rooms();
    sim_rig_start(rig, 1);
    assert_int_equal(rig->now.cat.state, CAT_SITTING);
    assert_true(sim_rig_walk_to(rig, 3, 13.5f) && sim_rig_walk_to(rig, 8, 13.5f) &&
                sim_rig_walk_to(rig, 8, 2.5f));
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++) {
        Vec2 before_m = rig->now.cat.at_m;
        sim_rig_step(rig);
        assert_true(vec2_distance(before_m, rig->now.cat.at_m) < 0.1f);
    }
    assert_true(rig->now.cat.state == CAT_SITTING && rig->now.cat.at_m.x > 6);
    assert_true(cat_distance_m(rig) <= TUNING.cat.stray_m);
}

TEST(after_a_minute_it_leads_to_the_key_and_only_then_to_what_lies_behind_its_door) {
    SimRig *rig = rooms();
    sim_rig_thing(rig, THING_ITEM, 8.5f, 2.5f)->required = false;
    uint32_t item = sim_rig_thing(rig, THING_ITEM, 34.5f, 3.5f)->id - 1;
    Thing *key = sim_rig_thing(rig, THING_KEY, 25.5f, 13.5f);
    key->lock = 1;
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 61));
    assert_int_equal(rig->now.tick, 60 * TICKS_PER_S);
    assert_int_equal(sim_rig_last(rig, EVENT_CAT_CALLED).event.id, key->id - 1);
    assert_true(follow_cat_until(rig, EVENT_KEY_COLLECTED, 30));

    rig->command.forward = 0;
    assert_false(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 59));
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 2));
    assert_int_equal(sim_rig_last(rig, EVENT_CAT_CALLED).event.id, item);
    assert_true(follow_cat_until(rig, EVENT_ITEM_COLLECTED, 30));
}

TEST(it_waits_for_a_player_who_does_not_come_and_then_calls_again) {
    SimRig *rig = rooms();
    sim_rig_thing(rig, THING_ITEM, 25.5f, 13.5f);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 64);
    assert_int_equal(rig->now.cat.state, CAT_WAITING);
    assert_true(cat_distance_m(rig) < TUNING.cat.lead_m + 0.2f);
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 2 * TUNING.cat.wait_s));
}

TEST(on_the_beach_it_leads_to_within_the_detectors_range_of_the_treasure) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 50, 30);
    rig->level.cat = true;
    sim_rig_buried(rig, THING_TREASURE, (Box2){{30, 10}, {48, 28}});
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 61));
    follow_cat_until(rig, EVENT_LEVEL_WON, 25);
    assert_int_equal(rig->now.cat.state, CAT_WAITING);
    assert_true(vec2_distance(rig->now.cat.at_m, sim_rig_true_place(rig, 0)) <
                TUNING.detector.treasure_range_m + 0.2f);
}

TEST(it_hisses_once_at_a_ghost_and_faces_it) {
    SimRig *rig = rooms();
    sim_rig_ghost(rig, 2.5f, 6.5f, 1);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_HISSED, 2));
    sim_rig_wait(rig, 0.8f);
    Vec2 toward = vec2_normalize(vec2_sub(rig->now.ghosts[0].at_m, rig->now.cat.at_m));
    assert_int_equal(rig->now.cat.state, CAT_HISSING);
    assert_true(vec2_dot(toward, yaw_to_direction(rig->now.cat.yaw_rad)) > 0.95f);
    assert_false(sim_rig_wait_for(rig, EVENT_CAT_HISSED, 25));
}

TEST(a_run_goes_the_same_with_it_and_without) {
    Vec2 ghost_m[2];
    int32_t died_tick[2];
    for (int cat = 0; cat <= 1; cat++) {
        SimRig *rig = rooms();
        rig->level.cat = cat;
        rig->level.ghost_count = 3;
        sim_rig_start(rig, 1);
        assert_int_equal(rig->now.cat.state == CAT_ABSENT, !cat);
        assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_DIED, 200));
        ghost_m[cat] = rig->now.ghosts[0].at_m;
        died_tick[cat] = rig->now.tick;
    }
    assert_true(died_tick[0] == died_tick[1] && vec2_distance(ghost_m[0], ghost_m[1]) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_round_a_shelf_and_sits_when_the_player_stops),
        cmocka_unit_test(
            after_a_minute_it_leads_to_the_key_and_only_then_to_what_lies_behind_its_door),
        cmocka_unit_test(it_waits_for_a_player_who_does_not_come_and_then_calls_again),
        cmocka_unit_test(on_the_beach_it_leads_to_within_the_detectors_range_of_the_treasure),
        cmocka_unit_test(it_hisses_once_at_a_ghost_and_faces_it),
        cmocka_unit_test(a_run_goes_the_same_with_it_and_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
