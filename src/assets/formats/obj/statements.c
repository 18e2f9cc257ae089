#include "assets/formats/obj/statements.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "assets/formats/text.h"
#include "base/number.h"

#define MAX_MAGNITUDE 1e8 // keeps squared areas finite

static const char BLANKS[] = " \t\f\v";

Statements statements_start(const char *file, char *text, Error *error) {
    // Text that was pasted from a web page has no-break spaces, which look like any other.
    char *to = text;
    for (const char *from = to; *from; from++, to++) {
        bool no_break = from[0] == '\xC2' && from[1] == '\xA0';
        from += no_break;
        *to = no_break ? ' ' : *from;
    }
    *to = '\0';
    return (Statements){file, error, text};
}

static char *take_line(Statements *in) {
    char *start = in->unread + strspn(in->unread, BLANKS);
    in->line = in->lines_read + 1;
    for (char *from = start;;) {
        char *end = from + strcspn(from, "\n"), *last = end;
        in->lines_read++;
        while (last > from && strchr(BLANKS, last[-1])) last--;
        // A comment that ends in a Windows folder does not swallow the next line.
        if (*end && last > from && last[-1] == '\\' && *start != '#') {
            last[-1] = *end = ' ';
            from = end + 1;
            continue;
        }
        in->unread = *end ? end + 1 : end;
        *end = '\0';
        return start;
    }
}

const char *statement_next(Statements *in) {
    while (*in->unread && !error_is_set(in->error)) {
        in->rest = take_line(in);
        if (*in->rest == '#') {
            in->rest++;
            return "#";
        }
        const char *keyword = statement_word(in);
        if (keyword) return keyword;
    }
    return NULL;
}

char *statement_word(Statements *in) {
    char *word = in->rest + strspn(in->rest, BLANKS);
    if (*word == '\0' || *word == '#') return NULL;
    char *end = word + strcspn(word, BLANKS);
    in->rest = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

char *statement_name(Statements *in) {
    char *name = in->rest;
    // Here only a "#" that stands alone starts a comment: 3ds Max writes "Material #25".
    for (char *at = name; *at; at++) {
        if (*at == '#' && (at == name || strchr(BLANKS, at[-1])) && strchr(BLANKS, at[1])) {
            *at = '\0';
            break;
        }
    }
    name = text_trim(name);
    size_t length = strlen(name);
    in->rest = name + length;
    if (length < 2 || name[0] != '"' || strchr(name + 1, '"') != name + length - 1) return name;
    name[length - 1] = '\0';
    return name + 1;
}

int statement_numbers(Statements *in, float *out, int max) {
    int count = 0;
    for (; count < max; count++) {
        char *word = in->rest + strspn(in->rest, BLANKS), *end = word + strcspn(word, " \t\f\v#");
        char after = *end;
        *end = '\0';
        double value;
        bool is_number = number_parse(word, &value) && fabs(value) <= MAX_MAGNITUDE;
        *end = after;
        if (!is_number) break;
        out[count] = (float)value;
        in->rest = end;
    }
    return count;
}

void statement_fail(Statements *in, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(in->error, "%s:%d: %s", in->file, in->line, cause);
}
