#include "support/random_progress.h"

#include <stdio.h>

#include "content/questions.h"
#include "profile/progress/desk.h"

static int32_t below(Rng *rng, uint32_t count) { return (int32_t)rng_below(rng, count); }

static Record random_record(Rng *rng) {
    static const char *const TITLES[] = {"", "Attic", "Zoë's \"attic\" #2"};
    Record record = {0};
    snprintf(record.level, sizeof record.level, "daily-%d", below(rng, 3));
    record.difficulty = (uint8_t)below(rng, DIFFICULTY_COUNT);
    record.title = TITLES[below(rng, COUNT_OF(TITLES))];
    record.stars = below(rng, 4);
    record.score = below(rng, 4);
    record.coins = below(rng, 12);
    record.ticks = 1 + below(rng, 4);
    record.won_min = below(rng, 4);
    record.first_edition = below(rng, 3) == 0;
    return record;
}

static Fittings random_outfit(Rng *rng, Fittings from) {
    int count = below(rng, MAX_WORN + 1);
    return fittings_draw(from, count, rng_next(rng));
}

static Shift random_shift(Rng *rng) {
    Shift shift = {1 + below(rng, 12)};
    shift.difficulty = (uint8_t)below(rng, DIFFICULTY_COUNT);
    shift.cleared = below(rng, 3);
    shift.score = below(rng, 3);
    shift.ended = below(rng, 4) == 0;
    shift.offered = below(rng, 3);
    shift.fittings = random_outfit(rng, ALL_FITTINGS);
    return shift;
}

static void visit_desk(Rng *rng, Progress *progress) {
    Section section = below(rng, SECTION_COUNT);
    switch (below(rng, 3)) {
    case 0: desk_buy(progress, below(rng, FITTING_COUNT)); break;
    case 1: desk_wear(progress, random_outfit(rng, progress->desk.bought)); break;
    default: desk_collect(progress, section, below(rng, collection_count(section)));
    }
}

void earn_something(Rng *rng, Progress *progress) {
    if (below(rng, 2)) visit_desk(rng, progress);
    int chapter = below(rng, CAMPAIGN_LENGTH);
    switch (below(rng, 8)) {
    case 0: progress_add_record(progress, random_record(rng)); break;
    case 1: progress_add_shift(progress, random_shift(rng)); break;
    case 2: progress_add_page(progress, (PageFound){chapter, rng_below(rng, 3)}); break;
    case 3: progress_add_lessons(progress, 1u << chapter); break;
    case 4: progress_begin_story(progress); break;
    case 5: progress_win_chapter(progress, chapter); break;
    case 6: progress_add_answer(progress, chapter % QUESTION_COUNT); break;
    default:
        for (; chapter > 0 && progress->story.cleared < CAMPAIGN_LENGTH; chapter--)
            progress_win_chapter(progress, progress->story.cleared);
    }
}
