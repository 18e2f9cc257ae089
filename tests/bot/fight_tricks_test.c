// What each skill of bot makes of a struggle, a trap and a keg, in the real sim.
#include "sim/fight/hazard.h"
#include "support/sim_rig.h"
#include "support/test.h"

// A long walk to the finds, with ghosts rising in the way.
static SimRig *gauntlet(uint64_t seed) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 9);
    rig->options.difficulty = DIFFICULTY_STORY;
    for (int i = 0; i < 4; i++) {
        sim_rig_thing(rig, THING_ITEM, 14.5f + 12 * (float)i, 2.5f);
        sim_rig_ghost(rig, 12.5f + 12 * (float)i, 3.5f, 18);
    }
    sim_rig_start(rig, seed);
    sim_rig_wait(rig, 20);
    return rig;
}

TEST(one_that_never_slams_still_wins_and_earns_less_by_skill) {
    static const Skill SKILLS[] = {SKILL_NO_SLAM, SKILL_CASUAL, SKILL_EXPERT};
    int slams[3] = {0}, points[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (uint64_t seed = 1; seed <= 4; seed++) {
            SimRig *rig = gauntlet(seed);
            sim_rig_play(rig, SKILLS[i], 200);
            assert_int_equal(rig->now.outcome, OUTCOME_WON);
            slams[i] += rig->now.score.feats[FEAT_SLAM];
            points[i] += rig->now.score.skill;
        }
    }
    assert_int_equal(slams[0], 0);
    assert_true(slams[1] >= 4 && slams[2] >= 4);
    assert_true(points[1] > 2 * points[0]);
}

TEST(a_cart_between_a_bot_and_a_ghost_is_shoved_by_all_but_the_one_that_never_does) {
    static const Skill SKILLS[] = {SKILL_NO_SLAM, SKILL_CASUAL, SKILL_EXPERT};
    for (int i = 0; i < 3; i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 9);
        sim_rig_thing(rig, THING_ITEM, 20.5f, 2.5f);
        Prop *cart = sim_rig_prop(rig, SHAPE_BOX, (Vec2){3.6f, 2.5f}, (Vec2){0.5f, 0.25f}, 0);
        cart->model = "book_cart";
        cart->use = USE_ROLL;
        sim_rig_ghost(rig, 9.5f, 2.5f, 20);
        sim_rig_start(rig, 1);
        sim_rig_wait(rig, 21.5f);
        sim_rig_play(rig, SKILLS[i], 4);
        assert_int_equal(rig->now.score.feats[FEAT_TRAP], i > 0);
    }
}

TEST(a_bot_keeps_off_the_ground_that_a_keg_has_marked) {
    for (int human = 0; human < 2; human++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 14);
        sim_rig_thing(rig, THING_ITEM, 13.5f, 2.5f);
        sim_rig_start(rig, 1);
        hazard_lob_keg(rig->sim, &(Ghost){.id = 1, .at_m = {20, 10}}, (Vec2){11.5f, 2.5f});
        sim_rig_play(rig, human ? SKILL_CASUAL : SKILL_EXPERT, 4);
        assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BURST), 1);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_never_slams_still_wins_and_earns_less_by_skill),
        cmocka_unit_test(
            a_cart_between_a_bot_and_a_ghost_is_shoved_by_all_but_the_one_that_never_does),
        cmocka_unit_test(a_bot_keeps_off_the_ground_that_a_keg_has_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
