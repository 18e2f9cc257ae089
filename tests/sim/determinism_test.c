#include "base/rng.h"
#include "support/sim_rig.h"
#include "support/test.h"

// Something of everything, played by a monkey.
static SimRig *busy_beach(uint64_t seed) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 24, 18);
    rig->level.ghost_count = 5;
    rig->level.ghost_shares[GHOST_THIEF] = rig->level.ghost_shares[GHOST_LURKER] =
        rig->level.ghost_shares[GHOST_BRUTE] = 1;
    rig->level.cat = true;
    rig->options.difficulty = DIFFICULTY_STORY;
    sim_rig_thing(rig, THING_ITEM, 10.5f, 15.5f);
    rig->level.tide_m = 0.5f;
    sim_rig_partition(rig, 12, 4, 0);
    sim_rig_fence(rig, (Vec2){3, 9}, (Vec2){8, 12.5f})->blocks_sight = true;
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){7, 5}, (Vec2){1, 0.5f}, 0.6f);
    for (int i = 0; i < 20; i++) sim_rig_buried(rig, THING_ITEM, (Box2){{1, 1}, {11, 10}});
    sim_rig_start(rig, seed);
    return rig;
}

static Command monkey(int32_t tick) {
    Rng rng = {(uint64_t)tick / 80};
    uint32_t hands = rng_next(&rng), eyes = rng_next(&rng);
    Command command = {.forward = (int8_t)((int)(hands & 255) - 128),
                       .strafe = (int8_t)((int)(hands >> 8 & 255) - 128),
                       .yaw_u16 = (uint16_t)(eyes + (uint32_t)tick * 90),
                       .pitch_i16 = (int16_t)((int)(eyes >> 20) - 3000),
                       .buttons = (uint8_t)(1 << (hands >> 16 & 7) % 5),
                       .tool = (uint8_t)(hands >> 24 & 3)};
    if (command.buttons == BUTTON_DIG) return (Command){.buttons = BUTTON_DIG};
    return command;
}

static uint64_t play_until(SimRig *rig, int32_t last_tick) {
    for (int32_t tick = rig->now.tick; tick < last_tick; tick++) {
        rig->command = monkey(tick);
        sim_rig_step(rig);
    }
    return sim_hash(rig->sim);
}

// Every compiler, optimisation level and platform must give this. When a change to the rules moves
// it, raise RULES_VERSION, since older replays will no longer verify.
TEST(a_known_run_ends_in_a_known_hash) {
    SimRig *rig = busy_beach(1);
    uint64_t hash = play_until(rig, 6000);
    assert_true(sim_rig_count(rig, EVENT_UNEARTHED) > 0 &&
                sim_rig_count(rig, EVENT_GHOST_LUNGED) > 0);
    assert_int_equal(RULES_VERSION, 4);
    assert_int_equal(hash, 0x38a1b2afba000746u);
}

TEST(another_seed_gives_another_run) {
    Vec2 first_m = sim_rig_true_place(busy_beach(1), 0);
    assert_true(vec2_distance(first_m, sim_rig_true_place(busy_beach(2), 0)) > 0);
}

TEST(a_copy_of_the_world_goes_on_exactly_as_the_original) {
    SimRig *rig = busy_beach(3);
    play_until(rig, 1500);
    World *copy = arena_alloc(&rig->arena, 1, sim_world_bytes());
    sim_save(rig->sim, copy);
    uint64_t hash = play_until(rig, 3000);
    sim_rig_start(rig, 4);
    sim_restore(rig->sim, copy);
    sim_snapshot(rig->sim, &rig->now);
    assert_int_equal(play_until(rig, 3000), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_run_ends_in_a_known_hash),
        cmocka_unit_test(another_seed_gives_another_run),
        cmocka_unit_test(a_copy_of_the_world_goes_on_exactly_as_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
