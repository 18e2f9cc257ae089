// catalogue.h: the one lookup that all shown text goes through, the texts of levels too. As with
// gettext, the English source is the key and a text with no translation is shown as it is.
//
// Texts are data and never format strings: the only thing that is special in one is {1} to {9},
// and only to tr_fill.
#pragma once

#include "assets/formats/po.h"
#include "content/translatable.h"

// Here and below, a `language` of NULL is English.
const char *tr(const Catalogue *language, const char *english);

// A short text by value, cut between characters if it is too long. `phrase().text` lives to the
// end of the statement.
typedef struct {
    char text[512]; // Greek and Cyrillic take two bytes a letter
} Phrase;

// TR_FILL(language, "Press {1} to dig", key): translates, then puts in the values as they are. They
// are numbered so that a translation can change their order.
#define TR_FILL(language, english, ...)                                                            \
    tr_fill(language, english, (const char *const[]){__VA_ARGS__, NULL})
Phrase tr_fill(const Catalogue *language, const char *english, const char *const *values);

// Chooses between "{1} find" and "{1} finds", or among the language's own forms, and puts in the
// count.
Phrase tr_count(const Catalogue *language, const char *one, const char *many, int count);

Phrase phrase_of(const char *text);
void phrase_add(Phrase *phrase, const char *text);
Phrase phrase_number(const Catalogue *language, int number);    // "12,500"
Phrase phrase_clock(int seconds);                               // "4:07"
Phrase phrase_decimal(const Catalogue *language, float number); // "1.5" or "2"
