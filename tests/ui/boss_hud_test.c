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

TEST(a_spent_captain_asks_for_the_slam) {
    static Part phase = {
        .kind = PART_PHASE, .subject = GHOST_CAPTAIN, .count = 3, .mode = TACTIC_LAMPS};
    static Prop fire = {.light = {LIGHT_LAMP, .strength = 1, .radius_m = 6}, .dead = true};
    rig.level.props.items = &fire;
    rig.now.prop_count = rig.level.props.count = 1;
    rig.level.parts.items = &phase;
    rig.now.part_count = rig.level.parts.count = 1;
    rig.now.boss_phases[GHOST_CAPTAIN] = 3;
    rig.now.ghost_count = 1;
    for (int spent = 0; spent <= 1; spent++) {
        rig.now.ghosts[0] =
            (GhostSnapshot){1, GHOST_CAPTAIN, GHOST_HUNTING, .health = spent ? 0.05f : 0.3f};
        hud_rig_wait(20);
        assert_int_equal(hud_rig_says("He is spent"), spent);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(no_notice_or_joke_takes_the_place_of_a_duels_hint),
        HUD_RIG_TEST(the_gauge_goes_as_the_boss_falls),
        HUD_RIG_TEST(a_spent_captain_asks_for_the_slam),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
