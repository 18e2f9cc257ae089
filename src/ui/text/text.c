#include "ui/text/text.h"

#include "text/typeset.h"

// Above this, a quarter of a pixel in the spacing no longer shows, and is not worth the glyphs.
#define MAX_SHIFTED_SIZE_PX 48.0f

#define LARGEST_TO_GROW_IN_FULL 24.0f
#define TOO_LARGE_TO_GROW 60.0f

float text_grown(const Canvas *canvas, float size) {
    float share = (TOO_LARGE_TO_GROW - size) / (TOO_LARGE_TO_GROW - LARGEST_TO_GROW_IN_FULL);
    return size +
           (canvas->text_size - 1) * min_float(size, LARGEST_TO_GROW_IN_FULL) * saturate(share);
}

// The face and size that a text is really set in. A stand-in face keeps the capitals' height.
static TextStyle settled(const Canvas *canvas, const char *text, TextStyle style) {
    const Fonts *fonts = canvas->ui->fonts;
    Face face = font_face_for(fonts, style.face, text);
    style.size = text_grown(canvas, style.size);
    if (face != style.face)
        style.size *=
            font_capital_height_em(fonts, style.face) / font_capital_height_em(fonts, face);
    style.face = face;
    return style;
}

// `ink` runs from the middle of the first line to the middle of the last.
static void show_proof(const Canvas *canvas, TextProof proof, TextStyle wanted, float size,
                       Rect ink) {
    if (!canvas->ui->proofread || !proof.text[0] || canvas->opacity * wanted.colour.a < 1) return;
    float scale = vec2_length(canvas->x_axis_px);
    float half = font_capital_height_em(canvas->ui->fonts, wanted.face) * size / 2;
    Vec2 centre_px = canvas_to_px(canvas, rect_centre(ink));
    proof.face = wanted.face;
    proof.wanted_px = wanted.size * scale;
    proof.drawn_px = size * scale;
    proof.box_px =
        box2_around(centre_px, vec2_scale((Vec2){ink.width / 2, ink.height / 2 + half}, scale));
    canvas->ui->proofread(&proof);
}

static Typesetter setter_for(const Canvas *canvas, TextStyle style) {
    return (Typesetter){canvas->ui->fonts, style.face, style.tracking_em};
}

// Glyphs land on whole pixels unless the canvas is turned or zoomed, when that would only jitter.
static void draw_glyphs(const Canvas *canvas, Vec2 baseline, TextSpan line, TextStyle style) {
    Typesetter setter = setter_for(canvas, style);
    float size_px = style.size * canvas->px_per_unit;
    Vec2 right = vec2_scale(canvas->x_axis_px, 1 / canvas->px_per_unit), down = vec2_right(right);
    bool on_grid = canvas->x_axis_px.x == canvas->px_per_unit && canvas->x_axis_px.y == 0;
    int steps_per_px = size_px > MAX_SHIFTED_SIZE_PX ? 1 : GLYPH_SHIFT_STEPS;
    const Rgba8 colours[] = {style.colour, style.colour, style.colour, style.colour};

    for (Pen pen = {.rest = line}; pen_next(&setter, &pen);) {
        Vec2 at_px = canvas_to_px(canvas, (Vec2){baseline.x + pen.at_em * style.size, baseline.y});
        int shift_steps = 0;
        if (on_grid) {
            float x_px = roundf(at_px.x * (float)steps_per_px) / (float)steps_per_px;
            at_px = (Vec2){floorf(x_px), roundf(at_px.y)};
            shift_steps = (int)((x_px - at_px.x) * GLYPH_SHIFT_STEPS);
        }
        CachedGlyph cached = glyph_cache_get(canvas->ui->glyphs, pen.glyph, size_px, shift_steps);
        if (!cached.page) continue;
        GlyphBox box = cached.box;
        Vec2 corner = vec2_add_scaled(vec2_add_scaled(at_px, right, box.left_px), down, box.top_px);
        Vec2 across = vec2_scale(right, box.width_px);
        Vec2 below = vec2_add_scaled(corner, down, box.height_px);
        Rect uv = {(float)cached.x_px / GLYPH_PAGE_PX, (float)cached.y_px / GLYPH_PAGE_PX,
                   (float)box.width_px / GLYPH_PAGE_PX, (float)box.height_px / GLYPH_PAGE_PX};
        canvas_quad_px(canvas, cached.page,
                       (Vec2[]){corner, vec2_add(corner, across), vec2_add(below, across), below},
                       uv, colours);
    }
}

static float draw_line(const Canvas *canvas, Vec2 at, TextSpan line, TextStyle style) {
    Typesetter setter = setter_for(canvas, style);
    float width = typeset_width_em(&setter, line) * style.size;
    Vec2 baseline = {at.x - width * (float)style.align / ALIGN_RIGHT,
                     at.y + font_capital_height_em(setter.fonts, style.face) * style.size / 2};
    if (style.shadow) {
        TextStyle shade = style;
        shade.colour = faded((Rgba8){4, 6, 16, style.colour.a}, 0.85f);
        float drop = max_float(style.size / 22, 1 / canvas->px_per_unit);
        draw_glyphs(canvas, vec2_add(baseline, (Vec2){0.7f * drop, drop}), line, shade);
    }
    draw_glyphs(canvas, baseline, line, style);
    return width;
}

static float natural_width(const Canvas *canvas, const char *text, TextStyle style) {
    Typesetter setter = setter_for(canvas, style);
    return typeset_width_em(&setter, span_of(text)) * style.size;
}

float text_width(const Canvas *canvas, const char *text, TextStyle style) {
    float width = natural_width(canvas, text, settled(canvas, text, style));
    return style.max_width > 0 ? min_float(width, style.max_width) : width;
}

float text_draw(const Canvas *canvas, Vec2 at, const char *text, TextStyle style) {
    const TextStyle wanted = style = settled(canvas, text, style);
    if (style.max_width > 0) {
        float width = natural_width(canvas, text, style);
        if (width > style.max_width) style.size *= style.max_width / width;
    }
    float width = draw_line(canvas, at, span_of(text), style);
    show_proof(canvas, (TextProof){text}, wanted, style.size,
               (Rect){at.x - width * (float)style.align / ALIGN_RIGHT, at.y, width, 0});
    return width;
}

// Measures, and with `draws` draws too.
static Vec2 run_paragraph(const Canvas *canvas, Rect box, const char *text, TextStyle style,
                          bool draws) {
    const TextStyle wanted = style = settled(canvas, text, style);
    TextProof proof = {text};
    Typesetter setter = setter_for(canvas, style);
    float leading_em = style.leading_em > 0 ? style.leading_em : 1.25f;
    TextFit fit = typeset_fit(&setter, text, box.width, box.height, leading_em,
                              style.verbatim ? style.size : style.size / 2, style.size);
    style.size = fit.size;
    float line_height = leading_em * fit.size, full_em = box.width / fit.size, wrap_em = full_em;
    int line_count = min_int(fit.line_count, (int)(box.height / line_height + 0.01f));
    Vec2 extent = {0, (float)line_count * line_height};

    Vec2 at = {box.x + box.width * (float)style.align / ALIGN_RIGHT, box.y + line_height / 2};
    if (style.middle) at.y += (box.height - extent.y) / 2;
    float first_y = at.y;
    TextSpan line;
    for (int i = 0; i < line_count; i++) {
        if (!style.verbatim && (i == 0 || text[-1] == '\n'))
            wrap_em = typeset_even_width_em(&setter, text, full_em);
        typeset_next_line(&setter, &text, wrap_em, &line);
        proof.cut |= *text && text == line.end;
        extent.x = max_float(extent.x, draws ? draw_line(canvas, at, line, style)
                                             : typeset_width_em(&setter, line) * fit.size);
        at.y += line_height;
    }
    proof.cut |= line_count < fit.line_count && !style.verbatim;
    if (draws)
        show_proof(canvas, proof, wanted, fit.size,
                   (Rect){at.x - extent.x * (float)style.align / ALIGN_RIGHT, first_y, extent.x,
                          extent.y - line_height});
    return extent;
}

float text_paragraph(const Canvas *canvas, Rect box, const char *text, TextStyle style) {
    return run_paragraph(canvas, box, text, style, true).y;
}

Vec2 text_paragraph_extent(const Canvas *canvas, Rect box, const char *text, TextStyle style) {
    return run_paragraph(canvas, box, text, style, false);
}
