// The first mate's fight, a third of her health to each phase. She guards against the beam, except
// while she winds up or recovers, is staggered, or is in a picture.
//   1. A duel: wait, then counter.
//   2. She puts the lamps out, flies into a picture and slips to another. Beam her tell; left
//      alone, she bursts from the picture nearest the player. With no picture it goes as the first.
//   3. She keeps her distance and hurls books. Step aside or take cover, and then beam her.
#include "sim/ghosts.h"

#define BOOKS_STEP_M 0.25f
#define ARRIVED_M 0.5f

static void begin_phase(const Sim *sim, const Ghost *mate) {
    emit(sim, EVENT_MATE_PHASE, mate->id, ++sim->world->fights[GHOST_MATE].phase, mate->at_m);
}

void mate_wake(const Sim *sim) {
    World *world = sim->world;
    if (world->fights[GHOST_MATE].phase || world->fights[GHOST_MATE].beaten ||
        !timer_done(world->safe))
        return;
    const Ghost *mate = spawn_boss(sim, THING_MATE, GHOST_MATE);
    if (!mate) return;
    world->fights[GHOST_MATE].slot = (uint32_t)(mate - world->ghosts);
    begin_phase(sim, mate);
}

bool mate_is_guarded(const World *world, const Ghost *mate) {
    (void)world;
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
    World *world = sim->world;
    int32_t chosen = 0;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < world->lair_count; i++) {
        Vec2 mouth_m = lair_mouth_m(sim->level, world->lairs[i]);
        if (vec2_distance(mouth_m, seen_from_m) > TUNING.duel.hall_m ||
            !lair_is_free(world, world->lairs[i]) ||
            !flow_line_is_clear(&world->space, seen_from_m, mouth_m) ||
            !space_line_is_clear(&world->space, seen_from_m, mouth_m, BLOCKS_SIGHT))
            continue;
        float distance_m = vec2_distance(mouth_m, near_m) + whim_m * rng_unit(&world->rng);
        if (distance_m >= least_m) continue;
        least_m = distance_m;
        chosen = world->lairs[i];
    }
    return chosen;
}

static bool try_to_retreat(const Sim *sim, Ghost *mate) {
    mate->lair = choose_picture(sim, mate->at_m, mate->at_m, 0);
    if (mate->lair)
        ghost_enter(mate, GHOST_FLEEING, 2 * TUNING.duel.hall_m / TUNING.duel.retreat_m_s);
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
    return ghost_head(mate, vec2_normalize(offset_m), TUNING.duel.retreat_m_s);
}

static bool haunt_pictures(const Sim *sim, Ghost *mate, Target target) {
    Vec2 player_m = sim->world->player.at_m;
    bool over = timer_done(mate->timer);
    if (over && (mate->state == GHOST_HIDING || mate->state == GHOST_LURKING)) {
        bool impatient = mate->state == GHOST_LURKING;
        int32_t next = choose_picture(sim, player_m, player_m, impatient ? 0 : TUNING.duel.hall_m);
        if (next) lair_move_to(sim, mate, next);
        if (impatient) {
            lair_stir(sim, mate);
            return true;
        }
    }
    return lair_act(sim, mate, target, TUNING.duel.patience_s);
}

static void throw_books(const Sim *sim, Ghost *mate) {
    World *world = sim->world;
    Vec2 heading = yaw_to_direction(mate->yaw_rad);
    float range_m = 0;
    while (range_m < TUNING.duel.books_m) {
        Vec2 to_m = vec2_add_scaled(mate->at_m, heading, range_m + BOOKS_STEP_M);
        if (cell_blocks_sight(level_cell_at(sim->level, to_m)) ||
            !space_line_is_clear(&world->space, mate->at_m, to_m, BLOCKS_SIGHT) ||
            !flow_has_room(&world->space, to_m))
            break;
        range_m += BOOKS_STEP_M;
    }
    mate->projectile = (Projectile){mate->at_m, heading, range_m};
    emit(sim, EVENT_MATE_THREW, mate->id, (int32_t)(100 * range_m), mate->at_m);
    ghost_enter(mate, GHOST_RECOVERING, TUNING.duel.spent_s);
    mate->cooldown = timer_for_s(TUNING.duel.spent_s + TUNING.duel.cast_gap_s);
}

static void fly_books(const Sim *sim, Ghost *mate) {
    World *world = sim->world;
    Projectile *volley = &mate->projectile;
    if (volley->left_m <= 0) return;
    float step_m = min_float(BOOKS_SPEED_M_S * TICK_S, volley->left_m);
    volley->at_m = vec2_add_scaled(volley->at_m, volley->heading, step_m);
    volley->left_m -= step_m;
    if (vec2_distance(volley->at_m, world->player.at_m) > TUNING.duel.books_strike_m ||
        !space_line_is_clear(&world->space, volley->at_m, world->player.at_m, BLOCKS_SIGHT))
        return;
    volley->left_m = 0;
    player_hit(sim, mate);
}

static bool hurl_books(const Sim *sim, Ghost *mate, Target target, Vec2 *wanted_m_s) {
    World *world = sim->world;
    if (mate->state == GHOST_CASTING) {
        if (timer_done(mate->timer))
            throw_books(sim, mate);
        else if (timer_progress(mate->timer) < TUNING.ghosts.commit)
            ghost_turn_toward(mate, target.toward);
        return true;
    }
    if (mate->state != GHOST_HUNTING || !mate->sees_player ||
        target.distance_m > TUNING.duel.cast_m)
        return false;
    if (timer_done(mate->cooldown) && director_allows_attack(world)) {
        world->attackers++;
        ghost_enter(mate, GHOST_CASTING, TUNING.duel.cast_s * difficulty(world)->windup);
        ghost_report(sim, EVENT_MATE_CASTING, mate);
        return true;
    }
    // Between throws she circles, and backs off from a player who closes in.
    ghost_turn_toward(mate, target.toward);
    float closing = target.distance_m < TUNING.duel.cast_m / 2 ? -1 : 0;
    *wanted_m_s = vec2_scale(vec2_add_scaled(vec2_right(target.toward), target.toward, closing),
                             TUNING.mate.hunt_m_s / 2);
    return true;
}

bool mate_act(const Sim *sim, Ghost *mate, Target target, Vec2 *wanted_m_s) {
    const BossFight *duel = &sim->world->fights[GHOST_MATE];
    fly_books(sim, mate);
    if (haunt_pictures(sim, mate, target)) return true;
    if (duel->phase < MATE_PHASE_COUNT &&
        mate->health <= 1 - (float)duel->phase / MATE_PHASE_COUNT) {
        begin_phase(sim, mate);
        if (duel->phase == 2 && try_to_retreat(sim, mate)) return true;
        ghost_enter(mate, GHOST_HUNTING, 0);
        mate->lair = 0;
        mate->cooldown = timer_for_s(TUNING.duel.spent_s);
    }
    bool over = timer_done(mate->timer);
    switch (mate->state) {
    case GHOST_RISING:
        if (over) ghost_enter(mate, GHOST_HUNTING, 0);
        return true;
    case GHOST_FLEEING: *wanted_m_s = retreat(sim, mate); return true;
    case GHOST_RECOVERING:
    case GHOST_STAGGERED: return over && duel->phase == 2 && try_to_retreat(sim, mate);
    default: return duel->phase == MATE_PHASE_COUNT && hurl_books(sim, mate, target, wanted_m_s);
    }
}

void mate_defeated(const Sim *sim, Ghost *mate) {
    sim->world->fights[GHOST_MATE] = (BossFight){.beaten = true};
    *mate = (Ghost){0}; // a slot whose timer never started stays empty
}
