// cat_actor.h: the library's cat, and the golden paw prints that it leaves while it leads.
#pragma once

#include "scene/actors/animator.h"
#include "scene/actors/draw_context.h"

enum { MAX_PAW_PRINTS = 64 };

typedef struct {
    Vec2 at_m, heading;
    float made_s;
} PawPrint;

typedef struct {
    const MorphModel *morph_model; // NULL in a level with no cat
    Animator animator;
    float speed_m_s;      // smoothed, so that its gait does not flutter
    uint32_t print_count; // ever made; the oldest are overwritten
    PawPrint prints[MAX_PAW_PRINTS];
    Vec2 last_print_m;
} CatActor;

void cat_actor_start(CatActor *actor, const LevelGeometry *geometry);
void cat_actor_tick(CatActor *actor, const TickContext *tick);
void cat_actor_draw(const CatActor *actor, const DrawContext *context);
