#include "sim/rules/cat.h"

#include "sim/ghosts/boss.h"
#include "sim/rules/hints.h"

enum { REPATH_TICKS = 30, LOOK_TICKS = 10, LOOKAHEAD_SPOTS = 10 };
#define ARRIVED_M 0.15f

static const Player *companion(const Sim *sim) { return nearest_player(sim, sim->world->cat.at_m); }

void cat_note_a_find(const Sim *sim) {
    sim->world->cat.hint = timer_for_s(TUNING.cat.hint_s * fitted(sim, STAT_CAT_PATIENCE));
    sim->world->cat.shows = 0;
}

static void enter(Cat *cat, CatState state, float seconds) {
    cat->state = state;
    cat->duration = timer_for_s(seconds);
    cat->repath = (Timer){0};
    cat->path.next = cat->path.count = 0;
    cat->waypoint_m = cat->at_m;
}

// Puts it down at this angle from where the player faces, as far off as there is room.
static void put_beside_player(const Sim *sim, float angle_rad) {
    World *world = sim->world;
    const Player *player = companion(sim);
    Vec2 way = yaw_to_direction(player->yaw_rad + angle_rad);
    world->cat.at_m = player->at_m;
    for (int steps = 1; steps <= (int)(TUNING.cat.stray_m * SPOTS_PER_M) - 2; steps++) {
        Vec2 at_m = vec2_add_scaled(player->at_m, way, (float)steps / SPOTS_PER_M);
        if (!spot_is_on_the_way(walk_map_spot(sim->walk_map, at_m)) ||
            !space_line_is_clear(sim->space, player->at_m, at_m, BLOCKS_REACH))
            break;
        world->cat.at_m = at_m;
    }
    world->cat.yaw_rad = angle_wrap(player->yaw_rad + angle_rad + PI);
    enter(&world->cat, CAT_SITTING, 0);
}

void cat_start(const Sim *sim) {
    if (!sim->level->cat) return;
    cat_note_a_find(sim);
    put_beside_player(sim, 0.35f);
}

static void turn_toward(Cat *cat, Vec2 at_m) {
    if (vec2_distance(at_m, cat->at_m) < ARRIVED_M) return;
    float off_rad = angle_wrap(direction_to_yaw(vec2_sub(at_m, cat->at_m)) - cat->yaw_rad);
    cat->yaw_rad = angle_wrap(cat->yaw_rad + approach(0, off_rad, TUNING.cat.turn_rad_s * TICK_S));
}

static int spot_of(const Sim *sim, Vec2 at_m) {
    return walk_map_nearest(sim->walk_map, sim->space, at_m, sim->world->keys);
}

// Makes the farthest spot of its path that it can go straight to the waypoint. False at the path's
// end, and at a shut door or barrier.
static bool choose_waypoint(const Sim *sim) {
    Cat *cat = &sim->world->cat;
    Path *path = &cat->path;
    for (uint32_t i = (uint32_t)min_int((int)path->next + LOOKAHEAD_SPOTS, (int)path->count);
         i-- > path->next;) {
        Vec2 to_m = path_place(sim->walk_map, path->spots[i]);
        if (sim->walk_map->spots[path->spots[i]] & SPOT_BARRED ||
            (i > path->next && !path_is_straight(sim->walk_map, cat->at_m, to_m)) ||
            !space_line_is_clear(sim->space, cat->at_m, to_m, BLOCKS_REACH))
            continue;
        cat->waypoint_m = to_m;
        path->next = i + 1;
        return true;
    }
    return false;
}

// One tick along its path. False when it can go no further.
static bool walk(const Sim *sim, float speed_m_s) {
    Cat *cat = &sim->world->cat;
    if (vec2_distance(cat->at_m, cat->waypoint_m) < ARRIVED_M && !choose_waypoint(sim))
        return false;
    turn_toward(cat, cat->waypoint_m);
    cat->speed_m_s = approach(cat->speed_m_s, speed_m_s, TUNING.cat.acceleration_m_s2 * TICK_S);
    cat->at_m = vec2_add_scaled(cat->at_m, vec2_normalize(vec2_sub(cat->waypoint_m, cat->at_m)),
                                cat->speed_m_s * TICK_S);
    return true;
}

static bool sees(const Sim *sim, Vec2 at_m) {
    return space_line_is_clear(sim->space, sim->world->cat.at_m, at_m, BLOCKS_SIGHT);
}

static bool follow(const Sim *sim, float distance_m) {
    Cat *cat = &sim->world->cat;
    Vec2 player_m = companion(sim)->at_m;
    if (distance_m < TUNING.cat.heel_m && sees(sim, player_m)) {
        enter(cat, CAT_SITTING, 0);
        return false;
    }
    if (timer_done(cat->repath)) {
        cat->repath = timer_started(REPATH_TICKS);
        if (sees(sim, player_m)) cat->duration = timer_for_s(TUNING.cat.wait_s);
        // Left behind and out of sight, it finds a way of its own, as cats do.
        if (timer_done(cat->duration)) {
            put_beside_player(sim, PI);
            return false;
        }
        int goal = spot_of(sim, player_m);
        if (goal >= 0) path_add_goal(sim->paths, goal);
        path_find(sim->paths, sim->walk_map, spot_of(sim, cat->at_m), &cat->path);
        choose_waypoint(sim);
    }
    float lag = smoothstep(TUNING.cat.heel_m, 2 * TUNING.cat.stray_m, distance_m);
    return walk(sim, lerp(0.8f * TUNING.cat.trot_m_s, TUNING.cat.run_m_s, lag));
}

static void find_path_to_hint(const Sim *sim) {
    World *world = sim->world;
    hint_mark_goals(sim, (uint32_t)world->cat.shows - 1);
    path_find(sim->paths, sim->walk_map, spot_of(sim, world->cat.at_m), &world->cat.path);
}

static void begin_to_lead(const Sim *sim) {
    Cat *cat = &sim->world->cat;
    uint32_t hint;
    if (!hint_choose(sim, companion(sim), &hint)) {
        cat->hint = timer_for_s(TUNING.cat.ask_again_s);
        return;
    }
    enter(cat, CAT_LEADING, 0);
    cat->shows = (int32_t)hint + 1;
    find_path_to_hint(sim);
    emit(sim, EVENT_CAT_CALLED, hint_thing(sim, hint), 0, cat->at_m);
}

static bool is_too_far_ahead(const Sim *sim, float distance_m) {
    return distance_m > TUNING.cat.lead_m ||
           (distance_m > TUNING.cat.heel_m && !sees(sim, companion(sim)->at_m));
}

static bool lead(const Sim *sim, float distance_m) {
    Cat *cat = &sim->world->cat;
    if (cat->path.count && cat->path.next == cat->path.count && !cat->path.whole)
        find_path_to_hint(sim);
    float speed_m_s = distance_m < TUNING.cat.stray_m ? TUNING.cat.run_m_s : TUNING.cat.trot_m_s;
    if (!is_too_far_ahead(sim, distance_m) && walk(sim, speed_m_s)) return true;
    cat->state = CAT_WAITING;
    cat->duration = timer_for_s(TUNING.cat.wait_s);
    return false;
}

static void wait_for_player(const Sim *sim, float distance_m) {
    Cat *cat = &sim->world->cat;
    turn_toward(cat, companion(sim)->at_m);
    bool has_way =
        cat->path.next < cat->path.count || vec2_distance(cat->at_m, cat->waypoint_m) >= ARRIVED_M;
    bool joined = !is_too_far_ahead(sim, distance_m + 1);
    if (joined && !has_way) cat->duration = timer_for_s(TUNING.cat.wait_s);
    if (timer_done(cat->duration) || distance_m > TUNING.cat.lost_m) {
        // It goes back for the player, and will call again, though not so soon as to nag.
        cat->shows = 0;
        cat->hint = timer_for_s(TUNING.cat.wait_s);
        enter(cat, CAT_FOLLOWING, TUNING.cat.wait_s);
    } else if (joined && has_way &&
               (vec2_distance(cat->at_m, cat->waypoint_m) >= ARRIVED_M || choose_waypoint(sim))) {
        cat->state = CAT_LEADING;
    }
}

// Once at each ghost, and again each time that one hides.
static void look_for_ghosts(const Sim *sim) {
    Cat *cat = &sim->world->cat;
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!ghost->id || ghost->hissed_at || ghost->state == GHOST_BURROWED ||
            vec2_distance(ghost->at_m, cat->at_m) > TUNING.cat.hiss_m || !sees(sim, ghost->at_m))
            continue;
        ghost->hissed_at = true;
        enter(cat, CAT_HISSING, TUNING.cat.hiss_s);
        cat->shows = 0;
        cat->waypoint_m = ghost->at_m;
        emit(sim, EVENT_CAT_HISSED, ghost->id, 0, cat->at_m);
        return;
    }
}

void cat_step(const Sim *sim) {
    World *world = sim->world;
    Cat *cat = &world->cat;
    if (cat->state == CAT_ABSENT) return;
    if (boss_is_up(sim)) cat_note_a_find(sim);
    timer_tick(&cat->hint);
    timer_tick(&cat->duration);
    timer_tick(&cat->repath);
    if (cat->state != CAT_HISSING && world->tick % LOOK_TICKS == 0) look_for_ghosts(sim);

    float distance_m = vec2_distance(cat->at_m, companion(sim)->at_m);
    bool showing = cat->state == CAT_LEADING || cat->state == CAT_WAITING;
    if (cat->shows && hint_is_done(sim, companion(sim), (uint32_t)cat->shows - 1))
        cat_note_a_find(sim);
    if (showing && (!cat->shows || world->things[hint_thing(sim, (uint32_t)cat->shows - 1)].state ==
                                       THING_CARRIED))
        enter(cat, CAT_FOLLOWING, TUNING.cat.wait_s);
    else if (!showing && cat->state != CAT_HISSING && timer_done(cat->hint) &&
             distance_m < TUNING.cat.stray_m && !is_too_far_ahead(sim, distance_m))
        begin_to_lead(sim);

    bool moved = false;
    switch (cat->state) {
    case CAT_SITTING:
        turn_toward(cat, companion(sim)->at_m);
        if (distance_m > TUNING.cat.stray_m) enter(cat, CAT_FOLLOWING, TUNING.cat.wait_s);
        break;
    case CAT_FOLLOWING: moved = follow(sim, distance_m); break;
    case CAT_LEADING: moved = lead(sim, distance_m); break;
    case CAT_WAITING: wait_for_player(sim, distance_m); break;
    default:
        turn_toward(cat, cat->waypoint_m);
        if (timer_done(cat->duration)) enter(cat, CAT_FOLLOWING, TUNING.cat.wait_s);
    }
    if (!moved) cat->speed_m_s = 0;
}
