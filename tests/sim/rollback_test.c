// Going back to a saved World, and stepping again, must give the run that would have been.
#include "base/rng.h"
#include "bot/bot.h"
#include "level/level_file.h"
#include "sim/context.h"
#include "sim/sim.h"
#include "support/test.h"

enum { ROLLBACK_TICKS = 12 };

// The expert's run through a level, made with no rollback.
typedef struct {
    Arena arena;
    Level level;
    int32_t ticks;
    Command commands[BOT_MAX_TICKS];
    uint64_t hashes[BOT_MAX_TICKS]; // after each command
} StraightRun;

static Sim *start(StraightRun *run) {
    Sim *sim = sim_create(&run->arena);
    sim_start(sim, &run->level, (SimOptions){.seed = 3});
    return sim;
}

static StraightRun *play(const char *name) {
    static StraightRun run;
    static Snapshot now;
    arena_free(&run.arena);
    Error error = {0};
    if (!level_load(&run.arena, NULL, name, &run.level, &error)) fail_msg("%s", error.message);
    // One of each kind that the level lacks.
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (!ghost_info(kind)->share.property || run.level.ghost_shares[kind]) continue;
        run.level.ghost_shares[kind]++;
        run.level.ghost_count++;
    }
    Sim *sim = start(&run);
    Bot *bot = bot_start(&run.arena, &run.level, SKILL_EXPERT);
    sim_snapshot(sim, &now);
    for (run.ticks = 0; now.outcome == OUTCOME_PLAYING && run.ticks < BOT_MAX_TICKS; run.ticks++) {
        Events events;
        run.commands[run.ticks] = bot_command(bot, &now);
        sim_step(sim, &run.commands[run.ticks], &events);
        sim_snapshot(sim, &now);
        run.hashes[run.ticks] = sim_hash(sim);
    }
    assert_int_equal(now.outcome, OUTCOME_WON);
    return &run;
}

static void follow(const StraightRun *run, Sim *sim, int32_t from, int32_t ticks) {
    for (int32_t tick = from; tick < from + ticks && tick < run->ticks; tick++) {
        Events events;
        sim_step(sim, &run->commands[tick], &events);
        if (sim_hash(sim) != run->hashes[tick])
            fail_msg("%s differs at tick %d", run->level.title, tick + 1);
    }
}

static void guess_wrongly(const StraightRun *run, Sim *sim, int32_t from, Rng *rng) {
    for (int32_t tick = from; tick < from + ROLLBACK_TICKS && tick < run->ticks; tick++) {
        Events events;
        Command command = run->commands[tick];
        command.strafe = (int8_t)rng_below(rng, COMMAND_FULL_SPEED);
        command.buttons ^= (uint8_t)rng_below(rng, 2 * BUTTON_BATTERY);
        sim_step(sim, &command, &events);
    }
}

static int count_reached(const Sim *sim) {
    int count = 0;
    for (int spot = 0; spot < sim->walk_map->width * sim->walk_map->height; spot++)
        count += (sim->walk_map->spots[spot] & SPOT_REACHED) != 0;
    return count;
}

// Between them they have every kind of ghost, keys, doors, digging and toppling stacks.
static const char *const LEVELS[] = {"library-3", "library-4", "beach-2",
                                     "beach-4",   "library-5", "beach-5"};

TEST(a_run_that_rolls_back_from_wrong_guesses_agrees_with_a_straight_one) {
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        StraightRun *run = play(LEVELS[i]);
        Sim *sim = start(run);
        World *saved = arena_alloc(&run->arena, 1, sim_world_bytes());
        Rng rng = {i};
        for (int32_t tick = 0; tick < run->ticks; tick++) {
            sim_save(sim, saved);
            guess_wrongly(run, sim, tick, &rng);
            sim_restore(sim, saved);
            follow(run, sim, tick, 1);
        }
    }
}

TEST(a_world_can_be_restored_to_a_sim_that_is_at_any_other_tick) {
    enum { SAVE_COUNT = 24 };
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        StraightRun *run = play(LEVELS[i]);
        Sim *saver = start(run), *other = start(run);
        World *saves = ARENA_NEW(&run->arena, World, SAVE_COUNT);
        int32_t gap = run->ticks / SAVE_COUNT;
        int reached[SAVE_COUNT];
        for (int save = 0; save < SAVE_COUNT; save++) {
            reached[save] = count_reached(saver);
            sim_save(saver, &saves[save]);
            follow(run, saver, save * gap, gap);
        }
        for (int jump = 1; jump <= SAVE_COUNT; jump++) {
            int save = jump * 13 % SAVE_COUNT;
            sim_restore(other, &saves[save]);
            assert_true(count_reached(other) == reached[save]);
            follow(run, other, save * gap, gap);
        }
    }
}

// What is costly to rebuild is spoilt first, and must be found as it was left.
TEST(restoring_copies_a_small_value_and_rebuilds_no_map_or_field) {
    assert_in_range(sim_world_bytes(), 1, 96 * 1024);
    StraightRun *run = play("library-3");
    Sim *sim = start(run);
    World *saved = ARENA_NEW(&run->arena, World, 1);
    follow(run, sim, 0, run->ticks - 2 * ROLLBACK_TICKS);
    sim_save(sim, saved);
    follow(run, sim, saved->tick, ROLLBACK_TICKS);

    uint64_t field_uses = sim->flow_cache->uses;
    sim->walk_map->spots[0] = SPOT_REACHED;
    sim->flow_map->links[0] = sim->space->cells[0].holds = UINT8_MAX;
    sim_restore(sim, saved);
    assert_int_equal(sim->flow_cache->uses, field_uses);
    assert_int_equal(sim->walk_map->spots[0], SPOT_REACHED);
    assert_int_equal(sim->flow_map->links[0] & sim->space->cells[0].holds, UINT8_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_rolls_back_from_wrong_guesses_agrees_with_a_straight_one),
        cmocka_unit_test(a_world_can_be_restored_to_a_sim_that_is_at_any_other_tick),
        cmocka_unit_test(restoring_copies_a_small_value_and_rebuilds_no_map_or_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
