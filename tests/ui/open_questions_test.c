// The journal's questions: when they are asked, what an answer does, and that the levels agree.
#include "level/level_file.h"
#include "support/game_rig.h"
#include "support/test.h"
#include "ui/models/open_questions.h"

enum { FIRST = 0 };

static Arena arena;
static Level campaign[CAMPAIGN_LENGTH];

// The real levels are read before the rig puts its own in their place.
static int set_up(void **state) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (!level_load(&arena, NULL, CAMPAIGN_NAMES[i], &campaign[i], &(Error){0})) return -1;
    return rig_set_up(state);
}

static int tear_down(void **state) {
    arena_free(&arena);
    return files_tear_down(state);
}

static void assert_is_a_page(PageName page) {
    assert_in_range(campaign_index(page.level), 0, EPILOGUE - 1);
    const Level *level = &campaign[campaign_index(page.level)];
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == THING_CLUE && level->things.items[i].id == page.id)
            return;
    fail_msg("%s has no page %u", page.level, page.id);
}

TEST(every_question_and_answer_comes_from_a_page_that_its_level_has) {
    for (int i = 0; i < QUESTION_COUNT; i++) {
        assert_is_a_page(STORY_QUESTIONS[i].raised_by);
        for (int k = 0; k < ANSWERS_PER_QUESTION; k++)
            assert_is_a_page(STORY_QUESTIONS[i].answers[k].found_on);
    }
}

static void find(App *app, PageName page) {
    progress_add_page(&app->profile.progress, (PageFound){campaign_index(page.level), page.id});
}

static App *at_the_first_question(const char *home) {
    App *app = rig_start_at_home(home, "library-1");
    find(app, STORY_QUESTIONS[FIRST].raised_by);
    rig_tap(app, KEY_J);
    rig_wait(app, 1);
    rig_click(app, rig_item(app, "Questions"));
    assert_ptr_equal(app->screens.top.screen, &OPEN_QUESTIONS_SCREEN);
    return app;
}

static void give(App *app, int answer) {
    rig_click(app, rig_item(app, STORY_QUESTIONS[FIRST].answers[answer].words));
}

TEST(wrong_answers_cost_nothing_and_the_right_one_is_kept) {
    const StoryQuestion *question = &STORY_QUESTIONS[FIRST];
    App *app = at_the_first_question("right");
    find(app, question->answers[question->right].found_on);
    uint32_t revision = app->profile.progress.revision;
    for (int i = 0; i < ANSWERS_PER_QUESTION; i++)
        if (i != question->right) give(app, i);
    assert_int_equal(app->profile.progress.revision, revision);
    assert_int_equal(open_question_count(&app->profile.progress), 1);
    give(app, question->right);
    rig_stop(app);
    app = rig_start_at_home("right", NULL);
    assert_true(question_is_answered(&app->profile.progress, FIRST));
    assert_int_equal(open_question_count(&app->profile.progress), 0);
    rig_stop(app);
}

TEST(an_answer_cannot_be_given_before_it_has_been_found) {
    App *app = at_the_first_question("early");
    give(app, STORY_QUESTIONS[FIRST].right);
    assert_false(question_is_answered(&app->profile.progress, FIRST));
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_question_and_answer_comes_from_a_page_that_its_level_has),
        cmocka_unit_test(wrong_answers_cost_nothing_and_the_right_one_is_kept),
        cmocka_unit_test(an_answer_cannot_be_given_before_it_has_been_found),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
