// moment.h: the instant being drawn, somewhere between two snapshots. Each file in this folder
// adds its part of the world to the moment's scene.
#pragma once

#include "base/timer.h"
#include "sim/events.h"
#include "view/comfort.h"
#include "view/cull.h"
#include "view/stage/stage.h"

typedef struct {
    const Level *level;
    Stage *stage;
    const Snapshot *before, *now;
    float blend, time_s;
    Comfort comfort;
    SceneNeeds needs;
    Sight *eye, *spot;
    Scene *scene;
} Moment;

// What a tick gives each part of the show.
typedef struct {
    const Level *level;
    const Stage *stage;
    const Snapshot *before, *now;
    const Events *events;
    int32_t count; // of the view's ticks since the run began
} Tick;

// Who can see a box. The eye's verdicts are counted for the debug overlay.
enum { SEEN_BY_EYE = 1, SEEN_BY_SPOT = 2 };
int moment_sees(const Moment *moment, Box3 box_m);

// Whether the flashlight may fall on any of a box, shadows aside.
bool moment_in_beam(const Moment *moment, Box3 box_m);

// The length that spans the allowed error on the screen, at a distance from the eye.
float moment_error_m(const Moment *moment, float distance_m);

// Adds a posed model to the lists of those who see it, as finely as its box's place calls for.
void moment_add(const Moment *moment, int seen_by, Box3 box_m, const Rigid *rigid, RigidPose pose);

// Culls, lights and adds a model that is not part of the stage; it may be NULL.
void moment_show(const Moment *moment, const Rigid *rigid, RigidPose pose);

// Offers a moving light. The scene keeps those nearest the eye.
void moment_glow(const Moment *moment, Glow glow);

// The colour of a light sample under the lamps as they are now.
Vec3 moment_light_colour(const Moment *moment, LightSample sample);

// How strongly the flashlight falls on a point, shadows aside: about 0 to 1.
float moment_spotlit(const Moment *moment, Vec3 at_m);

// The ground with its holes and heaps.
static inline float stage_ground_m(const Stage *stage, Vec2 at_m) {
    return level_ground_m(stage->level, at_m) + terrain_dug_m(&stage->terrain, at_m);
}

// Moves `value` a share of the way to `goal`: once a tick, this is a smooth settling.
static inline void ease(float *value, float goal, float share) {
    *value = lerp(*value, goal, share);
}
