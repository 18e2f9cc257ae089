#include "base/table.h"

#include <string.h>

#include "base/bytes.h"

// FNV-1a, with the well-mixed high bits folded into the low ones that pick a slot.
static uint32_t hash(const uint8_t *bytes, size_t size) {
    uint64_t value = bytes_hash(BYTES_HASH_START, (Bytes){bytes, size});
    return (uint32_t)(value ^ (value >> 32));
}

// The key's slot, or the empty one where it belongs. The capacity is a power of two.
static TableSlot *probe(const Table *table, const void *key, size_t key_size) {
    for (uint32_t at = hash(key, key_size);; at++) {
        TableSlot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->key || (slot->key_size == key_size && memcmp(slot->key, key, key_size) == 0))
            return slot;
    }
}

static void grow(Table *table) {
    Table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 16;
    table->slots = ARENA_NEW(table->arena, TableSlot, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        TableSlot slot = old.slots[i];
        if (slot.key) *probe(table, slot.key, slot.key_size) = slot;
    }
}

uint32_t table_number(Table *table, const void *key, size_t key_size) {
    if (table->count >= table->capacity / 4 * 3) grow(table);
    TableSlot *slot = probe(table, key, key_size);
    if (!slot->key) {
        const char *copy = arena_copy_text(table->arena, key, key_size);
        *slot = (TableSlot){copy, (uint32_t)key_size, table->count++};
    }
    return slot->number;
}

bool table_find(const Table *table, const void *key, size_t key_size, uint32_t *number) {
    if (table->count == 0) return false;
    const TableSlot *slot = probe(table, key, key_size);
    if (slot->key) *number = slot->number;
    return slot->key != NULL;
}
