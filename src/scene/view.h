// view.h: turns snapshots into the three-dimensional part of a Scene. It owns all that is only for
// show (meshes, light map, particles, the sway of the hand) and cannot change the run.
#pragma once

#include "scene/assets.h"
#include "scene/comfort.h"
#include "scene/scene.h"
#include "sim/events.h"
#include "sim/snapshot.h"

typedef struct View View;

// Returns at once; the work is done by view_load_step. The level must outlive the view.
View *view_create(Assets *assets, const Level *level);
void view_destroy(View *view);

// Does a few milliseconds of loading, and gives the share done so far. The view is ready at 1.
float view_load_step(View *view);

// Begins a run, or begins it again; this is quick.
void view_start(View *view, const Snapshot *first);

// Call after every tick of the sim. Ticks may go on with the same snapshot and no events, which
// keeps the dust drifting behind a title or after the run has ended.
void view_tick(View *view, const Snapshot *snapshot, const Events *events);

typedef struct {
    int width_px, height_px;
    float blend; // 0 at the tick before last, 1 at the last
    // Where the player is looking now, which may be ahead of the last tick.
    float yaw_rad, pitch_rad;
    float vertical_fov_rad; // 0: the usual
    // With `detached`, the eye is above `eye_at_m` and not at the player's place.
    bool detached;
    Vec2 eye_at_m;
    bool hide_hands;
    bool no_culling;
    const PlayerSnapshot *rival; // when given, drawn as a faint figure; the caller blends it
    SceneNeeds needs;            // from render_needs
    const Comfort *comfort;      // NULL: DEFAULT_COMFORT
    const DebugSnapshot *debug;  // when given, grid, boxes, sectors and buried things are drawn
} ViewFrame;

// Fills all of the scene except its overlay. It points into the view until the next call.
void view_frame(View *view, const ViewFrame *frame, Scene *scene);

// A scene to draw once, and not to show, so that no later frame is the first with a mesh, a texture
// or a shader.
void view_warm_up(View *view, ViewFrame frame, Scene *scene);
