// furniture.h: what the night desk's screens are made of.
#pragma once

#include "ui/widgets/widgets.h"

// The `enter` of each, and the room that it stands in.
void load_desk(ScreenContext *context);
void draw_desk(const ScreenContext *context, const Canvas *canvas, float dimness);

// The wooden case round a block of pigeonholes, and one of them. The one in focus is lamplit.
void draw_cabinet(const Canvas *canvas, Rect holes);
void draw_pigeonhole(const Canvas *canvas, Rect rect, bool focused);

// What a fitting gives and, below that, what it takes.
void draw_terms(const Canvas *paper, Rect box, Fitting fitting);

// Adds a tall card for each of a set, side by side, whose id is its Fitting.
void add_fitting_cards(Menu *menu, Fittings set);

// A whole screen of those, with the menu's other items as buttons.
void draw_fitting_cards(const ScreenContext *context, const Canvas *canvas, const char *heading,
                        const char *words);

// Asks for `worn` and one more, as the number of a request. If that is too many, SWAP_SCREEN first
// asks which to give up.
void request_fitting(ScreenContext *context, FittingWish wish);
