// Each idea of level logic, in a level that is sound and in one that is not. Whatever passes is
// also won in the real sim by following its plan.
#include "check/check.h"
#include "check/least_time.h"
#include "sim/context.h"
#include "support/files.h"
#include "support/logic_rig.h"
#include "support/test.h"

static void assert_passes(SimRig *rig) {
    Problems problems = level_check(&rig->arena, &rig->level);
    if (problems.count > 0) fail_msg("%s", problems.items[0].message);
}

static void assert_plan_wins(SimRig *rig) {
    assert_passes(rig);
    sim_rig_start(rig, 1);
    assert_true(logic_rig_follow_plan(rig, planner_create(&rig->arena, &rig->level)));
}

// Gives the message of the first problem.
static const char *assert_fails(SimRig *rig, ProblemKind kind) {
    Problems problems = level_check(&rig->arena, &rig->level);
    if (problems.count == 0) fail_msg("it passes");
    if (problems.items[0].kind != kind) fail_msg("%s", problems.items[0].message);
    return problems.items[0].message;
}

static Part *part(SimRig *rig, int index) { return &rig->level.parts.items[index]; }

static void move_switch(SimRig *rig, int index, float x, float y) {
    part(rig, index)->place.at_m = (Vec2){x, y};
    rig->level.props.items[part(rig, index)->subject].place.at_m = (Vec2){x, y};
}

static void move_exit(SimRig *rig, float x, float y) {
    rig->level.things.items[1].place.at_m = (Vec2){x, y};
}

// Two rooms, with the start in the west one and the exit in the east. The barrier is part 0.
static SimRig *two_rooms(BarrierMode mode, Signal when) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 24, 10);
    logic_rig_barrier(rig, mode, when, 14, 4);
    return rig;
}

TEST(a_lever_before_its_barrier_passes_and_one_behind_it_is_named_with_its_signal) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_ONCE, SIGNAL_A, 5, 7);
    assert_plan_wins(rig);
    // Within arm's length of the near side, but the bars are in the way.
    move_switch(rig, 1, 15.2f, 4.5f);
    rig->level.props.items[0].shape = SHAPE_NONE;
    assert_string_equal(assert_fails(rig, PROBLEM_NEVER),
                        "object 2 (exit) at (22.5, 8.5) is behind object 100 (barrier) at (14.5, "
                        "4.5), which waits for signal 'a' from object 101 (switch) at (15.2, 4.5), "
                        "which is behind object 100: a circle");
}

TEST(a_find_that_waits_for_a_signal_needs_every_input_of_its_gate) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 14, 10);
    sim_rig_thing(rig, THING_ITEM, 8, 3)->when = SIGNAL_C;
    logic_rig_switch(rig, SWITCH_TOGGLE, SIGNAL_A, 5, 7);
    logic_rig_gate(rig, GATE_ALL, SIGNAL_C, SIGNAL_A, SIGNAL_B);
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "signal 'b', which nothing sends");
    part(rig, 1)->mode = GATE_ANY;
    assert_plan_wins(rig);
}

TEST(a_pulse_counts_only_when_a_walk_fits_into_it) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 2, 7)->duration_s = 6;
    assert_plan_wins(rig);
    part(rig, 1)->duration_s = 3;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "does not hold open for long enough");
}

TEST(a_timed_gate_that_shuts_a_find_out_is_a_dead_end_until_it_opens_from_both_sides) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 11, 7)->duration_s = 5;
    sim_rig_thing(rig, THING_ITEM, 3, 8);
    assert_string_equal(
        assert_fails(rig, PROBLEM_DEAD_END),
        "the player can get stuck: use object 101 (switch) at (11.0, 7.0); wait out "
        "object 101 (switch) at (11.0, 7.0). Then object 3 (item) at (3.0, 8.0) is "
        "behind object 100 (barrier) at (14.5, 4.5), which waits for signal 'a' from "
        "object 101 (switch) at (11.0, 7.0), which is behind object 100: a circle");
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 17, 7)->duration_s = 5;
    assert_plan_wins(rig);
}

TEST(bells_in_order_can_be_tried_again_but_levers_that_stay_over_cannot) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_C);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_B, 4, 7);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 9, 7);
    logic_rig_gate(rig, GATE_IN_ORDER, SIGNAL_C, SIGNAL_A, SIGNAL_B)->inputs[2] = SIGNAL_B;
    assert_plan_wins(rig);
    part(rig, 3)->inputs[2] = 0;
    part(rig, 1)->mode = SWITCH_ONCE;
    const char *message = assert_fails(rig, PROBLEM_DEAD_END);
    assert_mentions(message, "stuck: use object 101 (switch) at (4.0, 7.0). Then");
    assert_mentions(message, "cannot be given its inputs in their order");
}

TEST(bells_within_a_time_must_be_near_enough_together) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_C);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 2, 7);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_B, 12, 7);
    logic_rig_gate(rig, GATE_WITHIN, SIGNAL_C, SIGNAL_A, SIGNAL_B)->duration_s = 5;
    assert_plan_wins(rig);
    part(rig, 3)->duration_s = 2;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "in time, at a walk");
}

TEST(a_plate_holds_a_barrier_by_a_load_or_by_lingering) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_part(rig, PART_PLATE, SIGNAL_A, 8, 7);
    assert_fails(rig, PROBLEM_NEVER);
    part(rig, 1)->duration_s = 5;
    assert_plan_wins(rig);
    part(rig, 1)->duration_s = 0;
    logic_rig_part(rig, PART_LOAD, 0, 4, 5);
    sim_rig_thing(rig, THING_ITEM, 3, 8);
    assert_plan_wins(rig);
}

TEST(dashing_through_a_closing_barrier_is_a_dead_end) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_TOGGLE, SIGNAL_A, 6, 7);
    sim_rig_thing(rig, THING_ITEM, 3, 8);
    assert_plan_wins(rig);
    move_switch(rig, 1, 13.6f, 5.6f);
    assert_mentions(assert_fails(rig, PROBLEM_DEAD_END), "dash through");
}

TEST(a_switch_that_is_close_to_its_barrier_but_a_long_way_round_allows_no_dash) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_TOGGLE, SIGNAL_A, 13.4f, 6.4f);
    sim_rig_thing(rig, THING_ITEM, 3, 8);
    assert_mentions(assert_fails(rig, PROBLEM_DEAD_END), "dash through");
    sim_rig_fence(rig, (Vec2){8, 5.6f}, (Vec2){14, 5.6f});
    assert_passes(rig);
}

TEST(a_kept_load_cannot_be_counted_on_for_a_plate_or_a_second_socket) {
    for (int plate = 0; plate < 2; plate++) {
        SimRig *rig = two_rooms(plate ? BARRIER_OPEN_WHILE : BARRIER_OPEN_AFTER, SIGNAL_A);
        logic_rig_part(rig, PART_LOAD, 0, 4, 5);
        logic_rig_part(rig, plate ? PART_PLATE : PART_SOCKET, SIGNAL_A, 8, 7);
        if (!plate) {
            logic_rig_part(rig, PART_SOCKET, SIGNAL_B, 8, 2);
            sim_rig_thing(rig, THING_ITEM, 3, 8)->when = SIGNAL_B;
        }
        assert_passes(rig);
        part(rig, 1)->count = 1;
        assert_true(level_check(&rig->arena, &rig->level).count > 0);
    }
}

TEST(a_socket_takes_only_a_load_of_its_label) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_C);
    logic_rig_part(rig, PART_SOCKET, SIGNAL_A, 10, 2)->label = "fuse";
    logic_rig_part(rig, PART_SOCKET, SIGNAL_B, 10, 7)->label = "idol";
    logic_rig_gate(rig, GATE_ALL, SIGNAL_C, SIGNAL_A, SIGNAL_B);
    logic_rig_part(rig, PART_LOAD, 0, 4, 7)->label = "fuse";
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "cannot be brought a load of its label");
    part(rig, 2)->label = "fuse";
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "never has all its inputs on together");
    logic_rig_part(rig, PART_LOAD, 0, 6, 2)->label = "fuse";
    assert_plan_wins(rig);
}

TEST(a_gate_that_slams_behind_the_player_must_leave_nothing_needed_behind) {
    SimRig *rig = two_rooms(BARRIER_SHUT_WHILE, SIGNAL_A);
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{18, 0}, {19, 10}});
    sim_rig_thing(rig, THING_ITEM, 21, 2);
    sim_rig_thing(rig, THING_BATTERY, 3, 8);
    assert_plan_wins(rig);
    sim_rig_thing(rig, THING_ITEM, 5, 8);
    assert_mentions(assert_fails(rig, PROBLEM_DEAD_END), "walk into object 900 (event)");
}

TEST(a_trigger_cannot_be_stepped_over) {
    SimRig *rig = two_rooms(BARRIER_SHUT_WHILE, SIGNAL_A);
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{18, 0}, {19, 10}});
    sim_rig_thing(rig, THING_ITEM, 22, 2);
    move_exit(rig, 3, 8);
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "object 2 (exit)");
    logic_rig_switch(rig, SWITCH_ONCE, SIGNAL_B, 21, 8);
    logic_rig_gate(rig, GATE_NONE, SIGNAL_C, SIGNAL_B, 0);
    logic_rig_gate(rig, GATE_ALL, SIGNAL_D, SIGNAL_A, SIGNAL_C);
    part(rig, 0)->when = SIGNAL_D;
    assert_plan_wins(rig);
}

TEST(a_load_that_can_be_left_behind_a_slammed_gate_is_a_dead_end) {
    SimRig *rig = two_rooms(BARRIER_SHUT_WHILE, SIGNAL_A);
    logic_rig_trigger(rig, SIGNAL_A, (Box2){{20, 0}, {21, 10}});
    logic_rig_part(rig, PART_SOCKET, SIGNAL_B, 22.5f, 2);
    logic_rig_part(rig, PART_LOAD, 0, 17, 7);
    sim_rig_thing(rig, THING_ITEM, 22, 5)->when = SIGNAL_B;
    assert_mentions(assert_fails(rig, PROBLEM_DEAD_END), "put it down near");
}

TEST(a_rolling_stack_that_opens_one_aisle_and_shuts_another_is_worked_twice) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 30, 10);
    sim_rig_fill(rig, 20, 0, 1, 10, CELL_WALL);
    sim_rig_fill(rig, 20, 2, 1, 1, CELL_FLOOR);
    sim_rig_fill(rig, 20, 7, 1, 1, CELL_FLOOR);
    sim_rig_fill(rig, 20, 5, 10, 1, CELL_WALL);
    Part *stack = logic_rig_part(rig, PART_MOVER, 0, 19.5f, 2.5f);
    stack->half_size_m = (Vec2){0.9f, 0.9f};
    stack->to_m = (Vec2){19.5f, 7.5f};
    stack->when = SIGNAL_A;
    stack->duration_s = 1;
    logic_rig_switch(rig, SWITCH_TOGGLE, SIGNAL_A, 4, 7);
    sim_rig_thing(rig, THING_ITEM, 26, 2);
    assert_plan_wins(rig);
    assert_int_equal(sim_rig_count(rig, EVENT_USED), 2);
    part(rig, 1)->mode = SWITCH_ONCE;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "signal 'a' keeps in the way");
}

TEST(every_dead_lamp_must_be_beamable_and_a_room_waits_for_all) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_A);
    logic_rig_part(rig, PART_ROOM, SIGNAL_A, 1, 1);
    logic_rig_lamp(rig, 5, 7);
    logic_rig_lamp(rig, 11, 2);
    assert_plan_wins(rig);
    // It shows through the bars, until they are a door.
    logic_rig_lamp(rig, 17, 4.5f);
    assert_plan_wins(rig);
    part(rig, 0)->blocks_sight = true;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "object 502 (lamp) at (17.0, 4.5) is behind");

    rig = logic_rig_open(THEME_LIBRARY, 14, 10);
    sim_rig_fill(rig, 6, 4, 3, 3, CELL_WALL);
    logic_rig_lamp(rig, 7.5f, 5.5f);
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "cannot be beamed from anywhere");
}

TEST(a_barrier_that_a_lamp_holds_open_stays_so_with_a_snuffer_about) {
    SimRig *rig = two_rooms(BARRIER_OPEN_WHILE, SIGNAL_A);
    logic_rig_lamp(rig, 3, 7);
    logic_rig_part(rig, PART_LAMP, SIGNAL_A, 3, 7);
    sim_rig_thing(rig, THING_ITEM, 5, 2);
    assert_plan_wins(rig);
    sim_rig_ghost_of(rig, GHOST_SNUFFER, 5, 5, 1);
    assert_passes(rig);
    sim_rig_start(rig, 1);
    logic_rig_beam(rig, (Vec2){3, 7});
    sim_rig_wait(rig, 60);
    assert_true(rig->now.ghost_count > 0 && rig->now.parts[0].on);
}

TEST(mirrors_are_turned_until_moonlight_gets_to_the_sensor) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_A);
    logic_rig_part(rig, PART_BEAM, 0, 1.5f, 7.5f)->place.yaw_rad = direction_to_yaw((Vec2){1, 0});
    logic_rig_part(rig, PART_MIRROR, 0, 6.5f, 7.5f);
    logic_rig_part(rig, PART_MIRROR, 0, 6.5f, 2.5f);
    logic_rig_part(rig, PART_SENSOR, SIGNAL_A, 11.5f, 2.5f)->mode = SENSOR_MOON;
    assert_plan_wins(rig);
    part(rig, 4)->place.at_m.y = 5;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "no beam can be brought to");
}

TEST(a_flashlight_is_bounced_onto_a_sensor_that_cannot_be_seen) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_A);
    sim_rig_fill(rig, 5, 5, 9, 4, CELL_WALL);
    sim_rig_fill(rig, 6, 5, 1, 3, CELL_WATER);
    sim_rig_fill(rig, 6, 7, 7, 1, CELL_WATER);
    logic_rig_part(rig, PART_SENSOR, SIGNAL_A, 12.5f, 7.5f);
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "cannot be beamed from anywhere");
    Part *mirror = logic_rig_part(rig, PART_MIRROR, 0, 6.5f, 7.5f);
    mirror->place.yaw_rad = direction_to_yaw((Vec2){1, -1});
    assert_plan_wins(rig);
}

TEST(a_cart_that_breaks_up_can_send_only_once) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER, SIGNAL_A);
    logic_rig_switch(rig, SWITCH_PULSE, SIGNAL_A, 5, 7);
    rig->level.props.items[0].use = USE_ROLL;
    assert_mentions(assert_fails(rig, PROBLEM_FRAGILE), "object 101 (switch)");
    part(rig, 1)->mode = SWITCH_ONCE;
    assert_passes(rig);
}

TEST(a_spectral_barrier_can_always_be_crossed) {
    SimRig *rig = two_rooms(BARRIER_SPECTRAL, 0);
    sim_rig_thing(rig, THING_ITEM, 18, 2);
    move_exit(rig, 3, 8);
    assert_plan_wins(rig);
}

static SimRig *tidal_rooms(BarrierMode mode, float height_m) {
    SimRig *rig = logic_rig_open(THEME_BEACH, 24, 10);
    rig->level.tide_m = 0.2f;
    rig->level.time_limit_s = 60;
    logic_rig_barrier(rig, mode, SIGNAL_A, 14, 4);
    logic_rig_part(rig, PART_TIDE, SIGNAL_A, 1, 1)->height_m = height_m;
    return rig;
}

TEST(a_raft_is_waited_for_with_or_without_the_tide_unless_it_is_too_high) {
    SimRig *rig = tidal_rooms(BARRIER_OPEN_AFTER, 0.05f);
    assert_plan_wins(rig);
    rig->options.no_tide = true;
    assert_plan_wins(rig);
    part(rig, 1)->height_m = 0.3f;
    assert_mentions(assert_fails(rig, PROBLEM_NEVER), "higher than the tide ever rises");
}

TEST(a_sandbar_may_be_only_a_short_cut) {
    SimRig *rig = tidal_rooms(BARRIER_SHUT_WHILE, 0.1f);
    assert_mentions(assert_fails(rig, PROBLEM_DEAD_END), "wait for object 101 (tide)");
    sim_rig_fill(rig, 14, 8, 1, 1, CELL_SAND);
    assert_plan_wins(rig);
}

TEST(what_opens_a_barrier_is_never_hidden_behind_it) {
    for (int buried = 0; buried <= 1; buried++) {
        SimRig *rig = logic_rig_open(THEME_BEACH, 24, 10);
        sim_rig_set_start(rig, 11.5f, 2.5f);
        logic_rig_barrier(rig, BARRIER_OPEN_AFTER, SIGNAL_A, 14, 4);
        logic_rig_barrier(rig, BARRIER_OPEN_AFTER, SIGNAL_B, 8, 4);
        logic_rig_switch(rig, SWITCH_ONCE, SIGNAL_B, 11, 7);
        sim_rig_fill(rig, 9, 1, 5, 8, CELL_FLOOR);
        logic_rig_desk(rig, 4, 7);
        logic_rig_desk(rig, 18, 7);
        Thing *idol = sim_rig_thing(rig, THING_ITEM, 18, 2);
        idol->area_m = (Box2){{0, 0}, {24, 10}};
        idol->buried = buried;
        idol->stashed = !buried;
        logic_rig_part(rig, PART_THING, SIGNAL_A, 1, 1)->subject = 2;
        assert_passes(rig);
        for (uint64_t seed = 0; seed < 8; seed++) {
            sim_rig_start(rig, seed);
            assert_true(rig->sim->world->things[2].at_m.x < 14.5f);
        }
        rig->level.things.items[2].area_m.min.x = 15;
        assert_mentions(assert_fails(rig, PROBLEM_NEVER), "a circle");
    }
}

TEST(the_least_time_allows_for_the_nearest_furniture) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 60, 8);
    move_exit(rig, 2.5f, 6);
    logic_rig_desk(rig, 5, 4);
    Thing *find = sim_rig_thing(rig, THING_ITEM, 55, 4);
    find->area_m = (Box2){{4, 1}, {59, 7}};
    assert_true(level_least_time_s(&rig->level) > 15);
    find->stashed = true;
    assert_true(level_least_time_s(&rig->level) < 1);
}

// A row of closets, each with a find and opened by its own lever in the hall.
static SimRig *closets(int count, SwitchMode mode, BarrierMode barrier) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 4 * count + 2, 16);
    sim_rig_set_start(rig, 2.5f, 10);
    sim_rig_fill(rig, 0, 0, rig->level.width, 5, CELL_WALL);
    for (int i = 0; i < count; i++) {
        float x = (float)(4 * i) + 2.5f;
        sim_rig_fill(rig, 4 * i + 2, 1, 1, 4, CELL_FLOOR);
        Part *door = logic_rig_part(rig, PART_BARRIER, 0, x, 4.5f);
        door->place.yaw_rad = direction_to_yaw((Vec2){0, 1});
        door->half_size_m = (Vec2){0.5f, 0.1f};
        door->mode = barrier;
        door->when = (Signal)(i + 1);
        logic_rig_switch(rig, mode, (Signal)(i + 1), x, 12);
        sim_rig_thing(rig, THING_ITEM, x, 1.5f);
    }
    return rig;
}

TEST(any_number_of_ways_that_only_open_is_proved_and_too_many_toggles_are_refused) {
    SimRig *rig = closets(60, SWITCH_ONCE, BARRIER_OPEN_AFTER);
    assert_passes(rig);
    // Nor do they multiply the states of what can go wrong.
    logic_rig_part(rig, PART_LOAD, 0, 9, 14);
    logic_rig_part(rig, PART_SOCKET, 61, 5, 14);
    sim_rig_thing(rig, THING_ITEM, 12, 14)->when = 61;
    assert_passes(rig);
    part(rig, 0)->mode = BARRIER_OPEN_WHILE;
    part(rig, 1)->mode = SWITCH_TOGGLE;
    assert_passes(rig);
    assert_passes(closets(8, SWITCH_TOGGLE, BARRIER_OPEN_WHILE));
    assert_mentions(
        assert_fails(closets(30, SWITCH_TOGGLE, BARRIER_OPEN_WHILE), PROBLEM_TOO_INTRICATE),
        "too many states");
}

TEST(movers_that_slide_into_a_wall_cost_no_more_than_ways_that_only_open) {
    enum { CLOSETS = 30 };
    SimRig *rig = closets(CLOSETS, SWITCH_ONCE, BARRIER_OPEN_AFTER);
    for (int i = 0; i < CLOSETS; i++) {
        Part *door = part(rig, 2 * i);
        door->kind = PART_MOVER;
        door->duration_s = 1;
        door->to_m = vec2_add(door->place.at_m, (Vec2){1.5f, 0});
    }
    assert_passes(rig);
    // Out in the hall, each might be in the way.
    for (int i = 0; i < CLOSETS; i++) part(rig, 2 * i)->to_m.y += 2;
    assert_fails(rig, PROBLEM_TOO_INTRICATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_lever_before_its_barrier_passes_and_one_behind_it_is_named_with_its_signal),
        cmocka_unit_test(movers_that_slide_into_a_wall_cost_no_more_than_ways_that_only_open),
        cmocka_unit_test(a_find_that_waits_for_a_signal_needs_every_input_of_its_gate),
        cmocka_unit_test(a_pulse_counts_only_when_a_walk_fits_into_it),
        cmocka_unit_test(
            a_timed_gate_that_shuts_a_find_out_is_a_dead_end_until_it_opens_from_both_sides),
        cmocka_unit_test(bells_in_order_can_be_tried_again_but_levers_that_stay_over_cannot),
        cmocka_unit_test(bells_within_a_time_must_be_near_enough_together),
        cmocka_unit_test(a_plate_holds_a_barrier_by_a_load_or_by_lingering),
        cmocka_unit_test(dashing_through_a_closing_barrier_is_a_dead_end),
        cmocka_unit_test(a_switch_that_is_close_to_its_barrier_but_a_long_way_round_allows_no_dash),
        cmocka_unit_test(a_kept_load_cannot_be_counted_on_for_a_plate_or_a_second_socket),
        cmocka_unit_test(a_socket_takes_only_a_load_of_its_label),
        cmocka_unit_test(a_gate_that_slams_behind_the_player_must_leave_nothing_needed_behind),
        cmocka_unit_test(a_trigger_cannot_be_stepped_over),
        cmocka_unit_test(a_load_that_can_be_left_behind_a_slammed_gate_is_a_dead_end),
        cmocka_unit_test(a_rolling_stack_that_opens_one_aisle_and_shuts_another_is_worked_twice),
        cmocka_unit_test(every_dead_lamp_must_be_beamable_and_a_room_waits_for_all),
        cmocka_unit_test(a_barrier_that_a_lamp_holds_open_stays_so_with_a_snuffer_about),
        cmocka_unit_test(mirrors_are_turned_until_moonlight_gets_to_the_sensor),
        cmocka_unit_test(a_flashlight_is_bounced_onto_a_sensor_that_cannot_be_seen),
        cmocka_unit_test(a_cart_that_breaks_up_can_send_only_once),
        cmocka_unit_test(a_spectral_barrier_can_always_be_crossed),
        cmocka_unit_test(a_raft_is_waited_for_with_or_without_the_tide_unless_it_is_too_high),
        cmocka_unit_test(a_sandbar_may_be_only_a_short_cut),
        cmocka_unit_test(what_opens_a_barrier_is_never_hidden_behind_it),
        cmocka_unit_test(the_least_time_allows_for_the_nearest_furniture),
        cmocka_unit_test(
            any_number_of_ways_that_only_open_is_proved_and_too_many_toggles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
