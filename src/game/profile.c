// Joins the autosave to the game: what the player is told of it, and importing and exporting.
#include "profile/export.h"
#include "ui/screen.h"
#include "profile/settings/settings_file.h"

// Whatever was laid out from the progress may be out of date.
static void take_up_progress(App *app) {
    app->lessons_learnt |= app->progress.lessons;
    if (app->progress_shown == app->progress.revision) return;
    app->progress_shown = app->progress.revision;
    outing_take_up_progress(app);
    if (app->visit.screen == &TITLE_SCREEN) app_go(app, &TITLE_SCREEN);
}

void app_tell_of_saves(App *app) {
    for (SaveReport report; autosave_next_report(&app->autosave, &report);)
        if (report.is_good)
            app_tell(app, TR_FILL(report.english,
                                  app->desc.in_browser ? EXPORT_NAME : report.detail.message)
                              .text);
        else
            app_report(app, report.english, report.detail.message);
}

bool app_save_is_due(App *app, float elapsed_s) {
    progress_add_lessons(&app->progress, app->lessons_learnt);
    bool due = autosave_frame(&app->autosave, elapsed_s, app->visit.menu.dragging);
    app_tell_of_saves(app);
    take_up_progress(app);
    return due;
}

void app_save_in_background(App *app) { autosave_in_background(&app->autosave); }

void app_save_now(App *app) {
    autosave_now(&app->autosave);
    app_tell_of_saves(app);
}

void app_save_record(App *app) {
    const Run *run = app->run;
    if (!run || !run->desc.record_path) return;
    Arena scratch = {0};
    autosave_write(&app->autosave, WRITE_RECORDING, run->desc.record_path,
                   recorder_bytes(run->recorder, &scratch));
    arena_free(&scratch);
}

void app_export(App *app, const char *path) {
    autosave_write(&app->autosave, WRITE_EXPORT, path, (Bytes){0});
}

static void take_imported_settings(App *app) {
    app->settings = app->imported_settings;
    app_apply_settings(app);
}

bool app_import(App *app, const char *path, Error *error) {
    Settings settings = app->settings;
    if (!autosave_import(&app->autosave, path, &settings, error)) return false;
    take_up_progress(app);
    app_tell(app, tr("The progress has been imported."));
    app->imported_settings = settings;
    if (settings_differ(&settings, &app->settings))
        app_ask(app, (Question){TR_LATER("Take its settings too?"),
                                TR_LATER("The file has other options and keys than yours. Its "
                                         "progress is in, whichever you choose."),
                                TR_LATER("Take its settings"), TR_LATER("Keep my settings"),
                                take_imported_settings});
    return true;
}
