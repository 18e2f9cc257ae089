#include "game/link.h"
#include "generate/generate.h"
#include "support/test.h"

enum { USUAL_SEED = 99 };

static AppDesc followed(Arena *arena, const char *level, const char *seed) {
    AppDesc desc = {.options.seed = USUAL_SEED};
    assert_true(link_read(arena, level, seed, &desc, &(Error){0}));
    return desc;
}

TEST(a_link_carries_a_campaign_level_a_generated_one_or_a_seed) {
    Arena arena = {0};
    assert_null(followed(&arena, "", "").level);
    assert_string_equal(followed(&arena, "beach-2", "").level, "beach-2");
    assert_int_equal(followed(&arena, "beach-2", "").options.seed, USUAL_SEED);
    assert_int_equal(followed(&arena, "beach-2", "7").options.seed, 7);

    const char *beach = generate_name(&arena, &(GenerateDesc){THEME_BEACH, 12});
    assert_string_equal(followed(&arena, beach, "").level, beach);
    assert_int_equal(followed(&arena, beach, "").options.seed, 12);
    assert_string_equal(followed(&arena, "", "5").level,
                        generate_name(&arena, &(GenerateDesc){THEME_LIBRARY, 5, .version = 1}));
    arena_free(&arena);
}

TEST(a_link_cannot_name_a_file_or_a_seed_that_is_no_number) {
    const char *const links[][2] = {
        {"../progress.ini", ""}, {"/data/levels/beach-1.tmx", ""},    {"levels/beach-1", ""},
        {"beach-1.ovl", ""},     {"beach-g1-7-56-5/../x", ""},        {"beach-6", ""},
        {"beach-1", "-1"},       {"beach-1", "18446744073709551616"}, {"", "7 "}};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        Arena arena = {0};
        AppDesc desc = {0};
        Error error = {0};
        assert_false(link_read(&arena, links[i][0], links[i][1], &desc, &error));
        assert_true(error_is_set(&error));
        assert_null(desc.level);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_carries_a_campaign_level_a_generated_one_or_a_seed),
        cmocka_unit_test(a_link_cannot_name_a_file_or_a_seed_that_is_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
