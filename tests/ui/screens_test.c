// The game from screen to screen, as a player would go through it.
#include <stdlib.h>
#include <string.h>

#include "support/game_rig.h"
#include "support/test.h"
#include "tools/preview/preview.h"
#include "ui/text/pagination.h"

#define assert_screen(app, expected) assert_ptr_equal((app)->screens.top.screen, &(expected))

static void hold(App *app, Key key) { input_key(app_input(app), key, true); }

// Near the longest text that a level may have: 4000 bytes, of which 3200 are letters.
static const char *long_text(void) {
    static char text[4001];
    for (size_t i = 0; i + 1 < sizeof text; i++) text[i] = "ahoy "[i % 5];
    return text;
}

static App *at_the_title(void) {
    App *app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    return app;
}

TEST(the_title_card_stays_three_seconds_however_soon_loading_is_done) {
    App *app = rig_start(NULL, NULL);
    while (!app_load_menus(app)) continue;
    for (int tick = 0; tick < 3 * TICKS_PER_S; tick++) {
        rig_tap(app, tick % 2 ? KEY_ENTER : KEY_ESCAPE);
        assert_screen(app, TITLE_CARD_SCREEN);
    }
    rig_frame(app);
    assert_screen(app, TITLE_SCREEN);
    rig_stop(app);
}

TEST(loading_goes_on_behind_the_title_card_and_the_title_is_a_moving_scene) {
    App *app = at_the_title();
    assert_string_equal(app->screens.memory.cards.chapters[CAMPAIGN_LENGTH - 1].title.text,
                        "An Errand");
    assert_true(app->scene.has_world);
    Vec3 eye_m = app->scene.camera.at_m;
    rig_wait(app, 5);
    assert_true(vec3_distance(eye_m, app->scene.camera.at_m) > 0.05f);
    rig_choose(app, "Quit");
    assert_true(rig_frame(app).quit);
    rig_stop(app);
}

TEST(the_story_runs_from_the_opening_through_every_level_to_the_credits) {
    App *app = at_the_title();
    rig_choose(app, "Begin the story");
    rig_choose(app, "Normal");
    assert_screen(app, OPENING_SCREEN);
    for (int i = 0; i < 20 && app->screens.top.screen == &OPENING_SCREEN; i++)
        rig_tap(app, KEY_ENTER);
    for (int level = 0; level < CAMPAIGN_LENGTH; level++) {
        assert_screen(app, LEVEL_CARD_SCREEN);
        assert_string_equal(app->session.run->desc.name, CAMPAIGN_NAMES[level]);
        assert_int_equal(app->screens.memory.journal.count, level > 0);
        rig_tap(app, KEY_ENTER);
        rig_run_the_errand(app);
        assert_int_equal(progress_record(&app->profile.progress, CAMPAIGN_NAMES[level], 0)->stars,
                         3);
        if (level == EPILOGUE) break;
        rig_tap(app, KEY_ENTER); // hurries the counting
        assert_screen(app, RESULTS_SCREEN);
        rig_tap(app, KEY_ENTER);
        if (level + 1 == EPILOGUE) continue;
        assert_screen(app, DESK_SCREEN);
        rig_tap(app, KEY_ENTER);
    }
    assert_screen(app, ENDING_SCREEN);
    for (int i = 0; i < 20 && app->screens.top.screen == &ENDING_SCREEN; i++)
        rig_tap(app, KEY_ENTER);
    assert_screen(app, CREDITS_SCREEN);
    rig_tap(app, KEY_ESCAPE);
    assert_screen(app, TITLE_SCREEN);
    rig_stop(app);
}

TEST(a_level_and_the_options_can_be_chosen_with_the_mouse) {
    App *app = at_the_title();
    const Menu *menu = &app->screens.top.menu;
    rig_click(app, rect_centre(menu->items[7].rect));
    assert_screen(app, OPTIONS_SCREEN);
    rig_click(app, rect_centre(menu->items[menu->count - 1].rect));
    // The second of a double click falls on Quit.
    assert_true(rect_contains(menu->items[menu->count - 1].rect, app->input.pointer_px));
    assert_false(rig_tap(app, KEY_MOUSE_LEFT).quit);

    rig_click(app, rect_centre(menu->items[1].rect));
    assert_screen(app, LEVELS_SCREEN);
    app->profile.progress.open[6] = true;
    rig_click(app, rect_centre(menu->items[6].rect));
    assert_string_equal(app->session.run->desc.name, "beach-2");
    rig_stop(app);
}

TEST(a_level_that_cannot_be_read_is_explained_and_the_game_goes_on) {
    App *app = rig_start("library-1", NULL);
    app_start_level(app, "lost.tmx");
    rig_frame(app);
    assert_screen(app, TROUBLE_SCREEN);
    assert_non_null(strstr(app->screens.memory.trouble.message, "lost.tmx"));
    rig_tap(app, KEY_ENTER);
    assert_screen(app, TITLE_SCREEN);
    rig_stop(app);
}

TEST(escape_and_losing_the_focus_both_stop_the_run_and_free_the_cursor) {
    App *app = rig_start("quiet-room.tmx", NULL);
    for (int way = 0; way < 2; way++) {
        assert_true(rig_frame(app).capture_mouse);
        int32_t tick = app->session.run->now.tick;
        if (way == 0) hold(app, KEY_ESCAPE);
        if (way == 1) input_focus(app_input(app), false);
        assert_false(rig_frame(app).capture_mouse);
        rig_wait(app, 1);
        assert_screen(app, PAUSE_SCREEN);
        assert_int_equal(app->session.run->now.tick, tick);

        // The click that resumes is still held down, and must not fire the beam.
        input_point(app_input(app), rect_centre(app->screens.top.menu.items[0].rect));
        hold(app, KEY_MOUSE_LEFT);
        rig_wait(app, 0.2f);
        assert_true(app->session.run->now.tick > tick);
        assert_false(snapshot_player(&app->session.run->now)->beaming);
    }
    rig_stop(app);
}

TEST(the_run_waits_while_a_page_is_read_and_the_journal_keeps_it) {
    App *app = rig_start("errand.tmx", NULL);
    hold(app, KEY_W);
    rig_wait_for(app, &CLUE_SCREEN);
    int32_t tick = app->session.run->now.tick;
    rig_tap(app, KEY_MOUSE_LEFT); // meant for a ghost, not for the page
    rig_wait(app, 2);
    assert_screen(app, CLUE_SCREEN);
    assert_int_equal(app->session.run->now.tick, tick);

    rig_tap(app, KEY_ENTER);
    rig_tap(app, KEY_J);
    assert_screen(app, JOURNAL_SCREEN);
    assert_string_equal(app->screens.top.menu.items[0].label, "100%s {1}");
    assert_true(app->profile.progress.lessons >> LESSON_JOURNAL & 1);
    rig_tap(app, KEY_TAB);
    assert_screen(app, PLAY_SCREEN);
    rig_stop(app);
}

TEST(every_page_of_an_overfull_journal_can_be_reached_by_key) {
    App *app = rig_start("quiet-room.tmx", NULL);
    for (int i = 0; i <= JOURNAL_MAX_PAGES; i++)
        journal_add(&app->screens.memory.journal,
                    &(Thing){.title = phrase_number(NULL, i).text, .text = "", .sketch = ""});
    rig_tap(app, KEY_TAB);
    for (int step = 1; step < 2 * JOURNAL_MAX_PAGES - 1; step++) {
        int expected = abs(JOURNAL_MAX_PAGES - 1 - step);
        rig_tap(app, step < JOURNAL_MAX_PAGES ? KEY_UP : KEY_DOWN);
        assert_int_equal(app->screens.memory.journal.open_at, expected);
        assert_false(app->screens.top.menu.items[expected].scrolled_out);
    }
    assert_string_equal(app->screens.memory.journal.pages[0].title, "1");
    rig_stop(app);
}

TEST(after_a_death_or_the_tide_one_key_restarts_the_level_in_the_same_frame) {
    static const struct {
        const char *level;
        Outcome outcome;
    } CASES[] = {{"crowded-room.tmx", OUTCOME_DIED}, {"spring-tide.tmx", OUTCOME_TIDE}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        App *app = rig_start(CASES[i].level, NULL);
        rig_wait_for(app, &DEFEAT_SCREEN);
        assert_int_equal(app->session.run->now.outcome, CASES[i].outcome);
        rig_tap(app, KEY_D); // still trying to run
        rig_tap(app, KEY_ENTER);
        assert_screen(app, PLAY_SCREEN);
        assert_int_equal(app->session.run->now.tick, 1);
        assert_int_equal(snapshot_player(&app->session.run->now)->health,
                         snapshot_player(&app->session.run->now)->max_health);
        rig_stop(app);
    }
}

TEST(f3_and_f11_switch_the_debug_overlay_and_full_screen) {
    App *app = rig_start("quiet-room.tmx", NULL);
    rig_frame(app);
    uint32_t plain_quads = app->scene.overlay.quad_count;
    rig_tap(app, KEY_F3);
    assert_true(app->scene.overlay.quad_count > plain_quads + 50);
    assert_true(rig_tap(app, KEY_F11).full_screen);
    assert_false(rig_tap(app, KEY_F11).full_screen);
    rig_stop(app);
}

// Two seconds of walking while turning at a steady 360 counts of the mouse a second.
static Snapshot *walk_a_curve(int frames_per_s, Arena *arena) {
    App *app = rig_start("quiet-room.tmx", NULL);
    hold(app, KEY_W);
    for (int frame = 0; frame < 2 * frames_per_s; frame++) {
        input_look(app_input(app), (Vec2){360.0f / (float)frames_per_s, 0});
        app_frame(app, 1.0 / frames_per_s, CANVAS_WIDTH, CANVAS_HEIGHT);
    }
    Snapshot *end = ARENA_NEW(arena, Snapshot, 1);
    *end = app->session.run->now;
    rig_stop(app);
    return end;
}

TEST(motion_is_the_same_at_any_frame_rate) {
    Arena arena = {0};
    const PlayerSnapshot *usual = snapshot_player(walk_a_curve(60, &arena));
    assert_true(vec2_distance(usual->at_m, (Vec2){1.5f, 1.5f}) > 3);
    static const int RATES[] = {7, 24, 144};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        const Snapshot *end = walk_a_curve(RATES[i], &arena);
        assert_int_equal(end->tick, 2 * TICKS_PER_S);
        assert_true(vec2_distance(snapshot_player(end)->at_m, usual->at_m) < 0.001f);
        assert_float_equal(snapshot_player(end)->yaw_rad, usual->yaw_rad, 2e-4f);
    }
    arena_free(&arena);
}

TEST(a_run_that_is_quit_is_recorded_and_can_be_watched_to_the_same_place) {
    const char *path = files_path("quit.ovr");
    App *app = rig_start("quiet-room.tmx", path);
    hold(app, KEY_W);
    rig_wait(app, 1.5f);
    Vec2 end_m = snapshot_player(&app->session.run->now)->at_m;
    rig_stop(app);

    app = app_create(&(AppDesc){.replay = path}, &(Error){0});
    rig_wait_for(app, &WATCH_SCREEN);
    rig_tap(app, KEY_SPACE);
    int32_t held_tick = app->session.run->now.tick;
    rig_wait(app, 1);
    assert_int_equal(app->session.run->now.tick, held_tick);
    rig_tap(app, KEY_SPACE);
    rig_wait(app, 2);
    assert_int_equal(app->session.run->now.tick, 90);
    assert_int_equal(app->session.run->now.collected, 1);
    assert_true(vec2_distance(snapshot_player(&app->session.run->now)->at_m, end_m) < 0.02f);
    rig_tap(app, KEY_LEFT);
    assert_int_equal(app->session.run->now.collected, 0);
    assert_true(rig_tap(app, KEY_ESCAPE).quit);
    rig_stop(app);
}

TEST(a_record_that_cannot_be_written_is_refused_before_play_begins) {
    Error error = {0};
    AppDesc desc = {.level = "library-1", .record = files_path("no-folder/run.ovr")};
    assert_null(app_create(&desc, &error));
    assert_non_null(strstr(error.message, "no-folder/run.ovr"));
}

TEST(a_level_with_no_clue_has_no_preview_of_one) {
    Arena arena = {0};
    Error error = {0};
    assert_null(preview_create(
        (PreviewDesc){"clue", test_source_path(&arena, "tests/levels/sandpit.tmx")}, &error));
    assert_non_null(strstr(error.message, "sandpit.tmx: has no clue"));
    arena_free(&arena);
}

TEST(the_leaves_of_a_long_page_show_each_letter_once) {
    App *app = rig_start("quiet-room.tmx", NULL);
    const PageRoom room = {380, 275, 503, 1};
    assert_int_equal(text_paginate(app->ui.fonts, "Dig here.", room, 0).count, 1);
    scene_begin(&app->scene, CANVAS_WIDTH, CANVAS_HEIGHT);
    Canvas canvas = canvas_begin(&app->ui, &app->scene);
    for (int i = 0; i < text_paginate(app->ui.fonts, long_text(), room, 0).count; i++) {
        TextPage leaf = text_paginate(app->ui.fonts, long_text(), room, i);
        Rect box = {0, 0, room.width, i == 0 ? room.first_height : room.later_height};
        text_paragraph(&canvas, box, leaf.text, leaf.style);
    }
    assert_int_equal(app->scene.overlay.quad_count, 3200);
    rig_stop(app);
}

TEST(a_long_page_is_read_to_its_end_when_found_and_again_in_the_journal) {
    App *app = rig_start("quiet-room.tmx", NULL);
    journal_add(&app->screens.memory.journal,
                &(Thing){.title = "Long", .text = long_text(), .sketch = ""});
    app_open(app, &CLUE_SCREEN);
    for (int i = 0; i < 20 && app->screens.top.screen == &CLUE_SCREEN; i++) rig_tap(app, KEY_ENTER);
    assert_screen(app, PLAY_SCREEN);
    int last_leaf = app->screens.memory.journal.leaf;
    assert_in_range(last_leaf, 2, 10);

    journal_add(&app->screens.memory.journal,
                &(Thing){.title = "Short", .text = "Dig.", .sketch = ""});
    rig_tap(app, KEY_TAB);
    rig_tap(app, KEY_UP);
    for (int leaf = 0; leaf <= last_leaf; leaf++) {
        assert_int_equal(app->screens.memory.journal.open_at, 0);
        assert_int_equal(app->screens.memory.journal.leaf, leaf);
        rig_tap(app, KEY_RIGHT);
    }
    assert_int_equal(app->screens.memory.journal.open_at, 1);
    rig_stop(app);
}

TEST(the_world_is_first_drawn_under_the_level_card_and_only_once) {
    App *app = rig_start("quiet-room.tmx", NULL);
    app_start_level(app, "library-1");
    int worlds = 0;
    while (app->screens.top.screen == &LEVEL_CARD_SCREEN) {
        rig_frame(app);
        worlds += app->screens.top.screen == &LEVEL_CARD_SCREEN && app->scene.has_world;
    }
    assert_int_equal(worlds, 1);
    assert_false(rig_frame(app).in_menu);
    assert_true(rig_tap(app, KEY_ESCAPE).in_menu);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_card_stays_three_seconds_however_soon_loading_is_done),
        cmocka_unit_test(loading_goes_on_behind_the_title_card_and_the_title_is_a_moving_scene),
        cmocka_unit_test(the_story_runs_from_the_opening_through_every_level_to_the_credits),
        cmocka_unit_test(a_level_and_the_options_can_be_chosen_with_the_mouse),
        cmocka_unit_test(a_level_that_cannot_be_read_is_explained_and_the_game_goes_on),
        cmocka_unit_test(escape_and_losing_the_focus_both_stop_the_run_and_free_the_cursor),
        cmocka_unit_test(the_run_waits_while_a_page_is_read_and_the_journal_keeps_it),
        cmocka_unit_test(every_page_of_an_overfull_journal_can_be_reached_by_key),
        cmocka_unit_test(after_a_death_or_the_tide_one_key_restarts_the_level_in_the_same_frame),
        cmocka_unit_test(f3_and_f11_switch_the_debug_overlay_and_full_screen),
        cmocka_unit_test(motion_is_the_same_at_any_frame_rate),
        cmocka_unit_test(a_run_that_is_quit_is_recorded_and_can_be_watched_to_the_same_place),
        cmocka_unit_test(a_record_that_cannot_be_written_is_refused_before_play_begins),
        cmocka_unit_test(a_level_with_no_clue_has_no_preview_of_one),
        cmocka_unit_test(the_leaves_of_a_long_page_show_each_letter_once),
        cmocka_unit_test(a_long_page_is_read_to_its_end_when_found_and_again_in_the_journal),
        cmocka_unit_test(the_world_is_first_drawn_under_the_level_card_and_only_once),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
