#include "app/card.h"

#include "base/download.h"
#include "base/file.h"
#include "view/ui/stationery.h"

void card_load(Card *card, Assets *assets, const char *stem) {
    static const char *const EXTENSIONS[] = {"png", "jpg", "jpeg", "gif", "bmp", "tga"};
    if (card->looked_for) return;

    Arena scratch = {0};
    const char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS) && !path; i++) {
        const char *candidate = arena_format(&scratch, "%s.%s", stem, EXTENSIONS[i]);
        if (file_exists(candidate)) path = path_absolute(&scratch, candidate);
    }
    card->looked_for = path || download_is_complete();
    if (path)
        card->picture = assets_image(assets, path);
    else if (card->looked_for)
        warn("%s.png: there is no such file, so the card is plain", stem);

    arena_free(&scratch);
}

void card_load_named(Card *card, Assets *assets, const char *name) {
    if (card->looked_for) return;
    Arena scratch = {0};
    card_load(card, assets, data_path(&scratch, arena_format(&scratch, "cards/%s", name)));
    arena_free(&scratch);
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
