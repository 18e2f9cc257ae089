// cull.h: which boxes a camera might see. The answer errs only toward yes, so culling never
// changes a pixel.
//
// Two tests. A box outside any of the six planes of the camera's frustum is out. Then, seen from
// above, the view is cut into thin wedges, and each notes how far it gets before a wall fills it
// from side to side; a box that lies beyond that in every wedge it touches is out too. A wedge
// is traced when it is first asked about.
#pragma once

#include "scene/camera.h"

enum { SIGHT_WEDGES = 1024 };

typedef struct {
    float wall_m;       // nothing shows from beyond this; 0 until it has been traced
    float screen_m;     // nor from beyond this, the first shelf or cliff,
    float screen_slope; // unless it stands above this line from the eye
} Wedge;

typedef struct {
    bool sees_all, walled_in;
    const Level *level;
    const float *opaque_to_m;
    vec4s planes[6];
    Vec3 eye_m;
    Wedge wedges[SIGHT_WEDGES];
} Sight;

// `opaque_to_m` has, for each cell, the height up to which it hides what is behind it.
void sight_look(Sight *sight, const Camera *camera, const Level *level, const float *opaque_to_m);

bool sight_sees(Sight *sight, Box3 box_m);

// The first test alone, whatever `sees_all` says.
bool sight_frames(const Sight *sight, Box3 box_m);
