// The page's texts are kept here so that they go through the catalogue with all the others.
#include "platform/web/browser.h"

#include <string.h>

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
    {"drag_to_look", TR_LATER("This browser will not let the game hold the mouse. Drag with the "
                              "right button to look around.")},
    {"pad_guessed", TR_LATER("This browser does not know your pad, so its buttons are a guess. You "
                             "can change them in Options.")},
};

static const char *english_of(const char *name) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(WORDS[i].name, name) == 0) return WORDS[i].english;
    return name;
}

const char *browser_words(Page *page, const char *name) {
    return tr(&app_language(page->app)->catalogue, english_of(name));
}

void browser_tell(Page *page, const char *name) { app_tell(page->app, english_of(name)); }

const char *browser_language(Page *page) {
    const Language *language = app_language(page->app);
    if (language->catalogue.messages.count == 0) return "en";
    return arena_format(browser_reply_arena(page), "%.*s", (int)strcspn(language->code, "_-"),
                        language->code);
}
