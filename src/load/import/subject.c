#include "load/import/subject.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "level/pack.h"
#include "load/text.h"

enum { MAX_WARNINGS = 50 };

static const char *describe(const Subject *subject, const char *format, va_list arguments) {
    char cause[300], line[16] = "";
    vsnprintf(cause, sizeof cause, format, arguments);
    if (subject->line > 0) snprintf(line, sizeof line, ":%d", subject->line);
    return arena_format(subject->log->arena, "%s%s: %s%s%s", subject->log->path, line,
                        subject->label, subject->label[0] ? ": " : "", cause);
}

bool subject_has_warned_enough(const Subject *subject) {
    return subject->log->warnings->count > MAX_WARNINGS;
}

void subject_warn(const Subject *subject, const char *format, ...) {
    Log *log = subject->log;
    if (subject_has_warned_enough(subject)) return;
    va_list arguments;
    va_start(arguments, format);
    const char *warning =
        log->warnings->count < MAX_WARNINGS
            ? describe(subject, format, arguments)
            : arena_format(log->arena, "%s: further warnings are left out", log->path);
    va_end(arguments);
    *ARRAY_PUSH(log->arena, log->warnings) = warning;
}

void subject_fail(const Subject *subject, const char *format, ...) {
    if (error_is_set(subject->log->error)) return;
    va_list arguments;
    va_start(arguments, format);
    error_set(subject->log->error, "%s", describe(subject, format, arguments));
    va_end(arguments);
}

void subject_warn_unknown(const Subject *subject, const char *what, const char *name, Names known) {
    if (subject_has_warned_enough(subject)) return;
    if (known.count == 0)
        subject_warn(subject, "unknown %s '%.40s'", what, name);
    else
        subject_warn(subject, "unknown %s '%.40s'; the nearest is '%s'", what, name,
                     names_nearest(known, name));
}

// A property that is left empty counts as not given.
static const char *find_value(Subject *subject, const char *name) {
    bool is_new = true;
    for (uint32_t i = 0; i < subject->asked_count; i++)
        is_new &= strcmp(subject->asked[i], name) != 0;
    if (is_new && subject->asked_count < SUBJECT_MAX_PROPERTIES)
        subject->asked[subject->asked_count++] = name;
    const TiledProperties *lists[] = {&subject->own, &subject->from_template, &subject->from_tile};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (uint32_t i = 0; i < lists[list]->count; i++) {
            TiledProperty property = lists[list]->items[i];
            if (!names_match(property.name, name)) continue;
            if (strnlen(property.value, LEVEL_MAX_TEXT_BYTES + 1) <= LEVEL_MAX_TEXT_BYTES)
                return property.value[0] ? property.value : NULL;
            subject_fail(subject, "'%s' is longer than the limit of %d bytes", name,
                         LEVEL_MAX_TEXT_BYTES);
            return NULL;
        }
    }
    return NULL;
}

void subject_describe(const Subject *subject, SchemaProperty property) {
    if (subject->log->schema) schema_note(subject->log->schema, subject->class_name, property);
}

const char *subject_spelling(Subject *subject, const char *name, const char *alias) {
    bool has_name = find_value(subject, name) != NULL;
    return find_value(subject, alias) && !has_name ? alias : name;
}

bool subject_has(Subject *subject, const char *name) {
    subject_describe(subject, (SchemaProperty){name, PROPERTY_NUMBER});
    return find_value(subject, name) != NULL;
}

const char *subject_text(Subject *subject, const char *name, const char *fallback) {
    subject_describe(subject, (SchemaProperty){name, PROPERTY_TEXT, fallback});
    const char *text = find_value(subject, name);
    if (!text) text = fallback;
    size_t length = strnlen(text, LEVEL_MAX_TEXT_BYTES + 1);
    if (length > LEVEL_MAX_TEXT_BYTES)
        subject_fail(subject, "'%s' is longer than the limit of %d bytes", name,
                     LEVEL_MAX_TEXT_BYTES);
    return arena_copy_text(subject->log->arena, text, length);
}

static double read_number(Subject *subject, const char *name, double fallback, double low,
                          double high, bool whole) {
    subject_describe(subject, (SchemaProperty){name, whole ? PROPERTY_WHOLE : PROPERTY_NUMBER,
                                               .usual_number = fallback});
    const char *text = find_value(subject, name);
    double value;
    if (!text) return fallback;
    // The limits are floats, so a value typed as one of them must not miss by its rounding.
    if (number_parse(text, &value) && fabs(value) <= INT32_MAX && (float)value >= (float)low &&
        (float)value <= (float)high && (!whole || value == floor(value)))
        return value;
    subject_fail(subject, "'%s' must be a %snumber from %.7g to %.7g, not '%.40s'", name,
                 whole ? "whole " : "", low, high, text);
    return fallback;
}

float subject_number(Subject *subject, const char *name, float fallback, float low, float high) {
    return (float)read_number(subject, name, fallback, low, high, false);
}

int32_t subject_int(Subject *subject, const char *name, int32_t fallback, int32_t low,
                    int32_t high) {
    return (int32_t)read_number(subject, name, fallback, low, high, true);
}

bool subject_bool(Subject *subject, const char *name, bool fallback) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    subject_describe(subject, (SchemaProperty){name, PROPERTY_BOOL, .usual_number = fallback});
    const char *text = find_value(subject, name);
    int word = text ? names_find(NAMES(WORDS), text) : fallback;
    if (word < 0) subject_fail(subject, "'%s' must be true or false, not '%.40s'", name, text);
    return word % 2 == 1;
}

// Tiled writes "#aarrggbb", and people write "#rrggbb".
Vec3 subject_colour(Subject *subject, const char *name, Vec3 fallback) {
    static const char HEX[] = "0123456789abcdef";
    subject_describe(subject, (SchemaProperty){name, PROPERTY_COLOUR});
    const char *text = find_value(subject, name);
    if (!text) return fallback;
    const char *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] != '\0' || (count != 6 && count != 8)) {
        subject_fail(subject, "'%s' must be a colour such as #ffc080, not '%.40s'", name, text);
        return fallback;
    }
    float linear[3], brightest = 1e-6f;
    digits += count - 6;
    for (int i = 0; i < 3; i++, digits += 2) {
        float high = (float)(strchr(HEX, text_lower(digits[0])) - HEX);
        float srgb = (16 * high + (float)(strchr(HEX, text_lower(digits[1])) - HEX)) / 255;
        // Within 0.01 of the sRGB curve, without powf, whose last bits vary between platforms.
        linear[i] = srgb * srgb * (0.7f + 0.3f * srgb);
        brightest = max_float(brightest, linear[i]);
    }
    return (Vec3){linear[0] / brightest, linear[1] / brightest, linear[2] / brightest};
}

int subject_choice(Subject *subject, const char *name, Names choices, int fallback) {
    subject_describe(subject, (SchemaProperty){name, PROPERTY_CHOICE, choices.items[fallback],
                                               .choices = choices});
    const char *text = find_value(subject, name);
    int choice = text ? names_find(choices, text) : -1;
    if (text && choice < 0) subject_warn_unknown(subject, name, text, choices);
    return choice < 0 ? fallback : choice;
}

void subject_finish(Subject *subject) {
    Names asked = {subject->asked, subject->asked_count};
    const TiledProperties *lists[] = {&subject->own, &subject->from_template};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (uint32_t i = 0; i < lists[list]->count && !subject_has_warned_enough(subject); i++)
            if (names_find(asked, lists[list]->items[i].name) < 0)
                subject_warn_unknown(subject, "property", lists[list]->items[i].name, asked);
}
