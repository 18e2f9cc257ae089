// Settings and progress from one visit to the next.
#include <string.h>

#include "os/file.h"
#include "profile/files/folders.h"
#include "profile/progress/progress_file.h"
#include "profile/settings/settings_file.h"
#include "support/game_rig.h"

static const char *contents(const char *path) {
    Bytes bytes;
    assert_true(file_read(files_arena(), path, &bytes, &(Error){0}));
    return (const char *)bytes.data;
}

static void put(const char *name, const char *text) {
    assert_true(folder_make_for(files_path(name), &(Error){0}));
    files_write(name, text);
}

static const char *sample(const char *name) {
    return contents(
        test_source_path(files_arena(), arena_format(files_arena(), "tests/samples/%s", name)));
}

TEST(a_changed_setting_is_saved_without_quitting) {
    App *app = rig_start_at_home("changed", NULL);
    app->profile.settings.volumes.music = 0.35f;
    app->profile.settings.bindings.keys[ACTION_SPRINT][0] = KEY_NONE;
    app->profile.settings.bindings.keys[ACTION_SPRINT][1] = KEY_Q;
    bool stored = false;
    for (int frame = 0; frame < TICKS_PER_S; frame++) stored |= rig_frame(app).save;
    assert_true(stored);
    assert_false(rig_frame(app).save);

    App *next = rig_start_at_home("changed", NULL);
    assert_false(settings_differ(&app->profile.settings, &next->profile.settings));
    rig_stop(next);
    rig_stop(app);
}

TEST(the_full_screen_setting_is_not_taken_for_the_key_of_that_name) {
    App *app = rig_start_at_home("twice", NULL);
    app->profile.settings.controls.invert_y = true;
    rig_wait(app, 1); // the first save writes both
    app->profile.settings.full_screen = true;
    rig_wait(app, 1);

    App *next = rig_start_at_home("twice", NULL);
    assert_false(settings_differ(&app->profile.settings, &next->profile.settings));
    assert_int_equal(next->notices.count, 0);
    rig_stop(next);
    rig_stop(app);
}

TEST(a_file_edited_by_hand_works_and_a_bad_value_costs_only_itself) {
    put("edited/settings.ini", "\xEF\xBB\xBF; my own\r\n[ SOUND ]\r\n  Music\t=  0,25  \r\n"
                               "effects = loud\r\nInvert Y =\xC2\xA0On\r\nkazoo = 3\r\n[Keys]\r\n"
                               "Forward = E , Pad North\r\njournal = banana\r\nwhat is this");
    rig_catch_warnings();
    App *app = rig_start_at_home("edited", NULL);
    const char *warnings = rig_caught_warnings();
    assert_mentions(warnings, "settings.ini:4: effects takes a number from 0 to 1, not 'loud'");
    assert_mentions(warnings, "settings.ini:9: there is no key called 'banana'");
    assert_mentions(warnings, "settings.ini:10: expected 'key = value'");
    assert_mentions(app->notices.items[0].text, "settings.ini:4");

    Settings expected = settings_default();
    expected.volumes.music = 0.25f;
    expected.controls.invert_y = true;
    memcpy(expected.bindings.keys[ACTION_FORWARD], (Key[]){KEY_E, KEY_NONE, KEY_PAD_NORTH},
           sizeof(Key[KEYS_PER_ACTION]));
    expected.bindings.keys[ACTION_INTERACT][0] = KEY_Q; // since E was chosen for another
    assert_false(settings_differ(&app->profile.settings, &expected));

    app->profile.settings.controls.invert_y = false;
    rig_stop(app);
    const char *saved = contents(files_path("edited/settings.ini"));
    assert_mentions(saved, "; my own\n");
    assert_mentions(saved, "0,25  \neffects = loud\ninvert_y = no\nkazoo = 3\n");
}

TEST(settings_that_a_crash_has_emptied_come_back_from_their_backup) {
    App *app = rig_start_at_home("emptied", NULL);
    app->profile.settings.controls.invert_y = true;
    rig_stop(app);
    put("emptied/settings.ini", "");
    app = rig_start_at_home("emptied", NULL);
    assert_true(app->profile.settings.controls.invert_y);
    assert_mentions(app->notices.items[0].text, "settings.ini: empty");
    rig_stop(app);
}

TEST(two_games_at_once_keep_each_others_settings_and_progress) {
    App *first = rig_start_at_home("both", "library-1");
    App *second = rig_start_at_home("both", "beach-1");
    first->profile.settings.controls.invert_y = true;
    second->profile.settings.no_tide = true;
    rig_run_the_errand(first);
    rig_run_the_errand(second);
    rig_stop(second);
    rig_stop(first);

    App *app = rig_start_at_home("both", NULL);
    assert_true(app->profile.settings.controls.invert_y && app->profile.settings.no_tide);
    assert_non_null(progress_record(&app->profile.progress, "library-1", DIFFICULTY_NORMAL));
    assert_non_null(progress_record(&app->profile.progress, "beach-1", DIFFICULTY_NORMAL));
    rig_stop(app);
}

TEST(the_command_line_overrides_a_setting_for_one_visit_only) {
    AppDesc desc = {.level = "library-1",
                    .options.difficulty = DIFFICULTY_NIGHTMARE,
                    .difficulty_given = true,
                    .config_folder = files_path("once")};
    App *app = app_create(&desc, &(Error){0});
    assert_int_equal(app->session.run->desc.options.difficulty, DIFFICULTY_NIGHTMARE);
    app->profile.settings.controls.invert_y = true;
    rig_stop(app);
    assert_mentions(contents(files_path("once/settings.ini")), "difficulty = normal");
}

TEST(damaged_progress_is_set_aside_and_its_backup_used_and_the_player_told) {
    put("torn/progress.ini", "version = 1\n[best library-1 normal]\nstars = 31\n[end]\n");
    put("torn/progress.ini.bak", sample("progress-1.ini"));
    rig_catch_warnings();
    App *app = rig_start_at_home("torn", NULL);
    assert_mentions(rig_caught_warnings(), "progress.ini:3: stars cannot be '31'");
    assert_mentions(app->notices.items[0].english, "its backup was used");
    assert_int_equal(progress_next_chapter(&app->profile.progress), 2);
    rig_frame(app);
    assert_mentions(contents(files_path("torn/progress.ini.damaged-1")), "stars = 31");
    rig_stop(app);

    app = rig_start_at_home("torn", NULL);
    assert_int_equal(app->notices.count, 0);
    rig_stop(app);
}

static void assert_holds_the_samples(const App *app) {
    const Progress *progress = &app->profile.progress;
    assert_int_equal(app->notices.count, 0);
    assert_int_equal(progress_next_chapter(progress), 2);
    assert_true(progress->open[2] && !progress->open[3]);
    assert_int_equal(progress->pages.count, 3);
    assert_int_equal(progress->pages.items[2].chapter, 1);
    assert_int_equal(app->profile.progress.lessons, 143);
    assert_int_equal(progress_shift_under_way(progress).seed, 90210);
    assert_int_equal(progress_shift_under_way(progress).difficulty, DIFFICULTY_STORY);
    assert_int_equal(progress->best_shifts[DIFFICULTY_NORMAL].cleared, 4);
    assert_int_equal(progress->records.count, 4);
    const Record *record =
        progress_latest_record(progress, "custom-00c0ffee00c0ffee", DIFFICULTY_NIGHTMARE);
    assert_string_equal(record->title, "Zoë's \"attic\" #2");
    assert_true(record->first_edition);
    assert_true(record->stars == 1 && record->score == 900 && record->ticks == 4100);

    const Settings *settings = &app->profile.settings;
    assert_int_equal(settings->difficulty, DIFFICULTY_STORY);
    assert_int_equal(settings->bindings.keys[ACTION_SPRINT][0], KEY_Q);
    assert_near(settings->comfort.text_size, 1.2f);
    assert_near(settings->field_of_view_deg, 100);
}

TEST(the_samples_of_each_format_version_open_whole) {
    put("old/progress.ini", sample("progress-1.ini"));
    put("old/settings.ini", sample("settings-1.ini"));
    App *app = rig_start_at_home("old", NULL);
    assert_holds_the_samples(app);

    assert_int_equal(app->profile.settings.bindings.keys[ACTION_TURN_RIGHT][0], KEY_RIGHT);
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_INTERACT][0], KEY_E);

    // The second sample is the first with its keys moved.
    Ini second, written = ini_empty(files_arena(), "written");
    save_file_read(files_arena(), &SETTINGS_FORMAT,
                   files_write("second.ini", sample("settings-2.ini")), &second, &(Error){0});
    settings_write(NULL, &app->profile.settings, &written);
    assert_true(second.sections.count > 1);
    for (const IniSection *section = second.sections.items + 1;
         section < second.sections.items + second.sections.count; section++)
        for (uint32_t i = 0; i < section->lines.count; i++) {
            const IniLine *line = &section->lines.items[i];
            if (line->key)
                assert_string_equal(ini_find(&written, section->name, line->key)->value,
                                    line->value);
        }
    rig_stop(app);
}

TEST(the_sample_of_the_second_format_opens_whole) {
    put("second/progress.ini", sample("progress-2.ini"));
    put("second/settings.ini", sample("settings-2.ini"));
    App *app = rig_start_at_home("second", NULL);
    assert_holds_the_samples(app);
    Progress *progress = &app->profile.progress;
    assert_int_equal(progress->story.playthrough, 2);
    assert_int_equal(progress_record(progress, "library-1", DIFFICULTY_NORMAL)->won_min, 29969280);
    progress_add_shift(progress, (Shift){4711, DIFFICULTY_NORMAL, 3, 1});
    progress_add_shift(progress, (Shift){90210, .ended = true});
    assert_int_equal(progress_shift_under_way(progress).score, 640);
    rig_stop(app);
}

static int32_t stored_run_ticks(const char *home) {
    Replay replay;
    const char *path = arena_format(files_arena(), "%s/replays/library-1.normal.2.ovr", home);
    assert_true(replay_load(files_arena(), files_path(path), &replay, &(Error){0}));
    return replay.tick_count;
}

TEST(a_worse_win_in_a_second_game_leaves_the_best_replay_and_is_no_new_best) {
    App *first = rig_start_at_home("rivals", "library-1");
    App *second = rig_start_at_home("rivals", "library-1");
    rig_wait(second, 5);
    rig_run_the_errand(first);
    // It has nothing to save on the way, and so hears of the other only with its own win.
    second->profile.autosave.paths.progress = NULL;
    input_key(app_input(second), KEY_W, true);
    rig_wait_for(second, &CLUE_SCREEN);
    rig_tap(second, KEY_ENTER);
    rig_wait_for(second, &SECRET_SCREEN);
    rig_tap(second, KEY_ENTER);
    second->profile.autosave.paths.progress = first->profile.autosave.paths.progress;
    second->profile.autosave.tried_revision = second->profile.progress.revision;
    rig_wait_for(second, &RESULTS_SCREEN);
    rig_frame(second);
    assert_int_equal(stored_run_ticks("rivals"), first->session.run->now.tick);
    assert_false(second->session.mode.best);
    rig_stop(second);
    rig_stop(first);
}

TEST(after_starting_over_a_new_record_has_its_own_replay) {
    App *app = rig_start_at_home("over", NULL);
    rig_win(app, "library-1", 0);
    rig_stop(app);
    assert_true(file_remove(files_path("over/progress.ini")));
    assert_true(file_remove(files_path("over/progress.ini.bak")));
    app = rig_start_at_home("over", NULL);
    int32_t ticks = rig_win(app, "library-1", 5);
    assert_int_equal(stored_run_ticks("over"), ticks);
    rig_stop(app);
}

TEST(a_record_cannot_name_a_replay_outside_its_folder) {
    const char *text = "[best ../../secret normal]\nticks = 5\n";
    Ini ini;
    Progress progress = {0};
    assert_true(ini_parse(files_arena(), "p", (Bytes){(const uint8_t *)text, strlen(text)}, &ini,
                          &(Error){0}));
    progress_read(&progress, &ini, &(Error){0});
    assert_int_equal(progress.records.count, 0);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_setting_is_saved_without_quitting),
        cmocka_unit_test(the_full_screen_setting_is_not_taken_for_the_key_of_that_name),
        cmocka_unit_test(a_file_edited_by_hand_works_and_a_bad_value_costs_only_itself),
        cmocka_unit_test(settings_that_a_crash_has_emptied_come_back_from_their_backup),
        cmocka_unit_test(two_games_at_once_keep_each_others_settings_and_progress),
        cmocka_unit_test(the_command_line_overrides_a_setting_for_one_visit_only),
        cmocka_unit_test(damaged_progress_is_set_aside_and_its_backup_used_and_the_player_told),
        cmocka_unit_test(the_samples_of_each_format_version_open_whole),
        cmocka_unit_test(the_sample_of_the_second_format_opens_whole),
        cmocka_unit_test(a_worse_win_in_a_second_game_leaves_the_best_replay_and_is_no_new_best),
        cmocka_unit_test(after_starting_over_a_new_record_has_its_own_replay),
        cmocka_unit_test(a_record_cannot_name_a_replay_outside_its_folder),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
