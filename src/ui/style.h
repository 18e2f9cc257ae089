// style.h: what the HUD and the menus are both made of: the library's index cards and rubber
// stamps, and pages torn from the ship's log.
#pragma once

#include "content/fittings.h"
#include "text/catalogue.h"
#include "ui/text/text.h"

// On paper
#define COLOUR_INK ((Rgba8){43, 30, 38, 255})
#define COLOUR_FAINT_INK ((Rgba8){108, 82, 62, 255})
#define COLOUR_RED_INK ((Rgba8){170, 40, 42, 255})
#define COLOUR_GREEN_INK ((Rgba8){26, 108, 78, 255})
#define COLOUR_BLUE_INK ((Rgba8){34, 78, 150, 255})
// In the dark
#define COLOUR_NIGHT ((Rgba8){9, 11, 26, 255})
#define COLOUR_CREAM ((Rgba8){248, 237, 210, 255})
#define COLOUR_GOLD ((Rgba8){255, 203, 92, 255})
#define COLOUR_ALARM ((Rgba8){255, 104, 92, 255})
#define COLOUR_GHOST ((Rgba8){140, 240, 208, 255})
#define COLOUR_MISSING ((Rgba8){40, 26, 30, 58}) // the shadow of a piece that is yet to be found
#define COLOUR_UNTINTED ((Rgba8){255, 255, 255, 255})

#define CARD_ASPECT 1.6f // width over height
#define PAGE_ASPECT 0.75f

// The sheets are large, and would hold up the frame that first drew them.
void style_load(Assets *assets);

// An index card centred on the canvas's origin, with a heading typed above its red rule. Gives the
// part that can be written on.
Rect draw_card(const Canvas *canvas, float width, const char *heading, Rgba8 tint);

// A card wider than CARD_ASPECT allows, with no heading. Its red rule is 0.18 of the way down.
void draw_wide_card(const Canvas *canvas, Rect rect);

// A page of the log, centred as a card is.
Rect draw_page(const Canvas *canvas, float height);
Rect page_body(float height);

// A shelf label of any size.
void draw_slip(const Canvas *canvas, Rect rect, Rgba8 tint);

typedef struct {
    Vec2 at;
    float size; // of the letters
    float turn_rad;
    float max_width; // 0: any
    Rgba8 ink;
} Stamp;

#define STAMP_FALL_S 0.14f

// It comes down as `age_s` goes from 0 to STAMP_FALL_S, and is not there before that.
void draw_stamp(const Canvas *canvas, const char *text, Stamp stamp, float age_s);

// `name` is an image such as "ui/heart.png".
void draw_icon(const Canvas *canvas, const char *name, Vec2 centre, float size, Rgba8 tint);
void draw_glow(const Canvas *canvas, Vec2 centre, float width, float height, Rgba8 colour);

// The great date stamp, with the pieces that are not among the bits of `pieces` in shadow.
void draw_treasure(const Canvas *canvas, Vec2 centre, float size, uint32_t pieces);
const char *treasure_icon(int piece); // from 1

void draw_fitting(const Canvas *canvas, Fitting fitting, Vec2 centre, float size, Rgba8 tint);

// From 0 to 1 as `t` does: quick at first, and the second passes 1 before it settles.
float ease_out(float t);
float ease_overshoot(float t);
