// lamp_actors.h: a lamp from dead to lit and back, and the warmth of its room. A dead lamp wears
// the ghost of a flame, which the beam heats until it catches; then the lamp flares, and settles.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    bool on;
    float changed_s; // when, by the view's clock
} SourceState;

typedef struct {
    SourceState sources[MAX_LIGHT_SOURCES]; // in the order of Lighting.sources
    Vec2 last_lit_m;                        // the lamp that completed a room
} LampActors;

void lamp_actors_start(LampActors *actors, const LevelGeometry *geometry, const Snapshot *first);
void lamp_actors_tick(LampActors *actors, Particles *particles, const TickContext *tick);

// Brings the baked light up to date. Call before anything is drawn.
void lamp_actors_shine(const LampActors *actors, const DrawContext *context);
void lamp_actors_draw(const LampActors *actors, const DrawContext *context);

// How brightly a lamp's own shade, flame and halo glow: 0 dead, 1 lit, and more as it flares.
float lamp_glow(const DrawContext *context, uint32_t prop);
