#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#define ONE_BLOCK_PER_ALLOCATION 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ONE_BLOCK_PER_ALLOCATION 1
#endif
#endif

#ifdef ONE_BLOCK_PER_ALLOCATION
enum { BLOCK_BYTES = 0 }; // AddressSanitizer sees an overrun only at the end of a block
#else
enum { BLOCK_BYTES = 64 * 1024 };
#endif
enum { ALIGNMENT = 16 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used, size;
    alignas(ALIGNMENT) uint8_t bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("overdue: out of memory\n", stderr);
    exit(2);
}

void *arena_alloc(Arena *arena, size_t count, size_t item_bytes) {
    if (item_bytes != 0 && count > SIZE_MAX / 2 / item_bytes) out_of_memory();
    size_t bytes = count * item_bytes;
    ArenaBlock *block = arena->newest;
    size_t start = block ? (block->used + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : 0;
    if (!block || start + bytes > block->size) {
        size_t least = arena->block_bytes ? arena->block_bytes : BLOCK_BYTES;
        size_t size = bytes > least ? bytes : least;
        block = calloc(1, sizeof *block + size);
        if (!block) out_of_memory();
        block->older = arena->newest;
        block->size = size;
        arena->newest = block;
        start = 0;
    }
    block->used = start + bytes;
    return block->bytes + start;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_bytes) {
    void *copy = arena_alloc(arena, count, item_bytes);
    return count > 0 ? memcpy(copy, items, count * item_bytes) : copy;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length > 0) memcpy(copy, text, length);
    return copy;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    ArenaBlock *block = arena->newest;
    arena->newest = NULL; // first, as the Arena may itself lie in one of its blocks
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void *array_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_bytes) {
    if (items && count < *capacity) {
        memset((uint8_t *)items + count * item_bytes, 0, item_bytes);
        return items;
    }
    if (count > UINT32_MAX / 2) out_of_memory();
    *capacity = count < 8 ? 16 : count * 2;
    void *larger = arena_alloc(arena, *capacity, item_bytes);
    if (items) memcpy(larger, items, count * item_bytes);
    return larger;
}
