// arena.h: memory that is handed out piece by piece and given back all at once. Whatever lives as
// long as a level, a file being parsed or a frame goes in that thing's arena, so no loader has a
// clean-up path. A zeroed Arena is empty and ready. Running out of memory ends the program, so
// check counts that come from a file before allocating.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct ArenaBlock ArenaBlock;
typedef struct {
    ArenaBlock *newest;
    size_t block_bytes; // the least that it takes from the heap at a time; 0 is the usual
} Arena;

// Zeroed, aligned to 16 bytes, never NULL.
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t item_bytes);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_bytes);

// A terminated copy of `length` bytes.
char *arena_copy_text(Arena *arena, const char *text, size_t length);
PRINTF_LIKE(2) char *arena_format(Arena *arena, const char *format, ...);
char *arena_format_list(Arena *arena, const char *format, va_list arguments);

// Gives everything back; the arena can be used again.
void arena_free(Arena *arena);

// A growing array whose storage is in an arena. Zeroed means empty. Growing moves the items, so
// keep indices, not pointers, while pushing.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        uint32_t count, capacity;                                                                  \
    }

// Appends a zeroed item and gives its address: *ARRAY_PUSH(arena, &points) = point;
#define ARRAY_PUSH(arena, array)                                                                   \
    ((array)->items = array_grow((arena), (array)->items, (array)->count, &(array)->capacity,      \
                                 sizeof(__typeof__(*(array)->items))),                             \
     &(array)->items[(array)->count++])

// ARRAY_PUSH's helper: storage in which item `count` exists and is zeroed.
__attribute__((returns_nonnull)) void *array_grow(Arena *arena, void *items, uint32_t count,
                                                  uint32_t *capacity, size_t item_bytes);
