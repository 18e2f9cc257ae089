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

static Thing *scatter(SimRig *rig, Rng *rng, ThingKind kind, bool may_bury) {
    Vec2 at_m = random_place(rng);
    if (may_bury && rig->level.theme == THEME_BEACH && rng_below(rng, 2))
        return sim_rig_buried(rig, kind, box2_around(at_m, (Vec2){1, 1}));
    return sim_rig_thing(rig, kind, at_m.x, at_m.y);
}

static void add_door(SimRig *rig, Rng *rng, int x) {
    int y = 1 + (int)rng_below(rng, HEIGHT - 2);
    int lock = (int)rng_below(rng, LOCK_COUNT + 1);
    Thing *door = sim_rig_partition(rig, x, y, lock);
    door->open = rng_below(rng, 5) == 0;
    uint32_t door_id = door->id;
    sim_rig_event(rig, TRIGGER_TIMER, (int)rng_below(rng, 6), SCRIPT_DOOR_SLAM)->target_id =
        door_id;
    if (lock) scatter(rig, rng, THING_KEY, true)->lock = (uint8_t)lock;
}

static void add_clutter(SimRig *rig, Rng *rng) {
    Vec2 at_m = random_place(rng), half_size_m = random_vec2(rng, 0.2f, 0.9f);
    sim_rig_prop(rig, SHAPE_BOX, at_m, half_size_m, rng_between(rng, -PI, PI));
    Vec2 from_m = random_place(rng), along_m = random_vec2(rng, -3, 3);
    sim_rig_fence(rig, from_m, vec2_add(from_m, along_m));
}

// Three rooms in a row, with everything thrown in anyhow.
static SimRig *random_level(uint64_t seed) {
    Rng rng = {seed};
    SimRig *rig = sim_rig_open(seed % 2 ? THEME_BEACH : THEME_LIBRARY, WIDTH, HEIGHT);
    sim_rig_set_start(rig, 7.5f, 4.5f);
    add_door(rig, &rng, 4);
    add_door(rig, &rng, 11);
    for (int i = 0; i < 2; i++) add_clutter(rig, &rng);
    for (int i = 0; i < 2; i++) scatter(rig, &rng, THING_ITEM, true);
    if (rng_below(&rng, 3) == 0) scatter(rig, &rng, THING_SHOVEL, false);
    return rig;
}

TEST(the_bot_wins_every_random_level_that_passes_and_never_beats_the_least_time) {
    int passed = 0;
    for (int seed = 0; seed < LEVEL_COUNT; seed++) {
        SimRig *rig = random_level((uint64_t)seed);
        if (level_check(&rig->arena, &rig->level).count > 0) continue;
        passed++;
        sim_rig_start(rig, (uint64_t)seed);
        Bot *bot = sim_rig_play(rig, SKILL_EXPERT, 600);
        if (rig->now.outcome != OUTCOME_WON)
            fail_msg("seed %d: %s", seed, bot_explain(bot, &rig->now, &rig->arena));
        assert_true(level_least_time_s(&rig->level) <= (float)rig->now.tick * TICK_S);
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
