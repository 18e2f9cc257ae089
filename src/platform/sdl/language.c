#include "platform/sdl/language.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"

// "de_AT.UTF-8" and "de:en" give "de"; "C" and "POSIX" give "".
static void copy_language(char *language, size_t size, const char *locale) {
    snprintf(language, size, "%.*s", (int)strspn(locale, "abcdefghijklmnopqrstuvwxyz"), locale);
}

void system_language(char *language, size_t size) {
    // In gettext's order. SDL knows only two of them, but it can ask systems that have none.
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = SDL_getenv(VARIABLES[i]);
        if (!locale || !*locale) continue;
        copy_language(language, size, locale);
        return;
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    copy_language(language, size, locales && locales->language ? locales->language : "");
    SDL_free(locales);
}
