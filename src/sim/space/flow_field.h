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
typedef struct {
    Vec2 goal_m;
    float distance_m[LEVEL_MAX_CELLS];
} FlowField;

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

void flow_spread(FlowField *field, FlowMap *map, const Space *space, Vec2 goal_m);

// The same for routes of up to about `most_m` that keep out of `shunned_cell`, which may be -1.
void flow_spread_near(FlowField *field, FlowMap *map, const Space *space, Vec2 goal_m, float most_m,
                      int shunned_cell);

// Where to head next, in a straight line. Gives the distance to the goal by that way, or
// FLOW_NO_ROUTE_M and leaves `*next_m` alone.
float flow_follow(const FlowField *field, const FlowMap *map, const Space *space, Vec2 at_m,
                  Vec2 *next_m);
