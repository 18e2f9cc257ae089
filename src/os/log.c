#include "os/log.h"

#include <stdarg.h>
#include <stdio.h>

void warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("overdue: warning: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}
