// From keys to Commands.
#include "input/controls.h"
#include "profile/settings/settings.h"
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
    controls_read(&desk->controls, &desk->input, &desk->settings.controls, &desk->player);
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

TEST(the_letters_and_the_upright_arrows_walk) {
    static const struct {
        Key key;
        int forward, strafe;
    } CASES[] = {{KEY_W, 127, 0},     {KEY_UP, 127, 0}, {KEY_S, -127, 0},
                 {KEY_DOWN, -127, 0}, {KEY_A, 0, -127}, {KEY_D, 0, 127}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Desk desk = desk_with_tools(false, false);
        input_key(&desk.input, CASES[i].key, true);
        Command command = frame_and_tick(&desk);
        assert_int_equal(command.forward, CASES[i].forward);
        assert_int_equal(command.strafe, CASES[i].strafe);
    }
}

TEST(one_press_of_e_is_one_use) {
    Desk desk = desk_with_tools(false, false);
    input_key(&desk.input, KEY_E, true);
    assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_USE);
    assert_int_equal(frame_and_tick(&desk).buttons, 0);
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
    desk.settings.controls.sensitivity = 0.75f;
    desk.settings.controls.invert_y = true;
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

TEST(the_default_bindings_have_no_conflict_and_a_pad_can_do_all_that_play_needs) {
    for (Action action = 0; (int)action < BOUND_ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            assert_int_equal(bindings_conflicts(&DEFAULT_BINDINGS, action, slot), 0);
            assert_true(binding_allowed(action, slot, DEFAULT_BINDINGS.keys[action][slot]));
        }
        assert_true(action > ACTION_PAUSE || DEFAULT_BINDINGS.keys[action][PAD_SLOT] != KEY_NONE);
    }
}

TEST(a_keys_word_leads_back_to_it_in_any_letter_case) {
    for (int key = 0; key < KEY_COUNT; key++)
        if (key_token(key)) assert_int_equal(key_from_token(key_token(key)), key);
    assert_int_equal(key_from_token("F11"), KEY_F11);
    assert_int_equal(key_from_token("Keypad_8"), KEY_KEYPAD_8);
    assert_int_equal(key_from_token("right_stick_right"), KEY_RIGHT_STICK_RIGHT);
    assert_int_equal(key_from_token("any"), KEY_COUNT);
}

TEST(the_dead_zone_is_round_and_beyond_it_the_direction_is_kept) {
    assert_true(vec2_length(stick_shaped((Vec2){0.1f, 0.1f}, 0.15f, 1)) == 0);
    assert_true(stick_shaped((Vec2){0.12f, 0.12f}, 0.15f, 1).x > 0);
    Vec2 slanting = stick_shaped((Vec2){0.8f, 0.1f}, 0.15f, 2);
    assert_float_equal(slanting.x / slanting.y, 8, 1e-4f);
    assert_float_equal(stick_shaped((Vec2){0.55f, 0}, 0.15f, 1).x, 0.5f, 1e-5f);
    assert_float_equal(stick_shaped((Vec2){0.55f, 0}, 0.15f, 3).x, 0.125f, 1e-5f);
    assert_float_equal(vec2_length(stick_shaped((Vec2){1, 1}, 0.15f, 2)), 1, 1e-5f);
}

TEST(a_stick_walks_and_turns_by_degrees_and_the_two_can_be_swapped) {
    Desk desk = desk_with_tools(false, false);
    input_stick(&desk.input, STICK_LEFT, (Vec2){0, -0.75f});
    input_stick(&desk.input, STICK_RIGHT, (Vec2){0.55f, 0});
    assert_int_equal(frame_and_tick(&desk).forward, 95);
    assert_float_equal(desk.controls.yaw_rad, 0.25f * STICK_TURN_RAD_PER_S * TICK_S, 1e-6f);

    desk.input.bindings.keys[ACTION_FORWARD][PAD_SLOT] = KEY_RIGHT_STICK_UP;
    assert_int_equal(frame_and_tick(&desk).forward, 0);
    input_stick(&desk.input, STICK_RIGHT, (Vec2){0, -1});
    assert_int_equal(frame_and_tick(&desk).forward, COMMAND_FULL_SPEED);
}

TEST(a_trigger_that_wavers_at_its_edge_is_pressed_once) {
    Desk desk = desk_with_tools(false, false);
    int presses = 0;
    for (int i = 0; i < 10; i++) {
        input_trigger(&desk.input, KEY_PAD_RIGHT_TRIGGER, i % 2 ? 0.28f : 0.32f);
        presses += input_pressed(&desk.input, ACTION_PRIMARY);
        assert_int_equal(frame_and_tick(&desk).buttons, BUTTON_BEAM);
    }
    assert_int_equal(presses, 1);
}

TEST(a_turning_key_moves_a_little_for_a_tap_and_fast_when_held) {
    Desk desk = desk_with_tools(false, false);
    tap(&desk, KEY_LEFT);
    frame(&desk);
    assert_true(desk.controls.yaw_rad < 0 && desk.controls.yaw_rad > -1 * RAD_PER_DEG);
    input_key(&desk.input, KEY_RIGHT, true);
    for (int i = 0; i < TICKS_PER_S / 2; i++) frame(&desk);
    assert_float_equal(desk.controls.yaw_rad - desk.controls.yaw_before_rad,
                       KEY_TURN_RAD_PER_S * TICK_S, 1e-5f);
    tap(&desk, KEY_PAGE_DOWN);
    frame(&desk);
    assert_true(desk.controls.pitch_rad < 0);
}

static uint8_t buttons_after_tapping(Desk *desk, Key key) {
    tap(desk, key);
    frame_and_tick(desk);
    return frame_and_tick(desk).buttons;
}

TEST(a_toggled_beam_lasts_until_either_button_or_a_flat_battery_ends_it) {
    Desk desk = desk_with_tools(true, false);
    desk.settings.controls.toggle_beam = true;
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_LEFT), BUTTON_BEAM);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_LEFT), 0);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_LEFT), BUTTON_BEAM);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_RIGHT), 0);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_RIGHT), BUTTON_BEAM);
    desk.player.locked_out = true;
    assert_int_equal(frame_and_tick(&desk).buttons, 0);
    desk.player.locked_out = false;

    tap(&desk, KEY_2);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_LEFT), BUTTON_DIG);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_RIGHT), BUTTON_BEAM);
    assert_int_equal(buttons_after_tapping(&desk, KEY_MOUSE_RIGHT), 0);
}

TEST(a_run_by_toggle_or_by_a_sticks_click_lasts_until_the_player_stops) {
    for (int by_pad = 0; by_pad < 2; by_pad++) {
        Desk desk = desk_with_tools(false, false);
        desk.settings.controls.toggle_sprint = !by_pad;
        input_key(&desk.input, KEY_W, true);
        assert_int_equal(buttons_after_tapping(&desk, by_pad ? KEY_PAD_LEFT_STICK : KEY_LEFT_SHIFT),
                         BUTTON_SPRINT);
        input_key(&desk.input, KEY_W, false);
        assert_int_equal(frame_and_tick(&desk).buttons, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_letters_and_the_upright_arrows_walk),
        cmocka_unit_test(one_press_of_e_is_one_use),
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
        cmocka_unit_test(
            the_default_bindings_have_no_conflict_and_a_pad_can_do_all_that_play_needs),
        cmocka_unit_test(a_keys_word_leads_back_to_it_in_any_letter_case),
        cmocka_unit_test(the_dead_zone_is_round_and_beyond_it_the_direction_is_kept),
        cmocka_unit_test(a_stick_walks_and_turns_by_degrees_and_the_two_can_be_swapped),
        cmocka_unit_test(a_trigger_that_wavers_at_its_edge_is_pressed_once),
        cmocka_unit_test(a_turning_key_moves_a_little_for_a_tap_and_fast_when_held),
        cmocka_unit_test(a_toggled_beam_lasts_until_either_button_or_a_flat_battery_ends_it),
        cmocka_unit_test(a_run_by_toggle_or_by_a_sticks_click_lasts_until_the_player_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
