// The boss stands off and lobs kegs, more at a time as it weakens, and stays to admire them. One
// that is beamed in the air flies back to it. After two volleys it charges, and duels once.
#include "sim/fight/hazard.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"
#include "sim/ghosts/tactics/tactic.h"

#define RANGE_M 9.5f
#define BACK_M_S 7.0f
#define BACK_S 2.0f // after which it lobs from where it is
#define AIM_S 1.1f
#define LEAD_S 0.5f
#define APART_M 3.2f // so that a gap can be run through, but not stood in
#define ADMIRE_S 2.6f
enum { VOLLEYS = 2, MOST_KEGS = 3 };

// Its `mode` counts its moves, of which each is a volley or a charge.
static void move_on(const Sim *sim, Ghost *boss) {
    (void)sim;
    bool charges = boss->mode++ % (VOLLEYS + 1) == VOLLEYS;
    ghost_enter(boss, charges ? GHOST_HUNTING : GHOST_FLEEING, charges ? 0 : BACK_S);
}

static void lob(const Sim *sim, Ghost *boss, Target target) {
    static const float ASIDE[MOST_KEGS] = {0, 1, -1};
    int count = min_int(1 + floor_to_int(MOST_KEGS * boss_phase_progress(sim, boss)), MOST_KEGS);
    Vec2 goal_m = steer_place_ahead(sim, target.player, LEAD_S);
    float side_m = rng_unit(&sim->world->rng) < 0.5f ? -APART_M : APART_M;
    for (int i = 0; i < count; i++)
        hazard_lob_keg(sim, boss,
                       vec2_add_scaled(goal_m, vec2_right(target.toward), ASIDE[i] * side_m));
    emit(sim, EVENT_GHOST_THREW, boss->id, floor_to_int(100 * target.distance_m), boss->at_m);
    ghost_enter(boss, GHOST_BUSY, ADMIRE_S);
}

static bool act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(boss->timer);
    switch (boss->state) {
    case GHOST_FLEEING:
        if (!over && target.distance_m < RANGE_M) {
            *wanted_m_s = vec2_scale(steer_away(sim, boss), BACK_M_S);
        } else if (boss->sees_player) {
            ghost_enter(boss, GHOST_CASTING, AIM_S * difficulty(sim)->windup);
            ghost_report(sim, EVENT_GHOST_CASTING, boss);
        } else {
            ghost_enter(boss, GHOST_HUNTING, 0);
        }
        break;
    case GHOST_CASTING:
        if (over) lob(sim, boss, target);
        break;
    case GHOST_BUSY:
        if (over) move_on(sim, boss);
        break;
    default:
        if (!boss_has_rallied(boss)) return false;
        move_on(sim, boss);
    }
    ghost_turn_toward(boss, target.toward);
    return true;
}

const TacticRules KEGS_TACTIC = {.begin = move_on, .act = act};
