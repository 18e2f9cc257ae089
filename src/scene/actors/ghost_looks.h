// ghost_looks.h: colours and places that follow from the look in a kind's row.
#pragma once

#include "sim/snapshot.h"

// Where a raised guard meets the beam, from the ground under the ghost.
#define GUARD_AHEAD_M 0.95f
#define GUARD_HEIGHT_M 1.55f

// The kind whose model has this name, or else COMMON_GHOST_KIND.
GhostKind ghost_kind_of_model(const char *name);

Vec3 ghost_hue(GhostKind kind);        // linear
Vec3 ghost_screen_hue(GhostKind kind); // for sprites

// The middle of its chest, above the ground.
float ghost_heart_m(GhostKind kind);

// Where it holds a find, when it stands at `at_m`.
Vec3 ghost_hand_m(const Level *level, const GhostSnapshot *ghost, Vec2 at_m);
