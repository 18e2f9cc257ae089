// Digs, floods, shots and hoists, in the sample levels that show them.
#include "check/check.h"
#include "level/level_file.h"
#include "level/machines.h"
#include "support/logic_rig.h"
#include "support/test.h"

static SimRig *open_sample(const char *name) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 4, 4);
    Error error = {0};
    const char *path = arena_format(&rig->arena, "levels/samples/%s.tmx", name);
    if (!level_load(&rig->arena, NULL, test_source_path(&rig->arena, path), &rig->level, &error))
        fail_msg("%s", error.message);
    return rig;
}

static uint32_t first_part(const SimRig *rig, PartKind kind, int mode) {
    uint32_t i = 0;
    while (rig->level.parts.items[i].kind != kind || rig->level.parts.items[i].mode != mode) i++;
    return i;
}

static void dig_toward(SimRig *rig, Vec2 at_m, int strokes) {
    sim_rig_face(rig, at_m);
    for (int i = 0; i < strokes; i++) {
        rig->command.buttons = BUTTON_DIG;
        sim_rig_step(rig);
        rig->command.buttons = 0;
        sim_rig_wait(rig, 0.5f);
    }
}

static float footing_m(const SimRig *rig) {
    return level_footing_m(&rig->level, snapshot_player(&rig->now)->at_m, rig->now.sea_level_m);
}

TEST(a_dig_counts_only_the_strokes_that_land_on_it) {
    SimRig *rig = open_sample("flood");
    uint32_t plug = first_part(rig, PART_DIG, 0);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_walk_to(rig, 7.4f, 7));
    dig_toward(rig, (Vec2){0, 7}, 3);
    assert_int_equal(rig->now.parts[plug].step, 0);
    dig_toward(rig, (Vec2){9, 7}, 4);
    assert_false(rig->now.parts[plug].on);
    dig_toward(rig, (Vec2){9, 7}, 1);
    assert_true(rig->now.parts[plug].on);
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_REFUSED), 3);
}

TEST(a_flood_lifts_its_raft_from_one_bank_to_the_other_and_there_is_no_way_back) {
    SimRig *rig = open_sample("flood");
    sim_rig_start(rig, 1);
    assert_false(sim_rig_walk_to(rig, 7, 4));
    assert_true(sim_rig_walk_to(rig, 7.4f, 7));
    assert_float_equal(footing_m(rig), RAFT_FREEBOARD_M, 0.01f);
    dig_toward(rig, (Vec2){9, 7}, 5);
    sim_rig_wait(rig, 2.5f);
    assert_true(footing_m(rig) > 0.8f && footing_m(rig) < 2);
    assert_false(sim_rig_walk_to(rig, 7, 12));
    assert_float_equal(footing_m(rig), 2.5f, 0.01f);
    assert_true(sim_rig_walk_to(rig, 7, 4));
}

TEST(the_check_refuses_a_flood_that_could_drown_a_required_find) {
    SimRig *rig = open_sample("flood");
    assert_int_equal(level_check(&rig->arena, &rig->level).count, 0);
    sim_rig_thing(rig, THING_ITEM, 3, 14);
    assert_int_not_equal(level_check(&rig->arena, &rig->level).count, 0);
}

TEST(a_shot_opens_a_barricade_when_it_lands_and_can_be_fired_again_at_a_ghost) {
    SimRig *rig = open_sample("salvage");
    uint32_t shot = first_part(rig, PART_MACHINE, MACHINE_SHOT);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 10, 5.5f, 5);
    sim_rig_start(rig, 1);
    assert_false(rig->now.parts[shot].on);
    logic_rig_use(rig, (Vec2){4, 5.5f});
    sim_rig_wait(rig, 1);
    assert_true(rig->now.parts[shot].on);
    assert_true(rig->now.parts[first_part(rig, PART_BARRIER, BARRIER_OPEN_AFTER)].on);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 6));
    sim_rig_wait(rig, 1.5f);
    logic_rig_use(rig, (Vec2){4, 5.5f});
    sim_rig_wait(rig, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_HAZARD_BURST), 2);
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_TRAP);
}

TEST(a_hoist_rises_by_a_share_for_each_turn_and_sends_only_when_it_is_up) {
    SimRig *rig = open_sample("salvage");
    const PartSnapshot *hoist = &rig->now.parts[first_part(rig, PART_MACHINE, MACHINE_HOIST)];
    sim_rig_set_start(rig, 14.2f, 4.6f);
    sim_rig_start(rig, 1);
    for (int turn = 0; turn < 3; turn++) {
        assert_float_equal(hoist->progress, HOIST_UP * (float)turn / 3, 1e-4f);
        assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 0);
        logic_rig_use(rig, (Vec2){14.2f, 3});
        sim_rig_wait(rig, 6);
    }
    assert_true(hoist->on);
    assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 1);
}

TEST(the_casual_bot_digs_rides_fires_and_winds) {
    static const char *const SAMPLES[] = {"flood", "salvage"};
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        SimRig *rig = open_sample(SAMPLES[i]);
        sim_rig_start(rig, 1);
        sim_rig_play(rig, SKILL_CASUAL, 200);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dig_counts_only_the_strokes_that_land_on_it),
        cmocka_unit_test(
            a_flood_lifts_its_raft_from_one_bank_to_the_other_and_there_is_no_way_back),
        cmocka_unit_test(the_check_refuses_a_flood_that_could_drown_a_required_find),
        cmocka_unit_test(a_shot_opens_a_barricade_when_it_lands_and_can_be_fired_again_at_a_ghost),
        cmocka_unit_test(a_hoist_rises_by_a_share_for_each_turn_and_sends_only_when_it_is_up),
        cmocka_unit_test(the_casual_bot_digs_rides_fires_and_winds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
