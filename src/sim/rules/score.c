#include "sim/rules/score.h"

// The cap keeps a full level's total within 32 bits, whatever numbers the level gives.
static int32_t whole_points(float points) { return (int32_t)(clamp(points, 0, 4e6f) + 0.5f); }

int32_t score_find(const Sim *sim, int tier) {
    World *world = sim->world;
    Score *score = &world->score;
    int index = clamp_int(tier, 1, TIER_COUNT) - 1;
    float multiplier = score->chain > 0 ? sim->level->score_multiplier[index] : 1;
    int32_t points = whole_points((float)sim->level->score[index] * multiplier);
    score->finds[index]++;
    score->points[index] += points;
    score->total += points;
    score->chain++;
    world->chain = timer_for_s(TUNING.chain_s);
    return points;
}

void score_kill(World *world) {
    world->kills++;
    if (world->score.chain > 0) world->chain = timer_for_s(TUNING.chain_s);
}

void score_step(World *world) {
    if (timer_tick(&world->chain)) world->score.chain = 0;
}

void score_finish(const Sim *sim) {
    World *world = sim->world;
    int32_t seconds_left = world->time_limit.left_ticks / TICKS_PER_S;
    world->score.time_bonus = whole_points((float)seconds_left * sim->level->time_bonus_multiplier);
    world->score.total += world->score.time_bonus;

    int32_t optional = world->total - world->required_total;
    int32_t found = world->collected - world->required_collected;
    world->score.stars = 1 + (2 * found >= optional) + (found == optional);
}
