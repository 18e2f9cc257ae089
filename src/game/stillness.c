// Tells a frame that would look just like the last one, so that a paused game need not be drawn.
#include "ui/screen.h"

// FNV-1a
static uint64_t hashed(uint64_t hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001b3;
    return hash;
}

// The world is a function of the run's moment and the settings, and all else is on the overlay.
static uint64_t picture_hash(const App *app) {
    const Scene *scene = &app->scene;
    uint64_t hash = hashed(0xcbf29ce484222325, &scene->width_px, sizeof scene->width_px);
    hash = hashed(hash, &scene->height_px, sizeof scene->height_px);
    if (scene->has_world) hash = hashed(hash, &scene->time_s, sizeof scene->time_s);
    hash = hashed(hash, &app->settings, sizeof app->settings);
    return hashed(hash, scene->overlay.corners,
                  scene->overlay.quad_count * sizeof scene->overlay.corners[0]);
}

void app_set_drawing(App *app, Drawing drawing) { app->drawing = drawing; }

bool stillness_wants_drawing(App *app) {
    if (auto_quality_skips_frame(&app->governor)) return false;
    uint64_t before = app->picture_hash;
    app->picture_hash = app->drawing == DRAW_CHANGES ? picture_hash(app) : 0;
    return app->drawing == DRAW_ALWAYS ||
           (app->drawing == DRAW_CHANGES && app->picture_hash != before);
}
