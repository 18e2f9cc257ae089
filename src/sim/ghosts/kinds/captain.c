// The captain's fight, a third of his health to each phase.
//   1. He guards against the beam except while he winds up and just after: wait, then counter.
//   2. He burrows. Found with the detector and dug up, he lies dazed; left alone, he erupts under
//      the player. Where there are no tools or no sand, this phase goes as the first.
//   3. His last stand: no guard, but fast, and the crew joins in.
#include "sim/ghosts/boss.h"
#include "sim/ghosts/ghost.h"
#include "sim/player/health.h"
#include "sim/space/objects.h"

#define SINK_S 1.2f
#define BURROW_MIN_M 3.5f // from the player
#define BURROW_MAX_M 6.5f //
#define PATIENCE_S 14.0f  // under the sand
#define ERUPT_S 1.3f
#define ERUPT_M 1.4f
#define DAZED_S 3.0f
enum { BURROW_TRIES = 64 };

// His `mode`. His `mark_m` is where he burrows.
enum { MODE_PLAIN, MODE_ERUPTING };

static bool is_guarded(const Sim *sim, const Ghost *captain) {
    switch (captain->state) {
    case GHOST_RISING:
    case GHOST_SINKING:
    case GHOST_BURROWED: return true;
    case GHOST_WINDING_UP:
    case GHOST_RECOVERING:
    case GHOST_STAGGERED: return false;
    default: return boss_phase(sim, captain) < BOSS_PHASE_COUNT;
    }
}

// Open sand within the detector's range of the player, who can walk straight to it.
static bool choose_burrow(const Sim *sim, Ghost *captain, const Player *player) {
    const WalkMap *map = sim->walk_map;
    const uint8_t wanted = SPOT_SAND | SPOT_ROOMY | SPOT_REACHED;
    for (int i = 0; i < BURROW_TRIES; i++) {
        float yaw_rad = rng_between(&sim->world->rng, -PI, PI);
        float away_m = rng_between(&sim->world->rng, BURROW_MIN_M, BURROW_MAX_M);
        Vec2 at_m = vec2_add_scaled(player->at_m, yaw_to_direction(yaw_rad), away_m);
        int x = clamp_int(floor_to_int(at_m.x * SPOTS_PER_M), 0, map->width - 1);
        int y = clamp_int(floor_to_int(at_m.y * SPOTS_PER_M), 0, map->height - 1);
        if ((map->spots[y * map->width + x] & wanted) != wanted ||
            !space_line_is_clear(sim->space, player->at_m, spot_place(x, y), BLOCKS_BODY))
            continue;
        captain->mark_m = spot_place(x, y);
        return true;
    }
    return false;
}

static bool try_to_sink(const Sim *sim, Ghost *captain) {
    Player *player = ghost_target(sim, captain);
    if (!has_tool(player, TOOL_SHOVEL) || !has_tool(player, TOOL_DETECTOR) ||
        !choose_burrow(sim, captain, player))
        return false;
    ghost_enter(captain, GHOST_SINKING, SINK_S);
    captain->velocity_m_s = (Vec2){0, 0};
    object_sync_ghost(sim, captain);
    emit(sim, EVENT_GHOST_BURROWED, captain->id, 0, captain->at_m);
    return true;
}

static void surface(const Sim *sim, Ghost *captain, const Player *player, Vec2 at_m, bool dug_up) {
    captain->yaw_rad = angle_wrap(player->yaw_rad + PI);
    captain->mode = dug_up ? MODE_PLAIN : MODE_ERUPTING;
    if (dug_up)
        ghost_enter(captain, GHOST_STAGGERED, DAZED_S);
    else
        ghost_enter(captain, GHOST_RISING, ERUPT_S * difficulty(sim)->windup);
    ghost_put(sim, captain, at_m);
    emit(sim, EVENT_GHOST_SURFACED, captain->id, dug_up, at_m);
}

static void dug_at(const Sim *sim, Ghost *captain, const Player *digger, const Hole *hole) {
    // A player who has found him is given time to finish the hole.
    int32_t finish_ticks = SECONDS_TO_TICKS(HOLE_FULL_STROKES * TUNING.dig.stroke_s);
    captain->timer.left_ticks = max_int(captain->timer.left_ticks, finish_ticks);
    if (hole->strokes >= HOLE_FULL_STROKES) surface(sim, captain, digger, hole->at_m, true);
}

// His rising is the tell; the blow comes as it ends.
static void finish_rising(const Sim *sim, Ghost *captain) {
    Player *player = ghost_target(sim, captain);
    bool erupted = captain->mode == MODE_ERUPTING;
    captain->mode = MODE_PLAIN;
    if (erupted) {
        emit(sim, EVENT_GHOST_LUNGED, captain->id, 0, captain->at_m);
        if (vec2_distance(captain->at_m, player->at_m) < ERUPT_M) player_hit(sim, player, captain);
    }
    if (!erupted || !try_to_sink(sim, captain)) ghost_enter(captain, GHOST_HUNTING, 0);
}

static void think(const Sim *sim, Ghost *captain, const Player *player) {
    if (boss_advance_phase(sim, captain)) {
        if (boss_phase(sim, captain) == 2) try_to_sink(sim, captain);
        return;
    }
    if (!timer_done(captain->timer)) return;
    switch (captain->state) {
    case GHOST_RISING: finish_rising(sim, captain); break;
    case GHOST_SINKING: ghost_enter(captain, GHOST_BURROWED, PATIENCE_S); break;
    case GHOST_BURROWED: surface(sim, captain, player, player->at_m, false); break;
    case GHOST_RECOVERING:
    case GHOST_STAGGERED:
        if (boss_phase(sim, captain) == 2) try_to_sink(sim, captain);
        break;
    default: break;
    }
}

static bool act(const Sim *sim, Ghost *captain, Target target, Vec2 *wanted_m_s) {
    (void)wanted_m_s;
    think(sim, captain, target.player);
    return false;
}

// clang-format off
static const GhostTuning LAST_STAND = {
    .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 0.6f, .height_m = 2.6f,
    .destroy_s = 18, .beam_slow = 0.9f, .recoil_m_s = 0.5f, .attack_at_m = 2.4f,
    .rise_s = 1, .windup_s = 0.7f, .lunge_s = 0.45f, .lunge_m_s = 9, .recover_s = 0.9f,
    .staggered_s = 0.7f,
};

static const BossTraits BOSS = {
    .title = "the captain", .place = THING_CAPTAIN, .phase_event = EVENT_FIRST_BOSS_PHASE,
    .waits_for_finds = true, .solo_phases = 2, .last_phase = &LAST_STAND,
};

const GhostBehaviour CAPTAIN_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 3.6f, .gather_s = 2, .height_m = 2.6f,
            .destroy_s = 25, .beam_slow = 0.6f, .recoil_m_s = 0.7f, .attack_at_m = 2.6f,
            .rise_s = 2.5f, .windup_s = 1.1f, .lunge_s = 0.5f, .lunge_m_s = 8,
            .recover_s = 1.6f, .staggered_s = 1.2f,
        },
        .guards = true,
        .plods = true,
        .eruption_m = ERUPT_M,
        .boss = &BOSS,
    },
    .act = act,
    .is_guarded = is_guarded,
    .dug_at = dug_at,
};
// clang-format on
