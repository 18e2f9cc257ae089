// The page's texts are kept here so that they go through the catalogue with all the others.
#include "platform/browser/browser.h"

#include <string.h>

#include "app/screen.h"

static const struct {
    const char *name, *english;
} WORDS[] = {
    {"copy_link", TR_LATER("Copy link")},
    {"copied", TR_LATER("A link to this haunt is on the clipboard.")},
    {"export", TR_LATER("Export progress")},
    {"import", TR_LATER("Open a file")},
    {"unreadable", TR_LATER("That is not a file that the game can open.")},
    {"full_screen", TR_LATER("Full screen")},
    {"stalled", TR_LATER("The rest of the game has stopped downloading.")},
    {"retry", TR_LATER("Try again")},
    {"upright", TR_LATER("Turn your phone on its side to play.")},
    {"click_to_play", TR_LATER("Click to carry on")},
    {"graphics_lost", TR_LATER("Waiting for the browser to bring the picture back…")},
    {"cannot_save", TR_LATER("This browser will not let the game save. Export your progress "
                             "before you leave.")},
    {"other_tab", TR_LATER("The game is open in a newer tab, so this one no longer saves.")},
};

const char *browser_words(const char *name) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(WORDS[i].name, name) == 0) return tr(WORDS[i].english);
    return name;
}
