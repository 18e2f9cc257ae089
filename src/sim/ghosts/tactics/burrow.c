// The boss burrows. Found with the detector and dug up, it lies dazed; left alone, it erupts under
// the player. Where there are no tools or no sand, it duels.
#include "sim/fight/blow.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/tactics/tactic.h"
#include "sim/player/health.h"
#include "sim/space/objects.h"

#define SINK_S 1.2f
#define BURROW_MIN_M 3.5f // from the player
#define BURROW_MAX_M 6.5f //
#define PATIENCE_S 14.0f  // under the sand
#define ERUPT_S 1.3f
#define DAZED_S 3.0f
#define SHOVEL_S 2.0f // of beam, since the detector has had most of the battery
enum { BURROW_TRIES = 64 };

// Its `mode`. Its `mark_m` is where it burrows.
enum { MODE_PLAIN, MODE_ERUPTING };

// Open sand within the detector's range of the player, who can walk straight to it.
static bool choose_burrow(const Sim *sim, Ghost *boss, const Player *player) {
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
        boss->mark_m = spot_place(x, y);
        return true;
    }
    return false;
}

static bool try_to_sink(const Sim *sim, Ghost *boss) {
    Player *player = ghost_target(sim, boss);
    if (!has_tool(player, TOOL_SHOVEL) || !has_tool(player, TOOL_DETECTOR) ||
        !choose_burrow(sim, boss, player))
        return false;
    ghost_enter(boss, GHOST_SINKING, SINK_S);
    boss->velocity_m_s = (Vec2){0, 0};
    object_sync_ghost(sim, boss);
    emit(sim, EVENT_GHOST_BURROWED, boss->id, 0, boss->at_m);
    return true;
}

static void surface(const Sim *sim, Ghost *boss, const Player *player, Vec2 at_m, bool dug_up) {
    boss->yaw_rad = angle_wrap(player->yaw_rad + PI);
    boss->mode = dug_up ? MODE_PLAIN : MODE_ERUPTING;
    if (dug_up)
        ghost_enter(boss, GHOST_STAGGERED, DAZED_S);
    else
        ghost_enter(boss, GHOST_RISING, ERUPT_S * difficulty(sim)->windup);
    ghost_put(sim, boss, at_m);
    emit(sim, EVENT_GHOST_SURFACED, boss->id, dug_up, at_m);
}

void burrow_dug_at(const Sim *sim, Ghost *boss, const Player *digger, const Hole *hole) {
    // A player who has found it is given time to finish the hole.
    int32_t finish_ticks = SECONDS_TO_TICKS(HOLE_FULL_STROKES * TUNING.dig.stroke_s);
    boss->timer.left_ticks = max_int(boss->timer.left_ticks, finish_ticks);
    if (hole->strokes < HOLE_FULL_STROKES) return;
    surface(sim, boss, digger, hole->at_m, true);
    blow_strike(sim, boss, boss->at_m, (Blow){KILLED_BY_TRAP, digger, SHOVEL_S, DAZED_S});
}

// Its rising is the tell; the blow comes as it ends.
static void finish_rising(const Sim *sim, Ghost *boss) {
    Player *player = ghost_target(sim, boss);
    bool erupted = boss->mode == MODE_ERUPTING;
    boss->mode = MODE_PLAIN;
    if (erupted) {
        emit(sim, EVENT_GHOST_LUNGED, boss->id, 0, boss->at_m);
        if (vec2_distance(boss->at_m, player->at_m) < ERUPT_M) player_hit(sim, player, boss);
    }
    if (!erupted || !try_to_sink(sim, boss)) ghost_enter(boss, GHOST_HUNTING, 0);
}

static void begin(const Sim *sim, Ghost *boss) { try_to_sink(sim, boss); }

static bool act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    (void)wanted_m_s;
    if (boss_has_rallied(boss)) try_to_sink(sim, boss);
    if (!timer_done(boss->timer)) return false;
    switch (boss->state) {
    case GHOST_RISING: finish_rising(sim, boss); break;
    case GHOST_SINKING: ghost_enter(boss, GHOST_BURROWED, PATIENCE_S); break;
    case GHOST_BURROWED: surface(sim, boss, target.player, target.player->at_m, false); break;
    default: break;
    }
    return false;
}

const TacticRules BURROW_TACTIC = {.begin = begin, .act = act};
