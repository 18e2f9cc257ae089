// Beacons cross over what is buried, and bots learn the place only by seeing them do so.
#include "sim/context.h"
#include "sim/hunt/bearings.h"
#include "support/logic_rig.h"
#include "support/test.h"

enum { BURIED = 2, WEST = 0, EAST = 1 };

static void add_beacon(SimRig *rig, Signal when, BeaconMode mode, float x) {
    Part *beacon = logic_rig_part(rig, PART_BEACON, 0, x, 28);
    beacon->when = when;
    beacon->mode = mode;
    beacon->subject = BURIED + 1;
    beacon->duration_s = 2;
}

// One beacon is lit from the start, and the other by walking three metres east.
static SimRig *open_beach(void) {
    SimRig *rig = logic_rig_open(THEME_BEACH, 40, 30);
    sim_rig_buried(rig, THING_TREASURE, (Box2){{12, 4}, {36, 20}});
    add_beacon(rig, 0, BEACON_TURNS, 3);
    add_beacon(rig, SIGNAL_A, BEACON_GOES_OUT, 37);
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{5, 1}, {7, 29}});
    return rig;
}

TEST(two_beacons_cross_where_the_thing_lies_once_both_have_settled) {
    SimRig *rig = open_beach();
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Vec2 at_m;
        sim_rig_start(rig, seed);
        sim_rig_wait(rig, 3);
        assert_true(rig->now.parts[WEST].step && !rig->now.parts[EAST].on);
        sim_rig_walk_to(rig, 5.5f, 2.5f);
        sim_rig_wait(rig, 1);
        assert_true(rig->now.parts[EAST].on);
        assert_false(beacons_cross(&rig->level, &rig->now, BURIED, &at_m));
        sim_rig_wait(rig, 1.5f);
        assert_true(beacons_cross(&rig->level, &rig->now, BURIED, &at_m));
        assert_true(vec2_distance(at_m, sim_rig_true_place(rig, 0)) < 0.1f);
    }
}

TEST(once_the_thing_is_taken_a_beacon_turns_or_goes_out) {
    SimRig *rig = open_beach();
    sim_rig_start(rig, 1);
    sim_rig_walk_to(rig, 5.5f, 2.5f);
    sim_rig_wait(rig, 3);
    float settled_rad = rig->now.parts[WEST].yaw_rad;
    sim_rig_play(rig, SKILL_EXPERT, 60);
    assert_int_equal(rig->now.outcome, OUTCOME_WON);
    assert_true(rig->now.parts[WEST].on && !rig->now.parts[EAST].on);
    assert_true(rig->now.parts[WEST].yaw_rad != settled_rad);
}

TEST(the_casual_bot_digs_at_the_crossing_with_its_first_hole) {
    SimRig *rig = open_beach();
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sim_rig_start(rig, seed);
        sim_rig_walk_to(rig, 5.5f, 2.5f);
        sim_rig_wait(rig, 3);
        sim_rig_play(rig, SKILL_CASUAL, 25);
        assert_int_equal(sim_rig_count(rig, EVENT_CHEST_STRUCK), 1);
        assert_int_equal(rig->now.hole_count, 1);
    }
}

TEST(what_is_buried_with_a_signal_is_not_there_before_it) {
    SimRig *rig = logic_rig_open(THEME_BEACH, 12, 8);
    sim_rig_buried(rig, THING_ITEM, (Box2){{3.7f, 2.2f}, {4.3f, 2.8f}})->when = SIGNAL_A;
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{1, 5}, {4, 7}});
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_DIG;
    assert_false(sim_rig_wait_for(rig, EVENT_UNEARTHED, 3));
    rig->command.buttons = 0;
    sim_rig_walk_to(rig, 2.5f, 5.5f);
    sim_rig_walk_to(rig, 2.5f, 2.5f);
    assert_int_equal(rig->now.things[BURIED].state, THING_HIDDEN);
    sim_rig_face(rig, (Vec2){4, 2.5f});
    rig->command.buttons = BUTTON_DIG;
    assert_true(sim_rig_wait_for(rig, EVENT_UNEARTHED, 3));
}

// Its path would differ from seed to seed if it knew the place.
TEST(a_crossing_behind_a_wall_is_unknown_to_the_casual_bot) {
    SimRig *rig = open_beach();
    sim_rig_fill(rig, 9, 0, 1, 27, CELL_ROCK);
    Vec2 ends_m[2];
    for (int run = 0; run < 2; run++) {
        sim_rig_start(rig, 1);
        rig->sim->world->things[BURIED].at_m = run ? (Vec2){14, 5} : (Vec2){34, 19};
        sim_rig_walk_to(rig, 5.5f, 2.5f);
        sim_rig_wait(rig, 3);
        sim_rig_play(rig, SKILL_CASUAL, 6);
        ends_m[run] = snapshot_player(&rig->now)->at_m;
    }
    assert_true(vec2_distance(ends_m[0], ends_m[1]) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_beacons_cross_where_the_thing_lies_once_both_have_settled),
        cmocka_unit_test(once_the_thing_is_taken_a_beacon_turns_or_goes_out),
        cmocka_unit_test(the_casual_bot_digs_at_the_crossing_with_its_first_hole),
        cmocka_unit_test(what_is_buried_with_a_signal_is_not_there_before_it),
        cmocka_unit_test(a_crossing_behind_a_wall_is_unknown_to_the_casual_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
