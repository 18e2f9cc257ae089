#include "base/utf8.h"
#include "support/test.h"

TEST(characters_of_every_length_are_read) {
    const char *text = "aé€\xF0\x9F\x91\xBB";
    static const uint32_t EXPECTED[] = {'a', 0xE9, 0x20AC, 0x1F47B, 0, 0};
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) assert_int_equal(utf8_next(&text), EXPECTED[i]);
}

TEST(each_bad_byte_reads_as_one_replacement_and_the_rest_survives) {
    // A stray continuation, an overlong '/', a surrogate, and a character cut short.
    const char *text = "\x80\xC0\xAF\xED\xA0\x80\xE2\x82z";
    for (int i = 0; i < 8; i++) assert_int_equal(utf8_next(&text), UTF8_REPLACEMENT);
    assert_int_equal(utf8_next(&text), 'z');
}

TEST(decoding_stays_within_the_size_given) {
    const uint8_t euro[] = {0xE2, 0x82, 0xAC};
    uint32_t code;
    assert_int_equal(utf8_decode(euro, 2, &code), 0);
    assert_int_equal(utf8_decode(euro, 3, &code), 3);
    assert_int_equal(code, 0x20AC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_of_every_length_are_read),
        cmocka_unit_test(each_bad_byte_reads_as_one_replacement_and_the_rest_survives),
        cmocka_unit_test(decoding_stays_within_the_size_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
