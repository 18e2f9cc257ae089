#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"

const char *test_source_path(Arena *arena, const char *relative) {
    return arena_format(arena, "%s/%s", SOURCE_DIR, relative);
}

const char *test_corpus_path(Arena *arena, const char *relative) {
    const char *corpus = getenv("OVERDUE_CORPUS");
    if (!corpus || !corpus[0]) corpus = test_source_path(arena, "../shared/corpus");
    const char *path = arena_format(arena, "%s/%s", corpus, relative);
    if (file_exists(path)) return path;
    printf("skipped: %s is absent (set OVERDUE_CORPUS)\n", path);
    return NULL;
}
