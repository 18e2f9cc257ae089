// warm_up.h: a scene that nobody sees. A driver uploads and compiles things when they are first
// drawn, so one triangle of everything that a level might show is drawn while it is loading.
#pragma once

#include "scene/geometry/level_geometry.h"
#include "scene/scene.h"

// The scene must have been made with no culling. It is cut down, and given what comes and goes.
void rehearsal_make(Scene *scene, const LevelGeometry *geometry);
