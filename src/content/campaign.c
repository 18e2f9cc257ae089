#include "content/campaign.h"

#include <string.h>

#include "level/level_file.h"

const char *const CAMPAIGN_NAMES[CAMPAIGN_LENGTH] = {
    "library-1", "library-2", "library-3", "library-4", "beach-1", "beach-2", "beach-3", "beach-4"};

int campaign_index(const char *name) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (strcmp(name, CAMPAIGN_NAMES[i]) == 0) return i;
    return NOT_IN_CAMPAIGN;
}

const char *campaign_world_name(int index) {
    return index < LEVELS_PER_WORLD ? TR_LATER("The Library") : TR_LATER("Pirate Beach");
}

const char *difficulty_title(Difficulty difficulty) {
    static const char *const TITLES[DIFFICULTY_COUNT] = {[DIFFICULTY_STORY] = TR_LATER("Story"),
                                                         [DIFFICULTY_NORMAL] = TR_LATER("Normal"),
                                                         [DIFFICULTY_NIGHTMARE] =
                                                             TR_LATER("Nightmare")};
    return TITLES[difficulty];
}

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

bool campaign_load_step(Campaign *campaign, Assets *assets) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        Chapter *chapter = &campaign->chapters[i];
        if (!chapter->title.text[0]) {
            chapter->title = read_title(CAMPAIGN_NAMES[i]);
            return false;
        }
        if (!chapter->card.looked_for) {
            card_load_named(&chapter->card, assets, CAMPAIGN_NAMES[i]);
            if (chapter->card.looked_for) return false; // or else it is still downloading
        }
    }
    return true;
}
