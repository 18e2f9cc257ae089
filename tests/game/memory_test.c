// The game's use of the heap, with its real levels and models. There is no window and no sound
// card, so every allocation is ours or that of a library which we call.
#include <malloc.h>

#include "bot/bot.h"
#include "support/game_rig.h"
#include "support/test.h"

static volatile size_t allocations;

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the allocators' own
// hooks
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(SANITIZED)
void __sanitizer_malloc_hook(const volatile void *block, size_t bytes);
size_t __sanitizer_get_current_allocated_bytes(void);

void __sanitizer_malloc_hook(const volatile void *block, size_t bytes) {
    allocations += block || bytes;
}

static size_t bytes_in_use(void) { return __sanitizer_get_current_allocated_bytes(); }
#else
void *__libc_malloc(size_t size), *__libc_calloc(size_t nmemb, size_t size),
    *__libc_realloc(void *ptr, size_t size);

void *malloc(size_t size) { return allocations++, __libc_malloc(size); }
void *calloc(size_t nmemb, size_t size) { return allocations++, __libc_calloc(nmemb, size); }
void *realloc(void *ptr, size_t size) { return allocations++, __libc_realloc(ptr, size); }

static size_t bytes_in_use(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }
#endif
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

// A new life, in which the bot plays and then the keys. Gives the allocations after its start.
static size_t play(App *app, int seconds) {
    Arena arena = {0};
    app_restart_level(app);
    Run *run = app->session.run;
    Bot *bot = bot_start(&arena, &run->level, SKILL_EXPERT);
    size_t count = 0;
    input_key(app_input(app), KEY_W, true);
    for (int tick = 0; tick < (seconds + 1) * TICKS_PER_S; tick++) {
        bool by_bot = tick < seconds * TICKS_PER_S;
        Command command = by_bot ? bot_command(bot, &run->now) : (Command){0};
        size_t before = allocations;
        if (by_bot) run_tick_teaching(run, command, app->profile.progress.lessons);
        if (by_bot) app->session.controls = controls_start(snapshot_player(&run->now));
        if (!by_bot || tick % 6 == 0) app_frame(app, by_bot ? 0 : TICK_S, 1280, 720);
        count += allocations - before;
    }
    input_key(app_input(app), KEY_W, false);
    assert_true(run->now.collected > 0);
    arena_free(&arena);
    return count;
}

static void check_level(const char *level) {
    App *app = rig_start_at_home(level, level);
    // The first life meets each letter and icon, and so shows that allocations are being counted.
    assert_true(play(app, 30) > 0);
    assert_non_null(app->session.run->recorder);
    assert_int_equal(play(app, 30), 0);

    size_t before = 0;
    for (int life = 0; life <= 100; life++) {
        app_restart_level(app);
        rig_frame(app);
        if (life == 0) before = bytes_in_use();
    }
    assert_in_range(bytes_in_use(), before - 4096, before + 4096);
    rig_stop(app);
}

TEST(in_a_library_frames_allocate_nothing_and_restarts_keep_nothing) { check_level("library-2"); }
TEST(on_a_beach_frames_allocate_nothing_and_restarts_keep_nothing) { check_level("beach-2"); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_library_frames_allocate_nothing_and_restarts_keep_nothing),
        cmocka_unit_test(on_a_beach_frames_allocate_nothing_and_restarts_keep_nothing),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
