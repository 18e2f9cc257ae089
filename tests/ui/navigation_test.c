// Which presses a screen takes, and where Back leads.
#include "assets/mods/download.h"
#include "support/game_rig.h"
#include "support/test.h"

#define assert_screen(app, expected) assert_ptr_equal((app)->screens.top.screen, &(expected))

static void mash(App *app, Key key, float seconds) {
    const Screen *screen = app->screens.top.screen;
    for (int i = 0; (float)i * 0.2f < seconds; i++) {
        rig_tap(app, key);
        rig_wait(app, 0.2f);
        assert_ptr_equal(app->screens.top.screen, screen);
    }
}

TEST(space_that_is_still_being_tapped_leaves_a_defeat_up_to_be_read) {
    App *app = rig_start("crowded-room.tmx", NULL);
    rig_wait_for(app, &DEFEAT_SCREEN);
    mash(app, KEY_SPACE, 3);
    rig_wait(app, 1);
    rig_tap(app, KEY_SPACE);
    assert_screen(app, PLAY_SCREEN);
    rig_stop(app);
}

TEST(clicks_meant_for_a_ghost_close_no_page_secret_or_result) {
    App *app = rig_start("errand.tmx", NULL);
    input_key(app_input(app), KEY_W, true);
    const Screen *const pages[] = {&CLUE_SCREEN, &SECRET_SCREEN};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        rig_wait_for(app, pages[i]);
        mash(app, KEY_MOUSE_LEFT, 2);
        rig_wait(app, 1);
        rig_tap(app, KEY_MOUSE_LEFT);
        assert_screen(app, PLAY_SCREEN);
    }
    rig_wait_for(app, &RESULTS_SCREEN);
    mash(app, KEY_SPACE, 3);
    rig_stop(app);
}

TEST(the_pause_opens_the_journal_and_the_map_by_the_keys_that_it_lists) {
    App *app = rig_start("quiet-room.tmx", NULL);
    rig_tap(app, KEY_ESCAPE);
    static const Key KEYS[] = {KEY_J, KEY_TAB, KEY_M};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        rig_tap(app, KEYS[i]);
        assert_ptr_equal(app->screens.top.screen, KEYS[i] == KEY_M ? &MAP_SCREEN : &JOURNAL_SCREEN);
        rig_tap(app, KEYS[i]);
        assert_screen(app, PAUSE_SCREEN);
    }
    rig_stop(app);
}

static App *at_the_title_with_replay(const char *path) {
    App *app = rig_start("quiet-room.tmx", path);
    rig_wait(app, 15);
    rig_stop(app);
    app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    return app;
}

static void watch(App *app, const char *path) {
    app_open_file(app, path);
    rig_wait_for(app, &WATCH_SCREEN);
}

TEST(right_skips_and_space_plays_whichever_button_of_a_replay_has_the_focus) {
    const char *path = files_path("keys.ovr");
    App *app = at_the_title_with_replay(path);
    watch(app, path);
    rig_wait(app, 0.5f);
    const Menu *menu = &app->screens.top.menu;
    rig_click(app, rect_centre(menu->items[1].rect));
    assert_true(app->screens.memory.replay.held);
    int32_t tick = app->session.run->now.tick;
    rig_tap(app, KEY_RIGHT);
    assert_int_equal(app->session.run->now.tick, tick + 10 * TICKS_PER_S);
    rig_tap(app, KEY_DOWN);
    rig_tap(app, KEY_SPACE);
    assert_true(!app->screens.memory.replay.held && app->screens.memory.replay.speed == 1);
    rig_tap(app, KEY_ENTER);
    assert_true(app->screens.memory.replay.speed == 2);
    rig_tap(app, KEY_PAD_RIGHT);
    assert_string_equal(menu->items[menu->focus].label, "Back");
    rig_stop(app);
}

TEST(a_replay_goes_back_to_where_it_was_opened_from) {
    const char *path = files_path("back.ovr");
    App *app = at_the_title_with_replay(path);
    watch(app, path);
    rig_choose(app, "Back");
    assert_screen(app, TITLE_SCREEN);

    rig_choose(app, "Best runs");
    watch(app, path);
    rig_tap(app, KEY_ESCAPE);
    assert_screen(app, BEST_RUNS_SCREEN);
    rig_tap(app, KEY_ESCAPE);
    assert_string_equal(app->screens.top.menu.items[app->screens.top.menu.focus].label,
                        "Best runs");
    rig_stop(app);
}

TEST(a_level_that_waits_for_its_download_can_be_left_by_key_or_click) {
    App *app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    download_set_share(app->desc.search, 0.5f);
    rig_choose(app, "Daily haunt");
    for (int by_click = 0; by_click < 2; by_click++) {
        rig_choose(app, "Go in");
        rig_tap(app, KEY_ENTER);
        rig_wait(app, 5);
        assert_screen(app, LEVEL_CARD_SCREEN);
        if (by_click)
            rig_click(app, rect_centre(app->screens.top.menu.items[0].rect));
        else
            rig_tap(app, KEY_ESCAPE);
        assert_screen(app, DAILY_SCREEN);
    }
    rig_stop(app);
}

TEST(a_lost_daily_haunt_can_be_shared) {
    App *app = rig_start("crowded-room.tmx", NULL);
    app->session.mode.kind = MODE_DAILY;
    rig_wait_for(app, &DEFEAT_SCREEN);
    rig_choose(app, "Share the result");
    assert_mentions(app->share_text.text, "Daily haunt");
    assert_screen(app, DEFEAT_SCREEN);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_that_is_still_being_tapped_leaves_a_defeat_up_to_be_read),
        cmocka_unit_test(clicks_meant_for_a_ghost_close_no_page_secret_or_result),
        cmocka_unit_test(the_pause_opens_the_journal_and_the_map_by_the_keys_that_it_lists),
        cmocka_unit_test(right_skips_and_space_plays_whichever_button_of_a_replay_has_the_focus),
        cmocka_unit_test(a_replay_goes_back_to_where_it_was_opened_from),
        cmocka_unit_test(a_level_that_waits_for_its_download_can_be_left_by_key_or_click),
        cmocka_unit_test(a_lost_daily_haunt_can_be_shared),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
