#include "sim/ghosts/state_machine.h"

#include "sim/fight/blow.h"
#include "sim/fight/sand.h"
#include "sim/fight/struggle.h"
#include "sim/ghosts/boss.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/named.h"
#include "sim/ghosts/steering.h"
#include "sim/light/beam.h"
#include "sim/rules/score.h"
#include "sim/space/collision.h"
#include "sim/space/objects.h"

static bool is_attacking(const Ghost *ghost) {
    return ghost->id && (ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_LUNGING ||
                         ghost->state == GHOST_CASTING);
}

// Its kind has no say in what it does.
static bool is_helpless(const Ghost *ghost) {
    return ghost_is_on_line(ghost) || ghost->state == GHOST_TRIPPED;
}

// A beam that has bounced comes from where a guard is not held.
static bool gets_past_guard(const Sim *sim, const Ghost *ghost, BeamTouch touch) {
    return !ghost_is_guarded(sim, ghost) ||
           (touch.bounced && ghost_traits(ghost->kind)->guards && ghost_is_exposed(ghost) &&
            !ghost_keeps_habit(sim, ghost));
}

static KillHow kill_by(BeamTouch touch) {
    return touch.bounced ? KILLED_BY_MIRROR : touch.player ? KILLED_BY_BEAM : KILLED_BY_TRAP;
}

static void apply_beam(const Sim *sim, Ghost *ghost) {
    const GhostTuning *tuning = ghost_tuning(sim, ghost);
    BeamTouch touch = beam_on_ghost(sim, ghost);
    Player *player = touch.player;
    bool lit = touch.on && gets_past_guard(sim, ghost, touch);
    bool blocking = touch.on && !lit && ghost_is_exposed(ghost);
    if (blocking && !ghost->blocking) ghost_report(sim, EVENT_GHOST_BLOCKED, ghost);
    ghost->blocking = blocking;
    if (lit && !ghost->in_beam) ghost_report(sim, EVENT_GHOST_HURT, ghost);
    ghost->in_beam = lit;
    if (!lit) {
        timer_tick(&ghost->hurt);
        if (timer_done(ghost->hurt) && tuning->heal_s > 0 && !ghost->part)
            ghost->health = min_float(ghost->health + TICK_S / tuning->heal_s, 1);
        return;
    }
    float toughness = difficulty(sim)->destroy * (ghost->part ? NAMED_TOUGHNESS : 1);
    if (player) toughness /= fitted(sim, STAT_BEAM_POWER);
    ghost->health -= TICK_S / (tuning->destroy_s * toughness);
    ghost->hurt = timer_for_s(TUNING.ghosts.heal_delay_s);
    ghost->pace = 0;
    if (++ghost->lit_ticks >= SECONDS_TO_TICKS(TUNING.ghosts.stagger_s) &&
        ghost->state == GHOST_WINDING_UP) {
        ghost_stagger(sim, ghost, tuning->staggered_s);
        if (player && !ghost->countered) score_feat(sim, player, FEAT_COUNTER, ghost->at_m);
        ghost->countered = true;
    }
    if (ghost_is_being_undone(sim, ghost))
        ghost->health = max_float(ghost->health, UNDONE_LEAST_HEALTH);
    if (kill_by(touch) == KILLED_BY_BEAM) struggle_try_hook(sim, ghost, player);
    if (ghost->health <= 0) ghost_destroy(sim, ghost, kill_by(touch), player);
}

// Each state's function gives the velocity that the ghost wants.

static Vec2 wander(const Sim *sim, Ghost *ghost, Target target) {
    float notice_m = sim->world->director.pressure == PRESSURE_CALM ? TUNING.director.calm_notice_m
                                                                    : TUNING.ghosts.notice_m;
    notice_m *= fitted(sim, STAT_NOISE);
    bool keen = ghost->sent || (ghost->sees_player && target.distance_m < notice_m);
    if (ghost->in_beam || ghost->blocking || (keen && !director_holds_back_crew(sim)))
        ghost_enter(ghost, GHOST_HUNTING, 0);
    return ghost_head(ghost, steer_wander(sim, ghost), ghost_tuning(sim, ghost)->wander_m_s);
}

static Vec2 hunt(const Sim *sim, Ghost *ghost, Target target) {
    const GhostTuning *tuning = ghost_tuning(sim, ghost);
    if (ghost->sees_player && !ghost->noticed) {
        // It checks as it cries out, which gives the player time to turn round.
        ghost->noticed = true;
        ghost->pace = 0;
        ghost_report(sim, EVENT_GHOST_NOTICED, ghost);
    }
    ghost->pace = min_float(ghost->pace + TICK_S / tuning->gather_s, 1);
    if (ghost->sees_player && target.distance_m < tuning->attack_at_m) {
        ghost_turn_toward(ghost, target.toward);
        if (director_allows_attack(sim, target.player)) {
            sim->world->attackers++;
            ghost_enter(ghost, GHOST_WINDING_UP, tuning->windup_s * difficulty(sim)->windup);
            ghost_report(sim, EVENT_GHOST_WINDUP, ghost);
        }
        return vec2_right(target.toward); // it circles while it waits its turn
    }
    Vec2 direction = steer_hunt(sim, ghost);
    ghost_turn_toward(ghost, ghost->sees_player ? target.toward : direction);
    return vec2_scale(direction, ghost_full_speed_m_s(sim, ghost) *
                                     lerp(TUNING.ghosts.slowest_pace, 1, ghost->pace));
}

static Vec2 wind_up(const Sim *sim, Ghost *ghost, Target target) {
    const GhostTuning *tuning = ghost_tuning(sim, ghost);
    if (timer_done(ghost->timer)) {
        ghost_enter(ghost, GHOST_LUNGING, tuning->lunge_s);
        ghost_report(sim, EVENT_GHOST_LUNGED, ghost);
    }
    if (ghost->state == GHOST_LUNGING || timer_progress(ghost->timer) >= TUNING.ghosts.commit)
        return (Vec2){0, 0};
    // It keeps up meanwhile, so that walking away is no escape.
    ghost_turn_toward(ghost, target.toward);
    bool lagging = target.distance_m > TUNING.ghosts.stand_off * tuning->attack_at_m;
    return vec2_scale(target.toward, lagging ? ghost_full_speed_m_s(sim, ghost) : 0);
}

static Vec2 act(const Sim *sim, Ghost *ghost, Target target) {
    const GhostTuning *tuning = ghost_tuning(sim, ghost);
    bool over = timer_done(ghost->timer);
    if (ghost->state == GHOST_HUNTING && boss_truce_holds(sim))
        ghost_enter(ghost, GHOST_WANDERING, 0);
    switch (ghost->state) {
    case GHOST_WANDERING: return wander(sim, ghost, target);
    case GHOST_HUNTING: return hunt(sim, ghost, target);
    case GHOST_WINDING_UP: return wind_up(sim, ghost, target);
    case GHOST_LUNGING:
        if (!over) return vec2_scale(yaw_to_direction(ghost->yaw_rad), tuning->lunge_m_s);
        ghost_enter(ghost, GHOST_RECOVERING, tuning->recover_s);
        break;
    case GHOST_RISING:
        if (over) ghost_enter(ghost, GHOST_WANDERING, 0);
        break;
    case GHOST_TRIPPED:
        if (over) ghost_enter(ghost, GHOST_HUNTING, 0);
        return vec2_scale(vec2_sub(ghost->waypoint_m, ghost->at_m), 4); // it slides to the bottom
    case GHOST_HOOKED:
    case GHOST_SLAMMED: return struggle_act(sim, ghost);
    case GHOST_RECOVERING:
    case GHOST_STAGGERED:
        if (over) ghost_enter(ghost, GHOST_HUNTING, 0);
        // It falls back to where it can be seen whole, and its next wind-up read.
        if (target.distance_m < TUNING.ghosts.stand_off * tuning->attack_at_m)
            return vec2_scale(target.toward, -tuning->hunt_m_s / 2);
        break;
    default: break;
    }
    return (Vec2){0, 0};
}

static void move(const Sim *sim, Ghost *ghost, Vec2 wanted_m_s, Target target) {
    const GhostTuning *tuning = ghost_tuning(sim, ghost);
    bool lunging = ghost->state == GHOST_LUNGING;
    if (ghost->in_beam && !lunging && !is_helpless(ghost))
        wanted_m_s = vec2_add_scaled(vec2_scale(wanted_m_s, tuning->beam_slow), target.toward,
                                     -tuning->recoil_m_s);
    ghost->velocity_m_s = vec2_lerp(ghost->velocity_m_s, wanted_m_s,
                                    lunging ? TUNING.ghosts.lunge_agility : TUNING.ghosts.agility);
    float speed_m_s = vec2_length(ghost->velocity_m_s);
    if (speed_m_s < 0.01f) ghost->velocity_m_s = (Vec2){0, 0};
    bool breaks_free = lunging && ghost->sees_player;
    if (ghost->seeping && !breaks_free && speed_m_s > TUNING.ghosts.seep_m_s)
        ghost->velocity_m_s = vec2_scale(ghost->velocity_m_s, TUNING.ghosts.seep_m_s / speed_m_s);

    bool was_seeping = ghost->seeping;
    ghost->seeping = false; // a door that it still touches will say so
    ghost->at_m =
        object_move(sim, ghost_object(sim, ghost), vec2_scale(ghost->velocity_m_s, TICK_S));
    object_sync_ghost(sim, ghost);
    if (ghost->seeping && !was_seeping) ghost_report(sim, EVENT_GHOST_SEEPING, ghost);
}

static bool acts_its_own_way(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s) {
    if (ghost_keeps_habit(sim, ghost) || ghost_is_being_undone(sim, ghost))
        return named_act(sim, ghost, target, wanted_m_s);
    const GhostBehaviour *own = ghost_behaviour(ghost);
    return own->act && own->act(sim, ghost, target, wanted_m_s);
}

// A statue is not even jostled.
static bool is_rooted(const Sim *sim, const Ghost *ghost) {
    return ghost_is_being_undone(sim, ghost) || ghost->state == GHOST_HELD ||
           (ghost->state == GHOST_WANDERING && !ghost->part && ghost_traits(ghost->kind)->freezes);
}

static void step_ghost(const Sim *sim, Ghost *ghost) {
    Player *player = ghost_target(sim, ghost);
    Vec2 offset_m = vec2_sub(player->at_m, ghost->at_m);
    Target target = {player, vec2_normalize(offset_m), vec2_length(offset_m)};
    ghost->sees_player = target.distance_m < TUNING.ghosts.chase_m &&
                         space_line_is_clear(sim->space, player->at_m, ghost->at_m, BLOCKS_SIGHT);

    if (!ghost_is_on_line(ghost)) apply_beam(sim, ghost);
    if (!ghost->id) return;
    holes_trip(sim, ghost);
    timer_tick(&ghost->timer);
    timer_tick(&ghost->repath);
    timer_tick(&ghost->cooldown);
    Vec2 wanted_m_s = {0, 0};
    if (is_helpless(ghost) || !acts_its_own_way(sim, ghost, target, &wanted_m_s))
        wanted_m_s = act(sim, ghost, target);
    if (!ghost->id) return;
    if (ghost_is_exposed(ghost) && !is_rooted(sim, ghost)) move(sim, ghost, wanted_m_s, target);
    if (ghost->state == GHOST_FLEEING && ghost->carried)
        sim->world->things[ghost->carried - 1].at_m = ghost->at_m;
}

void ghosts_step(const Sim *sim) {
    World *world = sim->world;
    world->attackers = 0;
    for (uint32_t i = 0; i < world->slot_count; i++)
        world->attackers += is_attacking(&sim->ghosts[i]);
    steer_refresh_goals(sim);
    for (uint32_t i = 0; i < world->slot_count; i++)
        if (sim->ghosts[i].id) step_ghost(sim, &sim->ghosts[i]);
}
