// animator.h: where a morph model is in its animation. It blends between ticks, and from one clip
// into the next.
#pragma once

#include "scene/morph_model.h"

#define LOOP_FRAMES_PER_S 12.0f

typedef struct {
    Clip clip;
    float clip_s; // since it began
    float phase, phase_before;
    bool started, blending;
    uint32_t left_frame; // of the clip before, which it is blending out of
} Animator;

// Call one of these each tick: to put the clip at a phase, or to run it on by some frames.
void animator_seek(Animator *animator, const MorphModel *morph_model, Clip clip, float phase);
void animator_run(Animator *animator, const MorphModel *morph_model, Clip clip, float frames);

// Sets the draw's mesh, skin and frames, `blend` of the way from the last tick to this one.
void animator_pose(const Animator *animator, const MorphModel *morph_model, float blend,
                   GhostDraw *draw);

// Adds a morph model to the scene, behind those that are nearer the eye.
void scene_add_morph_model(Scene *scene, const GhostDraw *draw);
