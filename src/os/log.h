// log.h: the one way that a message reaches the terminal. Each call writes one line, escaped as in
// base/escape.h, so its arguments may come from anyone's file. Any thread may call these.
#pragma once

#include "base/arena.h"

// Says on standard error what went wrong where the game can go on regardless.
PRINTF_LIKE(1) void warn(const char *format, ...);

// On standard error, and on standard output.
PRINTF_LIKE(1) void log_line(const char *format, ...);
PRINTF_LIKE(1) void print_line(const char *format, ...);
