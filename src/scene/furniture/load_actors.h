// load_actors.h: shows what can be carried: on the ground, in the player's hand, or in its socket.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_PARTS]; // NULL for a part that is no load
    const NodeModel *arm;
    // Of the one that is on its way into the hand or out of it.
    uint32_t passing;
    Timer passage;
    PartSnapshot lifted_from;
} LoadActors;

void load_actors_start(LoadActors *loads, const LevelGeometry *geometry);
void load_actors_tick(LoadActors *loads, const TickContext *tick);
void load_actors_draw(const LoadActors *loads, const DrawContext *context, bool with_hands);
