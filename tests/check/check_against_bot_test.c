// The checker and the bot answer the same question in different ways: one reasons, the other plays.
#include "base/trig.h"
#include "check/check.h"
#include "check/least_time.h"
#include "support/sim_rig.h"
#include "support/test.h"

enum { WIDTH = 16, HEIGHT = 9, LEVEL_COUNT = 100 };

static Vec2 random_place(Rng *rng) {
    float x = rng_between(rng, 1.2f, WIDTH - 1.2f);
    return (Vec2){x, rng_between(rng, 1.2f, HEIGHT - 1.2f)};
}

static Thing *scatter(Stage *stage, Rng *rng, ThingKind kind, bool may_bury) {
    Vec2 at_m = random_place(rng);
    if (may_bury && stage->level.theme == THEME_BEACH && rng_below(rng, 2))
        return stage_buried(stage, kind, box2_around(at_m, (Vec2){1, 1}));
    return stage_thing(stage, kind, at_m.x, at_m.y);
}

static void add_door(Stage *stage, Rng *rng, int x) {
    int y = 1 + (int)rng_below(rng, HEIGHT - 2);
    int lock = (int)rng_below(rng, LOCK_COUNT + 1);
    Thing *door = stage_partition(stage, x, y, lock);
    door->open = rng_below(rng, 5) == 0;
    uint32_t door_id = door->id;
    stage_event(stage, TRIGGER_TIMER, (int)rng_below(rng, 6), SCRIPT_DOOR_SLAM)->target_id =
        door_id;
    if (lock) scatter(stage, rng, THING_KEY, true)->lock = (uint8_t)lock;
}

static void add_clutter(Stage *stage, Rng *rng) {
    Vec2 at_m = random_place(rng), half_size_m = random_vec2(rng, 0.2f, 0.9f);
    stage_prop(stage, SHAPE_BOX, at_m, half_size_m, rng_between(rng, -PI, PI));
    Vec2 from_m = random_place(rng), along_m = random_vec2(rng, -3, 3);
    stage_fence(stage, from_m, vec2_add(from_m, along_m));
}

// Three rooms in a row, with everything thrown in anyhow.
static Stage *random_level(uint64_t seed) {
    Rng rng = {seed};
    Stage *stage = stage_open(seed % 2 ? THEME_BEACH : THEME_LIBRARY, WIDTH, HEIGHT);
    stage_set_start(stage, 7.5f, 4.5f);
    add_door(stage, &rng, 4);
    add_door(stage, &rng, 11);
    for (int i = 0; i < 2; i++) add_clutter(stage, &rng);
    for (int i = 0; i < 2; i++) scatter(stage, &rng, THING_ITEM, true);
    if (rng_below(&rng, 3) == 0) scatter(stage, &rng, THING_SHOVEL, false);
    return stage;
}

TEST(the_bot_wins_every_random_level_that_passes_and_never_beats_the_least_time) {
    int passed = 0;
    for (int seed = 0; seed < LEVEL_COUNT; seed++) {
        Stage *stage = random_level((uint64_t)seed);
        if (level_check(&stage->arena, &stage->level).count > 0) continue;
        passed++;
        stage_start(stage, (uint64_t)seed);
        Bot *bot = stage_play(stage, SKILL_EXPERT, 600);
        if (stage->now.outcome != OUTCOME_WON)
            fail_msg("seed %d: %s", seed, bot_explain(bot, &stage->now, &stage->arena));
        assert_true(level_least_time_s(&stage->level) <= (float)stage->now.tick * TICK_S);
    }
    // With too few of either sort, this would show nothing.
    assert_in_range(passed, LEVEL_COUNT / 5, LEVEL_COUNT * 4 / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_bot_wins_every_random_level_that_passes_and_never_beats_the_least_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
