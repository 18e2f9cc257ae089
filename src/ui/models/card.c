#include "ui/models/card.h"

#include "assets/formats/locate.h"
#include "assets/mods/download.h"
#include "os/log.h"
#include "ui/style.h"

bool card_load_beside(Card *card, Assets *assets, const char *file) {
    Arena scratch = {0};
    const char *path = locate_card(&scratch, assets_search_path(assets), file);
    if (path) *card = card_of_picture(assets, path);
    arena_free(&scratch);
    return path != NULL;
}

void card_load_named(Card *card, Assets *assets, const char *name) {
    if (card->looked_for) return;
    Arena scratch = {0};
    const char *path = data_path(&scratch, assets_search_path(assets),
                                 arena_format(&scratch, "cards/%s.png", name));
    if (!card_load_beside(card, assets, path) && download_is_complete(assets_search_path(assets))) {
        card->looked_for = true;
        warn("%s: there is no such file, so the card is plain", path);
    }
    arena_free(&scratch);
}

Card card_of_picture(Assets *assets, const char *path) {
    return (Card){true, path ? assets_image(assets, path) : NULL};
}

void card_draw(const Card *card, const Canvas *canvas, Rect rect) {
    if (card->picture) {
        canvas_cover(canvas, card->picture, rect);
        return;
    }
    canvas_fade_down(canvas, rect, (Rgba8){30, 38, 82, 255}, COLOUR_NIGHT);
    Vec2 centre = {rect_centre(rect).x, rect.y + 0.4f * rect.height};
    draw_glow(canvas, centre, rect.height, rect.height, faded(COLOUR_GHOST, 0.25f));
    draw_icon(canvas, "ui/ghost.png", centre, 0.27f * rect.height, COLOUR_UNTINTED);
}
