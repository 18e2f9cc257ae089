// passes.h: what version 2 adds to a finished draft. Each pass edits the map that the theme's
// builder drew, and knows the theme only by the draft's `nooks` and `kit`.
#pragma once

#include "generate/finds.h"
#include "generate/menace.h"
#include "generate/pieces.h"

// All of them, in their order. False when there is no room for a puzzle.
bool passes_run(Draft *draft, const Menace *menace);

// Each gives the seconds that it adds to a brisk run.

float puzzles_add(Draft *draft, const Menace *menace); // puzzles.c; 0 when none would fit
float lamps_put_out(Draft *draft);                     // lamps.c
float stashes_fill(Draft *draft);                      // stashes.c
float directions_add(Draft *draft);                    // directions.c

void secrets_add(Draft *draft); // secrets.c

// placing.c: what several passes need.

// Ground that can be walked to, on which something solid of this radius would be in nobody's way.
bool clearing_fits(Draft *draft, Vec2 at_m, float radius_m);

// The clear spot of the area that is nearest to `wanted_m`, of those that it tries.
bool clearing_near(Draft *draft, Box2 area_m, Vec2 wanted_m, float radius_m, Vec2 *out_m);

// Adds an object that stands there, and keeps the ground for it.
uint32_t object_stand(Frame frame, const char *class_name, float radius_m);

// Adds a find that waits for the signal. It stands on whatever is at that place.
void reward_add(Draft *draft, Vec2 at_m, const char *kind, const char *signal, bool required);

// Whether the area has a key, the exit or a find that is required.
bool area_holds_a_need(Draft *draft, Box2 area_m);

// Ghostly footprints, if there is a straight walk for them.
void footprints_lay(Draft *draft, Vec2 from_m, Vec2 to_m, uint32_t goal_id);
