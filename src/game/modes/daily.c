#include "game/modes/daily.h"

#include <stdio.h>
#include <string.h>

#include "profile/settings/settings.h"

enum { FIRST_DAY = 20454 }; // the 1st of January, 2026

// Like a crossword, it is gentlest on Monday and hardest on Sunday. 1970 began on a Thursday.
GenerateDesc daily_level(int32_t day) {
    return (GenerateDesc){.theme = (uint8_t)(day % ALTERNATING_THEMES),
                          .seed = (uint64_t)day,
                          .side = generate_short_side(day % ALTERNATING_THEMES),
                          .menace = 4 + (day + 3) % 7};
}

static Phrase level_name(int32_t day) {
    Arena scratch = {0};
    GenerateDesc desc = daily_level(day);
    Phrase name = phrase_of(generate_name(&scratch, &desc));
    arena_free(&scratch);
    return name;
}

int32_t daily_day_of_level(const char *name) {
    GenerateDesc desc;
    if (!generate_parse_name(name, &desc, &(Error){0}) || desc.seed < FIRST_DAY ||
        desc.seed > INT32_MAX / 2)
        return 0;
    return strcmp(name, level_name((int32_t)desc.seed).text) == 0 ? (int32_t)desc.seed : 0;
}

static Phrase share_line(const Catalogue *language, int32_t day, Difficulty difficulty,
                         const char *result, const char *link_prefix) {
    Phrase line;
    snprintf(line.text, sizeof line.text, "Overdue · %s %s · %s · %s · %s%s",
             tr(language, "Daily haunt"), daily_date(day).text,
             tr(language, difficulty_title(difficulty)), result,
             link_prefix ? link_prefix : "overdue play ", level_name(day).text);
    return line;
}

Phrase daily_share_record(const Catalogue *language, int32_t day, const Record *record,
                          const char *link_prefix) {
    static const char *const STARS[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    Phrase result = TR_FILL(language, "{1} · {2} · {3}", STARS[record->stars],
                            phrase_number(language, record->score).text,
                            phrase_clock(record->ticks / TICKS_PER_S).text);
    return share_line(language, day, record->difficulty, result.text, link_prefix);
}

Phrase daily_share_defeat(const Catalogue *language, int32_t day, Difficulty difficulty,
                          const Snapshot *end, const char *link_prefix) {
    Phrase result = TR_FILL(language, "Caught after {1}, with {2} of {3} found",
                            phrase_clock(end->tick / TICKS_PER_S).text,
                            phrase_number(language, end->required_collected).text,
                            phrase_number(language, end->required_total).text);
    return share_line(language, day, difficulty, result.text, link_prefix);
}
