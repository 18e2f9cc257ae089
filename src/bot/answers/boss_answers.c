// The answers to a boss's tactics that are not simply the beam on it. The HUD names each, and marks
// the stack to shove.
#include "bot/brain.h"

#define HEAVE_SHARE_PER_M 0.075f // of a heave, that it takes to run a metre
#define SHOVE_BY_SHARE 0.9f
#define LIT_LAMP_WORTH_M 6.0f
#define KINDLE_FROM_M 3.0f
#define BEHIND_LAMP_M 1.2f
#define KINDLE_CHARGE 0.6f // for the lamp, and then for the boss
#define WATCH_PITCH_RAD 0.12f
#define ON_LAMP_RAD 0.3f

static void run_to(const Brain *brain, Vec2 goal_m, Intent *intent) {
    Vec2 offset_m = vec2_sub(goal_m, brain->player->at_m);
    intent->move = vec2_scale(vec2_normalize(offset_m), saturate(vec2_length(offset_m) / 0.4f));
    if (vec2_length(offset_m) > 1.5f && brain->player->stamina > 0.25f)
        intent->buttons |= BUTTON_SPRINT;
}

static bool is_being_set_upon(const Brain *brain) {
    for (const KnownGhost *ghost = brain->now->ghosts;
         ghost < brain->now->ghosts + brain->now->ghost_count; ghost++)
        if (ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_LUNGING) return true;
    return false;
}

static bool shove_back(const Brain *brain, Intent *intent) {
    StackChance chance = brain->now->chance;
    const PlayerSnapshot *player = brain->player;
    if (!chance.prop || brain->traits.plain) return false;
    // A person has eyes only for the stack.
    if (!brain->traits.human && is_being_set_upon(brain)) return false;
    if (chance.progress + HEAVE_SHARE_PER_M * vec2_distance(chance.stand_m, player->at_m) >
        SHOVE_BY_SHARE)
        return false;
    *intent = (Intent){.yaw_rad = direction_to_yaw(chance.way)};
    run_to(brain, chance.stand_m, intent);
    if (player->act.kind == ACT_PROP && player->act.index == chance.prop - 1)
        intent->buttons |= BUTTON_USE;
    return true;
}

static const KnownFixture *choose_lamp(const Brain *brain) {
    const KnownFixture *chosen = NULL;
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < brain->known->fixture_count; i++) {
        const KnownFixture *lamp = &brain->known->fixtures[i];
        float cost_m = vec2_distance(lamp->footprint.centre_m, brain->player->at_m) -
                       (lamp->on ? LIT_LAMP_WORTH_M : 0);
        if (!lamp->pools || cost_m >= least_m) continue;
        least_m = cost_m;
        chosen = lamp;
    }
    return chosen;
}

// It keeps the lamp between itself and the boss.
static bool lure_to_lamp(const Brain *brain, const KnownGhost *boss, Intent *intent) {
    const PlayerSnapshot *player = brain->player;
    const KnownFixture *lamp = choose_lamp(brain);
    if (!lamp || brain->traits.beam == BEAM_NEVER) return false;
    Vec2 lamp_m = lamp->footprint.centre_m, offset_m = vec2_sub(lamp_m, player->at_m);
    float distance_m = vec2_length(offset_m);
    bool can_kindle = !player->locked_out && (player->kindling || player->battery >= KINDLE_CHARGE);
    bool watches_boss = distance_m < KINDLE_FROM_M && (player->in_lamplight || !can_kindle);
    *intent = (Intent){
        .yaw_rad = direction_to_yaw(watches_boss ? vec2_sub(boss->at_m, player->at_m) : offset_m)};
    Vec2 behind = vec2_normalize(vec2_sub(lamp_m, boss->at_m));
    if (watches_boss || distance_m > KINDLE_FROM_M)
        run_to(brain, vec2_add_scaled(lamp_m, behind, BEHIND_LAMP_M), intent);
    if (watches_boss || distance_m > KINDLE_FROM_M + !lamp->on) return true;
    intent->pitch_rad = trig_atan2(lamp->height_m - brain->known->eye_m, distance_m);
    if (can_kindle && fabsf(angle_wrap(intent->yaw_rad - player->yaw_rad)) < ON_LAMP_RAD)
        intent->buttons |= BUTTON_BEAM;
    return true;
}

bool boss_answers_react(const Brain *brain, const KnownGhost *target, bool dodging,
                        Intent *intent) {
    if (brain->player->hooked) return false;
    if (shove_back(brain, intent)) return true;
    const KnownGhost *boss = find_boss(brain);
    if (boss && boss->state == GHOST_BEATEN) {
        Vec2 offset_m = vec2_sub(boss->at_m, brain->player->at_m);
        *intent = (Intent){.yaw_rad = direction_to_yaw(offset_m), .pitch_rad = WATCH_PITCH_RAD};
        return true;
    }
    if (!boss || !boss->guarded || dodging || (target && target != boss)) return false;
    return brain->now->tactic == TACTIC_LAMPS && lure_to_lamp(brain, boss, intent);
}
