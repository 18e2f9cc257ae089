#include "game/display.h"

#include <limits.h>
#include <stdlib.h>

#include "os/log.h"

static QualityChoice wanted(const Display *display, const Settings *settings) {
    if (settings->auto_quality) return auto_quality_choice(&display->auto_quality);
    return (QualityChoice){settings->quality, settings->render_scale};
}

bool display_reconnect(Display *display, const Devices *devices, Error *error) {
    RenderOptions options = devices->render;
    options.quality = display->quality;
    display->renderer = render_create(options, error);
    display->is_warm = false;
    display->picture_hash = 0; // the window is blank, though nothing may have changed
    return display->renderer != NULL;
}

bool display_connect(Display *display, const Devices *devices, Settings *settings, Error *error) {
    if (!devices->suggest_quality) {
        settings->auto_quality = false;
        settings->quality = devices->render.quality;
    }
    display->auto_quality = auto_quality_start(render_is_software(), 0);
    display->quality = wanted(display, settings).quality;
    return display_reconnect(display, devices, error);
}

void display_disconnect(Display *display) {
    if (display->renderer) render_destroy(display->renderer);
    display->renderer = NULL;
}

void display_new_level(Display *display) {
    if (display->renderer) render_forget_resources(display->renderer);
    auto_quality_new_level(&display->auto_quality);
    display->is_warm = false;
}

// False while the old quality is still drawn with.
static bool change_quality(Display *display, Settings *settings, Quality quality, bool in_play) {
    // A program can take a frame's time to build, and a quality has some 25 of them.
    Error error = {0};
    if (render_change_quality(display->renderer, quality, in_play ? 1 : INT_MAX, &error)) {
        display->quality = quality;
        display->is_warm &= in_play;
        return true;
    }
    if (error_is_set(&error)) {
        warn("%s", error.message);
        settings->auto_quality = false;
        settings->quality = display->quality;
    }
    return false;
}

// 0 where the platform leaves the pace to something that does not tell it.
static float frame_period_s(const Devices *devices, const Settings *settings) {
    if (!devices->paces_frames) return 0;
    return (float)pace_period_s((PaceFacts){.refresh_hz = devices->refresh_hz,
                                            .frame_cap_hz = settings->frame_cap_hz,
                                            .no_vsync = !settings->vsync});
}

void display_begin_frame(Display *display, const Devices *devices, Settings *settings,
                         DisplayFrame frame) {
    if (!display->renderer) return;
    AutoQuality *auto_quality = &display->auto_quality;
    // What was learnt in a window says little of the full screen.
    if (abs(frame.height_px - display->auto_height_px) > display->auto_height_px / 4) {
        *auto_quality = auto_quality_start(auto_quality->software, frame.height_px);
        display->auto_height_px = frame.height_px;
    }
    // In menus the loop dozes, a desktop may hold back a window that is behind others, and building
    // programs takes time: such frames are long for no fault of the picture's.
    bool shows_speed = frame.in_play && frame.focused && frame.elapsed_s > 0 &&
                       wanted(display, settings).quality == display->quality;
    if (settings->auto_quality && shows_speed)
        auto_quality_frame(auto_quality, frame.elapsed_s, frame_period_s(devices, settings));
    else
        auto_quality_ignore_frame(auto_quality);
    QualityChoice choice = wanted(display, settings);
    if (choice.quality == display->quality ||
        change_quality(display, settings, choice.quality, frame.in_play))
        render_set_scale(display->renderer, choice.render_scale);
}

static uint64_t hashed(uint64_t hash, const void *data, size_t size) {
    return bytes_hash(hash, (Bytes){data, size});
}

// The world is a function of the run's moment and the settings, and all else is on the overlay.
static uint64_t picture_hash(const Scene *scene, const Settings *settings) {
    uint64_t hash = hashed(BYTES_HASH_START, &scene->width_px, sizeof scene->width_px);
    hash = hashed(hash, &scene->height_px, sizeof scene->height_px);
    if (scene->has_world) hash = hashed(hash, &scene->time_s, sizeof scene->time_s);
    hash = hashed(hash, settings, sizeof *settings);
    return hashed(hash, scene->overlay.corners,
                  scene->overlay.quad_count * sizeof scene->overlay.corners[0]);
}

bool display_draw(Display *display, const Scene *scene, const Settings *settings) {
    if (auto_quality_skips_frame(&display->auto_quality)) return false;
    uint64_t before = display->picture_hash;
    display->picture_hash = display->drawing == DRAW_CHANGES ? picture_hash(scene, settings) : 0;
    bool draws = display->drawing == DRAW_ALWAYS ||
                 (display->drawing == DRAW_CHANGES && display->picture_hash != before);
    if (draws && display->renderer) render_frame(display->renderer, scene);
    return draws;
}
