// notice.h: a slip that comes down over any screen, says one thing and goes away by itself.
#pragma once

#include "view/ui/canvas.h"

enum { NOTICE_QUEUE_LENGTH = 4, NOTICE_BYTES = 768 };

typedef struct {
    char texts[NOTICE_QUEUE_LENGTH][NOTICE_BYTES]; // the first is showing
    int count;
    float age_s;
} Notices;

// The text is copied, and shown as it is. One that is already waiting is not added again.
void notices_add(Notices *notices, const char *text);
void notices_advance(Notices *notices, float elapsed_s);
void notices_draw(const Notices *notices, const Canvas *canvas);
