// Beaming and dodging.
#include "bot/mind.h"

#define ENGAGE_M 7.5f
#define DODGE_M 2.2f
enum { DODGE_DIRECTIONS = 12 };

static const GhostTuning *tuning_of(const GhostSnapshot *ghost) {
    return ghost->kind == GHOST_CAPTAIN ? &TUNING.captain : &TUNING.deckhand;
}

// Is there charge enough for beaming this ghost to be worth it?
static bool can_afford(const PlayerSnapshot *player, const GhostSnapshot *ghost) {
    float seconds = player->battery * TUNING.flashlight.beam_s;
    if (player->locked_out) return false;
    if (ghost->in_beam) return seconds > 0.05f;
    if (ghost->kind == GHOST_CAPTAIN)
        return seconds > (ghost->state == GHOST_HUNTING ? 2.5f : 0.8f);
    return seconds > ghost->health * tuning_of(ghost)->destroy_s + 0.1f;
}

// The ghost most in need of the beam, or NULL.
static const GhostSnapshot *choose_target(const Bot *bot) {
    const PlayerSnapshot *player = &bot->now->player;
    const GhostSnapshot *target = NULL;
    float best = FLT_MAX;
    for (uint32_t i = 0; i < bot->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &bot->now->ghosts[i];
        float distance_m = vec2_distance(player->at_m, ghost->at_m);
        float within_m = ghost->state == GHOST_WANDERING ? TUNING.ghosts.notice_m / 2 : ENGAGE_M;
        if (ghost->in_beam) within_m = TUNING.flashlight.reach_m;
        float rank =
            distance_m - (ghost->in_beam ? 3 : 0) - (ghost->state == GHOST_WINDING_UP ? 4 : 0);
        if (ghost->guarded || distance_m > within_m || rank >= best ||
            !space_line_is_clear(&bot->space, player->at_m, ghost->at_m, BLOCKS_SIGHT))
            continue;
        best = rank;
        target = ghost;
    }
    return target;
}

// The ground that a ghost is about to strike, if it is.
static bool find_blow(const Bot *bot, const GhostSnapshot *ghost, Segment *blow_m) {
    float length_m = tuning_of(ghost)->lunge_m_s * tuning_of(ghost)->lunge_s;
    if (ghost->state == GHOST_RISING && ghost->kind == GHOST_CAPTAIN &&
        bot->now->captain_phase == 2)
        length_m = 0;
    else if (ghost->state == GHOST_LUNGING)
        length_m *= 1 - ghost->progress;
    else if (ghost->state != GHOST_WINDING_UP || ghost->progress < TUNING.ghosts.commit - 0.1f)
        return false;
    *blow_m = (Segment){ghost->at_m,
                        vec2_add_scaled(ghost->at_m, yaw_to_direction(ghost->yaw_rad), length_m)};
    return true;
}

static float distance_from_blows_m(const Bot *bot, Vec2 at_m) {
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < bot->now->ghost_count; i++) {
        Segment blow_m;
        if (find_blow(bot, &bot->now->ghosts[i], &blow_m))
            least_m = min_float(least_m, vec2_distance(at_m, segment_nearest(blow_m, at_m)));
    }
    return least_m;
}

// Tries a short dash in each direction, and takes the one that gets farthest from every blow.
static Vec2 choose_dodge(const Bot *bot) {
    const PlayerSnapshot *player = &bot->now->player;
    Obstacles obstacles;
    space_fixed_obstacles(&bot->space, box2_around(player->at_m, (Vec2){DODGE_M + 1, DODGE_M + 1}),
                          BLOCKS_BODY, &obstacles);
    Vec2 chosen = {0, 0};
    float best = -FLT_MAX;
    for (int i = 0; i < DODGE_DIRECTIONS; i++) {
        Vec2 way = yaw_to_direction(TAU * (float)i / DODGE_DIRECTIONS);
        Vec2 half_m = vec2_scale(way, DODGE_M / 2);
        Vec2 middle_m = obstacles_slide(&obstacles, player->at_m, half_m, TUNING.player.radius_m);
        Vec2 end_m = obstacles_slide(&obstacles, middle_m, half_m, TUNING.player.radius_m);
        float worth = distance_from_blows_m(bot, middle_m) + distance_from_blows_m(bot, end_m) +
                      0.1f * vec2_dot(way, player->velocity_m_s);
        if (worth <= best) continue;
        best = worth;
        chosen = way;
    }
    return chosen;
}

// True once it points near enough for the beam to tell.
static bool aim(const Bot *bot, const GhostSnapshot *ghost, Intent *intent) {
    const PlayerSnapshot *player = &bot->now->player;
    Vec2 offset_m = vec2_sub(ghost->at_m, player->at_m);
    float floor_m = level_afloat_m(bot->level, ghost->at_m, bot->now->sea_level_m);
    float rise_m = floor_m - level_ground_m(bot->level, player->at_m) - 0.3f;
    intent->yaw_rad = direction_to_yaw(offset_m);
    intent->pitch_rad = trig_atan2(rise_m, vec2_length(offset_m));
    return fabsf(angle_wrap(intent->yaw_rad - player->yaw_rad)) < 0.35f;
}

bool combat_react(Bot *bot, Intent *intent) {
    const PlayerSnapshot *player = &bot->now->player;
    const GhostSnapshot *target = choose_target(bot), *captain = find_captain(bot->now);
    bool affordable = target && can_afford(player, target);
    bool dodging = distance_from_blows_m(bot, player->at_m) < TUNING.fight.erupt_m + 0.3f;
    if (target && !affordable) intent->buttons |= BUTTON_BATTERY;
    if (!affordable && !dodging) {
        if (captain && captain->state != GHOST_BURROWED) aim(bot, captain, intent);
        return false;
    }
    *intent = (Intent){.yaw_rad = player->yaw_rad, .buttons = intent->buttons & BUTTON_BATTERY};
    if (affordable && aim(bot, target, intent)) intent->buttons |= BUTTON_BEAM;
    if (dodging) {
        intent->move = choose_dodge(bot);
        intent->buttons |= BUTTON_SPRINT;
    }
    return true;
}
