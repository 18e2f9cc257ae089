#include "sim/fight/struggle.h"

#include "sim/fight/blow.h"
#include "sim/fight/hazard_queries.h"
#include "sim/fight/traps.h"
#include "sim/ghosts/boss.h"
#include "sim/ghosts/ghost.h"

#define BOLT_AWAY 0.7f     // of how fast it goes sideways
#define TURN_BACK_SIN 0.5f // it does not run out of the view of someone who is slow to turn

static bool is_held_by(const Sim *sim, const Ghost *ghost, const Player *player) {
    return ghost->id && ghost_is_on_line(ghost) && &sim->world->players[ghost->hooked_by] == player;
}

static Ghost *first_on_line(const Sim *sim, const Player *player) {
    Ghost *first = NULL;
    for (uint32_t i = 0; player->line.ghost_id && i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (is_held_by(sim, ghost, player) && (!first || ghost->id == player->line.ghost_id))
            first = ghost;
    }
    return first;
}

static float weight(const Ghost *ghost) { return 1 + ghost_traits(ghost->kind)->heft; }

static float hook_health(const Sim *sim, const Ghost *ghost) {
    if (ghost_traits(ghost->kind)->boss) return boss_hook_health(sim, ghost);
    return TUNING.struggle.hook_health * fitted(sim, STAT_HOOK_HEALTH);
}

// What is left of this one when it is hooked, against what is left of a plain ghost on a plain
// line.
static float line_share(const Sim *sim, const Ghost *ghost) {
    return hook_health(sim, ghost) / TUNING.struggle.hook_health;
}

static Vec2 away_from(const Player *player, const Ghost *ghost) {
    return vec2_normalize(vec2_sub(ghost->at_m, player->at_m));
}

static Vec2 bolt_direction(const Player *player, const Ghost *ghost) {
    Vec2 away = away_from(player, ghost);
    return vec2_normalize(
        vec2_add_scaled(vec2_scale(away, BOLT_AWAY), vec2_right(away), (float)player->line.side));
}

static void start_run(const Sim *sim, Line *line, int32_t side) {
    line->side = side;
    line->run = timer_for_s(
        rng_between(&sim->world->rng, TUNING.struggle.run_min_s, TUNING.struggle.run_max_s));
}

void struggle_try_hook(const Sim *sim, Ghost *ghost, Player *player) {
    const GhostTraits *traits = ghost_traits(ghost->kind);
    if (ghost->health > hook_health(sim, ghost) || traits->never_hooked || ghost->carried ||
        ghost->lair || !ghost_is_exposed(ghost))
        return;
    if (!player->line.ghost_id) {
        player->line = (Line){ghost->id};
        // Its first run is across the middle of the view, and not out of it.
        float aside = vec2_cross(yaw_to_direction(player->yaw_rad), away_from(player, ghost));
        start_run(sim, &player->line, aside > 0 ? -1 : 1);
    }
    ghost_enter(ghost, GHOST_HOOKED, TUNING.struggle.slack_s);
    ghost->hooked_by = (uint8_t)(player - sim->world->players);
    ghost->health = hook_health(sim, ghost);
    ghost->noticed = true;
    ghost->yaw_rad = direction_to_yaw(bolt_direction(player, ghost));
    emit_by(sim, player, (Event){EVENT_GHOST_HOOKED, ghost->id, 0, ghost->at_m});
}

// Far wider than the beam, and at any height, since thumbs must pull as well as aim.
static bool line_holds(const Sim *sim, const Player *player, const Ghost *ghost) {
    return player->flashlight.beaming &&
           vec2_dot(away_from(player, ghost), yaw_to_direction(player->yaw_rad)) >=
               TUNING.struggle.hold_cos &&
           space_line_is_clear(sim->space, player->at_m, ghost->at_m, BLOCKS_SIGHT);
}

static bool was_just_hit(const Player *player) {
    return !timer_done(player->grace) && player->grace.left_ticks >= player->grace.total_ticks - 1;
}

static void break_free(const Sim *sim, Ghost *ghost, const Player *player) {
    emit_by(sim, player, (Event){EVENT_GHOST_UNHOOKED, ghost->id, 0, ghost->at_m});
    ghost_enter(ghost, GHOST_STAGGERED, ghost_tuning(sim, ghost)->staggered_s / 2);
    ghost->health = min_float(ghost->health + TUNING.struggle.relief * line_share(sim, ghost), 1);
    ghost->hurt = timer_for_s(TUNING.ghosts.heal_delay_s);
    ghost->pace = 0;
}

static Vec2 bolt(const Sim *sim, Ghost *ghost, const Player *player) {
    Vec2 away = away_from(player, ghost);
    ghost_turn_toward(ghost, bolt_direction(player, ghost));
    float sideways_m_s =
        line_is_taut(player) ? 0 : (float)player->line.side * TUNING.struggle.weave_m_s;
    float stretch_m = vec2_distance(player->at_m, ghost->at_m) - TUNING.struggle.length_m;
    Vec2 wanted_m_s = vec2_add_scaled(vec2_scale(vec2_right(away), sideways_m_s), away,
                                      clamp(-4 * stretch_m, -3, 5));
    // It never gets away by rounding a corner, or by seeping through a door.
    Vec2 soon_m = vec2_add_scaled(ghost->at_m, wanted_m_s, 0.25f);
    if (space_line_is_clear(sim->space, player->at_m, soon_m, BLOCKS_SIGHT)) return wanted_m_s;
    return (Vec2){0, 0};
}

// It comes down where the player is facing by then, which may be among its friends.
static Vec2 swing(const Sim *sim, Ghost *ghost, Player *player) {
    Vec2 goal_m =
        vec2_add_scaled(player->at_m, yaw_to_direction(player->yaw_rad), TUNING.struggle.length_m);
    if (!timer_done(ghost->timer)) {
        Vec2 offset_m = vec2_sub(goal_m, ghost->at_m);
        return vec2_scale(vec2_normalize(offset_m), min_float(6 * vec2_length(offset_m), 10));
    }
    Vec2 at_m = ghost->at_m;
    ghost_destroy(sim, ghost, KILLED_BY_SLAM, player);
    player->flashlight.charge = min_float(player->flashlight.charge + TUNING.struggle.refund, 1);
    float blast = fitted(sim, STAT_BLAST);
    blow_strike_around(sim, at_m, SLAM_BLAST_M * blast,
                       (Blow){KILLED_BY_SLAM, player, TUNING.struggle.blast_beam_s * blast,
                              TUNING.struggle.blast_stagger_s, TUNING.player.knockback_m_s});
    chandeliers_shake(sim, player, at_m);
    return (Vec2){0, 0};
}

Vec2 struggle_act(const Sim *sim, Ghost *ghost) {
    Player *player = &sim->world->players[ghost->hooked_by];
    if (ghost->state == GHOST_SLAMMED) return swing(sim, ghost, player);
    ghost->in_beam = line_holds(sim, player, ghost);
    if (ghost->in_beam) {
        ghost->timer = timer_for_s(TUNING.struggle.slack_s);
        // Someone who pulls is given the time to finish.
        ghost->health -= (1 - player->line.tension) * line_share(sim, ghost) *
                         TUNING.struggle.hook_health * TICK_S /
                         (TUNING.struggle.wear_s * weight(ghost) * difficulty(sim)->destroy);
    }
    if (ghost->health <= 0)
        ghost_destroy(sim, ghost, KILLED_BY_BEAM, player);
    else if (timer_done(ghost->timer) || was_just_hit(player))
        break_free(sim, ghost, player);
    else
        return bolt(sim, ghost, player);
    return (Vec2){0, 0};
}

Vec2 struggle_drag(const Sim *sim, const Player *player, Vec2 wanted_m_s) {
    const Ghost *ghost = first_on_line(sim, player);
    if (!ghost || ghost->state != GHOST_HOOKED || !player->flashlight.beaming) return wanted_m_s;
    return vec2_add_scaled(vec2_scale(wanted_m_s, TUNING.struggle.footing),
                           yaw_to_direction(ghost->yaw_rad),
                           TUNING.struggle.drag_m_s * weight(ghost) * fitted(sim, STAT_DRAG));
}

static void tighten(const Sim *sim, Player *player, const Ghost *ghost, Vec2 wish) {
    Line *line = &player->line;
    float pull = ghost->in_beam ? -vec2_dot(wish, yaw_to_direction(ghost->yaw_rad)) : 0;
    float taut_s = TUNING.struggle.pull_s * weight(ghost) * difficulty(sim)->destroy /
                   fitted(sim, STAT_PULL_RATE);
    float change = pull > 0.1f ? pull / taut_s : -1 / TUNING.struggle.ease_s;
    line->tension = saturate(line->tension + change * TICK_S);
    if (line->tension == 1) {
        line->taut = timer_for_s(TUNING.struggle.taut_s * difficulty(sim)->windup);
        emit_by(sim, player, (Event){EVENT_LINE_TAUT, ghost->id, 0, ghost->at_m});
    } else if (button_pressed(player, BUTTON_USE)) {
        line->tension *= TUNING.struggle.fumble; // so hammering at the button is no way to win
    }
}

void struggle_step(const Sim *sim, Player *player, Vec2 wish) {
    Line *line = &player->line;
    const Ghost *ghost = first_on_line(sim, player);
    if (!ghost) {
        *line = (Line){0};
        return;
    }
    line->ghost_id = ghost->id;
    if (ghost->state == GHOST_SLAMMED) return;
    if (line_is_taut(player)) {
        if (!timer_tick(&line->taut)) return;
        line->tension = TUNING.struggle.missed;
        start_run(sim, line, -line->side);
    }
    float aside = vec2_cross(yaw_to_direction(player->yaw_rad), away_from(player, ghost));
    if (timer_tick(&line->run) || aside * (float)line->side > TURN_BACK_SIN)
        start_run(sim, line, -line->side);
    tighten(sim, player, ghost, wish);
}

void struggle_slam(const Sim *sim, Player *player) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!is_held_by(sim, ghost, player) || ghost->state != GHOST_HOOKED) continue;
        ghost_enter(ghost, GHOST_SLAMMED, TUNING.struggle.slam_s);
        emit_by(sim, player, (Event){EVENT_GHOST_SLAMMED, ghost->id, 0, ghost->at_m});
    }
    player->line.taut = (Timer){0};
}
