// What the HUD says during a struggle, and after it.
#include "support/hud_rig.h"
#include "support/test.h"

static void hook(void) {
    rig.now.ghost_count = 1;
    rig.now.ghosts[0] =
        (GhostSnapshot){.id = 1, .state = GHOST_HOOKED, .at_m = hud_rig_place(3, 0)};
    rig.now.players[0].hooked = 1;
    hud_rig_wait(0.5f);
}

TEST(the_slam_is_offered_only_while_the_line_is_taut_and_in_the_terms_of_the_controls) {
    hook();
    assert_false(hud_rig_says("Slam!"));
    rig.now.players[0].tension = 1;
    rig.now.players[0].act = (Act){ACT_SLAM, 1};
    hud_rig_wait(0.2f);
    assert_true(hud_rig_says("Slam!"));
    rig.keys.by_touch = true;
    assert_true(hud_rig_says("Let go to slam!"));
}

TEST(the_first_hooked_ghost_teaches_the_slam_and_the_first_slam_ends_that) {
    rig.learnt = ~(1u << LESSON_SLAM);
    hud_teach(rig.hud, rig.learnt);
    hud_rig_wait(1);
    assert_false(hud_rig_says("arrow"));
    hook();
    assert_true(hud_rig_says("arrow"));
    hud_rig_tell((Event){EVENT_GHOST_SLAMMED, 1});
    hud_rig_wait(0.5f);
    assert_false(hud_rig_says("arrow"));
}

TEST(a_feat_twice_over_is_one_word_with_the_sum_of_its_points) {
    hud_rig_tell((Event){EVENT_SKILL_SCORED, FEAT_TRAP, 150});
    hud_rig_tell((Event){EVENT_SKILL_SCORED, FEAT_SEVERAL, 0});
    hud_rig_tell((Event){EVENT_SKILL_SCORED, FEAT_TRAP, 150});
    hud_rig_wait(0.3f);
    assert_true(hud_rig_says("Trapped! +300"));
    assert_true(hud_rig_says("Several at once!"));
    hud_rig_wait(2);
    assert_false(hud_rig_says("Trapped!"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(
            the_slam_is_offered_only_while_the_line_is_taut_and_in_the_terms_of_the_controls),
        HUD_RIG_TEST(the_first_hooked_ghost_teaches_the_slam_and_the_first_slam_ends_that),
        HUD_RIG_TEST(a_feat_twice_over_is_one_word_with_the_sum_of_its_points),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
