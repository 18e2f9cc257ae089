// Switches, loads and sockets, in levels as a maker would draw them.
#include "support/drawn_map.h"
#include "support/sim_rig.h"
#include "support/test.h"

#define HALL "##########\n#........#\n#........#\n#........#\n#........#\n#........#\n##########\n"
#define ENDS POINT(1, "start", 2.5, 2.5, WITH("angle", 0)) POINT(2, "exit", 8.5, 5.5, "")
#define PRIZE(signal) POINT(3, "item", 8, 1.5, WITH_TEXT("when", signal))
// NOLINTNEXTLINE(bugprone-macro-parentheses): string literals are being joined
#define LEVER(more) POINT(4, "prop", 3.6, 2.5, more WITH("kind", lever) WITH("sends", thrown))
#define FUSE POINT(5, "load", 2.5, 3.7, WITH("label", fuse))
#define BOOK POINT(6, "load", 1.5, 2.5, WITH("label", book))
#define FUSE_BOX POINT(7, "socket", 2.5, 1.3, WITH("label", fuse) WITH("sends", power))

static SimRig *play(const char *objects) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 7);
    rig->level = drawn_map_import((DrawnMap){HALL, objects, WITH("ghosts", 0)});
    sim_rig_start(rig, 1);
    return rig;
}

static const PartSnapshot *part(const SimRig *rig, uint32_t id) {
    uint32_t index = 0;
    while (index < rig->level.parts.count && rig->level.parts.items[index].id != id) index++;
    assert_true(index < rig->level.parts.count);
    return &rig->now.parts[index];
}

static void use_toward(SimRig *rig, float x, float y) {
    sim_rig_face(rig, (Vec2){x, y});
    rig->command.buttons = BUTTON_USE;
    sim_rig_step(rig);
    rig->command.buttons = 0;
    sim_rig_wait(rig, 0.5f);
}

TEST(a_toggle_goes_to_and_fro_and_a_once_stays) {
    for (int once = 0; once < 2; once++) {
        SimRig *rig = play(once ? ENDS PRIZE("thrown") LEVER(WITH("mode", once))
                                : ENDS PRIZE("thrown") LEVER(""));
        use_toward(rig, 4, 2.5f);
        assert_true(part(rig, 4)->on && rig->now.props[0] & PROP_ON);
        assert_int_equal(snapshot_player(&rig->now)->act.kind, once ? ACT_NONE : ACT_PROP);
        use_toward(rig, 4, 2.5f);
        assert_int_equal(part(rig, 4)->on, once);
        assert_int_equal(!!(rig->now.props[0] & PROP_ON), once);
    }
}

TEST(a_slow_switch_that_is_waiting_refuses_at_once) {
    SimRig *rig = play(ENDS PRIZE("stamped") FUSE FUSE_BOX POINT(
        4, "prop", 3.6, 2.5, WITH("kind", great_stamp) WITH("when", power) WITH("sends", stamped)));
    use_toward(rig, 4, 2.5f);
    sim_rig_wait(rig, 0.1f);
    assert_true(snapshot_player(&rig->now)->act_progress == 0 && !part(rig, 4)->on);
    use_toward(rig, 2.5f, 4);
    use_toward(rig, 2.5f, 1);
    use_toward(rig, 4, 2.5f);
    sim_rig_wait(rig, 2);
    assert_false(part(rig, 4)->on);
    sim_rig_wait(rig, 1);
    assert_true(part(rig, 4)->on);
}

TEST(a_pulse_lasts_its_time_and_sends_afresh_when_it_is_used_again) {
    SimRig *rig = play(ENDS PRIZE("thrown") LEVER(WITH("mode", pulse) WITH("duration", 3)));
    use_toward(rig, 4, 2.5f);
    use_toward(rig, 4, 2.5f);
    assert_int_equal(sim_rig_count(rig, EVENT_PART_ON), 2);
    assert_true(sim_rig_wait_for(rig, EVENT_PART_OFF, 4));
    assert_int_equal(rig->now.tick - sim_rig_last(rig, EVENT_PART_ON).tick, 3 * TICKS_PER_S);
    assert_false(rig->now.props[0] & PROP_ON);
}

TEST(scenery_that_does_nothing_by_itself_answers_once_it_is_wired) {
    SimRig *rig = play(ENDS PRIZE("thrown")
                           POINT(4, "prop", 3.6, 2.5, WITH("kind", column) WITH("sends", thrown)));
    use_toward(rig, 4, 2.5f);
    assert_true(part(rig, 4)->on);
}

TEST(a_lever_refuses_until_the_right_load_is_in_its_socket) {
    SimRig *rig = play(ENDS PRIZE("thrown") LEVER(WITH("when", power)) FUSE BOOK FUSE_BOX);
    use_toward(rig, 4, 2.5f);
    assert_int_equal(sim_rig_count(rig, EVENT_PART_REFUSED), 1);
    assert_int_equal(rig->now.props[0], 0);

    use_toward(rig, 1, 2.5f);
    use_toward(rig, 2.5f, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_PART_REFUSED), 2);
    assert_true(part(rig, 6)->on && !part(rig, 7)->on);
    use_toward(rig, 1, 2.5f);
    assert_int_equal(snapshot_player(&rig->now)->load, 0);

    use_toward(rig, 2.5f, 4);
    use_toward(rig, 2.5f, 1);
    use_toward(rig, 4, 2.5f);
    assert_true(part(rig, 7)->on && part(rig, 4)->on);
}

TEST(a_load_can_be_taken_out_again_and_its_puzzle_counts_once) {
    SimRig *rig = play(ENDS PRIZE("power") FUSE FUSE_BOX);
    use_toward(rig, 2.5f, 4);
    for (int i = 1; i <= 3; i++) {
        use_toward(rig, 2.5f, 1);
        assert_int_equal(part(rig, 7)->on, i % 2);
        assert_int_equal(part(rig, 5)->on, !(i % 2));
    }
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 1);
}

TEST(a_kept_load_leaves_the_hand_only_for_its_socket_and_stays_there) {
    SimRig *rig = play(ENDS PRIZE("power") FUSE_BOX POINT(5, "load", 2.5, 3.7,
                                                          WITH("label", fuse) WITH("kept", true)));
    use_toward(rig, 2.5f, 4);
    use_toward(rig, 4, 2.5f);
    assert_true(part(rig, 5)->on);
    for (int i = 0; i < 2; i++) {
        use_toward(rig, 2.5f, 1);
        assert_true(part(rig, 7)->on && !part(rig, 5)->on);
    }
}

TEST(a_load_put_down_near_a_plate_lands_on_it_and_holds_it_down) {
    SimRig *rig =
        play(ENDS PRIZE("pressed") FUSE POINT(8, "plate", 4.2, 2.5, WITH("sends", pressed)));
    use_toward(rig, 2.5f, 4);
    use_toward(rig, 4, 2.5f);
    assert_true(vec2_distance(part(rig, 5)->at_m, (Vec2){4.2f, 2.5f}) < 0.01f);
    assert_true(part(rig, 8)->on);
}

TEST(wherever_a_load_is_put_down_it_can_be_lifted_from_there) {
    SimRig *rig = play(ENDS PRIZE("never") POINT(7, "kills", 8.5, 2.5, WITH("sends", never))
                           FUSE POINT(9, "prop", 5, 3.5, WITH("kind", reading_table))
                               LINE(10, "fence", 7, 1, "0,0 0,3", ""));
    use_toward(rig, 2.5f, 4);
    Rng rng = {3};
    for (int i = 0; i < 150; i++) {
        rig->command.yaw_u16 = (uint16_t)rng_next(&rng);
        rig->command.forward = COMMAND_FULL_SPEED;
        sim_rig_wait(rig, 0.6f);
        rig->command.forward = 0;
        sim_rig_wait(rig, 0.2f);
        Vec2 ahead_m = vec2_add(snapshot_player(&rig->now)->at_m,
                                yaw_to_direction(snapshot_player(&rig->now)->yaw_rad));
        use_toward(rig, ahead_m.x, ahead_m.y);
        assert_false(part(rig, 5)->on);
        use_toward(rig, ahead_m.x, ahead_m.y);
        assert_true(part(rig, 5)->on);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toggle_goes_to_and_fro_and_a_once_stays),
        cmocka_unit_test(a_slow_switch_that_is_waiting_refuses_at_once),
        cmocka_unit_test(a_pulse_lasts_its_time_and_sends_afresh_when_it_is_used_again),
        cmocka_unit_test(scenery_that_does_nothing_by_itself_answers_once_it_is_wired),
        cmocka_unit_test(a_lever_refuses_until_the_right_load_is_in_its_socket),
        cmocka_unit_test(a_load_can_be_taken_out_again_and_its_puzzle_counts_once),
        cmocka_unit_test(a_kept_load_leaves_the_hand_only_for_its_socket_and_stays_there),
        cmocka_unit_test(a_load_put_down_near_a_plate_lands_on_it_and_holds_it_down),
        cmocka_unit_test(wherever_a_load_is_put_down_it_can_be_lifted_from_there),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
