#include "sim/fight/stack_rows.h"
#include "sim/tuning.h"
#include "support/furnished_rig.h"
#include "support/test.h"

#define ROW_Y_M 8.0f
#define WARNING_S 2.0f
enum { STACKS = 4 };

// The row runs east from x = 6, 3 m apart. The player is between the third and the fourth.
static SimRig *hall(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 24, 16);
    for (int i = 0; i < STACKS; i++) {
        Prop *stack = sim_rig_furniture(rig, "tall_stack", 6 + 3 * (float)i, ROW_Y_M);
        stack->id = 50 + (uint32_t)i;
        stack->blocks_sight = true;
    }
    sim_rig_set_start(rig, 13, ROW_Y_M);
    return rig;
}

static SimRig *about_to_topple(void) {
    SimRig *rig = hall();
    sim_rig_event(rig, TRIGGER_TIMER, 1, SCRIPT_STIR)->target_id = 50;
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BEGAN, 1.1f));
    return rig;
}

static void shove_west(SimRig *rig) {
    sim_rig_face(rig, (Vec2){0, ROW_Y_M});
    sim_rig_step(rig);
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_USED, 0.5f));
    rig->command.buttons = 0;
}

TEST(a_row_follows_a_bend_and_ends_at_a_gap) {
    SimRig *rig = hall();
    sim_rig_furniture(rig, "tall_stack", 17.8f, ROW_Y_M + 0.8f)->place.yaw_rad = 0.5f + PI;
    sim_rig_furniture(rig, "tall_stack", 21.5f, ROW_Y_M + 2.8f)->place.yaw_rad = 0.5f;
    StackRow row = stack_row(&rig->level, 0, (Vec2){1, 0});
    assert_int_equal(row.count, STACKS + 1);
    assert_true(row.stacks[STACKS].way.x > 0.8f && row.stacks[STACKS].way.y > 0.4f);
    assert_int_equal(stack_row(&rig->level, 2, (Vec2){-1, 0}).count, 3);
}

TEST(a_row_hits_a_player_who_stays_in_it_after_a_warning_but_not_one_who_steps_out) {
    for (int steps_out = 0; steps_out <= 1; steps_out++) {
        SimRig *rig = about_to_topple();
        sim_rig_wait(rig, WARNING_S - 0.3f);
        assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BURST), 0);
        if (steps_out) sim_rig_walk_to(rig, 13, ROW_Y_M + 1.7f);
        sim_rig_wait(rig, 2);
        assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BURST), STACKS);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), !steps_out);
    }
}

TEST(a_fallen_row_bars_the_way_until_it_rights_itself) {
    SimRig *rig = about_to_topple();
    sim_rig_walk_to(rig, 13.5f, ROW_Y_M + 2);
    while (sim_rig_count(rig, EVENT_HAZARD_BURST) < STACKS)
        assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 4));
    sim_rig_face(rig, (Vec2){13.5f, 0});
    rig->command.forward = COMMAND_FULL_SPEED;
    sim_rig_wait(rig, 1.5f);
    assert_true(snapshot_player(&rig->now)->at_m.y > ROW_Y_M + 1.2f);
    sim_rig_wait(rig, 3);
    assert_true(snapshot_player(&rig->now)->at_m.y < ROW_Y_M - 1.2f);
    for (int i = 0; i < STACKS; i++) assert_false(rig->now.props[i] & PROP_GONE);
}

TEST(a_shove_crushes_the_ghosts_in_the_row_and_spares_the_player) {
    SimRig *rig = hall();
    sim_rig_ghost(rig, 4.5f, ROW_Y_M + 0.5f, 0);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 0.5f);
    shove_west(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 1.5f));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_TRAP);
    assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BURST), 3);
    assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
}

TEST(the_row_that_the_mate_heaves_comes_down_on_whoever_is_second_to_push) {
    for (int shoves = 0; shoves <= 1; shoves++) {
        SimRig *rig = hall();
        sim_rig_thing(rig, THING_MATE, 13.5f, 13.5f);
        Part *phase = sim_rig_logic_part(rig, PART_PHASE, 1, 1);
        phase->subject = GHOST_MATE;
        phase->count = 1;
        phase->mode = TACTIC_STACKS;
        sim_rig_start(rig, 1);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HEAVED, 8));
        assert_true(rig->now.ghosts[0].at_m.x < 6 && rig->now.ghosts[0].guarded);
        assert_int_equal(stack_chance(&rig->level, &rig->now).prop, 3);
        sim_rig_wait(rig, 2.6f);
        if (shoves) shove_west(rig);
        sim_rig_wait(rig, 2.4f);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_STRUCK), shoves);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), !shoves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_follows_a_bend_and_ends_at_a_gap),
        cmocka_unit_test(
            a_row_hits_a_player_who_stays_in_it_after_a_warning_but_not_one_who_steps_out),
        cmocka_unit_test(a_fallen_row_bars_the_way_until_it_rights_itself),
        cmocka_unit_test(a_shove_crushes_the_ghosts_in_the_row_and_spares_the_player),
        cmocka_unit_test(the_row_that_the_mate_heaves_comes_down_on_whoever_is_second_to_push),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
