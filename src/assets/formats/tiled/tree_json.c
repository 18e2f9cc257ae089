// Rearranges Tiled's JSON into the tree that the same map has in XML: plain values become
// attributes, and each item of a list becomes a child.
#include <stdio.h>
#include <string.h>

#include <cJSON.h>

#include "assets/formats/tiled/tree.h"
#include "base/bytes.h"

enum { MAX_VALUES = 1 << 22 }; // most are cells, which do not become nodes

static Node *convert(Arena *arena, Node *parent, const char *name, const cJSON *object);

static bool has_key(const cJSON *member, const char *key) {
    return strcmp(member->string, key) == 0;
}

static const char *keep(Arena *arena, const char *text) {
    return arena_copy_text(arena, text, strlen(text));
}

// Fifteen digits give back the decimal that was in the file, so both formats read alike.
static const char *value_text(Arena *arena, const cJSON *value) {
    if (cJSON_IsNumber(value)) return arena_format(arena, "%.15g", value->valuedouble);
    if (cJSON_IsBool(value)) return cJSON_IsTrue(value) ? "true" : "false";
    return cJSON_IsString(value) ? keep(arena, value->valuestring) : "";
}

static const char *element_name(const char *list_name, const cJSON *item) {
    static const char *const SINGULARS[][2] = {
        {"objects", "object"},      {"tilesets", "tileset"}, {"tiles", "tile"},
        {"chunks", "chunk"},        {"polygon", "point"},    {"polyline", "point"},
        {"properties", "property"}, {"members", "property"}, {"propertyTypes", "objecttype"}};
    static const char *const LAYERS[][2] = {
        {"tilelayer", "layer"}, {"objectgroup", "objectgroup"}, {"group", "group"}};
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "type"));
    for (size_t i = 0; type && strcmp(list_name, "layers") == 0 && i < COUNT_OF(LAYERS); i++)
        if (strcmp(type, LAYERS[i][0]) == 0) return LAYERS[i][1];
    for (size_t i = 0; i < COUNT_OF(SINGULARS); i++)
        if (strcmp(list_name, SINGULARS[i][0]) == 0) return SINGULARS[i][1];
    return NULL;
}

// Cells come as base64 text or as a list of numbers, which is written out as CSV.
static const char *cells_text(Arena *arena, const cJSON *data) {
    if (!cJSON_IsArray(data)) return value_text(arena, data);
    Writer csv = {arena};
    for (const cJSON *cell = data->child; cell; cell = cell->next) {
        char text[32] = "?,";
        if (cJSON_IsNumber(cell)) snprintf(text, sizeof text, "%.15g,", cell->valuedouble);
        if (cJSON_IsString(cell)) snprintf(text, sizeof text, "%.20s,", cell->valuestring);
        writer_put(&csv, text, strlen(text));
    }
    writer_u8(&csv, 0);
    return (const char *)csv.data;
}

static void add_pair(Arena *arena, Node *list, const cJSON *member) {
    TiledProperty *pair = ARENA_NEW(arena, TiledProperty, 2);
    pair[0] = (TiledProperty){"name", keep(arena, member->string)};
    pair[1] = (TiledProperty){"value", value_text(arena, member)};
    Node *property = node_add(arena, list, "property");
    property->attributes = pair;
    property->attribute_count = 2;
}

static void convert_member(Arena *arena, Node *node, const cJSON *member) {
    if (has_key(member, "data")) {
        node->text = cells_text(arena, member);
    } else if (cJSON_IsTrue(member) && (has_key(member, "point") || has_key(member, "ellipse"))) {
        node_add(arena, node, keep(arena, member->string));
    } else if (cJSON_IsObject(member) && has_key(member, "properties")) {
        // Before Tiled 1.2, properties were names and values rather than a list.
        Node *list = node_add(arena, node, "properties");
        for (const cJSON *pair = member->child; pair; pair = pair->next)
            add_pair(arena, list, pair);
    } else if (cJSON_IsObject(member)) {
        convert(arena, node, keep(arena, member->string), member);
    } else if (cJSON_IsArray(member)) {
        // These lists have an element of their own in XML.
        if (has_key(member, "properties") || has_key(member, "polygon") ||
            has_key(member, "polyline"))
            node = node_add(arena, node, keep(arena, member->string));
        for (const cJSON *item = member->child; item; item = item->next) {
            const char *name = cJSON_IsObject(item) ? element_name(member->string, item) : NULL;
            if (name) convert(arena, node, name, item);
        }
    }
}

static Node *convert(Arena *arena, Node *parent, const char *name, const cJSON *object) {
    Node *node = node_add(arena, parent, name);
    TiledProperty *attributes = ARENA_NEW(arena, TiledProperty, (size_t)cJSON_GetArraySize(object));
    node->attributes = attributes;
    for (const cJSON *member = object->child; member; member = member->next) {
        convert_member(arena, node, member);
        if (!member->child && !has_key(member, "data"))
            attributes[node->attribute_count++] =
                (TiledProperty){keep(arena, member->string), value_text(arena, member)};
    }
    return node;
}

static void fail_at(const Source *source, const char *text, const char *at, const char *cause) {
    int line = 1, column = 1;
    for (; text < at; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + 1;
    }
    error_set(source->error, "%s:%d:%d: %s", source->path, line, column, cause);
}

// cJSON takes some 80 bytes for each value and recurses for each level, so count both first.
static bool check_size(const Source *source, const char *text) {
    int depth = 0, value_count = 0, node_count = 0;
    bool in_string = false;
    const char *at = text;
    for (; *at && depth <= TILED_MAX_DEPTH; at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if (*at == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            value_count += *at == ',' || *at == '[' || *at == '{';
            node_count += *at == ':' || *at == '{';
        }
    }
    Arena *arena = source->arena;
    if (depth > TILED_MAX_DEPTH)
        fail_at(source, text, at, arena_format(arena, "values nest more than %d deep", depth - 1));
    else if (value_count > MAX_VALUES || node_count > TREE_MAX_NODES)
        error_set(source->error, "%s: %d values, %d of them named; the limits are %d and %d",
                  source->path, value_count, node_count, MAX_VALUES, TREE_MAX_NODES);
    else if (depth > 0)
        fail_at(source, text, at, "bad JSON: the file ends too soon");
    return source_ok(source);
}

// Old files do not say what they are, so go by what they hold.
static const char *root_name(const cJSON *root) {
    if (cJSON_HasObjectItem(root, "layers")) return "map";
    if (cJSON_HasObjectItem(root, "object")) return "template";
    return cJSON_HasObjectItem(root, "tilewidth") ? "tileset" : "json";
}

Node *tree_from_json(const Source *source, const char *text) {
    if (!check_size(source, text)) return NULL;
    const char *end = text;
    cJSON *json = cJSON_ParseWithOpts(text, &end, true);
    Node *root = NULL;
    if (cJSON_IsObject(json))
        root = convert(source->arena, NULL, root_name(json), json);
    else
        fail_at(source, text, end, "bad JSON: look for a stray or missing comma, quote or bracket");
    cJSON_Delete(json);
    return root;
}
