// The checker says that no order of actions leaves a level unwinnable. Here random levels that it
// passes are played at random in the real sim, and must then still be won by following a plan.
#include "check/check.h"
#include "sim/space/walk_map.h"
#include "support/logic_rig.h"
#include "support/test.h"

enum { WIDTH = 22, HEIGHT = 9, LEVEL_COUNT = 300, RANDOM_DEEDS = 8 };

// The places are far enough apart that Use is never in doubt.
typedef struct {
    SimRig *rig;
    Rng rng;
    uint32_t taken;
    Signal signals;
} Maker;

static Vec2 free_place(Maker *maker) {
    static const float COLUMNS[] = {1.6f, 4.6f, 9, 12, 16.4f, 19.4f};
    uint32_t place;
    do place = rng_below(&maker->rng, 3 * COUNT_OF(COLUMNS));
    while (maker->taken >> place & 1);
    maker->taken |= 1u << place;
    uint32_t row = place % 3;
    return (Vec2){COLUMNS[place / 3], 1.5f + 3 * (float)row};
}

static Signal add_sender(Maker *maker) {
    SimRig *rig = maker->rig;
    Signal sends = ++maker->signals;
    Vec2 at_m = free_place(maker);
    float duration_s = rng_between(&maker->rng, 2, 8);
    uint32_t kind = rng_below(&maker->rng, 8);
    if (kind < SWITCH_MODE_COUNT) {
        logic_rig_switch(rig, kind, sends, at_m.x, at_m.y)->duration_s = duration_s;
    } else if (kind == 3 || kind == 4) {
        logic_rig_part(rig, kind == 3 ? PART_PLATE : PART_SOCKET, sends, at_m.x, at_m.y);
        at_m = free_place(maker);
        logic_rig_part(rig, PART_LOAD, 0, at_m.x, at_m.y);
    } else if (kind == 5) {
        logic_rig_part(rig, PART_PLATE, sends, at_m.x, at_m.y)->duration_s = duration_s;
    } else if (kind == 6) {
        logic_rig_lamp(rig, at_m.x, at_m.y);
        logic_rig_part(rig, PART_LAMP, sends, at_m.x, at_m.y)->subject = rig->level.props.count - 1;
    } else {
        logic_rig_part(rig, PART_SENSOR, sends, at_m.x, at_m.y);
    }
    return sends;
}

static Signal add_logic(Maker *maker) {
    Signal first = add_sender(maker);
    if (rng_below(&maker->rng, 2)) return first;
    Signal second = add_sender(maker), sends = ++maker->signals;
    GateMode mode = rng_below(&maker->rng, GATE_MODE_COUNT);
    logic_rig_gate(maker->rig, mode, sends, first, second)->duration_s = 6;
    return sends;
}

// Three rooms in a row, with the start in the middle one.
static SimRig *random_level(uint64_t seed) {
    Maker maker = {logic_rig_open(THEME_LIBRARY, WIDTH, HEIGHT), {seed}};
    SimRig *rig = maker.rig;
    sim_rig_set_start(rig, 10.5f, 3);
    for (int x = 7; x <= 14; x += 7) {
        Signal when = add_logic(&maker);
        logic_rig_barrier(rig, rng_below(&maker.rng, BARRIER_SPECTRAL), when, x, 4);
    }
    Vec2 at_m = free_place(&maker);
    sim_rig_thing(rig, THING_ITEM, at_m.x, at_m.y);
    rig->level.things.items[1].place.at_m = free_place(&maker);
    return rig;
}

static void play_at_random(SimRig *rig, Rng *rng) {
    for (int deed = 0; deed < RANDOM_DEEDS; deed++) {
        uint32_t part = rng_below(rng, rig->level.parts.count);
        Vec2 at_m = rig->now.parts[part].at_m;
        logic_rig_go(rig, spot_nearest_place(vec2_add(at_m, random_vec2(rng, -0.9f, 0.9f))));
        if (rng_below(rng, 4) == 0)
            logic_rig_beam(rig, at_m);
        else
            logic_rig_use(rig, at_m);
    }
    sim_rig_wait(rig, 10);
}

TEST(a_random_level_that_passes_is_won_by_its_plan_even_after_random_play) {
    int passed = 0, dead_ends = 0;
    for (int seed = 0; seed < LEVEL_COUNT; seed++) {
        SimRig *rig = random_level((uint64_t)seed);
        Problems problems = level_check(&rig->arena, &rig->level);
        dead_ends += problems.count > 0 && problems.items[0].kind == PROBLEM_DEAD_END;
        if (problems.count > 0) continue;
        passed++;
        Planner *planner = planner_create(&rig->arena, &rig->level);
        for (int meddles = 0; meddles <= 1; meddles++) {
            sim_rig_start(rig, 1);
            if (meddles) play_at_random(rig, &(Rng){(uint64_t)seed});
            if (!logic_rig_follow_plan(rig, planner))
                fail_msg("seed %d is not won%s", seed, meddles ? " after random play" : "");
        }
    }
    // With too few of either sort, this would show nothing.
    assert_in_range(passed, LEVEL_COUNT / 10, LEVEL_COUNT * 4 / 5);
    assert_in_range(dead_ends, LEVEL_COUNT / 20, LEVEL_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_level_that_passes_is_won_by_its_plan_even_after_random_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
