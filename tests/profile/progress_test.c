// The merge rule, on seeded random progress. The ranges are small so that facts often collide.
#include <string.h>

#include "profile/progress/desk.h"
#include "profile/progress/progress_file.h"
#include "support/files.h"
#include "support/random_progress.h"

enum { CASES = 400 };

static Progress random_progress(Rng *rng) {
    Progress progress = {0};
    for (uint32_t left = rng_below(rng, 40); left > 0; left--) earn_something(rng, &progress);
    return progress;
}

// The latest 64 are kept.
static const Progress *kept(Progress progress) {
    static Progress all[64];
    static uint32_t count;
    Progress *slot = &all[count++ % COUNT_OF(all)];
    progress_free(slot);
    *slot = progress;
    return slot;
}

static const Progress *merged(const Progress *a, const Progress *b) {
    Progress both = {0};
    progress_merge(&both, a);
    progress_merge(&both, b);
    return kept(both);
}

static const Progress *from_text(const char *text) {
    Ini ini;
    Error error = {0};
    save_file_parse(files_arena(), &PROGRESS_FORMAT, "p",
                    (Bytes){(const uint8_t *)text, strlen(text)}, &ini, &error);
    assert_string_equal(error.message, "");
    Progress progress = {0};
    assert_true(progress_read(&progress, &ini, &error));
    return kept(progress);
}

static const char *as_text(const Progress *progress) {
    return (const char *)progress_bytes(progress, files_arena()).data;
}

// By their files too, so that a field which progress_equal overlooked would still show.
static void assert_same(const Progress *a, const Progress *b) {
    assert_string_equal(as_text(a), as_text(b));
    assert_true(progress_equal(a, b));
}

TEST(merging_is_commutative_associative_and_idempotent) {
    Rng rng = {1};
    int differing = 0;
    for (int i = 0; i < CASES; i++) {
        const Progress *a = kept(random_progress(&rng));
        const Progress *b = kept(random_progress(&rng));
        const Progress *c = kept(random_progress(&rng));
        differing += !progress_equal(merged(a, b), a) && !progress_equal(merged(a, b), b);
        assert_same(merged(a, b), merged(b, a));
        assert_same(merged(merged(a, b), c), merged(a, merged(b, c)));
        assert_same(merged(a, a), a);
        assert_same(merged(merged(a, b), b), merged(a, b));
    }
    assert_true(differing > CASES / 2);
}

TEST(a_merge_keeps_the_best_of_each_figure_and_every_ending) {
    Rng rng = {2};
    for (int i = 0; i < CASES; i++) {
        const Progress *a = kept(random_progress(&rng));
        const Progress *both = merged(kept(random_progress(&rng)), a);
        for (uint32_t r = 0; r < a->records.count; r++) {
            const Record *was = &a->records.items[r];
            const Record *now = progress_record_like(both, was);
            assert_true(now->score >= was->score && now->stars >= was->stars);
            assert_true(now->ticks <= was->ticks);
        }
        for (uint32_t p = 0; p < a->pages.count; p++)
            assert_true(progress_has_page(both, a->pages.items[p]));
        for (uint32_t s = 0; s < a->shifts.count; s++)
            if (a->shifts.items[s].ended)
                assert_int_not_equal(progress_shift_under_way(both).seed, a->shifts.items[s].seed);
        assert_true(both->story.playthrough > a->story.playthrough ||
                    both->story.cleared >= a->story.cleared);
    }
}

TEST(a_merge_loses_no_purchase_entry_or_earning_and_leaves_a_wearable_outfit) {
    Rng rng = {5};
    int with_purchases = 0;
    for (int i = 0; i < CASES; i++) {
        const Progress *a = kept(random_progress(&rng));
        const Progress *both = merged(kept(random_progress(&rng)), a);
        with_purchases += a->desk.bought && both->desk.bought != a->desk.bought;
        assert_false(a->desk.bought & ~both->desk.bought);
        assert_false(both->desk.worn & ~both->desk.bought);
        assert_true(fittings_count(both->desk.worn) <= MAX_WORN);
        for (Section section = 0; section < SECTION_COUNT; section++)
            assert_false(a->desk.entries[section] & ~both->desk.entries[section]);
        for (Currency currency = 0; currency < CURRENCY_COUNT; currency++)
            assert_true(desk_earned(both, currency) >= desk_earned(a, currency));
    }
    assert_true(with_purchases > CASES / 10);
}

TEST(stars_of_the_first_edition_count_but_a_level_pays_only_its_best) {
    const Progress *old = from_text("version = 1\n[best library-1 story]\nticks = 9\nstars = 2\n"
                                    "[best library-1 normal]\nticks = 9\nstars = 1\n"
                                    "[best beach-1 normal]\nticks = 9\nstars = 3\n"
                                    "[best custom-1 normal]\nticks = 9\nstars = 3\n[end]\n");
    assert_int_equal(desk_purse(old, CURRENCY_STARS), 5);
    const Progress *later =
        from_text("version = 2\n[best library-1 normal 2]\nticks = 9\nstars = 3\n"
                  "coins = 7\n[night desk]\nbought = Wide_lens wick hat\n[end]\n");
    assert_int_equal(desk_purse(merged(old, later), CURRENCY_STARS),
                     6 - FITTINGS[FITTING_WIDE_LENS].price);
    assert_int_equal(desk_purse(merged(old, later), CURRENCY_COINS),
                     7 - FITTINGS[FITTING_WICK].price);
}

TEST(whatever_is_earned_is_already_merged_with_what_came_before) {
    Rng rng = {3};
    Progress progress = {0};
    for (int i = 0; i < CASES; i++) {
        const Progress *before = merged(&progress, &progress);
        uint32_t revision = progress.revision;
        earn_something(&rng, &progress);
        assert_same(merged(&progress, before), &progress);
        assert_int_equal(progress.revision != revision, !progress_equal(before, &progress));
    }
    progress_free(&progress);
}

TEST(progress_comes_back_from_its_file_unchanged) {
    Rng rng = {4};
    for (int i = 0; i < CASES; i++) {
        const Progress *progress = kept(random_progress(&rng));
        assert_true(progress_equal(from_text(as_text(progress)), progress));
    }
}

TEST(a_second_playthrough_has_its_own_continue) {
    Progress progress = {0};
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) progress_win_chapter(&progress, i);
    const Progress *finished = merged(&progress, &progress);
    assert_int_equal(progress_next_chapter(finished), NOT_IN_CAMPAIGN);
    progress_begin_story(&progress);
    progress_win_chapter(&progress, 0);
    assert_int_equal(progress_next_chapter(merged(&progress, finished)), 1);
    progress_begin_story(&progress); // as a second game might, that has yet to hear of this one
    assert_int_equal(progress_next_chapter(&progress), 1);
    progress_free(&progress);
}

static const char *const FIRST_EDITION[] = {"library-1", "library-2", "library-3", "library-4",
                                            "beach-1",   "beach-2",   "beach-3",   "beach-4"};
enum { ALL_EIGHT = COUNT_OF(FIRST_EDITION) };

static const Progress *format_1(const char *place, int won, const char *more) {
    const char *text = arena_format(files_arena(), "version = 1\n[story]\ncontinue = %s\n", place);
    for (int i = 0; i < won; i++)
        text =
            arena_format(files_arena(), "%s[best %s story]\nticks = 9\n", text, FIRST_EDITION[i]);
    return from_text(arena_format(files_arena(), "%s%s[end]\n", text, more));
}

TEST(format_1_tells_a_finished_story_from_one_not_begun_by_its_records) {
    const Progress *midway = format_1("library-3", 2, "");
    const Progress *finished = format_1("", ALL_EIGHT, "");
    assert_int_equal(progress_next_chapter(merged(format_1("", 0, ""), midway)), 2);
    assert_int_equal(progress_next_chapter(merged(finished, midway)), NOT_IN_CAMPAIGN);
    assert_int_equal(progress_next_chapter(merged(finished, format_1("library-2", ALL_EIGHT, ""))),
                     1);
    // 0.1.0 emptied Continue for whoever won the last level from a link.
    assert_int_equal(progress_next_chapter(format_1("", 2, "[best beach-4 story]\nticks = 9\n")),
                     2);
}

TEST(a_story_of_eight_levels_goes_on_from_its_level_with_those_behind_it_open) {
    for (int won = 1; won < ALL_EIGHT; won++) {
        // Continue may have been emptied, and the records say the same.
        const Progress *both[] = {format_1(FIRST_EDITION[won], won, ""), format_1("", won, "")};
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            const Progress *saved = from_text(as_text(both[i]));
            assert_string_equal(CAMPAIGN_NAMES[progress_next_chapter(saved)], FIRST_EDITION[won]);
            assert_int_equal(progress_is_open(saved, campaign_index("library-5")), won >= 4);
            assert_false(progress_is_open(saved, campaign_index("beach-5")));
            assert_false(progress_is_open(saved, EPILOGUE));
        }
    }
}

TEST(format_1_knows_that_a_best_shift_which_is_not_under_way_has_ended) {
    const char *best = "[best night-shift story]\nseed = 7\ncleared = 2\n";
    const Progress *older = format_1("", 0, "[night shift]\nseed = 7\ncleared = 1\n");
    assert_int_equal(progress_shift_under_way(older).seed, 7);
    assert_int_equal(progress_shift_under_way(merged(older, format_1("", 0, best))).seed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merging_is_commutative_associative_and_idempotent),
        cmocka_unit_test(a_merge_keeps_the_best_of_each_figure_and_every_ending),
        cmocka_unit_test(a_merge_loses_no_purchase_entry_or_earning_and_leaves_a_wearable_outfit),
        cmocka_unit_test(stars_of_the_first_edition_count_but_a_level_pays_only_its_best),
        cmocka_unit_test(whatever_is_earned_is_already_merged_with_what_came_before),
        cmocka_unit_test(progress_comes_back_from_its_file_unchanged),
        cmocka_unit_test(a_second_playthrough_has_its_own_continue),
        cmocka_unit_test(format_1_tells_a_finished_story_from_one_not_begun_by_its_records),
        cmocka_unit_test(a_story_of_eight_levels_goes_on_from_its_level_with_those_behind_it_open),
        cmocka_unit_test(format_1_knows_that_a_best_shift_which_is_not_under_way_has_ended),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
