// pack_walk.h: one walk over a Level names each field once, with its range. The same walk writes
// the level, reads it, or only checks it, so the three cannot drift apart.
#pragma once

#include "level/pack.h"

// With a writer it writes, with a reader it reads and checks, and with neither it checks. Only a
// walk with a reader changes the level.
typedef struct {
    Writer *writer;
    Reader *reader;
    Arena *arena;
    const char *file;
    Error *error;
    uint32_t version;
    bool draft;          // it need not have one start and one exit
    const char *subject; // with `number`, what is being walked, for messages
    uint32_t number;
} Walk;

PRINTF_LIKE(3) void walk_require(Walk *walk, bool holds, const char *format, ...);
bool walk_ok(const Walk *walk);
void walk_require_range(Walk *walk, const char *name, double value, double low, double high);
void walk_u8(Walk *walk, const char *name, uint8_t *value, int low, int high);
void walk_bool(Walk *walk, const char *name, bool *value);
void walk_u32(Walk *walk, const char *name, uint32_t *value, uint32_t low, uint32_t high);

// No whole number in a level is negative.
void walk_int(Walk *walk, const char *name, int32_t *value, uint32_t low, uint32_t high);

void walk_float(Walk *walk, const char *name, float *value, float low, float high);
void walk_height(Walk *walk, const char *name, float *value_m);
void walk_vec2(Walk *walk, const char *name, Vec2 *value, float low, float high);
void walk_vec3(Walk *walk, const char *name, Vec3 *value, float low, float high);
void walk_point(Walk *walk, Vec2 *at_m);
void walk_area(Walk *walk, Box2 *area_m);
void walk_text(Walk *walk, const char *name, const char **text);

// These become parts of paths, so they must not be able to leave the game's data.
void walk_file_name(Walk *walk, const char *name, const char **text);

// NULL is stored as "".
void walk_optional_file_name(Walk *walk, const char *name, const char **text);

void walk_id(Walk *walk, uint32_t *id);
void walk_placement(Walk *walk, Placement *place);
void walk_require_on_map(Walk *walk, const Level *level, Vec2 at_m);

// Names the next item of a list for messages, and says whether to go on to it.
bool walk_next(Walk *walk, const char *subject, uint32_t number, uint32_t count);

// Walks an ARRAY's count, makes room for it when reading, and loops `i` over its items.
#define WALK_EACH(walk, array, subject, low, high)                                                 \
    walk_u32(walk, "the number of " subject "s", &(array).count, low, high);                       \
    if ((walk)->reader && walk_ok(walk)) {                                                         \
        (array).capacity = (array).count;                                                          \
        (array).items = arena_alloc((walk)->arena, (array).count, sizeof *(array).items);          \
    }                                                                                              \
    for (uint32_t i = 0; walk_next(walk, subject, i, (array).count); i++)

// pack_logic.c: all that format 3 adds, which comes after all that format 2 has.

bool level_has_logic(const Level *level);
void walk_logic(Walk *walk, Level *level);

// pack_own.c: all that format 4 adds. Its surfaces come before the rooms, and the rest last.

bool level_has_own(const Level *level);
void walk_own_surfaces(Walk *walk, Level *level);
void walk_own(Walk *walk, Level *level);
