// The boss keeps its distance and hurls books. Step aside or take cover, and then beam it.
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/projectile.h"
#include "sim/ghosts/tactics/tactic.h"

#define CAST_M 8.0f
#define CAST_S 1.4f
#define CAST_GAP_S 1.0f
#define SPENT_S 1.5f  // after a throw
#define STRIKE_M 0.6f // how near they must pass

static void throw_books(const Sim *sim, Ghost *boss) {
    float range_m = projectile_throw(sim, boss);
    emit(sim, EVENT_GHOST_THREW, boss->id, (int32_t)(100 * range_m), boss->at_m);
    ghost_enter(boss, GHOST_RECOVERING, SPENT_S);
    boss->cooldown = timer_for_s(SPENT_S + CAST_GAP_S);
}

bool books_act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    if (boss->state == GHOST_CASTING) {
        if (timer_done(boss->timer))
            throw_books(sim, boss);
        else if (timer_progress(boss->timer) < TUNING.ghosts.commit)
            ghost_turn_toward(boss, target.toward);
        return true;
    }
    if (boss->state != GHOST_HUNTING || !boss->sees_player || target.distance_m > CAST_M)
        return false;
    if (timer_done(boss->cooldown) && director_allows_attack(sim, target.player)) {
        sim->world->attackers++;
        ghost_enter(boss, GHOST_CASTING, CAST_S * difficulty(sim)->windup);
        ghost_report(sim, EVENT_GHOST_CASTING, boss);
        return true;
    }
    // Between throws it circles, and backs off from a player who closes in.
    ghost_turn_toward(boss, target.toward);
    float closing = target.distance_m < CAST_M / 2 ? -1 : 0;
    *wanted_m_s = vec2_scale(vec2_add_scaled(vec2_right(target.toward), target.toward, closing),
                             ghost_tuning(sim, boss)->hunt_m_s / 2);
    return true;
}

void books_fly(const Sim *sim, Ghost *boss) {
    projectile_fly(sim, boss, BOOKS_SPEED_M_S, STRIKE_M);
}

static void begin(const Sim *sim, Ghost *boss) {
    (void)sim;
    boss->cooldown = timer_for_s(SPENT_S);
}

const TacticRules BOOKS_TACTIC = {.begin = begin, .act = books_act};
