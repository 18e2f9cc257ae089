#include "profile/progress/desk.h"

#include <string.h>

#include "profile/progress/game_mode.h"

// A level of one's own could hand out any number.
static bool pays(const Record *record) {
    return campaign_index(record->level) != NOT_IN_CAMPAIGN ||
           strncmp(record->level, DAILY_RECORD_PREFIX, strlen(DAILY_RECORD_PREFIX)) == 0;
}

int32_t desk_earned(const Progress *progress, Currency currency) {
    int32_t earned = 0, best = 0;
    for (uint32_t i = 0; i < progress->records.count; i++) {
        const Record *record = &progress->records.items[i];
        // They are sorted, so those of one level lie together.
        if (i > 0 && strcmp(record->level, record[-1].level) != 0) best = 0;
        int32_t haul = currency == CURRENCY_STARS ? record->stars : record->coins;
        if (haul <= best || !pays(record)) continue;
        earned += haul - best;
        best = haul;
    }
    return earned;
}

int32_t desk_purse(const Progress *progress, Currency currency) {
    int32_t purse = desk_earned(progress, currency);
    for (Fitting fitting = 0; fitting < FITTING_COUNT; fitting++)
        if (fittings_have(progress->desk.bought, fitting) && FITTINGS[fitting].currency == currency)
            purse -= FITTINGS[fitting].price;
    return max_int(purse, 0);
}

void desk_buy(Progress *progress, Fitting fitting) {
    if (desk_purse(progress, FITTINGS[fitting].currency) < FITTINGS[fitting].price) return;
    progress_merge(progress, &(Progress){.desk.bought = fitting_bit(fitting)});
    desk_wear(progress, progress->desk.worn | fitting_bit(fitting));
}

void desk_wear(Progress *progress, Fittings worn) {
    const Desk *desk = &progress->desk;
    if (worn == desk->worn || worn & ~desk->bought || fittings_count(worn) > MAX_WORN) return;
    int32_t changes = min_int(desk->changes + 1, MAX_DESK_CHANGES);
    progress_merge(progress, &(Progress){.desk = {.worn = worn, .changes = changes}});
}

void desk_collect(Progress *progress, Section section, int index) {
    if (index < 0 || desk_has_entry(progress, section, index)) return;
    Progress fact = {0};
    fact.desk.entries[section] = 1u << index;
    progress_merge(progress, &fact);
}

int desk_entry_count(const Progress *progress, Section section) {
    int count = 0;
    for (int i = 0; i < collection_count(section); i++)
        count += desk_has_entry(progress, section, i);
    return count;
}
