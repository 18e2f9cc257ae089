// book_volley.h: the books that the first mate gathers and hurls, and the lane on the floor that
// shows where they will go.
#pragma once

#include "view/show/particles.h"

typedef struct {
    const Rigid *book;
    uint32_t thrower; // a ghost's id, or 0 while nothing flies
    Vec2 from_m, heading;
    float flown_m, range_m;
} BookVolley;

void book_volley_start(BookVolley *volley, const Stage *stage);
void book_volley_tick(BookVolley *volley, Particles *particles, const Tick *tick);
void book_volley_show(const BookVolley *volley, const Moment *moment);
