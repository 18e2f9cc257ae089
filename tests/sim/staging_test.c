// Events that wait for a look, props that come and go, calms, and gates that play their tune.
#include "check/check.h"
#include "level/pack.h"
#include "level/staging.h"
#include "support/drawn_map.h"
#include "support/sim_rig.h"

// A wall hides the north-east corner from the start.
#define HALL                                                                                       \
    "##############\n"                                                                             \
    "#......#.....#\n"                                                                             \
    "#......#.....#\n"                                                                             \
    "#............#\n"                                                                             \
    "#............#\n"                                                                             \
    "#............#\n"                                                                             \
    "##############\n"
#define ENDS POINT(90, "start", 2.5, 2.5, WITH("angle", 0)) POINT(91, "exit", 12.5, 5.5, "")
#define LOOK(trigger, width)                                                                       \
    POINT(1, "marker", 10.5, 1.5, "")                                                              \
    AREA(2, "event", 1, 1, width, 5, WITH("trigger", trigger) WITH("target", 1) WITH("sends", seen))
#define PRIZE(signal) POINT(3, "item", 4.5, 4.5, WITH("when", signal))
#define AFTER(id, seconds, ...)                                                                    \
    POINT(id, "event", 1, 1, WITH("trigger", timer) WITH("count", seconds) __VA_ARGS__)
#define KEY(id, y, signal)                                                                         \
    POINT(id, "prop", 6.4, y,                                                                      \
          WITH("kind", piano_key_1) WITH("angle", 180) WITH("elevation", 0.72)                     \
              WITH("sends", signal))
#define TUNE                                                                                       \
    KEY(11, 1.6, a)                                                                                \
    KEY(12, 2, b)                                                                                  \
    KEY(13, 2.4, c)                                                                                \
    POINT(14, "gate", 6.8, 2,                                                                      \
          WITH("mode", order) WITH_TEXT("inputs", "c, a, a, b") WITH("plays", true)                \
              WITH("sends", tune))                                                                 \
    PRIZE(tune)

static DrawnMap hall(const char *objects, int ghosts) {
    return (DrawnMap){
        HALL, arena_format(files_arena(), ENDS "%s", objects),
        arena_format(files_arena(), WITH_TEXT("ghosts", "%d") WITH("cat", false), ghosts)};
}

static SimRig *begin(const char *objects, int ghosts) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 14, 7);
    rig->level = drawn_map_import(hall(objects, ghosts));
    sim_rig_start(rig, 1);
    return rig;
}

static int scripts_after_facing(SimRig *rig, float x, float y) {
    sim_rig_face(rig, (Vec2){x, y});
    sim_rig_wait(rig, 0.2f);
    return sim_rig_count(rig, EVENT_SCRIPT);
}

static bool is_gone(const SimRig *rig, uint32_t id) {
    return rig->now.props[level_find_prop(&rig->level, id)] & PROP_GONE;
}

TEST(a_look_counts_only_with_the_target_ahead_and_nothing_in_the_way) {
    SimRig *rig = begin(LOOK(looked_at, 12) PRIZE(seen), 0);
    assert_int_equal(scripts_after_facing(rig, 10.5f, 1.5f), 0);

    rig = begin(POINT(1, "marker", 2.5, 5.5, "")
                    AREA(2, "event", 1, 1, 3, 3, WITH("trigger", looked_at) WITH("target", 1)),
                0);
    assert_int_equal(scripts_after_facing(rig, 5, 2.5f), 0);
    assert_int_equal(scripts_after_facing(rig, 2.5f, 5), 1);
}

TEST(looking_away_takes_the_target_right_off_the_screen) {
    SimRig *rig = begin(LOOK(looked_away, 5) PRIZE(seen), 0);
    assert_int_equal(scripts_after_facing(rig, 4.5f, 5), 0);
    assert_int_equal(scripts_after_facing(rig, 1, 2.5f), 1);
}

TEST(the_check_wants_a_target_to_be_in_view_of_its_area_and_the_expert_turns_to_it) {
    SimRig *rig = begin(POINT(1, "marker", 8.5, 1.5, "")
                            AREA(2, "event", 1, 1, 3, 2,
                                 WITH("trigger", looked_at) WITH("target", 1) WITH("sends", seen))
                                PRIZE(seen),
                        0);
    assert_true(level_check(&rig->arena, &rig->level).count > 0);
    const char *const WINNABLE[] = {LOOK(looked_at, 12) PRIZE(seen),
                                    LOOK(looked_away, 2) PRIZE(seen)};
    for (size_t i = 0; i < COUNT_OF(WINNABLE); i++) {
        rig = begin(WINNABLE[i], 0);
        assert_int_equal(level_check(&rig->arena, &rig->level).count, 0);
        sim_rig_play(rig, SKILL_EXPERT, 60);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
    }
}

TEST(a_prop_comes_and_goes_by_signals_and_what_has_gone_is_no_longer_in_the_way) {
    SimRig *rig =
        begin(AFTER(1, 12, WITH("sends", first)) AFTER(2, 20, WITH("sends", second))
                  POINT(3, "prop", 4.5, 2.5, WITH("kind", sofa) WITH("vanishes", first))
                      POINT(4, "prop", 5.5, 2.5,
                            WITH("kind", sofa) WITH("appears", first) WITH("vanishes", second)),
              0);
    assert_true(!is_gone(rig, 3) && is_gone(rig, 4));
    assert_false(sim_rig_walk_to(rig, 6.5f, 2.5f));
    sim_rig_wait(rig, 3);
    assert_true(is_gone(rig, 3) && !is_gone(rig, 4));
    assert_true(sim_rig_walk_to(rig, 6.5f, 2.5f));
    sim_rig_wait(rig, 8);
    assert_true(is_gone(rig, 4));
}

TEST(nothing_that_is_needed_can_vanish) {
    SimRig *rig = begin(AFTER(1, 1, WITH("sends", gone))
                            POINT(3, "prop", 4.5, 4.5, WITH("kind", desk) WITH("vanishes", gone))
                                AREA(4, "item", 1, 1, 6, 5, WITH("hidden", true)),
                        0);
    assert_int_equal(rig->now.things[2].state, THING_PRESENT);
    const char *const REFUSED[] = {
        POINT(3, "prop", 4.5, 4.5,
              WITH("kind", lever) WITH("sends", pulled) WITH("vanishes", pulled)),
        AFTER(1, 1, WITH("sends", gone)) POINT(3, "lamp", 4.5, 4.5, WITH("appears", gone)),
        POINT(3, "marker", 4.5, 4.5, "") AFTER(1, 1, WITH("action", stir) WITH("target", 3)),
    };
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        Imported imported = drawn_map_try(hall(REFUSED[i], 0));
        assert_true(error_is_set(&imported.error));
    }
}

TEST(in_a_calm_no_ghost_arrives_or_strikes_and_afterwards_they_do) {
    SimRig *rig = begin(AFTER(1, 5, WITH("action", calm) WITH("duration", 60)), 1);
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 64));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SPAWNED, 5));

    rig = begin(AFTER(1, 21, WITH("action", ghost) WITH("target", 91))
                    AFTER(2, 23, WITH("action", calm)),
                0);
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 52));
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 30));
}

TEST(a_gate_plays_its_tune_to_whoever_is_near_without_solving_itself) {
    SimRig *rig = begin(TUNE, 0);
    const uint32_t KEYS[] = {13, 11, 11, 12, 13};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        assert_true(sim_rig_wait_for(rig, EVENT_PROP_STIRRED, 5));
        assert_int_equal(rig->level.props.items[sim_rig_last(rig, EVENT_PROP_STIRRED).event.id].id,
                         KEYS[i]);
    }
    assert_int_equal(sim_rig_count(rig, EVENT_GATE_STEPPED), 0);

    assert_true(sim_rig_walk_to(rig, 2.5f, 4.5f) && sim_rig_walk_to(rig, 10.5f, 4.5f) &&
                sim_rig_walk_to(rig, 10.5f, 1.5f));
    sim_rig_wait(rig, 8);
    assert_false(sim_rig_wait_for(rig, EVENT_PROP_STIRRED, 15));
}

TEST(the_key_under_the_aim_is_offered_though_its_neighbour_is_nearer) {
    SimRig *rig = begin(TUNE, 0);
    assert_true(sim_rig_walk_to(rig, 5.5f, 2.4f));
    for (int32_t key = 0; key < 3; key++) {
        const Prop *prop = &rig->level.props.items[key];
        Vec2 aim_m = {prop->place.at_m.x - 0.15f, prop->place.at_m.y};
        float drop_m = EYE_HEIGHT_M - prop->place.base_m - prop->height_m;
        sim_rig_face(rig, aim_m);
        rig->command.pitch_i16 =
            pitch_to_i16(-atan2f(drop_m, vec2_distance(aim_m, snapshot_player(&rig->now)->at_m)));
        sim_rig_step(rig);
        assert_int_equal(snapshot_player(&rig->now)->act.index, key);
    }
}

static int casual_slips(SimRig *rig) {
    int slips = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sim_rig_start(rig, seed);
        sim_rig_play(rig, SKILL_CASUAL, 120);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
        slips += sim_rig_count(rig, EVENT_PART_REFUSED);
    }
    return slips;
}

// It may still press a key out of curiosity, before it has seen the tune.
TEST(the_casual_bot_learns_a_tune_by_watching_and_not_by_trial) {
    SimRig *rig = begin(TUNE, 0);
    int watching = casual_slips(rig);
    for (uint32_t i = 0; i < rig->level.parts.count; i++)
        if (gate_plays(&rig->level.parts.items[i])) rig->level.parts.items[i].duration_s = 0;
    assert_true(3 * watching < casual_slips(rig));
}

TEST(a_flight_and_a_prop_that_appears_survive_packing) {
    Level level =
        drawn_map_import(hall(POINT(3, "prop", 4.5, 4.5, WITH("kind", desk) WITH("appears", thrown))
                                  AFTER(1, 1,
                                        WITH("action", throw) WITH("model", teddy) WITH("to", 3)
                                            WITH("copies", 3) WITH("sends", thrown)),
                              0));
    Writer packed = {files_arena()};
    level_pack(&level, &packed);
    Error error = {0};
    Reader reader = {"packed", writer_bytes(&packed), .error = &error};
    assert_true(level_unpack(files_arena(), &reader, &level));
    Flight flight = level.events.items[1].flight;
    assert_string_equal(flight.model, "teddy");
    assert_true(flight.copies == 3 && flight.to_m.x == 4.5f && flight.to_base_m > 0.7f);
    assert_true(prop_with_id(&level, 3).transient && prop_with_id(&level, 3).use == USE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_counts_only_with_the_target_ahead_and_nothing_in_the_way),
        cmocka_unit_test(looking_away_takes_the_target_right_off_the_screen),
        cmocka_unit_test(
            the_check_wants_a_target_to_be_in_view_of_its_area_and_the_expert_turns_to_it),
        cmocka_unit_test(
            a_prop_comes_and_goes_by_signals_and_what_has_gone_is_no_longer_in_the_way),
        cmocka_unit_test(nothing_that_is_needed_can_vanish),
        cmocka_unit_test(in_a_calm_no_ghost_arrives_or_strikes_and_afterwards_they_do),
        cmocka_unit_test(a_gate_plays_its_tune_to_whoever_is_near_without_solving_itself),
        cmocka_unit_test(the_key_under_the_aim_is_offered_though_its_neighbour_is_nearer),
        cmocka_unit_test(the_casual_bot_learns_a_tune_by_watching_and_not_by_trial),
        cmocka_unit_test(a_flight_and_a_prop_that_appears_survive_packing),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
