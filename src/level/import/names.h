// names.h: matching the words that people type in a map against those that the game knows.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct {
    const char *const *items;
    uint32_t count;
} Names;

#define NAMES(array) ((Names){(array), COUNT_OF(array)})

// Names match in any letter case, and with or without "_", "-" and spaces.
bool names_match(const char *a, const char *b);

// The place of the first that matches, or -1.
int names_find(Names names, const char *name);

// What was most likely meant by a name that matches none. NULL when there are no names.
const char *names_nearest(Names names, const char *name);
