#include "support/canvas_rig.h"
#include "support/hud_rig.h"
#include "support/test.h"

static void begin_duel(void) {
    rig.now.boss_phases[GHOST_MATE] = 1;
    rig.now.ghost_count = 1;
    rig.now.ghosts[0] = (GhostSnapshot){1, GHOST_MATE, GHOST_HUNTING, .health = 1};
    hud_rig_tell((Event){EVENT_SECOND_BOSS_PHASE, 1, 1});
}

TEST(no_notice_or_joke_takes_the_place_of_a_duels_hint) {
    for (int duel = 0; duel <= 1; duel++) {
        hud_rig_wait(20);
        if (duel) begin_duel();
        hud_rig_tell((Event){EVENT_JUNK_FOUND, .value = JUNK_BOOT});
        hud_rig_tell((Event){EVENT_USED, 0, YIELD_JOKE, .how = 1});
        hud_rig_wait(0.5f);
        assert_int_equal(hud_rig_says("An old boot"), !duel);
        assert_int_equal(hud_rig_says("She parries"), duel);
    }
}

TEST(the_gauge_goes_as_the_boss_falls) {
    begin_duel();
    assert_true(hud_rig_says("The First Mate"));
    rig.now.ghosts[0].state = GHOST_BEATEN;
    hud_rig_wait(0.1f);
    assert_false(hud_rig_says("The First Mate"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(no_notice_or_joke_takes_the_place_of_a_duels_hint),
        HUD_RIG_TEST(the_gauge_goes_as_the_boss_falls),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
