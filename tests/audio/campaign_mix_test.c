// A bot plays whole levels through the real mixer, with the limiter off so that it cannot hide a
// mix that is too hot.
#include "support/test.h"

#include "audio/mixdown.h"
#include "bot/bot.h"
#include "level/level_file.h"
#include "sim/sim.h"

enum { MAX_TICKS = 10 * 60 * TICKS_PER_S, STING_TICKS = 3 * TICKS_PER_S };

static void expect_a_clean_mix(const char *name) {
    Arena arena = {0};
    Error error = {0};
    Level level;
    if (!level_load(&arena, NULL, name, &level, &error)) fail_msg("%s", error.message);
    Sim *sim = sim_create(&arena);
    Snapshot *snapshot = ARENA_NEW(&arena, Snapshot, 1);
    Bot *bot = bot_start(&arena, &level, SKILL_EXPERT);
    sim_start(sim, &level, (SimOptions){.seed = 1});
    sim_snapshot(sim, snapshot);

    Mixdown mixdown;
    mixdown_start(&mixdown, (AudioDesc){HEADPHONES_OFF, .no_effects = true}, &level, snapshot);
    double power = 0, peak = 0;
    int ticks = 0;
    for (; ticks < MAX_TICKS && ticks < snapshot->tick + STING_TICKS; ticks++) {
        Events events = {0};
        if (snapshot->outcome == OUTCOME_PLAYING)
            sim_step(sim, (Command[]){bot_command(bot, snapshot)}, &events);
        sim_snapshot(sim, snapshot);
        mixdown_tick(&mixdown, snapshot, &events);
        for (size_t i = 0; i < COUNT_OF(mixdown.stereo); i++) {
            power += mixdown.stereo[i] * mixdown.stereo[i];
            peak = fmax(peak, fabsf(mixdown.stereo[i]));
        }
    }
    mixdown_end(&mixdown);

    double mean_db = 10 * log10(power / ticks / (2 * MIXDOWN_TICK_FRAMES));
    print_message("%s: %d s, %d kills, peak %.1f dB, mean %.1f dB\n", name, ticks / TICKS_PER_S,
                  snapshot->kills, 20 * log10(peak), mean_db);
    assert_true(snapshot->kills > 0 &&
                snapshot->outcome != OUTCOME_PLAYING); // a whole run, with fights
    assert_true(peak < 1);
    assert_true(mean_db > -32 && mean_db < -22);
    arena_free(&arena);
}

TEST(the_mix_of_the_last_library_level_never_clips) { expect_a_clean_mix("library-4"); }
TEST(the_mix_of_the_captains_level_never_clips) { expect_a_clean_mix("beach-5"); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mix_of_the_last_library_level_never_clips),
        cmocka_unit_test(the_mix_of_the_captains_level_never_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
