#include "app/notice.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "view/ui/stationery.h"

#define SLIDE_S 0.3f

// Long enough for a slow reader.
static float showing_s(const Notice *notice) {
    return min_float((notice->english ? 6 : 3) + (float)strlen(notice->text) / 18, 12);
}

void notices_add(Notices *notices, const char *english, const char *text) {
    for (int i = 0; i < notices->count; i++)
        if (notices->items[i].english == english && strcmp(notices->items[i].text, text) == 0)
            return;
    notices->count = min_int(notices->count + 1, NOTICE_QUEUE_LENGTH);
    Notice *notice = &notices->items[notices->count - 1];
    notice->english = english;
    snprintf(notice->text, NOTICE_BYTES, "%.*s", (int)utf8_prefix_bytes(text, NOTICE_BYTES - 1),
             text);
}

void notices_advance(Notices *notices, float elapsed_s) {
    if (notices->count == 0) return;
    notices->age_s += elapsed_s;
    if (notices->age_s < showing_s(&notices->items[0])) return;
    memmove(notices->items, notices->items + 1, (size_t)--notices->count * sizeof(Notice));
    notices->age_s = 0;
}

void notices_draw(const Notices *notices, const Canvas *canvas) {
    if (notices->count == 0) return;
    const Notice *notice = &notices->items[0];
    char text[2 * NOTICE_BYTES];
    snprintf(text, sizeof text, "%s%s%s", notice->english ? tr(notice->english) : "",
             notice->english ? "\n" : "", notice->text);
    TextStyle style = {FACE_BOOK, 23, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.15f};
    Rect words = {-400, 16, 800, 150};
    Vec2 extent = text_paragraph_extent(canvas, words, text, style);
    Rect paper = {-extent.x / 2 - 32, 0, extent.x + 64, extent.y + 32};

    float shown = ease_out(min_float(notices->age_s, showing_s(notice) - notices->age_s) / SLIDE_S);
    float top = canvas->window.y + lerp(-paper.height - 8, 14, shown);
    Canvas slip = canvas_at(canvas, (Vec2){CANVAS_WIDTH / 2.0f, top}, 0, 1);
    draw_slip(&slip, paper, COLOUR_UNTINTED);
    text_paragraph(&slip, words, text, style);
}
