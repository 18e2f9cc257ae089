// notice.h: slips that come down over any screen, say one thing each and go away by themselves.
// None waits its turn: the newest is at the top at once, and pushes the others down.
#pragma once

#include "text/catalogue.h"
#include "ui/canvas.h"

enum { MAX_NOTICES = 4 };

typedef struct {
    const char *english; // a first line, translated as it is drawn; or NULL for a passing remark
    char text[sizeof(Phrase)];
    float age_s, left_s;
} Notice;

typedef struct {
    Notice items[MAX_NOTICES]; // the oldest first
    int count;
    const Catalogue *language;
} Notices;

// The text is copied, as error_text words it. It takes the place of one with the same first line
// that has been on show already.
void notices_add(Notices *notices, const char *english, const char *text);

// A passing remark, which has been translated.
void notices_tell(Notices *notices, const char *text);

// A failure that the game can go on from. The terminal is told too.
void notices_report(Notices *notices, const char *english, const char *detail);

void notices_advance(Notices *notices, float elapsed_s);
void notices_draw(const Notices *notices, const Canvas *canvas);
