// font.h: the game's typefaces, as shapes and measures. Lengths are in ems, so multiply by the
// size of the text. A sign that one face lacks is borrowed from another; for letters, see
// font_face_for.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FACE_BOOK,  // EB Garamond: headings and menus
    FACE_HAND,  // its italic: whatever was written with a quill
    FACE_LABEL, // B612: small print and figures
    FACE_STAMP, // its bold
    FACE_TYPED, // its fixed-width cut: the library's typewriter
    FACE_COUNT
} Face;

typedef struct Fonts Fonts;

// Never NULL. A missing font file costs a warning, and the other faces stand in for it.
Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);

typedef struct {
    uint8_t face;   // the Face that has it
    uint16_t index; // in that face
    float advance_em;
} Glyph;

// The face in which to set a whole text: the one asked for if it has all the letters, or else
// FACE_BOOK, which has Greek and Cyrillic.
Face font_face_for(const Fonts *fonts, Face face, const char *text);

Glyph font_glyph(Fonts *fonts, Face face, uint32_t character);
float font_kerning_em(Fonts *fonts, Glyph left, Glyph right);
float font_capital_height_em(const Fonts *fonts, Face face);

// The pixels that a glyph covers, from its origin on the baseline, with y down.
typedef struct {
    int left_px, top_px, width_px, height_px;
} GlyphBox;

// `shift_px`, from 0 to 1, moves the glyph to the right by part of a pixel.
GlyphBox font_glyph_box(const Fonts *fonts, Glyph glyph, float size_px, float shift_px);

// Fills a rectangle of that box's size, one byte of coverage a pixel.
void font_draw_glyph(const Fonts *fonts, Glyph glyph, float size_px, float shift_px,
                     uint8_t *top_left, int row_bytes);
