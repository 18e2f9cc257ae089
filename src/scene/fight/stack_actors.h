// stack_actors.h: rows of tall stacks as they tremble, fall against each other and rise again, and
// the marks that say where they will land and which to shove.
#pragma once

#include "scene/actors/draw_context.h"
#include "scene/effects/particles.h"

void stack_actors_tick(Particles *particles, const TickContext *tick);

// Gives a standing prop's transform, rocked if its row is about to go over.
mat4s stack_trembling(const DrawContext *context, uint32_t prop, mat4s transform);

// Draws the stacks of a hazard that have left their places, and the ground that is in danger.
void stack_row_draw(const DrawContext *context, const HazardSnapshot *hazard);

void stack_marks_draw(const DrawContext *context);
