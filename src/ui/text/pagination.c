#include "ui/text/pagination.h"

#include "text/typeset.h"
#include "ui/style.h"

// A text is shrunk this far to keep it on one leaf, and set at the size below if that is not
// enough.
#define SMALLEST_SIZE 18.0f
#define RUNNING_SIZE 22.0f

// A line of verse that is only a little too long would leave its rhyme alone on the next.
static float size_for_verse(const Typesetter *setter, const char *text, PageRoom room) {
    float size = RUNNING_SIZE;
    for (TextSpan line; typeset_next_line(setter, &text, FLT_MAX, &line);) {
        float width = typeset_width_em(setter, line) * room.text_size;
        if (width * SMALLEST_SIZE < room.width && width * size > room.width)
            size = 0.995f * room.width / width;
    }
    return size;
}

TextPage text_paginate(Fonts *fonts, const char *text, PageRoom room, int index) {
    TextPage leaf = {
        text, {FACE_HAND, 27, COLOUR_INK, ALIGN_CENTRE, .leading_em = 1.16f, .middle = true}, 1};
    leaf.style.face = font_face_for(fonts, leaf.style.face, text);
    Typesetter setter = {fonts, leaf.style.face};
    float smallest_size = SMALLEST_SIZE * room.text_size;
    float leading_em = leaf.style.leading_em;
    TextFit smallest = typeset_fit(&setter, text, room.width, room.first_height, leading_em,
                                   smallest_size, smallest_size);
    if ((float)smallest.line_count * leading_em * smallest_size <= room.first_height) return leaf;

    leaf.style.size = size_for_verse(&setter, text, room);
    float running_size = leaf.style.size * room.text_size;
    leaf.style.middle = false;
    leaf.style.verbatim = true;
    for (leaf.count = 0; *text; leaf.count++) {
        if (leaf.count <= index) leaf.text = text;
        float height = leaf.count == 0 ? room.first_height : room.later_height;
        TextSpan line;
        for (int lines = max_int((int)(height / (leading_em * running_size)), 1); lines > 0;
             lines--)
            typeset_next_line(&setter, &text, room.width / running_size, &line);
    }
    return leaf;
}
