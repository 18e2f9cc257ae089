// draw_context.h: the instant being drawn, somewhere between two snapshots. Each file in this
// folder adds its part of the world to the scene.
#pragma once

#include "base/timer.h"
#include "scene/comfort.h"
#include "scene/cull.h"
#include "scene/geometry/level_geometry.h"
#include "sim/events.h"

typedef struct {
    const Level *level;
    LevelGeometry *geometry;
    const Snapshot *before, *now;
    float blend, time_s;
    Comfort comfort;
    SceneNeeds needs;
    Sight *eye, *spot;
    Scene *scene;
} DrawContext;

// What a tick gives each actor.
typedef struct {
    const Level *level;
    const LevelGeometry *geometry;
    const Snapshot *before, *now;
    const Events *events;
    int32_t count; // of the view's ticks since the run began
} TickContext;

// Who can see a box. The eye's verdicts are counted for the debug overlay.
enum { SEEN_BY_EYE = 1, SEEN_BY_SPOT = 2 };
int context_sees(const DrawContext *context, Box3 box_m);

// Whether the flashlight may fall on any of a box, shadows aside.
bool context_in_beam(const DrawContext *context, Box3 box_m);

// The length that spans the allowed error on the screen, at a distance from the eye.
float context_error_m(const DrawContext *context, float distance_m);

// Adds a posed model to the lists of those who see it, as finely as its box's place calls for.
void context_add(const DrawContext *context, int seen_by, Box3 box_m, const NodeModel *node_model,
                 NodeModelPose pose);

// Culls, lights and adds a model that is not part of the geometry; it may be NULL.
void context_add_lit(const DrawContext *context, const NodeModel *node_model, NodeModelPose pose);

// Offers a moving light. The scene keeps those nearest the eye.
void context_glow(const DrawContext *context, Glow glow);

// The colour of a light sample under the lamps as they are now.
Vec3 context_light_colour(const DrawContext *context, LightSample sample);

// How strongly the flashlight falls on a point, shadows aside: about 0 to 1.
float context_spotlit(const DrawContext *context, Vec3 at_m);

// Whether the signal that a part waits for is on, or it waits for none.
bool part_is_cued(const Level *level, const Snapshot *snapshot, const Part *part);

// The ground with its holes and heaps.
static inline float dug_ground_m(const LevelGeometry *geometry, Vec2 at_m) {
    return level_ground_m(geometry->level, at_m) + terrain_dug_m(&geometry->terrain, at_m);
}

// Moves `value` a share of the way to `goal`: once a tick, this is a smooth settling.
static inline void ease(float *value, float goal, float share) {
    *value = lerp(*value, goal, share);
}
