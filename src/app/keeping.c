#include "app/keeping.h"

#include "app/progress_file.h"
#include "app/screen.h"
#include "app/settings_file.h"
#include "os/file.h"
#include "os/log.h"
#include "save/folders.h"

// So that holding a key down on a slider makes one save, and not thirty a second.
#define SETTLE_S 0.4f

static void save_settings(App *app) {
    Keeping *keeping = &app->keeping;
    Error error = {0};
    keeping->tried = app->settings;
    keeping->changed_for_s = 0;
    if (!settings_save(&keeping->saved, &app->settings, keeping->settings_path, &error)) {
        app_report(app, TR_LATER("Your settings could not be saved."), error.message);
        return;
    }
    keeping->saved = app->settings;
    keeping->stored = true;
}

void keeping_save_progress(App *app) {
    Keeping *keeping = &app->keeping;
    if (!keeping->progress_path) return;
    Error error = {0};
    app->progress.lessons |= app->lessons_learnt;
    keeping->progress_unsaved = !progress_save(&app->progress, keeping->progress_path, &error);
    if (keeping->progress_unsaved)
        app_report(app, TR_LATER("Your progress could not be saved."), error.message);
    else
        keeping->stored = true;
}

// Gives true if the file is damaged, and should be written again at once.
static bool read_file(App *app, Arena *arena, const SaveFormat *format, const char *path,
                      Ini *out) {
    static const char *const SENTENCES[] = {
        [SAVE_RESTORED] = TR_LATER("A saved file was damaged, so its backup was used."),
        [SAVE_LOST] =
            TR_LATER("A saved file was damaged and has no backup. It has been set aside."),
        [SAVE_NEWER] = TR_LATER("A saved file is from a newer Overdue, and will be left as it is."),
        [SAVE_UNREADABLE] = TR_LATER("A saved file cannot be read, and will be left as it is."),
    };
    Error why = {0};
    SaveState state = save_file_read(arena, format, path, out, &why);
    if (state != SAVE_READ) app_report(app, SENTENCES[state], why.message);
    return state == SAVE_RESTORED || state == SAVE_LOST;
}

static void take_settings(App *app, const Ini *ini) {
    Complaints complaints = {0};
    settings_read(&app->settings, ini, &complaints);
    if (complaints.count > 0)
        app_report(app, TR_LATER("A setting was ignored."), complaints.items[0]);
    for (uint32_t i = 1; i < complaints.count; i++) warn("%s", complaints.items[i]);
}

static void take_progress(App *app, const Ini *ini) {
    progress_read(&app->progress, ini, &(Error){0});
    app->lessons_learnt |= app->progress.lessons;
}

void keeping_load(App *app) {
    Keeping *keeping = &app->keeping;
    Arena scratch = {0};
    Ini ini;
    if (app->desc.config_folder) {
        keeping->settings_path =
            arena_format(&app->arena, "%s/settings.ini", app->desc.config_folder);
        bool damaged = read_file(app, &scratch, &SETTINGS_FORMAT, keeping->settings_path, &ini);
        take_settings(app, &ini);
        keeping->saved = keeping->tried = app->settings;
        if (damaged) save_settings(app);
    }
    if (app->desc.data_folder) {
        keeping->progress_path =
            arena_format(&app->arena, "%s/progress.ini", app->desc.data_folder);
        bool damaged = read_file(app, &scratch, &PROGRESS_FORMAT, keeping->progress_path, &ini);
        take_progress(app, &ini);
        if (damaged) keeping_save_progress(app);
    }
    arena_free(&scratch);
}

void keeping_overlook_changes(App *app) { app->keeping.saved = app->keeping.tried = app->settings; }

void keeping_frame(App *app, float elapsed_s) {
    Keeping *keeping = &app->keeping;
    if (!keeping->settings_path || !settings_differ(&keeping->tried, &app->settings)) return;
    keeping->changed_for_s += elapsed_s;
    if (keeping->changed_for_s >= SETTLE_S && !app->visit.menu.dragging) save_settings(app);
}

void keeping_flush(App *app) {
    const Keeping *keeping = &app->keeping;
    if (keeping->settings_path && settings_differ(&keeping->saved, &app->settings))
        save_settings(app);
    if (keeping->progress_unsaved || app->lessons_learnt & ~app->progress.lessons)
        keeping_save_progress(app);
}

const char *keeping_replay_path(const App *app, Arena *arena, const char *level,
                                Difficulty difficulty) {
    if (!app->desc.data_folder) return NULL;
    return arena_format(arena, "%s/replays/%s.%s.ovr", app->desc.data_folder, level,
                        DIFFICULTY_NAMES[difficulty]);
}

void keeping_save_best_run(App *app, const char *level) {
    const Run *run = app->run;
    Arena scratch = {0};
    Error error = {0};
    const char *path = keeping_replay_path(app, &scratch, level, run->desc.options.difficulty);
    if (path && !(folder_make_for(path, &error) && recorder_save(run->recorder, path, &error)))
        app_report(app, TR_LATER("The replay of this run could not be saved."), error.message);
    arena_free(&scratch);
}

Bytes app_export(App *app, Arena *arena) {
    Ini ini = save_file_blank(arena, &PROGRESS_FORMAT, "export");
    app->progress.lessons |= app->lessons_learnt;
    progress_write(&app->progress, &ini);
    settings_write(NULL, &app->settings, &ini);
    return save_file_bytes(&PROGRESS_FORMAT, &ini);
}

bool keeping_import(App *app, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    Ini ini;
    bool whole = file_read(&scratch, path, &bytes, error) &&
                 save_file_parse(&scratch, &PROGRESS_FORMAT, path, bytes, &ini, error);
    if (whole) {
        Progress *progress = &app->progress;
        int32_t chapter = progress->chapter;
        Shift shift = progress->shift;
        take_progress(app, &ini);
        take_settings(app, &ini);
        app_apply_settings(app);
        // An older export must not set the player back.
        progress_set_chapter(progress, max_int(chapter, progress->chapter));
        progress_set_shift(progress, shift.seed ? shift : progress->shift);
        app->journal_is_story = false;
        app->keeping.progress_unsaved = true;
        keeping_flush(app);
    }
    arena_free(&scratch);
    return whole;
}
