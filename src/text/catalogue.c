#include "text/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/vec.h"

static int compare_english(const void *english, const void *message) {
    return strcmp(english, ((const Message *)message)->english);
}

static const Message *look_up(const Catalogue *language, const char *english) {
    if (!language || language->messages.count == 0) return NULL;
    return bsearch(english, language->messages.items, language->messages.count, sizeof(Message),
                   compare_english);
}

const char *tr(const Catalogue *language, const char *english) {
    const Message *found = look_up(language, english);
    return found ? found->forms[0] : english;
}

static void append(Phrase *phrase, const char *text, size_t max_bytes) {
    size_t used = strlen(phrase->text), room = sizeof phrase->text - 1 - used;
    size_t length = utf8_prefix_bytes(text, max_bytes < room ? max_bytes : room);
    memcpy(phrase->text + used, text, length);
    phrase->text[used + length] = '\0';
}

Phrase phrase_of(const char *text) {
    Phrase phrase = {0};
    append(&phrase, text, SIZE_MAX);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *text) { append(phrase, text, SIZE_MAX); }

static Phrase fill(const char *text, const char *const *values) {
    int value_count = 0;
    while (values[value_count]) value_count++;
    Phrase phrase = {0};
    for (const char *at = text; *at;) {
        if (at[0] == '{' && at[1] >= '1' && at[1] < '1' + value_count && at[2] == '}') {
            append(&phrase, values[at[1] - '1'], SIZE_MAX);
            at += 3;
        } else {
            size_t plain_bytes = 1 + strcspn(at + 1, "{");
            append(&phrase, at, plain_bytes);
            at += plain_bytes;
        }
    }
    return phrase;
}

Phrase tr_fill(const Catalogue *language, const char *english, const char *const *values) {
    return fill(tr(language, english), values);
}

Phrase tr_count(const Catalogue *language, const char *one, const char *many, int count) {
    const Message *found = look_up(language, one);
    const char *form = found ? found->forms[catalogue_form(language, (uint32_t)count)] : NULL;
    if (!form || !form[0]) form = count == 1 ? one : many;
    return fill(form, (const char *const[]){phrase_number(language, count).text, NULL});
}

Phrase phrase_number(const Catalogue *language, int number) {
    char digits[16];
    int length = snprintf(digits, sizeof digits, "%d", number);
    int first_digit = number < 0 ? 1 : 0;
    Phrase phrase = {0};
    for (int i = 0; i < length; i++) {
        // Translators: the mark between thousands, as in 12,500.
        if (i > first_digit && (length - i) % 3 == 0) append(&phrase, tr(language, ","), SIZE_MAX);
        append(&phrase, digits + i, 1);
    }
    return phrase;
}

Phrase phrase_clock(int seconds) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d:%02d", seconds / 60, seconds % 60);
    return phrase;
}

Phrase phrase_decimal(const Catalogue *language, float number) {
    int hundredths = (int)(clamp(number, 0, 1e6f) * 100 + 0.5f);
    Phrase phrase = phrase_number(language, hundredths / 100);
    if (hundredths % 100 == 0) return phrase;
    const char digits[] = {(char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10), 0};
    // Translators: the decimal mark, as in 1.5.
    append(&phrase, tr(language, "."), SIZE_MAX);
    append(&phrase, digits, digits[1] == '0' ? 1 : 2);
    return phrase;
}
