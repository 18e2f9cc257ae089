// book_volley.h: the books that a ghost gathers and hurls, and the lane on the floor that
// shows where they will go.
#pragma once

#include "scene/effects/particles.h"

typedef struct {
    const NodeModel *book;
    uint32_t thrower; // a ghost's id, or 0 while nothing flies
    Vec3 hue;
    Vec2 from_m, heading;
    float flown_m, range_m;
} BookVolley;

void book_volley_start(BookVolley *volley, const LevelGeometry *geometry);
void book_volley_tick(BookVolley *volley, Particles *particles, const TickContext *tick);
void book_volley_draw(const BookVolley *volley, const DrawContext *context);
