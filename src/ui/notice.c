#include "ui/notice.h"

#include <stdio.h>
#include <string.h>

#include "os/log.h"
#include "ui/error_text.h"
#include "ui/style.h"

#define SLIDE_S 0.3f

// Long enough for a slow reader.
static float showing_s(const Notice *notice) {
    return min_float((notice->english ? 6 : 3) + (float)strlen(notice->text) / 18, 12);
}

static void remove_at(Notices *notices, int index) {
    Notice *notice = &notices->items[index];
    memmove(notice, notice + 1, (size_t)(--notices->count - index) * sizeof *notice);
}

static bool same_first_line(const Notice *a, const Notice *b) {
    return a->english && b->english ? strcmp(a->english, b->english) == 0
                                    : a->english == b->english;
}

// A remark goes before any failure does.
static int least_important(const Notices *notices) {
    for (int i = 0; i < notices->count; i++)
        if (!notices->items[i].english) return i;
    return 0;
}

void notices_add(Notices *notices, const char *english, const char *text) {
    Notice next = {english};
    memcpy(next.text, error_text(notices->language, text).text, sizeof next.text);
    next.left_s = showing_s(&next);
    for (int i = notices->count; i-- > 0;) {
        const Notice *old = &notices->items[i];
        bool repeated = strcmp(old->text, next.text) == 0;
        if (!same_first_line(old, &next) || (!repeated && old->age_s == 0)) continue;
        if (repeated) next.age_s = old->age_s;
        remove_at(notices, i);
    }
    if (notices->count == MAX_NOTICES) remove_at(notices, least_important(notices));
    notices->items[notices->count++] = next;
}

void notices_tell(Notices *notices, const char *text) { notices_add(notices, NULL, text); }

void notices_report(Notices *notices, const char *english, const char *detail) {
    warn("%s", detail);
    notices_add(notices, english, detail);
}

void notices_advance(Notices *notices, float elapsed_s) {
    for (int i = notices->count; i-- > 0;) {
        notices->items[i].age_s += elapsed_s;
        notices->items[i].left_s -= elapsed_s;
        if (notices->items[i].left_s <= 0) remove_at(notices, i);
    }
}

// Gives where the next may begin.
static float draw_notice(const Notice *notice, const Canvas *canvas, float from_y) {
    char text[2 * sizeof notice->text];
    snprintf(text, sizeof text, "%s%s%s",
             notice->english ? tr(canvas->language, notice->english) : "",
             notice->english ? "\n" : "", notice->text);
    TextStyle style = {FACE_BOOK, 23, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.15f};
    Rect words = {-400, 16, 800, 150};
    Vec2 extent = text_paragraph_extent(canvas, words, text, style);
    Rect paper = {-extent.x / 2 - 32, 0, extent.x + 64, extent.y + 32};

    float shown = ease_out(min_float(notice->age_s, notice->left_s) / SLIDE_S);
    float top = from_y + lerp(-paper.height - 8, 14, shown);
    Canvas slip = canvas_at(canvas, (Vec2){CANVAS_WIDTH / 2.0f, top}, 0, 1);
    draw_slip(&slip, paper, COLOUR_UNTINTED);
    text_paragraph(&slip, words, text, style);
    return max_float(from_y, top + paper.height - 8);
}

void notices_draw(const Notices *notices, const Canvas *canvas) {
    float y = canvas->window.y;
    for (int i = notices->count; i-- > 0;) y = draw_notice(&notices->items[i], canvas, y);
}
