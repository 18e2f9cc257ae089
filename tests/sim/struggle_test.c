#include "sim/tuning.h"
#include "support/sim_rig.h"
#include "support/test.h"

static const PlayerSnapshot *player(const SimRig *rig) { return snapshot_player(&rig->now); }

static SimRig *hall(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 24);
    sim_rig_set_start(rig, 10.5f, 12.5f);
    for (int i = 0; i < 8; i++) sim_rig_thing(rig, THING_ITEM, 27.5f, 2.5f + (float)i);
    return rig;
}

static void hook(SimRig *rig, uint64_t seed) {
    sim_rig_start(rig, seed);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 2));
    sim_rig_wait(rig, 1.5f);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, 3));
}

static SimRig *hooked_deckhand(uint64_t seed) {
    SimRig *rig = hall();
    sim_rig_ghost(rig, 15.5f, 12.5f, 1);
    hook(rig, seed);
    return rig;
}

typedef enum { AGAINST_IT, STRAIGHT_BACK, ALONG_WITH_IT } Pull;

// Gives the seconds until the line is taut; more than 3 when it never is.
static float pull(SimRig *rig, Pull way, bool hammering) {
    int32_t began = rig->now.tick;
    while (player(rig)->hooked && player(rig)->act.kind != ACT_SLAM) {
        const GhostSnapshot *ghost = snapshot_ghost(&rig->now, (uint32_t)player(rig)->hooked);
        if (!ghost) break;
        sim_rig_face(rig, ghost->at_m);
        float off_rad = way == STRAIGHT_BACK ? 0 : ghost->yaw_rad - player(rig)->yaw_rad;
        Vec2 stick = vec2_scale(yaw_to_direction(off_rad), way == ALONG_WITH_IT ? 127 : -127);
        rig->command.forward = (int8_t)stick.x;
        rig->command.strafe = (int8_t)stick.y;
        rig->command.buttons =
            BUTTON_BEAM | (hammering && rig->now.tick % 10 == 0 ? BUTTON_USE : 0);
        sim_rig_step(rig);
    }
    rig->command.forward = rig->command.strafe = 0;
    return player(rig)->act.kind == ACT_SLAM ? (float)(rig->now.tick - began) * TICK_S : 99;
}

static void slam(SimRig *rig) {
    assert_true(pull(rig, AGAINST_IT, false) < 3);
    rig->command.buttons = BUTTON_BEAM | BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 0.6f));
}

TEST(a_ghost_is_hooked_at_a_third_of_its_strength_and_drags_the_player) {
    SimRig *rig = hooked_deckhand(1);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_HOOKED);
    assert_float_equal(rig->now.ghosts[0].health, 1.0f / 3, 0.01f);
    assert_int_equal(player(rig)->hooked, rig->now.ghosts[0].id);
    Vec2 from_m = player(rig)->at_m;
    sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 1.5f);
    assert_true(player(rig)->at_m.x > from_m.x + 0.8f);
}

TEST(pulling_against_the_bolt_is_quicker_than_straight_back_and_going_along_is_no_use) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        float best_s = pull(hooked_deckhand(seed), AGAINST_IT, false);
        float back_s = pull(hooked_deckhand(seed), STRAIGHT_BACK, false);
        assert_true(best_s < 1 && back_s > best_s + 0.3f && back_s < 1.7f);
        assert_true(pull(hooked_deckhand(seed), ALONG_WITH_IT, false) > 3);
    }
}

TEST(hammering_at_use_keeps_the_line_slack) {
    assert_true(pull(hooked_deckhand(1), AGAINST_IT, true) > 3);
}

TEST(plain_holding_kills_more_slowly_and_earns_nothing) {
    SimRig *rig = hooked_deckhand(1);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 3));
    LoggedEvent kill = sim_rig_last(rig, EVENT_GHOST_KILLED);
    assert_in_range(kill.tick - sim_rig_last(rig, EVENT_GHOST_HOOKED).tick, 130, 135);
    assert_int_equal(kill.event.how, KILLED_BY_BEAM);
    assert_int_equal(kill.event.player, 1);
    assert_int_equal(rig->now.score.total, 0);
}

TEST(a_slam_bursts_it_gives_back_charge_and_starts_a_chain) {
    SimRig *rig = hooked_deckhand(1);
    float battery = player(rig)->battery;
    slam(rig);
    LoggedEvent kill = sim_rig_last(rig, EVENT_GHOST_KILLED);
    assert_int_equal(kill.event.how, KILLED_BY_SLAM);
    assert_int_equal(kill.event.player, 1);
    assert_true(kill.tick - sim_rig_last(rig, EVENT_GHOST_HOOKED).tick < 90);
    assert_true(player(rig)->battery > battery + 0.1f);
    assert_int_equal(rig->now.score.skill, rig->level.score[0]);
    assert_int_equal(rig->now.score.chain, 1);
}

TEST(a_slam_staggers_a_neighbour_through_its_guard) {
    SimRig *rig = hall();
    sim_rig_ghost(rig, 15.5f, 12.5f, 1);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 14.5f, 13.5f, 2);
    hook(rig, 1);
    slam(rig);
    assert_int_equal(rig->now.ghosts[0].kind, GHOST_BRUTE);
    assert_int_equal(rig->now.ghosts[0].state, GHOST_STAGGERED);
}

TEST(two_in_one_beam_are_slammed_together) {
    SimRig *rig = hall();
    sim_rig_ghost(rig, 15.5f, 12.5f, 1);
    sim_rig_ghost(rig, 16.5f, 12.5f, 1);
    hook(rig, 1);
    slam(rig);
    assert_int_equal(rig->now.score.feats[FEAT_SLAM], 2);
    assert_int_equal(rig->now.score.feats[FEAT_SEVERAL], 1);
}

TEST(the_slam_may_come_as_the_beam_is_let_go) {
    SimRig *rig = hooked_deckhand(1);
    pull(rig, AGAINST_IT, false);
    rig->command.buttons = 0;
    sim_rig_wait(rig, 0.25f);
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 0.6f));
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_SLAM);
}

TEST(a_moment_that_is_missed_comes_again) {
    SimRig *rig = hooked_deckhand(1);
    pull(rig, AGAINST_IT, false);
    sim_rig_wait(rig, TUNING.struggle.taut_s);
    assert_int_equal(player(rig)->act.kind, ACT_NONE);
    slam(rig);
    assert_int_equal(sim_rig_count(rig, EVENT_LINE_TAUT), 2);
}

TEST(the_line_holds_for_someone_who_never_turns) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        SimRig *rig = hooked_deckhand(seed);
        rig->command.pitch_i16 = pitch_to_i16(0.6f);
        rig->command.buttons = BUTTON_BEAM;
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_KILLED, 3));
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_UNHOOKED), 0);
    }
}

TEST(a_ghost_that_is_let_go_breaks_free_the_stronger) {
    SimRig *rig = hooked_deckhand(1);
    rig->command.buttons = 0;
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_UNHOOKED, 0.5f));
    assert_true(rig->now.ghosts[0].health > 0.5f);
    sim_rig_step(rig);
    assert_int_equal(player(rig)->hooked, 0);
}

// However many are slammed, by someone who finds nothing.
TEST(farming_earns_less_than_the_finds_that_open_the_way_out) {
    for (int finds = 1; finds <= 9; finds += 8) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 24);
        sim_rig_set_start(rig, 15.5f, 12.5f);
        for (int i = 0; i < finds; i++) sim_rig_thing(rig, THING_ITEM, 28.5f, 1.5f + (float)i);
        rig->level.ghost_count = 1;
        sim_rig_start(rig, 1);
        while (rig->now.score.feats[FEAT_SLAM] < 8) {
            assert_int_equal(rig->now.outcome, OUTCOME_PLAYING);
            assert_true(rig->now.tick < 900 * TICKS_PER_S);
            const GhostSnapshot *ghost = &rig->now.ghosts[0];
            bool near = rig->now.ghost_count && vec2_distance(ghost->at_m, player(rig)->at_m) < 6;
            rig->command.buttons = near ? BUTTON_BEAM : 0;
            if (near) sim_rig_face(rig, ghost->at_m);
            if (near && ghost->state == GHOST_HOOKED) slam(rig);
            sim_rig_step(rig);
        }
        assert_int_equal(rig->now.score.total,
                         finds == 1 ? rig->level.score[0] / 2 : 3 * rig->level.score[0]);
        assert_int_equal(sim_rig_last(rig, EVENT_SKILL_SCORED).event.value, 0);
    }
}

TEST(a_find_lets_skill_pay_again) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 24);
    sim_rig_set_start(rig, 10.5f, 12.5f);
    sim_rig_thing(rig, THING_ITEM, 10.5f, 12.5f)->required = false;
    sim_rig_ghost(rig, 15.5f, 12.5f, 1);
    hook(rig, 1);
    slam(rig);
    assert_int_equal(rig->now.score.skill, rig->level.score[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_is_hooked_at_a_third_of_its_strength_and_drags_the_player),
        cmocka_unit_test(
            pulling_against_the_bolt_is_quicker_than_straight_back_and_going_along_is_no_use),
        cmocka_unit_test(hammering_at_use_keeps_the_line_slack),
        cmocka_unit_test(plain_holding_kills_more_slowly_and_earns_nothing),
        cmocka_unit_test(a_slam_bursts_it_gives_back_charge_and_starts_a_chain),
        cmocka_unit_test(a_slam_staggers_a_neighbour_through_its_guard),
        cmocka_unit_test(two_in_one_beam_are_slammed_together),
        cmocka_unit_test(the_slam_may_come_as_the_beam_is_let_go),
        cmocka_unit_test(a_moment_that_is_missed_comes_again),
        cmocka_unit_test(the_line_holds_for_someone_who_never_turns),
        cmocka_unit_test(a_ghost_that_is_let_go_breaks_free_the_stronger),
        cmocka_unit_test(farming_earns_less_than_the_finds_that_open_the_way_out),
        cmocka_unit_test(a_find_lets_skill_pay_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
