// The answers that are not simply the beam on a ghost: a fuse to light, a statue to keep in view,
// and something that keeps its distance to be followed.
#include "bot/brain.h"

#define FUSE_REACH_M 8.0f
#define FUSE_AIM_RAD 0.3f
#define STARE_M 3.0f        // the expert looks round only when it must,
#define UNEASY_STARE_M 5.0f // and a person as soon as they hear it close
#define FOLLOW_M 5.0f

static void face(const Brain *brain, Vec2 at_m, float rise_m, Intent *intent) {
    Vec2 offset_m = vec2_sub(at_m, brain->player->at_m);
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = trig_atan2(rise_m, max_float(vec2_length(offset_m), 1));
}

static bool light_fuse(const Brain *brain, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    if (player->locked_out || brain->traits.beam == BEAM_NEVER || brain->traits.plain) return false;
    for (uint32_t i = 0; i < brain->now->danger_count; i++) {
        const KnownDanger *danger = &brain->now->dangers[i];
        if (!danger->has_fuse || vec2_distance(danger->fuse_m, player->at_m) > FUSE_REACH_M)
            continue;
        *intent =
            (Intent){intent->move, .aiming = true, .buttons = intent->buttons & BUTTON_SPRINT};
        face(brain, danger->fuse_m, danger->fuse_rise_m, intent);
        if (fabsf(angle_wrap(intent->yaw_rad - player->yaw_rad)) < FUSE_AIM_RAD)
            intent->buttons |= BUTTON_BEAM;
        return true;
    }
    return false;
}

// In the middle of a fight, only one that is about to strike is worth turning for.
static bool calls_for_a_stare(const Brain *brain, const KnownGhost *ghost) {
    if (!ghost->traits->freezes || !ghost->guarded || ghost->at_habit) return false;
    if (ghost->state == GHOST_WINDING_UP) return true;
    return !brain->target_id && ghost->in_the_open &&
           (ghost->state == GHOST_HELD || ghost->state == GHOST_HUNTING) &&
           vec2_distance(ghost->at_m, brain->player->at_m) <
               (brain->traits.human ? UNEASY_STARE_M : STARE_M);
}

// It goes on its way backwards; with nowhere to go, it makes room to work in.
static bool stare(const Brain *brain, Intent *intent) {
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        if (!calls_for_a_stare(brain, ghost)) continue;
        bool walking = vec2_length(intent->move) > 0.1f;
        *intent = (Intent){walking ? intent->move : evasion_retreat(brain, ghost->at_m),
                           .buttons = intent->buttons & BUTTON_SPRINT};
        face(brain, ghost->at_m, 0, intent);
        return true;
    }
    return false;
}

bool answers_react(const Brain *brain, Intent *intent) {
    if (brain->player->hooked && intent->buttons & BUTTON_USE) return false; // the slam comes first
    // It keeps a boss in its eye even while the beam can do nothing to it.
    const KnownGhost *boss = find_boss(brain);
    bool idle = !brain->target_id || (boss && boss->id == brain->target_id && boss->guarded);
    return stare(brain, intent) || (idle && light_fuse(brain, intent));
}

void answers_follow(const Brain *brain, const KnownGhost *target, Intent *intent) {
    Vec2 offset_m = vec2_sub(target->at_m, brain->player->at_m);
    if ((target->traits->snuffs || target->traits->lobs) && target->state != GHOST_HOOKED &&
        vec2_length(offset_m) > FOLLOW_M)
        intent->move = vec2_normalize(offset_m);
}
