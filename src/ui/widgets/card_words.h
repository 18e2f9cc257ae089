// card_words.h: what is written over a full-screen picture.
#pragma once

#include "ui/widgets/widgets.h"

// Three lines along its foot, on a shade.
void draw_card_foot(const Canvas *canvas, const char *place, const char *title,
                    const char *subtitle);

// A maker's own paragraph, on a slip above those. Nothing for "".
void draw_makers_words(const ScreenContext *context, const Canvas *canvas, const char *words);

// "by Ada"; empty for nobody.
Phrase byline(const Catalogue *language, const char *author);
