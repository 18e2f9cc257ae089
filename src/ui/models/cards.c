#include "ui/models/cards.h"

#include "level/level_file.h"

// A level that cannot be read goes by its name here; the player is told why on choosing it.
static Phrase read_title(const char *name) {
    Arena arena = {0};
    Level level;
    Error error = {0};
    bool titled = level_load(&arena, NULL, name, &level, &error) && level.title[0];
    Phrase title = phrase_of(titled ? level.title : name);
    arena_free(&arena);
    return title;
}

bool cards_load_step(Cards *cards, Assets *assets) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        Chapter *chapter = &cards->chapters[i];
        if (!chapter->title.text[0]) {
            chapter->title = read_title(CAMPAIGN_NAMES[i]);
            return false;
        }
        // One that has not been looked for after this is still downloading.
        if (!chapter->card.looked_for && cards_chapter(cards, assets, i)->looked_for) return false;
    }
    return cards->has_chapters = true;
}

const Card *cards_title(Cards *cards, Assets *assets) {
    card_load_named(&cards->title, assets, "title");
    return &cards->title;
}

const Card *cards_chapter(Cards *cards, Assets *assets, int index) {
    card_load_named(&cards->chapters[index].card, assets, CAMPAIGN_NAMES[index]);
    return &cards->chapters[index].card;
}
