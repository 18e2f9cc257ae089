#include "support/game_rig.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "assets/mods/search_path.h"
#include "os/file.h"
#include "support/files.h"

static int real_stderr;

static const char *test_level(const char *name) {
    return test_source_path(files_arena(), arena_format(files_arena(), "tests/levels/%s", name));
}

static int link_to(const char *target, const char *relative) {
    return symlink(path_absolute(files_arena(), target), files_path(relative));
}

int rig_set_up(void **state) {
    if (files_set_up(state) != 0) return -1;
    int failed = mkdir(files_path("levels"), 0700);
    failed |= mkdir(files_path("cards"), 0700);
    failed |= link_to(data_own_path(files_arena(), "fonts"), "fonts");
    failed |= link_to(data_own_path(files_arena(), "ui"), "ui");
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        failed |= link_to(test_level("errand.tmx"),
                          arena_format(files_arena(), "levels/%s.tmx", CAMPAIGN_NAMES[i]));
    return failed | setenv("OVERDUE_DATA", files_path("."), 1);
}

static App *start(AppDesc desc) {
    const char *level = desc.level;
    if (level && strchr(level, '.')) desc.level = test_level(level);
    desc.options.seed = 1;
    Error error = {0};
    App *app = app_create(&desc, &error);
    assert_string_equal(error.message, "");
    // Frames of no length load the level without playing any of it.
    for (int i = 0; level && app->screens.top.screen != &PLAY_SCREEN; i++) {
        assert_true(i < 100000);
        app_frame(app, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    }
    return app;
}

App *rig_start(const char *level, const char *record) {
    return start((AppDesc){.level = level, .record = record});
}

App *rig_start_at_home(const char *folder, const char *level) {
    const char *home = files_path(folder);
    return start((AppDesc){.level = level, .config_folder = home, .data_folder = home});
}

void rig_stop(App *app) {
    Error error = {0};
    assert_true(app_destroy(app, &error));
}

static FrameResult frame_of(App *app, double length_s) {
    FrameResult wishes = app_frame(app, length_s, CANVAS_WIDTH, CANVAS_HEIGHT);
    if (wishes.save) app_save_now(app);
    return wishes;
}

FrameResult rig_frame(App *app) { return frame_of(app, 1.0 / TICKS_PER_S); }

static void long_frame(App *app) { frame_of(app, 0.1); }

void rig_wait(App *app, float seconds) {
    for (int i = 0; i < (int)(10 * seconds + 0.5f); i++) long_frame(app);
}

void rig_wait_for(App *app, const Screen *screen) {
    for (int i = 0; i < 1200 && app->screens.top.screen != screen; i++) long_frame(app);
    assert_ptr_equal(app->screens.top.screen, screen);
}

FrameResult rig_tap(App *app, Key key) {
    input_key(app_input(app), key, true);
    input_key(app_input(app), key, false);
    return rig_frame(app);
}

void rig_click(App *app, Vec2 at_px) {
    input_point(app_input(app), at_px);
    rig_tap(app, KEY_MOUSE_LEFT);
}

void rig_choose(App *app, const char *label) {
    const Menu *menu = &app->screens.top.menu;
    rig_wait(app, 0.5f);
    for (int i = 0; strcmp(menu->items[menu->focus].label, label) != 0; i++) {
        assert_true(i < menu->count);
        int before = menu->focus;
        rig_tap(app, KEY_DOWN);
        if (menu->focus == before) rig_tap(app, KEY_RIGHT);
    }
    rig_tap(app, KEY_ENTER);
}

void rig_run_the_errand(App *app) {
    input_key(app_input(app), KEY_W, true);
    rig_wait_for(app, &CLUE_SCREEN);
    rig_tap(app, KEY_ENTER);
    rig_wait_for(app, &SECRET_SCREEN);
    rig_tap(app, KEY_ENTER);
    bool is_last = campaign_index(app->session.run->desc.name) == EPILOGUE;
    rig_wait_for(app, is_last ? &ENDING_SCREEN : &RESULTS_SCREEN);
    input_key(app_input(app), KEY_W, false);
}

int32_t rig_win(App *app, const char *level, float dawdle_s) {
    app_start_level(app, level);
    app->screens.top.wait = (Timer){0};
    rig_wait_for(app, &PLAY_SCREEN);
    rig_wait(app, dawdle_s);
    rig_run_the_errand(app);
    return app->session.run->now.tick;
}

Vec2 rig_item(const App *app, const char *label) {
    const Menu *menu = &app->screens.top.menu;
    int i = 0;
    while (i < menu->count && strcmp(menu->items[i].label, label) != 0) i++;
    assert_true(i < menu->count);
    return rect_centre(menu->items[i].rect);
}

void rig_catch_warnings(void) {
    real_stderr = dup(STDERR_FILENO);
    int file = open(files_path("warnings"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    assert_true(real_stderr >= 0 && file >= 0);
    dup2(file, STDERR_FILENO);
    close(file);
}

const char *rig_caught_warnings(void) {
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    Bytes bytes;
    assert_true(file_read(files_arena(), files_path("warnings"), &bytes, &(Error){0}));
    return (const char *)bytes.data;
}

const ScreenContext *rig_context(App *app) {
    ScreenContext *context = ARENA_NEW(files_arena(), ScreenContext, 1);
    *context = app_screen_context(app, NULL);
    return context;
}
