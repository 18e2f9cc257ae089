// statements.h: the syntax that OBJ and MTL share. A statement is a keyword and its words on one
// line; a backslash at the end carries it on to the next, and "#" starts a comment.
#pragma once

#include "base/error.h"

typedef struct {
    const char *file;
    Error *error;
    char *unread;         // the lines to come, which are cut up in place
    char *rest;           // what is left of the current statement
    int line, lines_read; // `line` is where the current statement starts
} Statements;

// `text` is as text_load gives it.
Statements statements_start(const char *file, char *text, Error *error);

// Moves on and gives the keyword, which is "#" for a line that is all comment. NULL at the end of
// the file, or once there is an error.
const char *statement_next(Statements *in);

// The next word, or NULL.
char *statement_word(Statements *in);

// All that is left, as one name that may hold spaces.
char *statement_name(Statements *in);

// Takes up to `max` words for as long as they are numbers, and gives how many.
int statement_numbers(Statements *in, float *out, int max);

// Records "FILE:LINE: CAUSE".
PRINTF_LIKE(2) void statement_fail(Statements *in, const char *format, ...);
