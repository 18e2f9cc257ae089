// The game is killed at each step of saving a win, and each of those steps is made to fail. The
// linker sends the calls below through this file; see tests/CMakeLists.txt.
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "os/lock.h"
#include "profile/progress/progress_file.h"
#include "profile/progress/replay_store.h"
#include "support/game_rig.h"
#include "support/random_progress.h"

typedef enum { FAULT_NONE, FAULT_KILL, FAULT_ONCE, FAULT_FROM_THEN_ON } Fault;
static Fault fault;
static int steps_to_fault;
static pthread_t main_thread;
static atomic_int main_syncs, other_syncs;

static bool step_fails(void) {
    if (fault == FAULT_NONE || steps_to_fault-- > 0) return false;
    if (fault == FAULT_KILL) raise(SIGKILL);
    if (fault == FAULT_ONCE && steps_to_fault < -1) return false;
    errno = ENOSPC;
    return true;
}

#define WRAP(Result, name, parameters)                                                             \
    Result real_##name parameters __asm__("__real_" #name);                                        \
    Result wrapped_##name parameters __asm__("__wrap_" #name);                                     \
    Result wrapped_##name parameters

WRAP(FILE *, fopen, (const char *path, const char *mode)) {
    return mode[0] == 'w' && step_fails() ? NULL : real_fopen(path, mode);
}

// Half of it reaches the disk first, as when that fills.
WRAP(size_t, fwrite, (const void *data, size_t size, size_t count, FILE *file)) {
    size_t half = real_fwrite(data, size, count / 2, file);
    if (file != stderr && (fflush(file) != 0 || step_fails())) return half;
    return half + real_fwrite((const char *)data + size * half, size, count - half, file);
}

// A power cut cannot be had here, so the wait for the disk is saved.
WRAP(int, fsync, (int file)) {
    (void)file;
    atomic_fetch_add(pthread_equal(pthread_self(), main_thread) ? &main_syncs : &other_syncs, 1);
    return step_fails() ? -1 : 0;
}

WRAP(int, fclose, (FILE * file)) {
    int closed = real_fclose(file);
    return step_fails() ? EOF : closed;
}

WRAP(int, rename, (const char *from, const char *to)) {
    return step_fails() ? -1 : real_rename(from, to);
}

WRAP(int, mkdir, (const char *path, mode_t mode)) {
    return step_fails() ? -1 : real_mkdir(path, mode);
}

enum { EXIT_UNTOUCHED = 10, EXIT_TOLD, EXIT_NOT_TOLD };

// In a copy of this process, so that each attempt begins from the same moment.
static int win_with_fault(App *app, Fault kind, int step) {
    pid_t game = fork();
    if (game == 0) {
        close(STDERR_FILENO);
        dup(STDIN_FILENO);
        fault = kind;
        steps_to_fault = step;
        rig_wait_for(app, &RESULTS_SCREEN);
        _exit(steps_to_fault >= 0  ? EXIT_UNTOUCHED
              : app->notices.count ? EXIT_TOLD
                                   : EXIT_NOT_TOLD);
    }
    int status;
    assert_int_equal(waitpid(game, &status, 0), game);
    return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

// The progress before has library-1 won, and the progress after has library-2 as well.
static bool next_start_has_the_win(bool needs_replay) {
    App *app = rig_start_at_home("home", NULL);
    rig_frame(app); // finishes a save that was cut short
    const Progress *progress = &app->profile.progress;
    const Record *record = progress_record(progress, "library-2", DIFFICULTY_NORMAL);
    assert_int_equal(app->notices.count, 0);
    assert_non_null(progress_record(progress, "library-1", DIFFICULTY_NORMAL));
    assert_int_equal(progress->pages.count, 2);
    assert_int_equal(progress_next_chapter(progress), record ? 2 : 1);
    assert_int_equal(progress->open[2], record != NULL);
    const char *replay_path =
        autosave_replay_path(&app->profile.autosave, files_arena(), &(Record){"library-2"});
    Replay replay;
    if (file_exists(replay_path))
        assert_true(replay_load(files_arena(), replay_path, &replay, &(Error){0}));
    if (record && needs_replay) assert_true(file_exists(replay_path));
    remove(replay_path);
    rig_stop(app);
    return record != NULL;
}

TEST(whatever_step_of_a_save_is_killed_or_fails_the_next_start_has_the_old_or_the_new) {
    App *app = rig_start_at_home("home", "library-1");
    rig_run_the_errand(app);
    app_start_level(app, "library-2");
    input_key(app_input(app), KEY_W, true);
    rig_wait_for(app, &CLUE_SCREEN);
    rig_tap(app, KEY_ENTER);
    rig_wait_for(app, &SECRET_SCREEN);
    rig_tap(app, KEY_ENTER);
    Bytes before;
    assert_true(file_read(files_arena(), files_path("home/progress.ini"), &before, &(Error){0}));

    for (Fault kind = FAULT_KILL; kind <= FAULT_FROM_THEN_ON; kind++) {
        int olds = 0, news = 0;
        for (int step = 0, ending = 0; ending != EXIT_UNTOUCHED; step++) {
            files_write_bytes("home/progress.ini", before);
            files_write_bytes("home/progress.ini.bak", before);
            ending = win_with_fault(app, kind, step);
            bool won = next_start_has_the_win(kind == FAULT_KILL);
            *(won ? &news : &olds) += 1;
            if (ending == EXIT_UNTOUCHED)
                assert_true(won);
            else if (kind == FAULT_KILL)
                assert_int_equal(ending, SIGKILL);
            else if (!won)
                assert_int_equal(ending, EXIT_TOLD);
        }
        // Of the replay and the progress, either is enough to bring the win back.
        assert_true(news >= 5 && (kind == FAULT_ONCE ? olds == 0 : olds >= 5));
    }
    rig_stop(app);
}

TEST(what_could_not_be_saved_goes_into_the_next_save_that_works) {
    App *app = rig_start_at_home("full", "library-1");
    rig_catch_warnings();
    fault = FAULT_FROM_THEN_ON;
    steps_to_fault = 0;
    rig_run_the_errand(app);
    fault = FAULT_NONE;
    assert_mentions(rig_caught_warnings(), "No space left on device");
    assert_mentions(app->notices.items[0].english, "could not be saved.");
    rig_wait(app, 11); // it is tried again unasked
    const Record *record = progress_record(&app->profile.progress, "library-1", DIFFICULTY_NORMAL);
    assert_true(best_run_is_stored(files_path("full/replays"), record));
    rig_stop(app);

    app = rig_start_at_home("full", NULL);
    assert_int_equal(progress_next_chapter(&app->profile.progress), 1);
    assert_int_equal(app->profile.progress.pages.count, 1);
    rig_stop(app);
}

// Gives the process that holds the lock, until `*release` is closed.
static pid_t hold_lock(const char *path, int *release) {
    int held[2] = {0}, wanted[2] = {0};
    assert_true(pipe(held) == 0 && pipe(wanted) == 0);
    pid_t holder = fork();
    char word = 0;
    if (holder == 0) {
        close(wanted[1]);
        _exit(!file_lock(path, &(FileLock){0}, &(Error){0}) || write(held[1], &word, 1) != 1 ||
              read(wanted[0], &word, 1) != 0);
    }
    assert_int_equal(read(held[0], &word, 1), 1);
    *release = wanted[1];
    return holder;
}

static void frame_as_on_the_desktop(App *app) {
    if (app_frame(app, 0.1, CANVAS_WIDTH, CANVAS_HEIGHT).save) app_save_in_background(app);
}

TEST(no_frame_waits_for_a_lock_or_for_the_disk) {
    const char *home = files_path("busy");
    App *app = app_create(&(AppDesc){.level = "library-1",
                                     .record = files_path("busy.ovr"),
                                     .config_folder = home,
                                     .data_folder = home},
                          &(Error){0});
    rig_wait_for(app, &PLAY_SCREEN);
    assert_true(folder_make(home, 0700, &(Error){0}));
    int release;
    pid_t holder = hold_lock(files_path("busy/progress.ini"), &release);
    main_syncs = other_syncs = 0;
    app->profile.settings.controls.invert_y = true;
    input_key(app_input(app), KEY_W, true);
    for (int frame = 0; app->screens.top.screen != &RESULTS_SCREEN; frame++) {
        assert_true(frame < 1000);
        input_key(app_input(app), KEY_ENTER, frame % 2);
        frame_as_on_the_desktop(app);
    }
    assert_false(file_exists(files_path("busy/progress.ini")));
    close(release);
    assert_int_equal(waitpid(holder, NULL, 0), holder);
    while (!file_exists(files_path("busy/replays/library-1.normal.2.ovr")) ||
           app->profile.autosave.thread)
        frame_as_on_the_desktop(app);
    assert_true(main_syncs == 0 && other_syncs > 0);
    rig_stop(app);
}

// Two games on one folder, a third elsewhere, and what each has been told is safe.

enum { GAME_COUNT = 3, RUN_COUNT = 4, LEVEL_COUNT = 3 };

typedef struct {
    const char *home;
    Settings settings;
    Progress progress;
    Autosave autosave;
    int32_t wins[LEVEL_COUNT]; // the best score that it has a replay of
    Progress *safe;            // these two are of its folder
    int32_t *safe_wins;
} Game;

static void open_game(Game *game) {
    game->settings = settings_default();
    memset(game->wins, 0, sizeof game->wins);
    autosave_open(&game->autosave, game->home, game->home, &game->settings, &game->progress);
}

static void close_game(Game *game) {
    assert_true(autosave_close(&game->autosave, &(Error){0}));
    progress_free(&game->progress);
}

static void save(Game *game, Fault kind, int step) {
    fault = kind;
    steps_to_fault = step;
    autosave_now(&game->autosave);
    fault = FAULT_NONE;
    for (SaveReport report; autosave_next_report(&game->autosave, &report);)
        assert_true(report.is_good || kind != FAULT_NONE);
    if (game->autosave.failing) return;
    progress_merge(game->safe, &game->progress);
    for (int i = 0; i < LEVEL_COUNT; i++)
        game->safe_wins[i] = max_int(game->safe_wins[i], game->wins[i]);
}

static void kill_while_saving(Game *game, int step) {
    pid_t copy = fork();
    if (copy == 0) {
        save(game, FAULT_KILL, step);
        _exit(0);
    }
    assert_int_equal(waitpid(copy, NULL, 0), copy);
    // What it had only in memory dies with it.
    game->autosave.paths = (SavePaths){0};
    close_game(game);
    open_game(game);
}

static void assert_nothing_is_lost(const Game *game) {
    Progress on_disk = {0};
    Arena scratch = {0};
    Ini ini;
    assert_int_equal(save_file_read(&scratch, &PROGRESS_FORMAT, game->autosave.paths.progress, &ini,
                                    &(Error){0}),
                     SAVE_READ);
    assert_true(progress_read(&on_disk, &ini, &(Error){0}));
    assert_false(progress_merge(&on_disk, game->safe));
    progress_free(&on_disk);
    arena_free(&scratch);
}

typedef struct {
    Bytes replay;
    Record record;
} Win;

static void take_a_turn(Rng *rng, Game *game, const Win *wins, Paths *exports) {
    Win win = wins[rng_below(rng, RUN_COUNT)];
    uint32_t level = rng_below(rng, LEVEL_COUNT);
    snprintf(win.record.level, sizeof win.record.level, "%s", CAMPAIGN_NAMES[level]);
    int step = (int)rng_below(rng, 24);
    const char *path = files_path(arena_format(files_arena(), "random-%u.zip", exports->count));
    switch (rng_below(rng, 10)) {
    case 0:
    case 1:
        progress_add_record(&game->progress, win.record);
        autosave_write(&game->autosave, WRITE_BEST_RUN, best_run_name(files_arena(), &win.record),
                       win.replay);
        game->wins[level] = max_int(game->wins[level], win.record.score);
        break;
    case 2: save(game, FAULT_NONE, 0); break;
    case 3: save(game, FAULT_ONCE, step); break;
    case 4: save(game, FAULT_FROM_THEN_ON, step); break;
    case 5: kill_while_saving(game, step); break;
    case 6:
        autosave_write(&game->autosave, WRITE_EXPORT, path, (Bytes){0});
        save(game, FAULT_NONE, 0);
        *ARRAY_PUSH(files_arena(), exports) = path;
        break;
    case 7:
        if (exports->count > 0)
            assert_true(autosave_import(&game->autosave,
                                        exports->items[rng_below(rng, exports->count)],
                                        &(Settings){0}, &(Error){0}));
        break;
    default: earn_something(rng, &game->progress);
    }
}

static void assert_has_the_replays(const Game *game) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Record record = {.difficulty = DIFFICULTY_NORMAL, .score = game->safe_wins[i]};
        memcpy(record.level, CAMPAIGN_NAMES[i], strlen(CAMPAIGN_NAMES[i]));
        assert_true(record.score == 0 || best_run_is_stored(game->autosave.paths.replays, &record));
    }
}

TEST(a_random_run_of_two_games_imports_kills_and_failed_writes_loses_nothing) {
    Win wins[RUN_COUNT];
    App *app = rig_start(NULL, NULL);
    for (int i = 0; i < RUN_COUNT; i++) {
        int32_t ticks = rig_win(app, "library-1", 2 * (float)i);
        wins[i] = (Win){
            recorder_bytes(app->session.run->recorder, files_arena()),
            {"", DIFFICULTY_NORMAL, "An Errand", 3, app->session.run->now.score.total, ticks}};
    }
    rig_stop(app);

    for (uint64_t seed = 1; seed <= 12; seed++) {
        Rng rng = {seed};
        Progress safe[2] = {0};
        int32_t safe_wins[2][LEVEL_COUNT] = {0};
        Paths exports = {0};
        Game *games = ARENA_NEW(files_arena(), Game, GAME_COUNT);
        for (int i = 0; i < GAME_COUNT; i++) {
            games[i].home =
                files_path(arena_format(files_arena(), "random-%d-%d", (int)seed, i / 2));
            games[i].safe = &safe[i / 2];
            games[i].safe_wins = safe_wins[i / 2];
            open_game(&games[i]);
        }
        for (int turn = 0; turn < 100; turn++) {
            Game *game = &games[rng_below(&rng, GAME_COUNT)];
            take_a_turn(&rng, game, wins, &exports);
            assert_nothing_is_lost(game);
            assert_has_the_replays(game);
        }
        for (int i = 0; i < GAME_COUNT; i++) {
            save(&games[i], FAULT_NONE, 0);
            assert_false(games[i].autosave.failing);
            assert_nothing_is_lost(&games[i]);
            assert_has_the_replays(&games[i]);
            close_game(&games[i]);
        }
        assert_true(safe[0].records.count > 0 && exports.count > 0);
        progress_free(&safe[0]);
        progress_free(&safe[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            whatever_step_of_a_save_is_killed_or_fails_the_next_start_has_the_old_or_the_new),
        cmocka_unit_test(what_could_not_be_saved_goes_into_the_next_save_that_works),
        cmocka_unit_test(no_frame_waits_for_a_lock_or_for_the_disk),
        cmocka_unit_test(a_random_run_of_two_games_imports_kills_and_failed_writes_loses_nothing),
    };
    main_thread = pthread_self();
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
