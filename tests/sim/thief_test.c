#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define FLEE_S 9.0f
#define DROP_S 0.6f

enum { FIND = 2 }; // after the start and the exit

static Stage *find_snatched(void) {
    Stage *stage = stage_open(THEME_LIBRARY, 30, 9);
    stage_thing(stage, THING_ITEM, 8.5f, 2.5f);
    stage_ghost_of(stage, GHOST_THIEF, 25.5f, 6.5f, 1);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_SNATCHED, 30));
    assert_int_equal(stage_last(stage, EVENT_GHOST_SNATCHED).event.value, FIND);
    assert_int_equal(stage->now.things[FIND].state, THING_CARRIED);
    return stage;
}

TEST(it_runs_off_with_a_find_until_it_tires_and_never_takes_that_one_again) {
    Stage *stage = find_snatched();
    stage_wait(stage, 1);
    assert_true(vec2_distance(stage->now.things[FIND].at_m, stage->now.ghosts[0].at_m) == 0);
    assert_true(stage_wait_for(stage, EVENT_GHOST_DROPPED, FLEE_S));
    Vec2 at_m = stage->now.things[FIND].at_m;
    assert_true(at_m.x > 14);
    assert_true(stage_walk_to(stage, at_m.x - 6, at_m.y));
    assert_false(stage_wait_for(stage, EVENT_GHOST_SNATCHED, 60));
    stage_walk_to(stage, at_m.x, at_m.y);
    assert_int_equal(stage->now.collected, 1);
    assert_int_equal(stage_count(stage, EVENT_GHOST_WINDUP), 0);
}

TEST(the_beam_makes_it_let_go) {
    Stage *stage = find_snatched();
    assert_true(stage_beam_until(stage, EVENT_GHOST_DROPPED, DROP_S + 0.1f));
    assert_int_equal(stage->now.ghosts[0].state, GHOST_STAGGERED);
    assert_int_equal(stage->now.things[FIND].state, THING_PRESENT);
}

TEST(so_does_being_run_down) {
    Stage *stage = stage_open(THEME_LIBRARY, 60, 4);
    stage_thing(stage, THING_ITEM, 8.5f, 2.5f);
    stage_ghost_of(stage, GHOST_THIEF, 25.5f, 2.5f, 1);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_NOTICED, 30));
    stage->command = (Command){.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT};
    assert_true(stage_wait_for(stage, EVENT_GHOST_DROPPED, TUNING.player.sprint_s));
    assert_int_equal(stage->now.ghosts[0].state, GHOST_STAGGERED);
    assert_true(stage_wait_for(stage, EVENT_ITEM_COLLECTED, 1));
}

TEST(it_leaves_keys_alone_and_finds_that_the_player_cannot_get_to) {
    Stage *stage = stage_open(THEME_LIBRARY, 20, 9);
    stage_thing(stage, THING_KEY, 8.5f, 2.5f)->lock = 1;
    stage_fence(stage, (Vec2){0, 5}, (Vec2){20, 5});
    stage_thing(stage, THING_ITEM, 7.5f, 6.5f);
    stage_ghost_of(stage, GHOST_THIEF, 15.5f, 2.5f, 1);
    stage_start(stage, 1);
    assert_false(stage_wait_for(stage, EVENT_GHOST_SNATCHED, 60));
}

// It can cross all three of these, and beyond each is the best place to run to.
TEST(it_drops_nothing_beyond_water_a_fence_or_a_locked_door) {
    Stage *stage = stage_open(THEME_LIBRARY, 30, 24);
    stage_set_start(stage, 2.5f, 11.5f);
    stage_partition(stage, 12, 11, 1);
    stage_fill(stage, 1, 5, 11, 3, CELL_WATER);
    stage_fence(stage, (Vec2){0, 15}, (Vec2){12, 15});
    stage_fill(stage, 9, 8, 1, 2, CELL_WATER);
    uint32_t find = stage_thing(stage, THING_ITEM, 8, 11.5f)->id - 1;
    stage_ghost_of(stage, GHOST_THIEF, 20.5f, 11.5f, 1);
    for (uint64_t seed = 0; seed < 20; seed++) {
        stage_start(stage, seed);
        assert_true(stage_wait_for(stage, EVENT_GHOST_SNATCHED, 40));
        stage_wait(stage, 0.1f * (float)seed);
        stage_beam_until(stage, EVENT_GHOST_DROPPED, 2);
        stage_wait(stage, FLEE_S);
        assert_int_equal(stage->now.things[find].state, THING_PRESENT);
        Vec2 at_m = stage->now.things[find].at_m;
        assert_true(box2_contains((Box2){{1, 8}, {12, 15}}, at_m));
        assert_true(cell_is_walkable(level_cell_at(&stage->level, at_m)));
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
