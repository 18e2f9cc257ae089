// The captions, each with a pointer that turns with the player: up is ahead, and down behind.
#include "ui/hud/hud_state.h"

#define LINE_PITCH 46.0f
#define MAX_WORDS_WIDTH 220.0f
#define POINTER_ROOM 40.0f

static void draw_pointer(const HudPainter *painter, const Canvas *canvas, const Caption *caption,
                         Vec2 at, Rgba8 colour) {
    if (!caption->placed) {
        canvas_disc(canvas, at, 4, colour);
        return;
    }
    Canvas turned = canvas_at(canvas, at, hud_bearing_rad(painter, caption->at_m),
                              lerp(0.8f, 1.1f, saturate(caption->loudness)));
    canvas_polygon(&turned, (Vec2[]){{0, -13}, {9, 0}, {-9, 0}}, 3, colour);
    canvas_box(&turned, (Rect){-3, -1, 6, 13}, 0, colour);
}

// Danger is dark on light and the rest light on dark, which takes no colour to tell apart.
static void draw_caption(const HudPainter *painter, const Caption *caption, Vec2 right) {
    Canvas canvas = canvas_faded(painter->canvas, caption->opacity);
    bool danger = caption->said.rank == CAPTION_DANGER;
    Rgba8 ink = danger ? COLOUR_INK : COLOUR_CREAM;
    const char *words = tr(painter->canvas->language, caption->said.words);
    TextStyle style = {caption->said.rank == CAPTION_MOOD ? FACE_HAND : FACE_BOOK,
                       20,
                       ink,
                       ALIGN_RIGHT,
                       .leading_em = 1,
                       .middle = true};
    Rect room = {right.x - POINTER_ROOM - MAX_WORDS_WIDTH, right.y - 21, MAX_WORDS_WIDTH, 42};
    Vec2 extent = text_paragraph_extent(&canvas, room, words, style);
    float width = extent.x + POINTER_ROOM + 12, height = max_float(extent.y + 4, 36);
    canvas_box(&canvas, (Rect){right.x - width, right.y - height / 2, width, height}, 7,
               danger ? COLOUR_GOLD : hud_backing(painter));
    text_paragraph(&canvas, room, words, style);
    draw_pointer(painter, &canvas, caption, (Vec2){right.x - POINTER_ROOM / 2, right.y}, ink);
}

void hud_draw_captions(const HudPainter *painter) {
    if (!painter->comfort->captions) return;
    Rect area = painter->area;
    Vec2 right = {area.x + area.width, area.y + 146};
    // The buttons on a touch screen have the right side, so the captions keep to the left of them.
    const HudKeys *keys = painter->frame->keys;
    if (keys && keys->by_touch)
        right = (Vec2){right.x - 470 / painter->zoom, painter->centre.y + 50 / painter->zoom};
    for (int i = 0; i < MAX_CAPTIONS; i++, right.y += LINE_PITCH)
        if (painter->hud->captions.lines[i].said.words)
            draw_caption(painter, &painter->hud->captions.lines[i], right);
}
