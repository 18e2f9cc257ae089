// The night desk, the shift's offer and the catalogue, as a player reaches them.
#include "bot/bot.h"
#include "game/modes/daily.h"
#include "game/modes/mode.h"
#include "profile/progress/desk.h"
#include "support/game_rig.h"
#include "tools/preview/preview.h"

#define assert_screen(app, expected) assert_ptr_equal((app)->screens.top.screen, &(expected))
#define WIDE fitting_bit(FITTING_WIDE_LENS)
#define NARROW fitting_bit(FITTING_NARROW_LENS)
#define CRANK fitting_bit(FITTING_CRANK)

static Fittings worn_in_play(const App *app) {
    return (Fittings)snapshot_player(&app->session.run->now)->fittings;
}

static void click(App *app, const char *label) {
    rig_wait(app, 0.5f);
    rig_click(app, rig_item(app, label));
}

static void press(App *app, Key key, int times) {
    rig_wait(app, 0.5f);
    for (; times > 0; times--) rig_tap(app, key);
}

static App *at_the_title(const char *home) {
    App *app = rig_start_at_home(home, NULL);
    app->profile.settings.calibrated = true;
    rig_wait_for(app, &TITLE_SCREEN);
    return app;
}

TEST(stars_won_in_a_level_buy_a_fitting_by_pad_that_is_worn_in_the_next_and_on_another_visit) {
    App *app = rig_start_at_home("pad", "library-1");
    rig_run_the_errand(app);
    rig_wait(app, 6);
    press(app, KEY_PAD_SOUTH, 1);
    assert_screen(app, DESK_SCREEN);
    press(app, KEY_PAD_UP, 3);
    press(app, KEY_PAD_SOUTH, 1);
    assert_int_equal(app->profile.progress.desk.worn, NARROW);
    press(app, KEY_PAD_RIGHT, 1);
    press(app, KEY_PAD_SOUTH, 1); // two stars, and one is left
    assert_int_equal(app->profile.progress.desk.bought, NARROW);
    assert_int_equal(app->notices.count, 1);
    click(app, "Next level");
    assert_string_equal(app->session.run->desc.name, "library-2");
    assert_int_equal(worn_in_play(app), NARROW);
    rig_stop(app);

    app = rig_start_at_home("pad", "library-2");
    assert_int_equal(worn_in_play(app), NARROW);
    assert_int_equal(desk_purse(&app->profile.progress, CURRENCY_STARS), 1);
    app_start_level(app, test_source_path(files_arena(), "tests/levels/quiet-room.tmx"));
    assert_int_equal(worn_in_play(app), 0);
    rig_stop(app);
}

TEST(a_third_fitting_takes_the_place_of_the_one_that_the_player_chooses) {
    App *app = at_the_title("swap");
    for (int i = 0; i < 2; i++) rig_win(app, CAMPAIGN_NAMES[i], 0);
    app_return_to_title(app);
    rig_choose(app, "Night desk");
    for (int i = 0; i < 3; i++) {
        press(app, KEY_RIGHT, i > 0);
        press(app, KEY_ENTER, 1);
    }
    const Desk *desk = &app->profile.progress.desk;
    assert_true(desk->bought == (WIDE | NARROW | CRANK) && desk->worn == (WIDE | NARROW));
    press(app, KEY_ENTER, 1);
    assert_screen(app, SWAP_SCREEN);
    click(app, "Narrow lens");
    assert_screen(app, DESK_SCREEN);
    assert_int_equal(desk->worn, WIDE | CRANK);
    press(app, KEY_ENTER, 1);
    assert_int_equal(desk->worn, WIDE);
    rig_stop(app);
}

TEST(a_first_tap_only_shows_a_fitting) {
    App *app = preview_create((PreviewDesc){"night-desk", .by_touch = true}, &(Error){0});
    for (int tap = 0; tap < 2; tap++) {
        assert_false(app->profile.progress.desk.bought & NARROW);
        for (int lifted = 0; lifted < 2; lifted++) {
            app_finger(app, 1, lifted ? FINGER_UP : FINGER_DOWN, rig_item(app, "Narrow lens"),
                       CANVAS_WIDTH, CANVAS_HEIGHT);
            rig_wait(app, 0.1f);
        }
    }
    assert_true(app->profile.progress.desk.bought & NARROW);
    rig_stop(app);
}

TEST(a_change_made_after_a_defeat_is_worn_on_the_next_try) {
    App *app = rig_start_at_home("defeat", "library-1");
    rig_run_the_errand(app);
    app_restart_level(app);
    app_go(app, &DEFEAT_SCREEN);
    rig_wait(app, 2);
    click(app, "Night desk");
    press(app, KEY_ENTER, 1);
    press(app, KEY_ESCAPE, 1);
    click(app, "Try again");
    assert_int_equal(worn_in_play(app), WIDE);
    rig_stop(app);
}

TEST(two_games_that_spend_the_same_stars_both_keep_what_they_bought) {
    App *first = rig_start_at_home("both", "library-1");
    rig_run_the_errand(first);
    rig_stop(first);
    first = at_the_title("both");
    App *second = at_the_title("both");
    desk_buy(&first->profile.progress, FITTING_NARROW_LENS);
    desk_buy(&second->profile.progress, FITTING_CRANK);
    rig_stop(first);
    rig_stop(second);
    first = at_the_title("both");
    assert_int_equal(first->profile.progress.desk.bought, NARROW | CRANK);
    assert_int_equal(desk_purse(&first->profile.progress, CURRENCY_STARS), 0);
    rig_stop(first);
}

TEST(a_shift_offers_three_once_a_level_and_keeps_the_choice_to_itself) {
    App *app = at_the_title("offer");
    Shift shift = {5, .cleared = 2, .offered = 1, .fittings = WIDE | NARROW};
    progress_add_shift(&app->profile.progress, shift);
    Fittings offer = shift_offer(shift);
    assert_true(fittings_count(offer) == 3 && !(offer & shift.fittings));
    Fitting taken = fittings_at(offer, 1);
    for (int visit = 0; visit < 2; visit++) {
        rig_choose(app, "Night shift");
        rig_choose(app, "Go on with the shift");
        if (visit == 0) {
            click(app, FITTINGS[taken].title);
            click(app, "Wide lens");
        }
        assert_screen(app, LEVEL_CARD_SCREEN);
        assert_int_equal(worn_in_play(app), NARROW | fitting_bit(taken));
        rig_stop(app);
        app = at_the_title("offer");
    }
    assert_int_equal(app->profile.progress.desk.bought, 0);
    rig_stop(app);
}

TEST(a_daily_haunt_dresses_everyone_alike_by_the_menu_or_by_its_link) {
    const int32_t day = 20812;
    App *app = rig_start_at_home("alike", "library-1");
    rig_run_the_errand(app);
    desk_buy(&app->profile.progress, FITTING_WIDE_LENS);
    app_start_daily(app, day);
    assert_int_equal(worn_in_play(app), daily_fittings(day));
    App *friend = app_create(&(AppDesc){.level = app->session.run->desc.name, .options.seed = day},
                             &(Error){0});
    assert_int_equal(worn_in_play(friend), daily_fittings(day));
    rig_stop(friend);
    rig_stop(app);

    Fittings seen = 0;
    for (int32_t later = day; later < day + 60; later++) {
        assert_int_equal(fittings_count(daily_fittings(later)), MAX_WORN);
        seen |= daily_fittings(later);
        if (daily_level(later).theme != THEME_BEACH)
            assert_false(fittings_have(daily_fittings(later), FITTING_LONG_SHOVEL));
    }
    assert_int_equal(seen, ALL_FITTINGS);
}

static bool holds(const App *app, Section section, const char *name) {
    return desk_has_entry(&app->profile.progress, section, collection_index(section, name));
}

TEST(the_story_fills_the_catalogue_and_a_level_of_ones_own_does_not) {
    App *app = rig_start("errand.tmx", NULL);
    rig_run_the_errand(app);
    assert_false(holds(app, SECTION_FINDS, "secret") || holds(app, SECTION_FEATS, "unhurt"));
    assert_int_equal(desk_earned(&app->profile.progress, CURRENCY_STARS), 0);
    rig_win(app, "library-1", 0);
    assert_true(holds(app, SECTION_FINDS, "secret") && holds(app, SECTION_FEATS, "unhurt"));
    assert_int_equal(desk_entry_count(&app->profile.progress, SECTION_FINDS), 2);
    assert_int_equal(desk_entry_count(&app->profile.progress, SECTION_CREW), 0);
    assert_false(holds(app, SECTION_FEATS, "last-heart") || holds(app, SECTION_FEATS, "slam"));
    rig_stop(app);
}

// As if the level were a daily haunt. Gives the coins that were seen to be found.
static int let_a_bot_win(App *app, const char *level, Skill skill) {
    app_start_level(app, test_source_path(files_arena(), level));
    rig_wait_for(app, &PLAY_SCREEN);
    app->session.mode = (GameMode){MODE_DAILY, .record = "daily-1"};
    Run *run = app->session.run;
    Bot *bot = bot_start(files_arena(), &run->level, skill);
    while (run->now.outcome == OUTCOME_PLAYING && run->now.tick < BOT_MAX_TICKS) {
        run_tick(run, bot_command(bot, &run->now));
        mode_tick(&app->session.mode, run, &app->profile.progress, &app->profile.autosave, 0);
    }
    assert_int_equal(run->now.outcome, OUTCOME_WON);
    return run->now.score.coins / (run->level.score[0] / 10);
}

TEST(a_win_brings_its_coins_to_the_desk_and_a_named_ghost_to_the_catalogue) {
    App *app = rig_start(NULL, NULL);
    int coins = let_a_bot_win(app, "tests/levels/lumber-room.tmx", SKILL_CASUAL);
    assert_true(coins > 0);
    assert_int_equal(desk_purse(&app->profile.progress, CURRENCY_COINS), coins);
    assert_false(holds(app, SECTION_CREW, "cook"));
    let_a_bot_win(app, "levels/samples/galley.tmx", SKILL_EXPERT);
    assert_true(holds(app, SECTION_CREW, "cook"));
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            stars_won_in_a_level_buy_a_fitting_by_pad_that_is_worn_in_the_next_and_on_another_visit),
        cmocka_unit_test(a_third_fitting_takes_the_place_of_the_one_that_the_player_chooses),
        cmocka_unit_test(a_first_tap_only_shows_a_fitting),
        cmocka_unit_test(a_change_made_after_a_defeat_is_worn_on_the_next_try),
        cmocka_unit_test(two_games_that_spend_the_same_stars_both_keep_what_they_bought),
        cmocka_unit_test(a_shift_offers_three_once_a_level_and_keeps_the_choice_to_itself),
        cmocka_unit_test(a_daily_haunt_dresses_everyone_alike_by_the_menu_or_by_its_link),
        cmocka_unit_test(the_story_fills_the_catalogue_and_a_level_of_ones_own_does_not),
        cmocka_unit_test(a_win_brings_its_coins_to_the_desk_and_a_named_ghost_to_the_catalogue),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
