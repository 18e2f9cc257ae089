#include "base/escape.h"
#include "support/files.h"

static void assert_escapes(const char *text, const char *for_terminal, const char *for_json) {
    assert_string_equal(escape_for_terminal(files_arena(), text), for_terminal);
    assert_string_equal(escape_for_json(files_arena(), text),
                        arena_format(files_arena(), "\"%s\"", for_json));
}

TEST(ordinary_text_in_any_alphabet_stays_as_it_is) {
    const char *text = "Café\u00A0Ω שלום 👻 ~";
    assert_escapes(text, text, text);
    assert_escapes("", "", "");
}

TEST(every_control_character_is_spelt_out) {
    for (int code = 1; code < 0xA0; code = code == 0x1F ? 0x7F : code + 1) {
        const char *spelt = arena_format(files_arena(), "a\\u%04xb", code);
        assert_escapes(arena_format(files_arena(), "a%s%cb", code < 0x80 ? "" : "\xC2", code),
                       spelt, spelt);
    }
}

TEST(nothing_can_turn_a_line_round_or_break_it) {
    const char *spelt = "\\u202a\\u202c\\u202e\\u202c\\u2066\\u2069\\u200e\\u200f\\u061c\\u2028";
    assert_escapes("\u202A\u202C\u202E\u202C\u2066\u2069\u200E\u200F\u061C\u2028", spelt, spelt);
}

TEST(bytes_that_are_not_utf8_never_go_out_raw) {
    assert_escapes("\x9B[ \xC0\x9B \xE2\x80", "\\x9b[ \\xc0\\x9b \\xe2\\x80",
                   "\\ufffd[ \\ufffd\\ufffd \\ufffd\\ufffd");
}

TEST(only_json_escapes_quotes_and_backslashes) {
    assert_escapes("C:\\\"maps\"", "C:\\\"maps\"", "C:\\\\\\\"maps\\\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_text_in_any_alphabet_stays_as_it_is),
        cmocka_unit_test(every_control_character_is_spelt_out),
        cmocka_unit_test(nothing_can_turn_a_line_round_or_break_it),
        cmocka_unit_test(bytes_that_are_not_utf8_never_go_out_raw),
        cmocka_unit_test(only_json_escapes_quotes_and_backslashes),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
