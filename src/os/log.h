// log.h: messages on standard error.
#pragma once

#include "base/arena.h"

// Says on standard error what went wrong where the game can go on regardless.
PRINTF_LIKE(1) void warn(const char *format, ...);
