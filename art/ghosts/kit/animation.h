// animation.h: the animations that the game asks of a ghost. Each ghost brings its own `idle` and
// any others that it likes; `move`, `windup`, `attack`, `hurt` and `die` are supplied where it has
// none.
#pragma once

#include "ghosts/kit/figure.h"
#include "ghosts/kit/rig.h"

// `time` runs from 0 to 1.
typedef Pose PoseFn(float time);

// The pose at `time` on a curve through `keys`, whose times rise from 0 to 1.
Pose pose_between(const Pose *keys, size_t count, float time);

// One with no frames leaves that animation out. One with no `act` is the supplied one, in so many
// frames.
typedef struct {
    const char *name;
    PoseFn *act;
    int frames, waves; // a whole number of waves, so that one clip's tail ends as the next begins
    bool loops;
} Clip;

typedef struct {
    const char *name;
    float scale;
    const Rig *rig;
    const Clip *clips;
    size_t clip_count;
    Motion flaps[MAX_FLAPS]; // as they are held in a clip that has no `act`
} AnimationSet;

// The same pose, as a key at another time.
Pose pose_at(float time, Pose pose);

// Plays every clip and writes NAME.md2 and NAME.png.
void animations_save(Figure *figure, AnimationSet animations);
