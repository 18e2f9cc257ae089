#include "base/number.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

enum {
    MAX_EXACT_POWER = 22, // a double holds every power of ten up to this one exactly
    MAX_EXPONENT = 1000,  // beyond any double, so longer exponents may stop here
};

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static double times_power_of_ten(double value, int64_t exponent) {
    int64_t left = exponent < 0 ? -exponent : exponent;
    if (left > MAX_EXPONENT) left = MAX_EXPONENT;
    while (left > 0) {
        double power = 1;
        for (int i = 0; i < MAX_EXACT_POWER && left > 0; i++, left--) power *= 10;
        value = exponent < 0 ? value / power : value * power;
    }
    return value;
}

// Adds what follows an "e" to `*exponent`. An "e" with no digits is not part of the number.
static const char *scan_exponent(const char *text, int64_t *exponent) {
    if (*text != 'e' && *text != 'E') return text;
    const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*at)) return text;
    int64_t value = 0;
    for (; is_digit(*at); at++)
        if (value < INT32_MAX) value = value * 10 + (*at - '0');
    *exponent += text[1] == '-' ? -value : value;
    return at;
}

static const char *scan(const char *text, bool comma_is_mark, double *out) {
    const char *at = text + (*text == '-' || *text == '+');
    uint64_t digits = 0;
    int64_t exponent = 0;
    bool has_digit = false, in_fraction = false;
    for (;; at++) {
        if (!in_fraction && (*at == '.' || (comma_is_mark && *at == ','))) {
            in_fraction = true;
        } else if (!is_digit(*at)) {
            break;
        } else if (digits < UINT64_MAX / 10 - 1) {
            has_digit = true;
            digits = digits * 10 + (uint64_t)(*at - '0');
            exponent -= in_fraction;
        } else {
            exponent += !in_fraction; // a digit too small to matter still counts as a place
        }
    }
    if (!has_digit) return NULL;
    at = scan_exponent(at, &exponent);
    double value = times_power_of_ten((double)digits, exponent);
    if (value > DBL_MAX) return NULL;
    *out = *text == '-' ? -value : value;
    return at;
}

const char *number_scan(const char *text, double *out) { return scan(text, false, out); }

bool number_parse(const char *text, double *out) {
    static const char SPACE[] = " \t\r\n";
    double value;
    const char *end = scan(text + strspn(text, SPACE), true, &value);
    if (!end || end[strspn(end, SPACE)] != '\0') return false;
    *out = value;
    return true;
}
