// Walking the route, and noticing when that gets nowhere.
#include "bot/brain.h"

enum { LOOKAHEAD_SPOTS = 10, PATIENCE_TICKS = TICKS_PER_S };

// After a second in one place it either is at a goal that gives nothing, or has cut a corner too
// finely. (Or it waits at a door, and neither remedy does harm.)
static void notice_standstill(Brain *brain, bool arrived) {
    Vec2 at_m = brain->player->at_m;
    bool means_to_stand = arrived && (brain->now->boss_fight || brain->task == TASK_FOLLOW_CAT);
    timer_tick(&brain->careful);
    if (timer_tick(&brain->patience) && !means_to_stand) {
        if (arrived) brain->notes[route_goal(&brain->route)] |= NO_USE;
        brain->careful = timer_started(2 * PATIENCE_TICKS);
        task_choose(brain);
    }
    if (timer_done(brain->patience) || vec2_distance(at_m, brain->progress_m) > 0.3f) {
        brain->patience = timer_started(PATIENCE_TICKS);
        brain->progress_m = at_m;
    }
}

// It keeps enough breath for a dodge. A person runs only to somewhere known and far off.
static bool cares_to_sprint(const Brain *brain, float left_m) {
    const PlayerSnapshot *player = brain->player;
    if (errands_are_hurried(brain)) return true;
    if (brain->task == TASK_CHASE) return player->stamina > 0.3f;
    if (brain->now->reading.signal > 0 || player->stamina <= (player->sprinting ? 0.45f : 0.95f))
        return false;
    return brain->traits.human ? left_m > 12 && brain->task != TASK_EXPLORE : left_m > 3;
}

// A person looks about while searching, turns before setting off, and creeps up on a signal.
static void walk_like_a_person(const Brain *brain, float left_m, Intent *intent) {
    bool seeking = brain->task == TASK_FOLLOW_CAT || (brain->now->boss_fight && !find_boss(brain));
    if (seeking && left_m < 0.3f) {
        intent->yaw_rad = brain->player->yaw_rad + 0.25f;
        return;
    }
    float ahead = trig_cos(intent->yaw_rad - brain->player->yaw_rad);
    float pace = clamp(0.4f + ahead, 0.3f, 1) * lerp(1, 0.5f, brain->now->reading.signal);
    intent->move = vec2_scale(intent->move, pace);
    int32_t glance_ticks = SECONDS_TO_TICKS(HUMAN.look.glance_s);
    float phase = (float)(brain->known->tick % glance_ticks) / (float)glance_ticks;
    if (brain->task == TASK_EXPLORE)
        intent->yaw_rad += HUMAN.look.glance_rad * trig_sin(TAU * phase);
}

void walk_route(Brain *brain, Intent *intent) {
    Vec2 at_m = brain->player->at_m, toward_m;
    int lookahead = timer_done(brain->careful) ? LOOKAHEAD_SPOTS : 1;
    if (!route_follow(&brain->route, at_m, lookahead, &toward_m)) {
        task_choose(brain);
        if (brain->task == TASK_NONE) return;
        route_follow(&brain->route, at_m, lookahead, &toward_m);
    }
    Vec2 offset_m = vec2_sub(toward_m, at_m);
    float left_m = vec2_distance(at_m, route_place(&brain->route, route_goal(&brain->route)));
    float speed = brain->route.next == 0 ? saturate(left_m / 0.3f) : lookahead > 1 ? 1 : 0.6f;
    intent->move = vec2_scale(vec2_normalize(offset_m), speed);
    if (vec2_length(offset_m) > 0.2f) intent->yaw_rad = direction_to_yaw(offset_m);
    if (lookahead > 1 && cares_to_sprint(brain, left_m)) intent->buttons |= BUTTON_SPRINT;
    if (brain->traits.human) walk_like_a_person(brain, left_m, intent);
    notice_standstill(brain, left_m < 0.1f);
}
