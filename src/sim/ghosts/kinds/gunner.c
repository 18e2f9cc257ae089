// The gunner: it keeps just beyond the beam's reach, and lobs kegs. It stands to admire each shot,
// so one that is lit in the air comes back to find it still there. A beam on it as it takes aim
// makes it misfire. Cornered, it strikes like any other.
#include "sim/fight/hazard.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"

#define CORNERED_M 3.5f
#define CROWDED_M 8.0f // it gives ground to anyone nearer
#define RANGE_M 10.5f
#define BACK_M_S 2.2f
#define AIM_S 1.1f
#define LEAD_S 0.8f
#define ADMIRE_S 2.2f
#define RELOAD_S 4.5f // longer than a keg lasts

static void fire(const Sim *sim, Ghost *gunner, Target target) {
    Vec2 goal_m = steer_place_ahead(sim, target.player, LEAD_S);
    gunner->cooldown = timer_for_s(RELOAD_S * difficulty(sim)->calm);
    ghost_enter(gunner, GHOST_BUSY, ADMIRE_S);
    if (gunner->sees_player && hazard_lob_keg(sim, gunner, goal_m))
        emit(sim, EVENT_GHOST_THREW, gunner->id,
             floor_to_int(100 * vec2_distance(gunner->at_m, goal_m)), gunner->at_m);
}

static bool keep_range(const Sim *sim, Ghost *gunner, Target target, Vec2 *wanted_m_s) {
    if (!gunner->sees_player || !gunner->noticed || target.distance_m < CORNERED_M ||
        target.distance_m > RANGE_M)
        return false;
    ghost_turn_toward(gunner, target.toward);
    if (timer_done(gunner->cooldown) && !gunner->in_beam &&
        director_allows_attack(sim, target.player)) {
        sim->world->attackers++;
        ghost_enter(gunner, GHOST_CASTING, AIM_S * difficulty(sim)->windup);
        ghost_report(sim, EVENT_GHOST_CASTING, gunner);
    } else if (target.distance_m < CROWDED_M) {
        *wanted_m_s = vec2_scale(steer_away(sim, gunner), BACK_M_S * difficulty(sim)->ghost_speed);
    }
    return true;
}

static bool act(const Sim *sim, Ghost *gunner, Target target, Vec2 *wanted_m_s) {
    bool over = timer_done(gunner->timer);
    switch (gunner->state) {
    case GHOST_HUNTING: return keep_range(sim, gunner, target, wanted_m_s);
    case GHOST_CASTING:
        ghost_turn_toward(gunner, target.toward);
        if (gunner->lit_ticks >= SECONDS_TO_TICKS(TUNING.ghosts.stagger_s))
            ghost_stagger(sim, gunner, ghost_tuning(sim, gunner)->staggered_s);
        else if (over)
            fire(sim, gunner, target);
        return true;
    case GHOST_BUSY:
        if (over || gunner->in_beam) ghost_enter(gunner, GHOST_HUNTING, 0);
        return true;
    default: return false;
    }
}

// clang-format off
const GhostBehaviour GUNNER_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 0.9f, .hunt_m_s = 3.4f, .gather_s = 2, .height_m = 2,
            .destroy_s = 2.6f, .heal_s = 10, .beam_slow = 0.6f, .recoil_m_s = 0.6f,
            .attack_at_m = 2, .rise_s = 1.6f, .windup_s = 0.85f, .lunge_s = 0.4f, .lunge_m_s = 7,
            .recover_s = 1.2f, .staggered_s = 1.2f,
        },
        .lobs = true,
        .plods = true,
        .heft = 0.25f,
    },
    .takes_orders = true,
    .act = act,
};
// clang-format on
