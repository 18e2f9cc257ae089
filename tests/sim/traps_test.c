#include "sim/fight/hazard.h"
#include "sim/fight/hazard_queries.h"
#include "support/sim_rig.h"
#include "support/test.h"

static const PlayerSnapshot *player(const SimRig *rig) { return snapshot_player(&rig->now); }

static SimRig *hall(Theme theme) {
    SimRig *rig = sim_rig_open(theme, 30, 20);
    sim_rig_set_start(rig, 5.5f, 10.5f);
    for (int i = 0; i < 8; i++) sim_rig_thing(rig, THING_ITEM, 27.5f, 2.5f + (float)i);
    return rig;
}

static Prop *add(SimRig *rig, const char *model, float x, float y, float yaw_rad) {
    const PropInfo *info = prop_info(model);
    Prop *prop = sim_rig_prop(rig, info->shape, (Vec2){x, y}, info->half_size_m, yaw_rad);
    prop->model = model;
    prop->use = (uint8_t)use_kind(model);
    prop->height_m = info->height_m;
    prop->place.base_m = info->mount == MOUNT_CEILING ? 4.5f : info->elevation_m;
    return prop;
}

// Until the ghosts, which are called at one second, are nearly out of the floor.
static void start(SimRig *rig, float rise_s) {
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 1 + rise_s);
}

static void press_use(SimRig *rig) {
    assert_int_equal(player(rig)->act.kind, ACT_PROP);
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BEGAN, 1));
    rig->command.buttons = 0;
}

static void assert_killed_by(const SimRig *rig, KillHow how, int count) {
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_KILLED), count);
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, how);
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.player, 1);
    assert_int_equal(player(rig)->health, player(rig)->max_health);
}

TEST(a_cart_roughly_aimed_bowls_over_a_row_and_breaks_up) {
    SimRig *rig = hall(THEME_LIBRARY);
    add(rig, "book_cart", 6.7f, 10.5f, 0);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 12.5f, 12.5f, 1);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 16.5f, 13.5f, 1);
    start(rig, 1.8f);
    press_use(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 2));
    assert_killed_by(rig, KILLED_BY_TRAP, 2);
    assert_int_equal(rig->now.score.feats[FEAT_SEVERAL], 1);
    assert_true(rig->now.props[0] & PROP_GONE);
    assert_int_equal(rig->now.hazard_count, 0);
    assert_true(sim_rig_walk_to(rig, 8.5f, 10.5f));
}

TEST(a_cart_stops_at_a_shut_door) {
    SimRig *rig = hall(THEME_LIBRARY);
    add(rig, "book_cart", 6.7f, 10.5f, 0);
    sim_rig_partition(rig, 11, 10, 0);
    start(rig, 0);
    press_use(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 1));
    assert_true(sim_rig_last(rig, EVENT_HAZARD_BURST).event.at_m.x < 11.5f);
}

TEST(nothing_that_bears_another_thing_can_be_shoved) {
    SimRig *rig = hall(THEME_LIBRARY);
    add(rig, "book_cart", 6.7f, 10.5f, 0);
    assert_true(prop_is_loose(&rig->level, 0));
    sim_rig_prop(rig, SHAPE_NONE, (Vec2){6.7f, 10.7f}, (Vec2){0.2f, 0.2f}, 0)->place.base_m = 1.1f;
    start(rig, 0);
    assert_int_equal(player(rig)->act.kind, ACT_NONE);
    rig->level.props.count--;
    sim_rig_thing(rig, THING_KEY, 6.8f, 10.5f)->place.base_m = 1.1f;
    assert_false(prop_is_loose(&rig->level, 0));
}

TEST(a_powder_keg_blows_up_all_near_the_first_that_it_meets) {
    SimRig *rig = hall(THEME_BEACH);
    add(rig, "powder_keg", 6.5f, 10.5f, 0);
    sim_rig_ghost(rig, 13.5f, 10.5f, 1);
    sim_rig_ghost(rig, 13.5f, 12.5f, 1);
    start(rig, 1);
    press_use(rig);
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 2));
    assert_killed_by(rig, KILLED_BY_TRAP, 2);
}

TEST(a_beam_lets_a_chandelier_down_only_with_a_ghost_near_and_it_is_hoisted_again) {
    SimRig *rig = hall(THEME_LIBRARY);
    add(rig, "chandelier", 10.5f, 10.5f, 0);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 11.5f, 10.5f, 1);
    sim_rig_start(rig, 1);
    rig->command = (Command){.pitch_i16 = pitch_to_i16(0.35f), .buttons = BUTTON_BEAM};
    assert_false(sim_rig_wait_for(rig, EVENT_HAZARD_BEGAN, 2.9f));
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 1));
    assert_killed_by(rig, KILLED_BY_TRAP, 1);
    assert_true(rig->now.props[0] & PROP_GONE);
    rig->command.buttons = 0;
    sim_rig_wait(rig, 12);
    assert_false(rig->now.props[0] & PROP_GONE);
}

TEST(a_bell_dazes_even_a_guard_and_must_then_rest) {
    SimRig *rig = hall(THEME_BEACH);
    add(rig, "buoy", 6.7f, 10.5f, 0);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 5.5f, 17.5f, 1);
    start(rig, 2);
    press_use(rig);
    sim_rig_wait(rig, 2.5f);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
    assert_int_equal(player(rig)->act.kind, ACT_NONE);
    sim_rig_wait(rig, 10);
    assert_int_equal(player(rig)->act.kind, ACT_PROP);
}

TEST(moonlight_burns_what_comes_through_it_and_only_for_a_while) {
    SimRig *rig = hall(THEME_LIBRARY);
    sim_rig_set_start(rig, 2, 10.5f);
    add(rig, "window", 1, 10.5f, 0);
    sim_rig_ghost(rig, 9.5f, 10.5f, 1);
    start(rig, 0);
    sim_rig_face(rig, (Vec2){1, 10.5f});
    sim_rig_step(rig);
    press_use(rig);
    sim_rig_wait(rig, 9.1f);
    assert_killed_by(rig, KILLED_BY_TRAP, 1);
    assert_int_equal(rig->now.hazard_count, 0);
    assert_false(rig->now.props[0] & PROP_ON);
}

static SimRig *beach_with_shovel(void) {
    SimRig *rig = hall(THEME_BEACH);
    sim_rig_thing(rig, THING_SHOVEL, 5.5f, 10.5f);
    return rig;
}

TEST(a_full_hole_trips_a_brute_but_not_a_deckhand) {
    for (int plods = 0; plods < 2; plods++) {
        SimRig *rig = beach_with_shovel();
        sim_rig_ghost_of(rig, plods ? GHOST_BRUTE : GHOST_DECKHAND, 14.5f, 10.5f, 20);
        sim_rig_start(rig, 1);
        rig->command.buttons = BUTTON_DIG;
        sim_rig_wait(rig, 1.5f);
        rig->command.buttons = 0;
        assert_true(sim_rig_walk_to(rig, 2.5f, 10.5f));
        assert_int_equal(sim_rig_wait_for(rig, EVENT_GHOST_TRIPPED, 24), plods);
        assert_false(rig->now.ghosts[0].guarded);
    }
}

TEST(flung_sand_drives_a_lurker_out) {
    SimRig *rig = beach_with_shovel();
    sim_rig_ghost_of(rig, GHOST_LURKER, 11.5f, 10.5f, 1);
    start(rig, 3);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_LURKING);
    rig->command.buttons = BUTTON_DIG;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_EMERGED, 0.5f));
    assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
}

TEST(a_thief_that_a_bell_dazes_lets_go_of_its_find) {
    SimRig *rig = hall(THEME_LIBRARY);
    add(rig, "buoy", 6.7f, 10.5f, 0);
    sim_rig_thing(rig, THING_ITEM, 11.5f, 10.5f);
    sim_rig_ghost_of(rig, GHOST_THIEF, 12.5f, 10.5f, 20);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 60));
    press_use(rig);
    assert_int_equal(rig->now.things[rig->now.thing_count - 1].state, THING_PRESENT);
}

TEST(a_thrown_prop_marks_its_ground_first_and_hits_only_someone_who_stays) {
    for (int stays = 0; stays < 2; stays++) {
        SimRig *rig = hall(THEME_LIBRARY);
        add(rig, "chair", 11.5f, 10.5f, 0);
        start(rig, 0);
        assert_true(hazard_throw_prop(rig->sim, &(Ghost){.id = 1}, 0, player(rig)->at_m));
        sim_rig_wait(rig, 1);
        assert_true(hazard_danger_m(&rig->now.hazards[0]) > 0);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
        rig->command.strafe = stays ? 0 : COMMAND_FULL_SPEED;
        rig->command.buttons = BUTTON_SPRINT;
        assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 1));
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), stays);
    }
}

TEST(a_keg_hurts_the_player_unless_it_is_lit_and_then_it_flies_back) {
    for (int lit = 0; lit < 2; lit++) {
        SimRig *rig = hall(THEME_BEACH);
        sim_rig_ghost_of(rig, GHOST_BRUTE, 18.5f, 10.5f, 1);
        start(rig, 1.5f);
        assert_true(hazard_lob_keg(rig->sim, &rig->sim->ghosts[0], player(rig)->at_m));
        rig->command = (Command){.pitch_i16 = pitch_to_i16(0.1f), .buttons = lit ? BUTTON_BEAM : 0};
        assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BURST, 4));
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), !lit);
        if (lit) assert_killed_by(rig, KILLED_BY_KEG, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cart_roughly_aimed_bowls_over_a_row_and_breaks_up),
        cmocka_unit_test(a_cart_stops_at_a_shut_door),
        cmocka_unit_test(nothing_that_bears_another_thing_can_be_shoved),
        cmocka_unit_test(a_powder_keg_blows_up_all_near_the_first_that_it_meets),
        cmocka_unit_test(
            a_beam_lets_a_chandelier_down_only_with_a_ghost_near_and_it_is_hoisted_again),
        cmocka_unit_test(a_bell_dazes_even_a_guard_and_must_then_rest),
        cmocka_unit_test(moonlight_burns_what_comes_through_it_and_only_for_a_while),
        cmocka_unit_test(a_full_hole_trips_a_brute_but_not_a_deckhand),
        cmocka_unit_test(flung_sand_drives_a_lurker_out),
        cmocka_unit_test(a_thief_that_a_bell_dazes_lets_go_of_its_find),
        cmocka_unit_test(a_thrown_prop_marks_its_ground_first_and_hits_only_someone_who_stays),
        cmocka_unit_test(a_keg_hurts_the_player_unless_it_is_lit_and_then_it_flies_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
