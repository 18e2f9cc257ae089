// text.h: words on a canvas. These draw what they are given, so pass text that has been through
// tr(). Every text can be told how much room it has, and shrinks rather than spill out of it.
//
// A style's size is for the usual text size. The player's choice enlarges small print and reading
// sizes in full, and headings less and less, so leave room for text_grown().
#pragma once

#include "base/box.h"
#include "ui/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Face face;
    float size; // of an em, in canvas units
    Rgba8 colour;
    Align align;
    float max_width;   // of a single line; 0: any
    float tracking_em; //
    float leading_em;  // from line to line of a paragraph; 0: 1.25
    bool middle;       // a paragraph sits in the middle of its box, and not at the top
    bool shadow;       // for text that has only the world behind it
    bool verbatim;     // a paragraph keeps its size and fills its lines, to be carried on elsewhere
} TextStyle;

float text_grown(const Canvas *canvas, float size);

// One line, whose capitals are centred on `at.y`. Gives its width.
float text_draw(const Canvas *canvas, Vec2 at, const char *text, TextStyle style);
float text_width(const Canvas *canvas, const char *text, TextStyle style);

// Wrapped lines, made even if they are few. What does not fit even at half the size is left out.
// Gives the height used.
float text_paragraph(const Canvas *canvas, Rect box, const char *text, TextStyle style);

// The width and height that it would use.
Vec2 text_paragraph_extent(const Canvas *canvas, Rect box, const char *text, TextStyle style);

// How a text came out, for Ui.proofread.
struct TextProof {
    const char *text;
    Face face;
    float wanted_px, drawn_px; // of an em
    bool cut;                  // words were left out or broken
    Box2 box_px;               // from the top of the capitals to the baseline
};
