#include "os/log.h"

#include <stdio.h>

#include "base/escape.h"

static void write_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    Arena scratch = {0};
    const char *text = arena_format_list(&scratch, format, arguments);
    fprintf(stream, "%s%s\n", prefix, escape_for_terminal(&scratch, text));
    fflush(stream); // another program may be waiting for it
    arena_free(&scratch);
}

void warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "overdue: warning: ", format, arguments);
    va_end(arguments);
}

void log_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "", format, arguments);
    va_end(arguments);
}

void print_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, "", format, arguments);
    va_end(arguments);
}
