// files.h: a temporary folder and an arena for tests that need real files. Pass files_set_up and
// files_tear_down to cmocka_run_group_tests.
#pragma once

#include "base/bytes.h"
#include "support/test.h"

int files_set_up(void **state);
int files_tear_down(void **state);

// Lasts until the tear-down.
Arena *files_arena(void);

// These give the file's path.
const char *files_path(const char *name);
const char *files_write(const char *name, const char *text);
const char *files_write_bytes(const char *name, Bytes bytes);

// `text`, `count` times over.
const char *repeated(const char *text, size_t count);

void assert_mentions(const char *message, const char *part);

#define assert_near(value, expected) assert_float_equal((float)(value), (float)(expected), 1e-3f)
