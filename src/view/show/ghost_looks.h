// ghost_looks.h: the model, colour and build of each kind of ghost.
#pragma once

#include "sim/snapshot.h"

// Where a raised guard meets the beam, from the ground under the ghost.
#define GUARD_AHEAD_M 0.95f
#define GUARD_HEIGHT_M 1.55f

const char *ghost_model_name(GhostKind kind);

// The kind whose model has this name, or else the deckhand.
GhostKind ghost_kind_of_model(const char *name);

Vec3 ghost_hue(GhostKind kind);        // linear
Vec3 ghost_screen_hue(GhostKind kind); // for sprites

// The middle of its chest, above the ground.
float ghost_heart_m(GhostKind kind);

// Where a fleeing thief holds his prize.
Vec3 thief_hand_m(const Level *level, Vec2 at_m, float yaw_rad);
