// What the cat and the thief make of barriers, on which the checker's proof of a level rests.
#include "sim/context.h"
#include "support/logic_rig.h"
#include "support/test.h"

enum { BARRIER_X = 14 };

static SimRig *two_rooms(BarrierMode mode) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 40, 10);
    logic_rig_barrier(rig, mode, SIGNAL_A, BARRIER_X, 4);
    return rig;
}

// Keeps close behind the cat, and gives where it settles.
static Vec2 follow_the_cat(SimRig *rig) {
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 70));
    for (int i = 0; i < 12; i++) {
        sim_rig_wait(rig, 0.5f);
        if (vec2_distance(rig->now.cat.at_m, snapshot_player(&rig->now)->at_m) > 1.5f)
            logic_rig_go(rig, spot_nearest_place(rig->now.cat.at_m));
    }
    return rig->now.cat.at_m;
}

TEST(the_cat_leads_to_the_lever_and_only_then_through_the_barrier) {
    SimRig *rig = two_rooms(BARRIER_OPEN_AFTER);
    rig->level.cat = true;
    Vec2 lever_m = {10, 8}, find_m = {20, 4};
    logic_rig_switch(rig, SWITCH_ONCE, SIGNAL_A, lever_m.x, lever_m.y);
    sim_rig_thing(rig, THING_ITEM, find_m.x, find_m.y);
    sim_rig_start(rig, 1);
    assert_true(vec2_distance(follow_the_cat(rig), lever_m) < 2);
    logic_rig_go(rig, (Vec2){10, 7});
    logic_rig_use(rig, lever_m);
    assert_true(vec2_distance(follow_the_cat(rig), find_m) < 2);
}

TEST(the_thief_never_leaves_a_find_beyond_a_barrier) {
    int moved = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        SimRig *rig = two_rooms(BARRIER_SHUT_WHILE);
        sim_rig_thing(rig, THING_ITEM, 11, 4.5f);
        sim_rig_ghost_of(rig, GHOST_THIEF, 12, 7, 1);
        sim_rig_set_start(rig, 4, 4.5f);
        sim_rig_start(rig, seed);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_DROPPED, 90));
        Vec2 at_m = rig->now.things[2].at_m;
        assert_true(at_m.x < BARRIER_X + 0.5f);
        moved += vec2_distance(at_m, (Vec2){11, 4.5f}) > 2;
    }
    assert_true(moved >= 6);
}

TEST(what_is_barred_follows_a_mover_and_comes_back_with_a_restored_world) {
    SimRig *rig = logic_rig_open(THEME_LIBRARY, 16, 10);
    Part *stack = logic_rig_part(rig, PART_MOVER, 0, 10, 3);
    stack->half_size_m = (Vec2){1, 0.5f};
    stack->to_m = (Vec2){10, 7};
    stack->when = SIGNAL_A;
    stack->duration_s = 1;
    logic_rig_switch(rig, SWITCH_ONCE, SIGNAL_A, 3.5f, 2.5f);
    sim_rig_start(rig, 1);
    const WalkMap *map = rig->sim->walk_map;
    size_t spot_count = (size_t)map->width * (size_t)map->height;
    const uint8_t *at_first = arena_copy(&rig->arena, map->spots, spot_count, 1);
    World *saved = arena_alloc(&rig->arena, 1, sim_world_bytes());
    sim_save(rig->sim, saved);
    assert_true(walk_map_spot(map, (Vec2){10, 3}) & SPOT_BARRED);

    logic_rig_use(rig, (Vec2){3.5f, 2.5f});
    sim_rig_wait(rig, 2);
    assert_false(walk_map_spot(map, (Vec2){10, 3}) & SPOT_BARRED);
    assert_true(walk_map_spot(map, (Vec2){10, 7}) & SPOT_BARRED);
    sim_restore(rig->sim, saved);
    assert_memory_equal(map->spots, at_first, spot_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cat_leads_to_the_lever_and_only_then_through_the_barrier),
        cmocka_unit_test(the_thief_never_leaves_a_find_beyond_a_barrier),
        cmocka_unit_test(what_is_barred_follows_a_mover_and_comes_back_with_a_restored_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
