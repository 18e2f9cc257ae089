#include "assets/formats/tiled/tree.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"

Node *node_add(Arena *arena, Node *parent, const char *name) {
    Node *node = ARENA_NEW(arena, Node, 1);
    node->name = name;
    node->text = "";
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

bool node_is(const Node *node, const char *name) { return strcmp(node->name, name) == 0; }

const Node *node_child(const Node *node, const char *name) {
    const Node *child = node->first_child;
    while (child && !node_is(child, name)) child = child->next;
    return child;
}

const char *node_text(const Node *node, const char *attribute, const char *fallback) {
    for (uint32_t i = 0; i < node->attribute_count; i++)
        if (strcmp(node->attributes[i].name, attribute) == 0) return node->attributes[i].value;
    return fallback;
}

double node_number(const Source *source, const Node *node, const char *attribute, double fallback,
                   double low, double high) {
    const char *text = node_text(node, attribute, "");
    double value;
    if (!text[0]) return fallback;
    if (number_parse(text, &value) && value >= low && value <= high) return value;
    node_fail(source, node, "the %.20s's %s must be a number from %.10g to %.10g, not '%.40s'",
              node->name, attribute, low, high, text);
    return fallback;
}

void node_fail(const Source *source, const Node *node, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *label = node_text(node, "id", node_text(node, "name", ""));
    if (node->line > 0)
        error_set(source->error, "%s:%d: %s", source->path, node->line, cause);
    else
        error_set(source->error, "%s: %s%s%.40s: %s", source->path, node->name, label[0] ? " " : "",
                  label, cause);
}

const char *node_name(const Source *source, const Node *node, const char *attribute) {
    enum { MAX_NAME_BYTES = 256 };
    const char *name = node_text(node, attribute, "");
    if (strnlen(name, MAX_NAME_BYTES + 1) <= MAX_NAME_BYTES) return name;
    node_fail(source, node, "the %.20s's %s is longer than the limit of %d bytes", node->name,
              attribute, MAX_NAME_BYTES);
    return "";
}

TiledProperties node_properties(const Source *source, const Node *owner, const Node *list) {
    TiledProperties properties = {0};
    for (const Node *node = list ? list->first_child : NULL; node; node = node->next) {
        if (properties.count == TILED_MAX_PROPERTIES) {
            node_fail(source, owner, "more than the limit of %d properties", TILED_MAX_PROPERTIES);
            break;
        }
        // Text of several lines is the element's content rather than an attribute.
        *ARRAY_PUSH(source->arena, &properties) =
            (TiledProperty){node_name(source, node, "name"),
                            node_text(node, "value", node_text(node, "default", node->text))};
    }
    return properties;
}
