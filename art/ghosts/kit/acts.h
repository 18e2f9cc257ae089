// acts.h: the six animations that the game asks of a ghost. Each ghost brings its own way of
// waiting; the rest are shared.
#pragma once

#include "ghosts/kit/figure.h"
#include "ghosts/kit/rig.h"

// `time` runs from 0 to 1.
typedef Pose Act(float time);

// The pose at `time` on a curve through `keys`, whose times rise from 0 to 1.
Pose pose_between(const Pose *keys, size_t count, float time);

typedef struct {
    const char *name;
    float scale;
    const Rig *rig;
    Act *idle;
    int idle_frames;
} Performer;

// Plays every act and writes NAME.md2 and NAME.png.
void acts_save(Figure *figure, Performer performer);
