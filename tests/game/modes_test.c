// What the story, the night shift and the daily haunt each earn, and the best runs that they keep.
#include <string.h>

#include "bot/bot.h"
#include "game/link.h"
#include "game/modes/daily.h"
#include "game/modes/mode.h"
#include "generate/generate.h"
#include "profile/progress/desk.h"
#include "support/game_rig.h"

#define assert_screen(app, expected) assert_ptr_equal((app)->screens.top.screen, &(expected))

enum { CHRISTMAS_2026_S = 1798156800 };
static int64_t now_s = CHRISTMAS_2026_S;
static int64_t test_clock(void) { return now_s; }

static App *at_the_title(const char *home) {
    App *app = rig_start_at_home(home, NULL);
    app->desc.utc_s = test_clock;
    app->profile.settings.calibrated = true;
    rig_wait_for(app, &TITLE_SCREEN);
    return app;
}

static void let_a_bot_play(App *app, Skill skill, const Screen *ending) {
    rig_wait_for(app, &PLAY_SCREEN);
    Arena arena = {0};
    Run *run = app->session.run;
    Bot *bot = bot_start(&arena, &run->level, skill);
    while (run->now.outcome == OUTCOME_PLAYING && run->now.tick < BOT_MAX_TICKS) {
        run_tick(run, bot_command(bot, &run->now));
        mode_tick(&app->session.mode, run, &app->profile.progress, &app->profile.autosave, now_s);
    }
    arena_free(&arena);
    rig_wait_for(app, ending);
    rig_wait(app, 5);
}

TEST(continue_and_the_level_select_go_by_what_was_won_on_an_earlier_visit) {
    App *app = rig_start_at_home("story", "library-1");
    rig_run_the_errand(app);
    rig_stop(app);

    app = at_the_title("story");
    rig_choose(app, "Choose a level");
    rig_click(app, rect_centre(app->screens.top.menu.items[2].rect));
    assert_screen(app, LEVELS_SCREEN);
    assert_int_equal(app->notices.count, 1);
    rig_tap(app, KEY_ESCAPE);
    rig_choose(app, "Continue");
    assert_string_equal(app->session.run->desc.name, "library-2");
    assert_int_equal(app->screens.memory.journal.count, 1);

    rig_run_the_errand(app);
    app_start_level(app, "library-1");
    rig_run_the_errand(app);
    assert_int_equal(progress_next_chapter(&app->profile.progress), 2);
    rig_stop(app);
}

TEST(the_best_run_is_raced_and_a_worse_one_does_not_replace_it) {
    App *app = rig_start_at_home("race", "library-1");
    PlayerSnapshot rival;
    assert_false(run_rival(app->session.run, 1, &rival));
    rig_run_the_errand(app);
    int32_t best_ticks = app->session.run->now.tick;

    app_restart_level(app);
    rig_wait(app, 0.5f);
    assert_true(run_rival(app->session.run, 1, &rival));
    assert_true(vec2_distance(rival.at_m, snapshot_player(&app->session.run->now)->at_m) > 1);
    rig_wait(app, 10);
    assert_false(run_rival(app->session.run, 1, &rival));
    rig_run_the_errand(app);
    assert_false(app->session.mode.best);
    rig_stop(app);

    app = at_the_title("race");
    rig_choose(app, "Best runs");
    rig_tap(app, KEY_ENTER);
    rig_wait_for(app, &WATCH_SCREEN);
    assert_int_equal(app->session.run->replay.tick_count, best_ticks);

    const MenuItem *items = app->screens.top.menu.items;
    rig_click(app, rect_centre(items[1].rect)); // pause
    rig_click(app, rect_centre(items[0].track));
    assert_in_range(app->session.run->now.tick, best_ticks / 2 - 1, best_ticks / 2 + 1);
    rig_click(app, rect_centre(items[2].rect)); // twice the speed
    rig_click(app, rect_centre(items[1].rect));
    int32_t tick = app->session.run->now.tick;
    for (int frame = 0; frame < 10; frame++) rig_frame(app);
    assert_int_equal(app->session.run->now.tick, tick + 20);
    assert_false(rig_tap(app, KEY_ESCAPE).quit);
    assert_screen(app, BEST_RUNS_SCREEN);
    rig_stop(app);
}

static GenerateDesc desc_of_run(const App *app) {
    GenerateDesc desc;
    assert_true(generate_parse_name(app->session.run->desc.name, &desc, &(Error){0}));
    return desc;
}

TEST(a_night_shift_gets_harder_outlasts_a_visit_and_ends_with_one_death) {
    App *app = at_the_title("shift");
    rig_choose(app, "Night shift");
    rig_choose(app, "Clock in");
    int32_t first_menace = desc_of_run(app).menace;
    let_a_bot_play(app, SKILL_EXPERT, &RESULTS_SCREEN);
    int32_t score = app->session.run->now.score.total;
    assert_true(desk_entry_count(&app->profile.progress, SECTION_FINDS) > 0);
    assert_int_equal(desk_entry_count(&app->profile.progress, SECTION_CREW) > 0,
                     app->session.run->now.kills > 0);
    rig_stop(app);

    app = at_the_title("shift");
    rig_choose(app, "Night shift");
    rig_choose(app, "Go on with the shift");
    assert_screen(app, OFFER_SCREEN);
    rig_choose(app, "Take none");
    assert_true(desc_of_run(app).menace > first_menace);
    assert_int_equal(snapshot_player(&app->session.run->now)->health,
                     snapshot_player(&app->session.run->now)->max_health);
    let_a_bot_play(app, SKILL_IDLE, &DEFEAT_SCREEN);
    rig_stop(app);

    app = rig_start_at_home("shift", NULL);
    assert_int_equal(progress_shift_under_way(&app->profile.progress).seed, 0);
    assert_int_equal(app->profile.progress.best_shifts[DIFFICULTY_NORMAL].cleared, 1);
    assert_int_equal(app->profile.progress.best_shifts[DIFFICULTY_NORMAL].score, score);
    rig_stop(app);
}

static const char *haunt_at(App *app, int64_t utc_s) {
    now_s = utc_s;
    app_return_to_title(app);
    rig_choose(app, "Daily haunt");
    rig_choose(app, "Go in");
    return arena_format(files_arena(), "%s %d", app->session.run->desc.name,
                        (int)app->session.run->desc.options.seed);
}

TEST(the_daily_haunt_changes_at_midnight_utc_and_its_result_names_the_level) {
    App *app = at_the_title("daily");
    const char *eve = haunt_at(app, CHRISTMAS_2026_S - 1);
    const char *morning = haunt_at(app, CHRISTMAS_2026_S);
    app->desc.options.seed++;
    assert_string_equal(haunt_at(app, CHRISTMAS_2026_S + DAY_S - 1), morning);
    assert_string_not_equal(eve, morning);

    let_a_bot_play(app, SKILL_EXPERT, &RESULTS_SCREEN);
    const char *line = rig_tap(app, KEY_ENTER).share_text;
    assert_non_null(line);
    assert_mentions(line, "Daily haunt 2026-12-25 · Normal · ★");
    assert_mentions(line, phrase_number(NULL, app->session.run->now.score.total).text);
    assert_mentions(line, app->session.run->desc.name);
    assert_null(rig_frame(app).share_text);
    rig_stop(app);
}

TEST(winning_a_level_out_of_turn_leaves_continue_where_it_was) {
    App *app = rig_start_at_home("turn", NULL);
    rig_win(app, "library-1", 0);
    rig_stop(app);
    const char *const others[] = {"beach-1", "beach-4"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        app = rig_start_at_home("turn", others[i]);
        rig_run_the_errand(app);
        rig_stop(app);
        app = at_the_title("turn");
        rig_choose(app, "Continue");
        assert_string_equal(app->session.run->desc.name, "library-2");
        rig_stop(app);
    }
}

TEST(a_finished_story_stays_finished_until_it_is_begun_again) {
    App *app = at_the_title("finished");
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) rig_win(app, CAMPAIGN_NAMES[i], 0);
    rig_win(app, "library-1", 0);
    rig_stop(app);

    app = at_the_title("finished");
    rig_choose(app, "Begin the story");
    rig_tap(app, KEY_ENTER);
    rig_win(app, "library-1", 0);
    rig_stop(app);
    app = at_the_title("finished");
    rig_choose(app, "Continue");
    assert_string_equal(app->session.run->desc.name, "library-2");
    rig_stop(app);
}

TEST(a_link_to_a_daily_haunt_counts_as_that_haunt_once_its_day_has_come) {
    const int32_t today = CHRISTMAS_2026_S / DAY_S;
    now_s = CHRISTMAS_2026_S;
    static const struct {
        int32_t days_on;
        const char *seed, *record;
    } LINKS[] = {{0, "", "daily-2026-12-25"},
                 {-1, "", "daily-2026-12-24"},
                 {0, "5", "custom-"},
                 {7, "", "custom-"}};
    for (size_t i = 0; i < COUNT_OF(LINKS); i++) {
        GenerateDesc level = daily_level(today + LINKS[i].days_on);
        AppDesc desc = {.utc_s = test_clock};
        assert_true(link_read(files_arena(), generate_name(files_arena(), &level), LINKS[i].seed,
                              &desc, &(Error){0}));
        App *app = app_create(&desc, &(Error){0});
        assert_mentions(app->session.mode.record, LINKS[i].record);
        rig_stop(app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(continue_and_the_level_select_go_by_what_was_won_on_an_earlier_visit),
        cmocka_unit_test(the_best_run_is_raced_and_a_worse_one_does_not_replace_it),
        cmocka_unit_test(a_night_shift_gets_harder_outlasts_a_visit_and_ends_with_one_death),
        cmocka_unit_test(the_daily_haunt_changes_at_midnight_utc_and_its_result_names_the_level),
        cmocka_unit_test(winning_a_level_out_of_turn_leaves_continue_where_it_was),
        cmocka_unit_test(a_finished_story_stays_finished_until_it_is_begun_again),
        cmocka_unit_test(a_link_to_a_daily_haunt_counts_as_that_haunt_once_its_day_has_come),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
