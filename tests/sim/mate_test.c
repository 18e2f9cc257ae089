#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define CAST_S 1.4f

static SimRig *hall(bool with_pictures) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 22, 18);
    sim_rig_set_start(rig, 9.5f, 9.5f);
    sim_rig_thing(rig, THING_MATE, 15.5f, 9.5f);
    for (int i = 0; with_pictures && i < 4; i++)
        sim_rig_picture(rig, i % 2 ? 6.5f : 12.5f, i < 2 ? 1.1f : 16.9f, i < 2 ? PI / 2 : -PI / 2);
    return rig;
}

static SimRig *in_phase(int phase) {
    SimRig *rig = hall(true);
    sim_rig_start(rig, 1);
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_EXPERT);
    while (rig->now.boss_phases[GHOST_MATE] != phase) {
        assert_true(rig->now.tick < 120 * TICKS_PER_S);
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
    }
    rig->command = (Command){.yaw_u16 = rig->command.yaw_u16};
    return rig;
}

TEST(she_rises_after_the_safe_time_whatever_has_been_found_and_the_exit_waits_for_her) {
    SimRig *rig = hall(true);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_SECOND_BOSS_PHASE, 21));
    assert_int_equal(rig->now.tick, SECONDS_TO_TICKS(TUNING.ghosts.safe_s));
    assert_true(rig->now.things[1].locked && rig->now.ghosts[0].guarded);

    rig = hall(true);
    sim_rig_thing(rig, THING_ITEM, 2, 2);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_SECOND_BOSS_PHASE, 21));
}

TEST(in_the_second_phase_the_lamps_are_out_and_her_tell_can_be_beamed) {
    SimRig *rig = in_phase(2);
    assert_true(rig->now.lamps[1] == LAMPS_OUT && rig->now.lamps[0] == LAMPS_ON);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 5));
    int32_t entered = rig->now.ghosts[0].lair;
    sim_rig_wait(rig, 3);
    GhostSnapshot mate = rig->now.ghosts[0];
    assert_true(mate.state == GHOST_LURKING && mate.lair && mate.lair != entered);
    sim_rig_walk_to(rig, mate.at_m.x, 9);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_EMERGED, 0.3f));
    assert_true(rig->now.ghosts[0].health < mate.health && !rig->now.ghosts[0].guarded);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 6));
}

TEST(left_in_her_picture_she_bursts_out_after_a_warning) {
    SimRig *rig = in_phase(2);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_STIRRED, 20));
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 6));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 6));
}

static SimRig *aim_locked(void) {
    SimRig *rig = in_phase(3);
    assert_int_equal(rig->now.lamps[1], LAMPS_ON);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_CASTING, 10));
    sim_rig_face(rig, rig->now.ghosts[0].at_m);
    sim_rig_wait(rig, CAST_S * TUNING.ghosts.commit + 0.05f);
    assert_true(rig->now.ghosts[0].guarded);
    return rig;
}

TEST(her_books_hit_a_player_who_stands_but_not_one_who_steps_aside) {
    for (int steps_aside = 0; steps_aside <= 1; steps_aside++) {
        SimRig *rig = aim_locked();
        rig->command.strafe = steps_aside ? COMMAND_FULL_SPEED : 0;
        assert_int_equal(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.5f), !steps_aside);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_THREW), 1);
        assert_false(rig->now.ghosts[0].guarded);
    }
}

TEST(a_shelf_stops_her_books) {
    SimRig *rig = aim_locked();
    Vec2 mate_m = rig->now.ghosts[0].at_m, heading = yaw_to_direction(rig->now.ghosts[0].yaw_rad);
    float apart_m = vec2_distance(mate_m, snapshot_player(&rig->now)->at_m);
    assert_true(apart_m > 2.5f);
    // Put there only now, since she does not cast at someone whom she cannot see.
    Vec2 shelf_m = vec2_add_scaled(mate_m, heading, apart_m / 2);
    sim_rig_fill(rig, (int)shelf_m.x, (int)shelf_m.y, 1, 1, CELL_SHELF);
    assert_false(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.5f));
    assert_true((float)sim_rig_last(rig, EVENT_GHOST_THREW).event.value <= 100 * apart_m / 2);
}

TEST(her_defeat_after_three_phases_opens_the_exit_with_or_without_pictures) {
    for (int pictures = 0; pictures <= 1; pictures++) {
        SimRig *rig = hall(pictures);
        sim_rig_start(rig, 1);
        sim_rig_play(rig, SKILL_EXPERT, 180);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
        assert_int_equal(sim_rig_count(rig, EVENT_SECOND_BOSS_PHASE), BOSS_PHASE_COUNT);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_HID) > 0, pictures);
        assert_int_equal(sim_rig_last(rig, EVENT_EXIT_OPENED).tick,
                         sim_rig_last(rig, EVENT_GHOST_KILLED).tick + 1);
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
