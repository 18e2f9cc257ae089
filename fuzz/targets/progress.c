#include <string.h>

#include "fuzz.h"
#include "profile/progress/progress_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Ini ini, written;
    Progress progress = {0}, again = {0};
    save_file_parse(&arena, &PROGRESS_FORMAT, "a.ini", (Bytes){data, size}, &ini, &(Error){0});
    if (fuzz_verdict(ini_parse(&arena, "a.ini", (Bytes){data, size}, &ini, &error), &error,
                     "a.ini")) {
        // What could be made of a damaged file is kept too, so it must be as sound.
        fuzz_verdict(progress_read(&progress, &ini, &error), &error, "a.ini");
        REQUIRE(progress.story.cleared >= 0 && progress.story.cleared <= CAMPAIGN_LENGTH);
        for (uint32_t i = 0; i < progress.records.count; i++) {
            const Record *record = &progress.records.items[i];
            REQUIRE(record->stars >= 0 && record->stars <= 3 &&
                    record->difficulty < DIFFICULTY_COUNT);
            REQUIRE(!strchr(record->level, '/')); // it names the file of its replay
        }

        Ini fresh = ini_empty(&arena, "b.ini");
        progress_write(&progress, &fresh);
        REQUIRE(ini_parse(&arena, "b.ini", ini_bytes(&fresh), &written, &(Error){0}));
        REQUIRE(progress_read(&again, &written, &(Error){0}));
        REQUIRE(again.records.count == progress.records.count &&
                again.pages.count == progress.pages.count &&
                again.shifts.count == progress.shifts.count);
    }
    progress_free(&progress);
    progress_free(&again);
    arena_free(&arena);
    return 0;
}
