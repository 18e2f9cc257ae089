// route.h: the way to the nearest of any number of goals, over a walk map, and how to follow it.
// Marking many goals and searching once is what lets a bot ask "what is the nearest thing that I
// still need?" for the price of one path.
#pragma once

#include "sim/space/walk_map.h"

typedef struct {
    uint32_t marked, shunned, visited; // the search that last did so, which spares clearing the map
    uint32_t subject;
    int32_t parent;
    float distance, reluctance; // in spots
    uint8_t tag;
} RouteSpot;

typedef struct {
    const Space *space;
    const WalkMap *map;
    unsigned keys;               // as for spot_is_open
    uint32_t search_id, pass_id; // a search may take two passes
    bool has_goals, shuns;
    uint32_t subject; // is given to each goal that is added; after a search, that of the one found
    float least_reluctance;
    RouteSpot *spots;
    int32_t *queue; // after a search, the path: from the goal back to the start
    int32_t next;   // the index in it of the spot being walked to
    uint8_t tag;    // of the goal that was found
} Route;

Route route_create(Arena *arena, const Space *space, const WalkMap *map);

// Forgets the goals and the path.
void route_begin(Route *route, unsigned keys);
// The goal counts as `reluctance_m` further off than it is. One that is not marked SPOT_REACHED is
// left out.
void route_add_goal(Route *route, int spot, uint8_t tag, float reluctance_m);

// Keeps the path off some ground, unless the walker or a goal is on it, or there is no other way.
// Call it after adding the goals.
void route_shun(Route *route, Footprint ground, Vec2 walker_m);

// False when no goal can be reached.
bool route_find(Route *route, Vec2 from_m);

// These need a route that was found.
static inline int route_goal(const Route *route) { return route->queue[0]; }
Vec2 route_place(const Route *route, int spot);

// Gives the point to walk straight at, up to `lookahead` spots along; 1 cuts no corners. False
// when the walker has strayed too far to get back on the path.
bool route_follow(Route *route, Vec2 at_m, int lookahead, Vec2 *toward_m);
