#include <string.h>

#include "assets/formats/po.h"
#include "fuzz.h"

static void check(const Catalogue *catalogue) {
    for (uint32_t i = 0; i < catalogue->messages.count; i++) {
        const Message *message = &catalogue->messages.items[i];
        REQUIRE(message->english && message->forms[0] && strlen(message->forms[0]) > 0);
        REQUIRE(i == 0 || strcmp(message[-1].english, message->english) <= 0);
    }
    for (uint32_t count = 0; count < 2 * PLURAL_TABLE_LENGTH; count++)
        REQUIRE(catalogue_form(catalogue, count) < PO_MAX_FORMS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Catalogue catalogue;
    if (fuzz_verdict(po_read(&arena, "a.po", (Bytes){data, size}, &catalogue, &error), &error,
                     "a.po"))
        check(&catalogue);
    arena_free(&arena);
    return 0;
}
