// signal_sparks.h: when a player sets off a signal, a spark flies from there to each thing that
// answers. It is how one learns what a lever is for, and which way to go next.
#pragma once

#include "scene/effects/particles.h"

enum { MAX_SIGNAL_SPARKS = 12 };

typedef struct {
    Timer flight;
    Vec3 from_m, to_m;
    bool bursts; // into something that appears
} SignalSpark;

typedef struct {
    SignalSpark items[MAX_SIGNAL_SPARKS];
    uint32_t made;
} SignalSparks;

void signal_sparks_tick(SignalSparks *sparks, Particles *particles, const TickContext *tick);
void signal_sparks_draw(const SignalSparks *sparks, const DrawContext *context);
