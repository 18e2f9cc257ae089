// canvas.h: drawing on a Scene's overlay in units that do not depend on the window. The window is
// at least 1280 x 720 units, and has more of them along one side when it is not 16:9. x runs right
// and y down.
//
// A Canvas is a small value: a place on the overlay, with a scale, a turn and an opacity. To draw a
// tilted card, make a canvas for it with canvas_at() and draw on that in the card's own terms.
#pragma once

#include "scene/assets.h"
#include "scene/comfort.h"
#include "scene/scene.h"
#include "ui/map/map_image.h"
#include "ui/text/glyph_cache.h"

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720 };

typedef struct TextProof TextProof;

// The scrap of chart that was last drawn.
typedef struct {
    Arena arena; // that it lives in itself
    const Level *level;
    MapImage image;
} ChartScrap;

// What drawing needs from one frame to the next.
typedef struct {
    Assets *assets; // borrowed
    Fonts *fonts;
    GlyphCache *glyphs;
    const Catalogue *language;                 // the assets'
    const Comfort *comfort;                    // borrowed; NULL is the usual text size
    void (*proofread)(const TextProof *proof); // if set, is shown each text as it is drawn
    ChartScrap *scrap;
} Ui;

Ui ui_create(Assets *assets);
void ui_destroy(Ui *ui);

typedef struct {
    float x, y, width, height;
} Rect;

static inline Vec2 rect_centre(Rect r) { return (Vec2){r.x + r.width / 2, r.y + r.height / 2}; }
static inline Rect rect_around(Vec2 centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}
static inline Rect rect_inset(Rect r, float by) {
    return (Rect){r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by};
}
static inline bool rect_contains(Rect r, Vec2 p) {
    return p.x >= r.x && p.y >= r.y && p.x < r.x + r.width && p.y < r.y + r.height;
}

static inline Rgba8 faded(Rgba8 colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * saturate(opacity) + 0.5f);
    return colour;
}
Rgba8 colour_mix(Rgba8 from, Rgba8 to, float t);

typedef struct {
    const Ui *ui;
    const Catalogue *language;
    Overlay *overlay;
    Rect window;       // all of it, in the units of the canvas that canvas_begin gave
    Vec2 origin_px;    //
    Vec2 x_axis_px;    // where one unit to the right leads
    float px_per_unit; // before any zoom; text is drawn for this, so zooming makes no new glyphs
    float opacity;
    float text_size; // the player's choice, from 1; text.h says what it does
} Canvas;

// Once a frame. The origin is the corner of a 1280 x 720 area in the middle of the window, so a
// layout made for 720p is centred in any window, and `window` may begin left of or above it.
Canvas canvas_begin(const Ui *ui, Scene *scene);

// The point of that canvas which is at a pixel of a window.
Vec2 canvas_point(int width_px, int height_px, Vec2 at_px);

// A canvas whose origin is at `origin` on this one. It turns clockwise.
Canvas canvas_at(const Canvas *canvas, Vec2 origin, float turn_rad, float zoom);
Canvas canvas_faded(const Canvas *canvas, float opacity);

// For what must keep its size, or makes up its own mind how to grow.
Canvas canvas_with_usual_text(const Canvas *canvas);

// Everything on it is larger, text included, and stays crisp. Its window has fewer units.
Canvas canvas_magnified(const Canvas *canvas, float zoom);

Vec2 canvas_to_px(const Canvas *canvas, Vec2 at);

// The one way on to the overlay. Corners are in pixels; `uv` is the part of the texture, 0 to 1.
void canvas_quad_px(const Canvas *canvas, const Texture *texture, const Vec2 corners_px[4], Rect uv,
                    const Rgba8 colours[4]);

// Shapes are geometry with an edge that fades over one pixel, so they are smooth at any size.
void canvas_polygon(const Canvas *canvas, const Vec2 *convex_clockwise, int count, Rgba8 colour);
void canvas_box(const Canvas *canvas, Rect rect, float corner_radius, Rgba8 colour);
void canvas_disc(const Canvas *canvas, Vec2 centre, float radius, Rgba8 colour);
void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, Rgba8 colour);
void canvas_outline(const Canvas *canvas, Rect rect, float thickness, Rgba8 colour);

// These have hard edges: they are for washes that end at the window's edge or in nothing.
void canvas_fill(const Canvas *canvas, Rect rect, Rgba8 colour);
void canvas_fade_down(const Canvas *canvas, Rect rect, Rgba8 top, Rgba8 bottom);
void canvas_fade_across(const Canvas *canvas, Rect rect, Rgba8 left, Rgba8 right);

// `colour` all over the rectangle, dying away over `blur` outside it.
void canvas_shadow(const Canvas *canvas, Rect rect, float blur, Rgba8 colour);

// Images are named as for assets_image, and multiplied by the tint. A missing one draws nothing
// and gives false.
bool canvas_image(const Canvas *canvas, const char *name, Rect rect, Rgba8 tint);

// Only a part of the image, given from 0 to 1.
bool canvas_image_part(const Canvas *canvas, const char *name, Rect part, Rect rect, Rgba8 tint);
void canvas_texture_part(const Canvas *canvas, const Texture *texture, Rect part, Rect rect,
                         Rgba8 tint);

// As large as fits in the rectangle without stretching it. False when there is no such image.
bool canvas_image_within(const Canvas *canvas, const char *name, Rect rect);

// Fills the rectangle without stretching the image, by cutting off two of its edges.
void canvas_cover(const Canvas *canvas, const Texture *image, Rect rect);

// Stretches only the middle: a border of `border_px` in the image is `border` units wide.
bool canvas_nine_slice(const Canvas *canvas, const char *name, Rect rect, float border_px,
                       float border, Rgba8 tint);
