#include "base/rng.h"
#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static float walk_for(SimRig *rig, float yaw_rad, float seconds) {
    Vec2 from_m = snapshot_player(&rig->now)->at_m;
    rig->command.yaw_u16 = yaw_to_u16(yaw_rad);
    rig->command.forward = COMMAND_FULL_SPEED;
    sim_rig_wait(rig, seconds);
    return vec2_distance(from_m, snapshot_player(&rig->now)->at_m);
}

TEST(a_wall_of_many_cells_is_slid_along_without_a_catch) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 12);
    sim_rig_start(rig, 1);
    walk_for(rig, -PI / 4, 2);
    for (int i = 0; i < 400; i++)
        assert_float_equal(walk_for(rig, -PI / 4, TICK_S) * TICKS_PER_S,
                           TUNING.player.walk_m_s * 0.7071f, 0.05f);
    assert_float_equal(snapshot_player(&rig->now)->at_m.y, 1 + TUNING.player.radius_m, 0.002f);
}

TEST(an_angled_fence_and_a_round_prop_turn_the_player_aside) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 20);
    sim_rig_fence(rig, (Vec2){4, 1}, (Vec2){10, 7});
    sim_rig_prop(rig, SHAPE_ROUND, (Vec2){14, 7}, (Vec2){1, 1}, 0);
    sim_rig_start(rig, 1);
    walk_for(rig, 0, 9);
    assert_true(snapshot_player(&rig->now)->at_m.x > 16);
    assert_float_equal(snapshot_player(&rig->now)->at_m.y, 8.3f, 0.3f);
}

TEST(a_box_is_wide_across_its_front) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 12, 12);
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){7, 2.5f}, (Vec2){1.2f, 0.5f}, 0);
    sim_rig_start(rig, 1);
    walk_for(rig, 0, 3);
    assert_float_equal(snapshot_player(&rig->now)->at_m.x, 7 - 0.5f - TUNING.player.radius_m,
                       0.01f);
}

TEST(a_low_step_is_climbed_and_a_high_one_blocks_both_ways) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 9);
    for (int cell = 0; cell < 16 * 9; cell++)
        rig->level.cells[cell].floor_m = cell % 16 < 5 ? 0 : cell % 16 < 9 ? 0.4f : 0.9f;
    sim_rig_start(rig, 1);
    walk_for(rig, 0, 4);
    assert_float_equal(snapshot_player(&rig->now)->at_m.x, 8.7f, 0.01f);
    sim_rig_set_start(rig, 12, 2.5f);
    sim_rig_start(rig, 1);
    walk_for(rig, PI, 4);
    assert_float_equal(snapshot_player(&rig->now)->at_m.x, 9.3f, 0.01f);
}

TEST(going_diagonally_is_no_faster) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 30);
    sim_rig_start(rig, 1);
    rig->command.strafe = COMMAND_FULL_SPEED;
    walk_for(rig, 0, 1);
    assert_float_equal(walk_for(rig, 0, 1), TUNING.player.walk_m_s, 0.01f);
}

TEST(a_sprint_runs_out_after_four_seconds) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 60, 9);
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_SPRINT;
    walk_for(rig, 0, 1);
    assert_float_equal(walk_for(rig, 0, 1), TUNING.player.sprint_m_s, 0.01f);
    walk_for(rig, 0, 2.5f);
    assert_in_range(sim_rig_last(rig, EVENT_OUT_OF_BREATH).tick, 239, 241);
    assert_float_equal(walk_for(rig, 0, 1), TUNING.player.walk_m_s, 0.01f);
}

TEST(a_player_who_starts_inside_a_prop_walks_out_of_it) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 14);
    sim_rig_set_start(rig, 6, 6);
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){6, 6}, (Vec2){1, 0.5f}, 0.4f);
    sim_rig_start(rig, 1);
    assert_true(walk_for(rig, PI / 2, 1.5f) > 3);
}

static SimRig *cluttered_room(Rng *rng) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 14);
    sim_rig_thing(rig, THING_CAPTAIN, 0.5f, 0.5f); // keeps the exit shut, and cannot be seen
    for (int i = 0; i < 9; i++) {
        Vec2 cell = random_vec2(rng, 1, 13), at_m = random_vec2(rng, 1, 13),
             from_m = random_vec2(rng, 1, 13);
        Vec2 half_m = vec2_scale(random_vec2(rng, 1, 13), 0.06f);
        float yaw_rad = rng_between(rng, -PI, PI);
        if (cell.x + cell.y > 8) sim_rig_fill(rig, (int)cell.x, (int)cell.y, 1, 1, CELL_SHELF);
        if (at_m.x + at_m.y > 8)
            sim_rig_prop(rig, i % 2 ? SHAPE_BOX : SHAPE_ROUND, at_m, half_m, yaw_rad);
        if (from_m.x + from_m.y > 11)
            sim_rig_fence(rig, from_m, vec2_add_scaled(from_m, yaw_to_direction(-yaw_rad), 3));
    }
    return rig;
}

// Worked out afresh from the level, so that it does not share a mistake with the sim.
static float clearance_m(const Level *level, Vec2 at_m) {
    float least_m = FLT_MAX;
    for (int y = (int)at_m.y - 1; y <= (int)at_m.y + 1; y++) {
        for (int x = (int)at_m.x - 1; x <= (int)at_m.x + 1; x++) {
            Box2 cell_m = {{(float)x, (float)y}, {(float)x + 1, (float)y + 1}};
            if (!cell_is_walkable(level_cell(level, x, y)))
                least_m = min_float(least_m, vec2_distance(at_m, box2_nearest(cell_m, at_m)));
        }
    }
    for (uint32_t i = 0; i < level->walls.count; i++)
        least_m = min_float(
            least_m, vec2_distance(at_m, segment_nearest(level->walls.items[i].line_m, at_m)));
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        Vec2 offset = vec2_sub(at_m, prop->place.at_m), half = prop->half_size_m;
        Vec2 front = yaw_to_direction(prop->place.yaw_rad);
        Vec2 local = {vec2_cross(front, offset), vec2_dot(front, offset)};
        float to_box_m = vec2_distance(local, box2_nearest(box2_around((Vec2){0, 0}, half), local));
        float to_round_m = vec2_length(offset) - max_float(half.x, half.y);
        least_m = min_float(least_m, prop->shape == SHAPE_BOX ? to_box_m : to_round_m);
    }
    return least_m;
}

// No step is longer than the body's radius and none ends in anything, so none passes through.
TEST(the_player_never_tunnels_and_can_always_leave_the_way_they_came) {
    int contacts = 0;
    for (uint64_t seed = 1; seed <= 25; seed++) {
        Rng rng = {seed};
        SimRig *rig = cluttered_room(&rng);
        sim_rig_start(rig, seed);
        for (int leg = 0; leg < 30; leg++) {
            float yaw_rad = rng_between(&rng, -PI, PI);
            rig->command.buttons = leg % 2 ? BUTTON_SPRINT : 0;
            Vec2 earlier_m = snapshot_player(&rig->now)->at_m, recent_m = earlier_m;
            for (int tick = 0; tick < 70; tick++) {
                assert_true(walk_for(rig, yaw_rad, TICK_S) < TUNING.player.radius_m / 2);
                float clear_m = clearance_m(&rig->level, snapshot_player(&rig->now)->at_m);
                assert_true(clear_m > TUNING.player.radius_m - 0.003f);
                contacts += clear_m < TUNING.player.radius_m + 0.01f;
                if (vec2_distance(snapshot_player(&rig->now)->at_m, recent_m) < 0.2f) continue;
                earlier_m = recent_m;
                recent_m = snapshot_player(&rig->now)->at_m;
            }
            rig->command.buttons = 0;
            if (leg % 3 == 0) assert_true(sim_rig_walk_to(rig, earlier_m.x, earlier_m.y));
        }
    }
    assert_true(contacts > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_of_many_cells_is_slid_along_without_a_catch),
        cmocka_unit_test(an_angled_fence_and_a_round_prop_turn_the_player_aside),
        cmocka_unit_test(a_box_is_wide_across_its_front),
        cmocka_unit_test(a_low_step_is_climbed_and_a_high_one_blocks_both_ways),
        cmocka_unit_test(going_diagonally_is_no_faster),
        cmocka_unit_test(a_sprint_runs_out_after_four_seconds),
        cmocka_unit_test(a_player_who_starts_inside_a_prop_walks_out_of_it),
        cmocka_unit_test(the_player_never_tunnels_and_can_always_leave_the_way_they_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
