// span_actors.h: the ways over water. Planks and rafts are tiled with their model. A sandbar is
// part of the terrain, and here has only its stakes, and the surf that warns that the sea will take
// it.
#pragma once

#include "level/spans.h"
#include "scene/effects/particles.h"

typedef struct {
    uint32_t part;
    Span span;
    const NodeModel *model;
    int32_t cut_at_ticks_left;
} SpanActor;

typedef struct {
    uint32_t count;
    SpanActor items[LEVEL_MAX_PARTS];
} SpanActors;

void span_actors_start(SpanActors *spans, const LevelGeometry *geometry);
void span_actors_tick(const SpanActors *spans, Particles *particles, const TickContext *tick);
void span_actors_draw(const SpanActors *spans, const DrawContext *context);
