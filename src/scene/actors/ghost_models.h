// ghost_models.h: the model that a level shows for a kind of ghost.
#pragma once

#include "scene/geometry/level_geometry.h"

typedef struct {
    const MorphModel *model; // NULL if it cannot be read
    mat4s fit;               // brings it to its kind's size
} GhostModel;

// The level's own for that kind, or else the game's.
GhostModel ghost_model_of_kind(const LevelGeometry *geometry, GhostKind kind);

// A kind's model by that name stands for the kind. Any other keeps its size if that is a likely
// one, or if it is the game's.
GhostModel ghost_model_named(const LevelGeometry *geometry, const char *name);
