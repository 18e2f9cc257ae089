#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define SINK_S 1.2f
#define PATIENCE_S 14.0f

// The one required thing is west of the start, and his grave is east.
static SimRig *arena(Theme theme) {
    SimRig *rig = sim_rig_open(theme, 30, 30);
    sim_rig_set_start(rig, 12, 15.5f);
    sim_rig_thing(rig, THING_ITEM, 9, 15.5f);
    sim_rig_thing(rig, THING_CAPTAIN, 19.5f, 15.5f);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, TUNING.ghosts.safe_s);
    return rig;
}

static void wake_him(SimRig *rig) {
    sim_rig_walk_to(rig, 10, 15.5f);
    sim_rig_walk_to(rig, 13, 15.5f);
    assert_int_equal(rig->now.boss_phases[GHOST_CAPTAIN], 1);
}

// Stands still, and beams whenever he is open.
static void counter_until_phase(SimRig *rig, int phase) {
    for (int tick = 0; rig->now.boss_phases[GHOST_CAPTAIN] != phase; tick++) {
        assert_true(tick < 60 * TICKS_PER_S);
        sim_rig_face(rig, rig->now.ghosts[0].at_m);
        rig->command.buttons = rig->now.ghosts[0].guarded ? 0 : BUTTON_BEAM;
        sim_rig_step(rig);
    }
    rig->command.buttons = 0;
}

static SimRig *captain_burrowed(void) {
    SimRig *rig = arena(THEME_BEACH);
    wake_him(rig);
    counter_until_phase(rig, 2);
    sim_rig_wait(rig, SINK_S + 0.1f);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_BURROWED);
    return rig;
}

TEST(he_rises_only_for_a_player_who_has_every_required_thing) {
    SimRig *rig = arena(THEME_BEACH);
    assert_int_equal(rig->now.ghost_count, 0);
    wake_him(rig);
    assert_int_equal(rig->now.ghosts[0].kind, GHOST_CAPTAIN);
    assert_true(rig->now.things[1].locked);
}

TEST(at_first_the_beam_hurts_him_only_from_his_wind_up) {
    SimRig *rig = arena(THEME_BEACH);
    wake_him(rig);
    sim_rig_wait(rig, ghost_traits(GHOST_CAPTAIN)->tuning.rise_s);
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 3));
    assert_true(rig->now.ghosts[0].health == 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_STAGGERED, 0.4f));
    assert_true(rig->now.ghosts[0].health < 1);
}

TEST(burrowed_he_is_heard_by_the_detector_and_dazed_by_the_shovel) {
    SimRig *rig = captain_burrowed();
    Vec2 burrow_m = sim_rig_true_place(rig, 0);
    Vec2 stand_m = vec2_add_scaled(
        burrow_m, vec2_normalize(vec2_sub(snapshot_player(&rig->now)->at_m, burrow_m)),
        TUNING.dig.far_m);
    sim_rig_wait(rig, 3);
    rig->command.tool = TOOL_DETECTOR;
    sim_rig_walk_to(rig, stand_m.x, stand_m.y);
    assert_true(snapshot_player(&rig->now)->detector_signal > 0.95f);
    rig->command.buttons = BUTTON_DIG;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SURFACED, 1.3f));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_SURFACED).event.value, 1);
    assert_false(rig->now.ghosts[0].guarded);
}

TEST(left_alone_he_erupts_under_the_player_who_has_time_to_step_away) {
    for (int steps_away = 0; steps_away <= 1; steps_away++) {
        SimRig *rig = captain_burrowed();
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SURFACED, PATIENCE_S));
        sim_rig_wait(rig, 0.5f);
        rig->command.forward = steps_away ? COMMAND_FULL_SPEED : 0;
        assert_int_equal(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1), !steps_away);
        assert_int_equal(rig->now.ghosts[0].state, GHOST_SINKING);
    }
}

TEST(his_defeat_after_three_phases_opens_the_exit_with_or_without_sand) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        SimRig *rig = arena(theme);
        sim_rig_play(rig, SKILL_EXPERT, 180);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
        assert_int_equal(sim_rig_count(rig, EVENT_FIRST_BOSS_PHASE), BOSS_PHASE_COUNT);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_BURROWED) > 0, theme == THEME_BEACH);
        assert_int_equal(sim_rig_last(rig, EVENT_EXIT_OPENED).tick,
                         sim_rig_last(rig, EVENT_GHOST_KILLED).tick + 1);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_SPAWNED), 1);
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
