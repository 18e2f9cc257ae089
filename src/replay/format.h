// format.h: the parts of a replay file that writing and reading share. Only src/replay uses it.
#pragma once

#include "replay/replay.h"

// A new field in the track needs no new version. Any other change does, and the older versions
// must still be read.
#define REPLAY_MAGIC "OVRP"
enum {
    REPLAY_MAGIC_BYTES = 4,
    REPLAY_OLDEST_FORMAT = 2,
    REPLAY_PLAIN_FORMAT = 2,
    REPLAY_FORMAT_VERSION = 3, // the same, and then a packed mod
    INPUT_BYTES = 12
};

// Bits of the header's options. The Fittings have the rest.
enum { REPLAY_NO_TIDE = 1 << 0, REPLAY_FITTINGS_SHIFT = 1 };
_Static_assert(REPLAY_FITTINGS_SHIFT + FITTING_COUNT <= 16, "the options are 16 bits");

// Six hours. A recording stops there.
enum { REPLAY_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_S };

static inline uint32_t hash_digest(uint64_t hash) { return (uint32_t)(hash ^ hash >> 32); }

// FNV-1a.
uint32_t checksum(Bytes bytes);

// A block is deflated, and has a checksum.
void block_write(Writer *out, Bytes plain);

// `*budget_bytes` is how much more the file may unpack to, and goes down.
Bytes block_read(Arena *arena, Reader *reader, size_t *budget_bytes, const char *what);
