// fields.h: the table of what a track stores. A field's tag is its place in its group's list plus
// the group's first tag, and is stored in replays: add at the end of a list, and remove nothing.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { FIELD_BYTE, FIELD_BOOL, FIELD_INT, FIELD_FLOAT } FieldType;

typedef struct {
    size_t offset; // within one item of its group
    FieldType type;
    float scale;       // a float is stored as the nearest whole number to this many times itself
    int32_t low, high; // of the stored number
} Field;

// The snapshot itself, which is one item, or one of its arrays.
typedef struct {
    const Field *fields;
    uint32_t field_count, first_tag;
    size_t offset, item_bytes;
    uint32_t capacity;
    size_t count_offset; // of the uint32_t that counts the items, when there can be several
} FieldGroup;

enum { FIELD_GROUP_COUNT = 9 };
extern const FieldGroup FIELD_GROUPS[FIELD_GROUP_COUNT];

// Both work on the stored number. What is read from the item is kept within the field's range.
int32_t field_get(const Field *field, const uint8_t *item);
void field_set(const Field *field, uint8_t *item, int32_t stored);
