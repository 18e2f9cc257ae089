// Walking the route, and noticing when that gets nowhere.
#include "bot/mind.h"

enum { LOOKAHEAD_SPOTS = 10, PATIENCE_TICKS = TICKS_PER_S };

// After a second in one place it either is at a goal that gives nothing, or has cut a corner too
// finely. (Or it waits at a door, and neither remedy does harm.)
static void notice_standstill(Mind *mind, bool arrived) {
    Vec2 at_m = mind->player->at_m;
    bool means_to_stand = arrived && (mind->now->boss_fight || mind->errand == ERRAND_FOLLOW_CAT);
    timer_tick(&mind->careful);
    if (timer_tick(&mind->patience) && !means_to_stand) {
        if (arrived) mind->notes[route_goal(&mind->route)] |= NO_USE;
        mind->careful = timer_started(2 * PATIENCE_TICKS);
        errand_choose(mind);
    }
    if (timer_done(mind->patience) || vec2_distance(at_m, mind->progress_m) > 0.3f) {
        mind->patience = timer_started(PATIENCE_TICKS);
        mind->progress_m = at_m;
    }
}

// It keeps enough breath for a dodge. A person runs only to somewhere known and far off.
static bool cares_to_sprint(const Mind *mind, float left_m) {
    const PlayerSnapshot *player = mind->player;
    if (mind->errand == ERRAND_CHASE) return player->stamina > 0.3f;
    if (mind->now->reading.signal > 0 || player->stamina <= (player->sprinting ? 0.45f : 0.95f))
        return false;
    return mind->traits.human ? left_m > 12 && mind->errand != ERRAND_EXPLORE : left_m > 3;
}

// A person looks about while searching, turns before setting off, and creeps up on a signal.
static void walk_like_a_person(const Mind *mind, float left_m, Intent *intent) {
    bool seeking = mind->errand == ERRAND_FOLLOW_CAT || (mind->now->boss_fight && !find_boss(mind));
    if (seeking && left_m < 0.3f) {
        intent->yaw_rad = mind->player->yaw_rad + 0.25f;
        return;
    }
    float ahead = trig_cos(intent->yaw_rad - mind->player->yaw_rad);
    float pace = clamp(0.4f + ahead, 0.3f, 1) * lerp(1, 0.5f, mind->now->reading.signal);
    intent->move = vec2_scale(intent->move, pace);
    int32_t glance_ticks = SECONDS_TO_TICKS(HUMAN.look.glance_s);
    float phase = (float)(mind->known->tick % glance_ticks) / (float)glance_ticks;
    if (mind->errand == ERRAND_EXPLORE)
        intent->yaw_rad += HUMAN.look.glance_rad * trig_sin(TAU * phase);
}

void walk_route(Mind *mind, Intent *intent) {
    Vec2 at_m = mind->player->at_m, toward_m;
    int lookahead = timer_done(mind->careful) ? LOOKAHEAD_SPOTS : 1;
    if (!route_follow(&mind->route, at_m, lookahead, &toward_m)) {
        errand_choose(mind);
        if (mind->errand == ERRAND_NONE) return;
        route_follow(&mind->route, at_m, lookahead, &toward_m);
    }
    Vec2 offset_m = vec2_sub(toward_m, at_m);
    float left_m = vec2_distance(at_m, route_place(&mind->route, route_goal(&mind->route)));
    float speed = mind->route.next == 0 ? saturate(left_m / 0.3f) : lookahead > 1 ? 1 : 0.6f;
    intent->move = vec2_scale(vec2_normalize(offset_m), speed);
    if (vec2_length(offset_m) > 0.2f) intent->yaw_rad = direction_to_yaw(offset_m);
    if (lookahead > 1 && cares_to_sprint(mind, left_m)) intent->buttons |= BUTTON_SPRINT;
    if (mind->traits.human) walk_like_a_person(mind, left_m, intent);
    notice_standstill(mind, left_m < 0.1f);
}
