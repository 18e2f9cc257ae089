// Signals, gates, plates, barriers and movers. Plates do the sending, since a walk works them.
#include "sim/sim.h"
#include "sim/tuning.h"
#include "support/drawn_map.h"
#include "support/sim_rig.h"

// The doorway is at (9.5, 2.5).
#define HALL                                                                                       \
    "##############\n"                                                                             \
    "#........#...#\n"                                                                             \
    "#............#\n"                                                                             \
    "#........#...#\n"                                                                             \
    "#........#...#\n"                                                                             \
    "#........#...#\n"                                                                             \
    "##############\n"
#define ENDS POINT(90, "start", 2.5, 2.5, WITH("angle", 0)) POINT(91, "exit", 12.5, 5.5, "")
#define PLATE(id, x, signal, ...) POINT(id, "plate", x, 4.5, WITH("sends", signal) __VA_ARGS__)
#define THREE_PLATES PLATE(1, 2.5, a, "") PLATE(2, 4.5, b, "") PLATE(3, 6.5, c, "")
#define GATE(id, mode, inputs, signal, ...)                                                        \
    POINT(id, "gate", 3, 1.2,                                                                      \
          WITH("mode", mode) WITH_TEXT("inputs", inputs) WITH("sends", signal) __VA_ARGS__)
#define BARS(id, signal, ...) POINT(id, "barrier", 9.5, 2.5, WITH("when", signal) __VA_ARGS__)
#define TIMER(id, seconds, signal)                                                                 \
    POINT(id, "event", 1, 1, WITH("trigger", timer) WITH("count", seconds) WITH("sends", signal))
#define FIGUREHEAD(x, y)                                                                           \
    POINT(9, "event", x, y, WITH("trigger", timer) WITH("action", ghost) WITH("ghost", figurehead))

static SimRig *begin(const char *objects) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 7);
    rig->level = drawn_map_import((DrawnMap){HALL, arena_format(files_arena(), ENDS "%s", objects),
                                             WITH("ghosts", 0) WITH("cat", false)});
    sim_rig_start(rig, 1);
    return rig;
}

static PartSnapshot shown(const SimRig *rig, uint32_t id) {
    uint32_t index = 0;
    while (rig->level.parts.items[index].id != id) index++;
    return rig->now.parts[index];
}

// Steps on and off each of the plates 'a', 'b' and 'c' that is named.
static void tread(SimRig *rig, const char *plates) {
    for (; *plates; plates++) {
        float x = 2.5f + 2 * (float)(*plates - 'a');
        assert_true(sim_rig_walk_to(rig, x, 3.2f) && sim_rig_walk_to(rig, x, 4.5f) &&
                    sim_rig_walk_to(rig, x, 3.2f));
    }
}

static bool goes_through(SimRig *rig) {
    assert_true(sim_rig_walk_to(rig, 8.3f, 2.5f));
    return sim_rig_walk_to(rig, 11, 2.5f);
}

TEST(a_barrier_is_open_while_its_signal_is_on_and_one_that_latches_stays_so) {
    SimRig *rig = begin(PLATE(1, 2.5, a, "") BARS(2, a, ""));
    sim_rig_walk_to(rig, 2.5f, 4.5f);
    sim_rig_wait(rig, 2);
    assert_true(shown(rig, 2).on && shown(rig, 2).progress == 1);
    assert_false(goes_through(rig));
    assert_int_equal(sim_rig_count(rig, EVENT_PART_STOPPED), 2);

    rig = begin(PLATE(1, 2.5, a, "") BARS(2, a, WITH("mode", after)));
    assert_false(goes_through(rig));
    tread(rig, "a");
    assert_true(goes_through(rig));
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 0);
}

TEST(a_plate_that_lingers_leaves_time_to_get_through) {
    SimRig *rig = begin(PLATE(1, 2.5, a, WITH("duration", 6)) BARS(2, a, ""));
    tread(rig, "a");
    assert_true(goes_through(rig));
    assert_true(shown(rig, 1).progress > 0 && shown(rig, 1).progress < 1);
    sim_rig_wait(rig, 6);
    assert_true(!shown(rig, 1).on && shown(rig, 2).progress == 0);
}

TEST(a_load_holds_a_plate_down) {
    SimRig *rig = begin(PLATE(1, 2.5, a, "") BARS(2, a, "") POINT(3, "load", 2.5, 4.5, ""));
    assert_true(shown(rig, 2).progress == 1);
    assert_true(goes_through(rig));
}

TEST(a_barrier_never_shuts_on_a_player) {
    SimRig *rig = begin(TIMER(1, 5, late) BARS(2, late, WITH("mode", shut_while)));
    assert_true(sim_rig_walk_to(rig, 9.5f, 2.5f));
    sim_rig_wait(rig, 8);
    assert_true(shown(rig, 2).progress == 1);
    assert_true(sim_rig_walk_to(rig, 11, 2.5f));
    sim_rig_wait(rig, 1);
    assert_true(shown(rig, 2).progress == 0);
    assert_false(sim_rig_walk_to(rig, 8, 2.5f));
}

TEST(an_order_answers_each_step_refuses_a_slip_and_is_solved_once) {
    SimRig *rig = begin(THREE_PLATES GATE(4, order, "b, a, a, c", d, "") BARS(5, d, ""));
    tread(rig, "ba");
    assert_int_equal(sim_rig_last(rig, EVENT_GATE_STEPPED).event.value, 2);
    tread(rig, "c");
    assert_true(shown(rig, 4).step == 0 && sim_rig_count(rig, EVENT_PART_REFUSED) == 1);
    tread(rig, "babaa"); // the second 'b' is a slip, and the first of a fresh try
    assert_true(shown(rig, 4).step == 3 && !shown(rig, 5).on);
    tread(rig, "cb");
    assert_int_equal(sim_rig_count(rig, EVENT_PART_REFUSED), 2);
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 1);
    assert_true(goes_through(rig));
}

TEST(a_timed_gate_starts_afresh_when_its_time_runs_out) {
    SimRig *rig =
        begin(THREE_PLATES GATE(4, within, "a, b, c", d, WITH("duration", 7)) BARS(5, d, ""));
    tread(rig, "aba");
    assert_int_equal(shown(rig, 4).step, 2);
    assert_true(sim_rig_wait_for(rig, EVENT_PART_REFUSED, 7));
    assert_int_equal(shown(rig, 4).step, 0);
    tread(rig, "cb");
    assert_false(shown(rig, 4).on);
    tread(rig, "a");
    sim_rig_wait(rig, 8);
    assert_true(shown(rig, 4).on && sim_rig_count(rig, EVENT_PUZZLE_SOLVED) == 1);
}

TEST(all_any_and_none_follow_their_inputs_and_mere_wiring_is_no_puzzle) {
    SimRig *rig = begin(TIMER(1, 1, a) TIMER(2, 2, b) GATE(3, all, "a, b", d, "") GATE(
        4, any, "a, b", d, "") GATE(5, none, "a, b", d, "") BARS(6, d, ""));
    for (int second = 0; second < 3; second++) {
        sim_rig_wait(rig, second ? 1 : 0.5f);
        assert_int_equal(shown(rig, 3).on, second == 2);
        assert_int_equal(shown(rig, 4).on, second >= 1);
        assert_int_equal(shown(rig, 5).on, second == 0);
    }
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 0);
}

TEST(a_chain_of_gates_settles_at_once_and_never_flickers) {
    SimRig *rig = begin(GATE(1, none, "b", c, "") GATE(2, none, "a", b, "") PLATE(3, 2.5, a, "")
                            BARS(4, c, WITH("mode", after)));
    sim_rig_wait(rig, 1);
    assert_false(shown(rig, 4).on);
    rig->command.yaw_u16 = 1 << 14;
    rig->command.forward = COMMAND_FULL_SPEED;
    assert_true(sim_rig_wait_for(rig, EVENT_PART_ON, 3));
    assert_true(shown(rig, 4).on);
}

TEST(a_mover_waits_for_a_player_in_its_way_and_then_goes_on) {
    SimRig *rig = begin(TIMER(1, 1, go) POINT(2, "marker", 2, 2.5, "")
                            AREA(3, "mover", 6, 2, 2, 1, WITH("when", go) WITH("to", 2)));
    sim_rig_wait(rig, 10);
    assert_true(vec2_distance(snapshot_player(&rig->now)->at_m, (Vec2){2.5f, 2.5f}) < 1e-4f);
    assert_true(!shown(rig, 3).on && shown(rig, 3).step == 0);
    assert_float_equal(shown(rig, 3).at_m.x - 1, 2.5f + TUNING.player.radius_m, 0.05f);
    assert_true(sim_rig_walk_to(rig, 2.5f, 4.5f));
    sim_rig_wait(rig, 4);
    assert_true(shown(rig, 3).on && shown(rig, 3).at_m.x == 2);
    assert_false(sim_rig_walk_to(rig, 2.5f, 2.5f));
    assert_true(sim_rig_walk_to(rig, 7, 4) && sim_rig_walk_to(rig, 7, 2.5f));
}

TEST(a_mover_crushes_a_ghost_that_it_rolls_over_and_spares_one_beside_its_rails) {
    for (int beside = 0; beside < 2; beside++) {
        // A figurehead stays where it is while the player looks at it.
        SimRig *rig =
            begin(arena_format(files_arena(), "%s%s",
                               TIMER(1, 3, go) POINT(2, "marker", 5, 1.5, "")
                                   AREA(3, "mover", 7, 1, 2, 1, WITH("when", go) WITH("to", 2)),
                               beside ? FIGUREHEAD(5, 3.2) : FIGUREHEAD(5, 1.6)));
        sim_rig_wait(rig, 8);
        assert_true(shown(rig, 3).on);
        assert_int_equal(sim_rig_count(rig, EVENT_GHOST_KILLED), !beside);
        if (!beside)
            assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_TRAP);
    }
}

TEST(a_thing_is_not_there_until_its_signal_and_is_found_by_what_sent_that) {
    SimRig *rig = begin(THREE_PLATES GATE(4, order, "a, b, c", d, "")
                            POINT(5, "item", 2.5, 2.5, WITH("when", d)));
    sim_rig_wait(rig, 1);
    assert_int_equal(rig->now.collected, 0);
    tread(rig, "abc");
    assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 1);
    sim_rig_walk_to(rig, 2.5f, 2.5f);
    assert_int_equal(sim_rig_last(rig, EVENT_ITEM_COLLECTED).event.how, FOUND_PUZZLE);
}

TEST(a_thing_that_is_given_needs_no_fetching_and_can_send_in_turn) {
    SimRig *rig = begin(
        TIMER(1, 1, a) POINT(2, "key", 12, 2, WITH("when", a) WITH("given", true) WITH("sends", b))
            POINT(3, "event", 1, 1, WITH("when", b) WITH("action", lights_out)));
    sim_rig_wait(rig, 1.5f);
    assert_true(snapshot_player(&rig->now)->has_key[0]);
    assert_int_equal(rig->now.lamps[1], LAMPS_OUT);
}

TEST(a_destroyed_ghost_counts_toward_a_signal) {
    SimRig *rig = begin(POINT(1, "event", 6, 2.5, WITH("trigger", timer) WITH("action", ghost))
                            POINT(2, "kills", 1, 1, WITH("sends", a)) BARS(3, a, ""));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 3));
    assert_false(shown(rig, 3).on);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_KILLED, 20));
    assert_true(shown(rig, 3).on);
}

TEST(a_ghost_seeps_through_a_shut_barrier) {
    SimRig *rig = begin(POINT(1, "event", 11.5, 2.5, WITH("trigger", timer) WITH("action", ghost))
                            PLATE(2, 6.5, a, "") BARS(3, a, ""));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SEEPING, 30));
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 30));
}

TEST(the_beam_passes_between_bars_but_not_through_a_door) {
    for (int bars = 0; bars < 2; bars++) {
        SimRig *rig =
            begin(arena_format(files_arena(),
                               PLATE(1, 6.5, a, "") BARS(2, a, WITH_TEXT("kind", "%s"))
                                   POINT(3, "sensor", 11, 2.5, WITH("angle", 180) WITH("sends", a)),
                               bars ? "portcullis" : "door"));
        sim_rig_walk_to(rig, 7.5f, 2.5f);
        rig->command.buttons = BUTTON_BEAM;
        sim_rig_wait(rig, 2);
        assert_int_equal(shown(rig, 3).on, bars);
    }
}

TEST(a_spectral_barrier_opens_to_the_beam_for_a_while) {
    SimRig *rig = begin(POINT(1, "barrier", 9.5, 2.5, WITH("kind", false_bookcase)));
    assert_false(goes_through(rig));
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 0.5f);
    rig->command.buttons = 0;
    assert_true(sim_rig_walk_to(rig, 11, 2.5f));
    sim_rig_wait(rig, 7);
    assert_true(shown(rig, 1).progress == 0 && sim_rig_count(rig, EVENT_REVEALED) == 1);
}

TEST(a_restored_world_has_its_barriers_as_they_were) {
    SimRig *rig = begin(PLATE(1, 2.5, a, "") BARS(2, a, WITH("mode", after)));
    World *before = arena_alloc(&rig->arena, 1, sim_world_bytes());
    sim_save(rig->sim, before);
    tread(rig, "a");
    assert_true(goes_through(rig));
    sim_restore(rig->sim, before);
    sim_snapshot(rig->sim, &rig->now);
    assert_false(goes_through(rig));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_barrier_is_open_while_its_signal_is_on_and_one_that_latches_stays_so),
        cmocka_unit_test(a_plate_that_lingers_leaves_time_to_get_through),
        cmocka_unit_test(a_load_holds_a_plate_down),
        cmocka_unit_test(a_barrier_never_shuts_on_a_player),
        cmocka_unit_test(an_order_answers_each_step_refuses_a_slip_and_is_solved_once),
        cmocka_unit_test(a_timed_gate_starts_afresh_when_its_time_runs_out),
        cmocka_unit_test(all_any_and_none_follow_their_inputs_and_mere_wiring_is_no_puzzle),
        cmocka_unit_test(a_chain_of_gates_settles_at_once_and_never_flickers),
        cmocka_unit_test(a_mover_waits_for_a_player_in_its_way_and_then_goes_on),
        cmocka_unit_test(
            a_mover_crushes_a_ghost_that_it_rolls_over_and_spares_one_beside_its_rails),
        cmocka_unit_test(a_thing_is_not_there_until_its_signal_and_is_found_by_what_sent_that),
        cmocka_unit_test(a_thing_that_is_given_needs_no_fetching_and_can_send_in_turn),
        cmocka_unit_test(a_destroyed_ghost_counts_toward_a_signal),
        cmocka_unit_test(a_ghost_seeps_through_a_shut_barrier),
        cmocka_unit_test(the_beam_passes_between_bars_but_not_through_a_door),
        cmocka_unit_test(a_spectral_barrier_opens_to_the_beam_for_a_while),
        cmocka_unit_test(a_restored_world_has_its_barriers_as_they_were),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
