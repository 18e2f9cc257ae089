// error.h: a function that can fail returns false and leaves one sentence for the player in an
// Error: the file, the place and the cause, as in "laptop.obj:41: face uses vertex 90 of 88".
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef struct {
    char message[512];
} Error;

// Sentences about what was ignored or looks like a slip, each naming its file and place.
typedef ARRAY(const char *) Warnings;

// Keeps the first message, since later failures are only its echoes.
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// For `return FAIL(error, "...")`.
#define FAIL(...) (error_set(__VA_ARGS__), false)

static inline bool error_is_set(const Error *error) { return error->message[0] != '\0'; }
