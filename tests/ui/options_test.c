// The options' pages, worked as a player would, and what they do to the game.
#include <string.h>

#include "support/game_rig.h"
#include "support/proofreader.h"
#include "ui/screens/options/options.h"

#define assert_screen(app, expected) assert_ptr_equal((app)->screens.top.screen, &(expected))

static const DisplayMode MODES[] = {{1920, 1080}, {1280, 720}};
static const Devices DESKTOP = {.paces_frames = true, .modes = MODES, .mode_count = 2};

// From the pause of a level.
static void open_page(App *app, int page) {
    rig_tap(app, KEY_ESCAPE);
    rig_choose(app, "Options");
    while (app->screens.memory.options.page != page) rig_tap(app, KEY_E);
}

static App *on_page(int page) {
    App *app = rig_start("quiet-room.tmx", NULL);
    app->devices = DESKTOP;
    open_page(app, page);
    return app;
}

static void resume(App *app) {
    rig_tap(app, KEY_ESCAPE);
    rig_choose(app, "Resume");
}

static const MenuItem *item(const App *app, const char *label) {
    const Menu *menu = &app->screens.top.menu;
    for (int i = 0; i < menu->count; i++)
        if (strcmp(menu->items[i].label, label) == 0) return &menu->items[i];
    return NULL;
}

static void go_to(App *app, const char *label) {
    const Menu *menu = &app->screens.top.menu;
    assert_non_null(item(app, label));
    while (&menu->items[menu->focus] != item(app, label)) rig_tap(app, KEY_DOWN);
}

static bool row_is_default(const OptionRow *row, Settings *settings) {
    Settings defaults = settings_default();
    return memcmp(row_field(row, settings), row_field(row, &defaults), row_size(row)) == 0;
}

TEST(every_row_comes_into_view_changes_its_setting_and_is_restored_with_its_page) {
    App *app = on_page(PAGE_GAME);
    for (int page = 0; page < PAGE_COUNT; page++, rig_tap(app, KEY_E)) {
        for (int id = 0; page_row(page, id); id++) {
            const OptionRow *row = page_row(page, id);
            go_to(app, row->label);
            assert_false(item(app, row->label)->scrolled_out);
            if (row->size == 0 || (row->kind == ROW_BINDING && row->action == ACTION_PAUSE))
                continue;
            rig_tap(app, row->kind == ROW_BINDING ? KEY_DELETE : KEY_LEFT);
            if (row_is_default(row, &app->profile.settings)) rig_tap(app, KEY_RIGHT);
            assert_false(row_is_default(row, &app->profile.settings));
        }
        rig_tap(app, KEY_ENTER);
        assert_false(row_is_default(page_row(page, 0), &app->profile.settings));
        rig_tap(app, KEY_ENTER);
        for (int id = 0; page_row(page, id); id++)
            assert_true(row_is_default(page_row(page, id), &app->profile.settings));
    }
    rig_stop(app);
}

TEST(the_mouse_alone_turns_pages_slides_chooses_and_scrolls) {
    App *app = on_page(PAGE_GAME);
    float y = rect_centre(item(app, "Difficulty")->rect).y;
    rig_click(app, (Vec2){FIELD_X + 8, y});
    assert_int_equal(app->profile.settings.difficulty, DIFFICULTY_STORY);
    rig_click(app, (Vec2){FIELD_X + FIELD_WIDTH - 8, y});
    assert_int_equal(app->profile.settings.difficulty, DIFFICULTY_NORMAL);

    rig_click(app, rect_centre(options_tab(rig_context(app), PAGE_CONTROLS)));
    Rect track = item(app, "Mouse sensitivity")->track;
    rig_click(app, (Vec2){track.x + 0.75f * track.width, track.y});
    assert_near(app->profile.settings.controls.sensitivity, 0.75f);
    rig_tap(app, KEY_MOUSE_RIGHT);
    assert_near(app->profile.settings.controls.sensitivity, 0.5f);

    rig_click(app, rect_centre(options_tab(rig_context(app), PAGE_BINDINGS)));
    rig_tap(app, KEY_WHEEL_DOWN);
    assert_true(item(app, "Walk forward")->scrolled_out && item(app, "Journal")->scrolled_out);
    Rect bar = options_layout(rig_context(app)).scroll_bar;
    rig_click(app, (Vec2){rect_centre(bar).x, bar.y + bar.height - 2});
    rig_click(app, rect_centre(options_slot(item(app, "Journal")->rect, 1)));
    rig_tap(app, KEY_MOUSE_FORWARD);
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_JOURNAL][1], KEY_MOUSE_FORWARD);
    rig_click(app, rect_centre(item(app, "Back")->rect));
    assert_screen(app, PAUSE_SCREEN);
    rig_stop(app);
}

TEST(a_key_that_is_bound_twice_is_a_conflict_until_one_is_cleared) {
    App *app = on_page(PAGE_BINDINGS);
    const Bindings *bindings = &app->profile.settings.bindings;
    rig_choose(app, "Spare battery");
    assert_false(rig_tap(app, KEY_F11).full_screen);
    assert_int_equal(bindings_conflicts(bindings, ACTION_BATTERY, 0),
                     ACTION_BIT(ACTION_FULL_SCREEN));
    assert_int_equal(bindings_conflicts(bindings, ACTION_FULL_SCREEN, 0),
                     ACTION_BIT(ACTION_BATTERY));
    go_to(app, "Full screen");
    rig_tap(app, KEY_DELETE);
    assert_int_equal(bindings_conflicts(bindings, ACTION_BATTERY, 0), 0);
    assert_string_equal(app->key_names.of_action[ACTION_BATTERY].text, "F11");
    rig_stop(app);
}

TEST(escape_start_and_the_wrong_device_all_cancel_a_rebinding) {
    static const Key CANCELS[] = {KEY_ESCAPE, KEY_PAD_START, KEY_PAD_SOUTH};
    App *app = on_page(PAGE_BINDINGS);
    for (size_t i = 0; i < COUNT_OF(CANCELS); i++) {
        rig_choose(app, "Run");
        assert_true(app->screens.top.menu.listening);
        rig_tap(app, CANCELS[i]);
        assert_screen(app, OPTIONS_SCREEN);
        assert_false(app->screens.top.menu.listening);
        assert_memory_equal(&app->profile.settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    }
    rig_stop(app);
}

TEST(a_click_elsewhere_cancels_a_rebinding_and_one_on_the_slot_binds_the_button) {
    App *app = on_page(PAGE_BINDINGS);
    Vec2 slot = rect_centre(options_slot(item(app, "Step left")->rect, 0));
    rig_click(app, slot);
    rig_click(app, rect_centre(item(app, "Cancel")->rect));
    assert_screen(app, OPTIONS_SCREEN);
    assert_false(app->screens.top.menu.listening);
    assert_memory_equal(&app->profile.settings.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    rig_click(app, slot);
    rig_click(app, slot);
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_LEFT][0], KEY_MOUSE_LEFT);
    rig_stop(app);
}

TEST(a_browser_neither_binds_ctrl_nor_uses_it_and_keeps_it_where_it_is_stored) {
    App *app = on_page(PAGE_BINDINGS);
    app->desc.in_browser = true;
    app->profile.settings.bindings.keys[ACTION_SPRINT][0] = KEY_LEFT_CTRL;
    rig_choose(app, "Step left");
    rig_tap(app, KEY_RIGHT_CTRL);
    assert_memory_equal(&app->input.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_LEFT][0], KEY_A);
    assert_int_equal(app->profile.settings.bindings.keys[ACTION_SPRINT][0], KEY_LEFT_CTRL);

    app->desc.in_browser = false;
    rig_choose(app, "Step left");
    rig_tap(app, KEY_RIGHT_CTRL);
    assert_int_equal(app->input.bindings.keys[ACTION_LEFT][0], KEY_RIGHT_CTRL);
    rig_stop(app);
}

TEST(with_every_binding_gone_the_keyboard_and_the_pad_can_each_restore_them) {
    static const struct {
        Key pause, up, down, confirm, next_tab;
    } HANDS[] = {{KEY_ESCAPE, KEY_UP, KEY_DOWN, KEY_ENTER, KEY_TAB},
                 {KEY_PAD_START, KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_SOUTH, KEY_PAD_RIGHT_SHOULDER}};
    for (size_t i = 0; i < COUNT_OF(HANDS); i++) {
        App *app = rig_start("quiet-room.tmx", NULL);
        app->profile.settings.bindings = (Bindings){0};
        app_apply_settings(app);
        rig_tap(app, HANDS[i].pause);
        rig_wait(app, 0.5f);
        const Key steps[] = {
            HANDS[i].down, HANDS[i].down, HANDS[i].confirm, HANDS[i].next_tab, HANDS[i].next_tab,
            HANDS[i].up,   HANDS[i].up,   HANDS[i].up,      HANDS[i].confirm,  HANDS[i].confirm};
        for (size_t step = 0; step < COUNT_OF(steps); step++) rig_tap(app, steps[step]);
        assert_memory_equal(&app->input.bindings, &DEFAULT_BINDINGS, sizeof(Bindings));
        rig_stop(app);
    }
}

TEST(the_display_rows_become_wishes_and_are_hidden_where_they_cannot_be_granted) {
    App *app = on_page(PAGE_DISPLAY);
    rig_choose(app, "Full screen");
    rig_choose(app, "Full-screen mode");
    rig_choose(app, "Vertical sync");
    rig_choose(app, "Frame limit");
    FrameResult wishes = rig_frame(app);
    assert_true(wishes.full_screen && !wishes.vsync);
    assert_int_equal(wishes.mode.height_px, 1080);
    assert_int_equal(wishes.frame_cap_hz, 30);

    go_to(app, "Field of view");
    for (int i = 0; i < 2; i++) rig_tap(app, KEY_LEFT);
    assert_near(app->scene.camera.tan_half_angle.x, tanf(45 * RAD_PER_DEG));

    resume(app);
    app->devices = (Devices){0};
    open_page(app, PAGE_DISPLAY);
    assert_true(item(app, "Full screen") && item(app, "Render scale"));
    assert_true(!item(app, "Full-screen mode") && !item(app, "Vertical sync") &&
                !item(app, "Frame limit"));
    rig_stop(app);
}

TEST(the_brightness_is_asked_for_on_the_first_start_only_and_again_from_the_options) {
    App *app = rig_start_at_home("calibrated", "quiet-room.tmx");
    assert_false(app->profile.settings.calibrated);
    rig_stop(app);

    app = rig_start_at_home("calibrated", NULL);
    rig_wait_for(app, &CALIBRATION_SCREEN);
    float exposure = app->scene.exposure;
    rig_tap(app, KEY_RIGHT);
    assert_true(app->scene.exposure > exposure);
    rig_tap(app, KEY_ENTER);
    assert_screen(app, TITLE_SCREEN);
    rig_stop(app);

    app = rig_start_at_home("calibrated", NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    assert_near(app->profile.settings.comfort.brightness, 0.55f);
    rig_choose(app, "Options");
    while (app->screens.memory.options.page != PAGE_DISPLAY) rig_tap(app, KEY_E);
    rig_choose(app, "Set the brightness");
    assert_screen(app, CALIBRATION_SCREEN);
    rig_tap(app, KEY_ESCAPE);
    assert_screen(app, OPTIONS_SCREEN);
    rig_stop(app);
}

TEST(the_first_screen_leads_to_the_accessibility_page) {
    App *app = rig_start_at_home("newcomer", NULL);
    rig_wait_for(app, &CALIBRATION_SCREEN);
    rig_tap(app, KEY_DOWN);
    rig_tap(app, KEY_RIGHT);
    rig_tap(app, KEY_ENTER);
    rig_choose(app, "Captions");
    assert_true(app->profile.settings.comfort.captions);
    rig_tap(app, KEY_ESCAPE);
    assert_screen(app, CALIBRATION_SCREEN);
    rig_stop(app);
}

static bool frame_says(App *app, const char *words) {
    app->ui.proofread = proofreader_read;
    proofreader_begin();
    rig_frame(app);
    app->ui.proofread = NULL;
    return proofreader_find(words) != NULL;
}

TEST(with_no_tide_the_next_life_has_a_clock_that_is_only_for_the_bonus) {
    App *app = on_page(PAGE_ACCESSIBILITY);
    app->session.run->level.tide_m = 0.5f;
    rig_choose(app, "No tide");
    resume(app);
    assert_true(frame_says(app, "TIDE"));
    app_restart_level(app);
    rig_wait(app, 1);
    assert_true(frame_says(app, "BONUS") && !frame_says(app, "TIDE"));
    assert_true(app->session.run->now.sea_level_m == 0);
    rig_stop(app);
}

TEST(a_prompt_names_the_binding_of_the_device_used_last) {
    App *app = rig_start("quiet-room.tmx", NULL);
    app->profile.settings.bindings.keys[ACTION_FORWARD][0] = KEY_MOUSE_MIDDLE;
    app_apply_settings(app);
    rig_wait(app, 1);
    assert_true(frame_says(app, "to walk") && frame_says(app, "Middle mouse"));
    rig_tap(app, KEY_PAD_WEST);
    assert_true(frame_says(app, "Left stick") && !frame_says(app, "mouse"));
    rig_stop(app);
}

TEST(half_the_game_speed_gives_half_the_ticks) {
    App *app = on_page(PAGE_ACCESSIBILITY);
    go_to(app, "Game speed");
    for (int i = 0; i < 12; i++) rig_tap(app, KEY_LEFT);
    resume(app);
    int32_t before = app->session.run->now.tick;
    rig_wait(app, 2);
    assert_int_equal(app->session.run->now.tick - before, TICKS_PER_S);
    rig_stop(app);
}

TEST(a_held_pad_repeats_in_a_menu_and_prompts_follow_the_device_used_last) {
    App *app = on_page(PAGE_SOUND);
    input_pad_family(app_input(app), PAD_NINTENDO);
    input_stick(app_input(app), STICK_LEFT, (Vec2){-0.8f, 0.65f});
    rig_wait(app, 0.2f);
    assert_near(app->profile.settings.volumes.master, 0.95f);
    rig_wait(app, 3);
    assert_near(app->profile.settings.volumes.master, 0);
    assert_near(app->profile.settings.volumes.music, 0.8f);
    assert_string_equal(app->key_names.of_action[ACTION_PRIMARY].text, "ZR");
    assert_string_equal(app->key_names.of_action[ACTION_FORWARD].text, "Left stick");
    rig_tap(app, KEY_DOWN);
    assert_string_equal(app->key_names.of_action[ACTION_PRIMARY].text, "Left mouse");
    rig_stop(app);
}

TEST(the_space_that_resumes_does_not_beam_though_it_is_held) {
    App *app = rig_start("quiet-room.tmx", NULL);
    rig_tap(app, KEY_ESCAPE);
    rig_wait(app, 0.5f);
    for (int repeat = 0; repeat < 3; repeat++) {
        input_key(app_input(app), KEY_SPACE, true);
        rig_wait(app, 0.1f);
    }
    assert_screen(app, PLAY_SCREEN);
    assert_false(snapshot_player(&app->session.run->now)->beaming);
    input_key(app_input(app), KEY_SPACE, false);
    rig_tap(app, KEY_SPACE);
    assert_true(snapshot_player(&app->session.run->now)->beaming);
    rig_stop(app);
}

TEST(a_paused_game_is_drawn_only_when_its_picture_changes) {
    App *app = rig_start("quiet-room.tmx", NULL);
    app_set_drawing(app, DRAW_CHANGES);
    rig_wait(app, 1);
    assert_false(rig_frame(app).undrawn);
    rig_tap(app, KEY_ESCAPE);
    rig_wait(app, 1);
    assert_true(rig_frame(app).undrawn);
    assert_false(rig_tap(app, KEY_DOWN).undrawn);
    assert_true(rig_frame(app).undrawn);
    assert_false(app_frame(app, 0, 800, 600).undrawn);
    app_set_drawing(app, DRAW_NOTHING);
    assert_true(rig_tap(app, KEY_DOWN).undrawn);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_row_comes_into_view_changes_its_setting_and_is_restored_with_its_page),
        cmocka_unit_test(the_mouse_alone_turns_pages_slides_chooses_and_scrolls),
        cmocka_unit_test(a_key_that_is_bound_twice_is_a_conflict_until_one_is_cleared),
        cmocka_unit_test(escape_start_and_the_wrong_device_all_cancel_a_rebinding),
        cmocka_unit_test(
            a_click_elsewhere_cancels_a_rebinding_and_one_on_the_slot_binds_the_button),
        cmocka_unit_test(a_browser_neither_binds_ctrl_nor_uses_it_and_keeps_it_where_it_is_stored),
        cmocka_unit_test(with_every_binding_gone_the_keyboard_and_the_pad_can_each_restore_them),
        cmocka_unit_test(
            the_display_rows_become_wishes_and_are_hidden_where_they_cannot_be_granted),
        cmocka_unit_test(
            the_brightness_is_asked_for_on_the_first_start_only_and_again_from_the_options),
        cmocka_unit_test(the_first_screen_leads_to_the_accessibility_page),
        cmocka_unit_test(with_no_tide_the_next_life_has_a_clock_that_is_only_for_the_bonus),
        cmocka_unit_test(a_prompt_names_the_binding_of_the_device_used_last),
        cmocka_unit_test(half_the_game_speed_gives_half_the_ticks),
        cmocka_unit_test(a_held_pad_repeats_in_a_menu_and_prompts_follow_the_device_used_last),
        cmocka_unit_test(the_space_that_resumes_does_not_beam_though_it_is_held),
        cmocka_unit_test(a_paused_game_is_drawn_only_when_its_picture_changes),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
