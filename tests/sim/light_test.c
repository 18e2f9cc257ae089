// Lamps, lamplight, mirrors, sensors and ghost ink, by the commands that a player would give.
#include "level/lamps.h"
#include "sim/light/beam_path.h"
#include "sim/light/lamps.h"
#include "sim/rules/props.h"
#include "support/drawn_map.h"
#include "support/sim_rig.h"
#include "support/test.h"

static const char HALL[] = "####################\n"
                           "#............#.....#\n"
                           "#............#.....#\n"
                           "#............#.....#\n"
                           "#............#.....#\n"
                           "#............#.....#\n"
                           "#............#.....#\n"
                           "#..................#\n"
                           "####################\n";

#define START(x, y)                                                                                \
    POINT(90, "start", x, y, "") POINT(91, "exit", 18, 7.5, "") POINT(92, "item", 18, 2, "")
#define DEAD_LAMP(id, x, y) POINT(id, "lamp", x, y, WITH("lit", false))
#define MIRROR(id, x, y, angle) POINT(id, "mirror", x, y, WITH("angle", angle))
#define MOONBEAM(id, x, y) POINT(id, "beam", x, y, WITH("angle", 0))

static SimRig *open_hall(const char *objects) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 4, 4);
    rig->level = drawn_map_import((DrawnMap){HALL, objects, WITH("ghosts", 0)});
    return rig;
}

static SimRig *play(const char *objects) {
    SimRig *rig = open_hall(objects);
    sim_rig_start(rig, 1);
    return rig;
}

static void beam_at(SimRig *rig, float x, float y, float seconds) {
    sim_rig_face(rig, (Vec2){x, y});
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, seconds);
    rig->command.buttons = 0;
}

static const PartSnapshot *part(const SimRig *rig, uint32_t id) {
    uint32_t index = 0;
    while (index < rig->level.parts.count && rig->level.parts.items[index].id != id) index++;
    assert_true(index < rig->level.parts.count);
    return &rig->now.parts[index];
}

static const PlayerSnapshot *player(const SimRig *rig) { return snapshot_player(&rig->now); }

TEST(the_beam_lights_a_dead_lamp_in_under_a_second_and_gets_some_charge_back) {
    SimRig *rig = play(START(2, 3) DEAD_LAMP(1, 8, 3));
    beam_at(rig, 8, 3, 0.45f);
    assert_int_equal(rig->now.props[0], PROP_DARK);
    assert_int_equal(player(rig)->kindling, 1);
    assert_float_equal(player(rig)->kindled, 0.5f, 0.02f);
    beam_at(rig, 8, 3, 0.55f);
    assert_int_equal(rig->now.props[0], 0);
    assert_in_range(sim_rig_last(rig, EVENT_LAMP_LIT).tick, 54, 55);
    assert_int_equal(sim_rig_last(rig, EVENT_LAMP_LIT).event.player, 1);
    assert_float_equal(player(rig)->battery, 1 - 0.25f + 0.1f, 0.01f);
}

TEST(a_lamp_that_is_left_cools_and_must_be_begun_again) {
    SimRig *rig = play(START(2, 3) DEAD_LAMP(1, 8, 3));
    beam_at(rig, 8, 3, 0.7f);
    sim_rig_wait(rig, 1.2f);
    assert_int_equal(player(rig)->kindling, 0);
    beam_at(rig, 8, 3, 0.7f);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), 0);
}

TEST(a_lamp_is_not_lit_through_a_wall_nor_from_too_far_nor_by_a_beam_aimed_aside) {
    SimRig *rig = play(START(11, 3) DEAD_LAMP(1, 16, 3) DEAD_LAMP(2, 1.5, 3) DEAD_LAMP(3, 11, 7));
    beam_at(rig, 16, 3, 1.2f);
    beam_at(rig, 1.5f, 3, 1.2f);
    beam_at(rig, 9, 7, 1.2f);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), 0);
}

#define DARK_ROOM                                                                                  \
    START(2, 3)                                                                                    \
    AREA(1, "room", 1, 1, 12, 7, WITH("lit", false) WITH_TEXT("sends", "warm"))                    \
    POINT(2, "lamp", 8, 3, "")                                                                     \
    POINT(3, "lamp", 2, 7, "")                                                                     \
    DEAD_LAMP(4, 16, 3) POINT(5, "item", 10, 6, WITH_TEXT("when", "warm"))

TEST(a_room_is_lit_once_when_all_its_own_lamps_burn_together_and_gives_up_its_find) {
    SimRig *rig = play(DARK_ROOM);
    beam_at(rig, 8, 3, 1);
    lamp_snuff(rig->sim, 0);
    beam_at(rig, 2, 7, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_ROOM_LIT), 0);
    beam_at(rig, 8, 3, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_ROOM_LIT), 1);
    assert_int_equal(sim_rig_count(rig, EVENT_THING_APPEARED), 1);
    lamp_snuff(rig->sim, 0);
    beam_at(rig, 8, 3, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), 4);
    assert_int_equal(sim_rig_count(rig, EVENT_ROOM_LIT), 1);
}

TEST(a_room_does_not_wait_for_a_lamp_that_has_fallen) {
    SimRig *rig = play(DARK_ROOM);
    beam_at(rig, 8, 3, 1);
    prop_set(rig->sim, 1, PROP_GONE, true);
    sim_rig_step(rig);
    assert_int_equal(sim_rig_count(rig, EVENT_ROOM_LIT), 1);
}

static float recharged_in_two_seconds(const char *objects) {
    SimRig *rig = play(objects);
    beam_at(rig, 12, 7, 3);
    sim_rig_wait(rig, 1);
    float before = player(rig)->battery;
    sim_rig_wait(rig, 2);
    assert_int_equal(player(rig)->in_lamplight, player(rig)->battery - before > 0.25f);
    return player(rig)->battery - before;
}

TEST(the_battery_recharges_faster_only_near_a_lamp_that_shines_and_is_in_sight) {
    assert_float_equal(recharged_in_two_seconds(START(12.5, 3) POINT(1, "lamp", 10.5, 3, "")),
                       0.35f, 0.005f);
    assert_float_equal(recharged_in_two_seconds(START(12.5, 3) POINT(1, "lamp", 9.9, 3, "")), 0.2f,
                       0.005f);
    assert_float_equal(recharged_in_two_seconds(START(12.5, 3) POINT(1, "lamp", 14.5, 3, "")), 0.2f,
                       0.005f);
    assert_float_equal(recharged_in_two_seconds(START(12.5, 3) DEAD_LAMP(1, 10.5, 3)), 0.2f,
                       0.005f);
    assert_float_equal(recharged_in_two_seconds(START(12.5, 3) POINT(1, "lamp", 10.5, 3, "") POINT(
                           2, "event", 2, 2,
                           WITH_TEXT("trigger", "timer") WITH("count", 1)
                               WITH_TEXT("action", "lights_out") WITH("duration", 60))),
                       0.2f, 0.005f);
}

static int ticks_for_a_ghost_to_come(const char *objects) {
    SimRig *rig = open_hall(objects);
    sim_rig_ghost(rig, 11.5f, 3, 21);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 40));
    return rig->now.tick;
}

TEST(a_ghost_hunts_more_slowly_through_lamplight) {
    int in_light = ticks_for_a_ghost_to_come(START(2, 3) POINT(1, "lamp", 6, 4, "")
                                                 POINT(2, "lamp", 9, 4, ""));
    int in_dark = ticks_for_a_ghost_to_come(START(2, 3) DEAD_LAMP(1, 6, 4) DEAD_LAMP(2, 9, 4));
    assert_in_range(in_light - in_dark, 15, 60);
}

// East along y = 2, south at x = 10, and west along y = 6 once the second mirror has been turned.
#define MOON_PUZZLE                                                                                \
    START(10.9, 6.8)                                                                               \
    MOONBEAM(1, 2, 2)                                                                              \
    MIRROR(2, 10, 2, 135) MIRROR(3, 10, 6, 0) POINT(4, "sensor", 3, 6.3, WITH_TEXT("mode", "moon"))

TEST(turning_a_mirror_sends_a_moonbeam_round_two_corners_to_a_sensor) {
    SimRig *rig = play(MOON_PUZZLE);
    sim_rig_face(rig, (Vec2){10, 6});
    sim_rig_wait(rig, 2);
    assert_true(part(rig, 2)->on && part(rig, 3)->on && !part(rig, 4)->on);
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_PUZZLE_SOLVED, 2));
    assert_int_equal(sim_rig_count(rig, EVENT_MIRROR_TURNED), 1);
    assert_float_equal(part(rig, 3)->yaw_rad, PI / 4, 1e-5f);
    assert_true(part(rig, 4)->on);
    assert_int_equal(rig->now.beam_count, 3);
    assert_int_equal(rig->now.beams[2].bounces, 2);
    assert_float_equal(rig->now.beams[2].to_m.z, 6.3f, 1e-3f);
}

TEST(a_moon_sensor_refuses_a_flashlight_and_a_plain_one_keeps_its_time) {
    SimRig *rig = play(START(2, 3) POINT(1, "sensor", 7, 3, WITH_TEXT("mode", "moon"))
                           POINT(2, "sensor", 2, 7, WITH("duration", 2)));
    beam_at(rig, 7, 3, 1);
    assert_false(part(rig, 1)->on);
    assert_int_equal(sim_rig_count(rig, EVENT_PART_REFUSED), 1);
    beam_at(rig, 2, 7, 1);
    sim_rig_wait(rig, 1.9f);
    assert_true(part(rig, 2)->on);
    sim_rig_wait(rig, 0.2f);
    assert_false(part(rig, 2)->on);
    assert_int_equal(sim_rig_count(rig, EVENT_PUZZLE_SOLVED), 0);
}

TEST(a_flashlight_and_a_moonbeam_both_light_lamps_off_a_mirror) {
    SimRig *rig = play(START(10, 2) MIRROR(1, 10, 7.5, 135) DEAD_LAMP(2, 16, 7.5) MOONBEAM(3, 2, 2)
                           MIRROR(4, 5, 2, 135) DEAD_LAMP(5, 5, 6));
    sim_rig_wait(rig, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), 1);
    assert_int_equal(sim_rig_last(rig, EVENT_LAMP_LIT).event.player, 0);
    beam_at(rig, 10, 7.5f, 1);
    assert_int_equal(sim_rig_count(rig, EVENT_LAMP_LIT), 2);
}

TEST(a_mirror_behind_a_brute_burns_it_through_its_guard) {
    SimRig *rig = open_hall(START(2, 3) MIRROR(1, 10.5, 3, 180));
    sim_rig_ghost_of(rig, GHOST_BRUTE, 9, 3, 0);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 2.1f);
    beam_at(rig, 10.5f, 3, 3);
    assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_MIRROR);
    assert_int_equal(sim_rig_count(rig, EVENT_GHOST_STAGGERED), 0);
}

TEST(however_the_mirrors_stand_a_beam_is_unbroken_ends_and_passes_through_no_wall) {
    SimRig *rig = play(START(2, 7) MOONBEAM(1, 2, 2) MIRROR(2, 10, 2, 0) MIRROR(3, 10, 6, 0)
                           MIRROR(4, 4, 6, 0) MIRROR(5, 16, 4, 0));
    Optics optics = {&rig->level, rig->sim->space, rig->now.parts};
    Rng rng = {5};
    uint32_t longest = 0;
    for (int trial = 0; trial < 2000; trial++) {
        for (uint32_t i = 1; i < 5; i++)
            rig->now.parts[i].yaw_rad = (float)rng_below(&rng, 16) * TAU / 16;
        BeamPath path;
        beam_path_of_part(optics, 0, &path);
        assert_in_range(path.count, 2, MAX_BOUNCES + 1);
        if (path.count > longest) longest = path.count;
        for (uint32_t i = 0; i < path.count; i++) {
            const BeamLeg *leg = &path.legs[i];
            if (i > 0) assert_float_equal(vec3_distance(path.legs[i - 1].to_m, leg->from_m), 0, 0);
            for (int step = 0; step <= 50; step++) {
                Vec2 at_m = vec3_to_map(vec3_lerp(leg->from_m, leg->to_m, (float)step / 50));
                assert_int_equal(level_cell_at(&rig->level, at_m)->kind, CELL_FLOOR);
            }
        }
    }
    assert_true(longest >= 6);
}

TEST(ink_shows_under_the_beam_stays_a_while_and_fades_and_is_revealed_only_once) {
    SimRig *rig = play(START(8, 3) POINT(1, "ink", 12.8, 3, WITH_TEXT("text", "Boo")));
    sim_rig_wait(rig, 1);
    assert_float_equal(part(rig, 1)->progress, 0, 0);
    beam_at(rig, 13, 3, 0.5f);
    sim_rig_wait(rig, 4.5f);
    assert_float_equal(part(rig, 1)->progress, 1, 0);
    sim_rig_wait(rig, 3.6f);
    assert_float_equal(part(rig, 1)->progress, 0, 0);
    assert_true(part(rig, 1)->on);
    beam_at(rig, 13, 3, 0.5f);
    assert_float_equal(part(rig, 1)->progress, 1, 0);
    assert_int_equal(sim_rig_count(rig, EVENT_REVEALED), 1);
}

TEST(writing_is_not_shown_from_the_other_side_of_its_wall) {
    SimRig *rig = play(START(16, 3) POINT(1, "ink", 12.8, 3, WITH_TEXT("text", "Boo")));
    beam_at(rig, 13, 3, 1);
    assert_false(part(rig, 1)->on);
}

TEST(going_back_to_a_saved_world_in_the_middle_of_a_turn_gives_the_same_run) {
    static World saved;
    SimRig *rig = play(MOON_PUZZLE DEAD_LAMP(5, 6, 6));
    sim_rig_face(rig, (Vec2){10, 6});
    rig->command.buttons = BUTTON_USE;
    assert_true(sim_rig_wait_for(rig, EVENT_MIRROR_TURNED, 1));
    sim_rig_wait(rig, 0.1f);
    sim_save(rig->sim, &saved);
    sim_rig_wait(rig, 2);
    uint64_t hash = sim_hash(rig->sim);
    sim_restore(rig->sim, &saved);
    sim_rig_wait(rig, 2);
    assert_true(sim_hash(rig->sim) == hash);
    assert_int_equal(sim_rig_count(rig, EVENT_ROOM_LIT), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_beam_lights_a_dead_lamp_in_under_a_second_and_gets_some_charge_back),
        cmocka_unit_test(a_lamp_that_is_left_cools_and_must_be_begun_again),
        cmocka_unit_test(
            a_lamp_is_not_lit_through_a_wall_nor_from_too_far_nor_by_a_beam_aimed_aside),
        cmocka_unit_test(
            a_room_is_lit_once_when_all_its_own_lamps_burn_together_and_gives_up_its_find),
        cmocka_unit_test(a_room_does_not_wait_for_a_lamp_that_has_fallen),
        cmocka_unit_test(the_battery_recharges_faster_only_near_a_lamp_that_shines_and_is_in_sight),
        cmocka_unit_test(a_ghost_hunts_more_slowly_through_lamplight),
        cmocka_unit_test(turning_a_mirror_sends_a_moonbeam_round_two_corners_to_a_sensor),
        cmocka_unit_test(a_moon_sensor_refuses_a_flashlight_and_a_plain_one_keeps_its_time),
        cmocka_unit_test(a_flashlight_and_a_moonbeam_both_light_lamps_off_a_mirror),
        cmocka_unit_test(a_mirror_behind_a_brute_burns_it_through_its_guard),
        cmocka_unit_test(
            however_the_mirrors_stand_a_beam_is_unbroken_ends_and_passes_through_no_wall),
        cmocka_unit_test(
            ink_shows_under_the_beam_stays_a_while_and_fades_and_is_revealed_only_once),
        cmocka_unit_test(writing_is_not_shown_from_the_other_side_of_its_wall),
        cmocka_unit_test(going_back_to_a_saved_world_in_the_middle_of_a_turn_gives_the_same_run),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
