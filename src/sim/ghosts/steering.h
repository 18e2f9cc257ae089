// steering.h: where a ghost heads. It makes for a waypoint that it can reach in a straight line,
// and thinks again several times a second rather than every tick.
#pragma once

#include "sim/context.h"

// Moves, now and then, the goals of the flow fields that hunters follow.
void steer_refresh_goals(const Sim *sim);

// Moves each chase's goal to where its player is now.
void steer_refresh_chase(const Sim *sim);

// How far it is to a player, by the chase's flow field.
float steer_route_m(const Sim *sim, const Player *player, Vec2 from_m);

// Where a player will be, if they keep straight on and nothing is in the way.
Vec2 steer_place_ahead(const Sim *sim, const Player *player, float seconds);

// Each gives the direction to move in, or zero.
Vec2 steer_wander(const Sim *sim, Ghost *ghost);
Vec2 steer_hunt(const Sim *sim, Ghost *ghost);
Vec2 steer_away(const Sim *sim, Ghost *ghost);
Vec2 steer_to(const Sim *sim, Ghost *ghost, Vec2 goal_m);
