#include "ui/error_text.h"

#include <errno.h>
#include <string.h>

#define NOT_OURS TR_LATER("this is not a level, a replay or an export")

// The first that a message contains is put in place of all from there on.
static const struct {
    const char *words;
    int system_code; // if there are no words; each C library words these in its own way
    const char *plain;
} CAUSES[] = {
    {NULL, ENOENT, TR_LATER("there is no such file")},
    {NULL, ENOSPC, TR_LATER("there is no room left to save in")},
    {NULL, EDQUOT, TR_LATER("there is no room left to save in")},
    {NULL, EFBIG, TR_LATER("there is no room left to save in")},
    {NULL, EACCES, TR_LATER("the game is not allowed to use it")},
    {NULL, EPERM, TR_LATER("the game is not allowed to use it")},
    {NULL, EROFS, TR_LATER("the game is not allowed to use it")},
    {NULL, EIO, TR_LATER("the disk did not answer")},
    {"there is no such file, and no such level in", 0, TR_LATER("there is no such level")},
    {"not an ordinary file", 0, NOT_OURS},
    {"binary data, where text was expected", 0,
     TR_LATER("this is not the kind of file that was expected")},
    {"not a Tiled map: it is neither XML nor JSON", 0, NOT_OURS},
    {"bad XML: the file ends too soon", 0, TR_LATER("the file ends too soon")},
    {"bad JSON: the file ends too soon", 0, TR_LATER("the file ends too soon")},
    {"bad XML: not well-formed", 0, TR_LATER("a quote or a bracket is stray or missing here")},
    {"bad JSON: look for", 0, TR_LATER("a comma, a quote or a bracket is stray or missing here")},
};

// Where the path that begins at `at` ends. The file that a message begins with may have spaces.
static size_t path_length(const char *message, const char *at) {
    if (at == message) return strcspn(at, ":");
    if (at[-1] == '\'') return strcspn(at, "'");
    return at[-1] == ' ' || at[-1] == '(' ? strcspn(at, " ") : 0;
}

static Phrase without_folders(const char *message) {
    Phrase text = {0};
    size_t length = 0;
    for (const char *at = message; *at && length + 1 < sizeof text.text; at++) {
        size_t name_at = *at == '/' ? path_length(message, at) : 0;
        while (name_at > 0 && at[name_at - 1] != '/') name_at--;
        if (name_at > 1)
            at += name_at - 1;
        else
            text.text[length++] = *at;
    }
    return text;
}

static void replace_rest(Phrase *text, char *from, const char *with) {
    *from = '\0';
    phrase_add(text, with);
}

// Nobody mends a packed level or a replay by hand, so what is wrong at which byte is of no help.
static void explain_binary(const Catalogue *language, Phrase *text, char *cause) {
    replace_rest(
        text, cause,
        strstr(cause, "needs a newer release") ? tr(language, "it was made by a newer Overdue")
        : strstr(cause, "this is not a")       ? tr(language, NOT_OURS)
                                               : tr(language, "the file is damaged or incomplete"));
}

Phrase error_text(const Catalogue *language, const char *message) {
    Phrase text = without_folders(phrase_of(message).text);
    char *binary = strstr(text.text, ": byte ");
    if (binary) {
        explain_binary(language, &text, binary + strlen(": "));
        return text;
    }
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        char *cause =
            strstr(text.text, CAUSES[i].words ? CAUSES[i].words : strerror(CAUSES[i].system_code));
        if (!cause) continue;
        replace_rest(&text, cause, tr(language, CAUSES[i].plain));
        break;
    }
    return text;
}
