// Carrying progress from one machine to another, and all that release 0.1.0 wrote.
#include <string.h>

#include "os/file.h"
#include "profile/export.h"
#include "support/game_rig.h"

static const char *export_as(App *app, const char *name) {
    app_export(app, files_path(name));
    rig_frame(app);
    assert_true(file_exists(files_path(name)));
    return files_path(name);
}

static void import(App *app, const char *path) {
    app_open_file(app, path);
    rig_frame(app);
}

// The length of what the row plays; 0 if it plays nothing.
static int32_t watch_row(App *app, int row) {
    app_return_to_title(app);
    rig_choose(app, "Best runs");
    rig_click(app, rect_centre(app->screens.top.menu.items[row].rect));
    if (app->screens.top.screen == &BEST_RUNS_SCREEN) return 0;
    rig_wait_for(app, &WATCH_SCREEN);
    return app->session.run->replay.tick_count;
}

TEST(each_row_plays_its_own_run_after_an_import_and_the_pages_are_there_at_once) {
    App *app = rig_start_at_home("from", NULL);
    int32_t quick_ticks = rig_win(app, "library-1", 0);
    rig_win(app, "library-2", 5);
    int32_t only_ticks = rig_win(app, "library-3", 1);
    const char *path = export_as(app, "from.zip");
    rig_stop(app);

    app = rig_start_at_home("to", NULL);
    rig_win(app, "library-1", 5);
    int32_t own_ticks = rig_win(app, "library-2", 2);
    app_start_level(app, "library-1");
    rig_wait_for(app, &PLAY_SCREEN);
    import(app, path);
    assert_int_equal(app->profile.progress.pages.count, 3);
    assert_int_equal(watch_row(app, 0), quick_ticks);
    assert_int_equal(watch_row(app, 1), own_ticks);
    assert_int_equal(watch_row(app, 2), only_ticks);
    rig_stop(app);

    app = rig_start_at_home("reader", "library-1");
    assert_int_equal(app->screens.memory.journal.count, 0);
    import(app, path);
    assert_int_equal(app->screens.memory.journal.count,
                     1); // every level of the rig has the same page
    rig_stop(app);
}

TEST(a_row_does_not_play_a_worse_run_for_one_that_came_without_its_replay) {
    App *app = rig_start_at_home("bare-from", NULL);
    rig_win(app, "library-1", 0);
    rig_stop(app);
    app = rig_start_at_home("bare-to", NULL);
    rig_win(app, "library-1", 5);
    import(app, files_path("bare-from/progress.ini"));
    assert_int_equal(watch_row(app, 0), 0);
    rig_stop(app);
}

TEST(an_older_export_sets_nothing_back_and_its_settings_are_taken_only_if_agreed) {
    App *app = rig_start_at_home("older", NULL);
    rig_win(app, "library-1", 0);
    progress_add_shift(&app->profile.progress, (Shift){7, DIFFICULTY_NORMAL, 2, 900});
    const char *path = export_as(app, "older.zip");
    for (int i = 1; i < CAMPAIGN_LENGTH; i++) rig_win(app, CAMPAIGN_NAMES[i], 0);
    progress_add_shift(&app->profile.progress, (Shift){7, .ended = true});
    app->profile.settings.controls.invert_y = true;

    import(app, path);
    assert_int_equal(progress_next_chapter(&app->profile.progress), NOT_IN_CAMPAIGN);
    assert_int_equal(progress_shift_under_way(&app->profile.progress).seed, 0);
    rig_choose(app, "Keep my settings");
    assert_true(app->profile.settings.controls.invert_y);

    import(app, path);
    assert_true(app->profile.settings.controls.invert_y);
    rig_wait(app, 1);
    rig_click(app, rig_item(app, "Take its settings"));
    assert_false(app->profile.settings.controls.invert_y);
    rig_stop(app);
}

TEST(of_two_shifts_under_way_the_further_is_kept) {
    App *app = rig_start_at_home("further", NULL);
    progress_add_shift(&app->profile.progress, (Shift){7, DIFFICULTY_NORMAL, 4, 900});
    const char *path = export_as(app, "further.zip");
    rig_stop(app);
    for (int32_t seed = 7; seed <= 8; seed++) {
        app = rig_start_at_home(arena_format(files_arena(), "nearer-%d", seed), NULL);
        progress_add_shift(&app->profile.progress, (Shift){seed, DIFFICULTY_NORMAL, 1, 5000});
        import(app, path);
        assert_int_equal(progress_shift_under_way(&app->profile.progress).cleared, 4);
        rig_stop(app);
    }
}

TEST(an_export_that_is_cut_or_altered_anywhere_is_refused_or_whole) {
    App *app = rig_start_at_home("whole", NULL);
    rig_win(app, "library-1", 0);
    Bytes whole;
    assert_true(file_read(files_arena(), export_as(app, "whole.zip"), &whole, &(Error){0}));
    rig_stop(app);

    ZipEntries original;
    assert_true(zip_read(files_arena(), "a.zip", whole, 1 << 20, &original, &(Error){0}));
    assert_false(zip_read(files_arena(), "a.zip", whole, 100, &(ZipEntries){0}, &(Error){0}));
    uint8_t *altered = arena_copy(files_arena(), whole.data, whole.size, 1);
    for (size_t at = 0; at < whole.size; at += at < 80 || at + 300 > whole.size ? 1 : 97) {
        Arena scratch = {0};
        ZipEntries entries;
        Error cut = {0}, error = {0};
        assert_false(zip_read(&scratch, "a.zip", (Bytes){whole.data, at}, 1 << 20, &entries, &cut));
        assert_mentions(cut.message, "a.zip: byte");
        altered[at] ^= 0x81;
        if (zip_read(&scratch, "a.zip", (Bytes){altered, whole.size}, 1 << 20, &entries, &error))
            for (uint32_t i = 0; i < entries.count; i++) {
                Bytes was = original.items[i].bytes;
                assert_int_equal(entries.items[i].bytes.size, was.size);
                assert_memory_equal(entries.items[i].bytes.data, was.data, was.size);
            }
        altered[at] ^= 0x81;
        arena_free(&scratch);
    }

    app = rig_start_at_home("unharmed", NULL);
    rig_catch_warnings();
    import(app, files_write_bytes("cut.zip", (Bytes){whole.data, whole.size / 2}));
    assert_mentions(rig_caught_warnings(), "the archive is cut short");
    assert_int_equal(app->profile.progress.records.count, 0);
    rig_stop(app);
}

static const char *released(const char *name) {
    return test_source_path(files_arena(),
                            arena_format(files_arena(), "tests/samples/0.1.0/%s", name));
}

static void assert_has_the_released_progress(const App *app) {
    const Progress *progress = &app->profile.progress;
    assert_int_equal(progress_next_chapter(progress), 1);
    assert_true(progress_has_page(progress, (PageFound){0, 298}) && progress->pages.count == 2);
    assert_int_equal(progress->lessons, 65695);
    const Record *record = progress_latest_record(progress, "library-1", DIFFICULTY_NORMAL);
    assert_true(record->score == 8290 && record->first_edition);
    assert_int_equal(progress_shift_under_way(progress).score, 8680);
    assert_true(app->profile.settings.controls.invert_y &&
                strcmp(app->profile.settings.language, "de") == 0);
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_SPRINT][1], KEY_R);
}

TEST(a_home_of_the_first_release_opens_whole_before_and_after_a_save) {
    static const char *const FILES[] = {"progress.ini", "settings.ini",
                                        "replays/library-1.normal.ovr",
                                        "replays/custom-7055539654c733f0.normal.ovr"};
    assert_true(folder_make(files_path("first/replays"), 0700, &(Error){0}));
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Bytes bytes;
        assert_true(file_read(files_arena(), released(FILES[i]), &bytes, &(Error){0}));
        files_write_bytes(arena_format(files_arena(), "first/%s", FILES[i]), bytes);
    }
    for (int visit = 0; visit < 2; visit++) {
        App *app = rig_start_at_home("first", NULL);
        assert_has_the_released_progress(app);
        assert_int_equal(app->notices.count, 0);
        assert_int_equal(watch_row(app, 1), 255);
        // The packed level still finds its record.
        app_start_level(app, released("errand.ovl"));
        assert_int_equal(progress_latest_record(&app->profile.progress, app->session.mode.record,
                                                DIFFICULTY_NORMAL)
                             ->score,
                         2475);
        app_watch(app, files_path("first/replays/library-1.normal.ovr"));
        assert_int_equal(app->session.run->replay.tick_count, 9075);
        app_save_now(app);
        rig_stop(app);
    }
}

TEST(a_story_that_the_first_release_finished_stays_finished_with_every_level_open) {
    App *app = rig_start_at_home("finished", NULL);
    import(app, test_source_path(files_arena(), "tests/samples/progress-1-finished.ini"));
    app_save_now(app);
    rig_stop(app);
    app = rig_start_at_home("finished", NULL);
    const Progress *progress = &app->profile.progress;
    assert_int_equal(progress->story.cleared, CAMPAIGN_LENGTH);
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) assert_true(progress_is_open(progress, i));
    assert_int_equal(progress->records.count, 8);
    for (uint32_t i = 0; i < progress->records.count; i++)
        assert_true(progress->records.items[i].first_edition);
    assert_true(progress_has_page(progress, (PageFound){campaign_index("beach-4"), 228}));
    rig_stop(app);
}

TEST(a_lower_score_under_the_new_rules_stands_beside_the_first_editions) {
    App *app = rig_start_at_home("editions", "library-1");
    import(app, released("overdue-progress.ini"));
    rig_stop(app);
    app = rig_start_at_home("editions", "library-1");
    rig_run_the_errand(app);
    assert_true(app->session.mode.best);
    rig_stop(app);
    app = rig_start_at_home("editions", NULL);
    const Progress *progress = &app->profile.progress;
    assert_in_range(progress_record(progress, "library-1", DIFFICULTY_NORMAL)->score, 1, 8289);
    assert_int_equal(
        progress_record_like(progress, &(Record){"library-1", .first_edition = true})->score, 8290);
    rig_stop(app);
}

TEST(an_export_of_the_first_release_imports) {
    App *app = rig_start_at_home("from-first", NULL);
    rig_catch_warnings();
    import(app, released("overdue-progress.ini"));
    assert_string_equal(rig_caught_warnings(), "");
    rig_wait(app, 1);
    rig_click(app, rig_item(app, "Take its settings"));
    assert_has_the_released_progress(app);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_row_plays_its_own_run_after_an_import_and_the_pages_are_there_at_once),
        cmocka_unit_test(a_row_does_not_play_a_worse_run_for_one_that_came_without_its_replay),
        cmocka_unit_test(
            an_older_export_sets_nothing_back_and_its_settings_are_taken_only_if_agreed),
        cmocka_unit_test(of_two_shifts_under_way_the_further_is_kept),
        cmocka_unit_test(an_export_that_is_cut_or_altered_anywhere_is_refused_or_whole),
        cmocka_unit_test(a_home_of_the_first_release_opens_whole_before_and_after_a_save),
        cmocka_unit_test(
            a_story_that_the_first_release_finished_stays_finished_with_every_level_open),
        cmocka_unit_test(a_lower_score_under_the_new_rules_stands_beside_the_first_editions),
        cmocka_unit_test(an_export_of_the_first_release_imports),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
