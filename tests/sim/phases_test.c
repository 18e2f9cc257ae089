#include <string.h>

#include "check/check.h"
#include "level/phases.h"
#include "sim/ghost_queries.h"
#include "support/drawn_map.h"
#include "support/furnished_rig.h"
#include "support/test.h"

static void add_phase(SimRig *rig, int32_t count, Tactic tactic, float duration_s) {
    Part *phase = sim_rig_logic_part(rig, PART_PHASE, 1, 1);
    phase->subject = GHOST_CAPTAIN;
    phase->count = count;
    phase->mode = (uint8_t)tactic;
    phase->duration_s = duration_s;
}

// The first two phases are over in a moment.
static SimRig *arena(Tactic last, float last_s) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 30, 30);
    sim_rig_set_start(rig, 12, 15.5f);
    sim_rig_thing(rig, THING_CAPTAIN, 18.5f, 15.5f);
    for (int32_t count = 1; count < BOSS_PHASE_COUNT; count++)
        add_phase(rig, count, TACTIC_DUEL, 0.5f);
    add_phase(rig, BOSS_PHASE_COUNT, last, last_s);
    add_phase(rig, BOSS_FALLEN, TACTIC_USUAL, 0);
    return rig;
}

static void expert_plays_until(SimRig *rig, EventKind kind, int count) {
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_EXPERT);
    while (sim_rig_count(rig, kind) < count) {
        assert_true(rig->now.tick < 120 * TICKS_PER_S && rig->now.outcome == OUTCOME_PLAYING);
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
    }
    rig->command = (Command){.yaw_u16 = rig->command.yaw_u16};
}

TEST(each_phase_sends_as_it_begins_and_pays_as_it_ends) {
    SimRig *rig = arena(TACTIC_DUEL, 0.5f);
    for (int tier = 0; tier < TIER_COUNT; tier++) rig->level.score[tier] = 100 * (tier + 1);
    sim_rig_start(rig, 1);
    for (int phase = 1; phase <= BOSS_PHASE_COUNT; phase++) {
        expert_plays_until(rig, EVENT_FIRST_BOSS_PHASE, phase);
        for (int i = 0; i < BOSS_FALLEN; i++) assert_int_equal(rig->now.parts[i].on, i < phase);
    }
    expert_plays_until(rig, EVENT_BOSS_FELL, 1);
    assert_true(rig->now.parts[BOSS_FALLEN - 1].on && rig->now.things[1].locked);
    assert_int_equal(sim_rig_count(rig, EVENT_PHASE_WON), BOSS_PHASE_COUNT);
    assert_true(rig->now.score.skill >= 2 * (100 + 200 + 300));
}

// With a find still to be had, the crew gets its courage back.
TEST(nothing_hurts_while_a_boss_falls_nor_after_if_only_the_way_out_is_left) {
    for (int has_find = 0; has_find <= 1; has_find++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 22, 18);
        sim_rig_set_start(rig, 9.5f, 9.5f);
        sim_rig_thing(rig, THING_MATE, 15.5f, 9.5f);
        if (has_find) sim_rig_thing(rig, THING_ITEM, 1.5f, 16.5f);
        sim_rig_fill(rig, 3, 0, 1, 18, CELL_WALL); // which keeps the find from the bot
        rig->level.ghost_count = 3;
        rig->options.difficulty = DIFFICULTY_STORY;
        sim_rig_start(rig, 1);
        expert_plays_until(rig, EVENT_BOSS_FELL, 1);
        int hits = sim_rig_count(rig, EVENT_PLAYER_HIT);
        assert_int_equal(rig->now.ghost_count, 1);
        sim_rig_wait(rig, 5.9f);
        assert_non_null(falling_boss(&rig->now));
        assert_int_equal(rig->now.ghost_count, 1);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), hits);
        assert_int_equal(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 120), has_find);
        assert_int_equal(rig->now.ghost_count > 0, has_find);
    }
}

TEST(a_keg_sent_back_can_fell_him_and_the_tide_then_spares_the_victor) {
    SimRig *rig = arena(TACTIC_KEGS, 1);
    rig->level.tide_m = 0.1f;
    rig->level.time_limit_s = 60;
    sim_rig_start(rig, 1);
    expert_plays_until(rig, EVENT_BOSS_FELL, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_FUSE_LIT), 1);
    sim_rig_wait(rig, 60);
    assert_true(rig->now.ticks_left == 0 && rig->now.outcome == OUTCOME_PLAYING);
}

TEST(in_the_dark_he_is_safe_and_he_blows_out_the_lamp_that_he_is_drawn_to) {
    SimRig *rig = arena(TACTIC_LAMPS, 30);
    sim_rig_furniture(rig, "brazier", 6, 6)->dead = true;
    sim_rig_start(rig, 1);
    expert_plays_until(rig, EVENT_FIRST_BOSS_PHASE, BOSS_PHASE_COUNT);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 10) && rig->now.ghosts[0].guarded);
    float health = rig->now.ghosts[0].health;
    expert_plays_until(rig, EVENT_GHOST_BLEW, 1);
    assert_true(rig->now.ghosts[0].health < health && rig->now.ghosts[0].guarded);
    assert_true(rig->now.props[0] & PROP_DARK);
}

TEST(by_lamplight_his_end_is_a_struggle_and_a_slam) {
    SimRig *rig = arena(TACTIC_LAMPS, 2);
    sim_rig_furniture(rig, "brazier", 12, 12)->dead = true;
    sim_rig_start(rig, 1);
    expert_plays_until(rig, EVENT_GHOST_KILLED, 1);
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_SLAM);
}

#define ROWS "############\n#.......#..#\n#..........#\n#.......#..#\n############\n"
#define MATE POINT(1, "start", 1.5, 2.5, "") POINT(2, "mate", 5.5, 2.5, "")

TEST(a_phase_that_a_boss_or_a_level_cannot_stage_is_reported) {
    Imported kegs =
        drawn_map_try((DrawnMap){ROWS, MATE POINT(3, "phase", 1, 1, WITH("mode", kegs))});
    assert_non_null(strstr(kegs.error.message, "the mate does not fight by 'kegs'"));
    Imported bare =
        drawn_map_try((DrawnMap){ROWS, MATE POINT(3, "phase", 1, 1, WITH("mode", stacks))});
    assert_int_equal(bare.warnings.count, 1);
    assert_int_equal(phase_tactic(&bare.level, GHOST_MATE, 1), TACTIC_DUEL);
    assert_int_equal(phase_tactic(&bare.level, GHOST_MATE, 2), TACTIC_PICTURES);
}

#define GATED(mode)                                                                                \
    MATE POINT(3, "exit", 10.5, 2.5, "")                                                           \
        POINT(4, "phase", 1, 1, WITH("count", 2) WITH("sends", dark))                              \
            POINT(5, "barrier", 8.5, 2.5, WITH("when", dark) WITH("mode", mode))

TEST(the_check_knows_that_a_phase_may_open_the_way_out_or_shut_it) {
    static const char *const OBJECTS[] = {GATED(shut_while), GATED(after)};
    for (int opens = 0; opens <= 1; opens++) {
        Arena arena = {0};
        Level level = drawn_map_import((DrawnMap){ROWS, OBJECTS[opens]});
        assert_int_equal(level_check(&arena, &level).count == 0, opens);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phase_sends_as_it_begins_and_pays_as_it_ends),
        cmocka_unit_test(nothing_hurts_while_a_boss_falls_nor_after_if_only_the_way_out_is_left),
        cmocka_unit_test(a_keg_sent_back_can_fell_him_and_the_tide_then_spares_the_victor),
        cmocka_unit_test(in_the_dark_he_is_safe_and_he_blows_out_the_lamp_that_he_is_drawn_to),
        cmocka_unit_test(by_lamplight_his_end_is_a_struggle_and_a_slam),
        cmocka_unit_test(a_phase_that_a_boss_or_a_level_cannot_stage_is_reported),
        cmocka_unit_test(the_check_knows_that_a_phase_may_open_the_way_out_or_shut_it),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
