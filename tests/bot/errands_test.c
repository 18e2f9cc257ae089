// The bots at searching, lighting and solving, in the real sim: that they can, and that the casual
// one does it without knowing what is wired to what.
#include <string.h>

#include "support/sim_rig.h"
#include "support/test.h"

static const Skill SOLVERS[] = {SKILL_EXPERT, SKILL_CASUAL};
enum { FIRST = 1, SECOND, THIRD, OPEN }; // signals

static SimRig *open_level(int width, int height) {
    static const char *const NAMES[] = {"first", "second", "third", "open"};
    SimRig *rig = sim_rig_open(THEME_LIBRARY, width, height);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        *ARRAY_PUSH(&rig->arena, &rig->level.signals) = NAMES[i];
    return rig;
}

static Part *add_part(SimRig *rig, PartKind kind, float x, float y) {
    Part *part = ARRAY_PUSH(&rig->arena, &rig->level.parts);
    *part = (Part){100 + rig->level.parts.count, kind, .place = {{x, y}, .scale = 1}};
    part->model = part->label = part->text = "";
    return part;
}

static Prop *add_prop(SimRig *rig, const char *model, float x, float y) {
    Prop *prop = sim_rig_prop(rig, SHAPE_BOX, (Vec2){x, y}, (Vec2){0.3f, 0.3f}, 0);
    prop->model = model;
    prop->use = use_kind(model);
    return prop;
}

static Part *add_switch(SimRig *rig, SwitchMode mode, Signal sends, float x, float y) {
    add_prop(rig, "lever", x, y);
    Part *part = add_part(rig, PART_SWITCH, x, y);
    part->subject = rig->level.props.count - 1;
    part->mode = mode;
    part->sends = sends;
    part->duration_s = 0.5f;
    return part;
}

static void add_gate(SimRig *rig, GateMode mode, const Signal inputs[3], Signal sends) {
    Part *gate = add_part(rig, PART_GATE, 1, 1);
    gate->mode = mode;
    gate->sends = sends;
    memcpy(gate->inputs, inputs, 3 * sizeof *inputs);
}

// A wall down column `x`, whose only gap is barred until `when`.
static Part *add_barrier(SimRig *rig, int x, int y, Signal when) {
    sim_rig_fill(rig, x, 0, 1, rig->level.height, CELL_WALL);
    sim_rig_fill(rig, x, y, 1, 1, CELL_FLOOR);
    Part *part = add_part(rig, PART_BARRIER, (float)x + 0.5f, (float)y + 0.5f);
    part->half_size_m = (Vec2){0.5f, 0.1f};
    part->when = when;
    return part;
}

static void assert_wins(SimRig *rig, Skill skill, uint64_t seed) {
    sim_rig_start(rig, seed);
    Bot *bot = sim_rig_play(rig, skill, 400);
    if (rig->now.outcome != OUTCOME_WON)
        fail_msg("%s: %s", SKILL_NAMES[skill], bot_explain(bot, &rig->now, &rig->arena));
}

static void assert_both_win(SimRig *rig) {
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) assert_wins(rig, SOLVERS[i], 1);
}

// A digest of its commands, until something is used or the time is up.
static uint64_t digest_until_use(SimRig *rig, Skill skill, int ticks) {
    sim_rig_start(rig, 1);
    Bot *bot = bot_start(&rig->arena, &rig->level, skill);
    uint64_t digest = 0;
    for (int tick = 0; tick < ticks && !sim_rig_count(rig, EVENT_USED); tick++) {
        Command command = rig->command = bot_command(bot, &rig->now);
        digest = digest * 1000003 + command.yaw_u16 + ((uint64_t)(uint8_t)command.forward << 16);
        sim_rig_step(rig);
    }
    return digest;
}

static void stash_in(SimRig *rig, float x, float y) {
    Thing *thing = sim_rig_thing(rig, THING_ITEM, x, y);
    thing->stashed = true;
    thing->area_m = box2_around((Vec2){x, y}, (Vec2){1, 1});
}

TEST(a_tell_that_is_out_of_sight_and_earshot_changes_nothing_and_both_bots_find_it) {
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) {
        uint64_t digests[2];
        for (int south = 0; south <= 1; south++) {
            SimRig *rig = open_level(30, 14);
            add_prop(rig, "desk", 26, 2);
            add_prop(rig, "desk", 26, 11);
            stash_in(rig, 26, south ? 11 : 2);
            digests[south] = digest_until_use(rig, SOLVERS[i], 4 * TICKS_PER_S);
            assert_wins(rig, SOLVERS[i], 1);
        }
        assert_int_equal(digests[0] == digests[1], SOLVERS[i] == SKILL_CASUAL);
    }
}

TEST(a_bot_clears_away_what_takes_the_prompt_from_the_furniture_that_it_wants) {
    SimRig *rig = open_level(12, 8);
    for (int i = 0; i < 3; i++) add_prop(rig, "bin", 7, 1.3f + 0.6f * (float)i);
    add_prop(rig, "desk", 7.6f, 1.3f);
    stash_in(rig, 8.5f, 1.3f);
    rig->level.things.items[2].required = false; // so it has no tell
    assert_wins(rig, SKILL_EXPERT, 1);
    assert_int_equal(rig->now.collected, 1);
}

TEST(the_casual_bot_tries_about_a_third_of_the_furniture_that_it_passes) {
    enum { PIECES = 90 };
    SimRig *rig = open_level(2 * PIECES + 10, 5);
    for (int i = 0; i < PIECES; i++) add_prop(rig, "bin", 6 + 2 * (float)i, 1.3f);
    assert_wins(rig, SKILL_CASUAL, 1);
    assert_in_range(sim_rig_count(rig, EVENT_USED), 20, 40);
    assert_wins(rig, SKILL_EXPERT, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_USED), 0);
}

TEST(the_casual_bot_lights_a_lamp_for_its_own_sake_only_with_charge_to_spare) {
    for (int spare = 0; spare <= 1; spare++) {
        SimRig *rig = open_level(24, 6);
        Prop *lamp = add_prop(rig, "", 8, 2);
        lamp->light = (Light){LIGHT_LAMP, 1, {0, 1.5f, 0}, .strength = 1, .radius_m = 6};
        lamp->dead = true;
        sim_rig_start(rig, 1);
        Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_CASUAL);
        for (int tick = 0; tick < 30 * TICKS_PER_S && !rig->now.outcome; tick++) {
            if (!spare) rig->now.players[0].battery = 0.65f;
            rig->command = bot_command(bot, &rig->now);
            sim_rig_step(rig);
        }
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
        assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), spare);
    }
}

static SimRig *three_levers(const Signal order[3]) {
    SimRig *rig = open_level(20, 9);
    for (int i = 0; i < 3; i++) add_switch(rig, SWITCH_PULSE, FIRST + i, 11, 2 + 2 * (float)i);
    add_gate(rig, GATE_IN_ORDER, order, OPEN);
    add_barrier(rig, 15, 4, OPEN);
    return rig;
}

static const Signal ORDERS[2][3] = {{THIRD, FIRST, SECOND}, {SECOND, THIRD, FIRST}};

TEST(the_casual_bot_finds_an_order_by_trial_and_cannot_know_it_before) {
    uint64_t digests[2];
    for (int i = 0; i < 2; i++) {
        SimRig *rig = three_levers(ORDERS[i]);
        digests[i] = digest_until_use(rig, SKILL_CASUAL, 60 * TICKS_PER_S);
        assert_wins(rig, SKILL_CASUAL, 1);
        assert_in_range(sim_rig_count(rig, EVENT_PART_REFUSED), 1, 4);
        assert_wins(rig, SKILL_EXPERT, 1);
        assert_int_equal(sim_rig_count(rig, EVENT_USED), 3);
    }
    assert_true(digests[0] == digests[1]);
}

TEST(having_read_the_order_in_ink_the_casual_bot_makes_no_mistake) {
    for (int i = 0; i < 2; i++) {
        SimRig *rig = three_levers(ORDERS[i]);
        add_part(rig, PART_INK, 5, 2.5f)->subject = 4;
        assert_wins(rig, SKILL_CASUAL, 1);
        assert_int_equal(sim_rig_count(rig, EVENT_REVEALED), 1);
        assert_int_equal(sim_rig_count(rig, EVENT_USED), 3);
    }
}

// 22 m in 5.5 s cannot be walked, and the gate cannot be seen from the lever.
TEST(both_bots_run_for_a_way_that_is_open_for_a_short_time) {
    SimRig *rig = open_level(32, 8);
    add_switch(rig, SWITCH_PULSE, OPEN, 5, 1.4f)->duration_s = 5.5f;
    add_barrier(rig, 27, 5, OPEN);
    sim_rig_fill(rig, 12, 1, 1, 2, CELL_SHELF);
    assert_both_win(rig);
}

static void add_mirror(SimRig *rig, float x, float y) {
    add_part(rig, PART_MIRROR, x, y)->count = 8;
}

TEST(both_bots_turn_a_beam_past_a_mirror_that_leads_nowhere) {
    SimRig *rig = open_level(24, 20);
    add_part(rig, PART_BEAM, 2, 9);
    add_mirror(rig, 7, 9);
    add_mirror(rig, 7, 3); // the one that leads nowhere
    add_mirror(rig, 7, 16);
    Part *sensor = add_part(rig, PART_SENSOR, 14, 16);
    sensor->mode = SENSOR_MOON;
    sensor->sends = OPEN;
    add_barrier(rig, 19, 9, OPEN);
    for (int flipped = 0; flipped <= 1; flipped++) {
        rig->level.parts.items[1].place.yaw_rad = flipped ? PI / 2 : 0;
        assert_both_win(rig);
    }
}

TEST(the_casual_bot_turns_a_beam_on_from_a_sensor_that_it_has_lit) {
    SimRig *rig = open_level(60, 30);
    add_part(rig, PART_BEAM, 2, 6);
    add_mirror(rig, 7, 6);
    for (int i = 0; i < 2; i++) {
        Part *sensor = add_part(rig, PART_SENSOR, 7, i ? 10 : 2);
        sensor->mode = SENSOR_MOON;
        sensor->sends = FIRST + i;
    }
    sim_rig_start(rig, 1);
    sim_rig_play(rig, SKILL_CASUAL, 25);
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 2);
}

TEST(both_bots_find_the_one_setting_of_three_levers_that_opens_the_way) {
    SimRig *rig = open_level(20, 9);
    *ARRAY_PUSH(&rig->arena, &rig->level.signals) = "not third";
    for (int i = 0; i < 3; i++) add_switch(rig, SWITCH_TOGGLE, THIRD - i, 6 + 3 * (float)i, 1.4f);
    add_gate(rig, GATE_NONE, (Signal[3]){THIRD}, OPEN + 1);
    add_gate(rig, GATE_ALL, (Signal[3]){FIRST, SECOND, OPEN + 1}, OPEN);
    add_barrier(rig, 15, 4, OPEN);
    assert_both_win(rig);
}

// Each answers only after the one beyond it, so the first that it comes to refuse.
TEST(the_casual_bot_goes_back_to_a_lever_that_refused_before_it_explores) {
    SimRig *rig = open_level(60, 30);
    for (int i = 0; i < 3; i++)
        add_switch(rig, SWITCH_ONCE, THIRD - i, 5 + 2 * (float)i, 2.5f)->when = (Signal)(2 - i);
    sim_rig_thing(rig, THING_ITEM, 4, 4)->when = THIRD;
    sim_rig_start(rig, 1);
    sim_rig_play(rig, SKILL_CASUAL, 20);
    assert_true(sim_rig_count(rig, EVENT_PART_REFUSED) > 0);
    assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 1);
}

TEST(both_bots_take_one_load_from_socket_to_socket) {
    SimRig *rig = open_level(30, 9);
    add_part(rig, PART_LOAD, 5, 6);
    add_part(rig, PART_SOCKET, 8, 2)->sends = FIRST;
    add_barrier(rig, 11, 4, FIRST)->mode = BARRIER_OPEN_AFTER;
    add_part(rig, PART_SOCKET, 18, 7)->sends = OPEN;
    add_barrier(rig, 24, 2, OPEN);
    assert_both_win(rig);
}

// Only one of three levers in one place is ever offered.
TEST(the_casual_bot_does_not_go_to_and_fro_between_two_things_that_it_cannot_use) {
    SimRig *rig = open_level(16, 8);
    for (int i = 0; i < 3; i++) add_switch(rig, SWITCH_TOGGLE, FIRST + i, 7, 3);
    assert_wins(rig, SKILL_CASUAL, 1);
    assert_true(rig->now.tick < 60 * TICKS_PER_S);
}

TEST(the_casual_bot_follows_footprints_to_furniture_that_has_no_tell) {
    for (int printed = 0; printed <= 1; printed++) {
        SimRig *rig = open_level(24, 20);
        sim_rig_thing(rig, THING_ITEM, 20, 2.5f);
        add_prop(rig, "desk", 5, 17);
        stash_in(rig, 5, 17);
        rig->level.things.items[3].required = false;
        if (printed) {
            Part *ink = add_part(rig, PART_INK, 6, 2.5f);
            ink->mode = INK_FOOTPRINTS;
            ink->to_m = (Vec2){5, 16};
        }
        assert_wins(rig, SKILL_CASUAL, 1);
        assert_int_equal(rig->now.collected, 1 + printed);
    }
}

// The sensor is in plain view across the water, and too far off for the flashlight alone.
TEST(both_bots_bounce_the_flashlight_onto_a_sensor_that_it_does_not_reach) {
    SimRig *rig = open_level(24, 20);
    sim_rig_fill(rig, 1, 6, 16, 13, CELL_WATER);
    add_mirror(rig, 7, 4);
    add_part(rig, PART_SENSOR, 7, 15.4f)->sends = OPEN;
    add_barrier(rig, 17, 2, OPEN);
    rig->level.ambient = 3;
    assert_both_win(rig);
}

// The only spot that reaches the coat stand does so past the very corner of a shelf.
TEST(a_bot_shifts_its_feet_when_a_corner_keeps_the_prompt_from_coming) {
    SimRig *rig = open_level(16, 12);
    sim_rig_fill(rig, 9, 1, 6, 8, CELL_WALL);
    sim_rig_fill(rig, 8, 8, 1, 1, CELL_SHELF);
    sim_rig_fill(rig, 1, 10, 14, 1, CELL_WALL);
    sim_rig_fill(rig, 9, 9, 6, 1, CELL_WALL);
    rig->level.things.items[1].place.at_m = (Vec2){2, 8};
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){7.31f, 9.44f}, (Vec2){0.45f, 0.45f}, 0);
    Prop *stand = add_prop(rig, "coat_stand", 8.34375f, 9.34375f);
    stand->shape = SHAPE_ROUND;
    stand->half_size_m = (Vec2){0.25f, 0.25f};
    stash_in(rig, 8.5f, 9.5f);
    assert_wins(rig, SKILL_EXPERT, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_USED), 1);
}

TEST(a_bot_that_cannot_win_names_the_signal_that_never_came) {
    SimRig *rig = open_level(20, 9);
    add_barrier(rig, 10, 4, OPEN);
    add_switch(rig, SWITCH_ONCE, OPEN, 14, 2);
    sim_rig_thing(rig, THING_ITEM, 4, 6)->when = FIRST;
    sim_rig_start(rig, 1);
    Bot *bot = sim_rig_play(rig, SKILL_EXPERT, 400);
    assert_true(bot_gave_up(bot));
    const char *account = bot_explain(bot, &rig->now, &rig->arena);
    assert_non_null(
        strstr(account, "101 at (10.5, 4.5) is a barrier that still waits for \"open\""));
    assert_non_null(strstr(account, "(4.0, 6.0) has not come to light: it waits for \"first\""));
    assert_non_null(strstr(account, "(exit) at (18.5, 7.5) cannot be reached"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_tell_that_is_out_of_sight_and_earshot_changes_nothing_and_both_bots_find_it),
        cmocka_unit_test(a_bot_clears_away_what_takes_the_prompt_from_the_furniture_that_it_wants),
        cmocka_unit_test(the_casual_bot_tries_about_a_third_of_the_furniture_that_it_passes),
        cmocka_unit_test(the_casual_bot_lights_a_lamp_for_its_own_sake_only_with_charge_to_spare),
        cmocka_unit_test(the_casual_bot_finds_an_order_by_trial_and_cannot_know_it_before),
        cmocka_unit_test(having_read_the_order_in_ink_the_casual_bot_makes_no_mistake),
        cmocka_unit_test(both_bots_run_for_a_way_that_is_open_for_a_short_time),
        cmocka_unit_test(both_bots_turn_a_beam_past_a_mirror_that_leads_nowhere),
        cmocka_unit_test(the_casual_bot_turns_a_beam_on_from_a_sensor_that_it_has_lit),
        cmocka_unit_test(both_bots_find_the_one_setting_of_three_levers_that_opens_the_way),
        cmocka_unit_test(the_casual_bot_goes_back_to_a_lever_that_refused_before_it_explores),
        cmocka_unit_test(both_bots_take_one_load_from_socket_to_socket),
        cmocka_unit_test(
            the_casual_bot_does_not_go_to_and_fro_between_two_things_that_it_cannot_use),
        cmocka_unit_test(the_casual_bot_follows_footprints_to_furniture_that_has_no_tell),
        cmocka_unit_test(both_bots_bounce_the_flashlight_onto_a_sensor_that_it_does_not_reach),
        cmocka_unit_test(a_bot_shifts_its_feet_when_a_corner_keeps_the_prompt_from_coming),
        cmocka_unit_test(a_bot_that_cannot_win_names_the_signal_that_never_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
