// flights.h: the figures and things that events send from one place to another.
#pragma once

#include "scene/staging/stage.h"

// One of an event's copies.
typedef struct {
    const LevelEvent *event;
    int copy;
    float age_s;
} Flyer;

static inline float flyer_progress(Flyer flyer) {
    return flyer.age_s / max_float(flyer.event->duration_s, TICK_S);
}

// True in the one tick in which it gets this far.
static inline bool flyer_reaches(Flyer flyer, float progress) {
    float at_s = progress * flyer.event->duration_s;
    return flyer.age_s >= at_s && flyer.age_s - TICK_S < at_s;
}

// The point that is this share of the way along its arc.
static inline Vec3 flight_place_m(const LevelEvent *event, float way) {
    const Flight *flight = &event->flight;
    return vec3_from_map(vec2_lerp(event->at_m, flight->to_m, way),
                         lerp(flight->base_m, flight->to_base_m, way) +
                             4 * flight->rise_m * way * (1 - way));
}

// Each tick gives how hard it jolts the camera, 0 to 1.
float apparition_tick(Flyer flyer, Particles *particles, const TickContext *tick);
void apparition_draw(Flyer flyer, const GhostModel *figure, const DrawContext *context);
float thrown_tick(Flyer flyer, Particles *particles, const TickContext *tick);
void thrown_draw(Flyer flyer, const NodeModel *model, const DrawContext *context);
