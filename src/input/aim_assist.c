#include "input/aim_assist.h"

#define REACH_M 9.0f // the beam's
#define CONE_RAD (20 * RAD_PER_DEG)
#define CHEST_HEIGHT_M 1.3f
#define SETTLING_S 0.18f
#define MAX_TURN_RAD_PER_S 0.9f
#define SIGHT_STEP_M 0.25f

// A pull toward what cannot be seen would give it away.
static bool can_be_seen(const Level *level, Vec2 from_m, const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_BURROWED || ghost->state == GHOST_LURKING) return false;
    int steps = (int)(vec2_distance(from_m, ghost->at_m) / SIGHT_STEP_M);
    for (int i = 1; i <= steps; i++) {
        Vec2 at_m = vec2_lerp(from_m, ghost->at_m, (float)i / (float)steps);
        if (cell_blocks_sight(level_cell_at(level, at_m))) return false;
    }
    return true;
}

Vec2 aim_assist_turn_rad(const Level *level, const Snapshot *now, float yaw_rad, float pitch_rad,
                         float elapsed_s) {
    const PlayerSnapshot *player = snapshot_player(now);
    float eye_m = level_footing_m(level, player->at_m, now->sea_level_m) + EYE_HEIGHT_M,
          least_rad = CONE_RAD;
    Vec2 error_rad = {0, 0};
    for (uint32_t i = 0; i < now->ghost_count && player->beaming; i++) {
        const GhostSnapshot *ghost = &now->ghosts[i];
        Vec2 offset_m = vec2_sub(ghost->at_m, player->at_m);
        float chest_m = level_afloat_m(level, ghost->at_m, now->sea_level_m) + CHEST_HEIGHT_M;
        Vec2 off_rad = {angle_wrap(direction_to_yaw(offset_m) - yaw_rad),
                        trig_atan2(chest_m - eye_m, vec2_length(offset_m)) - pitch_rad};
        if (vec2_length(offset_m) > REACH_M || vec2_length(off_rad) >= least_rad ||
            !can_be_seen(level, player->at_m, ghost))
            continue;
        least_rad = vec2_length(off_rad);
        error_rad = off_rad;
    }
    float turn_rad = min_float(vec2_length(error_rad) * (1 - expf(-elapsed_s / SETTLING_S)),
                               MAX_TURN_RAD_PER_S * elapsed_s);
    return vec2_scale(vec2_normalize(error_rad), turn_rad);
}
