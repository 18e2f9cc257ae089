// finds.h: where the things to pick up go, and the events and pages that both themes have.
#pragma once

#include "generate/ground.h"

// Offers a place where something would look well, such as a table's top.
void finds_perch(Frame frame, float x_m, float y_m);

// Notes that something lies there, so that the rest keep their distance.
void finds_note(Draft *draft, Vec2 at_m);

// How far it is to the nearest thing that has been noted.
float finds_distance_m(const Draft *draft, Vec2 at_m);

// Higher for an area that is far from the things noted, and much lower for each one within it. It
// has some chance in it.
float finds_emptiness(Draft *draft, Box2 area_m);

// Finds and notes a place in the area that can be reached, by ground_flood, and is apart from the
// other things: a perch if it can, or else open ground. False when there is none.
bool finds_place(Draft *draft, Box2 area_m, Vec2 *out_m);
bool finds_place_on_ground(Draft *draft, Box2 area_m, Vec2 *out_m);

// The length of a walk from the first thing noted through all the rest, as the crow flies.
float finds_tour_m(Draft *draft);

// Makes the newest object a find of that kind.
void finds_describe(Draft *draft, const char *kind, int tier, bool required);

typedef struct {
    const char *title, *text, *sketch;
} Page;

uint32_t finds_add_page(Draft *draft, Vec2 at_m, const Page *page);

typedef struct {
    const char *action, *sound, *text;
    float duration_s; // of a change to the lamps
} Haunt;

// An event that happens at `at_m` when the player enters the area.
void haunt_on_entering(Draft *draft, Box2 area_m, Vec2 at_m, const Haunt *haunt);

// An event with the trigger "items", "doors" or "timer".
void haunt_on_count(Draft *draft, const char *trigger, int count, Vec2 at_m, const Haunt *haunt);
