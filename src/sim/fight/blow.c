#include "sim/fight/blow.h"

#include "sim/ghosts/boss.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/named.h"
#include "sim/ghosts/spawn.h"
#include "sim/rules/score.h"
#include "sim/space/objects.h"

static void burst(const Sim *sim, Ghost *ghost, KillHow how, const Player *player) {
    const GhostBehaviour *behaviour = ghost_behaviour(ghost);
    emit_by(sim, player,
            (Event){EVENT_GHOST_KILLED, ghost->id, ghost->kind, ghost->at_m, .how = how});
    score_kill(sim, player, how, ghost->at_m);
    if (behaviour->destroyed) behaviour->destroyed(sim, ghost);
    if (ghost->part)
        named_defeat(sim, ghost);
    else
        spawn_replace(sim, ghost);
    object_sync_ghost(sim, ghost);
}

void ghost_destroy(const Sim *sim, Ghost *ghost, KillHow how, const Player *player) {
    if (!ghost_traits(ghost->kind)->boss) {
        burst(sim, ghost, how, player);
        return;
    }
    if (!boss_fall(sim, ghost, how, player)) return;
    // The crew goes with it, and leaves it the stage.
    for (Ghost *hand = sim->ghosts; hand < sim->ghosts + sim->world->slot_count; hand++)
        if (hand->id && !hand->part && !ghost_traits(hand->kind)->boss)
            burst(sim, hand, KILLED_BY_BEAM, NULL);
}

bool blow_reaches(const Sim *sim, const Ghost *ghost, Vec2 at_m, float radius_m) {
    return ghost->id && vec2_distance(ghost->at_m, at_m) <= radius_m && ghost_is_exposed(ghost) &&
           ghost->state != GHOST_SLAMMED && !ghost_keeps_habit(sim, ghost) &&
           space_line_is_clear(sim->space, at_m, ghost->at_m, BLOCKS_SIGHT);
}

bool blow_strike(const Sim *sim, Ghost *ghost, Vec2 from_m, Blow blow) {
    const GhostBehaviour *behaviour = ghost_behaviour(ghost);
    if (behaviour->struck && !behaviour->struck(sim, ghost, blow.how)) return false;
    emit_by(sim, blow.player, (Event){EVENT_GHOST_STRUCK, ghost->id, blow.how, ghost->at_m});
    ghost->health -= blow.beam_s / ghost_tuning(sim, ghost)->destroy_s;
    if (ghost->health <= 0) {
        ghost_destroy(sim, ghost, blow.how, blow.player);
        return true;
    }
    ghost->hurt = timer_for_s(blow.stagger_s + TUNING.ghosts.heal_delay_s);
    ghost->pace = 0;
    ghost->velocity_m_s = vec2_scale(vec2_normalize(vec2_sub(ghost->at_m, from_m)), blow.push_m_s);
    if (ghost->state != GHOST_HOOKED) ghost_stagger(sim, ghost, blow.stagger_s);
    return true;
}

int blow_strike_around(const Sim *sim, Vec2 at_m, float radius_m, Blow blow) {
    int count = 0;
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (blow_reaches(sim, &sim->ghosts[i], at_m, radius_m))
            count += blow_strike(sim, &sim->ghosts[i], at_m, blow);
    return count;
}
