// A friend's file, from the drop to its last card. The sample has two levels, each won at once, and
// a vase of its own.
#include "assets/mods/installed.h"
#include "profile/progress/replay_store.h"
#include "scene/node_model.h"
#include "support/game_rig.h"

static const char *sample(const char *name) {
    return test_source_path(files_arena(), arena_format(files_arena(), "tests/samples/%s", name));
}

static App *at_home(const char *home) {
    App *app = rig_start_at_home(home, "library-1");
    search_path_set_homes(app->desc.search, NULL, files_path("cache"));
    return app;
}

static uint32_t installed_count(const App *app) {
    return installed_packed_files(files_arena(), app->desc.search).count;
}

static void open_first_page(App *app) {
    app_return_to_title(app);
    rig_choose(app, "Custom");
    rig_tap(app, KEY_ENTER);
    assert_ptr_equal(app->screens.top.screen, &MOD_SCREEN);
}

static void read_card_and_win(App *app, const char *title) {
    assert_string_equal(app->session.run->level.title, title);
    rig_wait(app, 10);
    assert_ptr_equal(app->screens.top.screen, &LEVEL_CARD_SCREEN);
    assert_non_null(assets_node_model(app->assets, "vase"));
    rig_tap(app, KEY_ENTER);
    rig_wait_for(app, &RESULTS_SCREEN);
    rig_wait(app, 6);
}

TEST(it_is_installed_played_in_order_and_remembered) {
    App *app = at_home("home-1");
    app_open_file(app, sample("mod-1.ovl"));
    assert_ptr_equal(app->screens.top.screen, &MOD_SCREEN);
    assert_string_equal(app->screens.memory.custom.page.manifest.title, "Two Steps");
    assert_non_null(app->screens.memory.custom.page.manifest.cover);
    assert_true(rig_frame(app).save);
    assert_null(assets_node_model(app->assets, "vase")); // it changes nothing but its own levels

    rig_tap(app, KEY_PAD_DOWN);
    rig_tap(app, KEY_ENTER);
    assert_ptr_equal(app->screens.top.screen, &MOD_SCREEN);
    assert_mentions(app->notices.items[app->notices.count - 1].text, "Win the level before");
    rig_tap(app, KEY_PAD_UP);
    rig_tap(app, KEY_ENTER);
    read_card_and_win(app, "Porch");
    rig_choose(app, "Next level");
    assert_string_equal(app->session.run->level.title, "Hall");
    rig_stop(app);

    app = at_home("home-1");
    open_first_page(app);
    const CustomLevel *levels = app->screens.memory.custom.page.list.levels.items;
    assert_true(custom_level_is_won(&levels[0], &app->profile.progress));
    assert_false(custom_level_is_won(&levels[1], &app->profile.progress));
    rig_tap(app, KEY_ENTER);
    read_card_and_win(app, "Hall");
    rig_choose(app, "Continue");
    assert_ptr_equal(app->screens.top.screen, &MOD_ENDING_SCREEN);
    assert_string_equal(app->session.run->manifest->ending, "And that was that.");
    rig_wait(app, 1);
    rig_tap(app, KEY_ENTER);
    assert_ptr_equal(app->screens.top.screen, &TITLE_SCREEN);

    app_save_now(app);
    app_watch(app, autosave_replay_path(&app->profile.autosave, files_arena(),
                                        &app->profile.progress.records.items[0]));
    assert_int_equal(app->session.run->replay.mod.size, 0);
    assert_non_null(assets_node_model(app->assets, "vase"));
    rig_stop(app);
}

TEST(it_is_kept_once_and_removed_only_when_asked_twice) {
    App *app = at_home("home-2");
    Bytes bytes;
    assert_true(file_read(files_arena(), sample("mod-1.ovl"), &bytes, &(Error){0}));
    app_open_file(app, files_write_bytes("cut.ovl", (Bytes){bytes.data, bytes.size - 30}));
    assert_int_equal(installed_count(app), 0);
    app_open_file(app, files_write_bytes("gift.ovl", bytes));
    app_open_file(app, files_write_bytes("gift (1).ovl", bytes));
    assert_int_equal(installed_count(app), 1);

    rig_choose(app, "Remove");
    rig_wait(app, 1);
    rig_choose(app, "Keep it");
    assert_int_equal(installed_count(app), 1);
    rig_choose(app, "Remove");
    rig_wait(app, 1);
    rig_choose(app, "Remove");
    assert_int_equal(installed_count(app), 0);
    assert_ptr_equal(app->screens.top.screen, &CUSTOM_SCREEN);
    assert_int_equal(app->screens.memory.custom.all.levels.count, 0);
    assert_true(file_exists(files_path("gift.ovl")));
    rig_stop(app);
}

TEST(a_level_that_the_first_release_packed_is_played_and_kept) {
    App *app = at_home("home-3");
    app_open_file(app, sample("0.1.0/errand.ovl"));
    rig_wait_for(app, &PLAY_SCREEN);
    const char *title = arena_format(files_arena(), "%s", app->session.run->level.title);
    open_first_page(app);
    assert_string_equal(app->screens.memory.custom.page.manifest.title, title);
    rig_tap(app, KEY_ENTER);
    rig_wait_for(app, &PLAY_SCREEN);
    assert_string_equal(app->session.run->level.title, title);
    rig_stop(app);
}

TEST(a_recording_carries_its_mod_and_installs_nothing) {
    App *app = at_home("home-4");
    app_open_file(app, sample("with-mod-3.ovr"));
    assert_int_equal(app->session.run->desc.kind, RUN_WATCHED);
    assert_non_null(assets_node_model(app->assets, "vase"));
    assert_int_equal(installed_count(app), 0);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_installed_played_in_order_and_remembered),
        cmocka_unit_test(it_is_kept_once_and_removed_only_when_asked_twice),
        cmocka_unit_test(a_level_that_the_first_release_packed_is_played_and_kept),
        cmocka_unit_test(a_recording_carries_its_mod_and_installs_nothing),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
