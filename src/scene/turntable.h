// turntable.h: one model by itself under the flashlight, for `overdue view` and the gallery.
#pragma once

#include "scene/morph_model.h"
#include "scene/node_model.h"

typedef struct {
    const NodeModel *node_model; // one of these two
    const MorphModel *morph_model;
    Box3 bounds_m;
    Vec3 hue;
    bool alive;
    const Texture *lens_pattern, *canvas;
    DrawList draws;
} Turntable;

// `name` is a model's file, or one of the game's own models, such as "globe". Any but an MD2
// model is scenery unless it is asked for as a ghost.
bool turntable_load(Turntable *out, Arena *arena, Assets *assets, const char *name, bool as_ghost,
                    Error *error);

typedef struct {
    float turn_rad, tilt_rad;
    float time_s;
    const Md2Animation *animation; // one of the morph model's
    float phase;                   // through that, or of a driven joint's travel
} TurntablePose;

// Adds its world to a scene that has been begun.
void turntable_frame(const Turntable *turntable, TurntablePose pose, Scene *scene);
