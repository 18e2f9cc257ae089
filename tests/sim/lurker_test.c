#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

// Its picture is on the north wall, eight metres along from the player.
static SimRig *lurking(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 9);
    sim_rig_picture(rig, 10.5f, 1.1f, PI / 2);
    sim_rig_ghost_of(rig, GHOST_LURKER, 10.5f, 1.5f, 1);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 40);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_LURKING);
    assert_int_equal(rig->now.ghosts[0].lair, 1);
    return rig;
}

TEST(it_stirs_when_the_player_comes_near_then_bursts_out_strikes_and_runs) {
    SimRig *rig = lurking();
    sim_rig_walk_to(rig, 7.2f, 2.5f);
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 3));
    LoggedEvent emerged = sim_rig_last(rig, EVENT_GHOST_EMERGED);
    assert_int_equal(emerged.event.value, 0);
    assert_int_equal(emerged.tick - sim_rig_last(rig, EVENT_GHOST_STIRRED).tick,
                     SECONDS_TO_TICKS(TUNING.lair.stir_s));
    sim_rig_wait(rig, ghost_traits(GHOST_LURKER)->tuning.recover_s + 0.1f);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_FLEEING);
}

TEST(the_beam_on_its_tell_drives_it_out_hurt_and_it_is_hooked_before_it_recovers) {
    SimRig *rig = lurking();
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_EMERGED, 0.3f));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_EMERGED).event.value, 1);
    assert_true(rig->now.ghosts[0].state == GHOST_STAGGERED && rig->now.ghosts[0].lair == 0);
    assert_true(rig->now.ghosts[0].health < 0.6f);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, TUNING.lair.flushed_s));
}

TEST(it_takes_a_picture_only_where_the_player_is_not_looking) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 9);
    sim_rig_set_start(rig, 20.5f, 4.5f);
    sim_rig_picture(rig, 30.5f, 1.1f, PI / 2);
    sim_rig_picture(rig, 10.5f, 1.1f, PI / 2);
    rig->level.ghost_count = rig->level.ghost_shares[GHOST_LURKER] = 1;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        sim_rig_start(rig, seed);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 20));
        assert_int_equal(rig->now.ghosts[0].lair, 2);
    }
}

TEST(on_the_beach_it_lies_under_sand_near_what_is_buried) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 40, 30);
    sim_rig_set_start(rig, 25, 15);
    sim_rig_buried(rig, THING_ITEM, (Box2){{10, 14}, {11, 15}});
    rig->level.ghost_count = rig->level.ghost_shares[GHOST_LURKER] = 1;
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 20));
    assert_int_equal(rig->now.ghosts[0].lair, 0);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, sim_rig_true_place(rig, 0)) < 4.5f);
}

TEST(with_nowhere_to_hide_it_hunts) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 9);
    sim_rig_partition(rig, 30, 4, 0);
    rig->level.ghost_count = rig->level.ghost_shares[GHOST_LURKER] = 1;
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 90));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_HID), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stirs_when_the_player_comes_near_then_bursts_out_strikes_and_runs),
        cmocka_unit_test(
            the_beam_on_its_tell_drives_it_out_hurt_and_it_is_hooked_before_it_recovers),
        cmocka_unit_test(it_takes_a_picture_only_where_the_player_is_not_looking),
        cmocka_unit_test(on_the_beach_it_lies_under_sand_near_what_is_buried),
        cmocka_unit_test(with_nowhere_to_hide_it_hunts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
