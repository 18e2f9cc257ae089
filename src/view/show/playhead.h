// playhead.h: where a puppet is in its animation. It blends between ticks, and from one clip into
// the next.
#pragma once

#include "view/puppet.h"

#define LOOP_FRAMES_PER_S 12.0f

typedef struct {
    Clip clip;
    float clip_s; // since it began
    float phase, phase_before;
    bool started, blending;
    uint32_t left_frame; // of the clip before, which it is blending out of
} Playhead;

// Call one of these each tick: to put the clip at a phase, or to run it on by some frames.
void playhead_seek(Playhead *playhead, const Puppet *puppet, Clip clip, float phase);
void playhead_run(Playhead *playhead, const Puppet *puppet, Clip clip, float frames);

// Sets the draw's mesh, skin and frames, `blend` of the way from the last tick to this one.
void playhead_pose(const Playhead *playhead, const Puppet *puppet, float blend, GhostDraw *draw);

// Adds a puppet to the scene, behind those that are nearer the eye.
void scene_add_puppet(Scene *scene, const GhostDraw *draw);
