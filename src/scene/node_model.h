// node_model.h: a hierarchical model, ready to draw. Plain-coloured materials are folded into the
// vertices, so a part costs one draw however many of them it has.
#pragma once

#include "assets/formats/model.h"
#include "scene/scene.h"
#include "scene/simplify.h"
#include "scene/texture_source.h"

// Materials with these names show what the level gives the prop.
typedef enum { SLOT_NONE, SLOT_CANVAS, SLOT_LETTERING } Slot;

typedef struct {
    int32_t part; // whose joint moves it; -1 if none does
    IndexRange ranges[COARSENESS_COUNT];
    Slot slot;
    Material material; // where no slot gives it another
} NodeModelPiece;

typedef struct NodeModel NodeModel;
struct NodeModel {
    Mesh mesh; // the model as it was made, and then its coarser copies
    uint32_t own_vertex_count, own_index_count;
    uint32_t *origins; // for each later vertex, which of the model's own it was
    ARRAY(ModelPart) parts;
    ARRAY(NodeModelPiece) pieces;
    Box3 bounds_m;         // at rest
    Box3 reach_m;          // wherever its joints take it
    Vec3 lettering_ground; // the colour behind the letters
    float lettering_aspect;
    float canvas_aspect; // the width over the height of a picture that it would not stretch; or 0
};

// NULL with an error. Its textures are kept by the assets.
const NodeModel *node_model_load(Arena *arena, TextureSource textures, const char *path,
                                 Error *error);
const NodeModel *node_model_make(Arena *arena, TextureSource textures, const Model *model);

typedef struct {
    Draw look; // the whole model's transform and light
    float time_s, drive;
    float error_m; // how far, in its own units, it may stray from its true shape
    const Texture *canvas, *lettering;
    float shiver_rad; // a quick shaking, added to whatever swings
} NodeModelPose;

// Appends a draw for each piece, with each part's joint applied on top of its parents'.
void node_model_draw(const NodeModel *node_model, const NodeModelPose *pose, DrawList *list);
