// The figurehead: it moves only while no light is on it, and a player's look carries the
// flashlight with it. The beam cannot hurt it; lamplight splits it, and so does a trap or a hole.
// Where there is none of those it can be waited out: after one blow, or a spell of trying, it
// sleeps where it stands. Its `mode` counts the ticks of that spell.
#include "sim/fight/blow.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/light/lamplight.h"
#include "sim/space/objects.h"

#define WATCHED_M 20.0f
#define WATCHED_SPREAD 1.15f // as wide as the screen, so that it is never seen to move
#define LINGER_S 0.2f        // after the light has gone
#define FRIGHT_M 5.0f
#define SPLIT_S 4.0f // of lamplight
#define SLEEP_S 30.0f
enum { STALKING_TICKS = 20 * TICKS_PER_S };

static bool is_watched(const Sim *sim, const Ghost *ghost) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        const Player *player = &sim->world->players[i];
        Vec2 offset_m = vec2_sub(ghost->at_m, player->at_m),
             look = yaw_to_direction(player->yaw_rad);
        float ahead_m = vec2_dot(offset_m, look), aside_m = fabsf(vec2_cross(look, offset_m));
        if (ahead_m > 0 && ahead_m < WATCHED_M &&
            aside_m < TUNING.ghosts.radius_m + WATCHED_SPREAD * ahead_m &&
            space_line_is_clear(sim->space, player->at_m, ghost->at_m, BLOCKS_SIGHT))
            return true;
    }
    return false;
}

// One that has strayed under a lamp far from anyone is nobody's catch.
static void split(const Sim *sim, Ghost *ghost, Target target) {
    if (ghost->health == 1 && ghost->sees_player) ghost_report(sim, EVENT_GHOST_HURT, ghost);
    ghost->health -= TICK_S / SPLIT_S;
    if (ghost->health > 0) return;
    if (ghost->noticed || ghost->sees_player) {
        ghost_destroy(sim, ghost, KILLED_BY_TRAP, target.player);
        return;
    }
    spawn_replace(sim, ghost);
    ghost->replaces = 0;
    object_sync_ghost(sim, ghost);
}

static void hold(const Sim *sim, Ghost *ghost, Target target) {
    if (ghost->state != GHOST_HELD && ghost->sees_player) {
        ghost->yaw_rad = direction_to_yaw(target.toward);
        ghost->noticed = true;
        if (target.distance_m < FRIGHT_M) ghost_report(sim, EVENT_GHOST_FROZE, ghost);
    }
    ghost->velocity_m_s = (Vec2){0, 0};
    ghost_enter(ghost, GHOST_HELD, LINGER_S);
}

static void fall_asleep(Ghost *ghost) {
    ghost_enter(ghost, GHOST_WANDERING, 0);
    ghost->cooldown = timer_for_s(SLEEP_S);
    ghost->velocity_m_s = (Vec2){0, 0};
    ghost->mode = 0;
    ghost->sent = ghost->noticed = false;
}

static bool would_wake(const Sim *sim, const Ghost *ghost, Target target) {
    bool near = ghost->sees_player && target.distance_m < TUNING.ghosts.notice_m;
    return timer_done(ghost->cooldown) && (ghost->sent || near) && !director_holds_back_crew(sim);
}

static bool act(const Sim *sim, Ghost *ghost, Target target, Vec2 *wanted_m_s) {
    (void)wanted_m_s;
    if (ghost->state == GHOST_RISING) return false;
    if (!timer_done(ghost->wary)) { // it has been down a hole
        ghost_destroy(sim, ghost, KILLED_BY_TRAP, target.player);
        return true;
    }
    if (ghost->state == GHOST_STAGGERED && !timer_done(ghost->timer)) return true;
    bool lamplit = lamplight_at(sim, ghost->at_m);
    if (lamplit) split(sim, ghost, target);
    if (!ghost->id) return true;

    bool lit = lamplit || ghost->blocking || is_watched(sim, ghost);
    if (ghost->state == GHOST_WANDERING) {
        if (!lit && would_wake(sim, ghost, target)) ghost_enter(ghost, GHOST_HUNTING, 0);
        return true;
    }
    // A named one is never done with.
    if (!ghost->part)
        ghost->mode += ghost->state == GHOST_LUNGING ? STALKING_TICKS : ghost->noticed;
    bool stalking = ghost->state == GHOST_HELD || ghost->state == GHOST_HUNTING;
    if (lit)
        hold(sim, ghost, target);
    else if (stalking && ghost->mode >= STALKING_TICKS)
        fall_asleep(ghost);
    else if (ghost->state != GHOST_HELD)
        return false;
    else if (timer_done(ghost->timer))
        ghost_enter(ghost, GHOST_HUNTING, 0);
    return true;
}

// A level may wait for the end of a named one, so the beam must be enough for that.
static bool is_guarded(const Sim *sim, const Ghost *ghost) {
    (void)sim;
    return !ghost->part;
}

// clang-format off
const GhostBehaviour FIGUREHEAD_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .hunt_m_s = 4.2f, .gather_s = 0.5f, .height_m = 2.2f, .destroy_s = 2.4f,
            .attack_at_m = 2.8f, .rise_s = 1.6f, .windup_s = 1.2f, .lunge_s = 0.4f, .lunge_m_s = 8,
            .recover_s = 0.8f, .staggered_s = 1,
        },
        .freezes = true,
        .never_hooked = true,
        .plods = true,
    },
    .takes_orders = true,
    .rest_s = SLEEP_S,
    .act = act,
    .is_guarded = is_guarded,
};
// clang-format on
