// escape.h: text from a file may hold what a terminal obeys. These spell such characters out, as
// \u001b: C0 (a line feed too), DEL, C1, line separators and the controls of writing direction.
#pragma once

#include "base/arena.h"

// For people. A byte that is not UTF-8 is shown as \xe9.
const char *escape_for_terminal(Arena *arena, const char *text);

// A JSON string, with its quotes. JSON has no bytes, so one that is not UTF-8 becomes \ufffd.
const char *escape_for_json(Arena *arena, const char *text);
