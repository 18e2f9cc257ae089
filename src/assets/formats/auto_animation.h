// auto_animation.h: makes a ghost of a Model. Each of a ghost's usual animations that the model
// lacks is made by bending and stretching the whole figure, as one under a sheet would.
#pragma once

#include "assets/formats/md2.h"
#include "assets/formats/model.h"

enum {
    AUTO_ANIMATION_FRAME_COUNT = 24, // at most
    AUTO_ANIMATION_MAX_VERTICES = MD2_MAX_POINTS / AUTO_ANIMATION_FRAME_COUNT
};

// Lower for a model that has frames of its own.
static inline uint32_t auto_animation_most_vertices(const Model *model) {
    return MD2_MAX_POINTS / (AUTO_ANIMATION_FRAME_COUNT + model->frames.count);
}

// It is 1.8 m tall, and has a corner for each of the model's vertices, with the same texture
// coordinate. `file` names the model in messages.
bool auto_animation_make(Arena *arena, const char *file, const Model *model, Md2 *out,
                         Error *error);
