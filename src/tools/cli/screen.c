// overdue screen: one of the game's screens as a picture, with no display.
#include <stdio.h>
#include <string.h>

#include "assets/mods/mods.h"
#include "os/log.h"
#include "platform/sdl/window.h"
#include "tools/cli/options.h"
#include "tools/preview/preview.h"

static bool photograph(Call *call, App *app, Graphics graphics, const char *path) {
    graphics.render.off_screen = true;
    if (!app_connect(app, &(Devices){.render = graphics.render, .silent = true}, &call->error))
        return false;
    app_frame(app, 0, graphics.width_px, graphics.height_px);
    Image image = app_read_pixels(app, &call->arena);
    return image_save_png(path, &image, &call->error);
}

static bool read_comfort(Call *call, Comfort *comfort) {
    static const char *const SIZES[] = {"1", "1.1", "1.2", "1.3", "1.4"};
    int tenths = 0;
    if (!call_choice(call, "--text-size", SIZES, COUNT_OF(SIZES), &tenths)) return false;
    *comfort = DEFAULT_COMFORT;
    comfort->text_size = 1 + (float)tenths / 10;
    comfort->captions = call_option(call, "--captions");
    comfort->high_contrast = call_option(call, "--high-contrast");
    comfort->centre_dot = call_option(call, "--centre-dot");
    return true;
}

// The game falls back on English without a word, which here would hide a slip of the finger.
static bool check_language(Call *call, const char *code) {
    if (!code || strcmp(code, "en") == 0) return true;
    const char *name = arena_format(&call->arena, "languages/%s.po", code);
    return file_exists(data_path(&call->arena, call->search, name)) ||
           FAIL(&call->error, "--language: there is no %s", name);
}

static int run(Call *call) {
    if (strcmp(call->operand, "list") == 0) {
        for (int i = 0; preview_name(i); i++) print_line("%s", preview_name(i));
        return STATUS_DONE;
    }
    const char *path = call_option(call, "-o");
    if (!path) error_set(&call->error, "screen needs a file to write: -o F.png");
    Graphics graphics;
    if (!path || !call_graphics(call, &graphics)) return STATUS_BAD_INPUT;
    Comfort comfort;
    PreviewDesc desc = {call->operand, call_option(call, "--level"),
                        call_option(call, "--language"), &comfort};
    if (!read_comfort(call, &comfort) || !check_language(call, desc.language))
        return STATUS_BAD_INPUT;
    desc.by_touch = call_option(call, "--touch");
    desc.search = call->search;
    App *app = preview_create(desc, &call->error);
    if (!app) return STATUS_BAD_INPUT;

    Window window;
    bool opened = window_open(&window, (WindowOptions){.off_screen = true}, &call->error);
    bool saved = opened && photograph(call, app, graphics, path);
    bool finished = app_destroy(app, &call->error);
    if (opened) window_close(&window);
    return saved && finished ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Subcommand SCREEN_COMMAND = {
    "screen",
    "NAME",
    "Draw one of the game's screens, off screen. The name 'list' prints all the others.",
    {{"-o", "F.png", "where to write it"},
     {"--level", "LEVEL", "the level behind it, in place of the usual one"},
     {"--language", "CODE", "such as de; English unless given"},
     {"--text-size", "S", "1, 1.1, 1.2, 1.3 or 1.4"},
     {"--captions", NULL, "for sounds"},
     {"--high-contrast", NULL, "outlines, and solid backings"},
     {"--centre-dot", NULL, "the steady one"},
     {"--touch", NULL, "laid out for a touch screen"},
     GRAPHICS_OPTIONS},
    run,
};
