#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

// Its picture is on the north wall, eight metres along from the player.
static Stage *lurking(void) {
    Stage *stage = stage_open(THEME_LIBRARY, 30, 9);
    stage_picture(stage, 10.5f, 1.1f, PI / 2);
    stage_ghost_of(stage, GHOST_LURKER, 10.5f, 1.5f, 1);
    stage_start(stage, 1);
    stage_wait(stage, 40);
    assert_int_equal(stage->now.ghosts[0].state, GHOST_LURKING);
    assert_int_equal(stage->now.ghosts[0].lair, 1);
    return stage;
}

TEST(it_stirs_when_the_player_comes_near_then_bursts_out_strikes_and_runs) {
    Stage *stage = lurking();
    stage_walk_to(stage, 7.2f, 2.5f);
    assert_true(stage_wait_for(stage, EVENT_PLAYER_HIT, 3));
    LoggedEvent emerged = stage_last(stage, EVENT_GHOST_EMERGED);
    assert_int_equal(emerged.event.value, 0);
    assert_int_equal(emerged.tick - stage_last(stage, EVENT_GHOST_STIRRED).tick,
                     SECONDS_TO_TICKS(TUNING.lair.stir_s));
    stage_wait(stage, ghost_traits(GHOST_LURKER)->tuning.recover_s + 0.1f);
    assert_int_equal(stage->now.ghosts[0].state, GHOST_FLEEING);
}

TEST(the_beam_on_its_tell_drives_it_out_hurt_and_it_is_gone_before_it_recovers) {
    Stage *stage = lurking();
    assert_true(stage_beam_until(stage, EVENT_GHOST_EMERGED, 0.3f));
    assert_int_equal(stage_last(stage, EVENT_GHOST_EMERGED).event.value, 1);
    assert_true(stage->now.ghosts[0].state == GHOST_STAGGERED && stage->now.ghosts[0].lair == 0);
    assert_true(stage->now.ghosts[0].health < 0.6f);
    assert_true(stage_beam_until(stage, EVENT_GHOST_KILLED, TUNING.lair.flushed_s));
}

TEST(it_takes_a_picture_only_where_the_player_is_not_looking) {
    Stage *stage = stage_open(THEME_LIBRARY, 40, 9);
    stage_set_start(stage, 20.5f, 4.5f);
    stage_picture(stage, 30.5f, 1.1f, PI / 2);
    stage_picture(stage, 10.5f, 1.1f, PI / 2);
    stage->level.ghost_count = stage->level.ghost_shares[GHOST_LURKER] = 1;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        stage_start(stage, seed);
        assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 20));
        assert_int_equal(stage->now.ghosts[0].lair, 2);
    }
}

TEST(on_the_beach_it_lies_under_sand_near_what_is_buried) {
    Stage *stage = stage_open(THEME_BEACH, 40, 30);
    stage_set_start(stage, 25, 15);
    stage_buried(stage, THING_ITEM, (Box2){{10, 14}, {11, 15}});
    stage->level.ghost_count = stage->level.ghost_shares[GHOST_LURKER] = 1;
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 20));
    assert_int_equal(stage->now.ghosts[0].lair, 0);
    assert_true(vec2_distance(stage->now.ghosts[0].at_m, stage_true_place(stage, 0)) < 4.5f);
}

TEST(with_nowhere_to_hide_it_hunts) {
    Stage *stage = stage_open(THEME_LIBRARY, 60, 9);
    stage_partition(stage, 30, 4, 0);
    stage->level.ghost_count = stage->level.ghost_shares[GHOST_LURKER] = 1;
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 90));
    assert_int_equal(stage_count(stage, EVENT_GHOST_HID), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stirs_when_the_player_comes_near_then_bursts_out_strikes_and_runs),
        cmocka_unit_test(the_beam_on_its_tell_drives_it_out_hurt_and_it_is_gone_before_it_recovers),
        cmocka_unit_test(it_takes_a_picture_only_where_the_player_is_not_looking),
        cmocka_unit_test(on_the_beach_it_lies_under_sand_near_what_is_buried),
        cmocka_unit_test(with_nowhere_to_hide_it_hunts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
