// Keeps the renderer at the quality and scale that the settings, or the governor, ask for.
#include <limits.h>
#include <stdlib.h>

#include "ui/screen.h"
#include "os/log.h"

// False while the old quality is still drawn with.
static bool change_quality(App *app, Quality quality) {
    // A program can take a frame's time to build, and a quality has some 25 of them.
    bool in_play = app->visit.screen->moves_run;
    Error error = {0};
    if (render_change_quality(app->renderer, quality, in_play ? 1 : INT_MAX, &error)) {
        app->devices.render.quality = quality;
        if (!in_play) app->world_drawn = false; // which warms the new programs up
        return true;
    }
    if (error_is_set(&error)) {
        warn("%s", error.message);
        app->settings.auto_quality = false;
        app->settings.quality = app->devices.render.quality;
    }
    return false;
}

static QualityChoice wanted(const App *app) {
    if (app->settings.auto_quality) return auto_quality_choice(&app->governor);
    return (QualityChoice){app->settings.quality, app->settings.render_scale};
}

bool picture_connect(App *app, Error *error) {
    if (!app->devices.suggest_quality) {
        app->settings.auto_quality = false;
        app->settings.quality = app->devices.render.quality;
    }
    app->governor = auto_quality_start(render_is_software(), 0);
    app->devices.render.quality = wanted(app).quality;
    app->renderer = render_create(app->devices.render, error);
    return app->renderer != NULL;
}

void app_set_refresh_rate(App *app, int refresh_hz) { app->devices.refresh_hz = refresh_hz; }

// 0 where the platform leaves the pace to something that does not tell it.
static float frame_period_s(const App *app) {
    if (!app->devices.paces_frames) return 0;
    return (float)pace_period_s((PaceFacts){.refresh_hz = app->devices.refresh_hz,
                                            .frame_cap_hz = app->settings.frame_cap_hz,
                                            .no_vsync = !app->settings.vsync});
}

// In menus the loop dozes, a desktop may hold back a window that is behind others, and building
// programs takes time: such frames are long for no fault of the picture's.
static bool frame_shows_speed(const App *app, float elapsed_s) {
    return app->visit.screen->moves_run && !app->input.unfocused && elapsed_s > 0 &&
           wanted(app).quality == app->devices.render.quality;
}

void picture_frame(App *app, float elapsed_s, int height_px) {
    if (!app->renderer) return;
    // What was learnt in a window says little of the full screen.
    if (abs(height_px - app->governed_height_px) > app->governed_height_px / 4) {
        app->governor = auto_quality_start(app->governor.software, height_px);
        app->governed_height_px = height_px;
    }
    if (app->settings.auto_quality && frame_shows_speed(app, elapsed_s))
        auto_quality_frame(&app->governor, elapsed_s, frame_period_s(app));
    else
        auto_quality_ignore_frame(&app->governor);
    QualityChoice choice = wanted(app);
    if (choice.quality == app->devices.render.quality || change_quality(app, choice.quality))
        render_set_scale(app->renderer, choice.render_scale);
}
