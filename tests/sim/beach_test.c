// Tools, digging, the detector and the tide.
#include "sim/space/walk_map.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static Box2 point_area(float x, float y) { return (Box2){{x, y}, {x, y}}; }

static void dig(Stage *stage, int strokes) {
    stage->command.buttons = BUTTON_DIG;
    stage_wait(stage, (float)strokes * TUNING.dig.stroke_s);
    stage->command.buttons = 0;
    stage_step(stage);
}

TEST(the_tide_rises_warns_and_ends_the_level) {
    Stage *stage = stage_open(THEME_BEACH, 10, 10);
    stage->level.time_limit_s = 80;
    stage->level.tide_m = 0.6f;
    stage_start(stage, 1);
    stage_wait(stage, 40);
    assert_float_equal(stage->now.sea_level_m, 0.3f, 1e-4f);
    assert_int_equal(stage_last(stage, EVENT_TIDE_WARNING).event.value, 60);
    assert_true(stage_wait_for(stage, EVENT_TIDE_IN, 41));
    stage_wait(stage, 1);
    assert_int_equal(stage->now.outcome, OUTCOME_TIDE);
    assert_int_equal(stage->now.tick, 80 * TICKS_PER_S);
}

TEST(with_no_tide_the_time_limit_only_takes_the_bonus) {
    Stage *stage = stage_open(THEME_LIBRARY, 10, 10);
    stage->level.time_limit_s = 5;
    stage_start(stage, 1);
    stage_wait(stage, 6);
    stage_walk_to(stage, 8.5f, 8.5f);
    assert_int_equal(stage->now.outcome, OUTCOME_WON);
    assert_int_equal(stage->now.score.time_bonus, 0);
}

TEST(wading_is_slow) {
    Stage *stage = stage_open(THEME_BEACH, 20, 10);
    stage->level.time_limit_s = 20;
    stage->level.tide_m = 1;
    stage_start(stage, 1);
    stage_wait(stage, 10);
    stage->command.forward = COMMAND_FULL_SPEED;
    stage_wait(stage, 1);
    assert_float_equal(snapshot_player(&stage->now)->velocity_m_s.x,
                       TUNING.player.walk_m_s * TUNING.player.wading_slow, 0.01f);
}

TEST(a_tool_that_lies_in_the_level_must_be_found_first) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_thing(stage, THING_SHOVEL, 7, 2.5f);
    stage_start(stage, 1);
    assert_true(snapshot_player(&stage->now)->has_tool[TOOL_DETECTOR]);
    dig(stage, 1);
    assert_int_equal(stage->now.hole_count, 0);
    stage_walk_to(stage, 7, 2.5f);
    dig(stage, 1);
    assert_int_equal(stage->now.hole_count, 1);
}

TEST(the_pieces_of_earlier_levels_are_held_from_the_start) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_thing(stage, THING_TREASURE, 7, 2.5f)->piece = 4;
    stage_thing(stage, THING_TREASURE, 7, 7)->piece = 3;
    stage_start(stage, 1);
    assert_int_equal(snapshot_player(&stage->now)->pieces, 0x3);
    stage_walk_to(stage, 7, 2.5f);
    assert_int_equal(snapshot_player(&stage->now)->pieces, 0xB);
}

TEST(strokes_deepen_one_hole_which_can_be_walked_over) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_start(stage, 1);
    for (int stroke = 1; stroke <= 4; stroke++) {
        stage->command.yaw_u16 = yaw_to_u16(0.05f * (float)stroke);
        dig(stage, 1);
        assert_int_equal(stage->now.hole_count, 1);
        assert_int_equal(stage->now.holes[0].strokes, min_int(stroke, HOLE_FULL_STROKES));
    }
    assert_int_equal(stage_count(stage, EVENT_DIG_THUD), 0);
    assert_true(stage_walk_to(stage, 7, 2.7f));
    dig(stage, 1);
    assert_int_equal(stage->now.hole_count, 2);
}

TEST(only_open_sand_can_be_dug) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_fill(stage, 4, 2, 1, 1, CELL_DECK);
    stage_prop(stage, SHAPE_ROUND, (Vec2){2.5f, 4}, (Vec2){0.5f, 0.5f}, 0);
    stage_start(stage, 1);
    dig(stage, 1);
    stage->command.yaw_u16 = yaw_to_u16(PI / 2);
    dig(stage, 1);
    assert_int_equal(stage_count(stage, EVENT_DIG_REFUSED), 2);
    assert_int_equal(stage->now.hole_count, 0);
}

TEST(a_find_thuds_then_rises_on_the_third_stroke_and_only_then_can_be_taken) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_buried(stage, THING_ITEM, point_area(3.5f, 3));
    stage_start(stage, 1);
    stage->command.pitch_i16 = pitch_to_i16(-1.1f);
    dig(stage, 2);
    assert_int_equal(stage_count(stage, EVENT_DIG_THUD), 2);
    assert_int_equal(stage->now.things[2].state, THING_HIDDEN);
    dig(stage, 1);
    assert_int_equal(stage->now.things[2].state, THING_RISING);
    assert_int_equal(stage->now.collected, 0);
    assert_true(stage_wait_for(stage, EVENT_ITEM_COLLECTED, 1));
}

TEST(digging_goes_on_past_the_last_hole_and_sometimes_gives_junk) {
    Stage *stage = stage_open(THEME_BEACH, 60, 60);
    stage_start(stage, 1);
    for (int i = 0; i < MAX_HOLES + 20; i++) {
        int row = i / 50, column = row % 2 ? 49 - i % 50 : i % 50;
        stage_walk_to(stage, 3 + (float)column, 3 + (float)row);
        stage->command.yaw_u16 = 0;
        dig(stage, i < 100 ? HOLE_FULL_STROKES : 1);
    }
    assert_int_equal(stage->now.hole_count, MAX_HOLES);
    Hole last = stage->now.holes[stage_last(stage, EVENT_DIG_BITE).event.id];
    assert_true(vec2_distance(last.at_m, snapshot_player(&stage->now)->dig_at_m) < 0.01f);
    assert_in_range(stage_count(stage, EVENT_JUNK_FOUND), 10, 40);
}

TEST(things_are_buried_anew_by_each_seed_on_sand_that_can_be_walked_to) {
    Stage *stage = stage_open(THEME_BEACH, 24, 14);
    Box2 area_m = {{5, 3}, {20, 10}};
    stage_buried(stage, THING_KEY, area_m)->lock = 1;
    stage_partition(stage, 12, 5, 1);
    stage_fill(stage, 5, 3, 3, 7, CELL_DECK);
    stage_prop(stage, SHAPE_ROUND, (Vec2){10, 8}, (Vec2){1, 1}, 0);
    Vec2 before_m = {0, 0};
    int moved = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        stage_start(stage, seed);
        Vec2 at_m = stage_true_place(stage, 0);
        assert_true(box2_contains(area_m, at_m) && at_m.x >= 8 && at_m.x < 12.5f);
        assert_true(vec2_distance(at_m, (Vec2){10, 8}) > 1.3f);
        moved += vec2_distance(at_m, before_m) > 0;
        before_m = at_m;
    }
    assert_true(moved >= 18);
}

static float signal_at(ThingKind kind, float distance_m, int *beeps) {
    Stage *stage = stage_open(THEME_BEACH, 20, 10);
    stage_set_start(stage, 4 - TUNING.dig.far_m, 2.5f);
    stage_buried(stage, kind, point_area(4 + distance_m, 2.5f))->tier = 2;
    stage_start(stage, 1);
    stage->command.tool = TOOL_DETECTOR;
    stage_wait(stage, 10.05f);
    *beeps = stage_count(stage, EVENT_DETECTOR_BEEP);
    assert_int_equal(snapshot_player(&stage->now)->detector_tier, *beeps ? 2 : 0);
    return snapshot_player(&stage->now)->detector_signal;
}

TEST(the_detector_hears_eight_metres_but_treasure_only_two) {
    int beeps;
    assert_float_equal(signal_at(THING_ITEM, 0, &beeps), 1, 1e-4f);
    assert_int_equal(beeps, 100);
    assert_float_equal(signal_at(THING_ITEM, 7.75f, &beeps), 1.0f / 32, 1e-4f);
    assert_int_equal(beeps, 10);
    assert_float_equal(signal_at(THING_TREASURE, 1, &beeps), 0.5f, 1e-4f);
    assert_true(signal_at(THING_TREASURE, 2.25f, &beeps) == 0 && beeps == 0);
}

TEST(the_detector_and_the_beam_share_one_battery_which_a_spare_refills) {
    Stage *stage = stage_open(THEME_BEACH, 20, 10);
    stage_thing(stage, THING_BATTERY, 2.5f, 3);
    stage_buried(stage, THING_ITEM, point_area(6, 2.5f));
    stage_start(stage, 1);
    stage->command.tool = TOOL_DETECTOR;
    stage_wait(stage, TUNING.detector.battery_s / 2);
    assert_float_equal(snapshot_player(&stage->now)->battery, 0.5f, 0.01f);

    stage->command.buttons = BUTTON_BEAM;
    assert_true(stage_wait_for(stage, EVENT_BATTERY_FLAT, 2));
    assert_true(snapshot_player(&stage->now)->detector_signal == 0);

    stage->command.buttons = BUTTON_BATTERY;
    stage_step(stage);
    assert_true(snapshot_player(&stage->now)->battery > 0.99f &&
                snapshot_player(&stage->now)->detector_signal > 0);
    assert_int_equal(snapshot_player(&stage->now)->spare_batteries, 0);
}

TEST(a_find_is_collected_from_a_hole_beyond_a_low_wall) {
    Stage *stage = stage_open(THEME_BEACH, 16, 10);
    stage_buried(stage, THING_ITEM, point_area(4.5f, 2.5f));
    stage_prop(stage, SHAPE_BOX, (Vec2){5.1f, 5}, (Vec2){5, 0.1f}, 0); // low, from wall to wall
    stage_start(stage, 1);
    stage_walk_to(stage, 4.55f, 2.5f);
    stage->command.yaw_u16 = 0;
    dig(stage, 2);
    stage_walk_to(stage, 3.9f, 2.5f);
    stage->command.yaw_u16 = 0;
    dig(stage, 1);
    assert_int_equal(stage->now.hole_count, 1);
    assert_int_equal(stage->now.things[2].state, THING_RISING);
    assert_true(stage_wait_for(stage, EVENT_ITEM_COLLECTED, 1));
}

TEST(with_no_tide_the_sea_stays_out_and_the_limit_only_ends_the_bonus) {
    Stage *stage = stage_open(THEME_BEACH, 12, 12);
    stage->level.tide_m = 0.5f;
    stage->level.time_limit_s = 25;
    stage->options.no_tide = true;
    stage_start(stage, 1);
    stage_wait(stage, 30);
    assert_true(stage->now.outcome == OUTCOME_PLAYING && stage->now.sea_level_m == 0);
    assert_int_equal(stage_count(stage, EVENT_TIDE_WARNING), 0);
    stage_walk_to(stage, 10, 10);
    assert_true(stage->now.outcome == OUTCOME_WON && stage->now.score.time_bonus == 0);
}

TEST(whatever_is_dug_up_is_collected_without_a_step) {
    const ThingKind kinds[] = {THING_ITEM, THING_TREASURE, THING_KEY, THING_BATTERY, THING_CLUE};
    for (int i = 0; i < 40; i++) {
        float pitch_rad = -0.35f * (float)(i % 4), off_rad = TAU * (float)i / 40;
        Stage *stage = stage_open(THEME_BEACH, 12, 12);
        stage_set_start(stage, 5, 6);
        stage_start(stage, 1);
        stage->command.pitch_i16 = pitch_to_i16(pitch_rad);
        stage_step(stage);
        Vec2 at_m = spot_nearest_place(vec2_add_scaled(snapshot_player(&stage->now)->dig_at_m,
                                                       yaw_to_direction(off_rad), 0.9f));
        stage_buried(stage, kinds[i % 5], point_area(at_m.x, at_m.y))->lock = 1;
        stage_start(stage, 1);
        stage->command.pitch_i16 = pitch_to_i16(pitch_rad);
        dig(stage, HOLE_FULL_STROKES);
        assert_int_equal(stage->now.things[2].state, THING_RISING);
        stage_wait(stage, TUNING.dig.rise_s);
        assert_int_equal(stage->now.things[2].state, THING_TAKEN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tide_rises_warns_and_ends_the_level),
        cmocka_unit_test(with_no_tide_the_time_limit_only_takes_the_bonus),
        cmocka_unit_test(wading_is_slow),
        cmocka_unit_test(a_tool_that_lies_in_the_level_must_be_found_first),
        cmocka_unit_test(the_pieces_of_earlier_levels_are_held_from_the_start),
        cmocka_unit_test(strokes_deepen_one_hole_which_can_be_walked_over),
        cmocka_unit_test(only_open_sand_can_be_dug),
        cmocka_unit_test(a_find_thuds_then_rises_on_the_third_stroke_and_only_then_can_be_taken),
        cmocka_unit_test(digging_goes_on_past_the_last_hole_and_sometimes_gives_junk),
        cmocka_unit_test(things_are_buried_anew_by_each_seed_on_sand_that_can_be_walked_to),
        cmocka_unit_test(the_detector_hears_eight_metres_but_treasure_only_two),
        cmocka_unit_test(the_detector_and_the_beam_share_one_battery_which_a_spare_refills),
        cmocka_unit_test(a_find_is_collected_from_a_hole_beyond_a_low_wall),
        cmocka_unit_test(with_no_tide_the_sea_stays_out_and_the_limit_only_ends_the_bonus),
        cmocka_unit_test(whatever_is_dug_up_is_collected_without_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
