// A library is read only for the materials that a model uses, so the model is made to use them all.
#include <string.h>

#include "fuzz.h"

static void put(Writer *writer, const char *text) { writer_put(writer, text, strlen(text)); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char KEYWORD[] = "newmtl ";
    Arena arena = {0};
    Writer model = {&arena};
    put(&model, "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 2\nf 1 2 3\n");
    const char *text = arena_copy_text(&arena, (const char *)data, size);
    for (const char *at = text; (at = strstr(at, KEYWORD));) {
        at += strlen(KEYWORD);
        put(&model, "usemtl ");
        writer_put(&model, at, strcspn(at, "\r\n"));
        put(&model, "\nf 1/1 2/1 3/1\n");
    }
    fuzz_write(&arena, "a.mtl", (Bytes){data, size});
    fuzz_model(&arena, fuzz_write(&arena, "a.obj", writer_bytes(&model)));
    arena_free(&arena);
    return 0;
}
