// language.h: the catalogue of one language, found among the mods and the game's data.
#pragma once

#include "assets/mods/search_path.h"
#include "text/catalogue.h"

// Zeroed is English.
typedef struct {
    Arena arena;
    char code[8]; // as last asked for
    Catalogue catalogue;
} Language;

// Does nothing if it is that language already. One that cannot be read leaves it English.
bool language_load(Language *language, const SearchPath *search, const char *code, Error *error);
void language_free(Language *language);
