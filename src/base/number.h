// number.h: decimal numbers from text. Unlike strtod, this ignores the locale and gives the same
// bits on every platform, so a level is the same level wherever it is read.
#pragma once

#include <stdbool.h>

// Reads a number such as "12", "-.5" or "+8e-001" from the very start of `text`, and gives the
// character after it. NULL when there is none, or when it is too large for a double.
// Up to 15 digits with an exponent within 22 of zero give the nearest double, so whole numbers are
// exact; anything longer is within a few units of the last place.
const char *number_scan(const char *text, double *out);

// The whole of `text` as one number, with white space around it allowed. The decimal mark may be
// a comma, as programs write it in much of the world.
bool number_parse(const char *text, double *out);
