// bulletin.h: an index card with a picture, a headline, a paragraph and a few facts. Defeat, the
// night shift and the daily haunt are all told this way.
#pragma once

#include "ui/widgets/widgets.h"

enum { BULLETIN_MAX_FACTS = 3 };
#define BULLETIN_STAMP_AT_S 0.55f

// All its texts have been translated.
typedef struct {
    const char *heading, *headline, *words;
    const char *icon;
    Phrase facts[BULLETIN_MAX_FACTS];
    const char *stamp; // or NULL
    Rgba8 stamp_ink;
    Fittings fittings; // that will be worn; each has a tag at the card's edge
} Bulletin;

// With the screen's buttons beneath it.
void draw_bulletin(const ScreenContext *context, const Canvas *canvas, const Bulletin *bulletin);

Phrase difficulty_fact(const Catalogue *language, Difficulty difficulty);
