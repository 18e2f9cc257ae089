// fields.h: the things that are filled in on a form: sliders, tick boxes and choices.
#pragma once

#include "profile/settings/option.h"
#include "ui/widgets/widgets.h"

static inline float scale_share(Scale scale, float value) {
    return saturate((value - scale.least) / (scale.most - scale.least));
}

// The value after a step or a drag, on a notch of the scale.
float slider_moved(ScreenContext *context, Scale scale, float value, MenuAnswer answer);

// `track` has no height, as in a MenuItem.
void draw_slider(const Canvas *canvas, Rect track, float share);

void draw_tick_box(const Canvas *canvas, Vec2 centre, float size, bool ticked);

// A small triangle that points along `way`, whose length is its size.
void draw_arrowhead(const Canvas *canvas, Vec2 centre, Vec2 way, Rgba8 colour);

// One of `count` values, between two arrows and over a dot for each.
void draw_choice(const Canvas *canvas, Rect rect, const char *name, float size, int index,
                 int count);
