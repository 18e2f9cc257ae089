// view_rig.h: a level, loaded and shown with no window, for tests of what the Scene holds. They make
// up its snapshots themselves. There is one viewing at a time.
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
} Viewing;

Viewing *viewing_open(Level level);
void viewing_close(Viewing *viewing);

// Ticks with the snapshot as it stands and no events, then makes the scene.
const Scene *viewing_after(Viewing *viewing, int ticks);
