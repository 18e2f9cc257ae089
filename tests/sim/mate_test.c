#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define CAST_S 1.4f

static Stage *hall(bool with_pictures) {
    Stage *stage = stage_open(THEME_LIBRARY, 22, 18);
    stage_set_start(stage, 9.5f, 9.5f);
    stage_thing(stage, THING_MATE, 15.5f, 9.5f);
    for (int i = 0; with_pictures && i < 4; i++)
        stage_picture(stage, i % 2 ? 6.5f : 12.5f, i < 2 ? 1.1f : 16.9f, i < 2 ? PI / 2 : -PI / 2);
    return stage;
}

static Stage *in_phase(int phase) {
    Stage *stage = hall(true);
    stage_start(stage, 1);
    Bot *bot = bot_start(&stage->arena, &stage->level, SKILL_EXPERT);
    while (stage->now.boss_phases[GHOST_MATE] != phase) {
        assert_true(stage->now.tick < 120 * TICKS_PER_S);
        stage->command = bot_command(bot, &stage->now);
        stage_step(stage);
    }
    stage->command = (Command){.yaw_u16 = stage->command.yaw_u16};
    return stage;
}

TEST(she_rises_after_the_safe_time_whatever_has_been_found_and_the_exit_waits_for_her) {
    Stage *stage = hall(true);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_SECOND_BOSS_PHASE, 21));
    assert_int_equal(stage->now.tick, SECONDS_TO_TICKS(TUNING.ghosts.safe_s));
    assert_true(stage->now.things[1].locked && stage->now.ghosts[0].guarded);

    stage = hall(true);
    stage_thing(stage, THING_ITEM, 2, 2);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_SECOND_BOSS_PHASE, 21));
}

TEST(in_the_second_phase_the_lamps_are_out_and_her_tell_can_be_beamed) {
    Stage *stage = in_phase(2);
    assert_true(stage->now.lamps[1] == LAMPS_OUT && stage->now.lamps[0] == LAMPS_ON);
    assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 5));
    int32_t entered = stage->now.ghosts[0].lair;
    stage_wait(stage, 3);
    GhostSnapshot mate = stage->now.ghosts[0];
    assert_true(mate.state == GHOST_LURKING && mate.lair && mate.lair != entered);
    stage_walk_to(stage, mate.at_m.x, 9);
    assert_true(stage_beam_until(stage, EVENT_GHOST_EMERGED, 0.3f));
    assert_true(stage->now.ghosts[0].health < mate.health && !stage->now.ghosts[0].guarded);
    assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 6));
}

TEST(left_in_her_picture_she_bursts_out_after_a_warning) {
    Stage *stage = in_phase(2);
    assert_true(stage_wait_for(stage, EVENT_GHOST_STIRRED, 20));
    assert_true(stage_wait_for(stage, EVENT_PLAYER_HIT, 6));
    assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 6));
}

static Stage *aim_locked(void) {
    Stage *stage = in_phase(3);
    assert_int_equal(stage->now.lamps[1], LAMPS_ON);
    assert_true(stage_wait_for(stage, EVENT_GHOST_CASTING, 10));
    stage_face(stage, stage->now.ghosts[0].at_m);
    stage_wait(stage, CAST_S * TUNING.ghosts.commit + 0.05f);
    assert_true(stage->now.ghosts[0].guarded);
    return stage;
}

TEST(her_books_hit_a_player_who_stands_but_not_one_who_steps_aside) {
    for (int steps_aside = 0; steps_aside <= 1; steps_aside++) {
        Stage *stage = aim_locked();
        stage->command.strafe = steps_aside ? COMMAND_FULL_SPEED : 0;
        assert_int_equal(stage_wait_for(stage, EVENT_PLAYER_HIT, 1.5f), !steps_aside);
        assert_int_equal(stage_count(stage, EVENT_GHOST_THREW), 1);
        assert_false(stage->now.ghosts[0].guarded);
    }
}

TEST(a_shelf_stops_her_books) {
    Stage *stage = aim_locked();
    Vec2 mate_m = stage->now.ghosts[0].at_m,
         heading = yaw_to_direction(stage->now.ghosts[0].yaw_rad);
    float apart_m = vec2_distance(mate_m, snapshot_player(&stage->now)->at_m);
    assert_true(apart_m > 2.5f);
    // Put there only now, since she does not cast at someone whom she cannot see.
    Vec2 shelf_m = vec2_add_scaled(mate_m, heading, apart_m / 2);
    stage_fill(stage, (int)shelf_m.x, (int)shelf_m.y, 1, 1, CELL_SHELF);
    assert_false(stage_wait_for(stage, EVENT_PLAYER_HIT, 1.5f));
    assert_true((float)stage_last(stage, EVENT_GHOST_THREW).event.value <= 100 * apart_m / 2);
}

TEST(her_defeat_after_three_phases_opens_the_exit_with_or_without_pictures) {
    for (int pictures = 0; pictures <= 1; pictures++) {
        Stage *stage = hall(pictures);
        stage_start(stage, 1);
        stage_play(stage, SKILL_EXPERT, 180);
        assert_int_equal(stage->now.outcome, OUTCOME_WON);
        assert_int_equal(stage_count(stage, EVENT_SECOND_BOSS_PHASE), BOSS_PHASE_COUNT);
        assert_int_equal(stage_count(stage, EVENT_GHOST_HID) > 0, pictures);
        assert_int_equal(stage_last(stage, EVENT_EXIT_OPENED).tick,
                         stage_last(stage, EVENT_GHOST_KILLED).tick + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            she_rises_after_the_safe_time_whatever_has_been_found_and_the_exit_waits_for_her),
        cmocka_unit_test(in_the_second_phase_the_lamps_are_out_and_her_tell_can_be_beamed),
        cmocka_unit_test(left_in_her_picture_she_bursts_out_after_a_warning),
        cmocka_unit_test(her_books_hit_a_player_who_stands_but_not_one_who_steps_aside),
        cmocka_unit_test(a_shelf_stops_her_books),
        cmocka_unit_test(her_defeat_after_three_phases_opens_the_exit_with_or_without_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
