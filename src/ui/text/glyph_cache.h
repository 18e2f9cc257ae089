// glyph_cache.h: glyphs drawn at the exact size at which they are shown, and packed into a few
// textures. That is what keeps text crisp in any window: nothing is scaled on the way to it.
#pragma once

#include "scene/assets.h"
#include "text/font.h"

enum {
    GLYPH_PAGE_PX = 1024,
    GLYPH_SHIFT_STEPS = 4, // a glyph can be placed to a quarter of a pixel
};

typedef struct GlyphCache GlyphCache;

GlyphCache *glyph_cache_create(const Fonts *fonts, Assets *assets);
void glyph_cache_destroy(GlyphCache *cache);

// Call before each frame. A cache that has filled up, as when the window is resized, is emptied
// here and never in the middle of a frame, when quads already point into it.
void glyph_cache_begin_frame(GlyphCache *cache);

typedef struct {
    const Texture *page; // NULL when there is nothing to draw
    int x_px, y_px;      // in the page
    GlyphBox box;        // includes a clear border, so that the edges blend when it is rotated
} CachedGlyph;

CachedGlyph glyph_cache_get(GlyphCache *cache, Glyph glyph, float size_px, int shift_steps);
