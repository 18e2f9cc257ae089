#include "content/collection.h"

#include <string.h>

#include "base/arena.h"
#include "content/ghosts/crew.h"
#include "content/ghosts/ghost_info.h"

const char *const SECTION_NAMES[SECTION_COUNT] = {"finds", "crew", "feats"};

#define LIBRARY TR_LATER("Somewhere in the library.")
#define BEACH TR_LATER("Somewhere on the beach.")
#define ANY_HOLE TR_LATER("At the bottom of some hole or other.")

// clang-format off
// A find's name is its model's.
static const CollectionEntry FINDS[] = {
    {"book", TR_LATER("A whodunnit"),
     TR_LATER("Somebody has circled the butler on page nine."), LIBRARY},
    {"book_open", TR_LATER("An open book"),
     TR_LATER("Left at the good bit. It has been in suspense for years."), LIBRARY},
    {"backpack", TR_LATER("A school bag"),
     TR_LATER("Holds one sock, some homework, and what was once a banana."), LIBRARY},
    {"laptop", TR_LATER("A laptop"),
     TR_LATER("Four hundred pages of a novel, all of them Chapter One."), LIBRARY},
    {"phone", TR_LATER("A phone"),
     TR_LATER("Thirty missed calls, all from its owner."), LIBRARY},
    {"headphones", TR_LATER("Headphones"),
     TR_LATER("Plugged into nothing, and playing a sea shanty."), LIBRARY},
    {"umbrella", TR_LATER("An umbrella"),
     TR_LATER("Still dripping. It has not rained since March."), LIBRARY},
    {"teddy", TR_LATER("A teddy bear"),
     TR_LATER("Has seen every ghost in the building, and been very brave."), LIBRARY},
    {"thermos", TR_LATER("A flask"),
     TR_LATER("Keeps tea hot, soup hot, and both tasting of soup."), LIBRARY},
    {"rare_book", TR_LATER("A first edition"),
     TR_LATER("Rarer still is the second, which nobody asked for."), LIBRARY},
    {"music_box", TR_LATER("A music box"),
     TR_LATER("It plays only when the lid is shut."), LIBRARY},
    {"spectacles", TR_LATER("Gold spectacles"),
     TR_LATER("Their owner would have found them at once, with them on."), LIBRARY},
    {"coins", TR_LATER("Pieces of eight"),
     TR_LATER("There are seven."), BEACH},
    {"goblet", TR_LATER("A goblet"),
     TR_LATER("Engraved: World’s Best Captain. He bought it himself."), BEACH},
    {"pearl", TR_LATER("A pearl"),
     TR_LATER("An oyster was annoyed for eleven years to make this."), BEACH},
    {"spyglass", TR_LATER("A spyglass"),
     TR_LATER("By the wrong end, the reef looked a long way off."), BEACH},
    {"compass", TR_LATER("A compass"),
     TR_LATER("Points faithfully at the cook’s largest pan."), BEACH},
    {"bottle", TR_LATER("A jug of grog"),
     TR_LATER("Marked XXX. It is either very strong or very fond of you."), BEACH},
    {"chest", TR_LATER("A little strongbox"),
     TR_LATER("The key is kept inside, for safety."), BEACH},
    {"crown", TR_LATER("A crown"),
     TR_LATER("Worn by three kings, two pirates and a hermit crab."), BEACH},
    {"crab", TR_LATER("A crab"),
     TR_LATER("Catalogued under protest."), ANY_HOLE},
    {"boot", TR_LATER("A left boot"),
     TR_LATER("A fish has moved in, and is asking about the other one."), ANY_HOLE},
    {"shell", TR_LATER("A shell"),
     TR_LATER("Hold it to your ear, and it says shush."), ANY_HOLE},
    {"secret", TR_LATER("A message in a bottle"),
     TR_LATER("Somebody made all this, and wanted you to know."),
     TR_LATER("Somewhere that nobody would think to look.")},
};

#define FEAT(name, title, hint, line, picture, what, count)                                        \
    {name, title, line, hint, .icon = "ui/" picture ".png", .tally = (what), .needed = (count)}

static const CollectionEntry FEATS[] = {
    FEAT("counter", TR_LATER("Shush!"), TR_LATER("Stagger a ghost as it winds up."),
         TR_LATER("The oldest tool of the trade."), "hand", TALLY_COUNTERS, 1),
    FEAT("slam", TR_LATER("Stamped"), TR_LATER("Slam a ghost."),
         TR_LATER("Returned in poor condition."), "ghost", TALLY_SLAMS, 1),
    FEAT("slams", TR_LATER("Rush hour"), TR_LATER("Slam twenty-five ghosts in one level."),
         TR_LATER("Next, please."), "fitting_stamp", TALLY_SLAMS, 25),
    FEAT("several", TR_LATER("Bulk return"), TR_LATER("Slam or trap two ghosts at once."),
         TR_LATER("One trip to the desk."), "fitting_wide-lens", TALLY_SEVERAL, 1),
    FEAT("trap", TR_LATER("Health and safety"), TR_LATER("Catch a ghost with a trap."),
         TR_LATER("There will be a form to fill in."), "door", TALLY_TRAPS, 1),
    FEAT("mirror", TR_LATER("On reflection"), TR_LATER("Banish a ghost by way of a mirror."),
         TR_LATER("Seven years’ bad luck, but not yours."), "fitting_narrow-lens", TALLY_MIRRORS, 1),
    FEAT("chain", TR_LATER("Page-turner"), TR_LATER("Make a chain of eight."),
         TR_LATER("You could not put it down."), "book", TALLY_CHAIN, 8),
    FEAT("lamps", TR_LATER("Lamplighter"), TR_LATER("Light thirty lamps in one level."),
         TR_LATER("Somebody else gets the bill."), "flame", TALLY_LAMPS, 30),
    FEAT("holes", TR_LATER("Thorough research"), TR_LATER("Dig forty holes in one level."),
         TR_LATER("Now you know where it is not."), "shovel", TALLY_HOLES, 40),
    FEAT("coins", TR_LATER("Down the back"), TR_LATER("Find ten coins in one level."),
         TR_LATER("The library’s main source of income."), "coins", TALLY_COINS, 10),
    FEAT("stars", TR_LATER("Stocktaking"), TR_LATER("Earn three stars."),
         TR_LATER("Everything in its place, for once."), "star", TALLY_STARS, 3),
    FEAT("unhurt", TR_LATER("Mint condition"), TR_LATER("Win a level without being hit."),
         TR_LATER("Not so much as a bent corner."), "heart", TALLY_UNHURT, 1),
    FEAT("last-heart", TR_LATER("Well thumbed"), TR_LATER("Win a level on your last heart."),
         TR_LATER("Some wear to the spine."), "heart_empty", TALLY_LAST_HEART, 1),
    FEAT("nightmare", TR_LATER("Bedtime reading"), TR_LATER("Win a level on Nightmare."),
         TR_LATER("Leave the light on."), "flashlight", TALLY_NIGHTMARE, 1),
    FEAT("daily", TR_LATER("Periodical"), TR_LATER("Win a daily haunt."),
         TR_LATER("Same time tomorrow?"), "hourglass", TALLY_DAILY, 1),
    FEAT("shift", TR_LATER("Overtime"), TR_LATER("Clear five levels of a night shift."),
         TR_LATER("Unpaid, naturally."), "cat", TALLY_SHIFT_LEVELS, 5),
};
// clang-format on

_Static_assert(COUNT_OF(FINDS) <= MAX_SECTION_ENTRIES && COUNT_OF(FEATS) <= MAX_SECTION_ENTRIES &&
                   GHOST_KIND_COUNT + CREW_COUNT <= MAX_SECTION_ENTRIES,
               "a section is one page");

// The common kinds come first, then the named crew, and the bosses last.
static GhostKind kind_at(int place, bool boss) {
    GhostKind kind = 0;
    while (kind < GHOST_KIND_COUNT && (ghost_kind_is_boss(kind) != boss || place-- > 0)) kind++;
    return kind;
}

int collection_count(Section section) {
    if (section == SECTION_CREW) return GHOST_KIND_COUNT + CREW_COUNT;
    return section == SECTION_FINDS ? COUNT_OF(FINDS) : COUNT_OF(FEATS);
}

static CollectionEntry entry_of_kind(GhostKind kind) {
    const GhostInfo *info = ghost_info(kind);
    const char *title = info->entry.title ? info->entry.title : GHOST_NAMES[kind];
    return (CollectionEntry){GHOST_NAMES[kind],
                             title,
                             info->entry.line ? info->entry.line : "",
                             TR_LATER("Not yet banished."),
                             ghost_model_name(kind),
                             .hue = info->look.hue};
}

static CollectionEntry entry_of_crew(int index) {
    int common = 0;
    while (kind_at(common, false) < GHOST_KIND_COUNT) common++;
    if (index < common) return entry_of_kind(kind_at(index, false));
    if (index >= common + CREW_COUNT)
        return entry_of_kind(kind_at(index - common - CREW_COUNT, true));
    const CrewInfo *named = &CREW_INFOS[index - common];
    return (CollectionEntry){named->model, named->title,
                             named->line,  TR_LATER("Still at work, somewhere in the story."),
                             named->model, .hue = named->hue};
}

CollectionEntry collection_entry(Section section, int index) {
    if (section == SECTION_FEATS) return FEATS[index];
    if (section == SECTION_CREW) return entry_of_crew(index);
    CollectionEntry find = FINDS[index];
    find.model = find.name;
    return find;
}

int collection_index(Section section, const char *name) {
    for (int i = 0; i < collection_count(section); i++)
        if (strcmp(name, collection_entry(section, i).name) == 0) return i;
    return -1;
}
