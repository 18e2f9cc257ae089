// ship.h: the parts of ships, for the wreck, the ghost ship and whatever has washed off them.
#pragma once

#include "props/kit/seaside.h"

// ---- The Marginalia's hull. Her stern is at x = -10 and her bow at 10, and at head height she
// follows the wreck's outline in level/props_beach.c. Planks run in strakes, counted from the
// footing; a fraction is part way up a strake. These make the side toward +z.

#define STERN_X_M (-10.0f)
#define BOW_X_M 10.0f

Vec3 hull_point(float x_m, float strake, float outward_m);
void hull_plank(int strake, float from_x_m, float to_x_m);
// Boards from side to side, as a wall across the hull. `facing` is 1 to show toward the bow
// and -1 toward the stern.
void hull_bulkhead(float x_m, int strakes, float facing);

// ---- Rigging

// A spar along x through the origin, with a torn sail that billows toward +z. The spar takes the
// current paint.
void yard_and_sail(Material cloth, float width_m, float drop_m);
// The cloth alone, hanging from the x axis.
void torn_cloth(float width_m, float drop_m, float belly_m);
void crows_nest(float radius_m);
// A rope ladder that narrows from two feet to one head.
void shrouds(Vec3 foot_m, Vec3 other_foot_m, Vec3 head_m, int rungs);
// The captain's colours, a skull above an open book, flying along +x from the origin.
void pirate_flag(float length_m);

// ---- Fittings

// An owl with a book, 2 m high from the origin and facing +z.
void carved_owl(void);
// Stands on the origin and faces +z, with lit panes.
void cabin_window(float width_m, float height_m);
