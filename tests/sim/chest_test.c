// A buried piece of the treasure: the deep dig, the heave and the lid.
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

enum { PIECE = 2 };

static SimRig *open_beach(void) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 16, 12);
    sim_rig_set_start(rig, 4, 6);
    sim_rig_buried(rig, THING_TREASURE, (Box2){{5.5f, 6}, {5.5f, 6}});
    return rig;
}

static void dig_to_the_lid(SimRig *rig) {
    sim_rig_start(rig, 1);
    rig->command = (Command){.pitch_i16 = pitch_to_i16(-0.8f), .buttons = BUTTON_DIG};
    assert_true(sim_rig_wait_for(rig, EVENT_CHEST_STRUCK, 3));
    rig->command.buttons = 0;
    sim_rig_wait(rig, 0.5f);
}

static void press(SimRig *rig, uint8_t button) {
    rig->command.buttons = button;
    sim_rig_step(rig);
    rig->command.buttons = 0;
}

TEST(a_chest_takes_five_strokes_a_heave_and_a_lid) {
    SimRig *rig = open_beach();
    dig_to_the_lid(rig);
    const ThingSnapshot *chest = &rig->now.things[PIECE];
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_BITE), CHEST_STROKES);
    sim_rig_wait(rig, 5);
    assert_int_equal(chest->state, THING_CHEST_SUNK);
    assert_int_equal(snapshot_player(&rig->now)->act.kind, ACT_CHEST);

    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_CHEST_HEAVED, TUNING.chest.heave_s + 0.1f));
    assert_true(vec2_distance(chest->at_m, rig->now.holes[0].at_m) > HOLE_RADIUS_M);
    sim_rig_walk_to(rig, chest->at_m.x - 1, chest->at_m.y);
    sim_rig_face(rig, chest->at_m);
    sim_rig_wait(rig, 1);
    assert_int_equal(rig->now.collected, 0);

    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_CHEST_OPENED, TUNING.chest.open_s + 0.1f));
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, TUNING.chest.rise_s + 0.1f));
    assert_int_equal(sim_rig_last(rig, EVENT_ITEM_COLLECTED).event.how, FOUND_DUG);
    assert_int_equal(snapshot_player(&rig->now)->pieces, 1);
    assert_true(chest->chest);
}

TEST(the_beam_breaks_off_a_heave_at_once_and_none_of_it_is_lost) {
    SimRig *rig = open_beach();
    dig_to_the_lid(rig);
    press(rig, BUTTON_USE);
    sim_rig_wait(rig, TUNING.chest.heave_s * 2 / 3);
    press(rig, BUTTON_BEAM);
    assert_true(snapshot_player(&rig->now)->beaming);
    sim_rig_wait(rig, 3);
    assert_float_equal(rig->now.things[PIECE].progress, 2.0f / 3, 0.03f);
    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_CHEST_HEAVED, TUNING.chest.heave_s / 3 + 0.05f));
}

TEST(walking_off_lets_go_of_a_chest) {
    SimRig *rig = open_beach();
    dig_to_the_lid(rig);
    press(rig, BUTTON_USE);
    rig->command.forward = -COMMAND_FULL_SPEED;
    assert_false(sim_rig_wait_for(rig, EVENT_CHEST_HEAVED, 3));
}

TEST(a_chest_in_a_tight_place_stays_where_it_can_be_opened) {
    SimRig *rig = open_beach();
    sim_rig_fill(rig, 3, 1, 8, 4, CELL_ROCK);
    sim_rig_fill(rig, 3, 7, 8, 3, CELL_ROCK);
    sim_rig_fill(rig, 7, 5, 4, 2, CELL_ROCK);
    sim_rig_start(rig, 1);
    sim_rig_play(rig, SKILL_EXPERT, 120);
    assert_int_equal(rig->now.outcome, OUTCOME_WON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chest_takes_five_strokes_a_heave_and_a_lid),
        cmocka_unit_test(the_beam_breaks_off_a_heave_at_once_and_none_of_it_is_lost),
        cmocka_unit_test(walking_off_lets_go_of_a_chest),
        cmocka_unit_test(a_chest_in_a_tight_place_stays_where_it_can_be_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
