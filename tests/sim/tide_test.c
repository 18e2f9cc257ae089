// What the tide does to the ground, in tests/levels/cove.tmx.
#include "level/level_file.h"
#include "level/pack.h"
#include "support/sim_rig.h"
#include "support/test.h"

// The sea reaches the raft's mark after a third of this, and the sandbar's after half.
enum { LIMIT_S = 90 };

static SimRig *open_cove(float x, float y, bool no_tide) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 4, 4);
    Error error = {0};
    if (!level_load(&rig->arena, NULL, test_source_path(&rig->arena, "tests/levels/cove.tmx"),
                    &rig->level, &error))
        fail_msg("%s", error.message);
    rig->level.ghost_count = 0;
    rig->level.time_limit_s = LIMIT_S;
    rig->options.no_tide = no_tide;
    sim_rig_set_start(rig, x, y);
    sim_rig_start(rig, 1);
    return rig;
}

static void wait_until(SimRig *rig, float seconds) {
    sim_rig_wait(rig, seconds - (float)rig->now.tick * TICK_S);
}

TEST(a_sandbar_is_walked_until_the_sea_cuts_it_after_two_warnings) {
    SimRig *rig = open_cove(14, 27, false);
    assert_int_equal(level_cell(&rig->level, 14, 32)->kind, CELL_WATER);
    assert_true(sim_rig_walk_to(rig, 14, 40));
    assert_true(sim_rig_walk_to(rig, 14, 28));
    wait_until(rig, LIMIT_S / 2.0f + 2);
    LoggedEvent warning = sim_rig_last(rig, EVENT_WAY_FLOODING);
    assert_int_equal(sim_rig_count(rig, EVENT_WAY_FLOODING), 2 * 2); // the cave floods with it
    assert_in_range(sim_rig_last(rig, EVENT_PART_OFF).tick - warning.tick,
                    warning.event.value * TICKS_PER_S - 2, (warning.event.value + 1) * TICKS_PER_S);
    assert_false(sim_rig_walk_to(rig, 14, 32));
}

TEST(the_sea_waits_for_whoever_is_on_the_bar) {
    SimRig *rig = open_cove(14, 27, false);
    sim_rig_walk_to(rig, 14, 33);
    wait_until(rig, LIMIT_S / 2.0f + 5);
    assert_true(sim_rig_walk_to(rig, 14, 27));
    sim_rig_wait(rig, 1);
    assert_false(sim_rig_walk_to(rig, 14, 33));
}

TEST(a_raft_comes_up_to_the_ledge_even_with_the_tide_turned_off) {
    for (int no_tide = 0; no_tide < 2; no_tide++) {
        SimRig *rig = open_cove(39.5f, 17.5f, no_tide);
        assert_false(sim_rig_walk_to(rig, 48, 17.5f));
        wait_until(rig, LIMIT_S / 3.0f + 2);
        assert_true(sim_rig_walk_to(rig, 48, 17.5f));
        wait_until(rig, LIMIT_S + 5);
        assert_int_equal(rig->now.outcome, no_tide ? OUTCOME_PLAYING : OUTCOME_TIDE);
        assert_float_equal(rig->now.sea_level_m, no_tide ? 0.3f : 0.6f, 1e-3f);
    }
}

TEST(the_sea_fills_the_holes_that_it_covers_and_no_others) {
    SimRig *rig = open_cove(18, 27, false);
    const Vec2 places_m[] = {{18, 27.5f}, {18, 12}};
    for (size_t i = 0; i < COUNT_OF(places_m); i++) {
        sim_rig_walk_to(rig, places_m[i].x, places_m[i].y);
        sim_rig_wait(rig, 0.5f);
        rig->command.buttons = BUTTON_DIG;
        sim_rig_wait(rig, 1.1f);
        rig->command.buttons = 0;
        sim_rig_wait(rig, 0.5f);
    }
    assert_int_equal(rig->now.hole_count, 2);
    assert_int_equal(rig->now.holes[0].strokes, HOLE_FULL_STROKES);
    wait_until(rig, LIMIT_S - 1);
    assert_int_equal(rig->now.holes[0].strokes, 0);
    assert_true(rig->now.holes[1].strokes >= HOLE_FULL_STROKES);
}

TEST(a_packed_level_has_the_same_footing) {
    SimRig *rig = open_cove(14, 27, false);
    Writer writer = {&rig->arena};
    level_pack(&rig->level, &writer);
    Error error = {0};
    Reader reader = {"cove.ovl", writer_bytes(&writer), .error = &error};
    Level again;
    assert_true(level_unpack(&rig->arena, &reader, &again));
    int spanned = 0;
    for (int i = 0; i < again.width * again.height; i++) {
        spanned += again.cells[i].spanned;
        assert_int_equal(again.cells[i].spanned, rig->level.cells[i].spanned);
        assert_float_equal(again.cells[i].span_m, rig->level.cells[i].span_m, 0);
    }
    assert_true(spanned > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sandbar_is_walked_until_the_sea_cuts_it_after_two_warnings),
        cmocka_unit_test(the_sea_waits_for_whoever_is_on_the_bar),
        cmocka_unit_test(a_raft_comes_up_to_the_ledge_even_with_the_tide_turned_off),
        cmocka_unit_test(the_sea_fills_the_holes_that_it_covers_and_no_others),
        cmocka_unit_test(a_packed_level_has_the_same_footing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
