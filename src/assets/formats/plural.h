// plural.h: the C expression in n with which a gettext catalogue chooses among plural forms, such
// as "n%10==1 && n%100!=11 ? 0 : 1".
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The expression ends with the text, a line or a semicolon. False if it is malformed.
bool plural_evaluate(const char *expression, uint32_t n, uint32_t *out);
