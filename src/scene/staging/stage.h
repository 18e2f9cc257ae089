// stage.h: what a level's events act out in view: figures, apparitions, thrown things and tremors.
// None of it touches the rules, so all that is kept is when each event happened.
#pragma once

#include "scene/effects/particles.h"
#include "scene/morph_model.h"
#include "scene/staging/figures.h"

typedef struct {
    int32_t began_tick; // of the view's; 0 unless it is under way
    GhostModel figure;
    const NodeModel *thrown;
} Cue;

typedef struct {
    Cue cues[LEVEL_MAX_EVENTS];
    Figures figures;
    float shake; // that it asks of the camera in this tick, 0 to 1
} Stage;

void stage_start(Stage *stage, const LevelGeometry *geometry);
void stage_tick(Stage *stage, Particles *particles, const TickContext *tick);
void stage_draw(const Stage *stage, const DrawContext *context);
