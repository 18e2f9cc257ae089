// po.h: a gettext catalogue (.po), as Poedit or msgmerge saves it. Entries that are untranslated,
// fuzzy, obsolete or have a context are left out, so the game shows those in English.
#pragma once

#include "base/bytes.h"

enum { PO_MAX_BYTES = 4 * 1024 * 1024, PO_MAX_FORMS = 6, PLURAL_TABLE_LENGTH = 200 };

typedef struct {
    const char *english;
    const char *forms[PO_MAX_FORMS]; // only the first, unless it has plurals
} Message;

typedef struct {
    ARRAY(Message) messages; // sorted by strcmp of their English
    // The header's rule for plurals, worked out. Every language's repeats with each hundred.
    uint8_t form_of_count[PLURAL_TABLE_LENGTH];
} Catalogue;

bool po_read(Arena *arena, const char *file, Bytes bytes, Catalogue *out, Error *error);

static inline int catalogue_form(const Catalogue *catalogue, uint32_t count) {
    return catalogue->form_of_count[count < PLURAL_TABLE_LENGTH ? count : 100 + count % 100];
}
