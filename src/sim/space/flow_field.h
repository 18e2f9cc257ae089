// flow_field.h: how ghosts find their way. One search outward from a goal gives every cell its
// distance from there, and any number of ghosts then simply move downhill: the cost does not grow
// with them.
#pragma once

#include "sim/space/space.h"

// Against scenery a ghost is only this thick, so that it fits wherever a route leads.
#define GHOST_CORE_M 0.12f

enum { FLOW_DIRECTIONS = 8 };

// Which cells a ghost can drift straight between.
typedef struct {
    int32_t width, height;
    uint8_t links[LEVEL_MAX_CELLS];  // a bit for each direction; 0 where no ghost can be
    uint16_t queue[LEVEL_MAX_CELLS]; // flow_spread's working space
} FlowMap;

#define FLOW_NO_ROUTE_M 1e9f
// All that a field depends on, besides the level.
typedef struct {
    Vec2 at_m;
    float most_m;         // routes are followed for about this far
    int32_t shunned_cell; // and keep out of this one, unless it is -1
} FlowGoal;

static inline FlowGoal flow_goal(Vec2 at_m) { return (FlowGoal){at_m, FLOW_NO_ROUTE_M, -1}; }

typedef struct {
    FlowGoal goal;
    float distance_m[LEVEL_MAX_CELLS];
} FlowField;

// The fields that were last asked for: enough for one player's ghosts, before and after a rollback.
enum { FLOW_CACHE_FIELDS = 6 };
typedef struct {
    uint64_t uses, last_use[FLOW_CACHE_FIELDS]; // 0 for one that is empty
    FlowField fields[FLOW_CACHE_FIELDS];
} FlowCache;

void flow_map_build(FlowMap *map, const Space *space);

static inline Vec2 flow_cell_centre(const FlowMap *map, int cell) {
    int row = cell / map->width;
    return (Vec2){(float)(cell % map->width) + 0.5f, (float)row + 0.5f};
}

// The cell that a place is in, or the nearest.
int flow_cell(const FlowMap *map, Vec2 at_m);

// The cell in a direction, or -1 where there is no link.
int flow_neighbour(const FlowMap *map, int cell, int direction);

// Is there room for a ghost at a place?
bool flow_has_room(const Space *space, Vec2 at_m);

// Is there room for a ghost along a straight line?
bool flow_line_is_clear(const Space *space, Vec2 from_m, Vec2 to_m);

void flow_spread(FlowField *field, FlowMap *map, const Space *space, FlowGoal goal);

void flow_cache_clear(FlowCache *cache);

// Spreads the field unless it is there. It stays valid until FLOW_CACHE_FIELDS others are asked
// for.
const FlowField *flow_cache_get(FlowCache *cache, FlowMap *map, const Space *space, FlowGoal goal);

// Where to head next, in a straight line. Gives the distance to the goal by that way, or
// FLOW_NO_ROUTE_M and leaves `*next_m` alone.
float flow_follow(const FlowField *field, const FlowMap *map, const Space *space, Vec2 at_m,
                  Vec2 *next_m);
