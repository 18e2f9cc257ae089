// gettext catalogues, as translators' tools save them.
#include "assets/formats/po.h"

#include <string.h>

#include "assets/formats/plural.h"
#include "support/files.h"

static bool parse(const char *text, Catalogue *out, Error *error) {
    return po_read(files_arena(), "xx.po", (Bytes){(const uint8_t *)text, strlen(text)}, out,
                   error);
}

TEST(only_finished_translations_are_kept_and_they_are_sorted) {
    Catalogue catalogue;
    assert_true(
        parse("\xEF\xBB\xBF#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"Language: el\\n\"\r\n\r\n"
              "#: hud.c:4\nmsgid \"\"\n\"Two \"\n  \"lines\"\nmsgstr \"Δύο\\n\\\"γραμμές\\\"\"\n"
              "#, fuzzy, c-format\nmsgid \"Guess\"\nmsgstr \"wrong\"\n"
              "msgid \"Blank\"\nmsgstr \"\"\n"
              "msgctxt \"menu\"\nmsgid \"Dig\"\nmsgstr \"wrong\"\n"
              "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"wrong\"\n"
              "msgid \"Dig\"\nmsgstr \"Σκάψε\"",
              &catalogue, &(Error){0}));
    assert_int_equal(catalogue.messages.count, 2);
    assert_string_equal(catalogue.messages.items[0].forms[0], "Σκάψε");
    assert_string_equal(catalogue.messages.items[1].english, "Two lines");
    assert_string_equal(catalogue.messages.items[1].forms[0], "Δύο\n\"γραμμές\"");
}

TEST(the_header_says_which_plural_a_count_takes) {
    Catalogue catalogue;
    assert_true(
        parse("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? \"\n"
              "\"0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n\"\n",
              &catalogue, &(Error){0}));
    static const uint32_t CASES[][2] = {{0, 2},  {1, 0},    {3, 1},    {11, 2},
                                        {22, 1}, {1012, 2}, {38101, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(catalogue_form(&catalogue, CASES[i][0]), CASES[i][1]);

    uint32_t value;
    assert_true(plural_evaluate("10 - 2 - n * 2 + !n + 7 / 0", 3, &value));
    assert_int_equal(value, 2);
    assert_false(plural_evaluate("n n", 1, &value));
    assert_false(plural_evaluate(repeated("(", 1000), 1, &value));
}

TEST(a_fault_is_named_by_its_line) {
    static const char *const CASES[][2] = {
        {"\nmsgid \"a\"\nmsgid \"b\"\nmsgstr \"\"", "xx.po:2: this msgid has no msgstr"},
        {"msgid \"a\"\nmsgstr \"cut", "xx.po:2: the closing quote is missing"},
        {"msgid \"a\"\nmsgstr \"say \"boo\"\"", "xx.po:2: there is more after"},
        {"msgstr \"a\"", "xx.po:1: expected msgid"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: plural=n;\"", "xx.po:1: the header's Plural-Forms"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Catalogue catalogue;
        Error error = {0};
        assert_false(parse(CASES[i][0], &catalogue, &error));
        assert_mentions(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_finished_translations_are_kept_and_they_are_sorted),
        cmocka_unit_test(the_header_says_which_plural_a_count_takes),
        cmocka_unit_test(a_fault_is_named_by_its_line),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
