// Nothing is thrown away without a question.
#include "support/game_rig.h"
#include "support/test.h"

static const Question QUESTION = {"Really?", "It cannot be undone.", "Yes", "No",
                                  REQUEST_BEGIN_STORY};

TEST(only_choosing_yes_acts_and_every_answer_leaves_the_screen_beneath_as_it_was) {
    App *app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    rig_tap(app, KEY_DOWN);
    static const Key REFUSALS[] = {KEY_ENTER, KEY_ESCAPE, KEY_PAD_SOUTH, KEY_PAD_EAST};
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        app_ask(app, QUESTION);
        if (REFUSALS[i] == KEY_PAD_SOUTH) rig_wait(app, 1); // it is Use too, so at first a stray
        rig_tap(app, REFUSALS[i]);
        assert_ptr_equal(app->screens.top.screen, &TITLE_SCREEN);
        assert_int_equal(app->screens.top.menu.focus, 1);
    }
    assert_int_equal(app->profile.progress.revision, 0);

    app_ask(app, QUESTION);
    app_ask(app, QUESTION);
    rig_choose(app, "Yes");
    assert_ptr_equal(app->screens.top.screen, &TITLE_SCREEN);
    assert_int_equal(app->profile.progress.revision, 1);
    rig_stop(app);
}

TEST(the_pause_asks_before_it_throws_the_run_away) {
    static const char *const LABELS[] = {"Restart the level", "Leave for the title", "Quit"};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        App *app = rig_start("quiet-room.tmx", NULL);
        rig_wait(app, 2);
        rig_tap(app, KEY_ESCAPE);
        int32_t tick = app->session.run->now.tick;
        rig_choose(app, LABELS[i]);
        assert_false(rig_tap(app, KEY_ENTER).quit);
        assert_ptr_equal(app->screens.top.screen, &PAUSE_SCREEN);
        assert_int_equal(app->session.run->now.tick, tick);

        rig_choose(app, LABELS[i]);
        rig_choose(app, LABELS[i]);
        if (i == 0) assert_in_range(app->session.run->now.tick, 0, 1);
        if (i == 1) assert_ptr_equal(app->screens.top.screen, &TITLE_SCREEN);
        assert_int_equal(rig_frame(app).quit, i == 2);
        rig_stop(app);
    }
}

TEST(a_shift_under_way_is_given_up_only_after_a_question) {
    App *app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    progress_add_shift(&app->profile.progress, (Shift){2, DIFFICULTY_NORMAL, 3, 7250});
    rig_choose(app, "Night shift");
    rig_choose(app, "Start a new shift");
    rig_tap(app, KEY_ESCAPE);
    assert_ptr_equal(app->screens.top.screen, &SHIFT_SCREEN);
    assert_int_equal(progress_shift_under_way(&app->profile.progress).cleared, 3);

    rig_choose(app, "Start a new shift");
    rig_choose(app, "Start a new shift");
    assert_ptr_equal(app->screens.top.screen, &LEVEL_CARD_SCREEN);
    assert_int_equal(progress_shift_under_way(&app->profile.progress).cleared, 0);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            only_choosing_yes_acts_and_every_answer_leaves_the_screen_beneath_as_it_was),
        cmocka_unit_test(the_pause_asks_before_it_throws_the_run_away),
        cmocka_unit_test(a_shift_under_way_is_given_up_only_after_a_question),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
