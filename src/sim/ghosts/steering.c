#include "sim/ghosts/steering.h"

#include "sim/ghosts/ghost.h"

enum { REFLOW_TICKS = 20, REPATH_TICKS = 8, WANDER_LEG_TICKS = 2 * TICKS_PER_S };
#define ARRIVED_M 0.3f

// The farthest point within `most_m` that the player could run straight on to.
static Vec2 place_ahead(const Sim *sim, const Player *player, float most_m) {
    Vec2 from_m = player->at_m, heading = vec2_normalize(player->velocity_m_s);
    for (int quarters = 4; quarters > 0; quarters--) {
        // Tried a little further, as a line is let into the cell that it ends in.
        float ahead_m = most_m * (float)quarters / 4;
        if (space_line_is_clear(sim->space, from_m,
                                vec2_add_scaled(from_m, heading, ahead_m + 1.5f), BLOCKS_GHOST))
            return vec2_add_scaled(from_m, heading, ahead_m);
    }
    return from_m;
}

Vec2 steer_place_ahead(const Sim *sim, const Player *player, float seconds) {
    return place_ahead(sim, player, vec2_length(player->velocity_m_s) * seconds);
}

static bool is_ambusher(const Ghost *ghost) {
    return ghost_behaviour(ghost)->ambushes && ghost->id % 2 == 0;
}

static bool is_on_the_move(const Player *player) {
    return vec2_length(player->velocity_m_s) >= TUNING.player.walk_m_s / 2;
}

void steer_refresh_chase(const Sim *sim) {
    for (uint32_t i = 0; i < sim->world->player_count; i++)
        sim->world->players[i].chase = flow_goal(sim->world->players[i].at_m);
}

float steer_route_m(const Sim *sim, const Player *player, Vec2 from_m) {
    Vec2 next_m;
    return flow_follow(flow_field_to(sim, player->chase), sim->flow_map, sim->space, from_m,
                       &next_m);
}

static bool follows_chase_field(const Ghost *ghost) {
    if (ghost->state == GHOST_FLEEING) return !ghost->carried;
    return ghost->state == GHOST_HUNTING && !ghost_behaviour(ghost)->traits.steals;
}

void steer_refresh_goals(const Sim *sim) {
    World *world = sim->world;
    timer_tick(&world->reflow);
    if (!timer_done(world->reflow)) return;
    bool hunters = false, ambushers = false;
    for (uint32_t i = 0; i < world->slot_count; i++) {
        const Ghost *ghost = &sim->ghosts[i];
        if (!ghost->id || !follows_chase_field(ghost)) continue;
        hunters = true;
        ambushers |= is_ambusher(ghost);
    }
    if (!hunters) return;
    world->reflow = timer_started(REFLOW_TICKS);
    steer_refresh_chase(sim);
    for (uint32_t i = 0; ambushers && i < world->player_count; i++) {
        Player *player = &world->players[i];
        // With the player's own cell shut, the way ahead in an aisle is round by the next aisle.
        if (is_on_the_move(player))
            player->ambush =
                (FlowGoal){place_ahead(sim, player, TUNING.ghosts.ambush_ahead_m),
                           TUNING.ghosts.far_m, flow_cell(sim->flow_map, player->at_m)};
    }
}

static bool is_due(const Ghost *ghost) {
    return timer_done(ghost->repath) || vec2_distance(ghost->at_m, ghost->waypoint_m) < ARRIVED_M;
}

static Vec2 toward_waypoint(const Ghost *ghost) {
    return vec2_normalize(vec2_sub(ghost->waypoint_m, ghost->at_m));
}

Vec2 steer_wander(const Sim *sim, Ghost *ghost) {
    if (!is_due(ghost)) return toward_waypoint(ghost);
    ghost->repath = timer_started(WANDER_LEG_TICKS);
    const FlowMap *map = sim->flow_map;
    int cell = flow_cell(map, ghost->at_m);
    float best = -FLT_MAX;
    for (int way = 0; way < FLOW_DIRECTIONS; way++) {
        int next = flow_neighbour(map, cell, way);
        if (next < 0) continue;
        Vec2 to_m = flow_cell_centre(map, next);
        float onward =
            vec2_dot(vec2_normalize(vec2_sub(to_m, ghost->at_m)), yaw_to_direction(ghost->yaw_rad));
        float appeal = onward + rng_unit(&sim->world->rng);
        if (appeal <= best) continue;
        best = appeal;
        ghost->waypoint_m = to_m;
    }
    return toward_waypoint(ghost);
}

static Vec2 hunting_waypoint(const Sim *sim, const Ghost *ghost) {
    const Player *player = ghost_target(sim, ghost);
    const Space *space = sim->space;
    float distance_m = vec2_distance(ghost->at_m, player->at_m);
    if (ghost->sees_player) {
        // It aims at where the player will be by the time it gets there.
        float lead_s = min_float(distance_m / ghost_tuning(sim, ghost)->hunt_m_s / 2,
                                 TUNING.ghosts.max_lead_s);
        Vec2 meeting_m = steer_place_ahead(sim, player, lead_s);
        if (flow_line_is_clear(space, ghost->at_m, meeting_m)) return meeting_m;
        if (flow_line_is_clear(space, ghost->at_m, player->at_m)) return player->at_m;
    }
    Vec2 chase_m = player->at_m, ambush_m = player->at_m;
    float chase_route_m = flow_follow(flow_field_to(sim, player->chase), sim->flow_map, sim->space,
                                      ghost->at_m, &chase_m);
    if (distance_m > TUNING.ghosts.far_m || !is_ambusher(ghost) || !is_on_the_move(player))
        return chase_m;
    float ambush_route_m = flow_follow(flow_field_to(sim, player->ambush), sim->flow_map,
                                       sim->space, ghost->at_m, &ambush_m);
    return ambush_route_m < chase_route_m + TUNING.ghosts.ambush_detour_m ? ambush_m : chase_m;
}

Vec2 steer_hunt(const Sim *sim, Ghost *ghost) {
    if (is_due(ghost)) {
        bool far = vec2_distance(ghost->at_m, ghost_target(sim, ghost)->at_m) > TUNING.ghosts.far_m;
        ghost->repath = timer_started(far ? REFLOW_TICKS : REPATH_TICKS);
        ghost->waypoint_m = hunting_waypoint(sim, ghost);
    }
    return toward_waypoint(ghost);
}

Vec2 steer_away(const Sim *sim, Ghost *ghost) {
    if (!is_due(ghost)) return toward_waypoint(ghost);
    ghost->repath = timer_started(REPATH_TICKS);
    ghost->waypoint_m = ghost->at_m;
    int cell = flow_cell(sim->flow_map, ghost->at_m);
    const FlowField *chase = flow_field_to(sim, ghost_target(sim, ghost)->chase);
    float most_m = chase->distance_m[cell];
    for (int way = 0; way < FLOW_DIRECTIONS; way++) {
        int next = flow_neighbour(sim->flow_map, cell, way);
        if (next < 0 || chase->distance_m[next] <= most_m) continue;
        most_m = chase->distance_m[next];
        ghost->waypoint_m = flow_cell_centre(sim->flow_map, next);
    }
    return toward_waypoint(ghost);
}

Vec2 steer_to(const Sim *sim, Ghost *ghost, Vec2 goal_m) {
    if (!is_due(ghost)) return toward_waypoint(ghost);
    ghost->repath = timer_started(REPATH_TICKS);
    ghost->waypoint_m = goal_m;
    if (vec2_distance(ghost->at_m, ghost->waypoint_m) > TUNING.ghosts.chase_m ||
        !flow_line_is_clear(sim->space, ghost->at_m, ghost->waypoint_m))
        flow_follow(flow_field_to(sim, flow_goal(goal_m)), sim->flow_map, sim->space, ghost->at_m,
                    &ghost->waypoint_m);
    return toward_waypoint(ghost);
}
