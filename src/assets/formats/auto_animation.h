// auto_animation.h: makes a ghost of a model that has no animation, such as an OBJ file from
// Blender. The whole figure bends and stretches, as one under a sheet would.
#pragma once

#include "assets/formats/image.h"
#include "assets/formats/md2.h"
#include "assets/formats/model.h"

enum {
    AUTO_ANIMATION_FRAME_COUNT = 24,
    AUTO_ANIMATION_MAX_VERTICES = MD2_MAX_POINTS / AUTO_ANIMATION_FRAME_COUNT
};

typedef struct {
    Md2 md2; // 1.8 m tall, with each of the animations that a ghost needs
    // The model's first picture, if it has one, above a strip with the colours of its materials.
    Image skin;
} AutoAnimation;

// `file` names the model in messages.
bool auto_animation_make(Arena *arena, const char *file, const Model *model, AutoAnimation *out,
                         Error *error);
