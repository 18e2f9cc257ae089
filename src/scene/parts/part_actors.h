// part_actors.h: the models of a level's parts, each at its snapshot's place and driven by its
// progress. A load that is being carried is left to the hands.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS]; // NULL for a part that is not drawn here
} PartActors;

void part_actors_start(PartActors *parts, const LevelGeometry *geometry);
void part_actors_draw(const PartActors *parts, const DrawContext *context);

// A part as it is at the instant being drawn.
PartSnapshot part_between(const DrawContext *context, uint32_t index);
