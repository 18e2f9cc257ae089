#include "base/ascii.h"

#include <string.h>

char *text_trim(char *text) {
    static const char SPACE[] = " \t\n";
    text += strspn(text, SPACE);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACE, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

bool text_starts_with(const char *text, const char *start) {
    for (; *start; text++, start++)
        if (text_lower(*text) != text_lower(*start)) return false;
    return true;
}

bool text_same(const char *a, const char *b) {
    return text_starts_with(a, b) && a[strlen(b)] == '\0';
}

bool text_ends_with(const char *text, const char *end) {
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && text_same(text + length - end_length, end);
}
