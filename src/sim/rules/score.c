#include "sim/rules/score.h"

// These are in finds of the first tier.
static const float FEAT_WORTH[FEAT_COUNT] = {[FEAT_COUNTER] = 0.25f,
                                             [FEAT_SLAM] = 1,
                                             [FEAT_TRAP] = 1.5f,
                                             [FEAT_MIRROR] = 1.5f,
                                             [FEAT_SEVERAL] = 1};
#define FIRST_ALLOWANCE 3.0f
#define MOST_ALLOWANCE 5.0f

#define PHASE_WORTH 2.0f // in finds of the tier with its number
#define AT_ONCE_S 0.6f

// The cap keeps a full level's total within 32 bits, whatever numbers the level gives.
static int32_t whole_points(float points) { return (int32_t)(clamp(points, 0, 4e6f) + 0.5f); }

static int32_t in_points(const Sim *sim, float worth) {
    return whole_points(worth * (float)sim->level->score[0]);
}

static int tier_index(int tier) { return clamp_int(tier, 1, TIER_COUNT) - 1; }

static void lengthen_chain(World *world) {
    world->score.chain = min_int(world->score.chain + 1, LEVEL_MAX_THINGS);
    world->chain = timer_for_s(TUNING.chain_s);
}

// Someone who only fights earns at most half of what the way out is worth.
void score_start(const Sim *sim) {
    float required = 0;
    for (uint32_t i = 0; i < sim->level->things.count; i++) {
        const Thing *thing = &sim->level->things.items[i];
        if ((thing->kind == THING_ITEM || thing->kind == THING_TREASURE) && thing->required)
            required += (float)sim->level->score[tier_index(thing->tier)];
    }
    sim->world->skill_allowance =
        min_int(in_points(sim, FIRST_ALLOWANCE), whole_points(required / 2));
}

void score_allow_for_tier(const Sim *sim, int tier) {
    World *world = sim->world;
    world->skill_allowance = min_int(world->skill_allowance + sim->level->score[tier_index(tier)],
                                     in_points(sim, MOST_ALLOWANCE));
}

int32_t score_find(const Sim *sim, int tier) {
    World *world = sim->world;
    Score *score = &world->score;
    int index = tier_index(tier);
    float multiplier = score->chain > 0 ? sim->level->score_multiplier[index] : 1;
    int32_t points = whole_points((float)sim->level->score[index] * multiplier);
    score->finds[index]++;
    score->points[index] += points;
    score->total += points;
    lengthen_chain(world);
    score_allow_for_tier(sim, tier);
    return points;
}

void score_feat(const Sim *sim, const Player *player, Feat feat, Vec2 at_m) {
    World *world = sim->world;
    int32_t points = min_int(in_points(sim, FEAT_WORTH[feat]), world->skill_allowance);
    world->skill_allowance -= points;
    world->score.feats[feat]++;
    world->score.skill += points;
    world->score.total += points;
    lengthen_chain(world);
    emit_by(sim, player, (Event){EVENT_SKILL_SCORED, feat, points, at_m});
}

void score_kill(const Sim *sim, const Player *player, KillHow how, Vec2 at_m) {
    static const Feat FEATS[KILL_HOW_COUNT] = {[KILLED_BY_SLAM] = FEAT_SLAM,
                                               [KILLED_BY_MIRROR] = FEAT_MIRROR,
                                               [KILLED_BY_TRAP] = FEAT_TRAP,
                                               [KILLED_BY_KEG] = FEAT_TRAP};
    World *world = sim->world;
    world->kills++;
    if (world->score.chain > 0) world->chain = timer_for_s(TUNING.chain_s);
    if (!player || how == KILLED_BY_BEAM) return;
    score_feat(sim, player, FEATS[how], at_m);
    if (!timer_done(world->spree)) score_feat(sim, player, FEAT_SEVERAL, at_m);
    world->spree = timer_for_s(AT_ONCE_S);
}

void score_boss_phase(const Sim *sim, int32_t phase, Vec2 at_m) {
    int32_t points = whole_points(PHASE_WORTH * (float)sim->level->score[tier_index(phase)]);
    sim->world->score.skill += points;
    sim->world->score.total += points;
    emit(sim, EVENT_PHASE_WON, (uint32_t)phase, points, at_m);
}

void score_step(World *world) {
    timer_tick(&world->spree);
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
