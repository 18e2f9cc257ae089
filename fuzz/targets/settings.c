#include "fuzz.h"
#include "profile/settings/settings_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Ini ini, written;
    if (fuzz_verdict(ini_parse(&arena, "a.ini", (Bytes){data, size}, &ini, &error), &error,
                     "a.ini")) {
        Settings settings = settings_default(), again = settings_default();
        settings_read(&settings, &ini, &(Warnings){0});
        REQUIRE(settings.comfort.text_size >= 1 && settings.comfort.text_size <= MAX_TEXT_SIZE);

        // Whatever else the file holds, what is saved into it must read back, and then stay so.
        settings_write(NULL, &settings, &ini);
        REQUIRE(ini_parse(&arena, "b.ini", ini_bytes(&ini), &written, &error));
        settings_read(&again, &written, &(Warnings){0});
        REQUIRE(!settings_differ(&settings, &again));
    }
    arena_free(&arena);
    return 0;
}
