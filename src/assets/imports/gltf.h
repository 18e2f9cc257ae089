// gltf.h: glTF 2 models, as text (.gltf) or binary (.glb). The page has web/substitutes/gltf.c
// instead. An action becomes both the joints of a prop and the frames of a ghost.
#pragma once

#include "assets/formats/model.h"

// Beside those of model.h. A mesh that is placed twice counts twice.
enum {
    GLTF_MAX_VALUES = 1 << 21, // in its JSON
    GLTF_MAX_NODES = 1 << 16,
    GLTF_MAX_PRIMITIVES = 1 << 14,
    GLTF_MAX_VERTICES = 1 << 21,
    GLTF_MAX_BONES = 1 << 16,        // over all primitives
    GLTF_MAX_SHAPE_KEYS = 256,       // of one mesh
    GLTF_MAX_SHAPE_POINTS = 1 << 23, // vertices times shape keys
    GLTF_MAX_KEYS = 1 << 22,
    GLTF_MAX_ACCESSORS = 1 << 16, // each time that one is used
    GLTF_MAX_MEGAPIXELS = 512,
};

// As model_load.
bool gltf_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error);
