#include "game/hot_reload.h"

#include "ui/widgets/widgets.h"
#include "assets/mods/mods.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "os/log.h"

#define LOOK_EVERY_S 0.25f
#define LOADING_S_PER_FRAME 0.05

static uint64_t stamp_now(const Reload *reload, const SearchPath *search) {
    uint64_t stamp = mod_stamp(mods_entered(search));
    for (uint32_t i = 0; i < reload->files.count; i++)
        stamp = stamp * 31 + file_stamp(reload->files.items[i]);
    if (!error_is_set(&reload->error)) return stamp;
    // The cure may be a tileset that has yet to be put there.
    Arena scratch = {0};
    stamp += file_stamp(path_beside(&scratch, reload->files.items[0], "."));
    arena_free(&scratch);
    return stamp;
}

void reload_free(Reload *reload) {
    run_close(reload->next);
    arena_free(&reload->arena);
    *reload = (Reload){0};
}

// Finds what the level is made of now, and whether it can be read.
static void read_level(Reload *reload, const SearchPath *search, const char *name) {
    reload_free(reload);
    LevelNotes notes;
    level_load_noting(&reload->arena, search, name, &(Level){0}, &notes, &reload->error);
    reload->files = notes.files;
    if (notes.files.count == 0)
        *ARRAY_PUSH(&reload->arena, &reload->files) = arena_format(&reload->arena, "%s", name);
    reload->warning = notes.warnings.count > 0 ? notes.warnings.items[0] : NULL;
    reload->stamp = reload->stamp_seen = stamp_now(reload, search);
}

void reload_follow(App *app) {
    const Run *run = app->run;
    reload_free(&app->reload);
    if (run && run->desc.kind == RUN_PLAYED && !app->desc.in_browser &&
        campaign_index(run->desc.name) == NOT_IN_CAMPAIGN && !generate_is_name(run->desc.name))
        read_level(&app->reload, app->desc.search, run->desc.name);
}

static void begin_loading(App *app) {
    Reload *reload = &app->reload;
    read_level(reload, app->desc.search, app->run->desc.name);
    if (!error_is_set(&reload->error))
        reload->next = app_open_run(app, app->run->desc, &reload->error);
    if (!reload->next) warn("%s", reload->error.message);
}

static void take_over(App *app) {
    Reload *reload = &app->reload;
    const Screen *screen = app->visit.screen;
    const Snapshot *now = &app->run->now;
    bool keeps_place = now->outcome == OUTCOME_PLAYING, debug = app->debug;
    Vec2 at_m = snapshot_player(now)->at_m;
    Controls controls = app->controls;

    app_swap_run(app, reload->next, (GameMode){0});
    reload->next = NULL;
    app->outing.record[0] = '\0';
    app->debug |= debug;
    if (keeps_place) {
        run_restart_at(app->run, at_m, controls.yaw_rad);
        app->controls = controls;
    } else {
        run_restart(app->run);
    }
    // Any other screen may be showing something of the level that has gone.
    if (screen != &PLAY_SCREEN && screen != &PAUSE_SCREEN) app_go(app, &PAUSE_SCREEN);
    app->notices = (Notices){0};
    notices_add(&app->notices, TR_LATER("The level has been reloaded."),
                reload->warning ? reload->warning : "");
}

static bool load_some(App *app) {
    double (*clock_s)(void) = app->devices.clock_s;
    double deadline_s = clock_s ? clock_s() + LOADING_S_PER_FRAME : 0;
    while (!run_load_step(app->reload.next))
        if (!clock_s || clock_s() >= deadline_s) return false;
    return true;
}

void reload_frame(App *app, float elapsed_s) {
    Reload *reload = &app->reload;
    const Screen *screen = app->visit.screen;
    if (reload->files.count == 0 || screen == &LEVEL_CARD_SCREEN || screen == &OPTIONS_SCREEN ||
        screen == &CALIBRATION_SCREEN)
        return;
    if (reload->next) {
        if (load_some(app)) take_over(app);
        return;
    }
    reload->since_look_s += elapsed_s;
    if (reload->since_look_s < LOOK_EVERY_S) return;
    reload->since_look_s = 0;
    // A file that is still being written changes from one look to the next.
    uint64_t stamp = stamp_now(reload, app->desc.search);
    bool settled = stamp == reload->stamp_seen;
    reload->stamp_seen = stamp;
    if (settled && stamp != reload->stamp) begin_loading(app);
}

void reload_draw(const App *app, const Canvas *canvas) {
    const Reload *reload = &app->reload;
    if (reload->next) {
        Rect bar = rect_around((Vec2){CANVAS_WIDTH / 2.0f, canvas->window.y + 12}, 220, 3);
        draw_progress(canvas, bar, reload->next->loaded);
    }
    if (!error_is_set(&reload->error)) return;
    // Narrow enough to leave the HUD's corners in view.
    const char *news = tr("This save cannot be read, so the last good level goes on.");
    TextStyle heading = {FACE_BOOK, 24, COLOUR_RED_INK, ALIGN_CENTRE, .leading_em = 1.1f};
    TextStyle style = {FACE_LABEL, 17, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.3f};
    Rect top = {-330, 16, 660, 80};
    Rect words = {top.x, 22 + text_paragraph_extent(canvas, top, news, heading).y, top.width, 160};
    float height =
        words.y + text_paragraph_extent(canvas, words, reload->error.message, style).y + 18;
    Canvas slip = canvas_at(canvas, (Vec2){CANVAS_WIDTH / 2.0f, canvas->window.y + 14}, 0, 1);
    draw_slip(&slip, (Rect){-356, 0, 712, height}, (Rgba8){255, 226, 214, 255});
    text_paragraph(&slip, top, news, heading);
    text_paragraph(&slip, words, reload->error.message, style);
}
