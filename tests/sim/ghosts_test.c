#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static int quadrant(const Level *level, Vec2 at_m) {
    return (at_m.x < (float)level->width / 2 ? 0 : 1) + (at_m.y < (float)level->height / 2 ? 0 : 2);
}

// Stands still and beams each ghost that comes near, until `kills` have been replaced.
static void assert_replacements(SimRig *rig, int kills, bool in_other_sector, float away_m) {
    Event killed[256] = {0}; // by id
    uint32_t seen = 0;
    for (int replaced = 0; replaced < kills; sim_rig_step(rig)) {
        assert_int_equal(rig->now.outcome, OUTCOME_PLAYING);
        assert_true(rig->now.tick < kills * 90 * TICKS_PER_S);
        rig->command.buttons = 0;
        if (rig->now.ghost_count &&
            vec2_distance(rig->now.ghosts[0].at_m, snapshot_player(&rig->now)->at_m) < 5 &&
            rig->now.ghosts[0].state != GHOST_WANDERING) {
            sim_rig_face(rig, rig->now.ghosts[0].at_m);
            rig->command.buttons = BUTTON_BEAM;
        }
        for (; seen < rig->log.count; seen++) {
            Event event = rig->log.items[seen].event;
            if (event.kind == EVENT_GHOST_KILLED) killed[event.id] = event;
            if (event.kind != EVENT_GHOST_SPAWNED || !event.value) continue;
            assert_int_equal(rig->now.tick, sim_rig_last(rig, EVENT_GHOST_KILLED).tick + 240);
            assert_int_equal(killed[event.value].id, event.value);
            assert_int_equal(quadrant(&rig->level, event.at_m) !=
                                 quadrant(&rig->level, killed[event.value].at_m),
                             in_other_sector);
            assert_true(vec2_distance(event.at_m, snapshot_player(&rig->now)->at_m) >= away_m);
            replaced++;
        }
    }
}

TEST(no_replacement_appears_in_the_sector_of_the_kill) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 33, 26);
    rig->level.ghost_count = 1;
    for (uint64_t seed = 0; seed < 5; seed++) {
        // From the middle, kills fall in every sector; from a corner, much of its own is far off.
        sim_rig_set_start(rig, seed < 3 ? 16.5f : 2.5f, seed < 3 ? 13 : 2.5f);
        sim_rig_start(rig, seed);
        assert_replacements(rig, 6, true, 10);
    }
}

TEST(a_small_map_gives_up_distance_before_the_sector) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 8, 8);
    rig->level.ghost_count = 1;
    sim_rig_start(rig, 1);
    assert_replacements(rig, 8, true, 0);
}

TEST(the_sector_is_given_up_only_when_no_other_has_floor) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 24, 24);
    sim_rig_fill(rig, 12, 0, 12, 24, CELL_WALL);
    sim_rig_fill(rig, 0, 12, 24, 12, CELL_WALL);
    rig->level.ghost_count = 1;
    sim_rig_start(rig, 1);
    assert_replacements(rig, 2, false, 0);
}

TEST(ghosts_rise_out_of_sight_and_one_at_a_time) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 12);
    sim_rig_set_start(rig, 1.4f, 6);
    sim_rig_partition(rig, 35, 5, 1);
    rig->level.ghost_count = 3;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        sim_rig_start(rig, seed);
        sim_rig_wait(rig, 30);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_SPAWNED), 1);
        assert_true(sim_rig_last(rig, EVENT_GHOST_SPAWNED).event.at_m.x > 35);
    }
}

TEST(the_first_twenty_seconds_are_safe_and_then_five_hits_kill) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 12, 12);
    for (int i = 0; i < 5; i++) sim_rig_ghost(rig, 4.5f + (float)i, 3.5f, 0);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 30));
    assert_true(rig->now.tick >= 20 * TICKS_PER_S);
    for (int health = 4, last_hit = 0; health >= 0; health--, last_hit = rig->now.tick) {
        assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 10));
        assert_int_equal(snapshot_player(&rig->now)->health, health);
        assert_true(rig->now.tick - last_hit >= TICKS_PER_S);
    }
    assert_int_equal(rig->now.outcome, OUTCOME_DIED);
}

TEST(a_crowd_keeps_apart_and_attacks_two_at_a_time) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 20);
    sim_rig_set_start(rig, 10, 10);
    for (int i = 0; i < 6; i++) sim_rig_ghost(rig, 14.5f, 10.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 30));
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++)
            assert_true(vec2_distance(rig->now.ghosts[a].at_m, rig->now.ghosts[b].at_m) > 0.4f);
    int most = 0;
    for (int tick = 0; tick < 300; tick++) {
        sim_rig_step(rig);
        int attackers = 0;
        for (int i = 0; i < 6; i++)
            attackers += rig->now.ghosts[i].state == GHOST_WINDING_UP ||
                         rig->now.ghosts[i].state == GHOST_LUNGING;
        most = max_int(most, attackers);
    }
    assert_int_equal(most, 2);
}

static SimRig *ghost_winding_up(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 20);
    sim_rig_set_start(rig, 50.5f, 10.5f);
    sim_rig_ghost(rig, 55.5f, 10.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 30));
    sim_rig_face(rig, rig->now.ghosts[0].at_m);
    return rig;
}

TEST(the_beam_staggers_a_ghost_that_is_winding_up) {
    SimRig *rig = ghost_winding_up();
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_STAGGERED, 0.31f));
    rig->command.buttons = 0;
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_LUNGED, 1));
}

TEST(a_sidestep_dodges_a_lunge_but_backing_away_does_not) {
    SimRig *rig = ghost_winding_up();
    rig->command.strafe = COMMAND_FULL_SPEED;
    assert_false(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.5f));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_LUNGED), 1);

    rig = ghost_winding_up();
    rig->command.forward = -COMMAND_FULL_SPEED;
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.5f));
}

TEST(the_beam_pushes_a_hunting_ghost_back) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 9);
    sim_rig_ghost(rig, 10.5f, 2.5f, 20);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 22.5f);
    sim_rig_face(rig, rig->now.ghosts[0].at_m);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 0.3f);
    float before_m = rig->now.ghosts[0].at_m.x;
    sim_rig_wait(rig, 0.65f);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_HUNTING);
    assert_true(rig->now.ghosts[0].at_m.x > before_m + 0.2f);
}

TEST(a_ghost_goes_round_shelves_and_hulls_over_water_and_through_a_locked_door) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 26, 14);
    sim_rig_fill(rig, 6, 1, 1, 10, CELL_SHELF);
    sim_rig_fill(rig, 8, 1, 2, 12, CELL_WATER);
    sim_rig_partition(rig, 12, 2, 1);
    Segment hull_m = {{15, 0.5f}, {20, 10.7f}};
    sim_rig_fence(rig, hull_m.a, hull_m.b)->blocks_sight = true;
    sim_rig_ghost(rig, 22.5f, 2.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 21));
    int seeping_ticks = 0;
    while (rig->now.ghosts[0].state != GHOST_WINDING_UP) {
        Vec2 from_m = rig->now.ghosts[0].at_m;
        sim_rig_step(rig);
        Vec2 to_m = rig->now.ghosts[0].at_m;
        assert_false(cell_blocks_sight(level_cell_at(&rig->level, to_m)));
        assert_int_equal(segments_intersect((Segment){from_m, to_m}, hull_m, NULL),
                         SEGMENTS_DISJOINT);
        assert_true(rig->now.tick < 45 * TICKS_PER_S);
        seeping_ticks += rig->now.ghosts[0].seeping;
    }
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_SEEPING), 1);
    assert_true(seeping_ticks > TICKS_PER_S);
}

TEST(leaning_on_a_locked_door_keeps_off_no_ghost_from_either_side) {
    for (int side = 0; side < 2; side++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 9);
        sim_rig_partition(rig, 8, 2, 1);
        sim_rig_ghost(rig, side ? 12.5f : 3.5f, 2.5f, 20);
        sim_rig_start(rig, 1);
        rig->command.forward = COMMAND_FULL_SPEED;
        assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 30));
    }
}

TEST(of_two_ghosts_one_goes_round_by_the_next_aisle_to_cut_the_player_off) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 5);
    for (int x = 4; x < 55; x += 7) sim_rig_fill(rig, x, 2, 6, 1, CELL_SHELF);
    sim_rig_set_start(rig, 8.5f, 1.5f);
    sim_rig_ghost(rig, 1.5f, 3.5f, 20);
    sim_rig_ghost(rig, 2.5f, 3.5f, 20);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 21.4f);
    rig->command.forward = 80;
    bool cut_off = false;
    for (int tick = 0; tick < 15 * TICKS_PER_S && !cut_off; tick++) {
        sim_rig_step(rig);
        const GhostSnapshot *ghost = &rig->now.ghosts[1];
        cut_off = ghost->at_m.y > 2 && ghost->at_m.x > snapshot_player(&rig->now)->at_m.x;
    }
    assert_true(cut_off);
}

TEST(a_hidden_place_is_preferred_to_one_that_is_only_behind_the_player) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 50, 12);
    sim_rig_set_start(rig, 30, 6);
    sim_rig_partition(rig, 46, 5, 1);
    sim_rig_prop(rig, SHAPE_ROUND, (Vec2){20, 6.25f}, (Vec2){0.2f, 0.2f}, 0)->blocks_sight = true;
    rig->level.ghost_count = 1;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        sim_rig_start(rig, seed);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 30));
        assert_true(sim_rig_last(rig, EVENT_GHOST_SPAWNED).event.at_m.x > 46);
    }
}

TEST(with_no_cover_a_ghost_rises_far_behind_the_player) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 50, 12);
    sim_rig_set_start(rig, 15, 6);
    rig->level.ghost_count = 1;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        sim_rig_start(rig, seed);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 30));
        Vec2 at_m = sim_rig_last(rig, EVENT_GHOST_SPAWNED).event.at_m;
        assert_true(at_m.x < 15 && vec2_distance(at_m, snapshot_player(&rig->now)->at_m) >= 10);
    }
}

TEST(at_every_difficulty_a_ghost_is_faster_than_a_walk_and_slower_than_a_sprint) {
    const GhostTuning *kinds[] = {
        &ghost_traits(GHOST_DECKHAND)->tuning, &ghost_traits(GHOST_THIEF)->tuning,
        &ghost_traits(GHOST_LURKER)->tuning,   &ghost_traits(GHOST_MATE)->tuning,
        &ghost_traits(GHOST_CAPTAIN)->tuning,  ghost_traits(GHOST_CAPTAIN)->boss->rushing};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            float speed_m_s = kinds[kind]->hunt_m_s * DIFFICULTIES[difficulty].ghost_speed;
            assert_true(speed_m_s > TUNING.player.walk_m_s && speed_m_s < TUNING.player.sprint_m_s);
        }
    }
}

TEST(a_ghost_gains_on_a_player_who_sprints_whenever_there_is_breath) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, LEVEL_MAX_SIDE, 7);
    sim_rig_set_start(rig, 8.5f, 2.5f);
    sim_rig_ghost(rig, 1.5f, 2.5f, 20);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 21);
    rig->command = (Command){.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT};
    float lead_m[5];
    for (size_t i = 0; i < COUNT_OF(lead_m); i++) {
        assert_true(sim_rig_wait_for(rig, EVENT_OUT_OF_BREATH, 10));
        lead_m[i] = vec2_distance(snapshot_player(&rig->now)->at_m, rig->now.ghosts[0].at_m);
        if (i > 0) assert_true(lead_m[i] < lead_m[i - 1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_replacement_appears_in_the_sector_of_the_kill),
        cmocka_unit_test(a_small_map_gives_up_distance_before_the_sector),
        cmocka_unit_test(the_sector_is_given_up_only_when_no_other_has_floor),
        cmocka_unit_test(ghosts_rise_out_of_sight_and_one_at_a_time),
        cmocka_unit_test(the_first_twenty_seconds_are_safe_and_then_five_hits_kill),
        cmocka_unit_test(a_crowd_keeps_apart_and_attacks_two_at_a_time),
        cmocka_unit_test(the_beam_staggers_a_ghost_that_is_winding_up),
        cmocka_unit_test(a_sidestep_dodges_a_lunge_but_backing_away_does_not),
        cmocka_unit_test(the_beam_pushes_a_hunting_ghost_back),
        cmocka_unit_test(a_ghost_goes_round_shelves_and_hulls_over_water_and_through_a_locked_door),
        cmocka_unit_test(leaning_on_a_locked_door_keeps_off_no_ghost_from_either_side),
        cmocka_unit_test(of_two_ghosts_one_goes_round_by_the_next_aisle_to_cut_the_player_off),
        cmocka_unit_test(a_hidden_place_is_preferred_to_one_that_is_only_behind_the_player),
        cmocka_unit_test(with_no_cover_a_ghost_rises_far_behind_the_player),
        cmocka_unit_test(
            at_every_difficulty_a_ghost_is_faster_than_a_walk_and_slower_than_a_sprint),
        cmocka_unit_test(a_ghost_gains_on_a_player_who_sprints_whenever_there_is_breath),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
