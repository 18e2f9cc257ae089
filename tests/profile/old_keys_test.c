#include "profile/settings/settings_file.h"
#include "support/files.h"

#define OLD_STEPS "left = a, left, left_stick_left\nright = d, right, left_stick_right\n"
#define OLD_TURNS "turn_left = q, keypad_4\nturn_right = e, keypad_6\n"

static Settings read_settings(const char *path) {
    Ini ini;
    Settings settings = settings_default();
    assert_int_equal(save_file_read(files_arena(), &SETTINGS_FORMAT, path, &ini, &(Error){0}),
                     SAVE_READ);
    settings_read(&settings, &ini, &(Warnings){0});
    return settings;
}

// Saving marks the file as current, and must not change what it means.
static Bindings opened(const char *version, const char *keys) {
    const char *path =
        files_write("keys.ini", arena_format(files_arena(), "%s\n[keys]\n%s", version, keys));
    Settings first = read_settings(path);
    assert_true(settings_save(&first, &first, path, &(Error){0}));
    Settings second = read_settings(path);
    assert_false(settings_differ(&first, &second));
    return second.bindings;
}

TEST(the_old_defaults_move) {
    Bindings now = opened("version = 1", OLD_STEPS OLD_TURNS);
    assert_int_equal(now.keys[ACTION_INTERACT][0], KEY_E);
    assert_int_equal(now.keys[ACTION_INTERACT][PAD_SLOT], KEY_PAD_SOUTH);
    assert_int_equal(now.keys[ACTION_TURN_LEFT][0], KEY_LEFT);
    assert_int_equal(now.keys[ACTION_TURN_RIGHT][0], KEY_RIGHT);
    assert_int_equal(now.keys[ACTION_LEFT][1], KEY_NONE);
    assert_int_equal(now.keys[ACTION_RIGHT][1], KEY_NONE);
}

TEST(a_chosen_key_wins_over_use) {
    Bindings now = opened("", "battery = e, pad_south\n");
    assert_int_equal(now.keys[ACTION_BATTERY][0], KEY_E);
    assert_int_equal(now.keys[ACTION_INTERACT][0], KEY_Q);
    assert_int_equal(now.keys[ACTION_INTERACT][PAD_SLOT], KEY_PAD_EAST);
}

TEST(arrows_that_are_not_needed_for_turning_still_step) {
    Bindings now = opened("version = 1", OLD_STEPS "turn_left = z\nturn_right = x\n");
    assert_int_equal(now.keys[ACTION_TURN_LEFT][0], KEY_Z);
    assert_int_equal(now.keys[ACTION_LEFT][1], KEY_LEFT);
    assert_int_equal(now.keys[ACTION_INTERACT][0], KEY_E);
}

TEST(chosen_arrows_leave_turning_where_it_was) {
    Bindings now = opened("version = 1", OLD_TURNS "left = left\nright = right\n");
    assert_int_equal(now.keys[ACTION_LEFT][0], KEY_LEFT);
    assert_int_equal(now.keys[ACTION_TURN_LEFT][0], KEY_Q);
    assert_int_equal(now.keys[ACTION_TURN_RIGHT][0], KEY_E);
    assert_int_equal(bindings_conflicts(&now, ACTION_INTERACT, 0), 0);
    assert_int_not_equal(now.keys[ACTION_INTERACT][0], KEY_NONE);
}

TEST(in_format_2_every_key_is_chosen) {
    Bindings now = opened("version = 2", OLD_STEPS OLD_TURNS "interact = g\n");
    assert_int_equal(now.keys[ACTION_TURN_RIGHT][0], KEY_E);
    assert_int_equal(now.keys[ACTION_RIGHT][1], KEY_RIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_defaults_move),
        cmocka_unit_test(a_chosen_key_wins_over_use),
        cmocka_unit_test(arrows_that_are_not_needed_for_turning_still_step),
        cmocka_unit_test(chosen_arrows_leave_turning_where_it_was),
        cmocka_unit_test(in_format_2_every_key_is_chosen),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
