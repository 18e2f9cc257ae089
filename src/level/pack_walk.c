#include "level/pack_walk.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void walk_require(Walk *walk, bool holds, const char *format, ...) {
    if (holds || walk->writer) return;
    char cause[200];
    int used =
        walk->subject ? snprintf(cause, sizeof cause, "%s %u: ", walk->subject, walk->number) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause + used, sizeof cause - (size_t)used, format, arguments);
    va_end(arguments);
    if (walk->reader)
        reader_fail(walk->reader, "%s", cause);
    else
        error_set(walk->error, "%s: %s", walk->file, cause);
}

bool walk_ok(const Walk *walk) { return walk->writer || !error_is_set(walk->error); }

void walk_require_range(Walk *walk, const char *name, double value, double low, double high) {
    walk_require(walk, value >= low && value <= high,
                 "%s is %.10g, and must be from %.10g to %.10g", name, value, low, high);
}

void walk_u8(Walk *walk, const char *name, uint8_t *value, int low, int high) {
    if (walk->writer) writer_u8(walk->writer, *value);
    if (walk->reader) *value = reader_u8(walk->reader);
    walk_require_range(walk, name, *value, low, high);
}

void walk_bool(Walk *walk, const char *name, bool *value) {
    uint8_t byte = *value;
    walk_u8(walk, name, &byte, 0, 1);
    if (walk->reader) *value = byte;
}

void walk_u32(Walk *walk, const char *name, uint32_t *value, uint32_t low, uint32_t high) {
    if (walk->writer) writer_u32(walk->writer, *value);
    if (walk->reader) *value = reader_u32(walk->reader);
    walk_require_range(walk, name, *value, low, high);
}

void walk_int(Walk *walk, const char *name, int32_t *value, uint32_t low, uint32_t high) {
    walk_u32(walk, name, (uint32_t *)value, low, high);
}

void walk_float(Walk *walk, const char *name, float *value, float low, float high) {
    if (walk->writer) writer_f32(walk->writer, *value + 0.0f); // the sum is never minus zero
    if (walk->reader) *value = reader_f32(walk->reader);
    walk_require_range(walk, name, *value, low, high);
}

void walk_height(Walk *walk, const char *name, float *value_m) {
    walk_float(walk, name, value_m, -LEVEL_MAX_HEIGHT_M, LEVEL_MAX_HEIGHT_M);
}

void walk_vec2(Walk *walk, const char *name, Vec2 *value, float low, float high) {
    walk_float(walk, name, &value->x, low, high);
    walk_float(walk, name, &value->y, low, high);
}

void walk_vec3(Walk *walk, const char *name, Vec3 *value, float low, float high) {
    walk_float(walk, name, &value->x, low, high);
    walk_float(walk, name, &value->y, low, high);
    walk_float(walk, name, &value->z, low, high);
}

void walk_point(Walk *walk, Vec2 *at_m) {
    walk_vec2(walk, "a coordinate", at_m, -LEVEL_MAX_REACH_M, LEVEL_MAX_REACH_M);
}

void walk_area(Walk *walk, Box2 *area_m) {
    walk_point(walk, &area_m->min);
    walk_point(walk, &area_m->max);
    walk_require(walk, area_m->min.x <= area_m->max.x && area_m->min.y <= area_m->max.y,
                 "its area is inside out");
}

static void walk_string(Walk *walk, const char *name, const char **text, uint32_t max_bytes) {
    uint32_t length = *text ? (uint32_t)strlen(*text) : 0;
    if (walk->writer) writer_u32(walk->writer, length);
    if (walk->writer) writer_put(walk->writer, *text, length);
    if (walk->reader) length = reader_u32(walk->reader);
    walk_require(walk, length <= max_bytes, "%s has %u bytes; the limit is %u", name, length,
                 max_bytes);
    if (walk->reader) {
        const uint8_t *bytes = reader_take(walk->reader, length, 1, name);
        *text = bytes && length ? arena_copy_text(walk->arena, (const char *)bytes, length) : "";
    }
    walk_require(walk, *text != NULL, "%s is missing", name);
}

void walk_text(Walk *walk, const char *name, const char **text) {
    walk_string(walk, name, text, LEVEL_MAX_TEXT_BYTES);
}

void walk_file_name(Walk *walk, const char *name, const char **text) {
    static const char ALLOWED[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    walk_string(walk, name, text, LEVEL_MAX_NAME_BYTES);
    // Bytes beyond ASCII spell the letters of other alphabets.
    for (const char *at = *text; at && *at; at++)
        walk_require(walk, (uint8_t)*at >= 0x80 || strchr(ALLOWED, *at),
                     "%s may hold only letters, digits, '_' and '-'", name);
}

void walk_optional_file_name(Walk *walk, const char *name, const char **text) {
    const char *stored = *text ? *text : "";
    walk_file_name(walk, name, &stored);
    if (walk->reader) *text = stored[0] ? stored : NULL;
}

void walk_id(Walk *walk, uint32_t *id) {
    walk_u32(walk, "its id", id, 0, UINT32_MAX);
    walk->subject = "object";
    walk->number = *id;
}

void walk_placement(Walk *walk, Placement *place) {
    walk_point(walk, &place->at_m);
    walk_height(walk, "its base", &place->base_m);
    walk_float(walk, "its yaw", &place->yaw_rad, -2 * TAU, 2 * TAU);
    walk_float(walk, "its scale", &place->scale, 0.01f, 100);
}

void walk_require_on_map(Walk *walk, const Level *level, Vec2 at_m) {
    walk_require(walk,
                 at_m.x >= 0 && at_m.y >= 0 && at_m.x < (float)level->width &&
                     at_m.y < (float)level->height,
                 "it is at (%g, %g), outside the map's %d by %d tiles", at_m.x, at_m.y,
                 level->width, level->height);
}

bool walk_next(Walk *walk, const char *subject, uint32_t number, uint32_t count) {
    walk->subject = number < count ? subject : NULL;
    walk->number = number;
    return number < count && walk_ok(walk);
}
