#include "level/import/property_reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "assets/formats/text.h"
#include "base/number.h"
#include "level/pack.h"

enum { MAX_WARNINGS = 50 };

static const char *describe(const PropertyReader *reader, const char *format, va_list arguments) {
    char cause[300], line[16] = "";
    vsnprintf(cause, sizeof cause, format, arguments);
    if (reader->line > 0) snprintf(line, sizeof line, ":%d", reader->line);
    return arena_format(reader->log->arena, "%s%s: %s%s%s", reader->log->path, line, reader->label,
                        reader->label[0] ? ": " : "", cause);
}

bool property_has_warned_enough(const PropertyReader *reader) {
    return reader->log->warnings->count > MAX_WARNINGS;
}

void property_warn(const PropertyReader *reader, const char *format, ...) {
    Log *log = reader->log;
    if (property_has_warned_enough(reader)) return;
    va_list arguments;
    va_start(arguments, format);
    const char *warning =
        log->warnings->count < MAX_WARNINGS
            ? describe(reader, format, arguments)
            : arena_format(log->arena, "%s: further warnings are left out", log->path);
    va_end(arguments);
    *ARRAY_PUSH(log->arena, log->warnings) = warning;
}

void property_fail(const PropertyReader *reader, const char *format, ...) {
    if (error_is_set(reader->log->error)) return;
    va_list arguments;
    va_start(arguments, format);
    error_set(reader->log->error, "%s", describe(reader, format, arguments));
    va_end(arguments);
}

void property_warn_unknown(const PropertyReader *reader, const char *what, const char *name,
                           Names known) {
    if (property_has_warned_enough(reader)) return;
    if (known.count == 0)
        property_warn(reader, "unknown %s '%.40s'", what, name);
    else
        property_warn(reader, "unknown %s '%.40s'; the nearest is '%s'", what, name,
                      names_nearest(known, name));
}

typedef enum { FROM_OWN, FROM_TEMPLATE, FROM_TILE, FROM_CLASS, FROM_NOWHERE } Origin;

// A property that is left empty counts as not given.
static const char *trace_value(PropertyReader *reader, const char *name, Origin *origin) {
    *origin = FROM_NOWHERE;
    bool is_new = true;
    for (uint32_t i = 0; i < reader->asked_count; i++)
        is_new &= strcmp(reader->asked[i], name) != 0;
    if (is_new && reader->asked_count < MAX_ASKED_PROPERTIES)
        reader->asked[reader->asked_count++] = name;
    const TiledProperties *lists[] = {&reader->own, &reader->from_template, &reader->from_tile,
                                      &reader->from_class};
    for (Origin list = 0; list < FROM_NOWHERE; list++) {
        for (uint32_t i = 0; i < lists[list]->count; i++) {
            TiledProperty property = lists[list]->items[i];
            if (!names_match(property.name, name)) continue;
            if (property.value[0]) *origin = list;
            if (strnlen(property.value, LEVEL_MAX_TEXT_BYTES + 1) <= LEVEL_MAX_TEXT_BYTES)
                return property.value[0] ? property.value : NULL;
            property_fail(reader, "'%s' is longer than the limit of %d bytes", name,
                          LEVEL_MAX_TEXT_BYTES);
            return NULL;
        }
    }
    return NULL;
}

static const char *find_value(PropertyReader *reader, const char *name) {
    return trace_value(reader, name, &(Origin){0});
}

static Origin origin_of(PropertyReader *reader, const char *name) {
    Origin origin;
    trace_value(reader, name, &origin);
    return origin;
}

const char *property_nearer(PropertyReader *reader, const char *name, const char *other) {
    Origin origin = origin_of(reader, name);
    return origin_of(reader, other) < origin ? other : name;
}

void property_describe(const PropertyReader *reader, SchemaProperty property) {
    if (reader->log->schema) schema_note(reader->log->schema, reader->class_name, property);
}

const char *property_spelling(PropertyReader *reader, const char *name, const char *alias) {
    const char *nearer = property_nearer(reader, name, alias);
    return origin_of(reader, name) < FROM_CLASS ? name : nearer;
}

bool property_has(PropertyReader *reader, const char *name) {
    property_describe(reader, (SchemaProperty){name, PROPERTY_NUMBER});
    return find_value(reader, name) != NULL;
}

const char *property_text(PropertyReader *reader, const char *name, const char *fallback) {
    property_describe(reader, (SchemaProperty){name, PROPERTY_TEXT, fallback});
    const char *text = find_value(reader, name);
    if (!text) text = fallback;
    size_t length = strnlen(text, LEVEL_MAX_TEXT_BYTES + 1);
    if (length > LEVEL_MAX_TEXT_BYTES)
        property_fail(reader, "'%s' is longer than the limit of %d bytes", name,
                      LEVEL_MAX_TEXT_BYTES);
    return arena_copy_text(reader->log->arena, text, length);
}

static double read_number(PropertyReader *reader, const char *name, double fallback, double low,
                          double high, bool whole) {
    property_describe(reader, (SchemaProperty){name, whole ? PROPERTY_WHOLE : PROPERTY_NUMBER,
                                               .usual_number = fallback});
    const char *text = find_value(reader, name);
    double value;
    if (!text) return fallback;
    // The limits are floats, so a value typed as one of them must not miss by its rounding.
    if (number_parse(text, &value) && fabs(value) <= INT32_MAX && (float)value >= (float)low &&
        (float)value <= (float)high && (!whole || value == floor(value)))
        return value;
    property_fail(reader, "'%s' must be a %snumber from %.7g to %.7g, not '%.40s'", name,
                  whole ? "whole " : "", low, high, text);
    return fallback;
}

float property_number(PropertyReader *reader, const char *name, float fallback, float low,
                      float high) {
    return (float)read_number(reader, name, fallback, low, high, false);
}

int32_t property_int(PropertyReader *reader, const char *name, int32_t fallback, int32_t low,
                     int32_t high) {
    return (int32_t)read_number(reader, name, fallback, low, high, true);
}

bool property_bool(PropertyReader *reader, const char *name, bool fallback) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    property_describe(reader, (SchemaProperty){name, PROPERTY_BOOL, .usual_number = fallback});
    const char *text = find_value(reader, name);
    int word = text ? names_find(NAMES(WORDS), text) : fallback;
    if (word < 0) property_fail(reader, "'%s' must be true or false, not '%.40s'", name, text);
    return word % 2 == 1;
}

// Tiled writes "#aarrggbb", and people write "#rrggbb".
Vec3 property_colour(PropertyReader *reader, const char *name, Vec3 fallback) {
    static const char HEX[] = "0123456789abcdef";
    property_describe(reader, (SchemaProperty){name, PROPERTY_COLOUR});
    const char *text = find_value(reader, name);
    if (!text) return fallback;
    const char *digits = text + (text[0] == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] != '\0' || (count != 6 && count != 8)) {
        property_fail(reader, "'%s' must be a colour such as #ffc080, not '%.40s'", name, text);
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

int property_choice(PropertyReader *reader, const char *name, Names choices, int fallback) {
    property_describe(reader, (SchemaProperty){name, PROPERTY_CHOICE, choices.items[fallback],
                                               .choices = choices});
    const char *text = find_value(reader, name);
    int choice = text ? names_find(choices, text) : -1;
    if (text && choice < 0) property_warn_unknown(reader, name, text, choices);
    return choice < 0 ? fallback : choice;
}

void property_finish(PropertyReader *reader) {
    Names asked = {reader->asked, reader->asked_count};
    const TiledProperties *lists[] = {&reader->own, &reader->from_template};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (uint32_t i = 0; i < lists[list]->count && !property_has_warned_enough(reader); i++)
            if (names_find(asked, lists[list]->items[i].name) < 0)
                property_warn_unknown(reader, "property", lists[list]->items[i].name, asked);
}
