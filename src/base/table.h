// table.h: gives each distinct key a number, counting from 0 in the order they are first seen.
// Loaders use it to find a name or a vertex again in constant time, however large the file.
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef struct {
    const void *key;
    uint32_t key_size, number;
} TableSlot;

// Set `arena` and leave the rest zero.
typedef struct {
    Arena *arena;
    TableSlot *slots;
    uint32_t count, capacity;
} Table;

// The key's number, which is the table's previous `count` when the key is new. Keys are copied and
// compared as bytes, so a struct must have no padding.
uint32_t table_number(Table *table, const void *key, size_t key_size);

// False for a key that has no number yet.
bool table_find(const Table *table, const void *key, size_t key_size, uint32_t *number);
