#include "sim/ghosts/traits.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static int quadrant(const Level *level, Vec2 at_m) {
    return (at_m.x < (float)level->width / 2 ? 0 : 1) + (at_m.y < (float)level->height / 2 ? 0 : 2);
}

// Stands still and beams each ghost that comes near, until `kills` have been replaced.
static void assert_replacements(Stage *stage, int kills, bool in_other_sector, float away_m) {
    Event killed[256] = {0}; // by id
    uint32_t seen = 0;
    for (int replaced = 0; replaced < kills; stage_step(stage)) {
        assert_int_equal(stage->now.outcome, OUTCOME_PLAYING);
        assert_true(stage->now.tick < kills * 90 * TICKS_PER_S);
        stage->command.buttons = 0;
        if (stage->now.ghost_count &&
            vec2_distance(stage->now.ghosts[0].at_m, snapshot_player(&stage->now)->at_m) < 5 &&
            stage->now.ghosts[0].state != GHOST_WANDERING) {
            stage_face(stage, stage->now.ghosts[0].at_m);
            stage->command.buttons = BUTTON_BEAM;
        }
        for (; seen < stage->log.count; seen++) {
            Event event = stage->log.items[seen].event;
            if (event.kind == EVENT_GHOST_KILLED) killed[event.id] = event;
            if (event.kind != EVENT_GHOST_SPAWNED || !event.value) continue;
            assert_int_equal(stage->now.tick, stage_last(stage, EVENT_GHOST_KILLED).tick + 240);
            assert_int_equal(killed[event.value].id, event.value);
            assert_int_equal(quadrant(&stage->level, event.at_m) !=
                                 quadrant(&stage->level, killed[event.value].at_m),
                             in_other_sector);
            assert_true(vec2_distance(event.at_m, snapshot_player(&stage->now)->at_m) >= away_m);
            replaced++;
        }
    }
}

TEST(no_replacement_appears_in_the_sector_of_the_kill) {
    Stage *stage = stage_open(THEME_LIBRARY, 33, 26);
    stage->level.ghost_count = 1;
    for (uint64_t seed = 0; seed < 5; seed++) {
        // From the middle, kills fall in every sector; from a corner, much of its own is far off.
        stage_set_start(stage, seed < 3 ? 16.5f : 2.5f, seed < 3 ? 13 : 2.5f);
        stage_start(stage, seed);
        assert_replacements(stage, 6, true, 10);
    }
}

TEST(a_small_map_gives_up_distance_before_the_sector) {
    Stage *stage = stage_open(THEME_LIBRARY, 8, 8);
    stage->level.ghost_count = 1;
    stage_start(stage, 1);
    assert_replacements(stage, 8, true, 0);
}

TEST(the_sector_is_given_up_only_when_no_other_has_floor) {
    Stage *stage = stage_open(THEME_LIBRARY, 24, 24);
    stage_fill(stage, 12, 0, 12, 24, CELL_WALL);
    stage_fill(stage, 0, 12, 24, 12, CELL_WALL);
    stage->level.ghost_count = 1;
    stage_start(stage, 1);
    assert_replacements(stage, 2, false, 0);
}

TEST(ghosts_rise_out_of_sight_and_one_at_a_time) {
    Stage *stage = stage_open(THEME_LIBRARY, 40, 12);
    stage_set_start(stage, 1.4f, 6);
    stage_partition(stage, 35, 5, 1);
    stage->level.ghost_count = 3;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        stage_start(stage, seed);
        stage_wait(stage, 30);
        assert_int_equal(stage_count(stage, EVENT_GHOST_SPAWNED), 1);
        assert_true(stage_last(stage, EVENT_GHOST_SPAWNED).event.at_m.x > 35);
    }
}

TEST(the_first_twenty_seconds_are_safe_and_then_five_hits_kill) {
    Stage *stage = stage_open(THEME_LIBRARY, 12, 12);
    for (int i = 0; i < 5; i++) stage_ghost(stage, 4.5f + (float)i, 3.5f, 0);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 30));
    assert_true(stage->now.tick >= 20 * TICKS_PER_S);
    for (int health = 4, last_hit = 0; health >= 0; health--, last_hit = stage->now.tick) {
        assert_true(stage_wait_for(stage, EVENT_PLAYER_HIT, 10));
        assert_int_equal(snapshot_player(&stage->now)->health, health);
        assert_true(stage->now.tick - last_hit >= TICKS_PER_S);
    }
    assert_int_equal(stage->now.outcome, OUTCOME_DIED);
}

TEST(a_crowd_keeps_apart_and_attacks_two_at_a_time) {
    Stage *stage = stage_open(THEME_LIBRARY, 20, 20);
    stage_set_start(stage, 10, 10);
    for (int i = 0; i < 6; i++) stage_ghost(stage, 14.5f, 10.5f, 20);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 30));
    for (int a = 0; a < 6; a++)
        for (int b = 0; b < a; b++)
            assert_true(vec2_distance(stage->now.ghosts[a].at_m, stage->now.ghosts[b].at_m) > 0.4f);
    int most = 0;
    for (int tick = 0; tick < 300; tick++) {
        stage_step(stage);
        int attackers = 0;
        for (int i = 0; i < 6; i++)
            attackers += stage->now.ghosts[i].state == GHOST_WINDING_UP ||
                         stage->now.ghosts[i].state == GHOST_LUNGING;
        most = max_int(most, attackers);
    }
    assert_int_equal(most, 2);
}

static Stage *ghost_winding_up(void) {
    Stage *stage = stage_open(THEME_LIBRARY, 60, 20);
    stage_set_start(stage, 50.5f, 10.5f);
    stage_ghost(stage, 55.5f, 10.5f, 20);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_WINDUP, 30));
    stage_face(stage, stage->now.ghosts[0].at_m);
    return stage;
}

TEST(the_beam_staggers_a_ghost_that_is_winding_up) {
    Stage *stage = ghost_winding_up();
    stage->command.buttons = BUTTON_BEAM;
    assert_true(stage_wait_for(stage, EVENT_GHOST_STAGGERED, 0.31f));
    stage->command.buttons = 0;
    assert_false(stage_wait_for(stage, EVENT_GHOST_LUNGED, 1));
}

TEST(a_sidestep_dodges_a_lunge_but_backing_away_does_not) {
    Stage *stage = ghost_winding_up();
    stage->command.strafe = COMMAND_FULL_SPEED;
    assert_false(stage_wait_for(stage, EVENT_PLAYER_HIT, 1.5f));
    assert_int_equal(stage_count(stage, EVENT_GHOST_LUNGED), 1);

    stage = ghost_winding_up();
    stage->command.forward = -COMMAND_FULL_SPEED;
    assert_true(stage_wait_for(stage, EVENT_PLAYER_HIT, 1.5f));
}

TEST(the_beam_pushes_a_hunting_ghost_back) {
    Stage *stage = stage_open(THEME_LIBRARY, 20, 9);
    stage_ghost(stage, 10.5f, 2.5f, 20);
    stage_start(stage, 1);
    stage_wait(stage, 22.5f);
    stage_face(stage, stage->now.ghosts[0].at_m);
    stage->command.buttons = BUTTON_BEAM;
    stage_wait(stage, 0.3f);
    float before_m = stage->now.ghosts[0].at_m.x;
    stage_wait(stage, 1);
    assert_true(stage->now.ghosts[0].at_m.x > before_m + 0.2f);
}

TEST(a_ghost_goes_round_shelves_and_hulls_over_water_and_through_a_locked_door) {
    Stage *stage = stage_open(THEME_LIBRARY, 26, 14);
    stage_fill(stage, 6, 1, 1, 10, CELL_SHELF);
    stage_fill(stage, 8, 1, 2, 12, CELL_WATER);
    stage_partition(stage, 12, 2, 1);
    Segment hull_m = {{15, 0.5f}, {20, 10.7f}};
    stage_fence(stage, hull_m.a, hull_m.b)->blocks_sight = true;
    stage_ghost(stage, 22.5f, 2.5f, 20);
    stage_start(stage, 1);
    assert_true(stage_wait_for(stage, EVENT_GHOST_SPAWNED, 21));
    int seeping_ticks = 0;
    while (stage->now.ghosts[0].state != GHOST_WINDING_UP) {
        Vec2 from_m = stage->now.ghosts[0].at_m;
        stage_step(stage);
        Vec2 to_m = stage->now.ghosts[0].at_m;
        assert_false(cell_blocks_sight(level_cell_at(&stage->level, to_m)));
        assert_int_equal(segments_intersect((Segment){from_m, to_m}, hull_m, NULL),
                         SEGMENTS_DISJOINT);
        assert_true(stage->now.tick < 45 * TICKS_PER_S);
        seeping_ticks += stage->now.ghosts[0].seeping;
    }
    assert_int_equal(stage_count(stage, EVENT_GHOST_SEEPING), 1);
    assert_true(seeping_ticks > TICKS_PER_S);
}

TEST(leaning_on_a_locked_door_keeps_off_no_ghost_from_either_side) {
    for (int side = 0; side < 2; side++) {
        Stage *stage = stage_open(THEME_LIBRARY, 16, 9);
        stage_partition(stage, 8, 2, 1);
        stage_ghost(stage, side ? 12.5f : 3.5f, 2.5f, 20);
        stage_start(stage, 1);
        stage->command.forward = COMMAND_FULL_SPEED;
        assert_true(stage_wait_for(stage, EVENT_PLAYER_HIT, 30));
    }
}

TEST(of_two_ghosts_one_goes_round_by_the_next_aisle_to_cut_the_player_off) {
    Stage *stage = stage_open(THEME_LIBRARY, 60, 5);
    for (int x = 4; x < 55; x += 7) stage_fill(stage, x, 2, 6, 1, CELL_SHELF);
    stage_set_start(stage, 8.5f, 1.5f);
    stage_ghost(stage, 1.5f, 3.5f, 20);
    stage_ghost(stage, 2.5f, 3.5f, 20);
    stage_start(stage, 1);
    stage_wait(stage, 21.4f);
    stage->command.forward = 80;
    bool cut_off = false;
    for (int tick = 0; tick < 15 * TICKS_PER_S && !cut_off; tick++) {
        stage_step(stage);
        const GhostSnapshot *ghost = &stage->now.ghosts[1];
        cut_off = ghost->at_m.y > 2 && ghost->at_m.x > snapshot_player(&stage->now)->at_m.x;
    }
    assert_true(cut_off);
}

TEST(a_hidden_place_is_preferred_to_one_that_is_only_behind_the_player) {
    Stage *stage = stage_open(THEME_LIBRARY, 50, 12);
    stage_set_start(stage, 30, 6);
    stage_partition(stage, 46, 5, 1);
    stage_prop(stage, SHAPE_ROUND, (Vec2){20, 6.25f}, (Vec2){0.2f, 0.2f}, 0)->blocks_sight = true;
    stage->level.ghost_count = 1;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        stage_start(stage, seed);
        assert_true(stage_wait_for(stage, EVENT_GHOST_SPAWNED, 30));
        assert_true(stage_last(stage, EVENT_GHOST_SPAWNED).event.at_m.x > 46);
    }
}

TEST(with_no_cover_a_ghost_rises_far_behind_the_player) {
    Stage *stage = stage_open(THEME_BEACH, 50, 12);
    stage_set_start(stage, 15, 6);
    stage->level.ghost_count = 1;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        stage_start(stage, seed);
        assert_true(stage_wait_for(stage, EVENT_GHOST_SPAWNED, 30));
        Vec2 at_m = stage_last(stage, EVENT_GHOST_SPAWNED).event.at_m;
        assert_true(at_m.x < 15 && vec2_distance(at_m, snapshot_player(&stage->now)->at_m) >= 10);
    }
}

TEST(at_every_difficulty_a_ghost_is_faster_than_a_walk_and_slower_than_a_sprint) {
    const GhostTuning *kinds[] = {
        &ghost_traits(GHOST_DECKHAND)->tuning, &ghost_traits(GHOST_THIEF)->tuning,
        &ghost_traits(GHOST_LURKER)->tuning,   &ghost_traits(GHOST_MATE)->tuning,
        &ghost_traits(GHOST_CAPTAIN)->tuning,  ghost_traits(GHOST_CAPTAIN)->boss->last_phase};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            float speed_m_s = kinds[kind]->hunt_m_s * DIFFICULTIES[difficulty].ghost_speed;
            assert_true(speed_m_s > TUNING.player.walk_m_s && speed_m_s < TUNING.player.sprint_m_s);
        }
    }
}

TEST(a_ghost_gains_on_a_player_who_sprints_whenever_there_is_breath) {
    Stage *stage = stage_open(THEME_LIBRARY, LEVEL_MAX_SIDE, 7);
    stage_set_start(stage, 8.5f, 2.5f);
    stage_ghost(stage, 1.5f, 2.5f, 20);
    stage_start(stage, 1);
    stage_wait(stage, 21);
    stage->command = (Command){.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT};
    float lead_m[5];
    for (size_t i = 0; i < COUNT_OF(lead_m); i++) {
        assert_true(stage_wait_for(stage, EVENT_OUT_OF_BREATH, 10));
        lead_m[i] = vec2_distance(snapshot_player(&stage->now)->at_m, stage->now.ghosts[0].at_m);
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
