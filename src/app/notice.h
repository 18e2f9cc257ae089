// notice.h: a slip that comes down over any screen, says one thing and goes away by itself.
#pragma once

#include "view/ui/canvas.h"

enum { NOTICE_QUEUE_LENGTH = 4, NOTICE_BYTES = 512 };

typedef struct {
    const char *english; // a first line, translated as it is drawn; or NULL
    char text[NOTICE_BYTES];
} Notice;

typedef struct {
    Notice items[NOTICE_QUEUE_LENGTH]; // the first is showing
    int count;
    float age_s;
} Notices;

// The text is copied, and shown as it is. One that is already waiting is not added again.
void notices_add(Notices *notices, const char *english, const char *text);
void notices_advance(Notices *notices, float elapsed_s);
void notices_draw(const Notices *notices, const Canvas *canvas);
