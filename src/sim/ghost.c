// What every ghost does: rise, wander, hunt, wind up, lunge, recover, and suffer the beam. A kind
// is a row of KINDS: its numbers, and what it does differently.
#include "sim/world.h"

#define SLOWEST_PACE 0.45f // of its full speed, when a chase begins
#define STAND_OFF 0.8f     // of the distance that it attacks at

static const struct {
    const GhostTuning *tuning;
    void (*think)(const Sim *sim, Ghost *ghost); // each tick, before the common states; or NULL
    bool (*is_guarded)(const World *world, const Ghost *ghost); // or NULL
    void (*destroyed)(const Sim *sim, Ghost *ghost);
} KINDS[GHOST_KIND_COUNT] = {
    [GHOST_DECKHAND] = {&TUNING.deckhand, NULL, NULL, spawn_replace},
    [GHOST_CAPTAIN] = {&TUNING.captain, captain_think, captain_is_guarded, captain_defeated},
};

const GhostTuning *ghost_tuning(const World *world, const Ghost *ghost) {
    if (ghost->kind == GHOST_CAPTAIN && world->fight.phase == CAPTAIN_PHASE_COUNT)
        return &TUNING.last_stand;
    return KINDS[ghost->kind].tuning;
}

bool ghost_is_guarded(const World *world, const Ghost *ghost) {
    return KINDS[ghost->kind].is_guarded && KINDS[ghost->kind].is_guarded(world, ghost);
}

void ghost_enter(Ghost *ghost, GhostState state, float seconds) {
    ghost->state = state;
    ghost->timer = timer_for_s(seconds);
    ghost->replan = (Timer){0};
    ghost->lit_ticks = 0;
}

static bool is_attacking(const Ghost *ghost) {
    return ghost->id && (ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_LUNGING);
}

static void report(const Sim *sim, EventKind kind, const Ghost *ghost) {
    emit(sim, kind, ghost->id, 0, ghost->at_m);
}

static void suffer_beam(const Sim *sim, Ghost *ghost) {
    const World *world = sim->world;
    const GhostTuning *tuning = ghost_tuning(world, ghost);
    bool lit = flashlight_lights(sim, ghost) && !ghost_is_guarded(world, ghost);
    if (lit && !ghost->in_beam) report(sim, EVENT_GHOST_HURT, ghost);
    ghost->in_beam = lit;
    if (!lit) {
        timer_tick(&ghost->hurt);
        if (timer_done(ghost->hurt) && tuning->heal_s > 0)
            ghost->health = min_float(ghost->health + TICK_S / tuning->heal_s, 1);
        return;
    }
    ghost->health -= TICK_S / (tuning->destroy_s * difficulty(world)->destroy);
    ghost->hurt = timer_for_s(TUNING.ghosts.heal_delay_s);
    ghost->calm = (Timer){0};
    ghost->pace = 0;
    if (++ghost->lit_ticks >= SECONDS_TO_TICKS(TUNING.ghosts.stagger_s) &&
        ghost->state == GHOST_WINDING_UP) {
        ghost_enter(ghost, GHOST_STAGGERED, tuning->staggered_s);
        report(sim, EVENT_GHOST_STAGGERED, ghost);
    }
}

static void turn_toward(Ghost *ghost, Vec2 direction) {
    if (direction.x == 0 && direction.y == 0) return;
    float off_rad = angle_wrap(direction_to_yaw(direction) - ghost->yaw_rad);
    ghost->yaw_rad =
        angle_wrap(ghost->yaw_rad + approach(0, off_rad, TUNING.ghosts.turn_rad_s * TICK_S));
}

// What a ghost knows of the player this tick.
typedef struct {
    Vec2 toward;
    float distance_m;
} Quarry;

// Each state's function gives the velocity that the ghost wants.

static Vec2 wander(const Sim *sim, Ghost *ghost, Quarry quarry) {
    const World *world = sim->world;
    // The crew keeps out of the captain's fight until his last stand.
    bool held_back = !timer_done(world->safe) || world->fight.phase == 1 || world->fight.phase == 2;
    if (!held_back) timer_tick(&ghost->calm);
    bool notices = ghost->sees_player && quarry.distance_m < TUNING.ghosts.notice_m;
    if (ghost->in_beam || (!held_back && (notices || timer_done(ghost->calm))))
        ghost_enter(ghost, GHOST_HUNTING, 0);
    Vec2 direction = steer_wander(sim, ghost);
    turn_toward(ghost, direction);
    return vec2_scale(direction, ghost_tuning(world, ghost)->wander_m_s);
}

static float full_speed_m_s(const World *world, const Ghost *ghost) {
    return ghost_tuning(world, ghost)->hunt_m_s * difficulty(world)->ghost_speed;
}

static Vec2 hunt(const Sim *sim, Ghost *ghost, Quarry quarry) {
    World *world = sim->world;
    const GhostTuning *tuning = ghost_tuning(world, ghost);
    if (ghost->sees_player && !ghost->noticed) {
        // It checks as it cries out, which gives the player time to turn round.
        ghost->noticed = true;
        ghost->pace = 0;
        report(sim, EVENT_GHOST_NOTICED, ghost);
    }
    ghost->pace = min_float(ghost->pace + TICK_S / tuning->gather_s, 1);
    if (ghost->sees_player && quarry.distance_m < tuning->attack_at_m) {
        turn_toward(ghost, quarry.toward);
        if (world->attackers < TUNING.ghosts.max_attackers && timer_done(world->safe) &&
            timer_done(world->player.grace)) {
            world->attackers++;
            ghost_enter(ghost, GHOST_WINDING_UP, tuning->windup_s * difficulty(world)->windup);
            report(sim, EVENT_GHOST_WINDUP, ghost);
        }
        return vec2_right(quarry.toward); // it circles while it waits its turn
    }
    Vec2 direction = steer_hunt(sim, ghost);
    turn_toward(ghost, ghost->sees_player ? quarry.toward : direction);
    return vec2_scale(direction, full_speed_m_s(world, ghost) * lerp(SLOWEST_PACE, 1, ghost->pace));
}

static Vec2 wind_up(const Sim *sim, Ghost *ghost, Quarry quarry) {
    const GhostTuning *tuning = ghost_tuning(sim->world, ghost);
    if (timer_done(ghost->timer)) {
        ghost_enter(ghost, GHOST_LUNGING, tuning->lunge_s);
        report(sim, EVENT_GHOST_LUNGED, ghost);
    }
    if (ghost->state == GHOST_LUNGING || timer_progress(ghost->timer) >= TUNING.ghosts.commit)
        return (Vec2){0, 0};
    // It keeps up meanwhile, so that walking away is no escape.
    turn_toward(ghost, quarry.toward);
    bool lagging = quarry.distance_m > STAND_OFF * tuning->attack_at_m;
    return vec2_scale(quarry.toward, lagging ? full_speed_m_s(sim->world, ghost) : 0);
}

static Vec2 act(const Sim *sim, Ghost *ghost, Quarry quarry) {
    const GhostTuning *tuning = ghost_tuning(sim->world, ghost);
    bool over = timer_done(ghost->timer);
    switch (ghost->state) {
    case GHOST_WANDERING: return wander(sim, ghost, quarry);
    case GHOST_HUNTING: return hunt(sim, ghost, quarry);
    case GHOST_WINDING_UP: return wind_up(sim, ghost, quarry);
    case GHOST_LUNGING:
        if (!over) return vec2_scale(yaw_to_direction(ghost->yaw_rad), tuning->lunge_m_s);
        ghost_enter(ghost, GHOST_RECOVERING, tuning->recover_s);
        break;
    case GHOST_RISING:
        if (over) ghost_enter(ghost, GHOST_WANDERING, 0);
        break;
    case GHOST_RECOVERING:
    case GHOST_STAGGERED:
        if (over) ghost_enter(ghost, GHOST_HUNTING, 0);
        // It falls back to where it can be seen whole, and its next wind-up read.
        if (quarry.distance_m < STAND_OFF * tuning->attack_at_m)
            return vec2_scale(quarry.toward, -tuning->hunt_m_s / 2);
        break;
    default: break;
    }
    return (Vec2){0, 0};
}

static void drift(const Sim *sim, Ghost *ghost, Vec2 wanted_m_s, Quarry quarry) {
    const GhostTuning *tuning = ghost_tuning(sim->world, ghost);
    bool lunging = ghost->state == GHOST_LUNGING;
    if (ghost->in_beam && !lunging)
        wanted_m_s = vec2_add_scaled(vec2_scale(wanted_m_s, tuning->beam_slow), quarry.toward,
                                     -tuning->recoil_m_s);
    ghost->velocity_m_s = vec2_lerp(ghost->velocity_m_s, wanted_m_s, lunging ? 0.6f : 0.2f);
    float speed_m_s = vec2_length(ghost->velocity_m_s);
    if (speed_m_s < 0.01f) ghost->velocity_m_s = (Vec2){0, 0};
    bool breaks_free = lunging && ghost->sees_player;
    if (ghost->seeping && !breaks_free && speed_m_s > TUNING.ghosts.seep_m_s)
        ghost->velocity_m_s = vec2_scale(ghost->velocity_m_s, TUNING.ghosts.seep_m_s / speed_m_s);

    bool was_seeping = ghost->seeping;
    ghost->seeping = false; // a door that it still touches will say so
    ghost->at_m =
        object_move(sim, ghost_object(sim->world, ghost), vec2_scale(ghost->velocity_m_s, TICK_S));
    if (ghost->seeping && !was_seeping) report(sim, EVENT_GHOST_SEEPING, ghost);
}

static void step_ghost(const Sim *sim, Ghost *ghost) {
    World *world = sim->world;
    Vec2 offset_m = vec2_sub(world->player.at_m, ghost->at_m);
    Quarry quarry = {vec2_normalize(offset_m), vec2_length(offset_m)};
    ghost->sees_player =
        quarry.distance_m < TUNING.ghosts.chase_m &&
        space_line_is_clear(&world->space, world->player.at_m, ghost->at_m, BLOCKS_SIGHT);

    suffer_beam(sim, ghost);
    if (ghost->health <= 0) {
        emit(sim, EVENT_GHOST_KILLED, ghost->id, ghost->kind, ghost->at_m);
        grid_remove(&world->space.grid, ghost_object(world, ghost));
        score_kill(world);
        KINDS[ghost->kind].destroyed(sim, ghost);
        return;
    }
    timer_tick(&ghost->timer);
    timer_tick(&ghost->replan);
    if (KINDS[ghost->kind].think) KINDS[ghost->kind].think(sim, ghost);
    Vec2 wanted_m_s = act(sim, ghost, quarry);
    bool in_ground = ghost->state == GHOST_RISING || ghost->state == GHOST_SINKING ||
                     ghost->state == GHOST_BURROWED;
    if (!in_ground) drift(sim, ghost, wanted_m_s, quarry);
}

void ghosts_step(const Sim *sim) {
    World *world = sim->world;
    world->attackers = 0;
    for (uint32_t i = 0; i < world->slot_count; i++)
        world->attackers += is_attacking(&world->ghosts[i]);
    steer_refresh_fields(sim);
    for (uint32_t i = 0; i < world->slot_count; i++)
        if (world->ghosts[i].id) step_ghost(sim, &world->ghosts[i]);
}
