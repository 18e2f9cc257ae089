#include <string.h>

#include "base/rng.h"
#include "support/sim_rig.h"
#include "support/test.h"

static void assert_wins(SimRig *rig, uint64_t seed) {
    sim_rig_start(rig, seed);
    Bot *bot = sim_rig_play(rig, SKILL_EXPERT, 600);
    if (rig->now.outcome != OUTCOME_WON)
        fail_msg("seed %d: %s", (int)seed, bot_explain(bot, &rig->now, &rig->arena));
}

// Aisles a metre wide, a slanting fence with a gap, and a key before its door.
static SimRig *library(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 32, 16);
    rig->level.ghost_count = 4;
    for (int y = 2; y < 14; y += 2) sim_rig_fill(rig, 5, y, 8, 1, CELL_SHELF);
    sim_rig_thing(rig, THING_KEY, 9, 11.5f)->lock = 2;
    sim_rig_thing(rig, THING_ITEM, 9, 4.3f);
    uint32_t door_id = sim_rig_partition(rig, 16, 7, 2)->id;
    LevelEvent *slam = sim_rig_event(rig, TRIGGER_DOORS, 1, SCRIPT_DOOR_SLAM);
    slam->target_id = door_id;
    slam->delay_s = 0.4f;
    sim_rig_fence(rig, (Vec2){20, 1}, (Vec2){22.1f, 7.3f});
    sim_rig_fence(rig, (Vec2){22.45f, 8.35f}, (Vec2){24.7f, 15});
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){27, 4}, (Vec2){1.2f, 0.55f}, 0.7f);
    sim_rig_thing(rig, THING_ITEM, 27, 4);
    return rig;
}

TEST(the_expert_wins_a_library_and_the_idle_bot_is_killed_in_it) {
    SimRig *rig = library();
    assert_wins(rig, 1);
    sim_rig_start(rig, 1);
    Bot *bot = sim_rig_play(rig, SKILL_IDLE, 120);
    assert_int_equal(rig->now.outcome, OUTCOME_DIED);
    assert_non_null(strstr(bot_explain(bot, &rig->now, &rig->arena), "died"));
}

TEST(it_gives_up_on_a_key_behind_its_own_door_and_names_both) {
    SimRig *rig = library();
    rig->level.things.items[2].place.at_m.x = 19;
    sim_rig_start(rig, 1);
    Bot *bot = sim_rig_play(rig, SKILL_EXPERT, 60);
    assert_true(bot_gave_up(bot));
    const char *account = bot_explain(bot, &rig->now, &rig->arena);
    assert_non_null(strstr(account, "object 3 (key) at (19.0, 11.5) cannot be reached"));
    assert_non_null(strstr(account, "object 5 (door) at (16.5, 7.5) is still shut"));
}

TEST(it_takes_a_gap_of_90_cm_at_any_angle_and_never_tries_one_too_narrow) {
    Rng rng = {1};
    for (int i = 0; i < 60; i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 10, 10);
        float gap_m = i % 2 ? 0.9f : 0.58f, half_post_m = 0.06f;
        Vec2 middle_m = {rng_between(&rng, 5, 5.25f), 5.1f};
        Vec2 along = yaw_to_direction(rng_between(&rng, PI / 2, PI));
        for (int side = -1; side <= 1; side += 2)
            sim_rig_fence(rig,
                          vec2_add_scaled(middle_m, along, (float)side * (gap_m / 2 + half_post_m)),
                          vec2_add_scaled(middle_m, along, (float)side * 8));
        sim_rig_start(rig, 1);
        Bot *bot = sim_rig_play(rig, SKILL_EXPERT, 5);
        assert_true(i % 2 ? rig->now.outcome == OUTCOME_WON : bot_gave_up(bot));
    }
}

TEST(it_digs_up_everything_on_cluttered_beaches_while_ghosts_hunt_it) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Rng rng = {seed};
        SimRig *rig = sim_rig_open(THEME_BEACH, 32, 32);
        rig->level.ghost_count = 4;
        for (int i = 0; i < 24; i++) {
            Vec2 at_m = random_vec2(&rng, 5, 27);
            float yaw_rad = rng_between(&rng, -PI, PI);
            if (i % 3)
                sim_rig_prop(rig, i % 2 ? SHAPE_BOX : SHAPE_ROUND, at_m, (Vec2){0.7f, 0.4f},
                             yaw_rad);
            else
                sim_rig_fence(rig, at_m, vec2_add_scaled(at_m, yaw_to_direction(yaw_rad), 4))
                    ->blocks_sight = i % 2;
        }
        uint32_t clue_id = sim_rig_thing(rig, THING_CLUE, 2, 29)->id;
        for (int i = 0; i < 5; i++) {
            Box2 area_m = box2_around(random_vec2(&rng, 5, 27), (Vec2){3, 3});
            sim_rig_buried(rig, i < 2 ? THING_TREASURE : THING_ITEM, area_m)->clue_id =
                i < 3 ? clue_id : 0;
        }
        sim_rig_thing(rig, THING_CAPTAIN, 16, 16);
        assert_wins(rig, seed);
    }
}

// A page lies in the far corner. Without ghosts, the seed decides only where the treasure lies.
static SimRig *beach_with_treasure_in(Box2 area_m, bool clued) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 26, 20);
    uint32_t clue_id = sim_rig_thing(rig, THING_CLUE, 2.5f, 17)->id;
    sim_rig_buried(rig, THING_TREASURE, area_m)->clue_id = clued ? clue_id : 0;
    return rig;
}

typedef struct {
    Command commands[120 * TICKS_PER_S];
    int count;
} Trace;

// The commands that it gives until the detector stirs, or until it finds the page.
static void trace_run(SimRig *rig, uint64_t seed, bool until_page, Trace *out) {
    sim_rig_start(rig, seed);
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_EXPERT);
    for (out->count = 0; snapshot_player(&rig->now)->detector_signal == 0; sim_rig_step(rig)) {
        if (until_page && sim_rig_count(rig, EVENT_CLUE_FOUND)) return;
        assert_true(out->count < (int)COUNT_OF(out->commands));
        out->commands[out->count++] = rig->command = bot_command(bot, &rig->now);
    }
}

static void assert_same_start(const Trace *a, const Trace *b) {
    int shared = min_int(a->count, b->count);
    assert_true(shared > 2 * TICKS_PER_S);
    assert_memory_equal(a->commands, b->commands, (size_t)shared * sizeof(Command));
}

static const Box2 NORTH_EAST = {{16, 2}, {24, 9}}, SOUTH_EAST = {{16, 11}, {24, 18}};
static Trace first, second;

TEST(until_the_detector_stirs_it_acts_the_same_wherever_the_treasure_lies) {
    SimRig *rig = beach_with_treasure_in(NORTH_EAST, true);
    trace_run(rig, 1, false, &first);
    Vec2 first_m = sim_rig_true_place(rig, 0);
    for (uint64_t seed = 2; seed <= 5; seed++) {
        trace_run(rig, seed, false, &second);
        assert_true(vec2_distance(first_m, sim_rig_true_place(rig, 0)) > 0);
        assert_true(vec2_length(rig->now.things[3].at_m) == 0);
        assert_same_start(&first, &second);
    }
}

TEST(it_does_not_use_an_area_before_it_holds_the_page_or_when_no_page_names_it) {
    for (int clued = 0; clued <= 1; clued++) {
        trace_run(beach_with_treasure_in(NORTH_EAST, clued), 1, clued, &first);
        trace_run(beach_with_treasure_in(SOUTH_EAST, clued), 1, clued, &second);
        assert_same_start(&first, &second);
    }
}

TEST(with_no_reading_it_finds_nothing) {
    SimRig *rig = beach_with_treasure_in(NORTH_EAST, true);
    assert_wins(rig, 1);
    sim_rig_start(rig, 1);
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_EXPERT);
    for (int tick = 0; tick < 120 * TICKS_PER_S && !bot_gave_up(bot); tick++) {
        rig->now.players[0].detector_signal = 0;
        rig->command = bot_command(bot, &rig->now);
        sim_rig_step(rig);
    }
    assert_true(bot_gave_up(bot));
    assert_int_equal(rig->now.hole_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_wins_a_library_and_the_idle_bot_is_killed_in_it),
        cmocka_unit_test(it_gives_up_on_a_key_behind_its_own_door_and_names_both),
        cmocka_unit_test(it_takes_a_gap_of_90_cm_at_any_angle_and_never_tries_one_too_narrow),
        cmocka_unit_test(it_digs_up_everything_on_cluttered_beaches_while_ghosts_hunt_it),
        cmocka_unit_test(until_the_detector_stirs_it_acts_the_same_wherever_the_treasure_lies),
        cmocka_unit_test(it_does_not_use_an_area_before_it_holds_the_page_or_when_no_page_names_it),
        cmocka_unit_test(with_no_reading_it_finds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
