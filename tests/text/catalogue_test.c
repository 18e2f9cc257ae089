// Text as data: UTF-8, translation and filling in.
#include <string.h>

#include "support/test.h"
#include "text/catalogue.h"

TEST(a_translation_is_found_by_its_english_and_may_reorder_the_values) {
    Message messages[] = {{",", {"."}},
                          {"Quit", {"Beenden"}},
                          {"{1} find", {"{1} Fund", "{1} Funde"}},
                          {"{1} of {2}", {"von {2}: {1}"}}};
    const Catalogue *german =
        &(Catalogue){{messages, COUNT_OF(messages)}, .form_of_count = {1, 0, 1}};
    assert_string_equal(tr_count(german, "{1} find", "{1} finds", 1).text, "1 Fund");
    assert_string_equal(tr_count(german, "{1} find", "{1} finds", 2).text, "2 Funde");
    assert_string_equal(tr(german, "Quit"), "Beenden");
    assert_string_equal(tr(german, "Resume"), "Resume");
    assert_string_equal(TR_FILL(german, "{1} of {2}", "3", phrase_number(german, 1200).text).text,
                        "von 1.200: 3");
    assert_string_equal(tr(NULL, "Quit"), "Quit");
}

TEST(neither_a_text_nor_a_value_is_ever_taken_for_a_format) {
    assert_string_equal(TR_FILL(NULL, "%s%n {1} {2} {3} {", "{2}%n", "b").text,
                        "%s%n {2}%n b {3} {");
}

TEST(a_phrase_that_is_too_long_is_cut_between_characters) {
    char text[2 * sizeof(Phrase) + 1] = {0};
    for (size_t i = 0; i < 2 * sizeof(Phrase); i++) text[i] = "é"[i % 2];
    assert_int_equal(strlen(phrase_of(text).text), sizeof(Phrase) - 2);
}

TEST(figures_are_written_as_people_write_them) {
    assert_string_equal(phrase_number(NULL, 999).text, "999");
    assert_string_equal(phrase_number(NULL, -1234567).text, "-1,234,567");
    assert_string_equal(phrase_clock(247).text, "4:07");
    assert_string_equal(phrase_decimal(NULL, 2).text, "2");
    assert_string_equal(phrase_decimal(NULL, 1.5f).text, "1.5");
    assert_string_equal(phrase_decimal(NULL, 0.05f).text, "0.05");
    assert_string_equal(tr_count(NULL, "{1} find", "{1} finds", 1).text, "1 find");
    assert_string_equal(tr_count(NULL, "{1} find", "{1} finds", 0).text, "0 finds");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translation_is_found_by_its_english_and_may_reorder_the_values),
        cmocka_unit_test(neither_a_text_nor_a_value_is_ever_taken_for_a_format),
        cmocka_unit_test(a_phrase_that_is_too_long_is_cut_between_characters),
        cmocka_unit_test(figures_are_written_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
