#include "ui/style.h"

#include <stdio.h>

#include "level/level.h"

#define CARD_IMAGE "ui/card.png"
#define PAGE_IMAGE "ui/page.png"

static const Rgba8 PAPER_SHADOW = {2, 3, 10, 130};

void style_load(Assets *assets) {
    assets_image(assets, CARD_IMAGE);
    assets_image(assets, PAGE_IMAGE);
}

static void draw_paper_shadow(const Canvas *canvas, Rect rect) {
    float blur = 0.07f * min_float(rect.width, rect.height);
    Rect under = rect_inset(rect, 0.6f * blur);
    under.y += 0.25f * blur;
    canvas_shadow(canvas, under, 1.4f * blur, PAPER_SHADOW);
}

// Paper whose image is missing must still be light enough to read ink on.
static void draw_paper(const Canvas *canvas, const char *image, Rect rect, Rgba8 tint) {
    draw_paper_shadow(canvas, rect);
    if (!canvas_image(canvas, image, rect, tint)) canvas_box(canvas, rect, 4, COLOUR_CREAM);
}

Rect draw_card(const Canvas *canvas, float width, const char *heading, Rgba8 tint) {
    float height = width / CARD_ASPECT;
    Rect card = rect_around((Vec2){0, 0}, width, height);
    draw_paper(canvas, CARD_IMAGE, card, tint);
    // These shares follow the rules and the hole in the card's picture.
    Rect body = {card.x + 0.095f * width, card.y + 0.215f * height, 0.84f * width, 0.67f * height};
    text_draw(canvas, (Vec2){body.x, card.y + 0.103f * height}, heading,
              (TextStyle){FACE_TYPED, clamp(0.04f * width, 10.5f, 30), COLOUR_INK,
                          .max_width = body.width, .tracking_em = 0.03f});
    return body;
}

void draw_wide_card(const Canvas *canvas, Rect rect) {
    // Only the plain paper on either side of the hole is stretched.
    static const float CUTS[] = {0, 0.12f, 0.45f, 0.55f, 0.78f, 1};
    float natural = rect.height * CARD_ASPECT, x = rect.x;
    draw_paper_shadow(canvas, rect);
    for (size_t i = 0; i + 1 < COUNT_OF(CUTS); i++) {
        Rect part = {CUTS[i], 0, CUTS[i + 1] - CUTS[i], 1};
        Rect strip = {x, rect.y, part.width * natural + (i % 2 ? (rect.width - natural) / 2 : 0),
                      rect.height};
        if (!canvas_image_part(canvas, CARD_IMAGE, part, strip, COLOUR_UNTINTED))
            canvas_fill(canvas, strip, COLOUR_CREAM);
        x += strip.width;
    }
}

Rect page_body(float height) {
    float width = height * PAGE_ASPECT;
    return (Rect){-0.38f * width, -0.445f * height, 0.79f * width, 0.89f * height};
}

Rect draw_page(const Canvas *canvas, float height) {
    Rect page = rect_around((Vec2){0, 0}, height * PAGE_ASPECT, height);
    draw_paper(canvas, PAGE_IMAGE, page, COLOUR_UNTINTED);
    return page_body(height);
}

void draw_slip(const Canvas *canvas, Rect rect, Rgba8 tint) {
    Rect under = rect_inset(rect, 4);
    under.y += 2;
    canvas_shadow(canvas, under, 10, faded(PAPER_SHADOW, (float)tint.a / 255));
    if (!canvas_nine_slice(canvas, "ui/slip.png", rect, 48, 11, tint))
        canvas_box(canvas, rect, 3, COLOUR_CREAM);
}

void draw_stamp(const Canvas *canvas, const char *text, Stamp stamp, float age_s) {
    if (age_s <= 0) return;
    float fallen = saturate(age_s / STAMP_FALL_S);
    Canvas placed = canvas_at(canvas, stamp.at, stamp.turn_rad, 2.2f - 1.2f * fallen * fallen);
    placed = canvas_faded(&placed, 0.92f * fallen);
    placed = canvas_with_usual_text(&placed); // it is a picture, and large already
    float margin = 0.75f * stamp.size;
    TextStyle style = {FACE_STAMP,
                       stamp.size,
                       stamp.ink,
                       ALIGN_CENTRE,
                       .tracking_em = 0.07f,
                       .max_width = stamp.max_width > 0 ? stamp.max_width - 2 * margin : 0};
    float width = text_draw(&placed, (Vec2){0, 0}, text, style);
    canvas_nine_slice(&placed, "ui/stamp_frame.png",
                      rect_around((Vec2){0, 0}, width + 2 * margin, 2.1f * stamp.size), 64,
                      0.62f * stamp.size, stamp.ink);
}

void draw_icon(const Canvas *canvas, const char *name, Vec2 centre, float size, Rgba8 tint) {
    canvas_image(canvas, name, rect_around(centre, size, size), tint);
}

void draw_glow(const Canvas *canvas, Vec2 centre, float width, float height, Rgba8 colour) {
    canvas_image(canvas, "ui/glow.png", rect_around(centre, width, height), colour);
}

const char *treasure_icon(int piece) {
    static const char *const ICONS[TREASURE_PIECE_COUNT] = {
        "ui/treasure_1.png", "ui/treasure_2.png", "ui/treasure_3.png",
        "ui/treasure_4.png", "ui/treasure_5.png", "ui/treasure_6.png"};
    return ICONS[clamp_int(piece, 1, TREASURE_PIECE_COUNT) - 1];
}

void draw_treasure(const Canvas *canvas, Vec2 centre, float size, uint32_t pieces) {
    for (int piece = 1; piece <= TREASURE_PIECE_COUNT; piece++) {
        bool found = pieces >> (piece - 1) & 1;
        draw_icon(canvas, treasure_icon(piece), centre, size,
                  found ? COLOUR_UNTINTED : COLOUR_MISSING);
    }
}

void draw_fitting(const Canvas *canvas, Fitting fitting, Vec2 centre, float size, Rgba8 tint) {
    char name[64];
    snprintf(name, sizeof name, "ui/fitting_%s.png", FITTINGS[fitting].name);
    draw_icon(canvas, name, centre, size, tint);
}

float ease_out(float t) {
    float left = 1 - saturate(t);
    return 1 - left * left * left;
}

float ease_overshoot(float t) {
    float left = 1 - saturate(t);
    return 1 - left * left * (2.7f * left - 1.7f);
}
