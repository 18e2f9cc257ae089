#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/rng.h"
#include "support/test.h"

static double parsed(const char *text) {
    double value = NAN;
    assert_true(number_parse(text, &value));
    return value;
}

TEST(numbers_are_read_in_every_usual_spelling) {
    assert_true(parsed("12") == 12);
    assert_true(parsed("-.5") == -0.5);
    assert_true(parsed("+5.") == 5);
    assert_true(parsed(".8e-001") == 0.08);
    assert_true(parsed(" 1E3\n") == 1000);
    assert_true(parsed("1,25") == 1.25);
    assert_true(parsed("4294967295") == 4294967295.0);
    assert_true(parsed("1e-99999999999999999999") == 0);
}

TEST(what_is_not_a_number_is_refused) {
    const char *const texts[] = {"",    "-",    ".",   "e5",  "1e",    "1.2.3",
                                 "1 2", "0x10", "nan", "inf", "1e999", "1,000.5"};
    double value;
    for (size_t i = 0; i < COUNT_OF(texts); i++) assert_false(number_parse(texts[i], &value));
}

TEST(scanning_stops_at_the_first_character_that_does_not_belong) {
    double value;
    assert_string_equal(number_scan("32,-16", &value), ",-16");
    assert_true(value == 32);
    assert_string_equal(number_scan("3east", &value), "east");
    assert_null(number_scan(" 3", &value));
}

TEST(fifteen_digits_give_the_nearest_double_and_more_come_close) {
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        double value = rng_next(&rng) / 7.0;
        value *= pow(10, (int)rng_below(&rng, 16) - 12);
        char text[64];
        snprintf(text, sizeof text, "%.15g", value);
        assert_true(parsed(text) == strtod(text, NULL));
        snprintf(text, sizeof text, "%.30e", value);
        assert_true(fabs(parsed(text) - value) <= 1e-15 * value);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_in_every_usual_spelling),
        cmocka_unit_test(what_is_not_a_number_is_refused),
        cmocka_unit_test(scanning_stops_at_the_first_character_that_does_not_belong),
        cmocka_unit_test(fifteen_digits_give_the_nearest_double_and_more_come_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
