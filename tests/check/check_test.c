#include "check/check.h"

#include "base/trig.h"
#include "support/files.h"
#include "support/sim_rig.h"

static Problems check(SimRig *rig) { return level_check(&rig->arena, &rig->level); }

static void assert_ok(SimRig *rig) {
    Problems problems = check(rig);
    if (problems.count > 0) fail_msg("%s", problems.items[0].message);
}

// Gives the message.
static const char *assert_problem(SimRig *rig, uint32_t object, ProblemKind kind) {
    Problems problems = check(rig);
    for (uint32_t i = 0; i < problems.count; i++) {
        if (problems.items[i].object != object) continue;
        if (problems.items[i].kind != kind) fail_msg("%s", problems.items[i].message);
        return problems.items[i].message;
    }
    fail_msg("no problem names object %u", object);
    return "";
}

static Thing *thing(SimRig *rig, uint32_t id) { return &rig->level.things.items[id - 1]; }

static uint32_t add_key(SimRig *rig, int lock, float x, float y) {
    Thing *key = sim_rig_thing(rig, THING_KEY, x, y);
    key->lock = (uint8_t)lock;
    return key->id;
}

static void wall_in(SimRig *rig, int x, int y, int side) {
    CellKind ground = level_cell(&rig->level, x, y)->kind;
    sim_rig_fill(rig, x - 1, y - 1, side + 2, side + 2, CELL_WALL);
    sim_rig_fill(rig, x, y, side, side, ground);
}

// The exit is a few steps from the start, and the tide leaves five seconds.
static SimRig *short_tide(void) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 40, 40);
    thing(rig, 2)->place.at_m = (Vec2){8.5f, 2.5f};
    rig->level.tide_m = 0.5f;
    rig->level.time_limit_s = 5;
    assert_ok(rig);
    return rig;
}

TEST(a_key_before_its_door_passes_and_one_behind_it_does_not) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    sim_rig_partition(rig, 6, 3, 2);
    uint32_t key = add_key(rig, 2, 4, 5);
    assert_ok(rig);
    // Within arm's length of the near side, but the door is in the way.
    thing(rig, key)->place.at_m = (Vec2){6.8f, 3.5f};
    assert_string_equal(assert_problem(rig, key, PROBLEM_OWN_DOOR),
                        "object 4 (key) at (6.8, 3.5) is behind lock 2, as on object 3 (door) at "
                        "(6.5, 3.5), which is the lock that it opens");
    assert_problem(rig, 2, PROBLEM_LOCKED_IN);
    thing(rig, 3)->open = true;
    assert_ok(rig);
}

TEST(two_keys_each_behind_the_others_door_are_both_named) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 18, 8);
    sim_rig_set_start(rig, 8.5f, 2.5f);
    sim_rig_partition(rig, 5, 3, 1);
    sim_rig_partition(rig, 12, 3, 2);
    uint32_t silver = add_key(rig, 2, 2, 2), brass = add_key(rig, 1, 15, 2);
    assert_mentions(assert_problem(rig, silver, PROBLEM_LOCKED_IN), "object 3 (door)");
    assert_mentions(assert_problem(rig, brass, PROBLEM_LOCKED_IN), "object 4 (door)");
    thing(rig, brass)->place.at_m.x = 10;
    assert_ok(rig);
}

TEST(a_lock_needs_a_key) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    uint32_t door = sim_rig_partition(rig, 6, 3, 3)->id;
    add_key(rig, 1, 4, 5);
    assert_problem(rig, door, PROBLEM_NO_KEY);
}

TEST(whatever_is_walled_in_is_named) {
    static const ThingKind KINDS[] = {THING_ITEM,     THING_CLUE,   THING_BATTERY, THING_SHOVEL,
                                      THING_DETECTOR, THING_SECRET, THING_CAPTAIN, THING_MATE};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
        uint32_t id = sim_rig_thing(rig, KINDS[i], 7.5f, 3.5f)->id;
        assert_ok(rig);
        wall_in(rig, 7, 3, 1);
        assert_mentions(assert_problem(rig, id, PROBLEM_OUT_OF_REACH), "at (7.5, 3.5)");
    }
}

TEST(an_arm_reaches_over_a_table_but_not_across_a_wide_one_or_a_fence) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    uint32_t item = sim_rig_thing(rig, THING_ITEM, 8, 4)->id;
    Prop *table = sim_rig_prop(rig, SHAPE_BOX, (Vec2){8, 4}, (Vec2){1, 0.6f}, 0);
    assert_ok(rig);
    table->half_size_m.y = 1;
    assert_problem(rig, item, PROBLEM_OUT_OF_REACH);
    table->shape = SHAPE_NONE;
    sim_rig_fence(rig, (Vec2){7.9f, 0}, (Vec2){7.9f, 8});
    assert_problem(rig, item, PROBLEM_OUT_OF_REACH);
}

TEST(too_high_a_step_is_in_the_way) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    for (int y = 0; y < 8; y++) rig->level.cells[y * 14 + 6].floor_m = 0.4f;
    assert_ok(rig);
    for (int y = 0; y < 8; y++) rig->level.cells[y * 14 + 6].floor_m = 0.5f;
    assert_problem(rig, 2, PROBLEM_OUT_OF_REACH);
}

// A fence parts the start from the exit. The gap is measured between the faces of its ends.
static bool passes_gap(Rng *rng, float gap_m) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 10);
    sim_rig_set_start(rig, 1.5f, 1.5f);
    Vec2 centre_m = random_vec2(rng, 4.5f, 5.5f);
    Vec2 along = yaw_to_direction(rng_between(rng, -0.5f * PI, 0));
    for (int side = -1; side <= 1; side += 2)
        sim_rig_fence(rig, vec2_add_scaled(centre_m, along, (float)side * (gap_m / 2 + 0.06f)),
                      vec2_add_scaled(centre_m, along, (float)side * 8));
    return check(rig).count == 0;
}

TEST(at_any_angle_a_gap_narrower_than_the_player_fails_and_one_of_90_cm_passes) {
    Rng rng = {1};
    for (int i = 0; i < 40; i++) {
        assert_false(passes_gap(&rng, 0.59f));
        assert_true(passes_gap(&rng, 0.9f));
    }
}

TEST(a_start_in_a_cage_is_not_let_out_through_a_slit) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 8);
    sim_rig_set_start(rig, 1.31f, 1.31f);
    sim_rig_fence(rig, (Vec2){1, 1.68f}, (Vec2){1.68f, 1.68f});
    assert_ok(rig);
    sim_rig_fence(rig, (Vec2){1.68f, 1.68f}, (Vec2){1.68f, 1.5f});
    assert_problem(rig, 1, PROBLEM_CRAMPED);
}

TEST(there_must_be_one_start_and_one_exit) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 8);
    thing(rig, 1)->kind = THING_EXIT;
    assert_mentions(assert_problem(rig, 0, PROBLEM_MISSING), "'start'");
    assert_problem(rig, 2, PROBLEM_REPEATED);
    thing(rig, 1)->kind = THING_START;
    thing(rig, 2)->kind = THING_ITEM;
    assert_mentions(assert_problem(rig, 0, PROBLEM_MISSING), "'exit'");
}

TEST(a_buried_key_needs_a_shovel_that_is_not_behind_its_door) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 14, 8);
    sim_rig_partition(rig, 6, 3, 1);
    Thing *key = sim_rig_buried(rig, THING_KEY, (Box2){{2, 2}, {12, 6}});
    key->lock = 1;
    uint32_t key_id = key->id;
    assert_ok(rig);
    Thing *shovel = sim_rig_thing(rig, THING_SHOVEL, 4, 5);
    assert_ok(rig);
    shovel->place.at_m.x = 10;
    assert_problem(rig, key_id, PROBLEM_NO_SHOVEL);
    shovel->place.at_m.x = 4;
    thing(rig, key_id)->area_m.min.x = 8;
    assert_problem(rig, key_id, PROBLEM_OWN_DOOR);
}

TEST(a_buried_thing_needs_sand_that_can_be_walked_to) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 14, 8);
    wall_in(rig, 7, 2, 2);
    Thing *item = sim_rig_buried(rig, THING_ITEM, (Box2){{4, 2}, {9, 4}});
    assert_ok(rig);
    item->area_m.min.x = 7;
    assert_mentions(assert_problem(rig, item->id, PROBLEM_OUT_OF_REACH), "may lie at (7.");
    sim_rig_fill(rig, 7, 2, 2, 2, CELL_DECK);
    assert_problem(rig, item->id, PROBLEM_NO_SAND);
}

TEST(a_captain_who_is_seen_through_a_slit_cannot_be_fought) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    thing(rig, 2)->place.at_m.x = 4;
    uint32_t captain = sim_rig_thing(rig, THING_CAPTAIN, 10, 4)->id;
    sim_rig_fence(rig, (Vec2){7, 0}, (Vec2){7, 3.9f});
    sim_rig_fence(rig, (Vec2){7, 4.1f}, (Vec2){7, 8});
    assert_ok(rig);
    rig->level.walls.items[0].blocks_sight = rig->level.walls.items[1].blocks_sight = true;
    assert_problem(rig, captain, PROBLEM_OUT_OF_REACH);
}

TEST(a_slam_matters_only_where_the_door_cannot_be_opened_again) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 8);
    thing(rig, 2)->place.at_m.x = 3;
    Thing *door = sim_rig_partition(rig, 8, 3, 1);
    door->open = true;
    uint32_t door_id = door->id, captain = sim_rig_thing(rig, THING_CAPTAIN, 10, 3.5f)->id;
    LevelEvent *slam = sim_rig_event(rig, TRIGGER_TIMER, 1, SCRIPT_DOOR_SLAM);
    slam->target_id = door_id;
    assert_ok(rig);
    sim_rig_fill(rig, 5, 1, 3, 6, CELL_WATER);
    assert_problem(rig, captain, PROBLEM_OUT_OF_REACH);
    slam->action = SCRIPT_TEXT;
    assert_ok(rig);
}

TEST(a_tide_that_comes_before_any_run_could_end_fails) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 64, 6);
    rig->level.time_limit_s = 10;
    assert_ok(rig);
    rig->level.tide_m = 0.5f;
    assert_string_equal(assert_problem(rig, 2, PROBLEM_TIDE),
                        "object 2 (exit) at (62.5, 4.5) cannot be reached in time: the tide ends "
                        "the level after 10 s, and doing all that is required takes at least 10.2 "
                        "s, even at a sprint; raise timeLimit");
    rig->level.time_limit_s = 11;
    assert_ok(rig);
}

TEST(the_tide_must_leave_time_for_walls_keys_tools_and_required_finds) {
    SimRig *rig = short_tide();
    sim_rig_fence(rig, (Vec2){5, 0}, (Vec2){5, 35});
    assert_problem(rig, 2, PROBLEM_TIDE);

    rig = short_tide();
    sim_rig_thing(rig, THING_ITEM, 35, 35);
    assert_problem(rig, 2, PROBLEM_TIDE);
    thing(rig, 3)->required = false;
    assert_ok(rig);

    rig = short_tide();
    add_key(rig, 1, 2.5f, 35);
    sim_rig_partition(rig, 5, 2, 1);
    assert_problem(rig, 2, PROBLEM_TIDE);
    thing(rig, 4)->open = true;
    assert_ok(rig);

    rig = short_tide();
    sim_rig_buried(rig, THING_ITEM, (Box2){{4, 3}, {6, 5}});
    assert_ok(rig);
    sim_rig_thing(rig, THING_SHOVEL, 35, 35);
    assert_problem(rig, 2, PROBLEM_TIDE);
}

TEST(the_tide_must_leave_time_for_many_finds_that_each_would_allow) {
    SimRig *rig = short_tide();
    rig->level.time_limit_s = 18;
    for (int y = 4; y < 36; y += 6)
        for (int x = 4; x < 36; x += 6) sim_rig_thing(rig, THING_ITEM, (float)x, (float)y);
    assert_problem(rig, 2, PROBLEM_TIDE);
    rig->level.things.items[2] = rig->level.things.items[rig->level.things.count - 1];
    rig->level.things.count = 3;
    assert_ok(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_before_its_door_passes_and_one_behind_it_does_not),
        cmocka_unit_test(two_keys_each_behind_the_others_door_are_both_named),
        cmocka_unit_test(a_lock_needs_a_key),
        cmocka_unit_test(whatever_is_walled_in_is_named),
        cmocka_unit_test(an_arm_reaches_over_a_table_but_not_across_a_wide_one_or_a_fence),
        cmocka_unit_test(too_high_a_step_is_in_the_way),
        cmocka_unit_test(at_any_angle_a_gap_narrower_than_the_player_fails_and_one_of_90_cm_passes),
        cmocka_unit_test(a_start_in_a_cage_is_not_let_out_through_a_slit),
        cmocka_unit_test(there_must_be_one_start_and_one_exit),
        cmocka_unit_test(a_buried_key_needs_a_shovel_that_is_not_behind_its_door),
        cmocka_unit_test(a_buried_thing_needs_sand_that_can_be_walked_to),
        cmocka_unit_test(a_captain_who_is_seen_through_a_slit_cannot_be_fought),
        cmocka_unit_test(a_slam_matters_only_where_the_door_cannot_be_opened_again),
        cmocka_unit_test(a_tide_that_comes_before_any_run_could_end_fails),
        cmocka_unit_test(the_tide_must_leave_time_for_walls_keys_tools_and_required_finds),
        cmocka_unit_test(the_tide_must_leave_time_for_many_finds_that_each_would_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
