// The captain's fight, a third of his health to each phase.
//   1. He guards against the beam except while he winds up and just after: wait, then counter.
//   2. He burrows. Found with the detector and dug up, he lies dazed; left alone, he erupts under
//      the player. Where there are no tools or no sand, this phase goes as the first.
//   3. His last stand: no guard, but fast, and the crew joins in.
#include "sim/ghosts.h"

enum { BURROW_TRIES = 64 };

static void begin_phase(const Sim *sim, const Ghost *captain) {
    emit(sim, EVENT_CAPTAIN_PHASE, captain->id, ++sim->world->fights[GHOST_CAPTAIN].phase,
         captain->at_m);
}

void captain_wake(const Sim *sim) {
    World *world = sim->world;
    if (world->fights[GHOST_CAPTAIN].phase || world->fights[GHOST_CAPTAIN].beaten ||
        world->required_collected < world->required_total)
        return;
    const Ghost *captain = spawn_boss(sim, THING_CAPTAIN, GHOST_CAPTAIN);
    if (!captain) return;
    world->fights[GHOST_CAPTAIN].slot = (uint32_t)(captain - world->ghosts);
    begin_phase(sim, captain);
}

bool captain_is_guarded(const World *world, const Ghost *captain) {
    switch (captain->state) {
    case GHOST_RISING:
    case GHOST_SINKING:
    case GHOST_BURROWED: return true;
    case GHOST_WINDING_UP:
    case GHOST_RECOVERING:
    case GHOST_STAGGERED: return false;
    default: return world->fights[GHOST_CAPTAIN].phase < CAPTAIN_PHASE_COUNT;
    }
}

bool captain_is_burrowed(const World *world) {
    return world->fights[GHOST_CAPTAIN].phase &&
           world->ghosts[world->fights[GHOST_CAPTAIN].slot].state == GHOST_BURROWED;
}

// Open sand within the detector's range of the player, who can walk straight to it.
static bool choose_burrow(World *world, Ghost *captain) {
    const WalkMap *map = &world->walk_map;
    const uint8_t wanted = SPOT_SAND | SPOT_ROOMY | SPOT_REACHED;
    for (int i = 0; i < BURROW_TRIES; i++) {
        float yaw_rad = rng_between(&world->rng, -PI, PI);
        float away_m =
            rng_between(&world->rng, TUNING.fight.burrow_min_m, TUNING.fight.burrow_max_m);
        Vec2 at_m = vec2_add_scaled(world->player.at_m, yaw_to_direction(yaw_rad), away_m);
        int x = clamp_int(floor_to_int(at_m.x * SPOTS_PER_M), 0, map->width - 1);
        int y = clamp_int(floor_to_int(at_m.y * SPOTS_PER_M), 0, map->height - 1);
        if ((map->spots[y * map->width + x] & wanted) != wanted ||
            !space_line_is_clear(&world->space, world->player.at_m, spot_place(x, y), BLOCKS_BODY))
            continue;
        captain->mark_m = spot_place(x, y);
        return true;
    }
    return false;
}

static bool try_to_sink(const Sim *sim, Ghost *captain) {
    World *world = sim->world;
    if (!has_tool(world, TOOL_SHOVEL) || !has_tool(world, TOOL_DETECTOR) ||
        !choose_burrow(world, captain))
        return false;
    ghost_enter(captain, GHOST_SINKING, TUNING.fight.sink_s);
    captain->velocity_m_s = (Vec2){0, 0};
    grid_remove(&world->space.grid, ghost_object(world, captain));
    emit(sim, EVENT_CAPTAIN_BURROWED, captain->id, 0, captain->at_m);
    return true;
}

static void surface(const Sim *sim, Ghost *captain, Vec2 at_m, bool dug_up) {
    World *world = sim->world;
    ghost_put(world, captain, at_m);
    captain->yaw_rad = angle_wrap(world->player.yaw_rad + PI);
    captain->mode = !dug_up;
    if (dug_up)
        ghost_enter(captain, GHOST_STAGGERED, TUNING.fight.dazed_s);
    else
        ghost_enter(captain, GHOST_RISING, TUNING.fight.erupt_s * difficulty(world)->windup);
    emit(sim, EVENT_CAPTAIN_SURFACED, captain->id, dug_up, at_m);
}

void captain_struck(const Sim *sim, const Hole *hole) {
    Ghost *captain = &sim->world->ghosts[sim->world->fights[GHOST_CAPTAIN].slot];
    // A player who has found him is given time to finish the hole.
    int32_t finish_ticks = SECONDS_TO_TICKS(HOLE_FULL_STROKES * TUNING.dig.stroke_s);
    captain->timer.left_ticks = max_int(captain->timer.left_ticks, finish_ticks);
    if (hole->strokes == HOLE_FULL_STROKES) surface(sim, captain, hole->at_m, true);
}

// His rising is the tell; the blow comes as it ends.
static void finish_rising(const Sim *sim, Ghost *captain) {
    World *world = sim->world;
    bool erupted = captain->mode;
    captain->mode = false;
    if (erupted) {
        emit(sim, EVENT_GHOST_LUNGED, captain->id, 0, captain->at_m);
        if (vec2_distance(captain->at_m, world->player.at_m) < TUNING.fight.erupt_m)
            player_hit(sim, captain);
    }
    if (!erupted || !try_to_sink(sim, captain)) ghost_enter(captain, GHOST_HUNTING, 0);
}

static void think(const Sim *sim, Ghost *captain) {
    World *world = sim->world;
    int32_t phase = world->fights[GHOST_CAPTAIN].phase;
    if (phase < CAPTAIN_PHASE_COUNT && captain->health <= 1 - (float)phase / CAPTAIN_PHASE_COUNT) {
        begin_phase(sim, captain);
        if (world->fights[GHOST_CAPTAIN].phase == 2) try_to_sink(sim, captain);
        return;
    }
    if (!timer_done(captain->timer)) return;
    switch (captain->state) {
    case GHOST_RISING: finish_rising(sim, captain); break;
    case GHOST_SINKING: ghost_enter(captain, GHOST_BURROWED, TUNING.fight.patience_s); break;
    case GHOST_BURROWED: surface(sim, captain, world->player.at_m, false); break;
    case GHOST_RECOVERING:
    case GHOST_STAGGERED:
        if (phase == 2) try_to_sink(sim, captain);
        break;
    default: break;
    }
}

bool captain_act(const Sim *sim, Ghost *captain, Target target, Vec2 *wanted_m_s) {
    (void)target;
    (void)wanted_m_s;
    think(sim, captain);
    return false;
}

void captain_defeated(const Sim *sim, Ghost *captain) {
    sim->world->fights[GHOST_CAPTAIN] = (BossFight){.beaten = true};
    *captain = (Ghost){0}; // a slot whose timer never started stays empty
}
