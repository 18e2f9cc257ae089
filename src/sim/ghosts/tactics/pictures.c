// The boss puts the lamps out, flies into a picture and slips to another. Beam its tell; left
// alone, it bursts from the picture nearest the player. Meanwhile it topples any stacks that the
// hall has. With no picture it duels in the dark.
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/lair.h"
#include "sim/ghosts/tactics/tactic.h"

#define HALL_M 22.0f    // how far it goes for a picture
#define PATIENCE_S 9.0f // and how long it stays in it
#define WHIM_M 6.0f
#define TOPPLE_GAP_S 3.5f
#define RETREAT_M_S 7.0f
#define ARRIVED_M 0.5f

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

static bool try_to_retreat(const Sim *sim, Ghost *boss) {
    boss->lair = choose_picture(sim, boss->at_m, boss->at_m, 0);
    if (boss->lair) ghost_enter(boss, GHOST_FLEEING, 2 * HALL_M / RETREAT_M_S);
    return boss->lair != 0;
}

static Vec2 retreat(const Sim *sim, Ghost *boss) {
    Vec2 offset_m = vec2_sub(lair_mouth_m(sim->level, boss->lair), boss->at_m);
    if (vec2_length(offset_m) < ARRIVED_M) {
        lair_move_to(sim, boss, boss->lair);
        lair_slip_in(sim, boss);
    } else if (timer_done(boss->timer)) {
        boss->lair = 0;
        ghost_enter(boss, GHOST_HUNTING, 0);
    }
    return ghost_head(boss, vec2_normalize(offset_m), RETREAT_M_S);
}

static bool haunt_pictures(const Sim *sim, Ghost *boss, Target target) {
    Vec2 player_m = target.player->at_m;
    bool over = timer_done(boss->timer);
    if (over && (boss->state == GHOST_HIDING || boss->state == GHOST_LURKING)) {
        bool impatient = boss->state == GHOST_LURKING;
        int32_t next = choose_picture(sim, player_m, player_m, impatient ? 0 : WHIM_M);
        if (next) lair_move_to(sim, boss, next);
        if (impatient) {
            lair_stir(sim, boss);
            return true;
        }
    }
    return lair_act(sim, boss, target, PATIENCE_S);
}

static void begin(const Sim *sim, Ghost *boss) { try_to_retreat(sim, boss); }

static bool act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    if (boss->state == GHOST_LURKING && timer_done(boss->cooldown)) {
        boss->cooldown = timer_for_s(TOPPLE_GAP_S * difficulty(sim)->calm);
        heave_from_afar(sim, boss);
    }
    if (haunt_pictures(sim, boss, target)) return true;
    if (boss->state != GHOST_FLEEING) return boss_has_rallied(boss) && try_to_retreat(sim, boss);
    *wanted_m_s = retreat(sim, boss);
    return true;
}

const TacticRules PICTURES_TACTIC = {.dark = true, .begin = begin, .act = act};
