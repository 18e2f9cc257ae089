#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

// A ghost rises five metres ahead on the first tick, and stays put while it does.
static SimRig *room_with_ghost_ahead(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 12);
    sim_rig_ghost(rig, 7.5f, 2.5f, 0);
    return rig;
}

static bool beam_hurts(SimRig *rig, float yaw_rad, float pitch_rad) {
    sim_rig_start(rig, 1);
    rig->command = (Command){.yaw_u16 = yaw_to_u16(yaw_rad),
                             .pitch_i16 = pitch_to_i16(pitch_rad),
                             .buttons = BUTTON_BEAM};
    sim_rig_wait(rig, 0.5f);
    assert_int_equal(rig->now.ghost_count, 1);
    return rig->now.ghosts[0].health < 1;
}

TEST(the_beam_lasts_four_seconds_and_is_then_locked_out_to_thirty_percent) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 10);
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_BATTERY_FLAT, 5));
    assert_in_range(rig->now.tick, 240, 241);

    rig->command.buttons = 0;
    sim_rig_wait(rig, 0.7f);
    assert_true(snapshot_player(&rig->now)->battery == 0);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 2);
    assert_int_equal(sim_rig_count(rig, EVENT_BEAM_REFUSED), 1);
    assert_true(snapshot_player(&rig->now)->locked_out && !snapshot_player(&rig->now)->beaming);

    assert_true(sim_rig_wait_for(rig, EVENT_BATTERY_READY, 5));
    assert_in_range(rig->now.tick, 240 + 45 + 180, 240 + 45 + 183);
    assert_true(snapshot_player(&rig->now)->beaming);
}

TEST(a_level_may_slow_the_recharge) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 10);
    rig->level.recharge_s = 30;
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait_for(rig, EVENT_BATTERY_FLAT, 5);
    rig->command.buttons = 0;
    sim_rig_wait(rig, 15.75f);
    assert_float_equal(snapshot_player(&rig->now)->battery, 0.5f, 0.01f);
}

TEST(a_second_of_beam_hooks_a_deckhand_and_two_more_destroy_it) {
    SimRig *rig = room_with_ghost_ahead();
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 1);
    rig->command.buttons = BUTTON_BEAM;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HOOKED, 3));
    assert_in_range(rig->now.tick, 120, 121);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 2.25f));
    assert_int_equal(rig->now.kills, 1);
}

TEST(a_flat_battery_cannot_hurt_a_ghost) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 12);
    sim_rig_ghost(rig, 7.5f, 2.5f, 5);
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 7);
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_HURT), 0);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HURT, 1));
}

TEST(the_beam_forgives_a_little_but_must_point_at_the_ghost) {
    SimRig *rig = room_with_ghost_ahead();
    assert_true(beam_hurts(rig, 0.2f, 0));
    assert_true(beam_hurts(rig, 0, -0.4f));
    assert_false(beam_hurts(rig, 0.4f, 0));
    assert_false(beam_hurts(rig, PI, 0));
    assert_false(beam_hurts(rig, 0, 0.5f));
    assert_false(beam_hurts(rig, 0, -0.8f));
}

TEST(the_beam_reaches_nine_metres) {
    SimRig *rig = room_with_ghost_ahead();
    rig->level.events.items[0].at_m.x = 10.5f;
    assert_true(beam_hurts(rig, 0, 0));
    rig->level.events.items[0].at_m.x = 12.5f;
    assert_false(beam_hurts(rig, 0, 0));
}

TEST(shelves_and_closed_doors_block_the_beam_but_water_does_not) {
    SimRig *rig = room_with_ghost_ahead();
    sim_rig_fill(rig, 5, 2, 1, 1, CELL_SHELF);
    assert_false(beam_hurts(rig, 0, 0));
    sim_rig_fill(rig, 5, 2, 1, 1, CELL_WATER);
    assert_true(beam_hurts(rig, 0, 0));
    Thing *door = sim_rig_partition(rig, 6, 2, 0);
    assert_false(beam_hurts(rig, 0, 0));
    door->open = true;
    assert_true(beam_hurts(rig, 0, 0));
}

TEST(scenery_blocks_the_beam_only_when_it_blocks_sight) {
    SimRig *rig = room_with_ghost_ahead();
    bool *flags[] = {
        &sim_rig_fence(rig, (Vec2){3.5f, 1}, (Vec2){4.5f, 4})->blocks_sight,
        &sim_rig_prop(rig, SHAPE_BOX, (Vec2){5, 2.7f}, (Vec2){0.6f, 0.2f}, 0.5f)->blocks_sight,
        &sim_rig_prop(rig, SHAPE_ROUND, (Vec2){6, 2.3f}, (Vec2){0.3f, 0.3f}, 0)->blocks_sight,
    };
    assert_true(beam_hurts(rig, 0, 0));
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        *flags[i] = true;
        assert_false(beam_hurts(rig, 0, 0));
        *flags[i] = false;
    }
}

TEST(a_ghost_heals_out_of_the_beam) {
    SimRig *rig = room_with_ghost_ahead();
    assert_true(beam_hurts(rig, 0, 0));
    rig->command.buttons = 0;
    sim_rig_wait(rig, 4);
    assert_true(rig->now.ghosts[0].health == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_beam_lasts_four_seconds_and_is_then_locked_out_to_thirty_percent),
        cmocka_unit_test(a_level_may_slow_the_recharge),
        cmocka_unit_test(a_second_of_beam_hooks_a_deckhand_and_two_more_destroy_it),
        cmocka_unit_test(a_flat_battery_cannot_hurt_a_ghost),
        cmocka_unit_test(the_beam_forgives_a_little_but_must_point_at_the_ghost),
        cmocka_unit_test(the_beam_reaches_nine_metres),
        cmocka_unit_test(shelves_and_closed_doors_block_the_beam_but_water_does_not),
        cmocka_unit_test(scenery_blocks_the_beam_only_when_it_blocks_sight),
        cmocka_unit_test(a_ghost_heals_out_of_the_beam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
