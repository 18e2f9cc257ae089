// tree.h: one of Tiled's files as a tree of elements. JSON is rearranged into the shape that the
// XML has, so the meaning of each element is written down once, in map.c.
#pragma once

#include "assets/formats/tiled.h"

enum { TREE_MAX_NODES = 1 << 21 }; // elements and attributes

typedef struct Node Node;
struct Node {
    const char *name;
    const char *text; // "" when it holds none
    const TiledProperty *attributes;
    Node *first_child, *last_child, *next;
    uint32_t attribute_count;
    int line; // 0 in JSON
};

// The file being read, and where its failures go. After the first, what is read no longer matters.
typedef struct {
    Arena *arena;
    const char *path;
    Error *error;
} Source;

// Both give the root, or NULL after an error.
Node *tree_from_xml(const Source *source, const char *text);
Node *tree_from_json(const Source *source, const char *text);

// `parent` may be NULL.
Node *node_add(Arena *arena, Node *parent, const char *name);

bool node_is(const Node *node, const char *name);
const Node *node_child(const Node *node, const char *name);

// An attribute's value, or `fallback` when it is absent. A bad number is recorded as an error.
const char *node_text(const Node *node, const char *attribute, const char *fallback);
double node_number(const Source *source, const Node *node, const char *attribute, double fallback,
                   double low, double high);

// An attribute of limited length: names are compared once for each object that shares them.
const char *node_name(const Source *source, const Node *node, const char *attribute);

// The children of `list`, which may be NULL.
TiledProperties node_properties(const Source *source, const Node *owner, const Node *list);

// Records "FILE:LINE: CAUSE" or, with no line, the element's name and id in its place.
PRINTF_LIKE(3) void node_fail(const Source *source, const Node *node, const char *format, ...);

static inline bool source_ok(const Source *source) { return !error_is_set(source->error); }
