// collection.h: what the catalogue has room for: finds, crew and feats. An entry is known in the
// saved progress by its name, so entries can be added anywhere.
#pragma once

#include <stdint.h>

#include "base/vec.h"

typedef enum { SECTION_FINDS, SECTION_CREW, SECTION_FEATS, SECTION_COUNT } Section;
extern const char *const SECTION_NAMES[SECTION_COUNT];

enum { MAX_SECTION_ENTRIES = 24 }; // which fill a page

// What feats are judged by. Each is counted within one life.
typedef enum {
    TALLY_COUNTERS,
    TALLY_SLAMS,
    TALLY_TRAPS,
    TALLY_MIRRORS,
    TALLY_SEVERAL,
    TALLY_CHAIN,
    TALLY_LAMPS,
    TALLY_HOLES,
    TALLY_COINS,
    // These stay at 0 until the level is won.
    TALLY_STARS,
    TALLY_UNHURT,
    TALLY_LAST_HEART,
    TALLY_NIGHTMARE,
    TALLY_DAILY,
    TALLY_SHIFT_LEVELS,
    TALLY_COUNT
} Tally;

// Words are in English.
typedef struct {
    const char *name;
    const char *title, *line;
    const char *hint;  // while it is missing; for a feat, what it takes
    const char *model; // its look; a feat has an `icon` instead
    const char *icon;
    Vec3 hue; // of a ghost, linear
    Tally tally;
    int32_t needed;
} CollectionEntry;

int collection_count(Section section);
CollectionEntry collection_entry(Section section, int index);

// -1 when there is none of that name.
int collection_index(Section section, const char *name);
