// overdue bench sim: the occupancy grid, a crowd of ghosts, and a whole level. Each round times
// every variant once, and a figure is the median over the rounds.
#include <string.h>

#include "base/rng.h"
#include "bot/bot.h"
#include "level/level_file.h"
#include "os/clock.h"
#include "sim/sim.h"
#include "sim/space/grid.h"
#include "tools/bench/bench.h"

enum { GRID_ROUNDS = 200, BOX_COUNT = 2000, BOX_FIELD_M = 128, MAX_PAIRS = 1 << 14 };
enum { CROWD_ROUNDS = 41, RISING_TICKS = 90, CROWD_TICKS = 3 * TICKS_PER_S };
enum { SMALL_CROWD = 100, SMALL_SIDE = 63, LARGE_CROWD = 1000, LARGE_SIDE = 199 };
enum { LEVEL_ROUNDS = 15 };

// The rules wait for nothing, so the processor's time is their time, whatever else is running.
static double processor_ms(void) { return clock_thread_cpu_ms(); }

static void note(Call *call, Samples *samples, double value) {
    *ARRAY_PUSH(&call->arena, samples) = value;
}

typedef struct {
    Box2 boxes_m[BOX_COUNT];
    Vec2 steps_m[BOX_COUNT];
    Grid grid;
    GridPair by_grid[MAX_PAIRS], by_force[MAX_PAIRS];
} Swarm;

// Of the sizes and speeds of the player and the ghosts.
static void swarm_start(Swarm *swarm) {
    Rng rng = {1};
    grid_clear(&swarm->grid, BOX_FIELD_M, BOX_FIELD_M);
    for (uint32_t i = 0; i < BOX_COUNT; i++) {
        Vec2 at_m;
        at_m.x = rng_between(&rng, 1, BOX_FIELD_M - 1);
        at_m.y = rng_between(&rng, 1, BOX_FIELD_M - 1);
        float half_m = rng_between(&rng, 0.3f, 0.55f), speed_m_s = rng_between(&rng, 1, 5);
        swarm->boxes_m[i] = box2_around(at_m, (Vec2){half_m, half_m});
        swarm->steps_m[i] =
            vec2_scale(yaw_to_direction(rng_between(&rng, -PI, PI)), speed_m_s * TICK_S);
        grid_place(&swarm->grid, i, swarm->boxes_m[i]);
    }
}

static void swarm_move(Swarm *swarm) {
    for (uint32_t i = 0; i < BOX_COUNT; i++) {
        Box2 *box_m = &swarm->boxes_m[i];
        Vec2 *step_m = &swarm->steps_m[i];
        *box_m = (Box2){vec2_add(box_m->min, *step_m), vec2_add(box_m->max, *step_m)};
        if (box_m->min.x < 0 || box_m->max.x > BOX_FIELD_M) step_m->x = -step_m->x;
        if (box_m->min.y < 0 || box_m->max.y > BOX_FIELD_M) step_m->y = -step_m->y;
    }
}

static uint32_t pair_by_force(Swarm *swarm) {
    uint32_t count = 0;
    for (uint32_t low = 0; low < BOX_COUNT; low++)
        for (uint32_t high = low + 1; high < BOX_COUNT; high++)
            if (box2_overlap(swarm->boxes_m[low], swarm->boxes_m[high]) && count < MAX_PAIRS)
                swarm->by_force[count++] = (GridPair){low, high};
    return count;
}

// Keeping the grid up to date is part of its cost.
static uint32_t pair_by_grid(Swarm *swarm) {
    for (uint32_t i = 0; i < BOX_COUNT; i++) grid_place(&swarm->grid, i, swarm->boxes_m[i]);
    return grid_pairs(&swarm->grid, swarm->by_grid, MAX_PAIRS);
}

static bool pairs_agree(const Swarm *swarm, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t matches = 0;
        for (uint32_t j = 0; j < count; j++)
            matches += memcmp(&swarm->by_force[i], &swarm->by_grid[j], sizeof(GridPair)) == 0;
        if (matches != 1) return false;
    }
    return true;
}

static bool measure_grid(Call *call, double *speedup) {
    Swarm *swarm = ARENA_NEW(&call->arena, Swarm, 1);
    swarm_start(swarm);
    Samples ratios = {0};
    for (int round = 0; round < GRID_ROUNDS; round++) {
        swarm_move(swarm);
        double start_ms = processor_ms();
        uint32_t by_force = pair_by_force(swarm);
        double between_ms = processor_ms();
        uint32_t by_grid = pair_by_grid(swarm);
        note(call, &ratios, (between_ms - start_ms) / (processor_ms() - between_ms));
        if (by_grid != by_force || !pairs_agree(swarm, by_grid))
            return FAIL(&call->error, "the grid and brute force find different pairs in round %d",
                        round);
    }
    *speedup = samples_median(&ratios);
    return true;
}

// A square of short bookcases, with the start in the middle.
static Level stacks(Arena *arena, int side) {
    Level level = {.width = side, .height = side, .time_limit_s = 600, .cat = true};
    level.cells = ARENA_NEW(arena, Cell, (size_t)side * (size_t)side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            level.cells[y * side + x].kind = y % 4 == 1 && x % 8 < 5 ? CELL_SHELF : CELL_FLOOR;
    Placement middle = {.at_m = {(float)side / 2, (float)side / 2}};
    *ARRAY_PUSH(arena, &level.things) = (Thing){.kind = THING_START, .place = middle};
    *ARRAY_PUSH(arena, &level.things) = (Thing){.kind = THING_EXIT};
    return level;
}

// The time of a tick once they have all risen, and before they have had time to bunch up. The
// player paces an aisle, so that the ghosts must keep finding new ways.
static double time_crowd_ms(Sim *sim, const Level *level, uint32_t ghost_count, uint64_t seed) {
    sim_start(sim, level, (SimOptions){.seed = seed});
    Arena crowd = {0};
    sim_add_crowd(sim, &crowd, ghost_count);
    Command walk = {.forward = COMMAND_FULL_SPEED};
    Events events;
    for (int tick = 0; tick < RISING_TICKS; tick++) sim_step(sim, &walk, &events);
    double start_ms = processor_ms();
    for (int tick = 0; tick < CROWD_TICKS; tick++) sim_step(sim, &walk, &events);
    double tick_ms = (processor_ms() - start_ms) / CROWD_TICKS;
    arena_free(&crowd);
    return tick_ms;
}

static void measure_crowds(Call *call, Sim *sim, Report *report) {
    Level small = stacks(&call->arena, SMALL_SIDE), large = stacks(&call->arena, LARGE_SIDE);
    Samples small_ms = {0}, large_ms = {0}, ratios = {0};
    for (uint32_t round = 0; round < CROWD_ROUNDS; round++) {
        note(call, &small_ms, time_crowd_ms(sim, &small, SMALL_CROWD, round));
        note(call, &large_ms, time_crowd_ms(sim, &large, LARGE_CROWD, round));
        note(call, &ratios, large_ms.items[round] / small_ms.items[round]);
    }
    report_number(report, "ghosts_x10", samples_median(&ratios));
    report_number(report, "tick_ms_100_ghosts", samples_median(&small_ms));
    report_number(report, "tick_ms_1000_ghosts", samples_median(&large_ms));
}

// The expert plays the level; then its commands are timed without it, start and snapshots included.
static double time_level(Sim *sim, const Level *level, uint64_t seed) {
    Arena scratch = {0};
    Snapshot *now = ARENA_NEW(&scratch, Snapshot, 1);
    Command *commands = ARENA_NEW(&scratch, Command, BOT_MAX_TICKS);
    Bot *bot = bot_start(&scratch, level, SKILL_EXPERT);
    Events events;
    sim_start(sim, level, (SimOptions){.seed = seed});
    sim_snapshot(sim, now);
    int32_t ticks = 0;
    for (; now->outcome == OUTCOME_PLAYING && ticks < BOT_MAX_TICKS; ticks++) {
        commands[ticks] = bot_command(bot, now);
        sim_step(sim, &commands[ticks], &events);
        sim_snapshot(sim, now);
    }
    double start_ms = processor_ms();
    sim_start(sim, level, (SimOptions){.seed = seed});
    for (int32_t tick = 0; tick < ticks; tick++) {
        sim_step(sim, &commands[tick], &events);
        sim_snapshot(sim, now);
    }
    double spent_s = (processor_ms() - start_ms) / 1e3;
    arena_free(&scratch);
    return (double)ticks / TICKS_PER_S / spent_s;
}

bool bench_sim(Call *call, Report *report) {
    Level level;
    double grid_speedup;
    if (!level_load(&call->arena, call->search, "library-2", &level, &call->error) ||
        !measure_grid(call, &grid_speedup))
        return false;
    report_number(report, "grid_speedup", grid_speedup);
    Sim *sim = sim_create(&call->arena);
    measure_crowds(call, sim, report);
    Samples factors = {0};
    for (uint64_t seed = 1; seed <= LEVEL_ROUNDS; seed++)
        note(call, &factors, time_level(sim, &level, seed));
    report_number(report, "realtime_factor", samples_median(&factors));
    return true;
}
