// The game is killed at each step of saving a win, and each of those steps is made to fail. The
// linker sends the calls below through this file; see tests/CMakeLists.txt.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "support/game_rig.h"

typedef enum { FAULT_NONE, FAULT_KILL, FAULT_ONCE, FAULT_FROM_THEN_ON } Fault;
static Fault fault;
static int steps_to_fault;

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

WRAP(int, fsync, (int file)) { return step_fails() ? -1 : real_fsync(file); }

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
static bool next_start_has_the_win(void) {
    App *app = rig_start_at_home("home", NULL);
    const Progress *progress = &app->progress;
    bool won = progress_record(progress, "library-2", DIFFICULTY_NORMAL) != NULL;
    assert_int_equal(app->notices.count, 0);
    assert_non_null(progress_record(progress, "library-1", DIFFICULTY_NORMAL));
    assert_int_equal(progress->pages.count, 2);
    assert_int_equal(progress->chapter, won ? 3 : 2);
    assert_int_equal(progress->open[2], won);
    const char *replay_path =
        keeping_replay_path(app, files_arena(), "library-2", DIFFICULTY_NORMAL);
    Replay replay;
    if (file_exists(replay_path))
        assert_true(replay_load(files_arena(), replay_path, &replay, &(Error){0}));
    remove(replay_path);
    rig_stop(app);
    return won;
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
            bool won = next_start_has_the_win();
            *(won ? &news : &olds) += 1;
            if (ending == EXIT_UNTOUCHED)
                assert_true(won);
            else if (kind == FAULT_KILL)
                assert_int_equal(ending, SIGKILL);
            else if (!won)
                assert_int_equal(ending, EXIT_TOLD);
        }
        assert_true(olds >= 5 && news >= 5);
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
    assert_mentions(app->notices.items[0].english, "Your progress could not be saved.");
    rig_stop(app);

    app = rig_start_at_home("full", NULL);
    assert_int_equal(app->progress.chapter, 2);
    assert_int_equal(app->progress.pages.count, 1);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            whatever_step_of_a_save_is_killed_or_fails_the_next_start_has_the_old_or_the_new),
        cmocka_unit_test(what_could_not_be_saved_goes_into_the_next_save_that_works),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
