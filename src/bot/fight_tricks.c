// Pulling and slamming a hooked ghost, and springing a trap that happens to be at hand.
#include "bot/brain.h"
#include "sim/fight/hazard_queries.h"
#include "sim/ghost_queries.h"

#define IN_LINE_M 1.2f // aside from the way that a cart would go

static void face(const Brain *brain, Vec2 at_m, Intent *intent) {
    intent->yaw_rad = direction_to_yaw(vec2_sub(at_m, brain->player->at_m));
}

void tricks_struggle(Brain *brain, const KnownGhost *hooked, Intent *intent) {
    Struggle *struggle = &brain->struggle;
    if (struggle->ghost_id != hooked->id) {
        float whim = brain->traits.human ? rng_unit(&brain->rng) : 1;
        struggle->ghost_id = hooked->id;
        struggle->holds = whim < HUMAN.struggle.holds_share;
        struggle->pulls_straight =
            whim < HUMAN.struggle.holds_share + HUMAN.struggle.straight_share;
    }
    intent->move = (Vec2){0, 0};
    if (brain->traits.plain || struggle->holds) return;
    intent->move = struggle->pulls_straight ? evasion_retreat(brain, hooked->at_m)
                                            : vec2_scale(yaw_to_direction(hooked->yaw_rad), -1);
    if (brain->player->act.kind == ACT_SLAM) intent->buttons |= BUTTON_USE;
}

static bool would_catch(const Brain *brain, const KnownTrap *trap, const KnownGhost *ghost) {
    Vec2 from_m = trap->at_m, heading = yaw_to_direction(trap->yaw_rad);
    switch (trap->use) {
    case USE_ROLL:
        heading = vec2_normalize(vec2_sub(from_m, brain->player->at_m));
        return is_in_strip(ghost->at_m, from_m, vec2_add_scaled(from_m, heading, ROLL_RANGE_M),
                           IN_LINE_M + 0.3f * vec2_distance(from_m, ghost->at_m));
    case USE_DROP:
        return vec2_distance(from_m, ghost->at_m) < DROP_STRIKE_M && ghost->state != GHOST_HUNTING;
    case USE_CURTAIN:
        return ghost_is_menacing(ghost) &&
               is_in_strip(ghost->at_m, from_m, vec2_add_scaled(from_m, heading, MOONLIGHT_RANGE_M),
                           MOONLIGHT_HALF_WIDTH_M);
    default: return ghost_is_menacing(ghost);
    }
}

static const KnownTrap *choose_trap(const Brain *brain, const KnownGhost *target) {
    for (uint32_t i = 0; i < brain->now->trap_count; i++)
        if (would_catch(brain, &brain->now->traps[i], target)) return &brain->now->traps[i];
    return NULL;
}

bool tricks_spring_trap(Brain *brain, const KnownGhost *target, Intent *intent) {
    const KnownTrap *trap =
        brain->traits.plain || brain->player->hooked || !ghost_state_is_exposed(target->state)
            ? NULL
            : choose_trap(brain, target);
    // It gives each ghost one short try, so that a trap which will not answer cannot hold it.
    if (trap && brain->struggle.lured_id != target->id) {
        brain->struggle.lured_id = target->id;
        brain->struggle.trying = timer_started(TICKS_PER_S * 3 / 4);
    }
    timer_tick(&brain->struggle.trying);
    if (!trap || timer_done(brain->struggle.trying)) return false;

    *intent = (Intent){.yaw_rad = brain->player->yaw_rad};
    face(brain, trap->at_m, intent);
    if (trap->use == USE_DROP) {
        intent->pitch_rad =
            trig_atan2(trap->rise_m, vec2_distance(trap->at_m, brain->player->at_m));
        if (brain->traits.beam != BEAM_NEVER) intent->buttons |= BUTTON_BEAM;
    } else if (brain->player->act.kind == ACT_PROP &&
               brain->player->act.index == (int32_t)trap->prop) {
        if (trap->use == USE_ROLL) face(brain, target->at_m, intent);
        intent->buttons |= BUTTON_USE;
    }
    return true;
}
