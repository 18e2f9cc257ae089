#include "sim/ghost_queries.h"
#include "support/game_rig.h"
#include "support/test.h"

static bool boss_is_fighting(const App *app) {
    const Snapshot *now = &app->session.run->now;
    return app->screens.top.screen == &PLAY_SCREEN && now->outcome == OUTCOME_PLAYING &&
           snapshot_boss_is_up(now) && now->ghosts[0].state != GHOST_RISING;
}

// From the last blow, through the card, with the player doing no more than to press Enter.
TEST(a_retry_of_either_boss_is_back_in_the_fight_within_ten_seconds) {
    static const char *const LEVELS[] = {"../../levels/library-5.tmx", "../../levels/beach-5.tmx"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        App *app = rig_start(LEVELS[i], NULL);
        while (app->session.run->now.outcome == OUTCOME_PLAYING) {
            assert_true(app->session.run->now.tick < 120 * TICKS_PER_S);
            rig_wait(app, 0.1f);
        }
        assert_int_equal(app->session.run->now.outcome, OUTCOME_DIED);
        int frames = 0;
        for (; !boss_is_fighting(app); frames++) {
            assert_true(frames < 10 * TICKS_PER_S);
            if (frames % TICKS_PER_S == 0)
                rig_tap(app, KEY_ENTER);
            else
                rig_frame(app);
        }
        print_message("%s: %d frames\n", LEVELS[i], frames);
        rig_stop(app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_of_either_boss_is_back_in_the_fight_within_ten_seconds),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
