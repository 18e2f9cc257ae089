// Tools, digging, the detector and the tide.
#include "sim/space/walk_map.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static Box2 point_area(float x, float y) { return (Box2){{x, y}, {x, y}}; }

static void dig(SimRig *rig, int strokes) {
    rig->command.buttons = BUTTON_DIG;
    sim_rig_wait(rig, (float)strokes * TUNING.dig.stroke_s);
    rig->command.buttons = 0;
    sim_rig_step(rig);
}

TEST(the_tide_rises_warns_and_ends_the_level) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 10, 10);
    rig->level.time_limit_s = 80;
    rig->level.tide_m = 0.6f;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 40);
    assert_float_equal(rig->now.sea_level_m, 0.3f, 1e-4f);
    assert_int_equal(sim_rig_last(rig, EVENT_TIDE_WARNING).event.value, 60);
    assert_true(sim_rig_wait_for(rig, EVENT_TIDE_IN, 41));
    sim_rig_wait(rig, 1);
    assert_int_equal(rig->now.outcome, OUTCOME_TIDE);
    assert_int_equal(rig->now.tick, 80 * TICKS_PER_S);
}

TEST(with_no_tide_the_time_limit_only_takes_the_bonus) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 10);
    rig->level.time_limit_s = 5;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 6);
    sim_rig_walk_to(rig, 8.5f, 8.5f);
    assert_int_equal(rig->now.outcome, OUTCOME_WON);
    assert_int_equal(rig->now.score.time_bonus, 0);
}

TEST(wading_is_slow) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 20, 10);
    rig->level.time_limit_s = 20;
    rig->level.tide_m = 1;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 10);
    rig->command.forward = COMMAND_FULL_SPEED;
    sim_rig_wait(rig, 1);
    assert_float_equal(snapshot_player(&rig->now)->velocity_m_s.x,
                       TUNING.player.walk_m_s * TUNING.player.wading_slow, 0.01f);
}

TEST(a_tool_that_lies_in_the_level_must_be_found_first) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_thing(rig, THING_SHOVEL, 7, 2.5f);
    sim_rig_start(rig, 1);
    assert_true(snapshot_player(&rig->now)->has_tool[TOOL_DETECTOR]);
    dig(rig, 1);
    assert_int_equal(rig->now.hole_count, 0);
    sim_rig_walk_to(rig, 7, 2.5f);
    dig(rig, 1);
    assert_int_equal(rig->now.hole_count, 1);
}

TEST(the_pieces_of_earlier_levels_are_held_from_the_start) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_thing(rig, THING_TREASURE, 7, 2.5f)->piece = 4;
    sim_rig_thing(rig, THING_TREASURE, 7, 7)->piece = 3;
    sim_rig_start(rig, 1);
    assert_int_equal(snapshot_player(&rig->now)->pieces, 0x3);
    sim_rig_walk_to(rig, 7, 2.5f);
    assert_int_equal(snapshot_player(&rig->now)->pieces, 0xB);
}

TEST(strokes_deepen_one_hole_which_can_be_walked_over) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_start(rig, 1);
    for (int stroke = 1; stroke <= 4; stroke++) {
        rig->command.yaw_u16 = yaw_to_u16(0.05f * (float)stroke);
        dig(rig, 1);
        assert_int_equal(rig->now.hole_count, 1);
        assert_int_equal(rig->now.holes[0].strokes, min_int(stroke, HOLE_FULL_STROKES));
    }
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_THUD), 0);
    assert_true(sim_rig_walk_to(rig, 7, 2.7f));
    dig(rig, 1);
    assert_int_equal(rig->now.hole_count, 2);
}

TEST(only_open_sand_can_be_dug) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_fill(rig, 4, 2, 1, 1, CELL_DECK);
    sim_rig_prop(rig, SHAPE_ROUND, (Vec2){2.5f, 4}, (Vec2){0.5f, 0.5f}, 0);
    sim_rig_start(rig, 1);
    dig(rig, 1);
    rig->command.yaw_u16 = yaw_to_u16(PI / 2);
    dig(rig, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_REFUSED), 2);
    assert_int_equal(rig->now.hole_count, 0);
}

TEST(a_find_thuds_then_rises_on_the_third_stroke_and_only_then_can_be_taken) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_buried(rig, THING_ITEM, point_area(3.5f, 3));
    sim_rig_start(rig, 1);
    rig->command.pitch_i16 = pitch_to_i16(-1.1f);
    dig(rig, 2);
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_THUD), 2);
    assert_int_equal(rig->now.things[2].state, THING_HIDDEN);
    dig(rig, 1);
    assert_int_equal(rig->now.things[2].state, THING_RISING);
    assert_int_equal(rig->now.collected, 0);
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, 1));
}

TEST(digging_goes_on_past_the_last_hole_and_sometimes_gives_junk) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 60, 60);
    sim_rig_start(rig, 1);
    for (int i = 0; i < MAX_HOLES + 20; i++) {
        int row = i / 50, column = row % 2 ? 49 - i % 50 : i % 50;
        sim_rig_walk_to(rig, 3 + (float)column, 3 + (float)row);
        rig->command.yaw_u16 = 0;
        dig(rig, i < 100 ? HOLE_FULL_STROKES : 1);
    }
    assert_int_equal(rig->now.hole_count, MAX_HOLES);
    Hole last = rig->now.holes[sim_rig_last(rig, EVENT_DIG_BITE).event.id];
    assert_true(vec2_distance(last.at_m, snapshot_player(&rig->now)->dig_at_m) < 0.01f);
    assert_in_range(sim_rig_count(rig, EVENT_JUNK_FOUND), 10, 40);
}

TEST(things_are_buried_anew_by_each_seed_on_sand_that_can_be_walked_to) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 24, 14);
    Box2 area_m = {{5, 3}, {20, 10}};
    sim_rig_buried(rig, THING_KEY, area_m)->lock = 1;
    sim_rig_partition(rig, 12, 5, 1);
    sim_rig_fill(rig, 5, 3, 3, 7, CELL_DECK);
    sim_rig_prop(rig, SHAPE_ROUND, (Vec2){10, 8}, (Vec2){1, 1}, 0);
    Vec2 before_m = {0, 0};
    int moved = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        sim_rig_start(rig, seed);
        Vec2 at_m = sim_rig_true_place(rig, 0);
        assert_true(box2_contains(area_m, at_m) && at_m.x >= 8 && at_m.x < 12.5f);
        assert_true(vec2_distance(at_m, (Vec2){10, 8}) > 1.3f);
        moved += vec2_distance(at_m, before_m) > 0;
        before_m = at_m;
    }
    assert_true(moved >= 18);
}

static float signal_at(ThingKind kind, float distance_m, int *beeps) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 20, 10);
    sim_rig_set_start(rig, 4 - TUNING.dig.far_m, 2.5f);
    sim_rig_buried(rig, kind, point_area(4 + distance_m, 2.5f))->tier = 2;
    sim_rig_start(rig, 1);
    rig->command.tool = TOOL_DETECTOR;
    sim_rig_wait(rig, 10.05f);
    *beeps = sim_rig_count(rig, EVENT_DETECTOR_BEEP);
    assert_int_equal(snapshot_player(&rig->now)->detector_tier, *beeps ? 2 : 0);
    return snapshot_player(&rig->now)->detector_signal;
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
    SimRig *rig = sim_rig_open(THEME_BEACH, 20, 10);
    sim_rig_thing(rig, THING_BATTERY, 2.5f, 3);
    sim_rig_buried(rig, THING_ITEM, point_area(6, 2.5f));
    sim_rig_start(rig, 1);
    rig->command.tool = TOOL_DETECTOR;
    sim_rig_wait(rig, TUNING.detector.battery_s / 2);
    assert_float_equal(snapshot_player(&rig->now)->battery, 0.5f, 0.01f);

    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_BATTERY_FLAT, 2));
    assert_true(snapshot_player(&rig->now)->detector_signal == 0);

    rig->command.buttons = BUTTON_BATTERY;
    sim_rig_step(rig);
    assert_true(snapshot_player(&rig->now)->battery > 0.99f &&
                snapshot_player(&rig->now)->detector_signal > 0);
    assert_int_equal(snapshot_player(&rig->now)->spare_batteries, 0);
}

TEST(a_find_is_collected_from_a_hole_beyond_a_low_wall) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 10);
    sim_rig_buried(rig, THING_ITEM, point_area(4.5f, 2.5f));
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){5.1f, 5}, (Vec2){5, 0.1f}, 0); // low, from wall to wall
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 4.55f, 2.5f);
    rig->command.yaw_u16 = 0;
    dig(rig, 2);
    sim_rig_walk_to(rig, 3.9f, 2.5f);
    rig->command.yaw_u16 = 0;
    dig(rig, 1);
    assert_int_equal(rig->now.hole_count, 1);
    assert_int_equal(rig->now.things[2].state, THING_RISING);
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, 1));
}

TEST(with_no_tide_the_sea_stays_out_and_the_limit_only_ends_the_bonus) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 12, 12);
    rig->level.tide_m = 0.5f;
    rig->level.time_limit_s = 25;
    rig->options.no_tide = true;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 30);
    assert_true(rig->now.outcome == OUTCOME_PLAYING && rig->now.sea_level_m == 0);
    assert_int_equal(sim_rig_count(rig, EVENT_TIDE_WARNING), 0);
    sim_rig_walk_to(rig, 10, 10);
    assert_true(rig->now.outcome == OUTCOME_WON && rig->now.score.time_bonus == 0);
}

TEST(whatever_is_dug_up_but_a_chest_is_collected_without_a_step) {
    const ThingKind kinds[] = {THING_ITEM, THING_KEY, THING_BATTERY, THING_CLUE};
    for (int i = 0; i < 40; i++) {
        float pitch_rad = -0.35f * (float)(i % 4), off_rad = TAU * (float)i / 40;
        SimRig *rig = sim_rig_open(THEME_BEACH, 12, 12);
        sim_rig_set_start(rig, 5, 6);
        sim_rig_start(rig, 1);
        rig->command.pitch_i16 = pitch_to_i16(pitch_rad);
        sim_rig_step(rig);
        Vec2 at_m = spot_nearest_place(
            vec2_add_scaled(snapshot_player(&rig->now)->dig_at_m, yaw_to_direction(off_rad), 0.9f));
        sim_rig_buried(rig, kinds[i / 4 % COUNT_OF(kinds)], point_area(at_m.x, at_m.y))->lock = 1;
        sim_rig_start(rig, 1);
        rig->command.pitch_i16 = pitch_to_i16(pitch_rad);
        dig(rig, HOLE_FULL_STROKES);
        assert_int_equal(rig->now.things[2].state, THING_RISING);
        sim_rig_wait(rig, TUNING.dig.rise_s);
        assert_int_equal(rig->now.things[2].state, THING_TAKEN);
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
        cmocka_unit_test(whatever_is_dug_up_but_a_chest_is_collected_without_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
