#include <string.h>

#include "assets/formats/text.h"
#include "support/files.h"

#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static const char *decoded(Bytes bytes) {
    Error error = {0};
    char *text;
    return text_decode(files_arena(), "a.txt", bytes, &text, &error)
               ? text
               : arena_format(files_arena(), "%s", error.message);
}

TEST(every_encoding_gives_the_same_utf8) {
    const char *expected = "x\xC3\xA9\xE2\x82\xAC"; // x, e acute, euro
    assert_string_equal(decoded(BYTES("x\xC3\xA9\xE2\x82\xAC")), expected);
    assert_string_equal(decoded(BYTES("\xEF\xBB\xBFx\xC3\xA9\xE2\x82\xAC")), expected);
    assert_string_equal(decoded(BYTES("x\xE9\x80")), expected);
    assert_string_equal(decoded(BYTES("\xFF\xFEx\0\xE9\0\xAC\x20")), expected);
    assert_string_equal(decoded(BYTES("\xFE\xFF\0x\0\xE9\x20\xAC")), expected);
    assert_string_equal(decoded(BYTES("x\0\xE9\0\xAC\x20")), expected);
}

static void assert_reads_as(const char *before, const char *stored, const char *letter,
                            const char *after) {
    const char *text = arena_format(files_arena(), "%s%s%s", before, stored, after);
    assert_string_equal(decoded((Bytes){(const uint8_t *)text, strlen(text)}),
                        arena_format(files_arena(), "%s%s%s", before, letter, after));
}

// Guessing by language takes such files for Polish, Maltese or UTF-16.
TEST(one_accented_letter_is_read_rightly_among_numbers_or_prose) {
    const char *around[][2] = {
        {"", ""},
        {"newmtl T", "r\nKd 1 0 0\n"},
        {"o caf", "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"},
        {"# This is the model of the caf", " that stands at the end of the street in the town\n"},
        {repeated("v 0 0 0\n", 20000), ""}};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        for (int code = 0xA0; code <= 0xFF; code++) {
            const char letter[] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 0x3F)), 0};
            assert_reads_as(around[i][0], letter, letter, around[i][1]);
            assert_reads_as(around[i][0], (char[]){(char)code, 0}, letter, around[i][1]);
        }
    }
}

TEST(an_empty_file_is_empty_text) {
    assert_string_equal(decoded((Bytes){0}), "");
    assert_string_equal(decoded(BYTES("\xEF\xBB\xBF")), "");
    assert_string_equal(decoded(BYTES("\xFF\xFE")), "");
}

TEST(a_surrogate_pair_is_one_character_and_half_of_one_is_replaced) {
    assert_string_equal(decoded(BYTES("\xFF\xFE\x3D\xD8\x7B\xDC")), "\xF0\x9F\x91\xBB");
    assert_string_equal(decoded(BYTES("\xFF\xFE\x3D\xD8x\0")), "\xEF\xBF\xBDx");
}

TEST(every_line_ending_becomes_a_line_feed) {
    assert_string_equal(decoded(BYTES("a\r\nb\rc\n\r\nd")), "a\nb\nc\n\nd");
}

TEST(padding_at_the_end_is_dropped_but_binary_data_is_refused) {
    assert_string_equal(decoded(BYTES("ab\n\x1A\0\0")), "ab\n");
    assert_string_equal(decoded(BYTES("ab\nc\0d")),
                        "a.txt:2: binary data, where text was expected");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_utf8),
        cmocka_unit_test(one_accented_letter_is_read_rightly_among_numbers_or_prose),
        cmocka_unit_test(an_empty_file_is_empty_text),
        cmocka_unit_test(a_surrogate_pair_is_one_character_and_half_of_one_is_replaced),
        cmocka_unit_test(every_line_ending_becomes_a_line_feed),
        cmocka_unit_test(padding_at_the_end_is_dropped_but_binary_data_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
