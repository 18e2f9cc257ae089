// What the HUD teaches and tells, read from the words that it draws.
#include <string.h>

#include "support/hud_rig.h"
#include "support/test.h"
#include "ui/hud/defeat_advice.h"

static const char *const GISTS[LESSON_COUNT] = {[LESSON_MOVE] = "to walk",
                                                [LESSON_BEAM] = "focus the beam",
                                                [LESSON_RECHARGE] = "recharges",
                                                [LESSON_SPRINT] = "to run",
                                                [LESSON_SPARE_BATTERY] = "spare battery",
                                                [LESSON_DIG] = "shovel",
                                                [LESSON_DETECTOR] = "detector",
                                                [LESSON_JOURNAL] = "journal",
                                                [LESSON_THIEF] = "thief",
                                                [LESSON_LURKER_IN_PICTURE] = "in a picture",
                                                [LESSON_LURKER_IN_SAND] = "the sand",
                                                [LESSON_BRUTE] = "brute",
                                                [LESSON_MATE_DUEL] = "parries. Beam",
                                                [LESSON_MATE_HIDING] = "she hides",
                                                [LESSON_MATE_BOOKS] = "she throws",
                                                [LESSON_CAT] = "The cat",
                                                [LESSON_SEARCH] = "rattles",
                                                [LESSON_CARRY] = "Carry it",
                                                [LESSON_MAP] = "a map",
                                                [LESSON_STOW_DETECTOR] = "puts it away"};

static bool shows(const char *image) {
    hud_rig_draw();
    return canvas_rig_bounds_px(image).min.x < FLT_MAX;
}

TEST(each_lesson_comes_when_it_is_needed_and_is_not_nagged_about_for_ever) {
    for (Lesson lesson = 0; lesson < HUD_RIG_LESSON_COUNT; lesson++) {
        hud_rig_call_for(lesson);
        assert_true(hud_rig_says(GISTS[lesson]));
        hud_rig_wait(61);
        assert_false(hud_rig_says(GISTS[lesson]));
        assert_int_equal(rig.learnt, UINT32_MAX);
    }
}

TEST(a_prompt_outlasts_its_subject_by_long_enough_to_be_read) {
    hud_rig_call_for(LESSON_LURKER_IN_PICTURE);
    rig.now.ghost_count = 0;
    hud_rig_wait(2);
    assert_true(hud_rig_says("lurker"));
    hud_rig_wait(1);
    assert_false(hud_rig_says("lurker"));
    assert_int_not_equal(rig.learnt, UINT32_MAX);
}

TEST(what_is_in_reach_is_prompted_with_the_players_own_key) {
    assert_false(hud_rig_says("Search"));
    rig.now.players[0].act = (Act){ACT_PROP, 0};
    rig.keys.interact = "Cross";
    hud_rig_wait(0.2f);
    assert_true(hud_rig_says("Search") && hud_rig_says("Cross"));
    rig.now.players[0].act = (Act){ACT_NONE};
    hud_rig_tell((Event){EVENT_USED, 0, YIELD_JOKE, .how = 1});
    hud_rig_wait(0.3f);
    assert_false(hud_rig_says("Search"));
    assert_true(hud_rig_says("Forty pens"));
}

TEST(with_nothing_going_on_only_walking_is_taught) {
    rig.learnt = 1u << LESSON_MOVE;
    hud_rig_wait(1);
    for (Lesson lesson = 0; lesson < HUD_RIG_LESSON_COUNT; lesson++)
        assert_false(hud_rig_says(GISTS[lesson]));
}

TEST(the_stored_numbers_of_the_lessons_stay_as_they_are) {
    assert_int_equal(LESSON_JOURNAL, 7);
    assert_int_equal(LESSON_MAP, 16);
}

TEST(a_prompt_names_the_key_that_beams_with_the_tool_in_hand) {
    hud_rig_call_for(LESSON_BRUTE);
    assert_true(hud_rig_says("Left mouse"));
    rig.now.players[0].tool = TOOL_SHOVEL;
    hud_rig_wait(0.1f);
    assert_true(hud_rig_says("Right mouse"));
    assert_false(hud_rig_says("Left mouse"));
}

TEST(prompts_follow_toggles_pads_and_touch) {
    hud_rig_call_for(LESSON_BEAM);
    assert_true(hud_rig_says("Hold"));
    rig.keys.beam_toggles = true;
    assert_false(hud_rig_says("Hold"));
    assert_true(hud_rig_says("Press"));

    hud_rig_call_for(LESSON_MOVE);
    rig.keys.look = "Right stick";
    assert_true(hud_rig_says("Right stick"));
    assert_false(hud_rig_says("mouse"));
    rig.keys.by_touch = true;
    assert_true(hud_rig_says("Drag"));
}

TEST(an_unbound_action_gives_way_to_its_twin_or_is_said_to_have_no_key) {
    hud_rig_call_for(LESSON_THIEF);
    rig.keys.use = NULL;
    assert_true(hud_rig_says("Right mouse"));
    assert_false(hud_rig_says("No key"));
    rig.keys.beam = NULL;
    assert_true(hud_rig_says("No key"));
}

TEST(a_lurker_behind_a_wall_is_not_spoken_of) {
    for (int y = 0; y < HUD_RIG_SIDE; y++)
        rig.cells[y * HUD_RIG_SIDE + HUD_RIG_SIDE / 2 + 3].kind = CELL_WALL;
    hud_rig_call_for(LESSON_LURKER_IN_PICTURE);
    assert_false(hud_rig_says("lurker"));
}

TEST(the_thief_is_learnt_by_beaming_it_and_not_by_waiting_for_it_to_tire) {
    hud_rig_call_for(LESSON_THIEF);
    hud_rig_tell((Event){EVENT_GHOST_DROPPED});
    assert_int_not_equal(rig.learnt, UINT32_MAX);
    rig.now.players[0].beaming = true;
    hud_rig_tell((Event){EVENT_GHOST_DROPPED});
    assert_int_equal(rig.learnt, UINT32_MAX);
}

TEST(a_theft_and_a_thud_are_told) {
    rig.now.ghost_count = 1;
    rig.now.ghosts[0] = (GhostSnapshot){1, GHOST_THIEF};
    hud_rig_tell((Event){EVENT_GHOST_SNATCHED, 1});
    hud_rig_wait(0.3f);
    assert_true(hud_rig_says("snatched"));
    hud_rig_tell((Event){EVENT_DIG_THUD});
    hud_rig_wait(0.3f);
    assert_true(hud_rig_says("Thud"));
}

TEST(the_first_mate_has_a_marker_a_gauge_and_a_word_for_each_phase) {
    rig.now.required_collected = 1;
    hud_rig_wait(0.1f);
    assert_true(hud_rig_says("First mate ·"));
    rig.now.things[HUD_RIG_MATE].state = THING_TAKEN;
    static const char *const WORDS[] = {"parries", "hiding", "Dodge"};
    for (rig.now.boss_phases[GHOST_MATE] = 1; rig.now.boss_phases[GHOST_MATE] <= BOSS_PHASE_COUNT;
         rig.now.boss_phases[GHOST_MATE]++) {
        hud_rig_tell((Event){EVENT_SECOND_BOSS_PHASE, .value = rig.now.boss_phases[GHOST_MATE]});
        hud_rig_wait(0.3f);
        assert_true(hud_rig_says("The First Mate") &&
                    hud_rig_says(WORDS[rig.now.boss_phases[GHOST_MATE] - 1]));
        assert_false(hud_rig_says("First mate ·"));
    }
}

TEST(a_stir_or_a_cast_behind_the_player_is_pointed_out_and_so_is_the_cat) {
    static const GhostState STATES[] = {GHOST_LURKING, GHOST_STIRRING, GHOST_CASTING};
    rig.now.ghost_count = 1;
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        rig.now.ghosts[0] = (GhostSnapshot){1, GHOST_MATE, STATES[i], .at_m = hud_rig_place(-3, 0)};
        hud_rig_wait(0.1f);
        assert_int_equal(shows("ui/ghost.png"), STATES[i] != GHOST_LURKING);
    }
    assert_false(shows("ui/cat.png"));
    hud_rig_call_for(LESSON_CAT);
    hud_rig_wait(61); // its prompt has gone for good
    assert_true(shows("ui/cat.png"));
}

TEST(the_detector_shows_a_star_for_each_tier_that_it_hears) {
    rig.now.total = 1; // so that the finds' card has no star
    rig.now.players[0].tool = TOOL_DETECTOR;
    rig.now.players[0].has_tool[TOOL_DETECTOR] = true;
    hud_rig_wait(0.5f);
    assert_false(shows("ui/star.png"));
    float right_px = 0;
    for (int tier = 1; tier <= TIER_COUNT; tier++) {
        rig.now.players[0].detector_tier = tier;
        hud_rig_wait(0.1f);
        assert_true(shows("ui/star.png") &&
                    canvas_rig_bounds_px("ui/star.png").max.x > right_px + 10);
        right_px = canvas_rig_bounds_px("ui/star.png").max.x;
    }
}

TEST(nothing_is_learnt_once_the_run_is_over_and_the_prompt_comes_again) {
    for (Lesson lesson = 0; lesson < HUD_RIG_LESSON_COUNT; lesson++) {
        hud_rig_call_for(lesson);
        rig.now.outcome = OUTCOME_DIED;
        rig.now.players[0].velocity_m_s = (Vec2){3, 0}; // the last snapshot stands still as it was
        rig.now.ghosts[0].in_beam = true;
        hud_rig_wait(61);
        assert_int_equal(rig.learnt, ~(1u << lesson));
        rig.now.outcome = OUTCOME_PLAYING;
        rig.now.players[0].velocity_m_s = (Vec2){0, 0};
    }
    hud_rig_call_for(LESSON_BEAM);
    rig.now.outcome = OUTCOME_DIED;
    hud_rig_wait(35);
    rig.now.outcome = OUTCOME_PLAYING;
    hud_start(rig.hud, &rig.now);
    hud_rig_wait(0.5f);
    assert_true(hud_rig_says("focus the beam"));
}

TEST(a_low_battery_with_the_detector_in_hand_says_to_put_it_away) {
    hud_rig_call_for(LESSON_RECHARGE);
    rig.learnt &= ~(1u << LESSON_STOW_DETECTOR);
    rig.now.players[0].tool = TOOL_DETECTOR;
    hud_rig_wait(0.5f);
    assert_false(hud_rig_says("Rest the beam"));
    assert_true(hud_rig_says("puts it away"));
    rig.now.players[0].tool = TOOL_FLASHLIGHT;
    hud_rig_wait(0.5f);
    assert_true(hud_rig_says("Rest the beam"));
    assert_true(rig.learnt >> LESSON_STOW_DETECTOR & 1);
}

TEST(a_prompt_goes_as_soon_as_it_is_no_longer_true) {
    static const Lesson LAPSING[] = {LESSON_BEAM,  LESSON_BRUTE,     LESSON_SPRINT, LESSON_DETECTOR,
                                     LESSON_THIEF, LESSON_MATE_DUEL, LESSON_CAT};
    for (size_t i = 0; i < COUNT_OF(LAPSING); i++) {
        Lesson lesson = LAPSING[i];
        PlayerSnapshot *player = &rig.now.players[0];
        player->locked_out = player->out_of_breath = false;
        hud_rig_call_for(lesson);
        assert_true(hud_rig_says(GISTS[lesson]));
        player->locked_out = lesson == LESSON_BEAM || lesson == LESSON_BRUTE;
        player->out_of_breath = true;
        player->battery = 0;
        rig.now.ghosts[0].carried = 0;
        rig.now.boss_phases[GHOST_MATE] *= 2;
        rig.now.cat.state = CAT_SITTING;
        hud_rig_wait(0.5f);
        assert_false(hud_rig_says(GISTS[lesson]));
    }
}

TEST(driving_a_lurker_out_teaches_the_lair_that_it_was_in_whatever_the_theme) {
    hud_rig_call_for(LESSON_LURKER_IN_SAND);
    rig.learnt &= ~(1u << LESSON_LURKER_IN_PICTURE);
    rig.now.ghosts[0].state = GHOST_STAGGERED;
    hud_rig_tell((Event){EVENT_GHOST_EMERGED, 1, 1});
    assert_int_equal(rig.learnt, ~(1u << LESSON_LURKER_IN_PICTURE));
}

TEST(the_exit_blames_the_boss_who_is_left) {
    rig.now.required_collected = 1;
    rig.now.things[HUD_RIG_MATE].state = THING_TAKEN;
    rig.now.boss_phases[GHOST_CAPTAIN] = 1;
    hud_rig_tell((Event){EVENT_EXIT_REFUSED});
    hud_rig_wait(0.3f);
    assert_true(hud_rig_says("Not while the captain"));
}

TEST(advice_after_a_defeat_is_true_of_the_level_and_the_tool) {
    rig.now.outcome = OUTCOME_DIED;
    rig.now.players[0].locked_out = true;
    assert_non_null(strstr(defeat_advice(&rig.level, &rig.now), "Let go"));
    rig.now.players[0].tool = TOOL_DETECTOR;
    assert_non_null(strstr(defeat_advice(&rig.level, &rig.now), "Put it away"));

    rig.now.outcome = OUTCOME_TIDE;
    for (uint32_t pages = 0; pages < 2; pages++)
        for (int extras = 0; extras < 2; extras++) {
            rig.things[HUD_RIG_ITEM].clue_id = pages;
            rig.now.total = rig.now.required_total + extras;
            const char *advice = defeat_advice(&rig.level, &rig.now);
            assert_int_equal(strstr(advice, "journal") != NULL, pages);
            assert_int_equal(strstr(advice, "extra") != NULL, extras);
        }
}

TEST(the_newer_kinds_are_taught_when_they_show_what_they_do) {
    static const struct {
        GhostKind kind;
        GhostState quiet, telling;
        const char *gist;
    } CASES[] = {{GHOST_SNUFFER, GHOST_WANDERING, GHOST_BUSY, "snuffer"},
                 {GHOST_FIGUREHEAD, GHOST_HUNTING, GHOST_HELD, "look away"},
                 {GHOST_POLTERGEIST, GHOST_HUNTING, GHOST_LURKING, "breathing"},
                 {GHOST_GUNNER, GHOST_HUNTING, GHOST_CASTING, "keg"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rig.learnt &= ~(1u << ghost_info(CASES[i].kind)->lessons[0].number);
        rig.now.ghost_count = 1;
        rig.now.ghosts[0] = (GhostSnapshot){1, CASES[i].kind, CASES[i].quiet,
                                            .at_m = hud_rig_place(6, 0), .health = 1};
        hud_rig_wait(1);
        assert_false(hud_rig_says(CASES[i].gist));
        rig.now.ghosts[0].state = CASES[i].telling;
        hud_rig_wait(1);
        assert_true(hud_rig_says(CASES[i].gist));
        hud_rig_wait(30);
        assert_int_equal(rig.learnt, UINT32_MAX);
    }
}

TEST(advice_after_a_defeat_is_about_whoever_struck_the_last_blow) {
    rig.now.outcome = OUTCOME_DIED;
    rig.now.ghost_count = 2;
    rig.now.ghosts[0] = (GhostSnapshot){1, GHOST_BRUTE, GHOST_LUNGING};
    rig.now.ghosts[1] = (GhostSnapshot){2, GHOST_GUNNER, GHOST_HUNTING};
    rig.now.players[0].hit_by = 2;
    assert_non_null(strstr(defeat_advice(&rig.level, &rig.now), "keg"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(the_newer_kinds_are_taught_when_they_show_what_they_do),
        HUD_RIG_TEST(advice_after_a_defeat_is_about_whoever_struck_the_last_blow),
        HUD_RIG_TEST(nothing_is_learnt_once_the_run_is_over_and_the_prompt_comes_again),
        HUD_RIG_TEST(a_low_battery_with_the_detector_in_hand_says_to_put_it_away),
        HUD_RIG_TEST(a_prompt_goes_as_soon_as_it_is_no_longer_true),
        HUD_RIG_TEST(driving_a_lurker_out_teaches_the_lair_that_it_was_in_whatever_the_theme),
        HUD_RIG_TEST(the_exit_blames_the_boss_who_is_left),
        HUD_RIG_TEST(advice_after_a_defeat_is_true_of_the_level_and_the_tool),

        HUD_RIG_TEST(each_lesson_comes_when_it_is_needed_and_is_not_nagged_about_for_ever),
        HUD_RIG_TEST(a_prompt_outlasts_its_subject_by_long_enough_to_be_read),
        HUD_RIG_TEST(what_is_in_reach_is_prompted_with_the_players_own_key),
        HUD_RIG_TEST(with_nothing_going_on_only_walking_is_taught),
        HUD_RIG_TEST(the_stored_numbers_of_the_lessons_stay_as_they_are),
        HUD_RIG_TEST(a_prompt_names_the_key_that_beams_with_the_tool_in_hand),
        HUD_RIG_TEST(prompts_follow_toggles_pads_and_touch),
        HUD_RIG_TEST(an_unbound_action_gives_way_to_its_twin_or_is_said_to_have_no_key),
        HUD_RIG_TEST(a_lurker_behind_a_wall_is_not_spoken_of),
        HUD_RIG_TEST(the_thief_is_learnt_by_beaming_it_and_not_by_waiting_for_it_to_tire),
        HUD_RIG_TEST(a_theft_and_a_thud_are_told),
        HUD_RIG_TEST(the_first_mate_has_a_marker_a_gauge_and_a_word_for_each_phase),
        HUD_RIG_TEST(a_stir_or_a_cast_behind_the_player_is_pointed_out_and_so_is_the_cat),
        HUD_RIG_TEST(the_detector_shows_a_star_for_each_tier_that_it_hears),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
