// The first mate's fight, a third of her health to each phase. She guards against the beam, except
// while she winds up or recovers, is staggered, or is in a picture.
//   1. A duel: wait, then counter.
//   2. She puts the lamps out, flies into a picture and slips to another. Beam her tell; left
//      alone, she bursts from the picture nearest the player. With no picture it goes as the first.
//   3. She keeps her distance and hurls books. Step aside or take cover, and then beam her.
#include "sim/ghosts/boss.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/lair.h"
#include "sim/ghosts/projectile.h"

#define HALL_M 22.0f     // how far she goes for a picture
#define PATIENCE_S 12.0f // and how long she stays in it
#define RETREAT_M_S 7.0f
#define CAST_M 8.0f
#define CAST_S 1.4f
#define CAST_GAP_S 1.0f
#define SPENT_S 1.5f        // after a throw
#define BOOKS_M 16.0f       // how far they fly
#define BOOKS_STRIKE_M 0.6f // and how near they must pass
#define ARRIVED_M 0.5f

static bool is_guarded(const Sim *sim, const Ghost *mate) {
    (void)sim;
    switch (mate->state) {
    case GHOST_WINDING_UP:
    case GHOST_RECOVERING:
    case GHOST_STAGGERED:
    case GHOST_LURKING:
    case GHOST_STIRRING: return false;
    default: return true;
    }
}

// Of the free pictures in plain view of one place, the nearest to another; or 0. Chance adds up
// to `whim_m` to each distance.
static int32_t choose_picture(const Sim *sim, Vec2 seen_from_m, Vec2 near_m, float whim_m) {
    int32_t chosen = 0;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < sim->lair_count; i++) {
        Vec2 mouth_m = lair_mouth_m(sim->level, sim->lairs[i]);
        if (vec2_distance(mouth_m, seen_from_m) > HALL_M || !lair_is_free(sim, sim->lairs[i]) ||
            !flow_line_is_clear(sim->space, seen_from_m, mouth_m) ||
            !space_line_is_clear(sim->space, seen_from_m, mouth_m, BLOCKS_SIGHT))
            continue;
        float distance_m = vec2_distance(mouth_m, near_m) + whim_m * rng_unit(&sim->world->rng);
        if (distance_m >= least_m) continue;
        least_m = distance_m;
        chosen = sim->lairs[i];
    }
    return chosen;
}

static bool try_to_retreat(const Sim *sim, Ghost *mate) {
    mate->lair = choose_picture(sim, mate->at_m, mate->at_m, 0);
    if (mate->lair) ghost_enter(mate, GHOST_FLEEING, 2 * HALL_M / RETREAT_M_S);
    return mate->lair != 0;
}

static Vec2 retreat(const Sim *sim, Ghost *mate) {
    Vec2 offset_m = vec2_sub(lair_mouth_m(sim->level, mate->lair), mate->at_m);
    if (vec2_length(offset_m) < ARRIVED_M) {
        lair_move_to(sim, mate, mate->lair);
        lair_slip_in(sim, mate);
    } else if (timer_done(mate->timer)) {
        mate->lair = 0;
        ghost_enter(mate, GHOST_HUNTING, 0);
    }
    return ghost_head(mate, vec2_normalize(offset_m), RETREAT_M_S);
}

static bool haunt_pictures(const Sim *sim, Ghost *mate, Target target) {
    Vec2 player_m = target.player->at_m;
    bool over = timer_done(mate->timer);
    if (over && (mate->state == GHOST_HIDING || mate->state == GHOST_LURKING)) {
        bool impatient = mate->state == GHOST_LURKING;
        int32_t next = choose_picture(sim, player_m, player_m, impatient ? 0 : HALL_M);
        if (next) lair_move_to(sim, mate, next);
        if (impatient) {
            lair_stir(sim, mate);
            return true;
        }
    }
    return lair_act(sim, mate, target, PATIENCE_S);
}

static void throw_books(const Sim *sim, Ghost *mate) {
    float range_m = projectile_throw(sim, mate);
    emit(sim, EVENT_GHOST_THREW, mate->id, (int32_t)(100 * range_m), mate->at_m);
    ghost_enter(mate, GHOST_RECOVERING, SPENT_S);
    mate->cooldown = timer_for_s(SPENT_S + CAST_GAP_S);
}

static bool hurl_books(const Sim *sim, Ghost *mate, Target target, Vec2 *wanted_m_s) {
    if (mate->state == GHOST_CASTING) {
        if (timer_done(mate->timer))
            throw_books(sim, mate);
        else if (timer_progress(mate->timer) < TUNING.ghosts.commit)
            ghost_turn_toward(mate, target.toward);
        return true;
    }
    if (mate->state != GHOST_HUNTING || !mate->sees_player || target.distance_m > CAST_M)
        return false;
    if (timer_done(mate->cooldown) && director_allows_attack(sim, target.player)) {
        sim->world->attackers++;
        ghost_enter(mate, GHOST_CASTING, CAST_S * difficulty(sim)->windup);
        ghost_report(sim, EVENT_GHOST_CASTING, mate);
        return true;
    }
    // Between throws she circles, and backs off from a player who closes in.
    ghost_turn_toward(mate, target.toward);
    float closing = target.distance_m < CAST_M / 2 ? -1 : 0;
    *wanted_m_s = vec2_scale(vec2_add_scaled(vec2_right(target.toward), target.toward, closing),
                             ghost_tuning(sim, mate)->hunt_m_s / 2);
    return true;
}

static bool act(const Sim *sim, Ghost *mate, Target target, Vec2 *wanted_m_s) {
    projectile_fly(sim, mate, BOOKS_SPEED_M_S, BOOKS_STRIKE_M);
    if (haunt_pictures(sim, mate, target)) return true;
    if (boss_advance_phase(sim, mate)) {
        if (boss_phase(sim, mate) == 2 && try_to_retreat(sim, mate)) return true;
        ghost_enter(mate, GHOST_HUNTING, 0);
        mate->lair = 0;
        mate->cooldown = timer_for_s(SPENT_S);
    }
    bool over = timer_done(mate->timer);
    switch (mate->state) {
    case GHOST_RISING:
        if (over) ghost_enter(mate, GHOST_HUNTING, 0);
        return true;
    case GHOST_FLEEING: *wanted_m_s = retreat(sim, mate); return true;
    case GHOST_RECOVERING:
    case GHOST_STAGGERED: return over && boss_phase(sim, mate) == 2 && try_to_retreat(sim, mate);
    default:
        return boss_phase(sim, mate) == BOSS_PHASE_COUNT &&
               hurl_books(sim, mate, target, wanted_m_s);
    }
}

// clang-format off
static const BossTraits BOSS = {
    .title = "the first mate", .place = THING_MATE, .phase_event = EVENT_SECOND_BOSS_PHASE,
    .solo_phases = BOSS_PHASE_COUNT, .dark_phase = 2,
};

const GhostBehaviour MATE_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 1.5f, .height_m = 2.2f,
            .destroy_s = 10, .beam_slow = 0.6f, .recoil_m_s = 0.9f, .attack_at_m = 2.4f,
            .rise_s = 2.5f, .windup_s = 0.9f, .lunge_s = 0.45f, .lunge_m_s = 9,
            .recover_s = 1.3f, .staggered_s = 1,
        },
        .guards = true,
        .throw_m = BOOKS_M,
        .boss = &BOSS,
    },
    .act = act,
    .is_guarded = is_guarded,
};
// clang-format on
