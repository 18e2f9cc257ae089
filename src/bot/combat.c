// Which ghost to face, and whether to beam it, wait for its opening or run.
#include "bot/brain.h"

#define ENGAGE_M 7.5f
#define CLOSE_M 3.0f
#define AWAIT_M 4.5f // a guarded ghost this near will soon attack, and so open its guard
#define ON_TARGET_RAD 0.35f
#define HOLD_ON_RAD 1.0f    // a person does not let go of the button for each slip of the aim
#define ENOUGH_BATTERY 0.4f // as a person judges it

static float distance_to_m(const Brain *brain, const KnownGhost *ghost) {
    return vec2_distance(brain->player->at_m, ghost->at_m);
}

static bool is_in_lair(const KnownGhost *ghost) {
    return ghost->state == GHOST_LURKING || ghost->state == GHOST_STIRRING;
}

// Is there charge enough for beaming this ghost to be worth it?
static bool can_afford(const Brain *brain, const KnownGhost *ghost) {
    const PlayerSnapshot *player = brain->player;
    if (player->locked_out || brain->traits.beam == BEAM_NEVER) return false;
    // A person does no sums: once begun, they hold on until the ghost or the battery is gone.
    if (brain->traits.human)
        return player->beaming || ghost->id == brain->target_id ||
               player->battery >= ENOUGH_BATTERY || distance_to_m(brain, ghost) < CLOSE_M;
    float seconds =
        player->battery * TUNING.flashlight.beam_s * player_fitted(player, STAT_BATTERY_LIFE);
    if (ghost->in_beam || ghost->state == GHOST_HOOKED) return seconds > 0.02f;
    if (ghost->traits->guards)
        return seconds > (ghost->state == GHOST_HUNTING && !ghost->guarded ? 2.5f : 0.8f);
    if (ghost->stealing) return seconds > 0.8f;
    float destroy_s = ghost->traits->tuning.destroy_s / player_fitted(player, STAT_BEAM_POWER);
    return seconds > ghost->health * destroy_s + 0.1f;
}

static float engage_within_m(const Brain *brain, const KnownGhost *ghost) {
    if (ghost->at_habit || ghost->state == GHOST_SINKING || ghost->state == GHOST_BURROWED)
        return 0;
    if (ghost->state == GHOST_SLAMMED || ghost->state == GHOST_BEATEN) return 0;
    if (ghost->guarded) {
        if (ghost->traits->boss) return ghost->state == GHOST_HIDING ? 0 : ENGAGE_M;
        return ghost->traits->guards && ghost->state != GHOST_WANDERING ? AWAIT_M : 0;
    }
    float reach = player_fitted(brain->player, STAT_BEAM_REACH);
    if (ghost->in_beam || ghost->stealing) return TUNING.flashlight.reach_m * reach - 0.1f;
    if (ghost->state == GHOST_FLEEING && ghost->id != brain->target_id) return 0;
    // A person cannot tell that a ghost in plain view has yet to notice them.
    bool harmless = ghost->state == GHOST_WANDERING && !(brain->traits.human && ghost->seen);
    if (ghost->id == brain->target_id && brain->traits.human) return ENGAGE_M + 1;
    // Only a steady hand makes use of a longer beam.
    return harmless ? TUNING.ghosts.notice_m / 2 : ENGAGE_M * (brain->traits.human ? 1 : reach);
}

// The ghost most in need of attention, or NULL.
static const KnownGhost *choose_target(const Brain *brain) {
    const KnownGhost *target = NULL;
    float best = FLT_MAX;
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        const KnownGhost *ghost = &brain->now->ghosts[i];
        float rank = distance_to_m(brain, ghost);
        if (!ghost->in_the_open || rank >= engage_within_m(brain, ghost)) continue;
        if (ghost->in_beam || ghost->id == brain->target_id) rank -= 3;
        if (ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_STIRRING) rank -= 4;
        if ((int32_t)ghost->id == brain->player->hooked) rank -= 6;
        if (ghost->guarded) rank += brain->traits.human ? 4 : 20;
        if (ghost->state == GHOST_LURKING) rank += 4;
        if (rank >= best) continue;
        best = rank;
        target = ghost;
    }
    return target;
}

// True once it points near enough for the beam to tell.
static bool aim(const Brain *brain, const KnownGhost *ghost, Intent *intent) {
    Vec2 offset_m = vec2_sub(ghost->at_m, brain->player->at_m);
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = trig_atan2(ghost->rise_m, max_float(vec2_length(offset_m), 1));
    intent->aiming = true;
    float off_rad = fabsf(angle_wrap(intent->yaw_rad - brain->player->yaw_rad));
    if (brain->traits.human && brain->player->beaming) return off_rad < HOLD_ON_RAD;
    return off_rad < ON_TARGET_RAD && (ghost->seen || vec2_length(offset_m) < CLOSE_M);
}

static void fight(Brain *brain, const KnownGhost *target, Intent *intent) {
    if (aim(brain, target, intent) && !target->guarded) intent->buttons |= BUTTON_BEAM;
    answers_follow(brain, target, intent);
    if (target->state == GHOST_HOOKED) tricks_struggle(brain, target, intent);
    // People give ground to what comes at them.
    if (brain->traits.human && ghost_is_menacing(target) && !target->guarded &&
        distance_to_m(brain, target) < CLOSE_M + 1)
        intent->move = evasion_retreat(brain, target->at_m);
}

// A dodge that was begun for a ghost that is now on the line is no reason to let it go.
static bool is_threatened(const Brain *brain) {
    for (uint32_t i = 0; i < brain->now->ghost_count; i++) {
        GhostState state = brain->now->ghosts[i].state;
        if (state == GHOST_WINDING_UP || state == GHOST_LUNGING || state == GHOST_CASTING ||
            state == GHOST_RISING)
            return true;
    }
    return brain->now->danger_count > 0;
}

bool combat_react(Brain *brain, Intent *intent) {
    const KnownGhost *target = choose_target(brain);
    // The expert trusts its dodge, and lets nothing keep it from a way that is closing.
    if (!brain->traits.human && errands_are_hurried(brain) && brain->task != TASK_WAIT &&
        !errand_is_a_fight(brain))
        target = NULL;
    bool affordable = target && can_afford(brain, target);
    brain->target_id = affordable ? target->id : 0;
    if (target && !affordable && !is_in_lair(target) && brain->traits.beam != BEAM_NEVER)
        intent->buttons |= BUTTON_BATTERY;

    Vec2 way;
    bool dodging = evasion_dodge(brain, &way) && (!brain->player->hooked || is_threatened(brain));
    if (boss_answers_react(brain, target, dodging, intent)) return true;
    if (target && !dodging && tricks_spring_trap(brain, target, intent)) return true;
    if (!affordable && !dodging) {
        bool braced = evasion_brace(brain, intent);
        evasion_run(brain, intent);
        if (target && target->traits->boss) aim(brain, target, intent);
        return braced;
    }
    // It keeps after what is stealing as it beams.
    Vec2 move =
        affordable && target->stealing && brain->task == TASK_CHASE ? intent->move : (Vec2){0, 0};
    *intent = (Intent){move, brain->player->yaw_rad, .buttons = intent->buttons & BUTTON_BATTERY};
    if (affordable) fight(brain, target, intent);
    if (dodging) {
        // The line would hold it back, so it lets go, unless the slam is there to be had.
        if (brain->player->hooked && !(intent->buttons & BUTTON_USE))
            intent->buttons &= (uint8_t)~BUTTON_BEAM;
        intent->move = way;
        intent->buttons |= BUTTON_SPRINT;
    }
    return true;
}
