#include "profile/progress/game_mode.h"

#include <stdio.h>

#include "level/pack.h"
#include "os/clock.h"

Phrase daily_date(int32_t day) {
    Date date = clock_date((int64_t)day * DAY_S);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return phrase;
}

Phrase daily_record_name(int32_t day) {
    Phrase name;
    snprintf(name.text, sizeof name.text, DAILY_RECORD_PREFIX "%s", daily_date(day).text);
    return name;
}

Fittings daily_fittings(int32_t day) {
    // Drawing from any that come later would change every day that has been.
    Fittings from = (Fittings)(2 * fitting_bit(FITTING_LONG_SHOVEL) - 1);
    if (day % ALTERNATING_THEMES != THEME_BEACH) from ^= fitting_bit(FITTING_LONG_SHOVEL);
    return fittings_draw(from, MAX_WORN, (uint64_t)day);
}

Fittings shift_offer(Shift shift) {
    enum { OFFERED = 3 };
    if (shift.offered >= shift.cleared) return 0;
    return fittings_draw(ALL_FITTINGS ^ shift.fittings, OFFERED,
                         (uint64_t)shift.seed << 20 | (uint64_t)shift.cleared);
}

Phrase custom_record_name(const Level *level) {
    Arena scratch = {0};
    Writer packed = {&scratch};
    level_pack(level, &packed);
    uint64_t hash = bytes_hash(BYTES_HASH_START, writer_bytes(&packed));
    arena_free(&scratch);
    Phrase name;
    snprintf(name.text, sizeof name.text, "custom-%016llx", (unsigned long long)hash);
    return name;
}
