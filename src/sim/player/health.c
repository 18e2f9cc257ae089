#include "sim/player/health.h"

#include "sim/ghosts/boss.h"
#include "sim/ghosts/director.h"

void player_hit(const Sim *sim, Player *player, const Ghost *by) {
    World *world = sim->world;
    if (!timer_done(player->grace) || world->outcome != OUTCOME_PLAYING || boss_truce_holds(sim))
        return;
    player->grace = timer_for_s(TUNING.player.grace_s);
    player->velocity_m_s = vec2_scale(yaw_to_direction(by->yaw_rad), TUNING.player.knockback_m_s);
    player->hit_by = by->id;
    director_note_a_hit(sim);
    emit(sim, EVENT_PLAYER_HIT, by->id, --player->health, by->at_m);
    if (player->health > 0) return;
    world->outcome = OUTCOME_DIED;
    emit_at_player(sim, player, EVENT_PLAYER_DIED, 0);
}
