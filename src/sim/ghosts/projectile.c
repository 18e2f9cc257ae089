#include "sim/ghosts/projectile.h"

#include "sim/ghosts/ghost.h"
#include "sim/player/health.h"

#define PROBE_STEP_M 0.25f

float projectile_throw(const Sim *sim, Ghost *thrower) {
    Vec2 heading = yaw_to_direction(thrower->yaw_rad);
    float range_m = 0;
    while (range_m < ghost_behaviour(thrower)->traits.throw_m) {
        Vec2 to_m = vec2_add_scaled(thrower->at_m, heading, range_m + PROBE_STEP_M);
        if (cell_blocks_sight(level_cell_at(sim->level, to_m)) ||
            !space_line_is_clear(sim->space, thrower->at_m, to_m, BLOCKS_SIGHT) ||
            !flow_has_room(sim->space, to_m))
            break;
        range_m += PROBE_STEP_M;
    }
    thrower->projectile = (Projectile){thrower->at_m, heading, range_m};
    return range_m;
}

void projectile_fly(const Sim *sim, Ghost *thrower, float speed_m_s, float strike_m) {
    Projectile *projectile = &thrower->projectile;
    if (projectile->left_m <= 0) return;
    float step_m = min_float(speed_m_s * TICK_S, projectile->left_m);
    projectile->at_m = vec2_add_scaled(projectile->at_m, projectile->heading, step_m);
    projectile->left_m -= step_m;
    Player *player = nearest_player(sim, projectile->at_m);
    if (vec2_distance(projectile->at_m, player->at_m) > strike_m ||
        !space_line_is_clear(sim->space, projectile->at_m, player->at_m, BLOCKS_SIGHT))
        return;
    projectile->left_m = 0;
    player_hit(sim, player, thrower);
}
