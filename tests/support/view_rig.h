// view_rig.h: a level, loaded and shown with no window, for tests of what the Scene holds. They
// make up its snapshots themselves. There is one viewing at a time.
#pragma once

#include "scene/view.h"

typedef struct {
    Arena arena;
    Level level;
    Assets *assets;
    View *view;
    Snapshot now;
    ViewFrame frame; // looks east from the start until it is changed
    Scene scene;
} ViewRig;

ViewRig *view_rig_open(Level level);
ViewRig *view_rig_open_with(Level level, const SearchPath *search);
void view_rig_close(ViewRig *rig);

// Ticks with the snapshot as it stands and no events, then makes the scene.
const Scene *view_rig_after(ViewRig *rig, int ticks);
