// What is of the wrong type counts as absent, unless it is a count or an index.
#include "assets/imports/gltf/document.h"

void gltf_fail(Gltf *gltf, const char *format, ...) {
    if (!gltf_ok(gltf)) return;
    va_list arguments;
    va_start(arguments, format);
    error_set(gltf->error, "%s: %s", gltf->path,
              arena_format_list(gltf->scratch, format, arguments));
    va_end(arguments);
}

const cJSON *json_member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

const cJSON *json_extension(const cJSON *object, const char *name) {
    return json_member(json_member(object, "extensions"), name);
}

const char *json_text(const cJSON *object, const char *name, const char *otherwise) {
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text ? text : otherwise;
}

static float number_or(const cJSON *value, float otherwise) {
    if (!value || !cJSON_IsNumber(value)) return otherwise;
    return (float)fmax(fmin(value->valuedouble, MODEL_MAX_NUMBER), -MODEL_MAX_NUMBER);
}

float json_number(const cJSON *object, const char *name, float otherwise) {
    return number_or(json_member(object, name), otherwise);
}

bool json_numbers(const cJSON *object, const char *name, float *out, uint32_t count) {
    const cJSON *array = json_member(object, name);
    if (!array || !cJSON_IsArray(array)) return false;
    for (const cJSON *item = array->child; item && count-- > 0; item = item->next, out++)
        *out = number_or(item, *out);
    return true;
}

JsonList json_list(Gltf *gltf, const cJSON *object, const char *name, uint32_t most) {
    const cJSON *array = json_member(object, name);
    JsonList list = {name};
    if (!array || !cJSON_IsArray(array) || !gltf_ok(gltf)) return list;
    uint32_t count = (uint32_t)cJSON_GetArraySize(array);
    if (count > most) {
        gltf_fail(gltf, "%u %s; the limit is %u", count, name, most);
        return list;
    }
    list.items = ARENA_NEW(gltf->scratch, const cJSON *, count);
    for (const cJSON *item = array->child; item; item = item->next) list.items[list.count++] = item;
    return list;
}

static bool is_whole_below(const cJSON *value, double end) {
    return cJSON_IsNumber(value) && value->valuedouble >= 0 && value->valuedouble < end &&
           value->valuedouble == floor(value->valuedouble);
}

uint32_t json_whole(Gltf *gltf, const cJSON *object, const char *name, uint32_t otherwise) {
    const cJSON *value = json_member(object, name);
    if (value && is_whole_below(value, INT32_MAX)) return (uint32_t)value->valuedouble;
    if (value)
        gltf_fail(gltf, "a '%s' of %g is not a whole number from 0 to %d", name, value->valuedouble,
                  INT32_MAX);
    return otherwise;
}

int32_t json_index(Gltf *gltf, const cJSON *value, const JsonList *list) {
    if (value && is_whole_below(value, list->count)) return (int32_t)value->valuedouble;
    if (value)
        gltf_fail(gltf, "it uses %s[%g], and has %u of them", list->name, value->valuedouble,
                  list->count);
    return -1;
}

const cJSON *json_follow(Gltf *gltf, const cJSON *object, const char *name, const JsonList *list) {
    int32_t index = json_index(gltf, json_member(object, name), list);
    return index < 0 ? NULL : list->items[index];
}
