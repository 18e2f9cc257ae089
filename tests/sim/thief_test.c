#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define FLEE_S 9.0f
#define DROP_S 0.6f

enum { FIND = 2 }; // after the start and the exit

static SimRig *find_snatched(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 9);
    sim_rig_thing(rig, THING_ITEM, 8.5f, 2.5f);
    sim_rig_ghost_of(rig, GHOST_THIEF, 25.5f, 6.5f, 1);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 30));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_SNATCHED).event.value, FIND);
    assert_int_equal(rig->now.things[FIND].state, THING_CARRIED);
    return rig;
}

TEST(it_runs_off_with_a_find_until_it_tires_and_never_takes_that_one_again) {
    SimRig *rig = find_snatched();
    sim_rig_wait(rig, 1);
    assert_true(vec2_distance(rig->now.things[FIND].at_m, rig->now.ghosts[0].at_m) == 0);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_DROPPED, FLEE_S));
    Vec2 at_m = rig->now.things[FIND].at_m;
    assert_true(at_m.x > 14);
    assert_true(sim_rig_walk_to(rig, at_m.x - 6, at_m.y));
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 60));
    sim_rig_walk_to(rig, at_m.x, at_m.y);
    assert_int_equal(rig->now.collected, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_WINDUP), 0);
}

TEST(the_beam_makes_it_let_go) {
    SimRig *rig = find_snatched();
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_DROPPED, DROP_S + 0.1f));
    assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
    assert_int_equal(rig->now.things[FIND].state, THING_PRESENT);
}

TEST(so_does_being_run_down) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 4);
    sim_rig_thing(rig, THING_ITEM, 8.5f, 2.5f);
    sim_rig_ghost_of(rig, GHOST_THIEF, 25.5f, 2.5f, 1);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_NOTICED, 30));
    rig->command = (Command){.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT};
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_DROPPED, TUNING.player.sprint_s));
    assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, 1));
}

TEST(it_leaves_keys_alone_and_finds_that_the_player_cannot_get_to) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 9);
    sim_rig_thing(rig, THING_KEY, 8.5f, 2.5f)->lock = 1;
    sim_rig_fence(rig, (Vec2){0, 5}, (Vec2){20, 5});
    sim_rig_thing(rig, THING_ITEM, 7.5f, 6.5f);
    sim_rig_ghost_of(rig, GHOST_THIEF, 15.5f, 2.5f, 1);
    sim_rig_start(rig, 1);
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 60));
}

// It can cross all three of these, and beyond each is the best place to run to.
TEST(it_drops_nothing_beyond_water_a_fence_or_a_locked_door) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 24);
    sim_rig_set_start(rig, 2.5f, 11.5f);
    sim_rig_partition(rig, 12, 11, 1);
    sim_rig_fill(rig, 1, 5, 11, 3, CELL_WATER);
    sim_rig_fence(rig, (Vec2){0, 15}, (Vec2){12, 15});
    sim_rig_fill(rig, 9, 8, 1, 2, CELL_WATER);
    uint32_t find = sim_rig_thing(rig, THING_ITEM, 8, 11.5f)->id - 1;
    sim_rig_ghost_of(rig, GHOST_THIEF, 20.5f, 11.5f, 1);
    for (uint64_t seed = 0; seed < 20; seed++) {
        sim_rig_start(rig, seed);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 40));
        sim_rig_wait(rig, 0.1f * (float)seed);
        sim_rig_beam_until(rig, EVENT_GHOST_DROPPED, 2);
        sim_rig_wait(rig, FLEE_S);
        assert_int_equal(rig->now.things[find].state, THING_PRESENT);
        Vec2 at_m = rig->now.things[find].at_m;
        assert_true(box2_contains((Box2){{1, 8}, {12, 15}}, at_m));
        assert_true(cell_is_walkable(level_cell_at(&rig->level, at_m)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_off_with_a_find_until_it_tires_and_never_takes_that_one_again),
        cmocka_unit_test(the_beam_makes_it_let_go),
        cmocka_unit_test(so_does_being_run_down),
        cmocka_unit_test(it_leaves_keys_alone_and_finds_that_the_player_cannot_get_to),
        cmocka_unit_test(it_drops_nothing_beyond_water_a_fence_or_a_locked_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
