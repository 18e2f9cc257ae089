#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define SINK_S 1.2f
#define PATIENCE_S 14.0f

// The one required thing is west of the start, and his grave is east.
static Stage *arena(Theme theme) {
    Stage *stage = stage_open(theme, 30, 30);
    stage_set_start(stage, 12, 15.5f);
    stage_thing(stage, THING_ITEM, 9, 15.5f);
    stage_thing(stage, THING_CAPTAIN, 19.5f, 15.5f);
    stage_start(stage, 1);
    stage_wait(stage, TUNING.ghosts.safe_s);
    return stage;
}

static void wake_him(Stage *stage) {
    stage_walk_to(stage, 10, 15.5f);
    stage_walk_to(stage, 13, 15.5f);
    assert_int_equal(stage->now.boss_phases[GHOST_CAPTAIN], 1);
}

// Stands still, and beams whenever he is open.
static void counter_until_phase(Stage *stage, int phase) {
    for (int tick = 0; stage->now.boss_phases[GHOST_CAPTAIN] != phase; tick++) {
        assert_true(tick < 60 * TICKS_PER_S);
        stage_face(stage, stage->now.ghosts[0].at_m);
        stage->command.buttons = stage->now.ghosts[0].guarded ? 0 : BUTTON_BEAM;
        stage_step(stage);
    }
    stage->command.buttons = 0;
}

static Stage *captain_burrowed(void) {
    Stage *stage = arena(THEME_BEACH);
    wake_him(stage);
    counter_until_phase(stage, 2);
    stage_wait(stage, SINK_S + 0.1f);
    assert_int_equal(stage->now.ghosts[0].state, GHOST_BURROWED);
    return stage;
}

TEST(he_rises_only_for_a_player_who_has_every_required_thing) {
    Stage *stage = arena(THEME_BEACH);
    assert_int_equal(stage->now.ghost_count, 0);
    wake_him(stage);
    assert_int_equal(stage->now.ghosts[0].kind, GHOST_CAPTAIN);
    assert_true(stage->now.things[1].locked);
}

TEST(at_first_the_beam_hurts_him_only_from_his_wind_up) {
    Stage *stage = arena(THEME_BEACH);
    wake_him(stage);
    stage_wait(stage, ghost_traits(GHOST_CAPTAIN)->tuning.rise_s);
    stage->command.buttons = BUTTON_BEAM;
    assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 3));
    assert_true(stage->now.ghosts[0].health == 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_STAGGERED, 0.4f));
    assert_true(stage->now.ghosts[0].health < 1);
}

TEST(burrowed_he_is_heard_by_the_detector_and_dazed_by_the_shovel) {
    Stage *stage = captain_burrowed();
    Vec2 burrow_m = stage_true_place(stage, 0);
    Vec2 stand_m = vec2_add_scaled(
        burrow_m, vec2_normalize(vec2_sub(snapshot_player(&stage->now)->at_m, burrow_m)),
        TUNING.dig.far_m);
    stage_wait(stage, 3);
    stage->command.tool = TOOL_DETECTOR;
    stage_walk_to(stage, stand_m.x, stand_m.y);
    assert_true(snapshot_player(&stage->now)->detector_signal > 0.95f);
    stage->command.buttons = BUTTON_DIG;
    assert_true(stage_wait_for(stage, EVENT_GHOST_SURFACED, 1.3f));
    assert_int_equal(stage_last(stage, EVENT_GHOST_SURFACED).event.value, 1);
    assert_false(stage->now.ghosts[0].guarded);
}

TEST(left_alone_he_erupts_under_the_player_who_has_time_to_step_away) {
    for (int steps_away = 0; steps_away <= 1; steps_away++) {
        Stage *stage = captain_burrowed();
        assert_true(stage_wait_for(stage, EVENT_GHOST_SURFACED, PATIENCE_S));
        stage_wait(stage, 0.5f);
        stage->command.forward = steps_away ? COMMAND_FULL_SPEED : 0;
        assert_int_equal(stage_wait_for(stage, EVENT_PLAYER_HIT, 1), !steps_away);
        assert_int_equal(stage->now.ghosts[0].state, GHOST_SINKING);
    }
}

TEST(his_defeat_after_three_phases_opens_the_exit_with_or_without_sand) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Stage *stage = arena(theme);
        stage_play(stage, SKILL_EXPERT, 180);
        assert_int_equal(stage->now.outcome, OUTCOME_WON);
        assert_int_equal(stage_count(stage, EVENT_FIRST_BOSS_PHASE), BOSS_PHASE_COUNT);
        assert_int_equal(stage_count(stage, EVENT_GHOST_BURROWED) > 0, theme == THEME_BEACH);
        assert_int_equal(stage_last(stage, EVENT_EXIT_OPENED).tick,
                         stage_last(stage, EVENT_GHOST_KILLED).tick + 1);
        assert_int_equal(stage_count(stage, EVENT_GHOST_SPAWNED), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_rises_only_for_a_player_who_has_every_required_thing),
        cmocka_unit_test(at_first_the_beam_hurts_him_only_from_his_wind_up),
        cmocka_unit_test(burrowed_he_is_heard_by_the_detector_and_dazed_by_the_shovel),
        cmocka_unit_test(left_alone_he_erupts_under_the_player_who_has_time_to_step_away),
        cmocka_unit_test(his_defeat_after_three_phases_opens_the_exit_with_or_without_sand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
