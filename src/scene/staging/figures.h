// figures.h: a level's harmless ghosts. Each is there while its signal is on, which the snapshot
// tells, so a replay that jumps still shows the right ones. Only their coming and going is kept.
#pragma once

#include "scene/actors/draw_context.h"
#include "scene/actors/ghost_models.h"
#include "scene/morph_model.h"

typedef struct {
    const MorphModel *model; // NULL for a part that is no figure
    mat4s fit;
    const Md2Animation *animation;
    Vec3 hue;
    float loop_s;
    int32_t changed_tick; // of the view's, when it last came or went; 0 if it has not
} Figure;

typedef struct {
    Figure of_part[LEVEL_MAX_PARTS];
} Figures;

void figures_start(Figures *figures, const LevelGeometry *geometry);
void figures_tick(Figures *figures, const TickContext *tick);
void figures_draw(const Figures *figures, const DrawContext *context);
