// thing_actors.h: shows what the rules act on: finds that hover and glint, doors, and the exit.
#pragma once

#include "scene/actors/draw_context.h"

typedef struct {
    const NodeModel *models[LEVEL_MAX_THINGS]; // in the order of Level.things; some are NULL
    Timer rattle[LEVEL_MAX_THINGS];            // a locked door that has been tried
    Timer leaving[LEVEL_MAX_THINGS];           // a find on its way to the player's pocket
    int8_t swing[LEVEL_MAX_THINGS];            // which way a door opened: away from the player
    Timer toss[LEVEL_MAX_THINGS];     // a find on its way into a thief's hand, or out of it
    Timer arriving[LEVEL_MAX_THINGS]; // by a signal
    Vec3 tossed_from_m[LEVEL_MAX_THINGS];
} ThingActors;

// As it should look on the screen.
Vec3 thing_glint_colour(const Thing *thing);

// The foot of a thing that nobody carries: where the level put it, or the ground where it was dug
// up or dropped.
Vec3 thing_rest_m(const Level *level, const Thing *thing, const ThingSnapshot *now);

void thing_actors_start(ThingActors *things, const LevelGeometry *geometry);
void thing_actors_tick(ThingActors *things, const TickContext *tick);
void thing_actors_draw(const ThingActors *things, const DrawContext *context);

// Fills a doorway with one leaf or two. The pose needs no transform.
void door_leaves_draw(const DrawContext *context, const NodeModel *leaf, Placement place,
                      float width_m, NodeModelPose pose);
