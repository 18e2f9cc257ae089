#include "ui/models/card.h"

#include "assets/mods/download.h"
#include "assets/mods/mods.h"
#include "os/log.h"
#include "ui/style.h"

// False when there is no such picture. `stem` is a path without its extension.
static bool load_by_stem(Card *card, Assets *assets, Arena *scratch, const char *stem) {
    static const char *const EXTENSIONS[] = {"png", "jpg", "jpeg", "webp",
                                             "gif", "bmp", "tga",  "pcx"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const char *path = arena_format(scratch, "%s.%s", stem, EXTENSIONS[i]);
        if (!file_exists(path) ||
            !mod_may_read(mod_holding(assets_search_path(assets), path), path))
            continue;
        *card = (Card){.picture = assets_image(assets, path_absolute(scratch, path)),
                       .looked_for = true};
        return true;
    }
    return false;
}

bool card_load_beside(Card *card, Assets *assets, const char *file) {
    Arena scratch = {0};
    bool found = load_by_stem(card, assets, &scratch,
                              path_beside(&scratch, file, path_stem(&scratch, file)));
    arena_free(&scratch);
    return found;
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
