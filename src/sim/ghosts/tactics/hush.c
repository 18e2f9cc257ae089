// The boss hushes every lamp, and the beam hurts it only in lamplight. Light one and draw it there;
// it soon blows that one out again. A beam off a mirror hurts it anywhere.
#include "level/phases.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/tactics/tactic.h"
#include "sim/light/lamplight.h"
#include "sim/light/lamps.h"

#define BEAR_S 2.0f // of lamplight
#define INHALE_S 1.0f
#define BREATH_M 6.0f

// Its `mode` counts its ticks in lamplight.

static void blow_out_lamps(const Sim *sim, const Ghost *boss, float within_m) {
    for (uint32_t i = 0; i < sim->lamp_map->count; i++) {
        const MappedLamp *lamp = &sim->lamp_map->lamps[i];
        if (vec2_distance(lamp->at_m, boss->at_m) > within_m || !lamp_shines(sim, lamp->prop) ||
            !lamp_can_be_hushed(sim->level, lamp->prop))
            continue;
        if (boss->state == GHOST_SNATCHING)
            emit(sim, EVENT_GHOST_BLEW, boss->id, lamp->prop, boss->at_m);
        lamp_snuff(sim, lamp->prop);
    }
}

static void begin(const Sim *sim, Ghost *boss) { blow_out_lamps(sim, boss, FLT_MAX); }

static bool act(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    (void)target, (void)wanted_m_s;
    if (boss->state == GHOST_SNATCHING) {
        if (!timer_done(boss->timer)) return true;
        blow_out_lamps(sim, boss, BREATH_M);
        boss->mode = 0;
        ghost_enter(boss, GHOST_HUNTING, 0);
        return true;
    }
    bool lit = lamplight_at(sim, boss->at_m);
    boss->mode += lit;
    if (!lit || boss->mode < SECONDS_TO_TICKS(BEAR_S) ||
        (boss->state != GHOST_HUNTING && !boss_has_rallied(boss)))
        return false;
    ghost_enter(boss, GHOST_SNATCHING, INHALE_S * difficulty(sim)->windup);
    return true;
}

static bool is_guarded(const Sim *sim, const Ghost *boss) {
    return boss->state != GHOST_STAGGERED && boss->state != GHOST_SNATCHING &&
           !lamplight_at(sim, boss->at_m);
}

const TacticRules LAMPS_TACTIC = {
    .ends_on_line = true, .begin = begin, .act = act, .is_guarded = is_guarded};
