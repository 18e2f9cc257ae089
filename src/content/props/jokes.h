// jokes.h: what is said of furniture that holds nothing of use. Replays store a joke's number.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_JOKES = 64 };

uint32_t joke_count(void);
bool joke_suits(uint32_t joke, const char *model);

// In English; NULL past the last.
const char *joke_text(uint32_t joke);
