// card.h: the full-screen pictures behind the title, each level's name and the ending. They are
// ordinary image files that a player may replace, so they are found under any of the usual
// extensions and decoded by what they hold.
#pragma once

#include "ui/canvas.h"

typedef struct {
    bool looked_for;
    const Texture *picture; // kept by the assets; NULL when the card is plain
} Card;

// Looks for cards/NAME in the mods and the game's data, as .png, .jpg, .jpeg, .gif, .bmp, .tga or
// .pcx. With no such file, or a damaged one, it warns and the card is plain. Does nothing for a
// card that has been looked for.
void card_load_named(Card *card, Assets *assets, const char *name);

// Looks for a picture with the name of a file, beside it. False, with no warning, when there is
// none.
bool card_load_beside(Card *card, Assets *assets, const char *file);

// The picture at a path from the root, which may be NULL.
Card card_of_picture(Assets *assets, const char *path);

// Covers the rectangle with the picture, or with a night sky if there is none.
void card_draw(const Card *card, const Canvas *canvas, Rect rect);
