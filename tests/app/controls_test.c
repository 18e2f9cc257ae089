// From keys to Commands.
#include "app/controls.h"
#include "support/test.h"

typedef struct {
    Input input;
    Settings settings;
    PlayerSnapshot player;
    Controls controls;
} Desk;

static Desk desk_with_tools(bool shovel, bool detector) {
    Desk desk = {.input.bindings = DEFAULT_BINDINGS,
                 .settings = settings_default(),
                 .player.has_tool = {true, shovel, detector}};
    desk.controls = controls_start(&desk.player);
    return desk;
}

static void frame(Desk *desk) {
    input_begin_frame(&desk->input, TICK_S);
    controls_read(&desk->controls, &desk->input, &desk->settings, &desk->player);
    input_end_frame(&desk->input);
}

static Command frame_and_tick(Desk *desk) {
    frame(desk);
    return controls_command(&desk->controls, 1);
}

static void tap(Desk *desk, Key key) {
    input_key(&desk->input, key, true);
    input_key(&desk->input, key, false);
}

TEST(the_letters_and_the_arrows_both_walk) {
    static const struct {
        Key letter, arrow;
        int forward, strafe;
    } CASES[] = {{KEY_W, KEY_UP, 127, 0},
                 {KEY_S, KEY_DOWN, -127, 0},
                 {KEY_A, KEY_LEFT, 0, -127},
                 {KEY_D, KEY_RIGHT, 0, 127}};
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Desk desk = desk_with_tools(false, false);
        input_key(&desk.input, i % 2 ? CASES[i / 2].arrow : CASES[i / 2].letter, true);
        Command command = frame_and_tick(&desk);
        assert_int_equal(command.forward, CASES[i / 2].forward);
        assert_int_equal(command.strafe, CASES[i / 2].strafe);
    }
}

TEST(an_action_is_held_until_the_last_of_its_keys_is_let_go) {
    Desk desk = desk_with_tools(false, false);
    input_key(&desk.input, KEY_W, true);
    input_key(&desk.input, KEY_UP, true);
    frame_and_tick(&desk);
    input_key(&desk.input, KEY_W, false);
    assert_int_equal(frame_and_tick(&desk).forward, COMMAND_FULL_SPEED);
    input_key(&desk.input, KEY_UP, false);
    assert_int_equal(frame_and_tick(&desk).forward, 0);
}

TEST(a_tap_between_two_ticks_counts_for_exactly_one) {
    Desk desk = desk_with_tools(false, false);
    tap(&desk, KEY_MOUSE_LEFT);
    frame(&desk);
    frame(&desk);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_BEAM);
    assert_int_equal(frame_and_tick(&desk).buttons, 0);
}

TEST(holding_the_battery_key_asks_for_one_battery) {
    Desk desk = desk_with_tools(false, false);
    input_key(&desk.input, KEY_R, true);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_BATTERY);
    input_key(&desk.input, KEY_R, true); // auto-repeat
    assert_int_equal(frame_and_tick(&desk).buttons, 0);
}

TEST(with_the_shovel_in_hand_left_digs_and_right_still_beams) {
    Desk desk = desk_with_tools(true, true);
    tap(&desk, KEY_2);
    input_key(&desk.input, KEY_MOUSE_LEFT, true);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_DIG);
    input_key(&desk.input, KEY_MOUSE_RIGHT, true);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_BEAM);
}

TEST(a_tool_that_has_not_been_found_cannot_be_taken) {
    Desk desk = desk_with_tools(false, true);
    tap(&desk, KEY_2);
    assert_int_equal(frame_and_tick(&desk).tool, TOOL_FLASHLIGHT);
    tap(&desk, KEY_WHEEL_DOWN);
    assert_int_equal(frame_and_tick(&desk).tool, TOOL_DETECTOR);
    tap(&desk, KEY_WHEEL_DOWN);
    assert_int_equal(frame_and_tick(&desk).tool, TOOL_FLASHLIGHT);
    tap(&desk, KEY_WHEEL_UP);
    assert_int_equal(frame_and_tick(&desk).tool, TOOL_DETECTOR);
}

TEST(the_mouse_turns_the_camera_without_waiting_for_a_tick) {
    Desk desk = desk_with_tools(false, false);
    input_look(&desk.input, (Vec2){100, -50});
    frame(&desk);
    assert_float_equal(desk.controls.yaw_rad, 100 * LOOK_RAD_PER_COUNT, 1e-6f);
    assert_float_equal(desk.controls.pitch_rad, 50 * LOOK_RAD_PER_COUNT, 1e-6f);
}

TEST(sensitivity_scales_the_turn_and_inverting_flips_only_the_pitch) {
    Desk desk = desk_with_tools(false, false);
    desk.settings.sensitivity = 0.75f;
    desk.settings.invert_y = true;
    input_look(&desk.input, (Vec2){100, -50});
    frame(&desk);
    assert_float_equal(desk.controls.yaw_rad, 200 * LOOK_RAD_PER_COUNT, 1e-6f);
    assert_float_equal(desk.controls.pitch_rad, -100 * LOOK_RAD_PER_COUNT, 1e-6f);
}

TEST(looking_far_past_straight_up_leaves_nothing_to_wind_back) {
    Desk desk = desk_with_tools(false, false);
    input_look(&desk.input, (Vec2){0, -100000});
    frame(&desk);
    input_look(&desk.input, (Vec2){0, 10});
    frame(&desk);
    assert_float_equal(desk.controls.pitch_rad, MAX_PITCH_RAD - 10 * LOOK_RAD_PER_COUNT, 1e-6f);
}

TEST(losing_the_focus_lets_go_of_every_key) {
    Desk desk = desk_with_tools(false, false);
    input_key(&desk.input, KEY_W, true);
    frame_and_tick(&desk);
    input_focus(&desk.input, false);
    assert_int_equal(frame_and_tick(&desk).forward, 0);
}

TEST(a_rebound_action_answers_to_its_new_key_alone) {
    Desk desk = desk_with_tools(false, false);
    desk.input.bindings.keys[ACTION_SPRINT][0] = KEY_HOME;
    tap(&desk, KEY_LEFT_SHIFT);
    assert_int_equal(frame_and_tick(&desk).buttons, 0);
    tap(&desk, KEY_HOME);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_SPRINT);
}

TEST(every_action_has_a_key_and_none_is_on_ctrl) {
    for (int action = 0; action < BOUND_ACTION_COUNT; action++) {
        const Key *keys = DEFAULT_BINDINGS.keys[action];
        assert_int_not_equal(keys[0], KEY_NONE);
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            assert_true(keys[i] != KEY_LEFT_CTRL && keys[i] != KEY_RIGHT_CTRL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_letters_and_the_arrows_both_walk),
        cmocka_unit_test(an_action_is_held_until_the_last_of_its_keys_is_let_go),
        cmocka_unit_test(a_tap_between_two_ticks_counts_for_exactly_one),
        cmocka_unit_test(holding_the_battery_key_asks_for_one_battery),
        cmocka_unit_test(with_the_shovel_in_hand_left_digs_and_right_still_beams),
        cmocka_unit_test(a_tool_that_has_not_been_found_cannot_be_taken),
        cmocka_unit_test(the_mouse_turns_the_camera_without_waiting_for_a_tick),
        cmocka_unit_test(sensitivity_scales_the_turn_and_inverting_flips_only_the_pitch),
        cmocka_unit_test(looking_far_past_straight_up_leaves_nothing_to_wind_back),
        cmocka_unit_test(losing_the_focus_lets_go_of_every_key),
        cmocka_unit_test(a_rebound_action_answers_to_its_new_key_alone),
        cmocka_unit_test(every_action_has_a_key_and_none_is_on_ctrl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
