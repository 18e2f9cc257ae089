// outline.h: the glTF text that is being written for Assimp, as its separate lists.
#pragma once

#include "assets/imports/gltf/document.h"

typedef struct {
    Writer text;
    uint32_t count;
} OutlineList;

typedef struct {
    Gltf *gltf;
    OutlineList views, accessors, meshes, skins, animations;
    uint64_t primitives, vertices, triangles, bones, shape_keys, shape_points, keys; // so far
} Outline;

PRINTF_LIKE(2) void outline_put(OutlineList *list, const char *format, ...);

// Starts an item, and gives its index.
uint32_t outline_next(OutlineList *list);

// Adds to a total, and fails past its limit.
void outline_count(Outline *outline, uint64_t *total, uint64_t more, uint32_t limit,
                   const char *what);

// Which kinds of number an accessor may hold.
enum { AS_U8 = 1, AS_U16 = 2, AS_U32 = 4, AS_FLOAT = 8 };

typedef struct {
    const char *what;  // for messages
    const char *types; // as "VEC3 VEC4"
    int numbers;
} AccessorUse;

typedef struct {
    uint32_t index, count; // the first is in the outline
} Accessor;

// Checks the accessor whose index `value` holds, and copies it. `count` is what it must have, or 0.
Accessor outline_accessor(Outline *outline, const cJSON *value, AccessorUse use, uint32_t count);
