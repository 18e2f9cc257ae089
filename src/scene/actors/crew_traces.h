// crew_traces.h: what comes off a named ghost at its habit or its undoing, so that the eye learns
// what the ear does: notes, steam, sawdust, snores. content/ghosts/crew.c says which, and where.
#pragma once

#include "scene/effects/particles.h"

void crew_traces_tick(Particles *particles, const TickContext *tick);
void crew_traces_draw(const DrawContext *context, const GhostSnapshot *ghost);
