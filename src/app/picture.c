// Keeps the renderer at the quality and scale that the settings, or the governor, ask for.
#include <stdlib.h>

#include "app/screen.h"
#include "os/log.h"

static void change_quality(App *app, Quality quality) {
    RenderOptions options = app->devices.render;
    options.quality = quality;
    Error error = {0};
    Renderer *renderer = render_create(options, &error);
    if (!renderer) {
        warn("%s", error.message);
        app->settings.auto_quality = false;
        app->settings.quality = app->devices.render.quality;
        return;
    }
    render_destroy(app->renderer);
    app->renderer = renderer;
    app->devices.render = options;
    app->world_drawn = false;
}

static PictureChoice wanted(const App *app) {
    if (app->settings.auto_quality) return governor_choice(&app->governor);
    return (PictureChoice){app->settings.quality, app->settings.render_scale};
}

bool picture_connect(App *app, Error *error) {
    if (!app->devices.suggest_quality) {
        app->settings.auto_quality = false;
        app->settings.quality = app->devices.render.quality;
    }
    app->governor = governor_start(render_is_software(), 0);
    app->devices.render.quality = wanted(app).quality;
    app->renderer = render_create(app->devices.render, error);
    return app->renderer != NULL;
}

void picture_frame(App *app, float elapsed_s, int height_px) {
    if (!app->renderer) return;
    // What was learnt in a window says little of the full screen.
    if (abs(height_px - app->governed_height_px) > app->governed_height_px / 4) {
        app->governor = governor_start(render_is_software(), height_px);
        app->governed_height_px = height_px;
    }
    // In menus the loop dozes, and frames are long for no fault of the picture's.
    int32_t cap_hz = app->settings.frame_cap_hz;
    if (app->settings.auto_quality && app->visit.screen->moves_run)
        governor_frame(&app->governor, elapsed_s, cap_hz > 0 ? 1 / (float)cap_hz : 0);
    PictureChoice choice = wanted(app);
    if (choice.quality != app->devices.render.quality) change_quality(app, choice.quality);
    render_set_scale(app->renderer, choice.render_scale);
}
