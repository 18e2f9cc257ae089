#include <stdlib.h>

#include "platform/sdl/language.h"
#include "support/test.h"

TEST(the_language_is_taken_from_the_environment_in_gettexts_order) {
    static const struct {
        const char *variable, *value, *expected;
    } STEPS[] = {{"LANG", "C.UTF-8", ""},
                 {"LANG", "de_AT.UTF-8", "de"},
                 {"LC_MESSAGES", "fr_CA", "fr"},
                 {"LC_ALL", "es_MX@x", "es"},
                 {"LANGUAGE", "de:en", "de"},
                 {"LANGUAGE", "", "es"},
                 {"LANGUAGE", "longerthanthereisroomfor", "longert"}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) unsetenv(STEPS[i].variable);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        char language[8];
        setenv(STEPS[i].variable, STEPS[i].value, 1);
        system_language(language, sizeof language);
        assert_string_equal(language, STEPS[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_language_is_taken_from_the_environment_in_gettexts_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
