// Named members of the crew, and events that wait for a ghost to be seen.
#include "base/trig.h"
#include "sim/crew_queries.h"
#include "sim/ghosts/named.h"
#include "support/furnished_rig.h"
#include "support/test.h"

enum { TRICK = 1, BEATEN, CREW = 0 };
static const Vec2 POST_M = {12.5f, 4.5f}, ERRAND_M = {12.5f, 10.5f};

// Stepping on a plate at (5.5, 10.5) plays the trick.
static SimRig *galley(GhostKind kind) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 14);
    sim_rig_set_start(rig, 6.5f, 4.5f);
    *ARRAY_PUSH(&rig->arena, &rig->level.signals) = "trick";
    *ARRAY_PUSH(&rig->arena, &rig->level.signals) = "beaten";
    Part *crew = sim_rig_logic_part(rig, PART_CREW, POST_M.x, POST_M.y);
    crew->mode = kind;
    crew->to_m = ERRAND_M;
    crew->when = TRICK;
    crew->sends = BEATEN;
    Part *plate = sim_rig_logic_part(rig, PART_PLATE, 5.5f, 10.5f);
    plate->half_size_m = (Vec2){0.5f, 0.5f};
    plate->sends = TRICK;
    sim_rig_thing(rig, THING_ITEM, 2.5f, 2.5f)->when = BEATEN;
    return rig;
}

TEST(it_keeps_to_its_round_and_neither_beam_nor_bell_hurts_it) {
    SimRig *rig = galley(GHOST_DECKHAND);
    sim_rig_furniture(rig, "gong", 7.7f, 4.5f);
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_HAZARD_BEGAN, 1));
    assert_false(sim_rig_beam_until(rig, EVENT_GHOST_HURT, 3));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_STRUCK), 0);
    sim_rig_wait(rig, 8);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, ERRAND_M) < 0.5f);
    sim_rig_wait(rig, 10);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, POST_M) < 0.5f);
}

TEST(it_swats_at_one_who_comes_near_and_goes_back_to_its_habit) {
    SimRig *rig = galley(GHOST_DECKHAND);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 19);
    assert_true(sim_rig_walk_to(rig, 10.5f, 4.5f));
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 3));
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_WINDUP), 1);
    assert_true(sim_rig_walk_to(rig, 4.5f, 4.5f));
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 20));
    assert_true(rig->now.ghosts[0].guarded);
}

TEST(of_whatever_kind_it_is_undone_at_its_post_and_can_then_be_destroyed_for_good) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (ghost_kind_is_boss(kind)) continue;
        SimRig *rig = galley(kind);
        rig->options.difficulty = DIFFICULTY_STORY;
        sim_rig_start(rig, 1);
        sim_rig_wait(rig, CREW_BUSY_S); // until its back is turned
        assert_true(sim_rig_walk_to(rig, 5.5f, 10.5f) && sim_rig_walk_to(rig, 8.5f, 4.5f));
        sim_rig_face(rig, POST_M);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_ROUSED, 30));
        assert_true(vec2_distance(rig->now.ghosts[0].at_m, POST_M) < 0.5f);
        assert_false(rig->now.parts[CREW].on);
        for (int tick = 0; tick < 30 * TICKS_PER_S && rig->now.ghost_count; tick++) {
            sim_rig_face(rig, rig->now.ghosts[0].at_m);
            rig->command.buttons = rig->now.ghosts[0].guarded ? 0 : BUTTON_BEAM;
            sim_rig_step(rig);
        }
        if (rig->now.ghost_count) fail_msg("%s", GHOST_NAMES[kind]);
        sim_rig_wait(rig, 30);
        assert_true(rig->now.parts[CREW].on);
        assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 1);
        assert_int_equal(rig->now.ghost_count, 0);
    }
}

TEST(once_tricked_it_keeps_to_its_post_and_is_undone_as_soon_as_it_is_looked_at) {
    SimRig *rig = galley(GHOST_DECKHAND);
    sim_rig_set_start(rig, 5.5f, 10.5f);
    sim_rig_start(rig, 1);
    sim_rig_face(rig, (Vec2){1, 10.5f});
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_ROUSED, 12));
    sim_rig_face(rig, POST_M);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_ROUSED, 0.1f));
    assert_int_equal(crew_act(&rig->level, &rig->now, &rig->now.ghosts[0]), CREW_UNDONE);

    rig = galley(GHOST_DECKHAND);
    sim_rig_set_start(rig, 5.5f, 10.5f);
    sim_rig_start(rig, 1);
    sim_rig_face(rig, (Vec2){1, 10.5f});
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_ROUSED, 61)); // it does not wait for ever
}

TEST(the_beam_bites_while_it_is_being_undone_but_neither_moves_nor_ends_it) {
    SimRig *rig = galley(GHOST_DECKHAND);
    rig->options.difficulty = DIFFICULTY_STORY;
    rig->level.parts.items[1].place.at_m = (Vec2){8.5f, 4.5f};
    sim_rig_set_start(rig, 8.5f, 4.5f);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_ROUSED, 2));
    sim_rig_face(rig, POST_M);
    assert_false(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, CREW_UNDONE_S - 0.1f));
    assert_true(rig->now.ghosts[0].health == UNDONE_LEAST_HEALTH);
    assert_true(vec2_distance(rig->now.ghosts[0].at_m, POST_M) < 0.05f);
    assert_true(sim_rig_beam_until(rig, EVENT_GHOST_HOOKED, 1.5f));
    assert_true(rig->now.parts[CREW].progress == 1);
}

TEST(on_its_errand_it_faces_the_prop_at_hand) {
    SimRig *rig = galley(GHOST_DECKHAND);
    sim_rig_furniture(rig, "ledger_desk", ERRAND_M.x + 1.2f, ERRAND_M.y);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 1);
    assert_int_equal(crew_act(&rig->level, &rig->now, &rig->now.ghosts[0]), CREW_AT_HABIT);
    sim_rig_wait(rig, 10);
    assert_int_equal(crew_act(&rig->level, &rig->now, &rig->now.ghosts[0]), CREW_ON_ERRAND);
    assert_true(yaw_to_direction(rig->now.ghosts[0].yaw_rad).x > 0.99f);
}

TEST(a_hint_waits_until_its_ghost_is_in_view) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 9);
    sim_rig_set_start(rig, 10.5f, 4.5f);
    sim_rig_event(rig, TRIGGER_SEEN, 0, SCRIPT_TEXT)->ghost_kind = GHOST_BRUTE;
    sim_rig_ghost_of(rig, GHOST_THIEF, 14.5f, 4.5f, 1);
    sim_rig_ghost_of(rig, GHOST_BRUTE, 3.5f, 4.5f, 1);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 3.5f);
    assert_int_equal(sim_rig_count(rig, EVENT_SCRIPT), 2);
    sim_rig_face(rig, rig->now.ghosts[1].at_m);
    assert_true(sim_rig_wait_for(rig, EVENT_SCRIPT, 0.1f));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_to_its_round_and_neither_beam_nor_bell_hurts_it),
        cmocka_unit_test(it_swats_at_one_who_comes_near_and_goes_back_to_its_habit),
        cmocka_unit_test(
            of_whatever_kind_it_is_undone_at_its_post_and_can_then_be_destroyed_for_good),
        cmocka_unit_test(
            once_tricked_it_keeps_to_its_post_and_is_undone_as_soon_as_it_is_looked_at),
        cmocka_unit_test(the_beam_bites_while_it_is_being_undone_but_neither_moves_nor_ends_it),
        cmocka_unit_test(on_its_errand_it_faces_the_prop_at_hand),
        cmocka_unit_test(a_hint_waits_until_its_ghost_is_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
