#include "text/typeset.h"

#include <string.h>

#include "base/vec.h"
#include "text/accents.h"

TextSpan span_of(const char *text) { return (TextSpan){text, text + strlen(text)}; }

// Garamond's f overhangs its neighbour, so "fi" and "fl" are drawn as the joined letters it has.
static uint32_t next_character(const Typesetter *setter, TextSpan *rest) {
    uint32_t character = accented_next(&rest->start);
    bool joins = character == 'f' && rest->start < rest->end && setter->tracking_em == 0 &&
                 (setter->face == FACE_BOOK || setter->face == FACE_HAND);
    const char *after = rest->start;
    uint32_t next = joins ? accented_next(&after) : 0;
    if (next != 'i' && next != 'l') return character;
    rest->start = after;
    return next == 'i' ? 0xFB01 : 0xFB02;
}

bool pen_next(const Typesetter *setter, Pen *pen) {
    if (pen->rest.start >= pen->rest.end) return false;
    Glyph glyph = font_glyph(setter->fonts, setter->face, next_character(setter, &pen->rest));
    pen->at_em = pen->end_em;
    if (pen->glyph.index != 0)
        pen->at_em += setter->tracking_em + font_kerning_em(setter->fonts, pen->glyph, glyph);
    pen->glyph = glyph;
    pen->end_em = pen->at_em + glyph.advance_em;
    return true;
}

float typeset_width_em(const Typesetter *setter, TextSpan line) {
    Pen pen = {.rest = line};
    while (pen_next(setter, &pen)) continue;
    return pen.end_em;
}

bool typeset_next_line(const Typesetter *setter, const char **text, float width_em, TextSpan *out) {
    if (**text == '\0') return false;
    TextSpan line = {*text, *text + strcspn(*text, "\n")};
    const char *last_space = NULL;
    Pen pen = {.rest = line};
    for (const char *at = line.start; pen_next(setter, &pen); at = pen.rest.start) {
        if (*at == ' ') {
            last_space = at;
        } else if (pen.end_em > width_em && at != line.start) {
            line.end = last_space ? last_space : at;
            break;
        }
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    while (line.end > line.start && line.end[-1] == ' ') line.end--;
    *out = line;
    return true;
}

enum { MAX_EVENED_LINES = 4 };

// Up to the next newline. A broken word counts as too many lines.
static int count_lines(const Typesetter *setter, const char *text, float width_em) {
    const char *end = text + strcspn(text, "\n");
    int count = 0;
    for (TextSpan line; text < end && count <= MAX_EVENED_LINES; count++)
        if (typeset_next_line(setter, &text, width_em, &line) && text < end && text == line.end)
            return MAX_EVENED_LINES + 1;
    return count;
}

float typeset_even_width_em(const Typesetter *setter, const char *text, float width_em) {
    int count = count_lines(setter, text, width_em);
    if (count < 2 || count > MAX_EVENED_LINES) return width_em;
    for (float too_narrow_em = width_em / 2; width_em - too_narrow_em > 0.25f;) {
        float tried_em = (too_narrow_em + width_em) / 2;
        if (count_lines(setter, text, tried_em) == count)
            width_em = tried_em;
        else
            too_narrow_em = tried_em;
    }
    return width_em;
}

TextFit typeset_fit(const Typesetter *setter, const char *text, float width, float height,
                    float leading_em, float min_size, float max_size) {
    TextFit fit = {.size = max_float(max_size, min_size)};
    for (;;) {
        bool broke_a_word = false;
        fit.line_count = 0;
        TextSpan line;
        for (const char *rest = text; typeset_next_line(setter, &rest, width / fit.size, &line);) {
            fit.line_count++;
            if (*rest != '\0' && rest == line.end) broke_a_word = true;
        }
        bool fits = !broke_a_word && (float)fit.line_count * leading_em * fit.size <= height;
        if (fits || fit.size <= min_size) return fit;
        fit.size = max_float(fit.size * 0.94f, min_size);
    }
}
