// overdue screen: one of the game's screens as a picture, with no display.
#include <stdio.h>
#include <string.h>

#include "app/preview.h"
#include "cli/options.h"
#include "platform/window.h"

static bool photograph(Call *call, App *app, Graphics graphics, const char *path) {
    graphics.render.off_screen = true;
    if (!app_connect(app, &(AppDevices){.render = graphics.render, .silent = true}, &call->error))
        return false;
    app_frame(app, 0, graphics.width_px, graphics.height_px);
    Image image = app_read_pixels(app, &call->arena);
    return image_save_png(path, &image, &call->error);
}

static int run(Call *call) {
    if (strcmp(call->operand, "list") == 0) {
        for (int i = 0; preview_name(i); i++) puts(preview_name(i));
        return STATUS_DONE;
    }
    const char *path = call_option(call, "-o");
    if (!path) error_set(&call->error, "screen needs a file to write: -o F.png");
    Graphics graphics;
    if (!path || !call_graphics(call, &graphics)) return STATUS_BAD_INPUT;
    App *app = preview_create(call->operand, call_option(call, "--level"), &call->error);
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
     GRAPHICS_OPTIONS},
    run,
};
