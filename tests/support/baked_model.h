// baked_model.h: the models that the build has made, as the game loads them.
#pragma once

#include "assets/formats/model.h"

// Fails the test when models/NAME.obj is missing or faulty.
Model baked_model(Arena *arena, const char *name);

// Counts corners through all the triangles, three to each.
static inline Vec3 model_corner_m(const Model *model, uint32_t index) {
    return model->vertices.items[model->indices.items[index]].position_m;
}
