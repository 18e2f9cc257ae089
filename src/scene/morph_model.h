// morph_model.h: an animated model, ready to draw: in metres, with y up and its front toward +z.
#pragma once

#include "assets/formats/md2.h"
#include "scene/scene.h"
#include "scene/texture_source.h"

typedef enum {
    CLIP_IDLE,
    CLIP_MOVE,
    CLIP_WINDUP,
    CLIP_ATTACK,
    CLIP_HURT,
    CLIP_DIE,
    // Only some models have these.
    CLIP_SNATCH,
    CLIP_FLEE,
    CLIP_HIDE,
    CLIP_GUARD,
    CLIP_CAST,
    CLIP_TROT,
    CLIP_LOOK,
    CLIP_HISS,
    CLIP_HABIT,
    CLIP_POSE, // a row of stills: see scene/actors/statue.h
    CLIP_ERRAND,
    CLIP_UNDONE,
    CLIP_COUNT
} Clip;
extern const char *const CLIP_NAMES[CLIP_COUNT];

typedef struct MorphModel MorphModel;
struct MorphModel {
    MorphMesh mesh;
    const Texture *skin; // or NULL
    Md2Animation clips[CLIP_COUNT];
    ARRAY(Md2Animation) animations; // all that the file has
    Box3 bounds_m;                  // of the first frame
};

// An MD2 model, whose skin is kept by the assets, or any other as
// assets/formats/auto_animation.h animates it. NULL with an error.
const MorphModel *morph_model_load(Arena *arena, TextureSource textures, const char *path,
                                   Error *error);

// Sets the draw's mesh, skin and pair of frames. `phase` runs from 0 to 1 through the clip; one
// that loops goes round again beyond that.
void morph_model_pose(const MorphModel *morph_model, Clip clip, float phase, GhostDraw *draw);
void morph_model_play(const MorphModel *morph_model, const Md2Animation *frames, bool loops,
                      float phase, GhostDraw *draw);
