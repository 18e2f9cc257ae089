#include "tools/cli/studio.h"

#include <string.h>

bool studio_open(Studio *studio, Call *call, bool off_screen) {
    Graphics *graphics = &studio->graphics;
    if (off_screen && !call_option(call, "-o"))
        return FAIL(&call->error, "%s needs -o and the picture to write", call->command->name);
    if (!call_graphics(call, graphics) ||
        !window_open(&studio->window,
                     (WindowOptions){graphics->width_px, graphics->height_px, off_screen},
                     &call->error))
        return false;
    graphics->render.off_screen = off_screen;
    studio->renderer = render_create(graphics->render, &call->error);
    if (!studio->renderer) window_close(&studio->window);
    return studio->renderer != NULL;
}

void studio_close(Studio *studio) {
    render_destroy(studio->renderer);
    window_close(&studio->window);
}

bool studio_save(Studio *studio, Call *call, const Scene *scene, int number) {
    Arena scratch = {0};
    const char *path = call_option(call, "-o");
    if (number > 0) {
        size_t length = strlen(path);
        if (length > 4 && strcmp(path + length - 4, ".png") == 0) length -= 4;
        path = arena_format(&scratch, "%.*s-%03d.png", (int)length, path, number);
    }
    render_frame(studio->renderer, scene);
    Image image = render_read_pixels(studio->renderer, &scratch);
    bool saved = image_save_png(path, &image, &call->error);
    arena_free(&scratch);
    return saved;
}
