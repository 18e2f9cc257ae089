#include "check/check.h"

#include "base/trig.h"
#include "support/files.h"
#include "support/sim_rig.h"

static Problems check(Stage *stage) { return level_check(&stage->arena, &stage->level); }

static void assert_ok(Stage *stage) {
    Problems problems = check(stage);
    if (problems.count > 0) fail_msg("%s", problems.items[0].message);
}

// Gives the message.
static const char *assert_problem(Stage *stage, uint32_t object, ProblemKind kind) {
    Problems problems = check(stage);
    for (uint32_t i = 0; i < problems.count; i++) {
        if (problems.items[i].object != object) continue;
        if (problems.items[i].kind != kind) fail_msg("%s", problems.items[i].message);
        return problems.items[i].message;
    }
    fail_msg("no problem names object %u", object);
    return "";
}

static Thing *thing(Stage *stage, uint32_t id) { return &stage->level.things.items[id - 1]; }

static uint32_t add_key(Stage *stage, int lock, float x, float y) {
    Thing *key = stage_thing(stage, THING_KEY, x, y);
    key->lock = (uint8_t)lock;
    return key->id;
}

static void wall_in(Stage *stage, int x, int y, int side) {
    CellKind ground = level_cell(&stage->level, x, y)->kind;
    stage_fill(stage, x - 1, y - 1, side + 2, side + 2, CELL_WALL);
    stage_fill(stage, x, y, side, side, ground);
}

// The exit is a few steps from the start, and the tide leaves five seconds.
static Stage *short_tide(void) {
    Stage *stage = stage_open(THEME_BEACH, 40, 40);
    thing(stage, 2)->place.at_m = (Vec2){8.5f, 2.5f};
    stage->level.tide_m = 0.5f;
    stage->level.time_limit_s = 5;
    assert_ok(stage);
    return stage;
}

TEST(a_key_before_its_door_passes_and_one_behind_it_does_not) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    stage_partition(stage, 6, 3, 2);
    uint32_t key = add_key(stage, 2, 4, 5);
    assert_ok(stage);
    // Within arm's length of the near side, but the door is in the way.
    thing(stage, key)->place.at_m = (Vec2){6.8f, 3.5f};
    assert_string_equal(assert_problem(stage, key, PROBLEM_OWN_DOOR),
                        "object 4 (key) at (6.8, 3.5) is behind lock 2, as on object 3 (door) at "
                        "(6.5, 3.5), which is the lock that it opens");
    assert_problem(stage, 2, PROBLEM_LOCKED_IN);
    thing(stage, 3)->open = true;
    assert_ok(stage);
}

TEST(two_keys_each_behind_the_others_door_are_both_named) {
    Stage *stage = stage_open(THEME_LIBRARY, 18, 8);
    stage_set_start(stage, 8.5f, 2.5f);
    stage_partition(stage, 5, 3, 1);
    stage_partition(stage, 12, 3, 2);
    uint32_t silver = add_key(stage, 2, 2, 2), brass = add_key(stage, 1, 15, 2);
    assert_mentions(assert_problem(stage, silver, PROBLEM_LOCKED_IN), "object 3 (door)");
    assert_mentions(assert_problem(stage, brass, PROBLEM_LOCKED_IN), "object 4 (door)");
    thing(stage, brass)->place.at_m.x = 10;
    assert_ok(stage);
}

TEST(a_lock_needs_a_key) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    uint32_t door = stage_partition(stage, 6, 3, 3)->id;
    add_key(stage, 1, 4, 5);
    assert_problem(stage, door, PROBLEM_NO_KEY);
}

TEST(whatever_is_walled_in_is_named) {
    static const ThingKind KINDS[] = {THING_ITEM,     THING_CLUE,   THING_BATTERY, THING_SHOVEL,
                                      THING_DETECTOR, THING_SECRET, THING_CAPTAIN, THING_MATE};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
        uint32_t id = stage_thing(stage, KINDS[i], 7.5f, 3.5f)->id;
        assert_ok(stage);
        wall_in(stage, 7, 3, 1);
        assert_mentions(assert_problem(stage, id, PROBLEM_OUT_OF_REACH), "at (7.5, 3.5)");
    }
}

TEST(an_arm_reaches_over_a_table_but_not_across_a_wide_one_or_a_fence) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    uint32_t item = stage_thing(stage, THING_ITEM, 8, 4)->id;
    Prop *table = stage_prop(stage, SHAPE_BOX, (Vec2){8, 4}, (Vec2){1, 0.6f}, 0);
    assert_ok(stage);
    table->half_size_m.y = 1;
    assert_problem(stage, item, PROBLEM_OUT_OF_REACH);
    table->shape = SHAPE_NONE;
    stage_fence(stage, (Vec2){7.9f, 0}, (Vec2){7.9f, 8});
    assert_problem(stage, item, PROBLEM_OUT_OF_REACH);
}

TEST(too_high_a_step_is_in_the_way) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    for (int y = 0; y < 8; y++) stage->level.cells[y * 14 + 6].floor_m = 0.4f;
    assert_ok(stage);
    for (int y = 0; y < 8; y++) stage->level.cells[y * 14 + 6].floor_m = 0.5f;
    assert_problem(stage, 2, PROBLEM_OUT_OF_REACH);
}

// A fence parts the start from the exit. The gap is measured between the faces of its ends.
static bool passes_gap(Rng *rng, float gap_m) {
    Stage *stage = stage_open(THEME_LIBRARY, 10, 10);
    stage_set_start(stage, 1.5f, 1.5f);
    Vec2 centre_m = random_vec2(rng, 4.5f, 5.5f);
    Vec2 along = yaw_to_direction(rng_between(rng, -0.5f * PI, 0));
    for (int side = -1; side <= 1; side += 2)
        stage_fence(stage, vec2_add_scaled(centre_m, along, (float)side * (gap_m / 2 + 0.06f)),
                    vec2_add_scaled(centre_m, along, (float)side * 8));
    return check(stage).count == 0;
}

TEST(at_any_angle_a_gap_narrower_than_the_player_fails_and_one_of_90_cm_passes) {
    Rng rng = {1};
    for (int i = 0; i < 40; i++) {
        assert_false(passes_gap(&rng, 0.59f));
        assert_true(passes_gap(&rng, 0.9f));
    }
}

TEST(a_start_in_a_cage_is_not_let_out_through_a_slit) {
    Stage *stage = stage_open(THEME_LIBRARY, 10, 8);
    stage_set_start(stage, 1.31f, 1.31f);
    stage_fence(stage, (Vec2){1, 1.68f}, (Vec2){1.68f, 1.68f});
    assert_ok(stage);
    stage_fence(stage, (Vec2){1.68f, 1.68f}, (Vec2){1.68f, 1.5f});
    assert_problem(stage, 1, PROBLEM_CRAMPED);
}

TEST(there_must_be_one_start_and_one_exit) {
    Stage *stage = stage_open(THEME_LIBRARY, 10, 8);
    thing(stage, 1)->kind = THING_EXIT;
    assert_mentions(assert_problem(stage, 0, PROBLEM_MISSING), "'start'");
    assert_problem(stage, 2, PROBLEM_REPEATED);
    thing(stage, 1)->kind = THING_START;
    thing(stage, 2)->kind = THING_ITEM;
    assert_mentions(assert_problem(stage, 0, PROBLEM_MISSING), "'exit'");
}

TEST(a_buried_key_needs_a_shovel_that_is_not_behind_its_door) {
    Stage *stage = stage_open(THEME_BEACH, 14, 8);
    stage_partition(stage, 6, 3, 1);
    Thing *key = stage_buried(stage, THING_KEY, (Box2){{2, 2}, {12, 6}});
    key->lock = 1;
    uint32_t key_id = key->id;
    assert_ok(stage);
    Thing *shovel = stage_thing(stage, THING_SHOVEL, 4, 5);
    assert_ok(stage);
    shovel->place.at_m.x = 10;
    assert_problem(stage, key_id, PROBLEM_NO_SHOVEL);
    shovel->place.at_m.x = 4;
    thing(stage, key_id)->area_m.min.x = 8;
    assert_problem(stage, key_id, PROBLEM_OWN_DOOR);
}

TEST(a_buried_thing_needs_sand_that_can_be_walked_to) {
    Stage *stage = stage_open(THEME_BEACH, 14, 8);
    wall_in(stage, 7, 2, 2);
    Thing *item = stage_buried(stage, THING_ITEM, (Box2){{4, 2}, {9, 4}});
    assert_ok(stage);
    item->area_m.min.x = 7;
    assert_mentions(assert_problem(stage, item->id, PROBLEM_OUT_OF_REACH), "may lie at (7.");
    stage_fill(stage, 7, 2, 2, 2, CELL_DECK);
    assert_problem(stage, item->id, PROBLEM_NO_SAND);
}

TEST(a_captain_who_is_seen_through_a_slit_cannot_be_fought) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    thing(stage, 2)->place.at_m.x = 4;
    uint32_t captain = stage_thing(stage, THING_CAPTAIN, 10, 4)->id;
    stage_fence(stage, (Vec2){7, 0}, (Vec2){7, 3.9f});
    stage_fence(stage, (Vec2){7, 4.1f}, (Vec2){7, 8});
    assert_ok(stage);
    stage->level.walls.items[0].blocks_sight = stage->level.walls.items[1].blocks_sight = true;
    assert_problem(stage, captain, PROBLEM_OUT_OF_REACH);
}

TEST(a_slam_matters_only_where_the_door_cannot_be_opened_again) {
    Stage *stage = stage_open(THEME_LIBRARY, 14, 8);
    thing(stage, 2)->place.at_m.x = 3;
    Thing *door = stage_partition(stage, 8, 3, 1);
    door->open = true;
    uint32_t door_id = door->id, captain = stage_thing(stage, THING_CAPTAIN, 10, 3.5f)->id;
    LevelEvent *slam = stage_event(stage, TRIGGER_TIMER, 1, SCRIPT_DOOR_SLAM);
    slam->target_id = door_id;
    assert_ok(stage);
    stage_fill(stage, 5, 1, 3, 6, CELL_WATER);
    assert_problem(stage, captain, PROBLEM_OUT_OF_REACH);
    slam->action = SCRIPT_TEXT;
    assert_ok(stage);
}

TEST(a_tide_that_comes_before_any_run_could_end_fails) {
    Stage *stage = stage_open(THEME_BEACH, 64, 6);
    stage->level.time_limit_s = 10;
    assert_ok(stage);
    stage->level.tide_m = 0.5f;
    assert_string_equal(assert_problem(stage, 2, PROBLEM_TIDE),
                        "object 2 (exit) at (62.5, 4.5) cannot be reached in time: the tide ends "
                        "the level after 10 s, and doing all that is required takes at least 10.2 "
                        "s, even at a sprint; raise timeLimit");
    stage->level.time_limit_s = 11;
    assert_ok(stage);
}

TEST(the_tide_must_leave_time_for_walls_keys_tools_and_required_finds) {
    Stage *stage = short_tide();
    stage_fence(stage, (Vec2){5, 0}, (Vec2){5, 35});
    assert_problem(stage, 2, PROBLEM_TIDE);

    stage = short_tide();
    stage_thing(stage, THING_ITEM, 35, 35);
    assert_problem(stage, 2, PROBLEM_TIDE);
    thing(stage, 3)->required = false;
    assert_ok(stage);

    stage = short_tide();
    add_key(stage, 1, 2.5f, 35);
    stage_partition(stage, 5, 2, 1);
    assert_problem(stage, 2, PROBLEM_TIDE);
    thing(stage, 4)->open = true;
    assert_ok(stage);

    stage = short_tide();
    stage_buried(stage, THING_ITEM, (Box2){{4, 3}, {6, 5}});
    assert_ok(stage);
    stage_thing(stage, THING_SHOVEL, 35, 35);
    assert_problem(stage, 2, PROBLEM_TIDE);
}

TEST(the_tide_must_leave_time_for_many_finds_that_each_would_allow) {
    Stage *stage = short_tide();
    stage->level.time_limit_s = 18;
    for (int y = 4; y < 36; y += 6)
        for (int x = 4; x < 36; x += 6) stage_thing(stage, THING_ITEM, (float)x, (float)y);
    assert_problem(stage, 2, PROBLEM_TIDE);
    stage->level.things.items[2] = stage->level.things.items[stage->level.things.count - 1];
    stage->level.things.count = 3;
    assert_ok(stage);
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
