#include "sim/ghosts/director.h"

#include "sim/ghosts/boss.h"
#include "sim/ghosts/ghost.h"

bool director_holds_back_crew(const Sim *sim) {
    return !timer_done(sim->world->safe) || boss_fights_alone(sim) || boss_truce_holds(sim);
}

bool director_allows_attack(const Sim *sim, const Player *player) {
    return sim->world->attackers < TUNING.ghosts.max_attackers && timer_done(sim->world->safe) &&
           timer_done(player->grace) && !boss_truce_holds(sim);
}

void director_note_a_hit(const Sim *sim) {
    Timer *duration = &sim->world->director.duration;
    if (sim->world->director.pressure == PRESSURE_BUILDING)
        duration->left_ticks =
            max_int(duration->left_ticks - SECONDS_TO_TICKS(TUNING.director.mercy_s), 1);
}

static bool takes_orders(const Ghost *ghost) {
    return ghost->id && !ghost->part && ghost_behaviour(ghost)->takes_orders;
}

static bool send_nearest(const Sim *sim) {
    Ghost *nearest = NULL;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        float distance_m = vec2_distance(ghost->at_m, ghost_target(sim, ghost)->at_m);
        if (!takes_orders(ghost) || ghost->state != GHOST_WANDERING || ghost->sent ||
            distance_m >= least_m)
            continue;
        least_m = distance_m;
        nearest = ghost;
    }
    if (nearest) nearest->sent = true;
    return nearest != NULL;
}

void director_note_a_noise(const Sim *sim) {
    if (!director_holds_back_crew(sim)) send_nearest(sim);
}

static void send_all(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (takes_orders(&sim->ghosts[i])) sim->ghosts[i].sent = true;
}

static void lose_interest(Ghost *ghost) {
    ghost_enter(ghost, GHOST_WANDERING, 0);
    ghost->noticed = false;
    ghost->pace = 0;
}

// Those that have the player in sight, or nearly, finish what they began.
static void call_off(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!takes_orders(ghost)) continue;
        ghost->sent = false;
        if (ghost->state != GHOST_HUNTING || ghost->sees_player ||
            vec2_distance(ghost->at_m, ghost_target(sim, ghost)->at_m) <
                TUNING.ghosts.replace_away_m)
            continue;
        lose_interest(ghost);
    }
}

static void begin(const Sim *sim, Pressure pressure, float seconds) {
    sim->world->director = (Director){pressure, timer_for_s(seconds)};
    emit_to_all(sim, EVENT_PRESSURE, pressure);
}

static void begin_calm(const Sim *sim) {
    float calm_s =
        rng_between(&sim->world->rng, TUNING.director.calm_min_s, TUNING.director.calm_max_s);
    // A slow battery makes a level harder, but must not leave it without a moment to search in.
    float slowness = max_float(sim->level->recharge_s / TUNING.flashlight.recharge_s, 1);
    begin(sim, PRESSURE_CALM,
          calm_s * sqrtf(slowness / fitted(sim, STAT_NOISE)) * difficulty(sim)->calm);
    call_off(sim);
}

void director_keep_calm(const Sim *sim, float seconds) {
    if (boss_is_up(sim)) return;
    World *world = sim->world;
    Timer calm = timer_for_s(seconds);
    // Those yet to arrive keep their spacing, even when a long calm is cut short by another.
    int32_t later_ticks = calm.left_ticks - world->safe.left_ticks;
    if (world->director.pressure != PRESSURE_CALM) begin(sim, PRESSURE_CALM, 0);
    world->safe = world->director.duration = calm;
    for (uint32_t i = 0; i < world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!ghost->id && !timer_done(ghost->timer))
            ghost->timer =
                timer_started(max_int(ghost->timer.left_ticks + later_ticks, calm.left_ticks + 1));
        if (!takes_orders(ghost)) continue;
        ghost->sent = false;
        if (ghost->state == GHOST_HUNTING) lose_interest(ghost);
    }
}

static void move_on(const Sim *sim) {
    World *world = sim->world;
    if (world->director.pressure == PRESSURE_CALM) {
        begin(sim, PRESSURE_BUILDING,
              rng_between(&world->rng, TUNING.director.build_min_s, TUNING.director.build_max_s));
    } else if (world->director.pressure == PRESSURE_BUILDING) {
        begin(sim, PRESSURE_PEAK, TUNING.director.peak_s);
        send_all(sim);
    } else {
        begin_calm(sim);
    }
}

void director_start(const Sim *sim) {
    sim->world->safe = sim->world->director.duration = timer_for_s(TUNING.ghosts.safe_s);
}

void director_step(const Sim *sim) {
    World *world = sim->world;
    Director *director = &world->director;
    timer_tick(&world->safe);
    if (world->slot_count == 0) return;
    if (boss_is_up(sim)) {
        // The fight is one long peak, which ends with it.
        if (director->pressure != PRESSURE_PEAK) {
            begin(sim, PRESSURE_PEAK, 0);
            call_off(sim);
        }
        director->duration = timer_started(1);
        if (director_holds_back_crew(sim)) return;
    } else if (timer_done(director->duration) || timer_tick(&director->duration)) {
        move_on(sim);
    }
    timer_tick(&director->release);
    if (director->pressure == PRESSURE_CALM || !timer_done(director->release) || !send_nearest(sim))
        return;
    // The larger the crew, the faster they come.
    director->release =
        timer_for_s(boss_is_up(sim) ? TUNING.director.boss_gap_s
                                    : TUNING.director.build_max_s / (float)world->slot_count);
}
